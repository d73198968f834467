// Package agent runs the tasks of a coding agent. It does what every agent needs: threads,
// steering, questions, the transcript, the checkout and its worktree, the diff, and going on after a crash.
// A [Driver] does what is one agent's own.
//
// A checkout is the directory that the agent works in: the user's own, or a worktree.
// A thread is a conversation with the agent, and a turn is its work on one message.
package agent

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/sandbox"
	"github.com/longrein/longrein/internal/task"
)

// A task whose daemon went away goes on by itself only while its user is likely to expect that.
const continueWithin = 10 * time.Minute

// afterCrash says how often such a task goes on.
var afterCrash = task.RetryPolicy{Retries: 2}

// runtime is the [kind.Work] of one kind of agent task.
type runtime struct {
	kind        string
	drivers     Drivers
	settings    *config.Config
	home        home.Dir
	briefs      kind.Briefs
	diffs       kind.Diffs
	transcripts kind.Transcripts
	meters      kind.Meters
	started     time.Time
}

// Spec describes a kind of task that drivers run, for a daemon that is starting. Only the input of [api.KindAgent] names its agent.
func Spec(name string, drivers Drivers, services kind.Services) kind.Spec {
	rt := &runtime{
		kind: name, drivers: drivers, settings: services.Settings, home: services.Home,
		briefs: services.Briefs, diffs: services.Diffs, transcripts: services.Transcripts, meters: services.Meters, started: time.Now(),
	}
	return kind.Spec{
		Name:               name,
		NewInput:           rt.newInput,
		Result:             Result{},
		Work:               rt,
		Timeout:            2 * time.Hour,
		RunsPrograms:       true,
		Sealed:             true,
		Interruptible:      true,
		RecordsDiffs:       true,
		RecordsTranscripts: true,
		TakesInput:         true,
		CheckSteer:         checkSteer,
		Threads:            rt,
		KeyTaken:           threadTaken,
		Worktree:           worktreeOf,
		Wins:               wins,
		WritesIn:           writesIn,
		Clean:              removeWorktree,
		CheckCap:           rt.checkCap,
		MayPass:            mayPass,
		AddToReceipt:       addUsage,
	}
}

func (rt *runtime) newInput() any {
	if rt.kind == api.KindAgent {
		return new(api.AgentInput)
	}
	return new(Input)
}

// splitInput returns the parts of what newInput made.
func splitInput(input any) (in *Input, agent *string) {
	if named, ok := input.(*api.AgentInput); ok {
		return &named.CodexInput, &named.Agent
	}
	return input.(*Input), new("")
}

// Run implements [kind.Work].
func (rt *runtime) Run(ctx context.Context, a kind.Attempt) (any, error) {
	r, err := rt.newRun(a)
	if err != nil {
		return nil, err
	}
	if r.envErr != nil {
		return nil, kind.Fail(api.FailStart, r.envErr.Error())
	}
	if r.in.Continue != "" && r.result.ThreadID == "" {
		return nil, kind.Fail(api.FailStart, fmt.Sprintf("task %.8s ended without a thread to continue, or has been pruned. Retry that task and then this one, or start a new task", r.in.Continue))
	}
	// A daemon that was stopped cleanly queued the task without knowing when the
	// next one would start.
	if r.state.LostAt != nil && rt.started.Sub(*r.state.LostAt) > continueWithin {
		return nil, r.giveUp("the daemon was stopped for more than 10 minutes")
	}
	r.state.LostAt = nil
	if r.state.Phase == unsent || r.state.Forgets {
		r.brief, err = rt.briefs.Preface(ctx, a, kind.WantedByAgent(&r.in))
		if err != nil {
			return nil, err
		}
	}

	defer r.abandonWorktree() // for a panic
	// The daemon may have gone away between the end of the work and that of the attempt.
	if r.needsTurn() || r.needsCheck() {
		r.result.Warnings = slices.Clone(r.state.Lacks)
		err = rt.withinCaps(ctx, r)
	}
	if err == nil {
		err = r.leaveQuestion()
	}
	if err == nil {
		err = r.finishResolving(ctx)
	}
	r.closeCheckout(ctx)
	return nil, r.masked(err)
}

// work has the agent take turns, and checks its work, until nothing is left to do.
func (rt *runtime) work(ctx context.Context, r *run) error {
	driver, err := rt.drivers(r.agentName)
	if err != nil {
		return kind.Fail(api.FailStart, err.Error())
	}
	step := func(do func(*Turn) error) error {
		turn, err := rt.newTurn(ctx, r)
		if err != nil {
			return kind.Fail(api.FailStart, err.Error())
		}
		defer turn.end()
		return do(turn)
	}
	err = r.openCheckout(ctx, func() error { return step(func(turn *Turn) error { return r.setUp(ctx, turn) }) })
	for turns := 0; err == nil; {
		switch {
		// A steer that comes as a turn ends is left to the next attempt.
		case r.state.Phase != answered || turns == 0 && r.needsTurn():
			turns++
			r.outdateCheck()
			err = step(func(turn *Turn) error { return driver.Run(ctx, turn) })
			if r.state.Phase != answered && err == nil {
				err = fmt.Errorf("%s ended without its turn", r.agent)
			}
		case r.needsCheck() && !r.needsTurn() && !r.needsAnswer():
			err = step(func(turn *Turn) error { return r.check(ctx, driver, turn) })
		default:
			return nil
		}
	}
	return err
}

// needsTurn reports whether there is something to tell the agent.
func (r *run) needsTurn() bool {
	steers, _ := r.attempt.Steering().Pending()
	return r.state.Phase != answered || len(steers) > 0
}

// Recover implements [kind.Work].
func (rt *runtime) Recover(ctx context.Context, a kind.Attempt, lostAt time.Time) error {
	sandbox.CleanUp(a.Stored().Dir())
	r, err := rt.newRun(a)
	if err != nil {
		return err
	}
	driver, _ := rt.drivers(r.agentName) // An agent whose setting has gone has no Cleaner.
	if cleaner, ok := driver.(Cleaner); ok {
		cleaner.CleanUp(r.state.workDir())
	}
	if r.envErr != nil { // Its changes must be committed all the same.
		r.env = proc.Environ()
	}
	r.closeCheckout(ctx)
	r.state.Lost++
	_, retry := afterCrash.Next(r.state.Lost)
	switch {
	case r.envErr != nil: // A stop that could not be stored has removed it.
		return kind.Fail(api.FailWorkerLost, "the daemon went away before a stop of this task could be stored. Its processes have ended; continue its thread_id with a new task if you want to")
	case time.Since(lostAt) > continueWithin:
		return r.giveUp("the daemon went away for more than 10 minutes")
	case !retry:
		return r.giveUp(fmt.Sprintf("the daemon went away %d times", r.state.Lost))
	}
	r.state.LostAt = &lostAt
	r.keep()
	return &kind.Later{Why: "continuing, after the daemon went away"}
}

// addUsage gives what the agent reported. Its calls may be on the user's own plan,
// where their cost is unknown; and it does not count a response that was cut short.
func addUsage(t *task.Record, receipt *api.Receipt) {
	receipt.Usage = &api.ReceiptUsage{Calls: []api.ReceiptCall{}}
	result, err := kind.Decode[Result](t.Result)
	if err != nil {
		return
	}
	receipt.Usage.CostUSD = result.CostUSD
	if result.Tokens != nil {
		receipt.Usage.InputTokens = &result.Tokens.Input
		receipt.Usage.OutputTokens = &result.Tokens.Output
	}
}
