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
		newTool(about{"agent_spawn", "Start a task for Claude, Gemini, opencode or another agent", `Start a named coding agent on a task in the background, on the user's login and limits, in a sandbox whose network is open. Returns the task at once, or its result or question if that comes within wait_s. ` +
			`Use it in place of codex_spawn for any agent; codex_wait, codex_status, codex_steer and codex_interrupt then work on the task. ` +
			`It sees nothing of this conversation, so the prompt must stand alone. Edits land in cwd, unless it has a worktree, and a stop does not undo them. ` +
			`An agent that is not installed or cannot be confined is refused now. With continue, omit agent and cwd.`, destructive | openWorld}, (*call).spawnAgent),

		newTool(about{"answer_question", "Answer an agent's question, or deny its request", `Answer the question that a task shows, or deny its request for approval; give exactly one of text and deny. For instructions that were not asked for use codex_steer. ` +
			`Only the user can allow a request, by running "longrein answer ID --allow": show them the request, and never run that yourself. ` +
			`The first answer wins, and a later one is a conflict. If the task has completed, a new task continues its thread, so use the id in the reply.`, destructive | openWorld}, (*call).answer),
	}
}

// Spawning holds the parameters that codex_spawn and agent_spawn share.
type Spawning struct {
	AgentStarting

	Prompt     string   `json:"prompt"`
	ThreadID   string   `json:"thread_id,omitempty" doc:"As continue, but refused while the thread has a live task."`
	Ask        bool     `json:"ask,omitempty" doc:"Let it wait for an answer or an approval. You are told when it asks."`
	BriefID    string   `json:"brief_id,omitempty" doc:"A saved brief to put before the prompt."`
	BriefIDs   []string `json:"brief_ids,omitempty" maxItems:"32" doc:"More of them."`
	Collection string   `json:"collection,omitempty" doc:"Quote the sources ingested under this name before the prompt."`
	Worktree   bool     `json:"worktree,omitempty" doc:"Work on a new branch from HEAD, without uncommitted changes. Edits are committed there."`
	In         string   `json:"in,omitempty" doc:"Work in this task's worktree, once it has ended."`
	Check      string   `json:"check,omitempty" doc:"A shell command that must pass, in 3 rounds at most. In a worktree, the project's by default."`
	BestOf     *int     `json:"best_of,omitempty" minimum:"1" maximum:"16" doc:"Race this many tries in worktrees. The first to pass the check wins."`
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

	Agent string `json:"agent,omitempty" doc:"claude, gemini, opencode, qwen, codex or the user's own. Several, with commas, race. Required without continue."`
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
	Text       string  `json:"text,omitempty" doc:"One of its options, or any other answer."`
	Deny       bool    `json:"deny,omitempty" doc:"Deny a request, or have the agent assume an answer."`
	QuestionID string  `json:"question_id,omitempty" doc:"question.id, so that no later question is answered by mistake."`
	WaitS      float64 `json:"wait_s,omitempty" minimum:"0" doc:"Seconds to wait for the result or a question, up to 3000."`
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
