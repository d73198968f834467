package notify_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/netx/guard"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/clocked"
)

func TestMain(m *testing.M) { os.Exit(testkit.Run(m)) }

// secretPath is in every target's URL, and must be in no reply or error.
const secretPath = "/the-secret-path"

type scene struct {
	*clocked.World

	n *clocked.Node
}

func newScene(t *testing.T, url string) *scene {
	w := clocked.New(t, url)
	w.Notify.FirstRetry = time.Millisecond
	return &scene{w, w.Work("a")}
}

func eachDatabase(t *testing.T, test func(s *scene)) {
	testkit.EachDatabase(t, func(t *testing.T, url string) { test(newScene(t, url)) })
}

// inbox is a target, and the far end of it.
type inbox struct {
	api.TargetReply

	server *httptest.Server
	mu     sync.Mutex
	got    []received
}

type received struct {
	header http.Header
	body   []byte
}

func (s *scene) listen(answer http.HandlerFunc) *inbox {
	in := new(inbox)
	in.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		in.mu.Lock()
		in.got = append(in.got, received{r.Header, body})
		in.mu.Unlock()
		if answer != nil {
			answer(w, r)
		}
	}))
	s.Cleanup(func() {
		s.n.Exit() // It hangs up on a handler that waits.
		in.server.Close()
	})
	return in
}

func (s *scene) add(req api.TargetRequest, answer http.HandlerFunc) *inbox {
	in := s.listen(answer)
	req.URL = in.server.URL + secretPath
	in.TargetReply = testkit.Must(s.n.Notify.Add(s.Context(), s.n.Me, req))
	return in
}

func (in *inbox) all() []received {
	in.mu.Lock()
	defer in.mu.Unlock()
	return slices.Clone(in.got)
}

// notices gives each that a webhook has had as its type and name.
func (in *inbox) notices() string {
	var all []string
	for _, one := range in.all() {
		var notice api.Notice
		_ = json.Unmarshal(one.body, &notice)
		all = append(all, notice.Type+" "+notice.Data.Name)
	}
	return strings.Join(all, ", ")
}

func (s *scene) shown(in *inbox) api.Target {
	s.Helper()
	all := testkit.Must(s.n.Notify.List(s.Context(), s.n.Me))
	if text := string(testkit.Must(json.Marshal(all))); strings.Contains(text, secretPath) || strings.Contains(text, "whsec_") {
		s.Errorf("the list holds a secret: %s", text)
	}
	return all[slices.IndexFunc(all, func(t api.Target) bool { return t.ID == in.Target.ID })]
}

func (s *scene) submit(name string, req api.SubmitRequest) string {
	req.Name = name
	t, _, err := s.n.Submit(s.Context(), s.n.Me, req)
	return testkit.Must(t.ID, err)
}

func (s *scene) get(id string) api.Task { return testkit.Must(s.n.Get(s.Context(), s.n.Me, id)) }

func (s *scene) finish(name string, req api.SubmitRequest) string {
	s.Helper()
	id := s.submit(name, req)
	s.settled(id)
	return id
}

func (s *scene) settled(id string) {
	s.Helper()
	testkit.Until(s, "the task ends", func() bool { return new(s.get(id)).Settled() })
}

func (s *scene) pass(d time.Duration) {
	s.Helper()
	s.Pass(d)
	s.Idle(s.n)
}

var (
	quick   = clocked.Request(clocked.Plain, clocked.Input{})
	failing = clocked.Request(clocked.Plain, clocked.Input{Fail: true})
)

func TestEachTargetHearsOfTheJobsThatItAsksFor(t *testing.T) {
	eachDatabase(t, func(s *scene) {
		all, failures, others := s.add(api.TargetRequest{}, nil), s.add(api.TargetRequest{On: []api.NoticeEvent{" Failed"}}, nil), s.add(api.TargetRequest{On: []api.NoticeEvent{"question", "stuck"}}, nil)
		s.finish("good", quick)
		retried := failing
		retried.Retries, retried.RetryDelayS = 2, new(0.0)
		bad := s.finish("bad", retried)
		s.finish("job", clocked.Group(quick, failing, clocked.Group(quick)))
		s.pass(0)
		testkit.Equal(s, "all", all.notices(), "task.ended good, task.failed bad, task.failed job")
		testkit.Equal(s, "failures", failures.notices(), "task.failed bad, task.failed job")
		testkit.Equal(s, "others", others.notices(), "")

		one := failures.all()[0]
		want := fmt.Sprintf(`{"type":"task.failed","timestamp":"2027-01-01T12:00:00Z","data":{"id":%q,"name":"bad","title":"A puppet","status":"failed",`+
			`"error_code":"told_to_fail","workspace_id":%q,"headline":"Task %.8[1]s (bad) failed: told_to_fail"}}`, bad, s.n.Me.Workspace)
		testkit.Equal(s, "the whole notice", string(one.body), want)
		testkit.Equal(s, "what the reference verifier says", testkit.Must(standardwebhooks.NewWebhook(failures.Secret)).Verify(one.body, one.header) == nil, true)
		testkit.Equal(s, "and with another target's secret", testkit.Must(standardwebhooks.NewWebhook(all.Secret)).Verify(one.body, one.header) == nil, false)
		testkit.Equal(s, "the last delivery", *s.shown(failures).DeliveredAt, s.Now())
	})
}

