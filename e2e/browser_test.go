//go:build linux

package e2e

import (
	"bufio"
	"context"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// browser is a headless Chromium in Tokyo, with one tab. An error in its console fails the test.
type browser struct {
	*user

	ctx  context.Context
	base string

	mu         sync.Mutex
	complaints []string
}

// dashboard starts "longrein ui", and returns its link.
func (u *user) dashboard() string {
	u.Helper()
	return u.serveDashboard("--no-open")
}

func (u *user) serveDashboard(flags ...string) string {
	u.Helper()
	cmd := u.command(binary, append([]string{"ui"}, flags...)...)
	cmd.Cancel = nil // It serves for as long as the test runs.
	lines := bufio.NewScanner(testkit.Must(cmd.StdoutPipe()))
	if err := cmd.Start(); err != nil || !lines.Scan() {
		u.Fatalf("longrein ui printed no link: %v", err)
	}
	u.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGINT)
		if cmd.Wait() != nil {
			u.Errorf("after Ctrl-C, longrein ui ended with %v", cmd.ProcessState)
		}
	})
	return lines.Text()
}

// browse opens an address in a new browser. It can reach only loopback, which elsewhere.test also names.
func (u *user) browse(address string) *browser {
	u.Helper()
	program, dir := testkit.Need(u, "LONGREIN_TEST_CHROMIUM", "Chromium"), u.TempDir()
	ctx, _ := chromedp.NewExecAllocator(context.WithoutCancel(u.Context()), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.UserDataDir(dir), chromedp.DisableGPU, chromedp.WindowSize(1280, 900), chromedp.StartTimeout(testkit.Patience),
		chromedp.NoInheritEnv, chromedp.Env("HOME="+dir, "PATH=/usr/bin:/bin", "TZ=Asia/Tokyo"),
		chromedp.Flag("force-prefers-reduced-motion", true), // Without a GPU, a spinner takes much of a core.
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP elsewhere.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	ctx, _ = chromedp.NewContext(ctx)
	b := &browser{user: u, ctx: ctx, base: "http://" + testkit.Must(url.Parse(address)).Host}
	if err := chromedp.Do(ctx); err != nil {
		u.Fatal(err)
	}
	u.Cleanup(func() { // Its helpers outlive it, and write to the directory that is about to be removed.
		usesDir := func(pid int) bool {
			return strings.Contains(testkit.ReadIfThere(fmt.Sprintf("/proc/%d/cmdline", pid)), dir)
		}
		testkit.Until(u, "nothing is left of the browser", func() bool { return len(rig.Find(usesDir)) == 0 })
	})
	b.begin(address)
	return b
}

// window opens an address in another window of the same browser.
func (b *browser) window(address string) *browser {
	b.Helper()
	ctx, _ := chromedp.NewContext(b.ctx)
	other := &browser{user: b.user, ctx: ctx, base: b.base}
	if err := chromedp.Do(ctx); err != nil {
		b.Fatal(err)
	}
	other.begin(address)
	return other
}

// begin watches the console, and opens the first page.
func (b *browser) begin(address string) {
	b.Helper()
	console := chromedp.Console(b.ctx)
	go func() {
		for message, err := range console {
			if err == nil && message.Type != chromedp.ConsoleDebug && message.Type != "verbose" {
				b.mu.Lock()
				b.complaints = append(b.complaints, message.String())
				b.mu.Unlock()
			}
		}
	}()
	b.Cleanup(func() {
		if complaints := b.takeComplaints(); complaints != "" {
			b.Errorf("the console has:\n%s", complaints)
		}
		_ = chromedp.Cancel(b.ctx)
	})
	b.do(chromedp.Navigate(address))
}

func (b *browser) takeComplaints() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	all := strings.Join(b.complaints, "\n")
	b.complaints = nil
	return all
}

