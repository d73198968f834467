package cli

import (
	"context"
	"strings"
	"sync"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

// console keeps a task's output, its agent's steps and the progress line from running into each other.
// Its methods may be called at the same time.
type console struct {
	a *app

	mu       sync.Mutex
	progress *progress
	midLine  bool // the output has left a line unfinished
}

func (a *app) newConsole() *console { return &console{a: a, progress: a.newProgress()} }

func (c *console) printOutput(page api.Output) (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.progress.clear()
	c.a.result(page, func() { err = c.a.printPage(page) })
	if page.Text != "" && !c.a.json {
		c.midLine = !strings.HasSuffix(page.Text, "\n")
	}
	return err
}

func (c *console) showProgress(ctx context.Context, id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.midLine || !c.a.stdout.terminal {
		c.progress.showTask(ctx, id)
	}
}

// say prints lines of longrein's own on standard error.
func (c *console) say(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.progress.clear()
	if c.midLine && c.a.stdout.sameFile(c.a.stderr) {
		c.a.stderr.line("")
		c.midLine = false
	}
	c.resetColour()
	c.a.stdout.translator = nil // A new one knows of no earlier line, so later output cannot go back and draw over these.
	c.a.stderr.line(text)
}

func (c *console) endOutput() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.progress.clear()
	c.resetColour()
	if c.midLine && c.a.stdout.terminal {
		c.a.stdout.line("")
		c.midLine = false
	}
}

// resetColour ends whatever colour the task left on, which might hide what follows.
func (c *console) resetColour() {
	if c.a.stdout.coloured {
		c.a.stdout.print("\x1b[m")
	}
}

// followWork prints a task's output from an offset until the task ends and, beside it, its agent's steps or its children's news.
func (a *app) followWork(ctx context.Context, t api.Task, offset int64) (outputCopy, error) {
	c := a.newConsole()
	stepsCtx, stopSteps := context.WithCancel(ctx)
	defer stopSteps()
	var steps sync.WaitGroup
	if words.IsAgentKind(t.Kind) {
		steps.Go(func() {
			if err := a.tellSteps(stepsCtx, t, c.say); err != nil && stepsCtx.Err() == nil {
				c.say("longrein: the agent's steps cannot be shown: " + plainLines(a.explain(err)))
			}
		})
	} else {
		steps.Go(func() { a.newJobWatch(c.say).follow(stepsCtx, t.ID) })
	}
	copied, err := a.copyOutput(ctx, c, t.ShortID, offset, true)
	if err != nil || !words.IsAgentKind(t.Kind) { // An agent's last steps are still to be shown.
		stopSteps()
	}
	steps.Wait()
	return copied, err
}
