package provider

import (
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/testkit"
)

var batching = []string{"anthropic", "openai"}

func submit(t *testing.T, p *Provider, ref, script string) (string, error) {
	call := p.One(ref, Call{Model: "m", Prompt: script})
	return p.Create(t.Context(), ref, testkit.Must(p.Upload(t.Context(), ref, call)), call)
}

func TestBatchEnds(t *testing.T) {
	answer := &Answer{Text: "a", Finish: Complete, Usage: counted}
	each(t, batching, func(t *testing.T, p *Provider, server *testkit.Providers) {
		invalid := map[string]string{"anthropic": CodeRejected, "openai": CodeBatchFailed}[p.Name()]
		for _, test := range []struct {
			end      testkit.BatchEnd
			cancel   bool
			answer   *Answer
			code     string
			neverRan bool
		}{
			{end: testkit.BatchAnswered, answer: answer},
			{end: testkit.BatchAnswered, cancel: true, answer: answer},
			{end: testkit.BatchExpiredAnswered, answer: answer},
			{end: testkit.BatchErrored, code: CodeRejected},
			{end: testkit.BatchCancelled, cancel: true, code: CodeBatchCancelled, neverRan: true},
			{end: testkit.BatchExpired, code: CodeBatchExpired, neverRan: true},
			{end: testkit.BatchInvalid, code: invalid, neverRan: invalid == CodeBatchFailed},
		} {
			id := testkit.Must(submit(t, p, "ref", "@say a\n@linger"))
			if test.cancel {
				if err := p.Cancel(t.Context(), id); err != nil {
					t.Fatal(err)
				}
			}
			if got := testkit.Must(p.Poll(t.Context(), id, "ref", Call{})); got.Ended || got.Status == "" {
				t.Errorf("%s: before the end, got %+v", test.end, got)
			}
			server.End(id, test.end)
			got := testkit.Must(p.Poll(t.Context(), id, "ref", Call{}))
			if failure := facts(got.Failure); !got.Ended || !reflect.DeepEqual(got.Answer, test.answer) || failure.Code != test.code || failure.MayBeBilled || got.NeverRan != test.neverRan {
				t.Errorf("%+v: got %+v", test, got)
			}
			if err := p.Cancel(t.Context(), id); err != nil {
				t.Errorf("%s: a cancel after the end: %v", test.end, err)
			}
			if err := p.Tidy(t.Context(), append(got.Files, got.Files...)...); err != nil || len(server.Files()) > 0 {
				t.Errorf("%s: tidying twice left %v: %v", test.end, server.Files(), err)
			}
		}
	})
}

func TestAnotherRequestsAnswerIsNotTaken(t *testing.T) {
	each(t, batching, func(t *testing.T, p *Provider, _ *testkit.Providers) {
		got := testkit.Must(p.Poll(t.Context(), testkit.Must(submit(t, p, "theirs", "@instant")), "ours", Call{}))
		if got.Answer != nil || got.NeverRan || !facts(got.Failure).MayBeBilled {
			t.Errorf("got %+v", got)
		}
	})
}

func TestOutageSaysNothingOfTheBatch(t *testing.T) {
	each(t, batching, func(t *testing.T, p *Provider, server *testkit.Providers) {
		id := testkit.Must(submit(t, p, "ref", "hello"))
		for _, op := range []string{"cancel", "results", "list"} {
			server.Outage(op, http.StatusInternalServerError)
		}
		if err := p.Cancel(t.Context(), id); !facts(err).Transient {
			t.Errorf("cancel: got %v", err)
		}
		server.End(id, testkit.BatchAnswered)
		if got, err := p.Poll(t.Context(), id, "ref", Call{}); got.Ended || !facts(err).Transient {
			t.Errorf("poll: got %+v, %v", got, err)
		}
		if _, got, err := p.Find(t.Context(), &Search{Ref: "ref", Since: time.Now().Add(-Settle)}); got != Unsure || err == nil {
			t.Errorf("find: got %v, %v", got, err)
		}
	})
}

func TestCreateSaysWhetherABatchMayExist(t *testing.T) {
	each(t, batching, func(t *testing.T, p *Provider, _ *testkit.Providers) {
		for script, want := range map[string]bool{"@create-fail 429": false, "@create-fail 502": true, "@create-lose": true, "@create-drop": true} {
			if _, err := submit(t, p, "ref", script); err == nil || facts(err).MayBeBilled != want {
				t.Errorf("%s: got %#v", script, err)
			}
		}
	})
}

