package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/project"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/marked"
	"github.com/longrein/longrein/internal/text/words"
)

const (
	defaultCheckRounds = 3
	maxCheckRounds     = 20
	// feedbackBytes is how much of a failed check's output the agent gets.
	feedbackBytes = 8 << 10
)

// checking is where a task's check stands.
type checking struct {
	// Failures counts those in a row. A pass or a retry starts the count again.
	Failures int `json:"failures,omitempty"`
	// Feedback is the message for the agent after a failure, until its thread has that.
	Feedback string `json:"feedback,omitempty"`
	// Current is set while the agent has not worked since the last check.
	Current bool `json:"current,omitempty"`
	// AgentChanged is set once the agent, and not only the check, has changed a file.
	AgentChanged bool `json:"agent_changed,omitempty"`
}

// checkChoice is what an input says of its check.
type checkChoice struct {
	Command string `json:"command,omitempty"`
	None    bool   `json:"none,omitempty"`
	Rounds  int    `json:"rounds,omitempty"`
}

// checkCheckFields refuses a check that cannot be run.
func checkCheckFields(in *Input) error {
	given := in.Check != ""
	in.Check = strings.TrimSpace(in.Check)
	switch {
	case given && in.Check == "":
		return refuse.Invalid("input.check", "is blank, and so would always pass; give a command, or leave it out")
	case given && in.NoCheck:
		return refuse.Invalid("input.no_check", "cannot go with a check; give one of them")
	case in.Review != nil && (given || in.CheckRounds != 0):
		return refuse.Invalid("input.check", "cannot go with a review, which changes no file; leave it out")
	case in.CheckRounds < 0 || in.CheckRounds > maxCheckRounds:
		return refuse.Invalid("input.check_rounds", "must be from 1 to %d", maxCheckRounds)
	}
	return project.CheckCommand("input.check", in.Check)
}

// needsCheck reports whether the agent's work so far is yet to be checked.
func (r *run) needsCheck() bool { return r.in.Check != "" && !r.state.Check.Current }

// outdateCheck is for when the agent is about to work.
func (r *run) outdateCheck() {
	if r.in.Check == "" {
		return
	}
	r.state.Check.Current = false
	r.result.Check = cmp.Or(r.result.Check, &api.CheckResult{Command: r.in.Check})
	r.result.Check.Passed = false
	r.keep()
}

// check runs the check once. After a failure the task's phase asks for another turn, and
// the error is nil only if that turn is to come now.
func (r *run) check(ctx context.Context, driver Driver, turn *Turn) error {
	if err := turn.Ready(ctx); err != nil {
		return err
	}
	r.outdateCheck()
	rounds := cmp.Or(r.in.CheckRounds, defaultCheckRounds)
	turn.Doing(fmt.Sprintf("checking (%d of %d): %s", r.state.Check.Failures+1, rounds, r.in.Check))
	run := driver.RunConfined
	if turn.Sandbox == api.SandboxFullAccess {
		run = runUnconfined
	}
	r.noteAgentChanges(ctx)
	var entry api.Entry
	var err error
	r.disposably(ctx, func() { entry, err = turn.runLine(ctx, run, api.EntryCheck, r.in.Check) })
	r.noteTreeAfterCheck(ctx)
	defer r.keep()
	// A check that meets the timeout has had its round. One that a stop or a shutdown ends has not.
	if failure, ok := errors.AsType[*api.Failure](err); ok && failure.Code == api.FailTimeout {
		r.result.Check.Rounds++
		r.result.Check.ExitCode = nil
	}
	if err != nil {
		return err
	}
	r.state.Check.Current = true
	r.result.Check.Rounds++
	r.result.Check.ExitCode = entry.ExitCode
	r.result.Check.Passed = !entry.Failed
	if r.result.Check.Passed {
		r.state.Check.Failures = 0
		return nil
	}
	r.state.Phase = checkFailed
	r.state.Check.Feedback = feedback(entry)
	r.state.Check.Failures++
	if r.state.Check.Failures < rounds {
		return nil
	}
	r.state.Check.Failures = 0
	return kind.Fail(api.FailCheck, fmt.Sprintf("the check %q failed in %s, and last with status %d%s. Its output is in the transcript; retry the task to give %s more rounds",
		task.Line(r.in.Check, maxLineLength), words.Count(rounds, "round"), *entry.ExitCode, lastWords(entry.Output), r.agent))
}

func feedback(entry api.Entry) string {
	output := strings.ToValidUTF8(entry.Output[max(0, len(entry.Output)-feedbackBytes):], "")
	return marked.AsData("check", "the end of a failed check's output", "use it to find the cause", output) +
		fmt.Sprintf("The task is done only when its check passes, and that failed with status %d. The check is the command %q. "+
			"Find the cause and mend it, without weakening the check or the tests. It is run again when you finish.", *entry.ExitCode, entry.Text)
}

// lastWords quotes the last line of a program's output, if it has one.
func lastWords(output string) string {
	lines := strings.Split(strings.TrimSpace(output), "\n")
	if last := task.Line(lines[len(lines)-1], maxLineLength); last != "" {
		return ", saying: " + strings.TrimSuffix(last, ".")
	}
	return ""
}

// noteAgentChanges compares the files with what they were at the start, or after the last check.
func (r *run) noteAgentChanges(ctx context.Context) {
	if r.state.Check.AgentChanged || r.snapshots == nil {
		return
	}
	span, err := r.snapshots.Compare(ctx, r.state.Before)
	r.state.Check.AgentChanged = err == nil && span.To != cmp.Or(r.checkedTree, span.From)
}

func (r *run) noteTreeAfterCheck(ctx context.Context) {
	if r.state.Check.AgentChanged || r.snapshots == nil || ctx.Err() != nil {
		return
	}
	span, _ := r.snapshots.Compare(ctx, r.state.Before) // Without it, what the check changed counts as the agent's.
	r.checkedTree = span.To
}

// noteCheckedCommit is for when the attempt's changes have been committed.
func (r *run) noteCheckedCommit() {
	if r.result.Check != nil && r.state.Check.Current {
		r.result.Check.Commit = r.result.Commit
	}
}