// wasRefused waits for the console's note of a page that came with an error's status.
func (b *browser) wasRefused(status int) {
	b.Helper()
	testkit.Until(b, fmt.Sprint("a page has status ", status), func() bool {
		return strings.Contains(b.takeComplaints(), fmt.Sprint("status of ", status))
	})
}

func inTab[T any](b *browser, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, testkit.Patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if _, err := inTab(b, chromedp.Steps(steps...)); err != nil {
		b.Fatalf("%v, on a page that says:\n%.3000s", err, b.text("body"))
	}
}

// open types an address, and waits for the page that it leads to.
func (b *browser) open(path string) {
	b.Helper()
	b.do(chromedp.Navigate(b.base + path))
	b.await(`document.readyState == "complete" && !document.documentElement.hidden`, "true")
}

// aim is a script that gives the place of an element, once that is in view with nothing over it.
// The page then swallows each click that lands elsewhere, and has window.aimedAt until one lands there.
const aim = `(selector => {
	const e = document.querySelector(selector);
	e.scrollIntoView({block: "center"});
	const box = e.getClientRects()[0], x = box.x + Math.min(box.width / 2, 20), y = box.y + box.height / 2;
	if (document.readyState != "complete" || !e.contains(document.elementFromPoint(x, y))) return "covered, or still loading";
	window.aimedAt = selector;
	window.guardClick ??= event => {
		if (!window.aimedAt || document.querySelector(window.aimedAt)?.contains(event.target)) return void delete window.aimedAt;
		event.preventDefault();
		event.stopImmediatePropagation();
	};
	addEventListener("click", window.guardClick, true);
	return x + " " + y;
})`

// click presses the mouse on an element. If a new drawing of the page moves that from under the mouse, it aims again.
func (b *browser) click(selector string) {
	b.Helper()
	press := func() string {
		var x, y float64
		place := b.eval(aim + "(" + encode(selector) + ")")
		if _, err := fmt.Sscan(place, &x, &y); err != nil {
			return place
		}
		b.do(chromedp.MouseClickXY(x, y))
		if b.eval("'aimedAt' in window") == "true" {
			return "missed"
		}
		return "clicked"
	}
	b.wait(press, func(got string) bool { return got == "clicked" }, selector+" is clicked")
}

func (b *browser) write(selector, text string) {
	b.Helper()
	b.click(selector)
	b.do(chromedp.KeyEvent(text))
}

// eval returns the value of a script as text, or else its error, as while a page is loading.
func (b *browser) eval(script string) string {
	value, err := inTab(b, chromedp.Evaluate[string]("String("+script+")"))
	if err != nil {
		return err.Error()
	}
	return value
}

// text is what the first element that matches shows.
func (b *browser) text(selector string) string {
	return b.eval(fmt.Sprintf("[...document.querySelectorAll(%q)].find(e => e.checkVisibility())?.innerText ?? ''", selector))
}

// await waits for a script to give a value.
func (b *browser) await(script, want string) {
	b.Helper()
	b.wait(func() string { return b.eval(script) }, func(got string) bool { return got == want }, script+" is "+want)
}

// sees waits for an element to show some texts.
func (b *browser) sees(selector string, texts ...string) {
	b.Helper()
	for _, text := range texts {
		b.wait(func() string { return b.text(selector) }, func(got string) bool { return strings.Contains(got, text) }, selector+" shows "+text)
	}
}

// misses waits until nothing that matches is shown.
func (b *browser) misses(selector string) {
	b.Helper()
	b.await(fmt.Sprintf("[...document.querySelectorAll(%q)].some(e => e.checkVisibility())", selector), "false")
}

func (b *browser) wait(look func() string, holds func(string) bool, what string) {
	b.Helper()
	for deadline := time.Now().Add(testkit.Patience); !holds(look()); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("gave up waiting until %s. It is %.1000q, on a page that says:\n%.3000s", what, look(), b.text("body"))
		}
	}
}

// agree presses a button, and says yes to the question that it asks.
func (b *browser) agree(selector string) {
	b.Helper()
	b.click(selector)
	b.click("dialog[open] #yes")
}
