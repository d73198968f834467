package agent

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

// threadKeys keeps any other live task off a thread.
func threadKeys(workspace, thread string) []string {
	if thread == "" {
		return nil
	}
	return []string{"thread:" + workspace + ":" + thread}
}

func threadTaken(t, holder *task.Record) error {
	return refuse.With(api.CodeConflict, "thread %s already has a live task: %s is %s. Wait for that task, steer it, or interrupt it; or give its id as continue, and this one waits its turn.",
		t.Thread, holder.ShortID, holder.Status)
}

// findLast returns the task that a submission goes on from, or nil if it starts a thread. It sets the agent to the thread's.
func (rt *runtime) findLast(ctx context.Context, sub *kind.Submission, in *Input, agent *string) (*task.Record, error) {
	field, find, name := "input.thread_id", lastOnThread, in.ThreadID
	if in.Continue != "" {
		field, find, name = "input.continue", lastWithTask, in.Continue
	}
	if name == "" {
		return nil, nil
	}
	last, err := find(ctx, sub, name)
	if err != nil {
		return nil, err
	}
	lastIn, err := kind.Decode[api.AgentInput](last.Input)
	switch {
	case last.Kind != api.KindCodex && last.Kind != api.KindAgent:
		return nil, refuse.Invalid(field, "%s is a %s task, which has no thread; name a task of an agent", last.ShortID, last.Kind)
	case err != nil:
		return nil, err
	case last.Kind != rt.kind || *agent != "" && *agent != lastIn.Agent:
		return nil, refuse.Invalid(field, "that thread is with %s, and no other agent can go on with it; continue it with %[1]s, or start a new task", cmp.Or(lastIn.Agent, last.Kind))
	}
	*agent = lastIn.Agent
	if lastIn.Agent != "" { // Codex itself remembers a thread's model.
		in.Model = cmp.Or(in.Model, lastIn.Model)
	}
	return last, nil
}

func lastOnThread(ctx context.Context, sub *kind.Submission, thread string) (*task.Record, error) {
	last, err := sub.LastOnThread(ctx, thread)
	if last == nil && err == nil {
		err = refuse.With(api.CodeNotFound,
			"input.thread_id: no task has the thread %q. Give the thread_id from a task's result, or give the task's own id as continue.", thread)
	}
	return last, err
}

// lastWithTask returns the last task on another's thread, or that task itself if it has no thread yet.
func lastWithTask(ctx context.Context, sub *kind.Submission, name string) (*task.Record, error) {
	named, err := sub.Earlier(ctx, name)
	if err != nil || named.Thread == "" {
		return named, err
	}
	return lastOnThread(ctx, sub, named.Thread)
}

// placeOnThread has a task with a thread_id take its thread now. Any other follow-up takes it when its turn has come.
func placeOnThread(accepted *kind.Accepted, in *Input, last *task.Record, s state) (err error) {
	if last.Thread == "" && last.Settled() {
		return refuse.With(api.CodeConflict, "input.continue: task %s is %s, and ended before it had a thread. Start a new task.", last.ShortID, last.Status)
	}
	accepted.Progress, err = onThreadOf(last, s)
	if in.Continue == "" {
		return err
	}
	accepted.ExclusiveKeys = nil
	accepted.Follows = last.ID
	if last.Thread == "" { // It may itself wait for the task that is to start the thread.
		accepted.Follows = cmp.Or(last.Follows, last.ID)
	}
	return err
}

// onThreadOf is the first progress of a task that has the state s, on the thread of last.
func onThreadOf(last *task.Record, s state) (kind.Progress, error) {
	lastResult, err := kind.Decode[Result](last.Result)
	result := Result{ThreadID: last.Thread, Agent: lastResult.Agent, SessionID: lastResult.SessionID, FilesChanged: []string{}}
	if s.Worktree != nil {
		result.Branch = s.Worktree.Branch
		result.WorktreePath = s.Worktree.Path
	}
	return kind.Progress{State: s, Result: result, Thread: last.Thread, ExclusiveKeys: threadKeys(last.WorkspaceID, last.Thread)}, err
}