func TestNoticeOutlivesItsDaemonAndItsTask(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		w := clocked.New(t, url)
		s := &scene{w, w.Open("a")} // It sends nothing.
		in := s.add(api.TargetRequest{}, nil)
		id := s.submit("never", quick)
		testkit.Must(s.n.Stop(s.Context(), s.n.Me, id, task.Cancel))
		testkit.Equal(s, "pruned", testkit.Must(s.n.Prune(s.Context(), s.n.Me, api.PruneRequest{IDs: []string{id}})).Pruned, 1)
		testkit.Equal(s, "pending", s.shown(in).Pending, 1)
		s.n.Exit()
		s.n = s.Work("a")
		s.pass(0)
		testkit.Equal(s, "what arrived", in.notices(), "task.ended never")
		testkit.Equal(s, "pending then", s.shown(in).Pending, 0)
	})
}

func TestFailedNoticeIsSentAgainWithItsID(t *testing.T) {
	testkit.Slow(t, "waits for River to try again")
	eachDatabase(t, func(s *scene) {
		var mended atomic.Bool
		in := s.add(api.TargetRequest{}, func(w http.ResponseWriter, _ *http.Request) {
			if !mended.Load() {
				http.Error(w, "no "+secretPath, http.StatusInternalServerError)
			}
		})
		s.finish("first", quick)
		testkit.Until(s, "the list shows the error", func() bool { return s.shown(in).Error == "it answered 500 Internal Server Error" })
		mended.Store(true)
		s.pass(0)
		tries := in.all()
		first, last := tries[0], tries[len(tries)-1]
		testkit.Equal(s, "there was another try", len(tries) > 1, true)
		testkit.Equal(s, "its id and body", last.header.Get("webhook-id")+string(last.body), first.header.Get("webhook-id")+string(first.body))
		testkit.Equal(s, "the error then", s.shown(in).Error, "")

		mended.Store(false)
		s.finish("second", quick)
		s.pass(76 * time.Hour)
		testkit.Equal(s, "pending once it is given up", s.shown(in).Pending, 0)
		testkit.Equal(s, "the error stays", s.shown(in).Error != "", true)
	})
}

func TestBadTargetsHoldUpNothing(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		w := clocked.New(t, url)
		w.Notify.Timeout, w.Notify.FirstRetry = time.Hour, time.Hour
		s := &scene{w, w.Work("a")}
		elsewhere := s.listen(nil)
		silent := s.add(api.TargetRequest{}, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
		redirecting := s.add(api.TargetRequest{}, http.RedirectHandler(elsewhere.server.URL, http.StatusTemporaryRedirect).ServeHTTP)
		endless := s.add(api.TargetRequest{}, func(w http.ResponseWriter, r *http.Request) {
			for r.Context().Err() == nil {
				_, _ = w.Write(make([]byte, 1<<16))
			}
		})
		limited := s.add(api.TargetRequest{}, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", "600")
			w.WriteHeader(http.StatusTooManyRequests)
		})
		gone := s.add(api.TargetRequest{}, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusGone) })
		down := &inbox{TargetReply: testkit.Must(s.n.Notify.Add(s.Context(), s.n.Me, api.TargetRequest{URL: testkit.RefusingURL(t) + secretPath}))}
		good := s.add(api.TargetRequest{}, nil)

		var want []string
		for i := range 8 {
			s.finish(fmt.Sprint("t", i), quick)
			want = append(want, fmt.Sprint("task.ended t", i))
		}
		testkit.Until(s, "each target has had all that it can", func() bool {
			return s.shown(good).Pending+s.shown(endless).Pending+s.shown(gone).Pending == 0 && len(redirecting.all()) == 8 && len(silent.all()) > 0 &&
				s.shown(redirecting).Error != "" && s.shown(down).Error != "" && s.shown(limited).Error != ""
		})
		testkit.Equal(s, "the good one's, in order", good.notices(), strings.Join(want, ", "))
		for in, want := range map[*inbox]string{
			silent: "1 tried, 8 pending: ", endless: "8 tried, 0 pending: ", limited: "1 tried, 8 pending: it answered 429", gone: "1 tried, 0 pending: it answered 410",
			redirecting: "8 tried, 8 pending: it answered 307", down: "0 tried, 8 pending: it cannot be reached",
		} {
			if got := fmt.Sprintf("%d tried, %d pending: %s", len(in.all()), s.shown(in).Pending, s.shown(in).Error); !strings.HasPrefix(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		}
		testkit.Equal(s, "requests that followed the redirect", len(elsewhere.all()), 0)
		testkit.Equal(s, "the one that is gone is disabled", s.shown(gone).Disabled, true)
	})
}

