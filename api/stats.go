package api

import "time"

// Stats sums a workspace's tasks and its usage ledger.
type Stats struct {
	Since    *time.Time     `json:"since" doc:"Null for all time."`
	Tasks    map[Status]int `json:"tasks" doc:"Tasks that are live, or ended since then and have not been pruned, by status."`
	Live     map[Status]int `json:"live" doc:"Live tasks of any age, by status."`
	Routines *RoutineStats  `json:"routines,omitempty" doc:"Absent if the workspace has none."`
	Total    Usage          `json:"total"`
	Models   []Usage        `json:"models" doc:"The same, for each model and way of calling it."`
}

// Usage sums the model calls that were, or may have been, billed. A sum leaves
// out the calls whose figure is unknown, and is null if that is all of them.
type Usage struct {
	Provider           string   `json:"provider,omitempty"`
	Model              string   `json:"model,omitempty"`
	Via                string   `json:"via,omitempty"`
	Calls              int64    `json:"calls"`
	UnknownCostCalls   int64    `json:"unknown_cost_calls"`
	UnknownCarbonCalls int64    `json:"unknown_carbon_calls"`
	InputTokens        *int64   `json:"input_tokens"`
	OutputTokens       *int64   `json:"output_tokens"`
	CostUSD            *float64 `json:"cost_usd"`
	SavedUSD           *float64 `json:"saved_usd" doc:"By batches, against direct calls."`
	CarbonG            *float64 `json:"carbon_g" doc:"An estimate."`
	CarbonSavedG       *float64 `json:"carbon_saved_g" doc:"An estimate, against calling when each task was submitted."`
}
