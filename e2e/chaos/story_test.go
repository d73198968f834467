//go:build linux

package chaos

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

// story is one task with its descendants, from the view of the client that wants it, with the evidence about it.
type story struct {
	plot

	w     *world
	r     *rand.Rand
	token string // in the title of each of its tasks, and in all that they send
	dir   string // all its processes and files are here
	idle  func() // says that it only waits from now on

	organization        string
	endless             bool // it ends only if it is stopped
	stops, keyed        bool
	retries, writesFile bool
	flawed              bool          // its plot gives it a part that must fail, if it has one
	working             chan struct{} // closed when the far end first hears from it

	mu         sync.Mutex
	id         string    // once a submission has been answered
	retried    int       // the retries that may have been taken
	ended      *api.Task // the first reply that said so, unless a retry followed
	settled    *api.Task // the first that said that nothing was left
	files      string    // as they were then
	requests   []*request
	earlier    []string    // top tasks that it has had before this one
	transcript []api.Entry // as it was before the stop
	asked      bool        // its agent has been seen to wait for an answer
	over       bool
}

func newStory(w *world, i int, p plot) *story {
	r := w.random(i)
	s := &story{plot: p, w: w, r: r, token: fmt.Sprintf("chaos-%d-", i), working: make(chan struct{}), organization: organizations[r.IntN(len(organizations))]}
	s.dir = w.dir + "/" + s.token
	if s.personal {
		s.organization = ""
	}
	s.writesFile = s.kind == api.KindPrompt && r.IntN(10) == 0
	s.stops = r.IntN(100) < 45
	s.endless = s.stops && !s.batch && r.IntN(2) == 0
	s.keyed = s.inSteps || s.endless || s.writesFile || r.IntN(4) > 0
	s.retries = !s.stops && r.IntN(2) == 0
	s.flawed = r.IntN(3) == 0
	return s
}

var tokenPattern = regexp.MustCompile(`chaos-(\d+)-`)

// storyOf returns the story whose token is in text, or nil.
func (w *world) storyOf(text string) *story {
	if match := tokenPattern.FindStringSubmatch(text); match != nil {
		return w.stories[testkit.Must(strconv.Atoi(match[1]))]
	}
	return nil
}

func (s *story) pick(choices ...string) string { return choices[s.r.IntN(len(choices))] }

// request is for any of the story's tasks.
func (s *story) request(kind string, input any, after ...api.Dependency) api.SubmitRequest {
	req := testkit.Must(client.NewRequest(kind, input))
	req.Title, req.After = s.token, after
	return req
}

// patience is how long the world may stand still before what is left counts as stuck.
const patience = 45 * time.Second

// call makes one call on any node. It reports whether that was answered.
func (s *story) call(fn func(context.Context, *node, *client.Client) error) bool {
	ctx, cancel := context.WithTimeout(s.w.ctx, 12*time.Second)
	defer cancel()
	n := s.w.nodes[s.r.IntN(len(s.w.nodes))]
	for n.shunned() && len(s.w.nodes) > 1 && s.r.IntN(20) > 0 { // as a load balancer would, mostly
		n = s.w.nodes[s.r.IntN(len(s.w.nodes))]
	}
	err := fn(ctx, n, n.Client.In(s.organization))
	switch code := api.CodeOf(err); code {
	case "", api.CodeUnavailable:
	case api.CodeNotFound:
		s.w.report(lost, "%s: %v", s, err)
		return true
	default:
		s.w.report(faulty, "%s: %s: %v", s, code, err)
	}
	if err != nil {
		s.w.count("calls that got no answer, or were refused as unavailable")
		s.pause(300 * time.Millisecond)
	}
	return err == nil
}

func (s *story) insist(fn func(context.Context, *node, *client.Client) error) {
	for s.w.ctx.Err() == nil && !s.call(fn) {
		continue
	}
}

func (s *story) pause(most time.Duration) {
	select {
	case <-time.After(time.Duration(s.r.Int64N(int64(most)))):
	case <-s.w.ctx.Done():
	}
}

func (s *story) String() string { return fmt.Sprintf("%s (%s %.8s)", s.token, s.name, s.id) }

// tell plays the client's part.
func (s *story) tell(idle func()) {
	defer s.locked(func() { s.over = true })
	defer idle()
	s.idle = idle
	if err := os.Mkdir(s.dir, 0o755); err != nil {
		s.w.Error(err)
	}
	s.play(s)
}

// follow is the whole of most plots.
func (s *story) follow(req api.SubmitRequest) {
	if s.start(req) {
		s.finish()
	}
}

// start submits the top task, at times for later. It reports whether that was answered.
func (s *story) start(req api.SubmitRequest) bool {
	scheduled := s.r.IntN(10) == 0
	if scheduled {
		req.RunAt = new(time.Now().Add(time.Duration(s.r.Int64N(int64(2 * time.Second)))))
	}
	if !s.submit(req) {
		return false
	}
	if scheduled && s.r.IntN(2) == 0 {
		s.control(s.r.IntN(2) == 0)
	}
	return true
}