func TestFind(t *testing.T) {
	each(t, batching, func(t *testing.T, p *Provider, server *testkit.Providers) {
		known, earlier := map[string]bool{}, time.Now().Add(-Settle)
		want := func(when, ref string, since time.Time, wantID string, want Presence) {
			t.Helper()
			if id, got, err := p.Find(t.Context(), &Search{Ref: ref, Since: since, Known: func(id string) bool { return known[id] }}); id != wantID || got != want || err != nil {
				t.Errorf("%s: got %q, %v, %v; want %q, %v", when, id, got, err, wantID, want)
			}
		}
		want("just after the creation", "ref", time.Now(), "", Unsure)
		want("once it has settled", "ref", earlier, "", Absent)

		foreign := server.Foreign(p.Name())
		_, _ = submit(t, p, "ref", "@create-drop")
		ours := server.Batches()[1].ID
		for range pageSize {
			known[server.Foreign(p.Name())] = true
		}
		if p.Name() == "anthropic" {
			want("while it runs", "ref", earlier, "", Unsure)
			server.End(ours, testkit.BatchAnswered)
			want("while a stranger's runs", "never-sent", earlier, "", Unsure)
		}
		want("on the second page", "ref", earlier, ours, Found)
		server.End(foreign, testkit.BatchAnswered)
		want("when all are accounted for", "never-sent", earlier, "", Absent)
		if cancels := server.Requests("cancel"); len(cancels) > 0 {
			t.Errorf("a search cancelled %d batches", len(cancels))
		}
	})
}

func TestSearchCarriesOnWhereItLeftOff(t *testing.T) {
	each(t, []string{"anthropic"}, func(t *testing.T, p *Provider, server *testkit.Providers) {
		for range 3 {
			server.End(server.Foreign(p.Name()), testkit.BatchAnswered)
		}
		// The batches so far are at the very end of the time in which ours could have been made.
		search := &Search{Ref: "ref", Since: time.Now().Add(-creationWindow), Known: func(string) bool { return false }}
		for range 2 * pageSize {
			server.Foreign(p.Name())
		}
		for _, want := range []string{"3 3", "4 3"} {
			if _, got, err := p.Find(t.Context(), search); got != Absent || err != nil {
				t.Errorf("got %v, %v", got, err)
			}
			if got := fmt.Sprint(len(server.Requests("list")), len(server.Requests("results"))); got != want {
				t.Errorf("pages and results read so far = %s, want %s", got, want)
			}
		}
	})
}

func TestOwnPacingIsNotBlamedOnTheProvider(t *testing.T) {
	each(t, batching, func(t *testing.T, p *Provider, _ *testkit.Providers) {
		for range 2000 { // two minutes' worth
			p.pacer.calls.Reserve()
		}
		t.Cleanup(pacers.Clear) // A later server may get this one's port.
		_, err := p.Create(t.Context(), "ref", "", p.One("ref", Call{Model: "m"}))
		if facts(err) != (Fault{Code: CodeRateLimited, Transient: true}) || !strings.HasPrefix(err.Error(), "longrein put off") {
			t.Errorf("got %#v", err)
		}
	})
}

func TestTurnsKeepWithinTheHourlyLimitAndAreShared(t *testing.T) {
	url := testkit.NewProviders(t).URL("openai") + "/paced"
	pacers := []*pacer{openAt(t, "openai", url).pacer, openAt(t, "openai", url+"/v1").pacer}
	start, turns := time.Now(), map[string]int{}
	ask := func(workspace string, after time.Duration, times int) {
		for i := range times {
			if wait, booked := pacers[i%2].turn(workspace, start.Add(after)); booked && after+wait < time.Hour {
				turns[workspace]++
			}
		}
	}
	ask("cancelled", 0, 10_000)
	for after := time.Duration(0); after < time.Hour; after += time.Second {
		ask("busy", after, 20)
		ask("quiet", after, 1)
	}
	if all := turns["cancelled"] + turns["busy"] + turns["quiet"]; all < 1990 || all > 2000 {
		t.Errorf("%d creations in the first hour, want about 2000 and no more", all)
	}
	if turns["cancelled"] != 201 || turns["quiet"] < 890 || turns["busy"] < 890 {
		t.Errorf("got %v, want the first 200 and one more for the first, and the rest shared", turns)
	}
}
