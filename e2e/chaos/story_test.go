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

// story is one task, from the view of the client that wants it, with the evidence about it.
type story struct {
	w     *world
	r     *rand.Rand
	token string
	dir   string // all its processes and files are here

	kind, organization  string
	endless             bool // it ends only if it is stopped
	stops, keyed, batch bool
	retries, writesFile bool
	startsChildren      bool
	working             chan struct{} // closed when the far end first hears from it

	mu       sync.Mutex
	id       string    // once a submission has been answered
	retried  int       // the retries that may have been taken
	ended    *api.Task // the first reply that said so, unless a retry followed
	settled  *api.Task // the first that said that nothing was left
	files    string    // as they were then
	requests []*request
	over     bool
}

func newStory(w *world, i int) *story {
	r := w.random(i)
	s := &story{w: w, r: r, token: fmt.Sprintf("chaos-%d-", i), working: make(chan struct{}), organization: organizations[r.IntN(len(organizations))]}
	s.dir = w.dir + "/" + s.token
	switch percent := i * 37 % 100; { // Even a short run has every kind.
	case percent < 1:
		s.kind = api.KindCodex
	case percent < 11:
		s.kind = api.KindCommand
	case percent < 21:
		s.kind = api.KindContext
	case percent >= 96:
		s.kind = api.KindGroup
	case percent >= 93:
		s.kind, s.startsChildren, s.organization = api.KindCommand, true, ""
	default:
		s.kind, s.batch, s.writesFile = api.KindPrompt, percent < 25, r.IntN(10) == 0
	}
	s.stops = r.IntN(100) < 45
	s.endless = s.stops && !s.batch && r.IntN(2) == 0
	s.keyed, s.retries = s.endless || s.writesFile || r.IntN(4) > 0, !s.stops && r.IntN(2) == 0
	return s
}

var token = regexp.MustCompile(`chaos-(\d+)-`)

// storyOf returns the story whose token is in text, or nil.
func (w *world) storyOf(text string) *story {
	if match := token.FindStringSubmatch(text); match != nil {
		return w.stories[testkit.Must(strconv.Atoi(match[1]))]
	}
	return nil
}

// writer leaves its session and its environment, and writes until it is killed.
const writer = `setsid env -i /bin/sh -c 'while :; do echo x >>written; /bin/sleep 0.05; done'`

// hopper is a writer that keeps replacing itself: each of its processes writes once, starts the next in a new session, and exits.
const hopper = `hop='echo x >>written && /bin/sleep 0.005 && { /usr/bin/setsid /bin/sh -c "$0" "$0" & }'; env -i /bin/sh -c "$hop" "$hop"`

func (s *story) input() any {
	pause := time.Duration(s.r.Int64N(int64(200 * time.Millisecond)))
	pick := func(choices ...string) string { return choices[s.r.IntN(len(choices))] }
	switch s.kind {
	case api.KindGroup:
		return s.groupInput()
	case api.KindCommand:
		if s.startsChildren {
			return s.scriptInput()
		}
		script := fmt.Sprintf("sleep %.3f; echo %s; exit %s", pause.Seconds(), s.token, pick("0", "0", "0", "1"))
		if s.endless {
			script = pick("", "", "", `trap "" TERM; `) + "sleep 3000"
		}
		return api.CommandInput{Cwd: s.dir, Argv: []string{"sh", "-c", "echo >>starts; " + pick(writer, writer, hopper) + " & " + script}}
	case api.KindCodex:
		ending := "@say " + s.token
		if s.endless {
			ending = "@drip " + s.token
		}
		return api.CodexInput{Cwd: s.dir, Prompt: "@start " + writer + "\n" + ending}
	case api.KindContext:
		if s.endless {
			pause = time.Hour
		}
		return api.ContextInput{URL: s.w.far.site + "/" + s.token + "?wait=" + pause.Round(time.Millisecond).String()}
	}
	in := api.PromptInput{Provider: pick("anthropic", "openai"), Via: api.ViaDirect, Prompt: "@say " + s.token}
	switch {
	case s.batch:
		in.Via, in.Prompt = api.ViaBatch, in.Prompt+pick("", "", "\n@linger", "\n@create-drop")
	case s.endless:
		in.Prompt = "@drip " + s.token
	case s.r.IntN(20) == 0:
		in.Prompt += "\n@cut"
	}
	if s.writesFile {
		in.OutputPath = s.dir + "/answer"
	}
	return in
}

