package api

import "time"

// KindCodex runs one Codex turn or review.
const KindCodex = "codex"

// The sandboxes that Codex can work in.
const (
	SandboxReadOnly       = "read-only"
	SandboxWorkspaceWrite = "workspace-write"
	SandboxFullAccess     = "danger-full-access"
)

// CodexInput is the input of a [KindCodex] task. It has a prompt or a review.
type CodexInput struct {
	Prompt     string   `json:"prompt,omitempty" doc:"What the agent should do; at most 1 MiB."`
	Review     *Review  `json:"review,omitempty"`
	Cwd        string   `json:"cwd,omitempty" doc:"The directory to work in, as an absolute path. Required, except with thread_id or continue, since a thread keeps its directory, or with in."`
	ThreadID   string   `json:"thread_id,omitempty" doc:"Continue the thread of an ended task of this workspace."`
	Continue   string   `json:"continue,omitempty" doc:"Continue the thread of the task with this id. While any task of that thread is live, this one waits."`
	Ask        bool     `json:"ask,omitempty" doc:"Let the agent wait for the answer to a question, or to a request to leave its sandbox. Otherwise those are declined at once."`
	BriefID    string   `json:"brief_id,omitempty" doc:"A saved brief to put before the prompt, marked as data."`
	BriefIDs   []string `json:"brief_ids,omitempty" maxItems:"32" doc:"More saved briefs, which follow brief_id in this order."`
	Collection string   `json:"collection,omitempty" doc:"Put a brief of this collection before the prompt, which is its question. It is compiled when the task starts, after any live task that ingests under that name."`
	Model      string   `json:"model,omitempty" doc:"One of the agent's model names; by default the thread's, or the one in the agent's own settings."`
	Effort     string   `json:"effort,omitempty" doc:"The reasoning effort, as the agent names it."`
	Fast       bool     `json:"fast,omitempty" doc:"Use the agent's priority tier, which is quicker and uses more of the limit."`
	Sandbox    string   `json:"sandbox,omitempty" enum:"read-only,workspace-write,danger-full-access" doc:"The codex.sandbox setting, or agent.sandbox for another agent, is both the default and the most that may be asked for. A follow-up defaults to its thread's."`
	Worktree   bool     `json:"worktree,omitempty" doc:"Work in a new git worktree, made from HEAD, and commit the changes to its branch however the task ends."`
	In         string   `json:"in,omitempty" doc:"Work in the worktree of the task with this id or name, once that task has ended and nothing else is using it. A review is then of all that its branch holds."`
	Resolve    string   `json:"resolve,omitempty" doc:"With continue, in a worktree: the id of a commit to merge in first, whose conflicts the agent resolves. Unless the task completes, all of it is undone."`

	Copy  []string `json:"copy,omitempty" doc:"Patterns, as in .gitignore, of ignored files to copy into a new worktree, besides those in .worktreeinclude and the project's. They are never committed."`
	Setup string   `json:"setup,omitempty" doc:"A shell command that readies a new worktree; by default the project's. It runs outside the sandbox, so only a person on the daemon's own socket may give one."`
	// ProjectSetup lets any caller repeat an accepted input.
	ProjectSetup bool `json:"project_setup,omitempty" doc:"Set in an accepted input whose setup is the project's. If it is given, setup is replaced by what the project has now."`

	Check       string `json:"check,omitempty" doc:"A shell command that must pass, in the task's sandbox, for the task to complete. If it fails, the agent gets its output and goes on. In a worktree the default is the project's."`
	CheckRounds int    `json:"check_rounds,omitempty" doc:"How many times the check may run in all; 3 by default, and at most 20."`
	NoCheck     bool   `json:"no_check,omitempty" doc:"Leave the project's check out."`
}

// Review says what Codex should review. A review changes no file.
type Review struct {
	Scope string `json:"scope,omitempty" enum:"uncommitted,base_branch,commit,custom" doc:"uncommitted by default."`
	Value string `json:"value,omitempty" doc:"The branch, the commit, or the instructions; nothing for uncommitted."`
}

