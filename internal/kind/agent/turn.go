package agent

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/text/redact"
)

const (
	instructions = "You are working in the background, and nobody can answer a question or approve anything. " +
		"Make reasonable assumptions, and state them. End with a short report of what you did, what you checked and what is left."
	worktreeInstructions = "You are in a git worktree of your own. Do not commit or switch branches: your changes are committed when you finish."

	// minLimitWait keeps a reset time that has already passed from causing a loop.
	minLimitWait = time.Minute
)

// Turn tells a driver what to ask of its agent, and takes its reports. Only one goroutine may use it at a time.
//
// A driver starts its agent, calls [Turn.Ready], and sends [Turn.FirstMessage]. It calls [Turn.Started]
// when the thread has that, and [Turn.Completed] when the agent says that it is done.
type Turn struct {
	TaskID string
	Input  Input
	// The agent runs in Dir with Env, and its processes carry Marker.
	Dir    string
	Env    map[string]string
	Marker string

	run      *run
	steering steering
	output   output
}

// NewTurn returns a turn with no checkout around it, for a driver's own tests.
func NewTurn(a kind.Attempt, driver Driver) (*Turn, error) {
	r, err := newRun(a, driver.Name(), nil)
	if err != nil {
		return nil, err
	}
	return r.newTurn(), nil
}

func (r *run) newTurn() *Turn {
	return &Turn{
		TaskID: r.task.ID, Input: r.in, Dir: r.state.workDir(), Env: r.env, Marker: r.attempt.Marker(),
		run: r, output: output{begun: r.task.OutputBytes > 0},
	}
}

// Thread returns the thread to continue, or "" if the agent is to start one.
func (t *Turn) Thread() string { return t.run.result.ThreadID }

// Instructions returns what the agent must be told besides the task.
func (t *Turn) Instructions() string {
	if t.run.state.Worktree == nil && t.run.state.Joined == nil {
		return instructions
	}
	return instructions + "\n\n" + worktreeInstructions
}

// Ready returns when the agent may change files. Until then the checkout is being
// read for the diff, while the agent starts up. Its error is the turn's outcome.
func (t *Turn) Ready(ctx context.Context) error { return t.run.awaitSnapshot(ctx) }

// Started records that a thread durably has the first message, and so can be continued.
func (t *Turn) Started(thread string) {
	t.reach(underWay, thread)
	for _, id := range t.steering.inFirstMessage {
		t.SteerTaken(id)
	}
}

// Completed records that the agent has ended its turn, which is then not sent again even after a crash.
func (t *Turn) Completed(thread string) { t.reach(answered, thread) }

func (t *Turn) reach(p phase, thread string) {
	t.run.state.Phase = p
	t.run.result.ThreadID = thread
	t.run.keep()
}

// Doing says what the agent is doing now. Secrets from the task's environment are taken out.
func (t *Turn) Doing(activity string) { t.run.attempt.Doing(redact.Env(activity, t.Env)) }

// Killed records processes that the driver had to end.
func (t *Turn) Killed(killed proc.Killed) { t.run.attempt.Killed(killed) }

// Patched lists a file, by its absolute path, as soon as the agent reports a change to it.
func (t *Turn) Patched(path string) { t.run.notePatch(path) }

// SetDiff takes the agent's own diff of its turn, which is used where git cannot make one.
func (t *Turn) SetDiff(diff string) { t.run.patchDiff = diff }

// Model returns what [Turn.SetModel] was last given.
func (t *Turn) Model() string { return t.run.result.Model }

// SetModel records the model that answers.
func (t *Turn) SetModel(model string) {
	t.run.result.Model = model
	t.run.keep()
}

// AddTokens counts what one response used, and works out the total. It ignores
// counts that no response can have, and so keeps the sums from overflowing.
func (t *Turn) AddTokens(used api.Tokens) {
	counts := []int64{used.Input, used.CachedInput, used.Output, used.Reasoning}
	if slices.Min(counts) < 0 || slices.Max(counts) > math.MaxInt32 {
		return
	}
	sum := *cmp.Or(t.run.result.Tokens, new(api.Tokens))
	sum.Input += used.Input
	sum.CachedInput += used.CachedInput
	sum.Output += used.Output
	sum.Reasoning += used.Reasoning
	sum.Total = sum.Input + sum.Output
	t.run.result.Tokens = &sum
	t.run.keep()
}

// WaitForLimit returns the outcome of a turn that met a usage limit: the task goes on when that resets.
func (t *Turn) WaitForLimit(resetsAt time.Time) error {
	if !resetsAt.After(time.Now()) {
		resetsAt = time.Now().Add(minLimitWait)
	}
	return &kind.Later{At: &resetsAt, Why: "waiting for " + t.run.agent + "'s usage limit to reset"}
}

// Lost returns the outcome of a turn whose processes were ended from outside.
func (t *Turn) Lost(why string) error { return t.run.giveUp(why) }
