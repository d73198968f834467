package api

import (
	"time"
)

// Receipt is the signed record of one settled attempt. It holds none of the
// task's text. A figure that is unknown is null, never 0.
type Receipt struct {
	Version     int              `json:"version"`
	TaskID      string           `json:"task_id" format:"uuid"`
	WorkspaceID string           `json:"workspace_id" format:"uuid"`
	Kind        string           `json:"kind"`
	Attempt     int              `json:"attempt"`
	Status      Status           `json:"status"`
	ErrorCode   *string          `json:"error_code"`
	Stop        *Stop            `json:"stop"`
	StartedAt   *time.Time       `json:"started_at" doc:"Null if the work never started."`
	FinishedAt  time.Time        `json:"finished_at"`
	InputSHA256 string           `json:"input_sha256" doc:"Of the task's input as RFC 8785 JSON, in hexadecimal."`
	Output      ReceiptOutput    `json:"output"`
	Usage       *ReceiptUsage    `json:"usage" doc:"Null for work that uses no model."`
	Children    *ReceiptChildren `json:"children,omitempty" doc:"Absent for a task that has none."`
	KeyID       string           `json:"key_id" doc:"The first 16 hexadecimal digits of the SHA-256 of the public key."`
	PublicKey   string           `json:"public_key" doc:"The signer's Ed25519 key, in base64. It proves nothing until you trust it."`
	Signature   string           `json:"signature,omitempty" doc:"Ed25519 over all the other fields as RFC 8785 JSON, in base64."`
}

// ReceiptOutput identifies a task's output up to the end of the attempt.
type ReceiptOutput struct {
	SHA256       *string `json:"sha256" doc:"Of its first so many bytes, in hexadecimal, whether or not all are still kept."`
	Bytes        int64   `json:"bytes"`
	AnswerSHA256 string  `json:"answer_sha256,omitempty" doc:"Of the answer for output_path, which leaves out what earlier calls left in the output."`
}

// ReceiptChildren commits a parent's receipt to the latest that each of its children had at the time.
type ReceiptChildren struct {
	Count  int    `json:"count"`
	SHA256 string `json:"sha256" doc:"Of their signatures, each followed by a line feed, in the order of their task ids; in hexadecimal."`
}

// ReceiptUsage is the model work of the attempt and those before it. A total is null if any call's figure is.
// A parent's has the tokens and cost of all its descendants, whose own receipts list the calls and their carbon.
type ReceiptUsage struct {
	Calls        []ReceiptCall  `json:"calls"`
	InputTokens  *int64         `json:"input_tokens"`
	OutputTokens *int64         `json:"output_tokens"`
	CostUSD      *float64       `json:"cost_usd"`
	Carbon       *ReceiptCarbon `json:"carbon"`
}

// ReceiptCall is one call that was, or may have been, billed.
type ReceiptCall struct {
	Provider     string   `json:"provider"`
	Model        string   `json:"model"`
	Via          string   `json:"via" enum:"direct,batch"`
	InputTokens  *int64   `json:"input_tokens"`
	OutputTokens *int64   `json:"output_tokens"`
	CostUSD      *float64 `json:"cost_usd"`
}

// ReceiptCarbon is an estimate of emissions, in grams of CO2 equivalent.
type ReceiptCarbon struct {
	Grams      float64 `json:"grams"`
	LowGrams   float64 `json:"low_grams"`
	HighGrams  float64 `json:"high_grams"`
	EnergyWh   float64 `json:"energy_wh"`
	Source     string  `json:"source" doc:"Where the energy figure comes from, and what was assumed."`
	Region     string  `json:"region"`
	Intensity  float64 `json:"intensity" doc:"Of the grid, in grams per kWh."`
	GridSource string  `json:"grid_source" doc:"Where the intensity comes from."`
}
