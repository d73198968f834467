//go:build linux

package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

func awaitFile(name string) string { return "until [ -e " + name + " ]; do sleep 0.01; done" }

func (u *user) touch(name string) { testkit.WriteFile(u, u.file(name), "") }

func TestDashboardWatchesATaskAndProvesItsStop(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	b := u.browse(u.dashboard())
	b.sees("main", "No tasks yet", "longrein run")
	u.lacks(b.eval("location.href + document.cookie"), "enter", "longrein", "pass")

	id := u.sh(`printf 'first\n\033[3'; `+awaitFile("go")+`; printf '1msecond\033[0m\r\n'; setsid sh -c '`+writer("log")+`' & sleep 300`, "--title", "Counting")
	b.sees("#under", "Counting", "running")
	b.click("#task-" + id + " a")
	b.sees("#output-text", "first")
	b.eval("window.sameDocument = true")
	u.touch("go")
	b.await("document.getElementById('output-text').textContent", "first\nsecond\n")
	u.awaitFiles("log")

	b.click("#cancel button")
	b.eval(`document.querySelector("dialog").addEventListener("close", () => window.wentBack = true)`)
	b.do(chromedp.KeyEvent(kb.Escape))
	b.misses("dialog")
	b.await("window.wentBack", "true") // That event comes later, and would answer the next question too.
	u.equal("after going back", u.show(id).Status, api.Running)
	b.agree("#cancel button")
	b.sees("#notice", "none left") // It is shown for a few seconds only.
	b.sees("#proof", "Stopped, and confirmed", "local", "while it was running")
	stop := u.show(id).Stop
	b.sees("#proof", fmt.Sprint("Processes killed\n", stop.ProcessesKilled), stop.ConfirmedAt.Add(9*time.Hour).Format(":04:05.000"))
	b.sees("#timeline", "Queued", "Running", "Cancelled by local", "Stop confirmed")
	b.sees("#cost", "Signed by key")
	b.misses("#controls button")
	u.equal("processes left, and no reload", fmt.Sprint(u.work(), b.eval("window.sameDocument")), "map[]true")

	receipt, err := inTab(b, chromedp.Evaluate[string](`fetch(document.querySelector("#cost a").href).then(r => r.text())`, chromedp.EvalAwaitPromise))
	u.equal("the download", err, nil)
	testkit.WriteFile(t, u.file("receipt.json"), receipt)
	u.run("verify", "receipt.json")
}

func TestDashboardOutlastsTheDaemon(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	lost := u.sh("echo began; sleep 300", "--title", "Under way")
	b := u.browse(u.dashboard())
	b.open("/tasks/" + lost)
	b.sees("#output-text", "began")
	u.crash()
	b.sees("#away", "not answering")
	u.reaches(u.sh("true"), api.Completed)
	b.sees("#failure", "worker_lost")
	b.misses("#away")

	b.open("/")
	u.run("daemon", "stop")
	b.sees("#away", "not answering")
	_, err := u.client.Daemon(t.Context())
	u.equal("the daemon stays stopped", errors.Is(err, client.ErrNoDaemon), true)
	u.sh("true", "--title", "Afterwards")
	b.sees("#ended", "Afterwards")
	b.misses("#away")
}

