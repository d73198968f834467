//go:build linux

package e2e

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// posted is a request that a target has had.
type posted struct {
	header http.Header
	body   string
}

// newTarget serves a URL for notices. While hanging is set, it answers none.
func newTarget(tb testing.TB, hanging *atomic.Bool) (url string, got <-chan posted) {
	all := make(chan posted, 100)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		hang := hanging != nil && hanging.Load()
		all <- posted{r.Header, string(body)}
		if hang {
			<-r.Context().Done()
		}
	}))
	tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL, all
}

func TestNoticeSurvivesACrashBeforeItHasArrived(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		var hanging atomic.Bool
		hanging.Store(true)
		url, got := newTarget(t, &hanging)
		secret := decode[api.TargetReply](t, u.run("notify", "add", "--json", url+"/secret-path")).Secret

		// The second notice has had no try at the crash, since it stands behind the first.
		failed := u.sh("echo private output; exit 3", "--title", "first")
		cutOff := testkit.Receive(t, "the first try", got)
		u.sh("true", "--wait", "--title", "second")
		u.crash()
		hanging.Store(false)
		u.run("prune", failed)

		verifier := testkit.Must(standardwebhooks.NewWebhook(secret))
		notices := map[string]api.Notice{}
		for len(notices) < 2 {
			one := testkit.Receive(t, "a notice", got)
			u.equal("the reference verifier's error", verifier.Verify([]byte(one.body), one.header), nil)
			u.lacks(one.body, "private output")
			notices[one.header.Get("Webhook-Id")] = decode[api.Notice](t, one.body)
		}
		again := notices[cutOff.header.Get("Webhook-Id")]
		u.equal("the notice that was cut off", []string{again.Type, again.Data.Title, again.Data.ErrorCode}, []string{"task.failed", "first", api.FailExit})
		testkit.Until(t, "none is pending", func() bool { return testkit.Must(u.client.Targets(t.Context()))[0].Pending == 0 })
		u.lacks(u.run("notify", "list")+u.run("notify", "list", "--json")+testkit.ReadFile(u.lrHome+"/longrein.log"), "secret-path", secret)
	})
}

func TestCommandGetsATitleAsText(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.env["DESK"] = "mine"
	u.run("notify", "add", "--on", "Ended", "--command", `cat > json; printf '%s %s' "$DESK" "$LONGREIN_NOTICE" > text; touch told`)
	const title = "$(touch sprung) `touch sprung`; \"'-- <b>"
	id := u.sh("true", "--title", title)
	testkit.Until(t, "the command has run", func() bool { return testkit.Exists(u.file("told")) })

	u.equal("the title on standard input", decode[api.Notice](t, u.read("json")).Data.Title, title)
	u.equal("the text", u.read("text"), "mine Task "+id+" completed\n"+title)
	u.equal("the title was run", testkit.Exists(u.file("sprung")), false)
	testkit.Until(t, "it has arrived", func() bool { return testkit.Must(u.client.Targets(t.Context()))[0].DeliveredAt != nil })
}

func TestCommandThatFailsShowsWhyAndLeavesNoProcess(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.run("notify", "add", "--command", "setsid sleep 300 & echo no display >&2; exit 7")
	tested := u.exits(1, "notify", "test")
	u.contains(tested.stdout+tested.stderr, "status 7", "no display")
	u.contains(u.run("notify", "list"), "never", "status 7")
	u.equal("processes", len(u.work()), 0)

	u.run("notify", "remove", matches(`\b([0-9a-f]{8})\b`, u.run("notify", "list"))[0])
	u.lacks(u.run("notify", "list"), "status 7")
}

func TestQuestionIsToldFromAnyDepthAndOnlyTheJobsEnd(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	url, got := newTarget(t, nil)
	u.run("notify", "add", url+"/me", "--format", "ntfy")
	job := u.sh("longrein codex --ask --name child '@escalate true'", "--title", "ship")

	asked := testkit.Receive(t, "the question", got)
	u.contains(asked.header.Get("Title"), "(child) needs your answer")
	u.equal("its priority", asked.header.Get("Priority"), "high")
	u.run("answer", "child", "--deny")
	ended := testkit.Receive(t, "the end", got)
	u.equal("the next notice", strings.Join([]string{ended.header.Get("Title"), ended.body}, ": "), "Task "+job+" completed: ship")
}
