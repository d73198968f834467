package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
)

const (
	aloneInstructions = "You are working in the background, and nobody can answer a question or approve anything. Make reasonable assumptions, and state them. "
	askInstructions   = "You are working in the background. If you need a decision or an approval that you cannot do without, ask with your tool for that: " +
		"the answer may take hours. Otherwise make reasonable assumptions, and state them. "
	reportInstructions   = "End with a short report of what you did, what you checked and what is left."
	checkInstructions    = "\n\nWhen you finish, the command %q is run to check your work. The task is done only if it passes."
	worktreeInstructions = "You are in a git worktree of your own. Do not commit or switch branches: your changes are committed when you finish."

	// minLimitWait keeps a reset time that has already passed from causing a loop.
	minLimitWait = time.Minute
	maxWarnings  = 10
)

// Turn tells a driver what to ask of its agent, and takes its reports. Only one goroutine may use it at a time.
//
// A driver starts its agent, calls [Turn.Ready], and sends [Turn.FirstMessage]. It calls [Turn.Started]
// when the thread has that, and [Turn.Completed] when the agent says that it is done.
type Turn struct {
	TaskID string
	// Agent is the name in the input, if the kind has one.
	Agent string
	Input Input
	// Sandbox is the input's, unless the setting has been lowered since.
	Sandbox string
	// The agent runs in Dir with Env, and its processes carry Marker.
	Dir    string
	Env    map[string]string
	Marker string
	// Scratch names a private directory of the task, which may not exist yet. Use a folder of your own in it.
	Scratch string

	run         *run
	earlierDiff string // that of the attempt's turns before this one
	steering    steering
	output      output
	transcript  transcript
	questions   questions
}

// NewTurn returns a turn with no checkout around it, for a driver's own tests. spec is from [Spec].
func NewTurn(ctx context.Context, a kind.Attempt, spec kind.Spec) (*Turn, error) {
	rt := spec.Work.(*runtime)
	r, err := rt.newRun(a)
	if err != nil {
		return nil, err
	}
	return rt.newTurn(ctx, r)
}

func (rt *runtime) newTurn(ctx context.Context, r *run) (*Turn, error) {
	ceiling, _, ceilingErr := config.Sandbox(rt.settings, rt.kind)
	patience, patienceErr := config.AnswerTimeout.Get(rt.settings)
	if r.result.Transcript == nil {
		r.result.Transcript = new(api.TranscriptSummary)
	}
	return &Turn{
		TaskID: r.task.ID, Agent: r.agentName, Input: r.in, Sandbox: lesser(r.in.Sandbox, ceiling),
		Dir: r.state.workDir(), Env: r.env, Marker: r.attempt.Marker(), Scratch: r.attempt.Stored().Dir(),
		run: r, earlierDiff: r.patchDiff,
		transcript: transcript{store: rt.transcripts(ctx, r.attempt), secrets: redact.NewStream(r.env)},
		questions:  questions{patience: patience},
	}, errors.Join(ceilingErr, patienceErr)
}

// end is for when the driver has returned.
func (t *Turn) end() {
	t.endThought()
	t.EndMessage()
	t.dropQuestions()
}

// Session returns the agent's own name for the thread to continue, or "" if it is to start one.
func (t *Turn) Session() string {
	if t.run.state.Forgets {
		return ""
	}
	if t.Agent == "" {
		return t.run.result.ThreadID
	}
	return t.run.result.SessionID
}

// Instructions returns what the agent must be told besides the task.
func (t *Turn) Instructions() string {
	text := aloneInstructions + reportInstructions
	if t.Input.Ask {
		text = askInstructions + reportInstructions
	}
	if t.Input.Check != "" {
		text += fmt.Sprintf(checkInstructions, t.Input.Check)
	}
	if t.run.state.Worktree != nil || t.run.state.Joined != nil {
		text += "\n\n" + worktreeInstructions
	}
	return text
}

// Ready returns when the agent may change files. Until then the checkout is being
// read for the diff, while the agent starts up. Its error is the turn's outcome.
func (t *Turn) Ready(ctx context.Context) error { return t.run.awaitSnapshot(ctx) }