// finish stops the task or waits for it, and may retry it.
func (s *story) finish() {
	if s.stops {
		s.awaitMoment()
		s.stop()
	}
	s.idle()
	s.awaitEnd()
	if s.retries && s.settled != nil && s.settled.Status == api.Failed {
		s.locked(func() { s.ended, s.settled = nil, nil })
		s.retry()
		s.awaitEnd()
	}
	if s.r.IntN(10) == 0 {
		s.stop() // It must change nothing.
	}
}

// submit repeats only a request that has a key. Any other may or may not have made a task.
func (s *story) submit(req api.SubmitRequest) bool {
	req.Origin.Conversation = s.token
	if s.keyed {
		req.IdempotencyKey = fmt.Sprint(s.token, len(s.earlier))
	}
	send := func(ctx context.Context, n *node, c *client.Client) error {
		req.Env = n.Env
		t, _, err := c.Submit(ctx, req)
		if err == nil {
			s.told(t)
		} else if api.CodeOf(err) == api.CodeInvalid && strings.Contains(err.Error(), "file too large") {
			return context.Canceled // Its output_path is on the full disk.
		}
		return err
	}
	if !s.keyed {
		return s.call(send)
	}
	s.insist(send)
	if s.r.IntN(10) == 0 {
		s.insist(send)
	}
	return s.id != ""
}

// attempt insists on a call that may meet a conflict, and reports whether it did not.
func (s *story) attempt(fn func(context.Context, *node, *client.Client) error) (taken bool) {
	s.insist(func(ctx context.Context, n *node, c *client.Client) error {
		err := fn(ctx, n, c)
		taken = err == nil
		if api.CodeOf(err) == api.CodeConflict {
			return nil
		}
		return err
	})
	return taken
}

// get and list return nothing once the run has ended.
func (s *story) get(id string) (t api.Task) {
	s.insist(func(ctx context.Context, _ *node, c *client.Client) (err error) {
		t, err = c.Get(ctx, id)
		return err
	})
	return t
}

func (s *story) list(req api.ListRequest) []api.Task {
	var page api.ListReply
	s.insist(func(ctx context.Context, _ *node, c *client.Client) (err error) {
		page, err = c.List(ctx, req)
		return err
	})
	return page.Tasks
}

// until asks again and again, for what no wait covers.
func (s *story) until(holds func() bool) {
	for s.w.ctx.Err() == nil && !holds() {
		s.pause(400 * time.Millisecond)
	}
}

func (s *story) control(expedite bool) {
	s.call(func(ctx context.Context, _ *node, c *client.Client) (err error) {
		if expedite {
			_, err = c.Expedite(ctx, s.id)
		} else {
			_, err = c.Reschedule(ctx, s.id, api.RescheduleRequest{RunAt: new(time.Now().Add(time.Second))})
		}
		if api.CodeOf(err) == api.CodeConflict {
			return nil
		}
		return err
	})
}

// retry never gives up on a frozen node, which would take the request when it woke,
// and so revive a task that had been seen to end.
func (s *story) retry() {
	s.attempt(func(_ context.Context, _ *node, c *client.Client) error { // A conflict means that a retry whose reply was lost has been taken.
		s.locked(func() { s.retried++ })
		_, err := c.Retry(s.w.ctx, s.id)
		return err
	})
	s.w.count("retries")
}

// awaitMoment picks when to stop: at once, as the work starts, or while it goes on.
func (s *story) awaitMoment() {
	if s.r.IntN(4) == 0 {
		return
	}
	select {
	case <-s.working:
	case <-time.After(s.startsWithin):
	case <-s.w.ctx.Done():
	}
	if s.endless {
		s.pause(max(s.lasts, 300*time.Millisecond))
	} else if s.lasts > 0 {
		s.pause(s.lasts)
	}
}

func (s *story) stop() {
	way := s.r.IntN(10)
	if s.isAgent() {
		s.noteTranscript()
	}
	s.insist(func(ctx context.Context, _ *node, c *client.Client) (err error) {
		if way == 0 {
			_, err = c.CancelAll(ctx, api.CancelAllRequest{Status: "live", Conversation: s.token})
			return err
		}
		stop := c.Cancel
		if s.isAgent() && way > 4 {
			stop = c.Interrupt
		}
		reply, err := stop(ctx, s.id)
		if err == nil {
			s.w.count("stops answered: " + string(reply.Outcome))
			s.told(reply.Task)
		}
		return err
	})
	s.insist(func(ctx context.Context, _ *node, c *client.Client) error {
		t, err := c.Get(ctx, s.id)
		if err == nil && t.Status.Live() {
			s.w.report(undone, "%s is %s after a stop was answered", s, t.Status)
		} else if err == nil {
			s.told(t)
		}
		return err
	})
}

func (s *story) awaitEnd() {
	for found := true; s.settled == nil && found && s.w.ctx.Err() == nil; {
		s.call(func(ctx context.Context, _ *node, c *client.Client) error {
			reply, err := c.Wait(ctx, api.WaitRequest{IDs: []string{s.id}, TimeoutS: new(10.0), Questions: true})
			found = api.CodeOf(err) != api.CodeNotFound
			if err == nil {
				s.told(reply.Tasks[0])
				s.answerTwice(reply.Tasks[0])
			}
			return err
		})
	}
}

func (s *story) locked(fn func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fn()
}
