package api

import (
	"encoding/json"
	"time"
)

// Schedule is how a task's start was chosen.
type Schedule struct {
	Reason     string    `json:"reason" doc:"Why it starts when it does."`
	Via        string    `json:"via,omitempty" enum:"direct,batch" doc:"How a model call will be made."`
	Region     string    `json:"region,omitempty"`
	GridSource string    `json:"grid_source,omitempty" doc:"The feed; absent if there was no real data."`
	Signal     string    `json:"signal_type,omitempty" enum:"average,marginal"`
	Basis      string    `json:"basis,omitempty" enum:"forecast,history"`
	Slot       *Slot     `json:"slot,omitempty"`
	Current    *Slot     `json:"current,omitempty" doc:"The slot in which the task was planned first."`
	SavingPct  *float64  `json:"saving_pct,omitempty" doc:"How much cleaner slot is than current."`
	Estimate   *Estimate `json:"estimate,omitempty"`
}

// Estimate is what a model call is expected to use. A figure that is unknown is null.
type Estimate struct {
	Provider     string         `json:"provider"`
	Model        string         `json:"model"`
	Routing      string         `json:"routing,omitempty"`
	InputTokens  int64          `json:"input_tokens" doc:"Guessed from the prompt's length."`
	OutputTokens int64          `json:"output_tokens" doc:"max_tokens, or else 500."`
	CostUSD      *float64       `json:"cost_usd"`
	Carbon       *ReceiptCarbon `json:"carbon"`
}

// Plan says what a submission would do.
type Plan struct {
	Schedule

	Kind         string          `json:"kind"`
	Title        string          `json:"title"`
	Input        json.RawMessage `json:"input" doc:"The input as it would be accepted."`
	ScheduledFor *time.Time      `json:"scheduled_for" doc:"When it would start; null for at once."`
	Deadline     *time.Time      `json:"deadline"`
	TimeoutS     float64         `json:"timeout_s,omitempty"`
	Alternatives []Alternative   `json:"alternatives,omitempty" doc:"The next cleanest times."`
	Earlier      *Task           `json:"earlier,omitempty" doc:"The task that already has the idempotency key. Nothing new would be started."`

	Tasks    int            `json:"tasks,omitempty" doc:"How many tasks a group would have, at every level."`
	Total    *TotalEstimate `json:"total,omitempty" doc:"Of a group's model calls. Its agents are not estimated."`
	Rounds   int            `json:"rounds,omitempty" doc:"Under a cap: in how many rounds the calls would be made, each of as many as the cap can hold at once, if they cost what is estimated."`
	NeverFit int            `json:"never_fit,omitempty" doc:"How many calls the cap would then have no room for. They would fail as budget_exhausted."`
}

// TotalEstimate is what several model calls are expected to use. The costs are null if any model has no price.
type TotalEstimate struct {
	Calls        int      `json:"calls"`
	InputTokens  int64    `json:"input_tokens"`
	OutputTokens int64    `json:"output_tokens"`
	CostUSD      *float64 `json:"cost_usd"`
	LowCostUSD   *float64 `json:"low_cost_usd" doc:"For the prompts alone."`
	HighCostUSD  *float64 `json:"high_cost_usd" doc:"With a token for each byte of a prompt, and answers of max_tokens or else 16,384."`
	Answered     int      `json:"answered,omitempty" doc:"Rows that need no call, since an earlier group has their answers."`
	BatchCostUSD *float64 `json:"batch_cost_usd,omitempty" doc:"Of rows that would be called directly only for want of time: their cost with a deadline more than 24 h away."`
}

// Alternative is another time at which a task could start.
type Alternative struct {
	ScheduledFor time.Time `json:"scheduled_for"`
	Slot         Slot      `json:"slot"`
	SavingPct    *float64  `json:"saving_pct,omitempty"`
}