// Join implements [kind.Threads].
func (*runtime) Join(t, last *task.Record) (kind.Progress, error) {
	s, ownErr := kind.Decode[state](t.State)
	lastState, lastErr := kind.Decode[state](last.State)
	s.Worktree = lastState.Worktree // It may not have been made when t was accepted.
	s.ThreadCost = lastState.ThreadCost
	progress, err := onThreadOf(last, s)
	return progress, errors.Join(ownErr, lastErr, err)
}

// FollowUp implements [kind.Threads].
func (*runtime) FollowUp(t *task.Record, prompt string) (any, error) {
	in, err := kind.Decode[Input](t.Input)
	return Input{Prompt: prompt, Continue: t.ID, Ask: in.Ask, Effort: in.Effort, Fast: in.Fast}, err
}

// continueThread gives a task its thread's checkout. It also returns the sandbox of the thread's
// last task that was not a review, if there is one.
func continueThread(ctx context.Context, sub *kind.Submission, in *Input, last *task.Record) (s state, sandbox string, err error) {
	lastIn, inErr := kind.Decode[Input](last.Input)
	lastState, stateErr := kind.Decode[state](last.State)
	if err := cmp.Or(inErr, stateErr, last.CheckBranchOpen()); err != nil {
		return s, "", err
	}
	if lastState.Forgets {
		return s, "", refuse.With(api.CodeConflict, "the agent of task %s keeps no sessions, so its thread cannot go on. Start a new task.", last.ShortID)
	}
	s = state{Dir: lastState.Dir, Worktree: lastState.Worktree, Prefix: lastState.Prefix, ThreadCost: lastState.ThreadCost, Guest: lastState.Guest}

	if in.Cwd != "" && in.Cwd != lastIn.Cwd && !s.isCheckout(in.Cwd) {
		return s, "", refuse.Invalid("input.cwd", "the thread works in %q, and keeps its directory; leave cwd out", lastIn.Cwd)
	}
	if in.Worktree && s.Worktree == nil {
		return s, "", refuse.Invalid("input.worktree", "the thread works in %q, and cannot move to a worktree; leave worktree out, or start a new thread", lastIn.Cwd)
	}
	in.Cwd = lastIn.Cwd
	in.Worktree = s.Worktree != nil
	sandbox = lastIn.Sandbox
	check := checkChoice{Command: lastIn.Check, None: lastIn.NoCheck, Rounds: lastIn.CheckRounds}
	if lastIn.Review != nil {
		sandbox = lastState.ThreadSandbox
		check = lastState.ThreadCheck
	}
	if in.Review != nil {
		s.ThreadSandbox = sandbox
		s.ThreadCheck = check
	}
	if in.Review == nil && in.Check == "" && !in.NoCheck {
		in.Check = check.Command
		in.NoCheck = check.None
		in.CheckRounds = cmp.Or(in.CheckRounds, check.Rounds)
	}

	if s.Worktree == nil {
		return s, sandbox, kind.CheckDir("input.cwd", s.Dir)
	}
	if last.Settled() && last.Thread != "" {
		if _, err := s.Worktree.CheckFree(ctx, sub.Env); err != nil {
			return s, "", refuse.With(api.CodeConflict, "the thread cannot go on in its worktree: %v.", err)
		}
	}
	return s, sandbox, nil
}

// SetForgets records whether the agent is unable to go on with a session later. If so, a follow-up
// is refused, and each further turn of this task has a new session.
func (t *Turn) SetForgets(forgets bool) {
	t.run.state.Forgets = forgets
	if forgets {
		t.run.state.ThreadCost = 0
	}
	t.run.keep()
}

// isCheckout reports whether dir is one of the names of the task's checkout.
func (s *state) isCheckout(dir string) bool {
	resolved, _ := filepath.EvalSymlinks(dir) // One that does not exist matches nothing.
	return resolved == s.Dir || resolved == s.workDir() || s.Worktree != nil && resolved == s.Worktree.Path
}
