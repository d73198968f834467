package agent

import (
	"errors"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
)

// run is what one attempt knows of its task.
type run struct {
	attempt kind.Attempt
	// agentName is as the input has it, and agent is what messages call it.
	agentName, agent string
	diffs            kind.Diffs

	task   *task.Record
	in     Input
	state  state
	result Result

	env    map[string]string
	envErr error
	brief  string

	// patchDiff is the agent's own diff, which has only what it patched.
	patchDiff string
	// snapshot is set from the opening of the checkout until the agent is about to get its turn.
	snapshot *firstSnapshot
	// snapshots is set from then on, if git can compare the files. checkedTree is what they were after the last check.
	snapshots   *git.Snapshots
	checkedTree string
	// spentBefore is the task's cost when its budget was read.
	spentBefore float64
	// steersTaken has the text of each steer that the agent has taken since task was read.
	steersTaken []string
	// spoke is set once this attempt has written any output.
	spoke bool
	// work is set if this attempt has begun to work in a worktree.
	work *git.Work
	// reportCost takes what the task has cost so far.
	reportCost func(usd float64)
	budget     float64
}

func (rt *runtime) newRun(a kind.Attempt) (*run, error) {
	r := &run{attempt: a, diffs: rt.diffs, task: a.Task(), reportCost: func(float64) {}}
	named, inErr := kind.Decode[api.AgentInput](r.task.Input)
	r.in = named.CodexInput
	r.agentName = named.Agent
	r.agent = named.Agent
	if driver, err := rt.drivers(named.Agent); err == nil {
		r.agent = driver.Name()
	}
	var stateErr, resultErr error
	r.state, stateErr = kind.Decode[state](r.task.State)
	r.result, resultErr = kind.Decode[Result](r.task.Result)
	r.env, r.envErr = a.Stored().Env()
	r.result.Agent = named.Agent
	r.state.Review = r.in.Review != nil
	return r, errors.Join(inErr, stateErr, resultErr)
}

// keep records the result and state as they stand.
func (r *run) keep() {
	if r.result.FilesChanged == nil {
		r.result.FilesChanged = []string{}
	}
	r.attempt.Keep(kind.Progress{
		Result: r.result, State: r.state,
		Thread: r.result.ThreadID, ExclusiveKeys: threadKeys(r.task.WorkspaceID, r.result.ThreadID),
	})
}

func (r *run) warn(format string, args ...any) {
	warning := redact.Env(fmt.Sprintf(format, args...), r.env)
	if !slices.Contains(r.result.Warnings, warning) {
		r.result.Warnings = append(r.result.Warnings, warning)
	}
}

// masked takes the task's secrets out of the failure that err holds, if it holds one.
func (r *run) masked(err error) error {
	if failure, ok := errors.AsType[*api.Failure](err); ok {
		// A failure that needs no mask may be shared, as a timeout's is, and so is not written to.
		if message := redact.Env(failure.Message, r.env); message != failure.Message {
			failure.Message = message
		}
	}
	return err
}

// giveUp leaves the next step to the user, and lets a retry start afresh.
func (r *run) giveUp(why string) error {
	r.state.Lost = 0
	r.state.LostAt = nil
	r.keep()
	return kind.Fail(api.FailWorkerLost, why+" while "+r.agent+" worked. Its processes have ended; retry the task to continue it")
}
