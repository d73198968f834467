package api

// KindGroup is a parent with no work of its own. It is stored with its children in one transaction.
const KindGroup = "group"

// GroupInput is the input of a [KindGroup] task.
type GroupInput struct {
	Tasks []SubmitRequest `json:"tasks,omitempty" doc:"Its children, which may be groups too; at most 10,000 in all. They may name each other in after and input_from. One that gives no env, origin, deadline, region or retries has the group's. The stored input leaves out each one's input and env."`
	Race  bool            `json:"race,omitempty" doc:"The tasks are agents' tries at the same work, each in a worktree. The first to pass its check with a change wins, and the rest are stopped. The group fails only if all of them do."`
	Rows  *RowsInput      `json:"rows,omitempty" doc:"In place of tasks: a prompt to ask of many rows, which are then sent to /api/tasks/{id}/rows. Its timeout_s is each row's."`
}

// GroupResult is the result of a [KindGroup] task. Only a race has one.
type GroupResult struct {
	Winner   string   `json:"winner,omitempty" format:"uuid"`
	Warnings []string `json:"warnings,omitempty" doc:"Of a group of rows: how many of those have one."`
}

// Dependency names a task whose end another waits for.
type Dependency struct {
	ID   string `json:"id" doc:"An id or a name. Within a group it may also be #N, for the Nth of its tasks, counting those of inner groups as they come."`
	When When   `json:"when,omitempty" enum:"completed,failed,ended" doc:"How that task must end; completed by default."`
}

// When is the condition of a [Dependency].
type When string

// The conditions.
const (
	WhenCompleted When = "completed"
	WhenFailed    When = "failed"
	WhenEnded     When = "ended" // in any way
)

// The [Failure] codes of a task in a job.
const (
	FailChildren   = "children_failed"   // its own work ended well, but a child failed or was stopped
	FailDependency = "dependency_failed" // a task that had to complete first has failed
	FailInputFrom  = "input_unavailable" // the output that input_from names is not there whole, or is too long for a prompt
)

// RetryRequest changes a task as it is retried.
type RetryRequest struct {
	MaxCostUSD *float64 `json:"max_cost_usd,omitempty" doc:"A new cap on its cost, which counts what has been spent."`
}

// AgainRequest starts a task's work anew. Its fields are as in a [SubmitRequest].
type AgainRequest struct {
	Origin      Origin            `json:"origin,omitzero"`
	Env         map[string]string `json:"env,omitempty" doc:"The environment of the new task."`
	Independent bool              `json:"independent,omitempty" doc:"Make it part of no job: neither the old task's, nor that of the command that this call comes from."`
}