func TestDashboardFiltersAndControls(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	failed, broken := u.prompt("@fail 400 1\n@say Better now."), u.sh("exit 1")
	soon := u.prompt("@say Early.", "--at", "1h")
	var waiting []string
	for _, title := range []string{"Große Straße", "100% of it", "third", "fourth"} {
		waiting = append(waiting, u.sh("true", "--at", "2h", "--title", title))
	}
	running := u.sh("sleep 300")
	u.reaches(failed, api.Failed)
	u.reaches(broken, api.Failed)
	u.reaches(running, api.Running)
	b := u.browse(u.dashboard())
	const listed = "[...document.querySelectorAll('.row code')].map(e => e.textContent)"
	b.await(listed+"[0]", running)

	b.eval(`document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "/", bubbles: true}))`)
	b.do(chromedp.KeyEvent("STRASSE gro"))
	b.await(listed, waiting[0])
	b.open("/?search=%25")
	b.await(listed, waiting[1])
	b.open("/?status=FAILED&kind=prompt")
	b.await(listed, failed)

	b.open("/")
	b.click("#task-" + waiting[0] + " input")
	b.click("#task-" + waiting[1] + " input")
	b.sees("#chosen", "2 selected")
	b.agree("#chosen .primary")
	b.sees("#notice", "Cancelled 2 tasks")
	b.misses("#chosen")
	u.equal("the third", u.show(waiting[2]).Status, api.Scheduled)
	b.open("/?kind=command")
	b.agree("#waiting header button")
	b.misses("#waiting")
	u.equal("what is left", fmt.Sprint(u.show(waiting[3]).Status, " ", u.show(soon).Status, " ", u.show(running).Status), "cancelled scheduled running")

	b.open("/tasks/" + soon)
	day := time.Now().AddDate(0, 0, 5).Format(time.DateOnly)
	b.eval(`document.querySelector("[name=run_at]").value = "2020-01-01T00:00", document.querySelector("[name=deadline]").value = "2020-01-02T00:00"`)
	b.click("#reschedule button")
	b.sees("#notice.wrong", "Deadline", "Jan 2, 2020, 12:00 AM has passed")
	b.eval(`document.querySelector("[name=deadline]").value = ""`)
	b.click("#reschedule button")
	b.sees("#notice.wrong", "Start", "Jan 1, 2020, 12:00 AM has passed")
	u.equal("its status", u.show(soon).Status, api.Scheduled)
	b.eval(`document.querySelector("[name=run_at]").value = "` + day + `T18:30", document.querySelector("[name=deadline]").value = ""`)
	b.click("#reschedule button")
	b.sees("#notice", "Rescheduled") // Its old start may be at that time of day too.
	b.sees("#details", "06:30 PM")
	u.equal("the new start", u.show(soon).ScheduledFor.UTC().Format(time.DateTime), day+" 09:30:00")
	b.click("#expedite button")
	b.sees("#output-text", "Early.")

	b.open("/tasks/" + failed)
	b.click("#retry button")
	b.sees("#output-text", "Better now.")
	b.open("/tasks/" + broken)
	b.sees("#controls", "longrein retry "+broken)
	b.misses("#controls button")
	b.eval(`fetch(location.pathname + "/retry?pass=" + document.body.dataset.pass, {method: "POST", headers: {"Longrein-Refresh": "1"}}).then(r => r.json()).then(r => window.allowed = r.ok)`)
	b.await("window.allowed", "false")
	u.equal("the command's attempts", u.show(broken).Attempts, 1)
}

func TestDashboardKeepsTextAsText(t *testing.T) {
	t.Parallel()
	const markup = `</pre></title><img src=x onerror="window.ran=1"><a href="javascript:window.ran=1">x</a>`
	u := newUser(t, "")
	testkit.WriteFile(t, u.file("text"), markup+"\x1b]8;;javascript:1\a\u202e\n")
	id := u.sh("cat text; "+awaitFile("go")+"; cat text # "+markup, "--title", markup)
	site := u.withSite(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/markdown")
		fmt.Fprintf(w, "# %s\n\n%s\n\n## Tides\n\nThe spring tide [comes](javascript:window.ran=1) on Friday. %[1]s\n", markup, strings.Repeat("Größer als zuvor. ", 9000))
	})
	request := u.ends(u.ingest("k", site+"/page").ID, api.Completed).ID
	u.run("brief", "--save", "--question", "spring tide "+markup[:12], request)
	b := u.browse(u.dashboard())
	inert := func() {
		t.Helper()
		u.equal("live markup in "+b.eval("location.pathname"), b.eval(`[window.ran, document.querySelector("main img, [href^=javascript]")]`), ",")
	}
	b.sees("#under", markup)
	inert()
	b.open("/tasks/" + id)
	b.sees("#output-text", markup)
	u.touch("go")
	b.await("document.getElementById('output-text').textContent", strings.Repeat(markup+"\ufffd\n", 2))
	b.sees("h1", markup)
	inert()

	b.open("/context")
	b.click("#briefs a")
	b.sees("#evidence li", "(javascript:window.ran=1) on Friday")
	quoted := b.text("#evidence blockquote")
	inert()
	b.click("#evidence li a")
	b.await("document.getElementById('cited').textContent.trim()", quoted)
	inert()
	b.click("h1 a")
	b.sees("#versions", "KiB")
	u.run("source", "withdraw", site+"/page")
	b.open("/context")
	b.sees("#sources", "withdrawn")
	b.click("#briefs a")
	b.sees("main", "unavailable")
}

