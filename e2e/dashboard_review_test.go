//go:build linux

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// rowsOf is a script for the ids of the tasks in a section.
func rowsOf(section string) string {
	return fmt.Sprintf("[...document.querySelectorAll('%s .row')].map(e => e.id.slice(5))", section)
}

func TestDashboardSteersAndFollowsUpInOneConversation(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	first := u.codex("@patch notes.txt <b>kept</b>", "--title", "First turn")
	u.run("wait", first)
	id := u.codex("@drip Going left", "--continue", first, "--title", "Second turn")
	b := u.browse(u.dashboard())
	b.open("/tasks/" + id)
	b.sees("#entries .message", "Going left")
	b.sees("#turn-"+first, "First turn", "edit", "notes.txt")

	// What is being typed outlasts each new drawing of the page.
	b.write("#steer-prompt", "@gate go\r@say Going")
	b.eval("document.addEventListener('drawn', () => window.drawn = true)")
	b.await("window.drawn", "true")
	b.do(chromedp.KeyEvent(" right."))
	b.click("#steer-form button")
	b.sees("#entries", "@say Going right.")
	b.await(`document.getElementById("steer-prompt").value`, "") // The reply, which clears it, may come after that drawing.

	// It also outlasts the turn, and is then a follow-up.
	b.write("#steer-prompt", "@say And back.")
	u.model.Open("go")
	b.sees("#heading", "completed")
	b.sees("#steer-form button", "Follow up")
	b.click("#steer-form button")
	b.sees("#entries .message", "And back.")
	b.sees("#turn-"+id+" .message:last-child", "Going right.")

	b.click("#thread a")
	b.sees("#changes", "notes.txt", "+1")
	b.sees("#changes div.added", "+<b>kept</b>")
}

func TestDashboardDrawsMarkdownThatLoadsNothing(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	var requests atomic.Int64
	site := u.withSite(func(http.ResponseWriter, *http.Request) { requests.Add(1) })
	id := u.codex(script("@say **Bold** ![chart]("+site+"/a.png) [run](javascript:window.ran=1) <img src="+site+"/b.png onerror=window.ran=1>", "@say - [the docs]("+site+"/docs)"))
	u.run("wait", id)
	b := u.browse(u.dashboard())
	b.open("/tasks/" + id)
	b.sees(".markdown strong", "Bold")
	b.sees(".markdown li", "the docs ("+site+"/docs)")
	b.sees(".markdown", "<img src=", "javascript:window.ran=1")
	u.equal("what ran, or could", b.eval(`[window.ran, document.querySelector("main img, [href^=javascript]")]`), ",")
	u.equal("requests", requests.Load(), int64(0))
}

func TestDashboardListsEveryChangedFile(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.withTests()
	u.shell("rm .env")
	ignored := u.codex("@patch .env SECRET=1")
	u.run("wait", ignored)
	large := u.codex(`@run seq 4000 > a.lock; for f in b c d e; do echo 'return 1' > $f.go; done`)
	u.run("wait", large)

	b := u.browse(u.dashboard())
	b.open("/tasks/" + ignored)
	b.sees("#changes", "1 file", ".env", "ignored by git")
	b.open("/tasks/" + large)
	b.await(`[...document.querySelectorAll("#changes summary")].map(e => e.textContent)`, "a.lock+4,000−0,b.go+1−0,c.go+1−0,d.go+1−0,e.go+1−0")
	b.sees("#changes .keyword", "return")
	u.equal("the page is short", b.eval("document.body.scrollHeight < 2500"), "true")
	b.eval(`fetch(document.querySelector("#changes [href*='.diff']").href).then(r => window.saved = r.headers.get("Content-Disposition"))`)
	b.await("window.saved", "attachment; filename="+large+"-changes.diff")

	b.click("#changes summary")
	b.click("#changes .elsewhere a")
	for _, last := range []string{"+1400", "+2900"} {
		b.sees("#changes", last)
		b.click("[rel=next]")
	}
	b.sees("#changes div.added:last-child", "+4000")
}

