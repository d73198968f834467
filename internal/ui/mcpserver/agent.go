package mcpserver

import (
	"context"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/ui/delegate"
	"github.com/longrein/longrein/internal/ui/view"
)

func agentTools() []tool {
	return []tool{
		newTool(about{"agent_spawn", "Start a task for Claude, Gemini, opencode or another agent", `Start a named coding agent on a task in the background, and return the task at once, or its result or question if that comes within wait_s. ` +
			`Use it when the user names an agent, or another model should do the work; for Codex, codex_spawn is the same, and to have changes only checked use codex_review with agent. ` +
			`codex_wait, codex_status, codex_steer and codex_interrupt then work on it. ` +
			`It runs as this user, on their login and limits for that agent, confined to at most the sandbox that they allow, with the network open. It sees nothing of this conversation, so the prompt must stand alone. ` +
			`An agent that is unknown, not installed or cannot be confined is refused now, with the command that mends that. ` +
			`Edits land in cwd and are not undone by a stop; with worktree they go to a new branch from HEAD, without uncommitted changes, committed however the task ends. ` +
			`Without ask it never waits for anyone, and a question that it leaves is in its result. ` +
			`continue takes the id of any task of a thread, waits while one is live, and keeps that thread's agent, directory and branch, so omit agent and cwd with it. ` +
			`cwd may not be the user's home, above it, or a hidden folder in it.`, destructive | openWorld}, (*call).spawnAgent),

		newTool(about{"answer_question", "Answer an agent's question, or deny its request", `Answer the question that a task's agent has asked, or deny its request for approval, and return the task that goes on, or its result if that comes within wait_s. ` +
			`Use it when a task shows a question; to give instructions that were not asked for use codex_steer. ` +
			`It cannot allow anything: only the user can, by running "longrein answer ID --allow" in a terminal, so show them the request and never run that yourself. ` +
			`A live task goes on, and a failed one runs again, under its own id. If the task has completed, a new task continues its thread on the user's limits, so use the id in the reply from then on. ` +
			`The first answer wins and cannot be withdrawn: once the question is answered, timed out or stopped, this is a conflict that changes nothing. It works on any agent task of this user. ` +
			`Give exactly one of text and deny. An approval takes only deny; for a question, text may be one of its options or anything else, and deny has the agent make an assumption.`, destructive | openWorld}, (*call).answer),
	}
}

// Spawning holds the parameters that codex_spawn and agent_spawn share.
type Spawning struct {
	AgentStarting

	Prompt     string   `json:"prompt" doc:"What the agent should do."`
	ThreadID   string   `json:"thread_id,omitempty" doc:"Continue this thread as a new task, if none of its tasks is live."`
	Ask        bool     `json:"ask,omitempty" doc:"Let it wait for the answer to a question, or for the user's approval to leave its sandbox. You are told when it asks."`
	BriefID    string   `json:"brief_id,omitempty" doc:"A brief that the context tool saved, to put before the prompt."`
	BriefIDs   []string `json:"brief_ids,omitempty" maxItems:"32" doc:"More such briefs."`
	Collection string   `json:"collection,omitempty" doc:"The name that sources were ingested under. What they say on the prompt is put before it."`
	Worktree   bool     `json:"worktree,omitempty" doc:"Work in a git worktree of its own."`
	In         string   `json:"in,omitempty" doc:"The id of a task in whose worktree to work, once that has ended."`
	Check      string   `json:"check,omitempty" doc:"A shell command, such as the tests, that must pass in its sandbox. It goes on after a failure, for 3 checks in all. In a worktree, the project's by default."`
	BestOf     *int     `json:"best_of,omitempty" minimum:"1" maximum:"16" doc:"Race this many tries, each in a worktree and on the user's limits. The first to pass the check wins, and the rest are stopped. The id returned is the race's."`
	Sandbox    string   `json:"sandbox,omitempty" enum:"read-only,workspace-write,danger-full-access" doc:"By default the most that the user allows."`
}

