package mcpserver

import (
	"context"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/ui/view"
)

func deferredTools() []tool {
	return []tool{
		newTool(about{"schedule_task", "Defer a model call to a cheap or clean hour", `Queue a model call, billed to the user's provider key, to finish by a deadline. Returns the task at once; check_queue_status has the answer later. ` +
			`Use it for text work that can wait; for work that needs commands or edits use codex_spawn. The model sees only prompt, system, attach and any brief. ` +
			`With over 24 h to go it is batched at half the price (Anthropic and OpenAI); otherwise it waits for the grid's cleanest time, or runs now without grid data. plan says which. ` +
			`cancel_task stops it, but a call already made is billed.`, openWorld}, (*call).schedule),

		newTool(about{"recommend_window", "Preview the cleanest time before a deadline", `Say when a direct model call of 500 tokens in and 500 out would emit least before a deadline, with up to three alternatives. It stores nothing and needs no key. ` +
			`To queue the call use schedule_task; for the whole curve use get_grid_forecast. ` +
			`Without grid data it recommends now, and says why. batch_eligible means that schedule_task would batch at half the price instead, unless given via direct.`, readsOnly | repeatable | openWorld}, (*call).recommend),

		newTool(about{"get_grid_forecast", "Get a grid's carbon intensity forecast", `Return an electricity grid's expected carbon intensity, hour by hour, with its cleanest and dirtiest times. To pick a time for a deadline use recommend_window. ` +
			`A grid with no working feed is an error that names the setting to add. basis history means that recent days stand in for a forecast. Levels from different sources are not comparable.`, readsOnly | repeatable | openWorld}, (*call).forecast),

		newTool(about{"update_deadline", "Give a waiting task a new deadline", `Give a scheduled or queued task a new deadline, and return it with its new scheduled_for. To start it now use expedite_task. ` +
			`Any other status is a conflict that changes nothing, and only a person may move a command. With over 24 h to go, a prompt with via auto goes into a batch at once.`, repeatable | openWorld}, (*call).updateDeadline),
	}
}

// Choosing holds the parameters that say which model a call is for.
type Choosing struct {
	Provider      string            `json:"provider,omitempty" enum:"anthropic,openai,gemini,ollama" doc:"anthropic by default."`
	Model         string            `json:"model,omitempty"`
	Candidates    []string          `json:"candidates,omitempty" doc:"In place of provider and model: several, as provider:model, to choose from."`
	RouteWeights  *api.RouteWeights `json:"route_weights,omitempty" doc:"For candidates: carbon 0.6, cost 0.3 and latency 0.1 by default. One left out is 0."`
	CarbonBudgetG float64           `json:"carbon_budget_g,omitempty" minimum:"0" doc:"Refuse it if the estimate is over this much CO2."`
}

func (in Choosing) input(prompt string) api.PromptInput {
	return api.PromptInput{
		Prompt: prompt, Provider: in.Provider, Model: in.Model, Candidates: in.Candidates, RouteWeights: in.RouteWeights, CarbonBudgetG: in.CarbonBudgetG,
	}
}

type scheduleInput struct {
	Starting
	Choosing

	Prompt          string   `json:"prompt"`
	Deadline        string   `json:"deadline" doc:"RFC 3339, or a delay such as 8h."`
	System          string   `json:"system,omitempty"`
	BriefID         string   `json:"brief_id,omitempty" doc:"A saved brief to put before the prompt."`
	BriefIDs        []string `json:"brief_ids,omitempty" maxItems:"32" doc:"More of them."`
	Collection      string   `json:"collection,omitempty" doc:"Quote the sources ingested under this name before the prompt."`
	MaxTokens       int64    `json:"max_tokens,omitempty" minimum:"1"`
	Via             string   `json:"via,omitempty" enum:"auto,direct,batch" doc:"auto by default. batch never falls back to a direct call."`
	OutputPath      string   `json:"output_path,omitempty" doc:"A new file for the answer; with .json, its receipt too. No path may be hidden in the user's home."`
	RowsPath        string   `json:"rows_path,omitempty" doc:"A CSV, TSV, xlsx or JSON Lines file. Each row fills {{column}} and is asked; output_path (.csv, .jsonl) gets them all. A repeat resumes."`
	Schema          string   `json:"schema,omitempty" format:"json" doc:"A JSON Schema for the answer, or its file."`
	Attach          []string `json:"attach,omitempty" doc:"Paths of images, PDFs or documents."`
	DryRun          bool     `json:"dry_run,omitempty" doc:"Only return the plan."`
	RedactInReceipt []string `json:"redact_in_receipt,omitempty" doc:"No effect."`
}