func TestDashboardLeadsFromWhatNeedsYouToAMerge(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.withTests()
	first := u.codex(script("@patch one.txt first", "@patch debug.log ignored"), "--worktree")
	u.run("wait", first)
	ready := u.codex("@patch two.txt second", "--continue", first)
	unchecked := u.codex("@patch bad.txt bad", "--worktree", "--check", "false", "--check-rounds", "1")
	asking := u.codex("@escalate true", "--ask")
	job := u.sh("longrein run false")
	u.reaches(u.sh("false"), api.Failed)
	u.reaches(ready, api.Completed)
	u.reaches(unchecked, api.Failed)
	u.reaches(job, api.Failed)
	u.awaitQuestion(asking)

	b := u.browse(u.dashboard())
	b.await(rowsOf("#needs"), strings.Join([]string{asking, job, unchecked, ready}, ","))
	u.equal("what comes first", b.eval(`document.querySelector("main .card, main .tiles").id`), "needs")
	b.sees("#task-"+ready, "waits for your review")
	b.inspect("needs-you")

	b.open("/tasks/" + unchecked)
	b.sees("#entries .failed", "check", "false", "exit 1")
	b.misses("#merge")
	b.agree("#discard button")
	b.sees("#verdict", "(discarded)")

	// With a hook, only the command line merges.
	hook := u.file(".git/hooks/post-merge")
	u.shell("printf '#!/bin/sh\\ntouch hooked\\n' > " + hook + "; chmod +x " + hook)
	b.open("/tasks/" + ready)
	b.sees("#verdict .command", "longrein merge "+ready)
	b.misses("#merge")
	u.shell("rm " + hook)

	b.open("/tasks/" + ready)
	b.sees("#changes", "3 files", "one.txt", "two.txt", "debug.log")
	b.click(".switch a:last-child")
	b.sees("#changes", "1 file", "two.txt")
	u.equal("before the merge", testkit.Exists(u.file("one.txt")), false)
	b.agree("#merge button")
	b.sees("#notice", "Merged longrein/"+first+" into main")
	u.equal("what landed", u.read("one.txt")+u.read("two.txt"), "first\nsecond\n")
	b.misses("#steer-form")
	b.open("/")
	b.await(rowsOf("#needs"), asking+","+job)
	u.run("cancel", asking)
	b.await(rowsOf("#needs"), job)
}

func TestDashboardShowsRowsAndRoutines(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	u.run("run", "--every", "1h", "--name", "script", "true")
	id := u.run("prompt", "-q", "--every", "monday 09:00", "--tz", "UTC", "--title", "Weekly <b>digest</b>", "Hello")
	u.writeRows(60, func(i int) string { return map[int]string{57: "@fail 400"}[i] })
	u.try(labelling("{{text}}", "--via", "direct", "--name", "labels", "--wait")...)
	b := u.browse(u.dashboard())
	b.sees("#needs", "labels", "1 failed")
	b.open("/tasks/labels")
	b.sees("#rows tbody tr:nth-child(1)", "failed", "00057")
	b.sees("#rows tbody tr:nth-child(2)", "completed", "00000", "L0")
	b.sees("#rows footer", "50 of 60")
	b.inspect("rows")
	b.eval(`fetch(document.querySelector("#rows header a").href).then(r => r.text()).then(text => window.saved = text)`)
	b.await("window.saved", u.exits(0, "results", "labels").stdout)

	b.open("/routines")
	b.sees("#routine-"+id, "Weekly <b>digest</b>", "active", "06:00 PM")
	b.click("#routine-" + id + " a")
	b.await("document.querySelectorAll('#next li').length", "3")
	b.click("#run button")
	b.sees("#runs", "completed")
	b.inspect("routine")
	b.click("#pause button")
	b.sees("#heading", "paused", "Resume")
	b.misses("#next")
	b.open("/routines")
	b.sees("#routine-"+id, "Last run", "completed")
	b.inspect("routines")

	b.open("/routines/script")
	b.sees("#controls", "longrein routine run script")
	b.misses("#run")
	b.agree("#remove button")
	b.sees("#notice", "is removed")
	b.await("document.querySelectorAll('#routines .row').length", "1")
}
