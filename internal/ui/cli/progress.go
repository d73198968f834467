package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

// longWaitS is how long one request waits when nothing has to be drawn meanwhile.
const longWaitS = 600

// progress is a line on the terminal that says what is being waited for. Off a
// terminal it does nothing.
type progress struct {
	a     *app
	on    bool
	shown bool
	frame int
}

func (a *app) newProgress() *progress {
	return &progress{a: a, on: a.stderr.coloured && !a.json}
}

// waitS is how long a wait may last before the line must be drawn again. The end
// of what is waited for cuts it short.
func (p *progress) waitS() float64 {
	if p.on {
		return 0.5
	}
	return longWaitS
}

func (p *progress) show(text string) {
	if p.on {
		frames := []rune("◐◓◑◒")
		p.frame, p.shown = (p.frame+1)%len(frames), true
		p.a.stderr.print("\r\x1b[K" + p.a.stderr.fit(string(frames[p.frame])+" "+text))
	}
}

// bar shows how many of some things have been done.
func (p *progress) bar(what string, done, total int) {
	p.show(fmt.Sprintf("%s %d/%d %s", p.drawBar(done, total), done, total, what))
}

func (p *progress) drawBar(done, total int) string {
	const width = 30
	filled := width * done / max(total, 1)
	return p.a.stderr.paint(green, strings.Repeat("█", filled)) + strings.Repeat("░", width-filled)
}

func (p *progress) showTask(ctx context.Context, id string) {
	if !p.on {
		return
	}
	if t, err := p.a.passive.Get(ctx, id); err == nil {
		p.task(t)
	}
}

// task shows where a task stands, with a bar if it has children.
func (p *progress) task(t api.Task) {
	ended, total := words.CountChildren(t)
	if total == 0 {
		p.show(p.a.summary(p.a.stderr, t))
		return
	}
	p.show(p.drawBar(ended, total) + " " + words.Progress(t) + " · " + p.a.stderr.paint(bold, words.Label(t)) + " " + p.a.stderr.paint(yellow, words.Needs(t)))
}

func (p *progress) clear() {
	if p.shown {
		p.a.stderr.print("\r\x1b[K")
		p.shown = false
	}
}