// patience is how long the world may stand still before what is left counts as stuck.
const patience = 45 * time.Second

// call makes one call on any node. It reports whether that was answered.
func (s *story) call(fn func(context.Context, *node, *client.Client) error) bool {
	ctx, cancel := context.WithTimeout(s.w.ctx, 12*time.Second)
	defer cancel()
	n := s.w.nodes[s.r.IntN(len(s.w.nodes))]
	for n.vanished.Load() > 0 && len(s.w.nodes) > 1 && s.r.IntN(20) > 0 { // as a load balancer would, mostly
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

func (s *story) String() string { return fmt.Sprintf("%s (%s %.8s)", s.token, s.kind, s.id) }

// tell plays the client's part. It calls idle once it only has to wait.
func (s *story) tell(idle func()) {
	defer s.locked(func() { s.over = true })
	defer idle()
	if err := os.Mkdir(s.dir, 0o755); err != nil {
		s.w.Error(err)
	}
	scheduled := s.r.IntN(10) == 0
	if !s.submit(scheduled) {
		return
	}
	if scheduled && s.r.IntN(2) == 0 {
		s.control(s.r.IntN(2) == 0)
	}
	if s.stops {
		s.awaitMoment()
		s.stop()
	}
	idle()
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
func (s *story) submit(scheduled bool) bool {
	req := testkit.Must(client.NewRequest(s.kind, s.input()))
	req.Title, req.Origin.Conversation = s.token, s.token
	if s.startsChildren {
		req.Name = s.token
	}
	if s.keyed {
		req.IdempotencyKey = s.token
	}
	if scheduled {
		req.RunAt = new(time.Now().Add(time.Duration(s.r.Int64N(int64(2 * time.Second)))))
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
	s.insist(func(_ context.Context, _ *node, c *client.Client) error {
		s.locked(func() { s.retried++ })
		_, err := c.Retry(s.w.ctx, s.id)
		if api.CodeOf(err) == api.CodeConflict { // A retry whose reply was lost has been taken.
			return nil
		}
		return err
	})
	s.w.count("retries")
}

// awaitMoment picks when to stop: at once, as the work starts, or while it goes on.
func (s *story) awaitMoment() {
	switch {
	case s.r.IntN(4) == 0:
		return
	case s.kind == api.KindGroup || s.startsChildren:
		s.pause(3 * time.Second)
		return
	case s.kind == api.KindCommand:
		s.pause(time.Second)
		return
	}
	select {
	case <-s.working:
	case <-time.After(3 * time.Second):
	}
	switch {
	case s.kind == api.KindCodex || s.batch:
		s.pause(1500 * time.Millisecond)
	case s.endless || s.kind == api.KindContext:
		s.pause(300 * time.Millisecond)
	}
}

func (s *story) stop() {
	way := s.r.IntN(10)
	s.insist(func(ctx context.Context, _ *node, c *client.Client) (err error) {
		if way == 0 {
			_, err = c.CancelAll(ctx, api.CancelAllRequest{Status: "live", Conversation: s.token})
			return err
		}
		stop := c.Cancel
		if s.kind == api.KindCodex && way > 4 {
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
			reply, err := c.Wait(ctx, api.WaitRequest{IDs: []string{s.id}, TimeoutS: new(10.0)})
			found = api.CodeOf(err) != api.CodeNotFound
			if err == nil {
				s.told(reply.Tasks[0])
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
