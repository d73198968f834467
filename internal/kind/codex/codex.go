// Package codex is the kind of task that gives Codex one turn or review.
//
// Each attempt has its own app-server under a supervisor, on the user's own
// Codex login and settings. That is the only way to stop it for certain: Codex's
// interrupt reaches neither its shell commands nor its sub-agents.
package codex

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

// A task whose daemon went away goes on by itself only while its user is likely
// to expect that.
const (
	continueWithin  = 10 * time.Minute
	maxLostAttempts = 3
)

// Kind runs [api.KindCodex] tasks.
type Kind struct {
	settings *config.Config
	home     home.Dir
	briefs   kind.Briefs
	diffs    kind.Diffs
	started  time.Time
	// patience is how long an endpoint may stay unreachable. Codex itself tries for ever.
	patience time.Duration
}

// Spec describes the kind, for a daemon that is starting.
func Spec(services kind.Services) kind.Spec {
	k := &Kind{settings: services.Settings, home: services.Home, briefs: services.Briefs, diffs: services.Diffs, started: time.Now(), patience: 30 * time.Second}
	return kind.Spec{
		Name:          api.KindCodex,
		NewInput:      func() any { return new(api.CodexInput) },
		Result:        api.CodexResult{},
		Work:          k,
		Timeout:       2 * time.Hour,
		Placement:     kind.ThisNode,
		RunsPrograms:  true,
		Sealed:        true,
		Interruptible: true,
		RecordsDiffs:  true,
		CheckSteer:    checkSteer,
		KeyTaken:      threadTaken,
		WritesIn:      writesIn,
		Clean:         clean,
		AddToReceipt:  addUsage,
	}
}

// threadKeys keeps any other live task off a thread.
func threadKeys(workspace, thread string) []string {
	if thread == "" {
		return nil
	}
	return []string{"thread:" + workspace + ":" + thread}
}

func threadTaken(t, holder *task.Record) error {
	return refuse.With(api.CodeConflict, "thread %s already has a live task: %s is %s. Wait for that task, steer it, or interrupt it.",
		t.Thread, holder.ShortID, holder.Status)
}

// state is what a task's attempts pass on to each other.
type state struct {
	// Dir is where the task was asked to work, with symbolic links resolved.
	Dir string `json:"dir"`

	// A task with a worktree works in Prefix within that, and not in Dir.
	Worktree *git.Worktree `json:"worktree,omitempty"`
	Prefix   string        `json:"prefix,omitempty"`
	// Unfinished is set while the worktree is being made. Nothing has worked in it.
	Unfinished bool `json:"unfinished,omitempty"`
	// Entered is set once the task has taken the worktree, and so may commit it.
	Entered bool `json:"entered,omitempty"`
	// Joined is another task's worktree that Dir lies in. This task commits there,
	// but never makes or removes it.
	Joined *git.Worktree `json:"joined,omitempty"`

	// Base is the tree that the diff starts from. Paused is the one from the end
	// of the last attempt, unless Codex has run since.
	Base   string `json:"base,omitempty"`
	Paused string `json:"paused,omitempty"`
	Top    string `json:"top,omitempty"` // of the repository that they are of
	// Patched lists the files that Codex says it has patched, by absolute path.
	Patched []string `json:"patched,omitempty"`

	Phase phase `json:"phase,omitempty"`

	// Lost counts attempts whose daemon went away. LostAt is set until the next begins.
	Lost   int        `json:"lost,omitempty"`
	LostAt *time.Time `json:"lost_at,omitempty"`
}

// phase is how far the task's prompt has got.
type phase string

const (
	unsent   phase = ""
	underWay phase = "under_way" // the thread has it
	answered phase = "answered"  // only steers can be left
)

// run is one attempt.
type run struct {
	k      *Kind
	a      kind.Attempt
	task   *task.Record
	in     api.CodexInput
	state  state
	result api.CodexResult

	env    map[string]string
	envErr error
	brief  string
	// spoken is set once the task has any output.
	spoken bool
	// patchDiff is Codex's own diff, which has only what it patched.
	patchDiff string
	// pending is set until Codex is about to be given its turn.
	pending *pendingBase
}

func (k *Kind) newRun(a kind.Attempt) (*run, error) {
	r := &run{k: k, a: a, task: a.Task()}
	var errs [3]error
	r.in, errs[0] = kind.Decode[api.CodexInput](r.task.Input)
	r.state, errs[1] = kind.Decode[state](r.task.State)
	r.result, errs[2] = kind.Decode[api.CodexResult](r.task.Result)
	r.env, r.envErr = a.Stored().Env()
	r.spoken = r.task.OutputBytes > 0
	return r, errors.Join(errs[:]...)
}

