package api

// KindAgent runs one turn or review of a coding agent that speaks the Agent Client Protocol (ACP).
const KindAgent = "agent"

// AgentInput is the input of a [KindAgent] task.
type AgentInput struct {
	Agent string `json:"agent,omitempty" doc:"claude, gemini, opencode, qwen, or a name given by the setting agents.NAME.command. Required, except to continue a thread, which keeps its agent."`
	CodexInput
}

// AgentResult is the result of a [KindAgent] task.
type AgentResult = CodexResult

// The [Failure] codes of a [KindAgent] task, besides those of Codex that do not name it.
const (
	FailAgentExited = "agent_exited" // before it ended its turn
	FailAgent       = "agent_error"  // any other
)
