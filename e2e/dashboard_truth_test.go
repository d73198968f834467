//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/text/words"
)

func (u *user) submitPrompt(title string, runAt *time.Time) api.Task {
	req := testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: title}))
	req.RunAt = runAt
	t, _, err := u.client.Submit(u.Context(), req)
	return testkit.Must(t, err)
}

func TestDashboardWorksInManyWindowsAtOnce(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	first := u.browse(u.dashboard())
	first.sees("main", "No tasks yet")
	windows := []*browser{first}
	for range 3 {
		windows = append(windows, first.window("about:blank"))
	}
	var ids []string
	for i, b := range windows {
		ids = append(ids, u.sh(fmt.Sprintf("echo began %d; %s; echo went on; sleep 300", i, awaitFile("go"))))
		b.open("/tasks/" + ids[i])
		b.eval(`Object.defineProperty(document, "hidden", {value: false}), document.dispatchEvent(new Event("visibilitychange"))`)
		b.sees("#output-text", fmt.Sprint("began ", i))
	}
	u.touch("go")
	for _, b := range windows {
		b.sees("#output-text", "went on")
	}
	last := windows[len(windows)-1]
	last.agree("#cancel button")
	last.sees("#proof", "Stopped, and confirmed")
	for _, b := range windows {
		b.misses("#away")
	}
}

func TestDashboardOrdersAndCancelsWhatItSays(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	u.env["LONGREIN_COMMAND_CONCURRENCY"] = "2"
	long := u.sh(awaitFile("go") + "; exit 1")
	for range sectionRows + 1 {
		u.reaches(u.submitPrompt("quick", nil).ID, api.Completed)
	}
	u.touch("go")
	u.reaches(long, api.Failed)
	later, soon, middle := u.sh("true", "--at", "3h", "--title", "Arregla el Módulo"), u.sh("true", "--at", "1h", "--title", "Soon"), u.sh("true", "--at", "2h")
	b := u.browse(u.dashboard())
	b.await(rowsOf("#ended")+"[0]", long)
	b.await(rowsOf("#waiting"), soon+","+middle+","+later)

	b.click("#task-" + soon + " input")
	b.write("#search", "modulo")
	b.await(rowsOf("main"), later)
	b.click("#task-" + later + " input")
	b.sees("#chosen", "2 selected, 1 not shown")
	b.do(chromedp.EmulateViewport(320, 640))
	b.await(`(box => box.left >= 0 && box.right <= 320)(document.getElementById("chosen").getBoundingClientRect())`, "true")
	b.await(flaws, "")
	b.click("#chosen .primary")
	b.sees("dialog", "Cancel 2 selected tasks?", soon+" Soon", later+" Arregla el Módulo")
	b.click("#yes")
	b.sees("#notice", "Cancelled 2 tasks")
	u.equal("the one between", u.show(middle).Status, api.Scheduled)

	running := []string{u.sh("sleep 300"), u.sh("sleep 300")}
	u.sh("sleep 300")
	for _, id := range running {
		u.reaches(id, api.Running)
	}
	b.open("/")
	b.click("#under header button")
	b.sees("dialog", append(running, "2 tasks?")...)
	b.click("#yes")
	b.sees("#notice", "Cancelled 2 tasks", "Not cancelled", "2 other tasks")
}

// sectionRows is how many tasks the dashboard shows in each section.
const sectionRows = 15

func TestDashboardKeepsOutputAndItsAttemptsApart(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	id := u.sh("echo FIRST; " + awaitFile("go") + "; seq 1 20000")
	b := u.browse(u.dashboard())
	b.open("/tasks/" + id)
	b.sees("#output-text", "FIRST")
	u.touch("go")
	b.sees("#output-text", "\n20000", "FIRST")
	b.misses("#output-cut")

	retried := u.prompt(script("@say Half", "@fail 529 1", "@say  and whole"))
	u.reaches(retried, api.Failed)
	u.run("retry", retried)
	cost := u.reaches(retried, api.Completed).CostUSD
	b.open("/tasks/" + retried)
	u.equal("the output", strings.Fields(b.text("#output-text")), strings.Fields("Half ── Attempt 2 ── Half and whole"))
	shown := strings.TrimSuffix(strings.Fields(b.text("#cost dd"))[0], ",")
	u.equal("the cost is known", cost != nil && strings.HasPrefix(shown, "$"), true)
	b.open("/")
	b.sees("#task-"+retried, "cost "+shown)
}

func TestDashboardChartHasEveryTaskAndOneFigure(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	clean, _ := u.withGrid(5)
	u.run("config", "set", "region", "GB")
	planned := u.sh("true", "--by", "20h")
	start := u.show(planned).ScheduledFor.Add(time.Microsecond)
	for range 70 {
		u.submitPrompt("later", &start)
	}
	u.reaches(u.submitPrompt("now", nil).ID, api.Completed)

	// A new daemon reads the feed again.
	u.run("daemon", "stop")
	u.withCurve(func(at time.Time) int { return map[bool]int{true: 45, false: 300}[clean.Holds(at)] })
	b := u.browse(u.dashboard())
	b.open("/schedule")
	b.await("[...document.querySelectorAll('.mark text')].map(e => e.textContent)", "71")
	b.sees("#task-"+planned, "45 g/kWh")
	b.sees("#savings .tile:nth-child(2)", words.Grams(testkit.Must(u.client.Stats(t.Context(), time.Time{})).Total.CarbonSavedG))
	b.open("/tasks/" + planned)
	b.sees("#details", "45 g/kWh")
	u.lacks(b.text("main"), "60 g/kWh")
}