// scheduleReply is a task or, for a dry run, only its plan.
type scheduleReply struct {
	Started

	ScheduledFor *time.Time `json:"scheduled_for,omitempty" doc:"Absent if it starts at once."`
	Plan         *view.Plan `json:"plan,omitempty"`
	Total        *rowsTotal `json:"total,omitempty" doc:"For a dry run of rows."`
	DryRun       bool       `json:"dry_run,omitempty"`
}

func (c *call) schedule(ctx context.Context, in scheduleInput) (scheduleReply, error) {
	input := in.input(in.Prompt)
	input.System, input.BriefID, input.MaxTokens, input.Via = in.System, in.BriefID, in.MaxTokens, in.Via
	input.BriefIDs, input.Collection = in.BriefIDs, in.Collection
	if in.OutputPath != "" {
		input.OutputPath = c.path(in.OutputPath)
	}
	warnings, err := c.addFiles(ctx, &input, in)
	if err != nil {
		return scheduleReply{}, err
	}
	if in.RowsPath != "" && in.Every != "" {
		return scheduleReply{}, refuse.Invalid("rows_path", "is read only now, so it cannot go with every; leave one of them out")
	}
	if in.RowsPath != "" {
		return c.scheduleRows(ctx, in, input, warnings)
	}
	req, err := c.request(api.KindPrompt, input, in.Starting, in.Deadline)
	if err != nil {
		return scheduleReply{}, err
	}
	if in.Every != "" {
		reply, err := c.makeRoutine(ctx, req, in.Recurring, in.Deadline, in.DryRun)
		return scheduleReply{Started: reply, DryRun: in.DryRun}.with(warnings), err
	}
	if in.DryRun {
		plan, err := c.client.Plan(ctx, req)
		return planned(plan).with(warnings), err
	}
	v, err := c.start(ctx, req, 0)
	return scheduled(v).with(warnings), err
}

func planned(plan api.Plan) scheduleReply {
	return scheduleReply{ScheduledFor: plan.ScheduledFor, Plan: view.PlanOf(&plan.Schedule), DryRun: true}
}

// with adds what was guessed or passed over in the call's files. A reply that has no task says it in its note.
func (r scheduleReply) with(warnings []string) scheduleReply {
	if r.Task != nil {
		r.Warnings = append(r.Warnings, warnings...)
	} else {
		r.Note = strings.TrimSpace(r.Note + " " + strings.Join(warnings, " "))
	}
	return r
}

func scheduled(v view.Task) scheduleReply {
	return scheduleReply{Started: Started{Task: &v, Note: v.Note}, ScheduledFor: v.ScheduledFor, Plan: v.Plan}
}

type deadlineInput struct {
	TaskID   string `json:"task_id" doc:"The task's id or name."`
	Deadline string `json:"deadline" doc:"RFC 3339, or a delay such as 8h."`
}

func (c *call) updateDeadline(ctx context.Context, in deadlineInput) (view.Task, error) {
	deadline, err := readTime("deadline", in.Deadline, time.Now())
	if err != nil {
		return view.Task{}, err
	}
	t, err := c.client.Reschedule(ctx, in.TaskID, api.RescheduleRequest{Deadline: deadline})
	return c.control(ctx, t, err)
}