func (in Spawning) order(agents string) delegate.Order {
	return delegate.Order{Agents: agents, BestOf: in.BestOf, Input: api.CodexInput{
		Prompt: in.Prompt, ThreadID: in.ThreadID, Ask: in.Ask, BriefID: in.BriefID, Worktree: in.Worktree, In: in.In, Check: in.Check, Sandbox: in.Sandbox,
		BriefIDs: in.BriefIDs, Collection: in.Collection,
	}}
}

type agentSpawnInput struct {
	Spawning

	Agent string `json:"agent,omitempty" doc:"claude, gemini, opencode, qwen, codex, or a name that the user has set up. Several, with commas, race as for best_of. Required, except to continue a thread."`
}

func (c *call) spawnAgent(ctx context.Context, in agentSpawnInput) (Started, error) {
	if strings.TrimSpace(in.Agent+in.Continue+in.ThreadID) == "" {
		return Started{}, refuse.Invalid("agent", "is required, except with continue; name one such as claude, gemini, opencode, qwen or codex")
	}
	return c.startAgent(ctx, in.AgentStarting, in.order(in.Agent))
}

// startAgent starts a turn, a review or a race.
func (c *call) startAgent(ctx context.Context, in AgentStarting, order delegate.Order) (Started, error) {
	turn := &order.Input
	turn.Model, turn.Effort, turn.Fast, turn.Continue = in.Model, in.Effort, in.Fast, in.Continue
	if in.Cwd != "" || !delegate.Continues(*turn) { // A thread keeps its own directory.
		turn.Cwd = c.path(in.Cwd)
	}
	req, err := c.request(api.KindCodex, nil, in.Starting, in.Deadline)
	if err != nil {
		return Started{}, err
	}
	req, err = order.Request(ctx, c.client, req)
	if err != nil {
		return Started{}, err
	}
	if in.Every != "" {
		reply, err := c.makeRoutine(ctx, req, in.Recurring, in.Deadline, false)
		return reply, delegate.Plainly(err)
	}
	v, err := c.start(ctx, req, in.WaitS)
	return Started{Task: &v, Note: v.Note}, delegate.Plainly(err)
}

type answerInput struct {
	ID         string  `json:"id" doc:"The task that asked."`
	Text       string  `json:"text,omitempty" doc:"The answer to a question."`
	Deny       bool    `json:"deny,omitempty" doc:"Deny an approval, or decline to answer a question."`
	QuestionID string  `json:"question_id,omitempty" doc:"The question's id. With it, a later question of the task is never answered by mistake."`
	WaitS      float64 `json:"wait_s,omitempty" minimum:"0" doc:"Wait up to this many seconds for the result or the next question; 0 by default, and at most 3000."`
}

func (c *call) answer(ctx context.Context, in answerInput) (view.Task, error) {
	if hasText := in.Text != ""; hasText == in.Deny {
		return view.Task{}, refuse.Invalid("text", `give exactly one of text and deny. Only the user can allow, with "longrein answer ID --allow"`)
	}
	t, err := c.client.Answer(ctx, in.ID, api.AnswerRequest{
		QuestionID: strings.TrimSpace(in.QuestionID), Text: in.Text, Deny: in.Deny, Origin: c.origin(), Env: c.opts.Env,
	})
	if err != nil {
		return view.Task{}, c.withNextStep(ctx, in.ID, err)
	}
	return c.started(ctx, t, in.WaitS), nil
}

// withNextStep adds, to the refusal of an answer that does not suit its question, what would.
func (c *call) withNextStep(ctx context.Context, id string, refusal error) error {
	if api.CodeOf(refusal) != api.CodeInvalid {
		return refusal
	}
	t, err := c.client.Get(ctx, id)
	if err != nil || t.Question == nil {
		return refusal
	}
	return refuse.With(api.CodeInvalid, "%v. %s", refusal, view.Of(t).Question.Next)
}