func TestSlowTargetIsGivenUpOn(t *testing.T) {
	w := clocked.New(t, "")
	w.Notify.Timeout = 50 * time.Millisecond
	s := &scene{w, w.Work("a")}
	silent := s.add(api.TargetRequest{}, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	testkit.Equal(s, "the error", testkit.Must(s.n.Notify.Test(s.Context(), s.n.Me, silent.Target.ID)).Target.Error, "it did not answer within 50ms")
}

func TestTitleStaysText(t *testing.T) {
	s := newScene(t, "")
	toSlack, toNtfy := s.add(api.TargetRequest{Format: "Slack"}, nil), s.add(api.TargetRequest{Format: "ntfy"}, nil)
	req := failing
	req.Title = "<!channel> *a* & <https://example.com|b>\r\nClick: https://example.com =?UTF-8?B?eA==?= \u202e世界"
	id := s.finish("job", req)
	s.pass(0)

	var message map[string]any
	_ = json.Unmarshal(toSlack.all()[0].body, &message)
	headline := "Task " + id[:8] + " (job) failed: told_to_fail"
	testkit.Equal(s, "Slack's message", message, map[string]any{
		"text":   headline + "\n&lt;!channel&gt; *a* &amp; &lt;https://example.com|b&gt; Click: https://example.com =?UTF-8?B?eA==?= \uFFFD世界",
		"mrkdwn": false, "unfurl_links": false, "unfurl_media": false,
	})
	pushed := toNtfy.all()[0]
	testkit.Equal(s, "ntfy's message", string(pushed.body), "<!channel> *a* & <https://example.com|b> Click: https://example.com =?UTF-8?B?eA==?= \uFFFD世界")
	testkit.Equal(s, "its title and priority", pushed.header.Get("Title")+" "+pushed.header.Get("Priority"), headline+" high")
	testkit.Equal(s, "a header holds the title", strings.Contains(fmt.Sprint(pushed.header), "example.com"), false)
}

func TestTestSendsTheRealBodyAndReadsTheStatus(t *testing.T) {
	s := newScene(t, "")
	for format, want := range map[string]string{api.FormatSlack: "", api.FormatWebhook: "it answered 400 Bad Request; check its format"} {
		var in *inbox
		in = s.add(api.TargetRequest{Format: format}, func(w http.ResponseWriter, _ *http.Request) {
			var message struct{ Text string }
			if json.Unmarshal(in.all()[0].body, &message) != nil || message.Text == "" { // as Slack does
				http.Error(w, "no_text", http.StatusBadRequest)
			}
		})
		testkit.Equal(s, "the error of "+format, testkit.Must(s.n.Notify.Test(s.Context(), s.n.Me, in.Target.ID)).Target.Error, want)
		testkit.Equal(s, "and in the list", s.shown(in).Error, want)
	}
}

func TestSilentAgentIsStuck(t *testing.T) {
	eachDatabase(t, func(s *scene) {
		in := s.add(api.TargetRequest{On: []api.NoticeEvent{api.OnStuck}}, nil)
		s.submit("long", clocked.Request(clocked.Command, clocked.Input{Hold: true})) // Only an agent is expected to speak.
		s.Next()
		s.submit("agent", clocked.Request(clocked.Agent, clocked.Input{Hold: true}))
		agent := s.Next()
		speak := func() {
			agent.Transcript.Update([]api.Entry{{Type: api.EntryMessage, Text: "hello"}}, nil)
			testkit.Must(0, agent.Sync(s.Context()))
		}
		s.pass(9 * time.Minute)
		speak()
		s.pass(9 * time.Minute)
		testkit.Equal(s, "after 9 minutes of silence", in.notices(), "")
		s.pass(time.Minute)
		s.pass(time.Hour)
		testkit.Equal(s, "after 70", in.notices(), "task.stuck agent")
		speak()
		s.pass(10 * time.Minute)
		testkit.Equal(s, "after another silence", in.notices(), "task.stuck agent, task.stuck agent")
	})
}

func TestUnconfirmedStopIsStuck(t *testing.T) {
	eachDatabase(t, func(s *scene) {
		in := s.add(api.TargetRequest{}, nil)
		id := s.submit("job", clocked.Group(clocked.Request(clocked.Plain, clocked.Input{Deaf: true})))
		deaf := s.Next()
		go s.n.Stop(s.Context(), s.n.Me, id, task.Cancel) //nolint:errcheck // The status shows it.
		testkit.Until(s, "the stop is stored", func() bool { return s.get(id).Stop != nil })
		s.pass(59 * time.Second)
		testkit.Equal(s, "at first", in.notices(), "")
		s.pass(time.Second)
		testkit.Equal(s, "after a minute", in.notices(), "task.stuck job")
		deaf.End <- nil
		s.settled(id)
		s.pass(time.Hour)
		testkit.Equal(s, "once it is confirmed", in.notices(), "task.stuck job, task.ended job")
	})
}

func TestRoutineThatFailuresPauseSaysSo(t *testing.T) {
	s := newScene(t, "")
	in := s.add(api.TargetRequest{On: []api.NoticeEvent{api.OnFailed}}, nil)
	req := api.RoutineRequest{SubmitRequest: failing, Recurrence: api.Recurrence{Every: "1h"}}
	req.Name = "r"
	_, _, err := s.n.Routines.Create(s.Context(), s.n.Me, req)
	for range testkit.Must(5, err) {
		s.pass(time.Hour)
		s.settled("r")
	}
	s.pass(time.Hour)
	testkit.Equal(s, "the notices", in.notices(), strings.Repeat("task.failed r, ", 5)+"routine.paused r")
}

func (s *scene) refused(c access.Caller, req api.TargetRequest, code api.Code, words string) {
	s.Helper()
	_, err := s.n.Notify.Add(s.Context(), c, req)
	if api.CodeOf(err) != code || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), secretPath) {
		s.Errorf("%+v: got %v, want %s with %q and no secret", req, err, code, words)
	}
}