// The scopes of a [Review].
const (
	ReviewUncommitted = "uncommitted"
	ReviewBaseBranch  = "base_branch"
	ReviewCommit      = "commit"
	ReviewCustom      = "custom"
)

// CodexResult is the result of a [KindCodex] task. It fills in as the task
// runs, and is kept however the task ends.
type CodexResult struct {
	ThreadID     string             `json:"thread_id,omitempty" doc:"Shown once the thread can be continued."`
	Agent        string             `json:"agent,omitempty" doc:"Of an agent task."`
	SessionID    string             `json:"session_id,omitempty" doc:"Of an agent task: the agent's own name for the thread."`
	Model        string             `json:"model,omitempty"`
	FilesChanged []string           `json:"files_changed" doc:"Relative to the top of the git repository, or to cwd outside one. The first 1,000."`
	FilesOmitted int                `json:"files_omitted,omitempty" doc:"Changed files beyond those listed."`
	Branch       string             `json:"branch,omitempty"`
	WorktreePath string             `json:"worktree_path,omitempty"`
	Commit       string             `json:"commit,omitempty" doc:"The tip of branch, once the task's changes are committed there."`
	Check        *CheckResult       `json:"check,omitempty"`
	Tokens       *Tokens            `json:"tokens,omitempty"`
	CostUSD      *float64           `json:"cost_usd,omitempty" doc:"As the agent reports it; absent if it does not."`
	Transcript   *TranscriptSummary `json:"transcript,omitempty"`
	Warnings     []string           `json:"warnings,omitempty" doc:"What longrein could not do for the task, such as commit its worktree."`
	Steers       []Steer            `json:"steers,omitempty"`
}

// CheckResult is the verdict of a task's check.
type CheckResult struct {
	Command  string `json:"command"`
	Passed   bool   `json:"passed"`
	Rounds   int    `json:"rounds" doc:"How many times it has run to its end, or to the task's timeout."`
	ExitCode *int   `json:"exit_code" doc:"That of the last of those; null if there is none, or it timed out."`
	Commit   string `json:"commit,omitempty" doc:"In a worktree: the commit that it last ran on."`
}

// Tokens counts what a task's model calls used. A response that was cut short
// reports nothing, and nor does a review.
type Tokens struct {
	Input       int64 `json:"input"`
	CachedInput int64 `json:"cached_input" doc:"Part of input."`
	Output      int64 `json:"output"`
	Reasoning   int64 `json:"reasoning" doc:"Part of output."`
	Total       int64 `json:"total"`
}

// Steer is more instructions for a live task.
type Steer struct {
	ID     int         `json:"id" doc:"Counts from 1 within the task."`
	Prompt string      `json:"prompt"`
	Status SteerStatus `json:"status" enum:"pending,delivered,dropped"`
	SentAt time.Time   `json:"sent_at"`
	// QuestionID is set on a steer that is an answer.
	QuestionID string `json:"question_id,omitempty" doc:"The question that it answers, if any."`
}

// SteerStatus is the fate of a [Steer].
type SteerStatus string

// The fates of a steer.
const (
	SteerPending   SteerStatus = "pending"   // not taken yet; on a failed task, a retry delivers it
	SteerDelivered SteerStatus = "delivered" // the agent took it
	SteerDropped   SteerStatus = "dropped"   // a stop came first
)

// The [Failure] codes of a [KindCodex] task.
const (
	FailSetup           = "setup_failed" // before any model was called
	FailCheck           = "check_failed" // in its last round
	FailNotLoggedIn     = "not_logged_in"
	FailUnknownModel    = "unknown_model"
	FailContextOverflow = "context_overflow"
	FailUnreachable     = "endpoint_unreachable"
	FailUsageLimit      = "usage_limit" // with no known reset
	FailCodexTooOld     = "codex_too_old"
	FailCodexExited     = "codex_exited" // before it ended its turn
	FailCodex           = "codex_error"  // any other
)
