package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
)

// The sleeps only move the clock of the synctest bubble.
func TestALinkAndItsSessionExpire(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := ForLoopback("127.0.0.1:1", nil, "", nil)
		ask := func(method, link string) *httptest.ResponseRecorder {
			reply := httptest.NewRecorder()
			l.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), method, link, nil))
			return reply
		}
		inTime, late := l.NewLink(), l.NewLink()
		time.Sleep(linkLife - time.Second)
		ask(http.MethodHead, inTime)
		admitted := ask(http.MethodGet, inTime)
		time.Sleep(time.Second)
		if refused := ask(http.MethodGet, late); admitted.Code != http.StatusSeeOther || refused.Code != http.StatusUnauthorized || !strings.Contains(refused.Body.String(), "longrein ui") {
			t.Fatalf("in time: %d; late: %d %s", admitted.Code, refused.Code, refused.Body)
		}

		again := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "http://127.0.0.1:1"+admitted.Header().Get("Location"), nil)
		again.Header.Set("Cookie", strings.Split(admitted.Header().Get("Set-Cookie"), ";")[0])
		_, here := l.site.authenticate(again)
		_, elsewhere := ForLoopback("127.0.0.1:1", nil, "", nil).site.authenticate(again)
		time.Sleep(sessionLife)
		if _, later := l.site.authenticate(again); here != nil || elsewhere == nil || later == nil {
			t.Errorf("the session is refused here: %v, on another dashboard: %v, after its life: %v", here, elsewhere, later)
		}
	})
}

func TestSigningInLeadsOnlyToTheDashboard(t *testing.T) {
	for next, want := range map[string]string{
		"/tasks/1a2b3c4d": "/tasks/1a2b3c4d", "/?status=failed": "/?status=failed", "/w/shared/?kind=codex&pass=old": "/w/shared/?kind=codex",
		"//elsewhere.test": "/", "https://elsewhere.test": "/", `/tasks/../\elsewhere.test`: "/", "": "/",
	} {
		r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/sign-in", nil)
		r.PostForm = (url.Values{"next": {next}})
		if destination(r) != want {
			t.Errorf("%q leads to %q, want %q", next, destination(r), want)
		}
	}
}

func TestADiffIsSplitByFileWithTrueCounts(t *testing.T) {
	files := splitDiff(`diff --git a/a b/c b/a b/c
index 1..2 100644
--- a/a b/c
+++ b/a b/c
@@ -9,2 +9,2 @@
 same
--- a comment
+++ a count
\ No newline at end of file
diff --git "a/tab\there" "b/tab\there"
Binary files differ
diff --git a/old b/longer name
rename from old
rename to longer name
diff --git a/big b/big
@@ -0,0 +1,2000 @@
` + strings.Repeat("+line\n", 2000))
	var got []string
	for _, f := range files {
		got = append(got, fmt.Sprintf("%s +%d -%d", f.name, f.added, f.removed))
	}
	if want := "[a b/c +1 -1 tab\there +0 -0 longer name +0 -0 big +2000 -0]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
	if drawn := drawn(files[0].drawLines(0, 10)); !strings.Contains(drawn, `<i>10</i><i></i><span>--- a comment`) {
		t.Errorf("the removed line is not numbered 10: %s", drawn)
	}
}

func drawn(node g.Node) string { return fmt.Sprint(el("div", node)) }

func TestAnErrorNamesNoField(t *testing.T) {
	for message, want := range map[string]string{
		"run_at: is after the deadline":     "The start is after the deadline",
		"brief_id: no brief has that id":    "No brief has that id",
		"input.prompt: at most 1 MiB":       "Prompt: at most 1 MiB",
		"task 1234 is failed: retry it":     "Task 1234 is failed: retry it",
		"organization_id: is not yours yet": "The workspace is not yours yet",
	} {
		if got := plainly(&api.Error{Message: message}); got != want {
			t.Errorf("%q reads %q, want %q", message, got, want)
		}
	}
}

func TestMoney(t *testing.T) {
	for usd, want := range map[float64]string{0: "$0.00", 0.5: "$0.50", 0.00044: "$0.00044", 0.123456: "$0.123", 1234.567: "$1,234.57"} {
		if got := money(&usd); got != want {
			t.Errorf("%v reads %s, want %s", usd, got, want)
		}
	}
}

func TestEveryAddressOfAPageNamesItsPlace(t *testing.T) {
	parts := g.Group{link("/context?x=1#cited"), act("/cancel-all"), el("form", asks("/schedule")), workspaceLink("other")}
	reply := httptest.NewRecorder()
	writeHTML(reply, http.StatusOK, place{workspace: "zoë", pass: "P"}, parts)
	for _, address := range []string{
		`href="/w/zo%C3%AB/context?pass=P&amp;x=1#cited"`, `action="/w/zo%C3%AB/cancel-all?pass=P"`,
		`action="/w/zo%C3%AB/schedule"><input type="hidden" name="pass" value="P">`, `href="/w/other/?pass=P"`,
	} {
		if !strings.Contains(reply.Body.String(), address) {
			t.Errorf("%s lacks %s", reply.Body, address)
		}
	}
}

func TestAnEditCountsAsAScriptDoes(t *testing.T) {
	if got, want := editBetween("é 🌑 1", "é 🌒 2\n"), (edit{Drop: 4, Text: "🌒 2\n"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestContentThatWasSentIsTaggedAsAFile(t *testing.T) {
	for kind, tag := range map[api.SourceKind]string{api.SourceCustomer: ">file<", api.SourceWeb: ">web<"} {
		if row := fmt.Sprint(sourceRow(api.Source{Kind: kind})); !strings.Contains(row, tag) {
			t.Errorf("a source of kind %s lacks %s: %s", kind, tag, row)
		}
	}
}