func (r *run) keep() {
	if r.result.FilesChanged == nil {
		r.result.FilesChanged = []string{}
	}
	r.a.Keep(kind.Progress{Result: r.result, State: r.state, Thread: r.result.ThreadID, ExclusiveKeys: threadKeys(r.task.WorkspaceID, r.result.ThreadID)})
}

// Run implements [kind.Work].
func (k *Kind) Run(ctx context.Context, a kind.Attempt) (any, error) {
	r, err := k.newRun(a)
	if err != nil {
		return nil, err
	}
	if r.envErr != nil {
		return nil, kind.Fail(api.FailStart, r.envErr.Error())
	}
	// A daemon that was stopped cleanly queued the task without knowing when the
	// next one would start.
	if lostAt := r.state.LostAt; lostAt != nil && k.started.Sub(*lostAt) > continueWithin {
		return nil, r.giveUp("the daemon was stopped for more than 10 minutes")
	}
	r.state.LostAt, r.result.Warnings = nil, nil
	if r.state.Phase == unsent {
		r.brief, err = k.briefs.Load(ctx, r.task, r.in.BriefID)
		if err != nil {
			return nil, err
		}
	}

	// The daemon may have gone away between the end of the turn and that of the attempt.
	if steers, _ := a.Steering().Pending(); r.state.Phase != answered || len(steers) > 0 {
		err = r.prepare(ctx)
		if err == nil {
			err = r.converse(ctx)
		}
	}
	r.record(ctx)
	return nil, err
}

// Recover implements [kind.Work].
func (k *Kind) Recover(ctx context.Context, a kind.Attempt, lostAt time.Time) error {
	killed, err := proc.KillByMarker(ctx, a.Marker())
	if err != nil {
		return err
	}
	a.Killed(killed)
	r, err := k.newRun(a)
	if err != nil {
		return err
	}
	if r.envErr != nil { // Its changes must be committed all the same.
		r.env = proc.Environ()
	}
	r.record(ctx)
	r.state.Lost++
	switch {
	case r.envErr != nil: // A stop that could not be stored has removed it.
		return kind.Fail(api.FailWorkerLost, "the daemon went away before a stop of this task could be stored. Its processes have ended; continue its thread_id with a new task if you want to")
	case time.Since(lostAt) > continueWithin:
		return r.giveUp("the daemon went away for more than 10 minutes")
	case r.state.Lost >= maxLostAttempts:
		return r.giveUp(fmt.Sprintf("the daemon went away %d times", maxLostAttempts))
	}
	r.state.LostAt = &lostAt
	r.keep()
	return &kind.Later{Why: "continuing, after the daemon went away"}
}

// giveUp leaves the next step to the user, and lets a retry start afresh.
func (r *run) giveUp(why string) error {
	r.state.Lost, r.state.LostAt = 0, nil
	r.keep()
	return kind.Fail(api.FailWorkerLost, why+" while Codex worked. Its processes have ended; retry the task to continue it")
}

func checkSteer(t *task.Record) error {
	in, err := kind.Decode[api.CodexInput](t.Input)
	if err == nil && in.Review != nil {
		err = refuse.With(api.CodeConflict, "task %s is a review, which Codex cannot steer. Interrupt it and start a custom review, "+
			"or let it end and continue its thread_id.", t.ShortID)
	}
	return err
}

func clean(ctx context.Context, t *task.Record, dryRun bool) kind.Leftover {
	s, err := kind.Decode[state](t.State)
	if err != nil || s.Worktree == nil || s.Worktree.Path == "" {
		return kind.Leftover{}
	}
	// The task's own environment has gone by now.
	switch removed, err := s.Worktree.Remove(ctx, proc.Environ(), dryRun); {
	case err != nil:
		return kind.Leftover{Path: s.Worktree.Path, KeptBecause: err.Error()}
	case removed:
		return kind.Leftover{Path: s.Worktree.Path}
	}
	return kind.Leftover{}
}

func writesIn(t *task.Record) string {
	s, _ := kind.Decode[state](t.State) // A task whose state cannot be read never starts.
	return s.workDir()
}

// addUsage gives the tokens. Codex's calls are on the user's own plan,
// so their cost is unknown; and it does not count a response that was cut short.
func addUsage(t *task.Record, receipt *api.Receipt) {
	usage := &api.ReceiptUsage{Calls: []api.ReceiptCall{}}
	if result, err := kind.Decode[api.CodexResult](t.Result); err == nil && result.Tokens != nil {
		usage.InputTokens, usage.OutputTokens = &result.Tokens.Input, &result.Tokens.Output
	}
	receipt.Usage = usage
}