func TestDashboardPagesStayBounded(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh("seq 1200000; " + awaitFile("go") + "; seq 1200001 2300000; echo the end")
	for range 120 {
		request := api.SubmitRequest{Kind: api.KindCommand, Input: []byte(encode(api.CommandInput{Argv: []string{"true"}, Cwd: u.project})), RunAt: new(time.Now().Add(time.Hour))}
		if _, _, err := u.client.Submit(t.Context(), request); err != nil {
			t.Fatal(err)
		}
	}
	b := u.browse(u.dashboard())
	b.sees("#overview", "120 scheduled")
	b.await("document.querySelectorAll('#waiting .row').length", "15")
	for _, rows := range []string{"50", "50", "20"} {
		first := b.text(".row code")
		b.click("[rel=next]")
		b.await(fmt.Sprintf("[document.querySelectorAll('.row').length, document.querySelector('.row code').textContent == %q]", first), rows+",false")
	}

	b.open("/tasks/" + id)
	b.sees("#output-text", "1199999\n1200000\n")
	u.touch("go")
	b.sees("#output-text", "2300000\nthe end")
	b.sees("#heading", "completed")
	u.equal("the page is small", b.eval("document.documentElement.outerHTML.length < 300000"), "true")
	b.eval(`fetch(document.querySelector("#output a").href).then(r => r.text()).then(t => window.saved = t.slice(-8) + (t.length > 16e6))`)
	b.await("window.saved", "the end\ntrue")
}

