package api

import (
	"encoding/json"
	"time"
)

// Limits on a group of rows.
const (
	MaxRows = 500_000
	// MaxPageBytes is the most that the filled prompts, system prompts and schemas of one [RowsRequest] may come to.
	MaxPageBytes = 4 << 20
)

// RowsInput makes a group ask one prompt of many rows, with a task for each. The rows follow in a [RowsRequest] or several.
type RowsInput struct {
	Prompt     PromptInput `json:"prompt" doc:"What to ask. In its prompt and system, {{column}} stands for a row's cell."`
	Columns    []string    `json:"columns"`
	Count      int         `json:"count" doc:"How many rows will be sent; at most 500,000. None starts before the last has come."`
	Digest     string      `json:"digest,omitempty" doc:"Any hash of all the rows. With one, a repeat of the request returns the group while that is live."`
	Format     string      `json:"format,omitempty" enum:"csv,jsonl" doc:"That of its results; by default the one that output_path ends in, or else csv."`
	OutputPath string      `json:"output_path,omitempty" doc:"A .csv or .jsonl file for the results, which is written when the group ends in any way but a stop. It must be new, or hold earlier results of the same job that nobody has changed: those of the same prompt, system prompt and schema, and of no more rows. No other live task may have it."`
	Scope      string      `json:"scope,omitempty" doc:"A row takes over the answer of an equal one only from a group with the same scope."`
}

// The formats of a group's results.
const (
	FormatCSV   = "csv"
	FormatJSONL = "jsonl"
)

// Row is one row of a group.
type Row struct {
	Cells []json.RawMessage `json:"cells" doc:"A JSON value for each column."`
	Task  *RowTask          `json:"task,omitempty" doc:"Its task, if that is not to be made from the group's prompt."`
}

// RowTask is the task of a row that has a prompt of its own.
type RowTask struct {
	Input          PromptInput `json:"input"`
	Title          string      `json:"title,omitempty"`
	RunAt          *time.Time  `json:"run_at,omitempty"`
	IdempotencyKey string      `json:"idempotency_key,omitempty" doc:"One that no task has yet."`
	Resumes        string      `json:"resumes,omitempty" doc:"The whole id of an earlier task with the same prompt, whose answer is taken over if it got one."`
}

// RowsRequest is a page of a group's rows.
type RowsRequest struct {
	Offset int   `json:"offset" minimum:"0" doc:"How many rows come before these. A page that is not the next changes nothing, so one is safe to repeat."`
	Rows   []Row `json:"rows" minItems:"1" maxItems:"1000"`
}

// RowsReply says how far a group's rows have come.
type RowsReply struct {
	Received int      `json:"received" doc:"How many rows the group has now."`
	IDs      []string `json:"ids,omitempty" doc:"Those of the page's tasks, if this request made them."`
}

// PlanRowsRequest previews a page of the rows of a group that has not been submitted.
type PlanRowsRequest struct {
	RowsRequest

	Group  SubmitRequest  `json:"group"`
	Before *TotalEstimate `json:"before,omitempty" doc:"The total in the plan of the page before, which this page is added to."`
}

// FailRowsMissing is the [Failure] code of a group whose rows stopped coming before the last.
const FailRowsMissing = "rows_missing"