func TestBadTargetsAreRefused(t *testing.T) {
	s := newScene(t, "")
	in := s.add(api.TargetRequest{}, nil)
	address := in.server.URL + secretPath
	model := s.n.Me
	model.Model = true
	s.refused(model, api.TargetRequest{URL: address}, api.CodeForbidden, "person")
	s.refused(s.n.Me, api.TargetRequest{URL: address}, api.CodeConflict, in.Target.ID)
	for words, req := range map[string]api.TargetRequest{
		"either": {}, "either a": {URL: address, Command: "true"}, "not a web address": {URL: "ftp://host" + secretPath}, "a whole one": {URL: "http://%zz" + secretPath},
		"slack or ntfy": {URL: address, Format: "mail"}, "no topic": {URL: in.server.URL, Format: "ntfy"}, "no event": {URL: address, On: []api.NoticeEvent{"done"}},
		"no directory": {Command: "true " + secretPath, Cwd: t.TempDir() + "/gone"},
	} {
		s.refused(s.n.Me, req, api.CodeInvalid, words)
	}
	if _, err := s.n.Notify.Remove(s.Context(), s.n.Me, address); err == nil || strings.Contains(err.Error(), secretPath) {
		t.Errorf("removing by URL: %v", err)
	}
}

func TestKeyIsHeldToTheGuard(t *testing.T) {
	s := newScene(t, "")
	owners := s.add(api.TargetRequest{}, nil)
	key := s.Member(s.n, "m")
	inOrganization := key
	inOrganization.Workspace = s.n.Me.Workspace
	_, testErr := s.n.Notify.Test(s.Context(), inOrganization, owners.Target.ID)
	_, removeErr := s.n.Notify.Remove(s.Context(), inOrganization, owners.Target.ID)
	testkit.Equal(s, "testing and removing the owner's", []api.Code{api.CodeOf(testErr), api.CodeOf(removeErr)}, []api.Code{api.CodeForbidden, api.CodeForbidden})
	s.refused(key, api.TargetRequest{Command: "true"}, api.CodeForbidden, "socket")
	s.refused(key, api.TargetRequest{URL: owners.server.URL + secretPath}, api.CodeInvalid, "private, loopback")

	s.n.Me = key
	s.Guard.Store(&guard.Guard{"127.0.0.1"})
	in := s.add(api.TargetRequest{}, nil)
	s.finish("theirs", quick)
	s.pass(0)
	testkit.Equal(s, "the key's notices, and the owner's", in.notices()+"|"+owners.notices(), "task.ended theirs|")

	// The address is judged at each connection.
	s.Guard.Store(new(guard.Guard))
	testkit.Equal(s, "it is refused", strings.Contains(testkit.Must(s.n.Notify.Test(s.Context(), key, in.Target.ID)).Target.Error, "private, loopback"), true)
	s.Guard.Store(&guard.Guard{"127.0.0.1"})
	s.n.Me = s.Member(s.n, "m")
	s.Revoke(s.n, key)
	s.finish("later", quick)
	s.pass(0)
	testkit.Equal(s, "the notices once its key is revoked", in.notices(), "task.ended theirs")
	testkit.Equal(s, "the list says why", strings.Contains(s.shown(in).Error, "revoked"), true)
}