func TestDashboardRefusesStrangers(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id, link := u.sh("sleep 300"), u.dashboard()
	b := u.browse(link)
	b.sees("#under", "sleep 300")

	b.do(chromedp.Navigate(strings.Replace(b.base, "127.0.0.1", "elsewhere.test", 1)))
	b.sees("main", "elsewhere.test", "longrein ui")
	b.wasRefused(http.StatusForbidden)

	// A page on another port has the cookie sent for it, and is refused all the same.
	other := u.withSite(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><form method=post action="%s/w/local/tasks/%s/cancel"><button>Go</button></form>`, b.base, id)
	})
	b.do(chromedp.Navigate(other))
	b.click("button")
	b.sees("main", "may not use this dashboard", "longrein ui")
	b.wasRefused(http.StatusForbidden)
	u.equal("the task", u.show(id).Status, api.Running)

	// So is its own form, when no script has asked first.
	b.open("/tasks/" + id)
	b.eval(`document.getElementById("cancel").submit()`)
	b.sees("main", "needs JavaScript")
	b.wasRefused(http.StatusBadRequest)
	u.equal("the task", u.show(id).Status, api.Running)

	b.open("/")
	b.click("#account summary")
	b.click("#sign-out button")
	b.sees("main", "Sign in", "longrein ui")
	b.wasRefused(http.StatusUnauthorized)
	b.do(chromedp.Navigate(link))
	b.sees("main", "no longer works", "longrein ui")
	b.wasRefused(http.StatusUnauthorized)
}

func TestDashboardOpensALinkWhoseSessionEndsAtSignOut(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.env["BROWSER"] = u.root + "/bin/browser"
	testkit.WriteFile(t, u.env["BROWSER"], "#!/bin/sh\nprintf %s \"$1\" > opened\n")
	link := u.serveDashboard()
	u.equal("what the browser was given", testkit.AwaitFile(t, u.file("opened")), link)

	var cookie string
	ask := func(method, address string) (status int, header http.Header) {
		req := testkit.Must(http.NewRequestWithContext(t.Context(), method, address, nil))
		req.Header.Set("Cookie", cookie)
		resp, err := http.DefaultTransport.RoundTrip(req)
		if err != nil {
			t.Fatal(err)
		}
		defer resp.Body.Close()
		return resp.StatusCode, resp.Header
	}
	base, _, _ := strings.Cut(link, "/enter/")
	_, header := ask(http.MethodGet, link)
	u.contains(header.Get("Set-Cookie"), "HttpOnly", "SameSite")
	cookie, _, _ = strings.Cut(header.Get("Set-Cookie"), ";")
	_, pass, _ := strings.Cut(header.Get("Location"), "?")
	status, header := ask(http.MethodGet, base+"/w/local/?"+pass)
	u.equal("with the cookie and the pass", status, http.StatusOK)
	u.contains(header.Get("Content-Security-Policy"), "default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
	u.lacks(header.Get("Content-Security-Policy"), "unsafe", "*")

	ask(http.MethodPost, base+"/sign-out?"+pass)
	status, _ = ask(http.MethodGet, base+"/w/local/?"+pass)
	u.equal("with the same cookie, after signing out", status, http.StatusUnauthorized)
}

func TestDashboardOnATeamServer(t *testing.T) {
	t.Parallel()
	nodes, _ := startNodes(t, testkit.Postgres(t), 2)
	u := nodes[0]
	member, other := u.member("first"), u.member("second")
	u.run("org", "create", "shared")
	u.run("org", "add", "shared", "first")
	own, theirs := member.prompt("@drip Own"), other.prompt("@drip Theirs")
	shared := member.in("shared").prompt("@say ok", "--title", "For everyone")

	b := u.browse(u.url + "/tasks/" + own + "#output")
	b.wasRefused(http.StatusUnauthorized)
	b.write("#key", "lr_not_a_key"+kb.Enter)
	b.sees(".reason", "key")
	b.wasRefused(http.StatusUnauthorized)
	b.write("#key", " "+member.key+" "+kb.Enter)
	b.sees("#output-text", "Own")
	u.equal("the anchor", b.eval("location.hash"), "#output")
	b.agree("#cancel button")
	b.sees("#proof", "Stopped, and confirmed", "first")
	b.open("/tasks/" + theirs)
	b.sees("h1", "Not found")
	b.wasRefused(http.StatusNotFound)
	b.open("/tasks/" + shared)
	b.sees("h1", "For everyone")
	b.sees("#account", "shared")
	b.open("/schedule/")
	b.sees("#planned", "Scheduled tasks")
	b.open("/no/such/page")
	b.sees("h1", "Not found")
	b.wasRefused(http.StatusNotFound)
	b.open("/sign-in")
	b.sees("main", "Your key")

	b.open("/")
	b.click("#account summary")
	b.click("#account [href^='/w/shared/?']")
	b.sees("#ended", "For everyone")
	u.lacks(b.text("main"), own)
	u.run("org", "remove", "shared", "first")
	b.sees("main", "not a member")
	b.click("main [href^='/w/first/?']")
	b.sees("#ended", own)

	status, page := u.overTCP("GET /", "", "Host", "elsewhere.test")
	u.equal("a foreign Host", status, http.StatusForbidden)
	u.contains(page, "server_names")
	u.lacks(page, "<form")
	status, _ = u.overTCP("POST /sign-in", "key="+member.key, "Origin", "http://elsewhere.test", "Content-Type", "application/x-www-form-urlencoded")
	u.equal("a foreign Origin", status, http.StatusForbidden)

	u.run("key", "revoke", member.key)
	b.sees("main", "Sign in", "revoked")
	b.wasRefused(http.StatusUnauthorized)

	b.write("#key", u.member("third").key+kb.Enter)
	b.sees("#first-steps", "LONGREIN_API_KEY")
	u.lacks(b.text("main"), "longrein run")
}

func TestDashboardKeepsATickWhenItsTaskStarts(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh(`printf 'one\n\033[1mstep two\033[0m\n'; sleep 300`, "--at", "1h")
	b := u.browse(u.dashboard())
	b.click("#task-" + id + " input")
	u.run("expedite", id)
	b.sees("#under", "step two")
	b.sees("#chosen", "1 selected")
	u.equal("where the keyboard is", b.eval("document.activeElement.value"), id)
	b.do(chromedp.KeyEvent(kb.Tab + kb.Enter))
	b.click("dialog[open] #yes")
	b.sees("#notice", "Cancelled 1 task")
	b.sees("#overview", "1 stopped")
	u.equal("its status", u.show(id).Status, api.Cancelled)
}

func TestDashboardSaysWhatAStopWaitsFor(t *testing.T) {
	t.Parallel()
	user := newUser(t, "")
	u := batcher{user, user.withProviders(), "openai"}
	id, batch := u.start("@linger")
	u.reaches(id, api.Submitted)
	b := u.browse(u.dashboard())
	b.open("/tasks/" + id)
	u.cancelUnconfirmed(id)
	b.sees("#proof", "not confirmed yet", batch)
	b.sees("#heading", "stopping")
	b.open("/")
	b.sees("#under", id, "stopping")
	b.misses("#ended")
	b.click("#task-" + id + " a")
	u.p.End(batch, testkit.BatchCancelled)
	b.sees("#proof", "Stopped, and confirmed", "Its batch request")
}