// Started records that a session durably has the first message, and so can be continued.
func (t *Turn) Started(session string) {
	if t.run.state.Phase == asked {
		t.run.state.Unanswered = nil
	}
	t.run.state.Check.Feedback = ""
	t.reach(underWay, session)
	for _, id := range t.steering.inFirstMessage {
		t.SteerTaken(id)
	}
	t.showQuestion()
}

// Completed records that the agent has ended its turn, which is then not sent again even after a crash.
func (t *Turn) Completed(session string) { t.reach(answered, session) }

func (t *Turn) reach(p phase, session string) {
	result := &t.run.result
	t.run.state.Phase = p
	if t.Agent == "" {
		result.ThreadID = session
	} else { // Any program can be an agent, and two may well give their sessions the same name.
		result.ThreadID = cmp.Or(result.ThreadID, uuid.NewString())
		result.SessionID = session
	}
	t.run.keep()
}

// Doing says what the agent is doing now. Secrets from the task's environment are taken out.
func (t *Turn) Doing(activity string) {
	if t.Waiting() {
		activity = "waiting for an answer"
	}
	t.run.attempt.Doing(redact.Env(activity, t.Env))
}

// Killed records processes that the driver had to end.
func (t *Turn) Killed(killed proc.Killed) { t.run.attempt.Killed(killed) }

// Patched lists a file, by its absolute path, as soon as the agent reports a change to it.
func (t *Turn) Patched(path string) { t.run.notePatch(path) }

// SetDiff takes the agent's own diff of its turn, which is used where git cannot make one.
func (t *Turn) SetDiff(diff string) { t.run.patchDiff = t.earlierDiff + diff }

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

// SetThreadCost takes what the agent says that its whole thread has cost, in dollars, and counts the part that is new.
// A figure below the last means that the agent has begun to count afresh. It ignores one that no thread can have cost.
func (t *Turn) SetThreadCost(usd float64) {
	if usd < 0 || usd > math.MaxInt32 {
		return
	}
	added := usd
	if usd >= t.run.state.ThreadCost {
		added -= t.run.state.ThreadCost
	}
	t.run.state.ThreadCost = usd
	sum := added + *cmp.Or(t.run.result.CostUSD, new(0.0))
	t.run.result.CostUSD = new(math.Round(sum*1e9) / 1e9)
	t.run.reportCost(*t.run.result.CostUSD)
	t.run.keep()
}

// Warn adds a warning to the result.
func (t *Turn) Warn(warning string) {
	if len(t.run.result.Warnings) < maxWarnings {
		t.run.warn("%s", task.Line(redact.Env(warning, t.Env), maxLineLength))
		t.run.keep()
	}
}

// IsKnownReset reports whether a task can wait for a usage limit that resets at this time, in Unix seconds.
// A reset beyond any time that a task may have is as good as unknown.
func IsKnownReset(at int64) bool { return at > 0 && at < time.Now().Add(task.Horizon).Unix() }

// WaitForLimit returns the outcome of a turn that met a usage limit: the task goes on when that resets.
func (t *Turn) WaitForLimit(resetsAt time.Time) error {
	if !resetsAt.After(time.Now()) {
		resetsAt = time.Now().Add(minLimitWait)
	}
	return &kind.Later{At: &resetsAt, Why: "waiting for " + t.run.agent + "'s usage limit to reset"}
}

// Lost returns the outcome of a turn whose processes were ended from outside.
func (t *Turn) Lost(why string) error { return t.run.giveUp(why) }

// StartOver returns the outcome of a turn whose agent no longer has its session, as when it was killed before it saved that.
// If the session held only this task's prompt, the task starts again with a new one. Otherwise it ends with failure.
func (t *Turn) StartOver(failure error) error {
	onlyPrompt := t.Input.ThreadID == "" && t.Input.Continue == "" && t.run.state.Phase == underWay && !t.run.state.Steered
	if !onlyPrompt {
		return failure
	}
	t.run.state.Phase = unsent
	t.run.state.ThreadCost = 0
	t.run.result.SessionID = ""
	t.run.keep()
	return &kind.Later{Why: "starting again, since " + t.run.agent + " has lost its session"}
}
