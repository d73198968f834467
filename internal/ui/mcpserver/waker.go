package mcpserver

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

const wakerWaitS = 3600

// waker tells a Codex host's threads when their tasks end, or ask a question. Codex runs no hook
// while it is idle, but it starts a turn for a message in a thread's queue.
type waker struct {
	opts    Options
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup

	mu      sync.Mutex
	threads map[string]bool // those being watched; true if one was active since its watch last looked
}

func newWaker(opts Options) *waker {
	w := &waker{opts: opts, threads: map[string]bool{}}
	w.ctx, w.cancel = context.WithCancel(context.Background())
	return w
}

func (w *waker) close() {
	w.mu.Lock()
	w.cancel()
	w.mu.Unlock()
	w.running.Wait()
}

// watch makes sure that a thread is told of each task that it now has.
func (w *waker) watch(thread string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.opts.WakeCodex == nil || w.ctx.Err() != nil {
		return
	}
	if _, watched := w.threads[thread]; !watched {
		w.running.Go(func() {
			for w.again(thread) {
				w.announceAll(thread)
			}
		})
	}
	w.threads[thread] = true
}

func (w *waker) again(thread string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.threads[thread] {
		delete(w.threads, thread)
		return false
	}
	w.threads[thread] = false
	return true
}

// announceAll returns when the thread has no task left to be told of. A result
// that it could not be told of is still there for codex_wait.
func (w *waker) announceAll(thread string) {
	for more := true; more; {
		reply, err := w.opts.Client.Deliver(w.ctx, api.DeliveryRequest{Conversation: thread, Wake: true, Announce: true, Questions: true, WaitS: wakerWaitS})
		more = reply.More
		if err == nil && len(reply.Tasks) > 0 {
			err = w.announce(thread, reply.Tasks)
		}
		if err != nil && w.ctx.Err() == nil {
			w.opts.Log.Warn("cannot wake a Codex thread", "thread", thread, "error", err)
		}
	}
}

// announce tries four times, since the tasks will not be offered again.
func (w *waker) announce(thread string, tasks []api.Task) error {
	for pause := time.Second; ; pause *= 4 {
		err := w.opts.WakeCodex(w.ctx, thread, announcement(tasks))
		if err == nil || pause > time.Minute {
			return err
		}
		select {
		case <-w.ctx.Done():
			return err
		case <-time.After(pause):
		}
	}
}

// announcement arrives as a message from the user, so it holds nothing that a
// task or a model wrote.
func announcement(tasks []api.Task) string {
	var news, ids []string
	for _, t := range tasks {
		state := fmt.Sprintf("%s is %s", t.ShortID, t.Status)
		if children := words.Children(t); children != "" {
			state += " (" + children + ")"
		}
		if needs := words.Needs(t); needs != "" {
			state += " and " + needs
		}
		news, ids = append(news, state), append(ids, `"`+t.ShortID+`"`)
	}
	return fmt.Sprintf("[longrein] Background task %s. Unless you already have this, read it with codex_status, ids [%s].",
		strings.Join(news, ", and "), strings.Join(ids, ", "))
}
