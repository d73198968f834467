//go:build linux

package e2e

import (
	"flag"
	"math"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

var screenshots = flag.String("screenshots", "", "save the dashboard's pages in this directory")

// flaws lists what a phone, a keyboard or a screen reader would trip on.
const flaws = `[
	document.documentElement.scrollWidth > innerWidth ? "it scrolls sideways" : [],
	[...document.querySelectorAll("#account summary")].filter(e => e.scrollWidth > e.clientWidth).map(e => "clipped: " + e.textContent),
	document.querySelectorAll("h1").length == 1 ? [] : "it has not one h1",
	[...document.querySelectorAll("a, button, summary, select, textarea, input:not([type=hidden])")]
		.filter(e => e.checkVisibility() && !(e.ariaLabel || e.labels?.length || e.textContent.trim())).map(e => "no name: " + e.outerHTML),
	[...document.querySelectorAll("[id]")].filter(e => document.getElementById(e.id) != e).map(e => "two have id " + e.id),
	[...document.querySelectorAll("time")].filter(e => e.textContent.includes("UTC")).map(e => "not local: " + e.textContent),
	performance.getEntriesByType("resource").filter(r => !r.name.startsWith(location.origin)).map(r => "loaded " + r.name),
].flat()`

// inspect checks the page at two widths and, if asked, saves it in both themes.
func (b *browser) inspect(name string) {
	b.Helper()
	for suffix, width := range map[string]int64{"": 1280, "-phone": 360} {
		b.do(chromedp.EmulateViewport(width, 720))
		b.await(flaws, "")
		for _, theme := range []string{"dark", "light"} {
			if *screenshots != "" {
				b.eval("document.documentElement.dataset.theme = " + encode(theme))
				testkit.WriteFile(b, filepath.Join(*screenshots, name+"-"+theme+suffix+".png"), string(testkit.Must(inTab(b, chromedp.FullScreenshot(100)))))
			}
		}
	}
}

// TestDashboardTour visits every page, first empty and then with real tasks of each kind.
func TestDashboardTour(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.withProviders()
	u.withCurve(func(at time.Time) int {
		hours := time.Until(at).Hours()
		return int(190 + 105*math.Cos((hours+2)*math.Pi/12) + 30*math.Cos(hours*math.Pi/5.5) - hours)
	})
	b := u.browse(u.dashboard())
	for name, path := range map[string]string{"tasks": "/", "routines": "/routines", "schedule": "/schedule", "context": "/context"} {
		b.open(path)
		b.inspect("empty-" + name)
	}

	u.run("config", "set", "region", "GB")
	u.shell(`git init -q -b main; printf 'package upload\n\nimport "time"\n\nconst (\n\tretries = 1\n\tpause   = time.Second\n)\n' > upload.go
		echo 'grep -q "retries = 3" upload.go || { echo "FAIL: TestUpload gave up after 1 try"; exit 1; }' > check.sh; git add .; ` + git + ` commit -qm first`)
	for _, page := range []string{"docs/stopping.md", "docs/tasks.md"} {
		testkit.WriteFile(t, u.file(page), testkit.ReadFile("../"+page))
	}
	testkit.WriteFile(t, u.file("scripts/test.sh"), "#!/bin/sh\nsleep 300")
	read := u.run("ingest", "-q", "docs/stopping.md", "docs/tasks.md")
	u.run(append([]string{"brief", "--save", "--question", "What does a repeated stop change?"}, strings.Fields(read)...)...)
	u.model.Otherwise(script("@say I'll see how it fails first.", "@run sh check.sh", "@run sed -i 's/retries = 1/retries = 3/' upload.go",
		"@say The upload gave up after **one try**, so any slow reply failed the test. `retries` is now 3, a second apart."))
	fixed := u.codex("Fix the flaky upload test", "--worktree", "--check", "sh check.sh")
	u.run("wait", fixed, u.prompt("@say Three fixes, and one new flag.", "--title", "Summarise this week's commits"))
	failed := u.sh("echo 'upload.go:6: retries is never used' >&2; exit 2", "--title", "Lint the upload package")
	u.reaches(failed, api.Failed)
	stopped := u.sh("for n in 1 2 3; do setsid sleep 300 & echo worker $n is up; done; wait", "--title", "Load test with three workers")
	u.says(stopped, "worker 3")
	u.run("cancel", stopped)
	planned := u.prompt("Draft the release notes", "--by", "20h")
	u.prompt("Label last month's support tickets", "--by", "40h", "--via", "direct")
	u.sh("true", "--at", "3h", "--title", "Rebuild the search index")
	u.model.Otherwise("@say I'll run the tests first.\n" + strings.Repeat("@run scripts/test.sh\n", 20))
	running := u.codex("Add a test for the downloads")
	u.until(running, "it runs its command", func(t api.Task) bool { return t.Activity != nil && strings.Contains(*t.Activity, "test.sh") })
	u.says(u.prompt("@drip Version 2", "--title", "Translate the changelog"), "Version 2")

	b.open("/")
	b.sees("#under", "test.sh")
	b.inspect("tasks")
	for name, id := range map[string]string{"running": running, "codex": fixed, "stopped": stopped, "failed": failed, "planned": planned, "request": read[:8]} {
		b.open("/tasks/" + id)
		b.inspect("task-" + name)
	}
	b.open("/tasks/" + fixed + "/diff")
	b.sees("#changes div.removed", "retries = 1")
	b.inspect("diff")

	b.open("/schedule")
	b.sees("#forecast", "Great Britain", "Cleanest")
	b.sees("#savings", "estimate")
	b.sees("#task-"+planned, u.show(planned).ScheduledFor.Add(9*time.Hour).UTC().Format("03:04 PM"), "less carbon")
	b.await("[...document.querySelectorAll('.mark text')].reduce((n, e) => n + Number(e.textContent), 0)", "3")
	b.inspect("schedule")

	b.open("/context")
	b.sees("#sources .kind", "file")
	b.inspect("context")
	for _, step := range [][3]string{{"#briefs a", "#evidence", "brief"}, {"#evidence a", "#cited", "version"}, {"h1 a", "#versions", "source"}} {
		b.click(step[0])
		b.sees(step[1], "top")
		b.inspect(step[2])
	}
	b.write("#question-text", "repeated\r")
	b.sees("#evidence", "repeat")
	b.open("/context")
	b.write("#collection", "nowhere")
	b.write("#question-text", "slot\r")
	b.sees("main", "No search was made", "nowhere")
	b.eval(`document.getElementById("collection").value = ""`)
	b.click("#ask button")
	b.sees("#evidence", "tasks.md")
	u.run("ingest", "--wait", "--name", "stops", "docs/stopping.md")
	b.write("#collection", "stops\r")
	b.sees("#evidence", "There is none") // Only the other page speaks of slots.
	b.open("/context/brief?collection=stops&question=repeating")
	b.sees("#evidence", "stopping.md")
	b.open("/tasks/" + read[:8])
	b.write("#question-text", "lease\r")
	b.sees("#evidence", "lease")
	b.open("/context/brief?request=" + read[:8] + "&question=%3F%3F")
	b.sees("h1", "No search was made")
	b.write("#question-text", " lease\r")
	b.sees("#evidence", "lease")
	b.sees("#ask", "Find passages")

	b.click("#theme")
	b.open("/")
	b.await("getComputedStyle(document.documentElement).colorScheme", "dark")
	b.open("/enter/used")
	b.wasRefused(http.StatusUnauthorized)
	b.inspect("refused")
}
