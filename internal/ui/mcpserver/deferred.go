package mcpserver

import (
	"context"
	"math"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/ui/view"
)

func deferredTools() []tool {
	return []tool{
		newTool(about{"schedule_task", "Defer a model call to a cheap or clean hour", `Queue one model call to finish by a deadline, and return the task at once; the answer comes later, as its output. ` +
			`Use it for self-contained text work that can wait; for work that needs files or commands use codex_spawn, and to see the timing without a prompt use recommend_window. ` +
			`With more than 24 h to go it is batched at half the price (Anthropic and OpenAI), and called directly if the batch threatens the deadline; otherwise it waits for the grid's cleanest slot, or runs now if there is no grid data. plan says which, and why. ` +
			`It is billed to this user's provider key. The task survives restarts, and cancel_task stops it at any point; a call already made is still billed. ` +
			`A missing key, a past deadline or a carbon budget that cannot be met is refused now, and nothing is stored. The model sees only prompt, system, attach and any brief. ` +
			`candidates replaces provider and model; output_path must be new, and no path may be in a hidden folder of the user's home.`, openWorld}, (*call).schedule),

		newTool(about{"recommend_window", "Preview the cleanest time before a deadline", `Say when a direct model call would run to emit least before a deadline, with up to three alternatives. It stores nothing, needs no provider key and costs nothing. ` +
			`Use it to decide whether waiting is worthwhile; to queue the call use schedule_task (its dry_run previews a real prompt), and for the whole curve use get_grid_forecast. ` +
			`With no real grid data it recommends now, says why in reasoning, and leaves the figures out rather than invent them. A carbon budget that cannot be met is an error that gives the lowest reachable figure. ` +
			`Carbon is a rough estimate for 500 tokens in and 500 out. Any caller may use it. ` +
			`A deadline more than 24 h away sets batch_eligible: schedule_task would then batch at half the price instead of using this slot, unless given via direct.`, readsOnly | repeatable | openWorld}, (*call).recommend),

		newTool(about{"get_grid_forecast", "Get a grid's carbon intensity forecast", `Return the carbon intensity expected on one electricity grid, hour by hour, with its cleanest and dirtiest slots. It changes nothing and costs nothing. ` +
			`Use it to show or compare how clean the hours ahead are; to pick a time for a deadline use recommend_window, and to queue work use schedule_task. ` +
			`The data is real or absent: a grid with no working feed is an error that names the setting it needs, and basis history means that the feed has no forecast, so recent days are repeated. ` +
			`Forecasts are cached for 15 minutes, and levels from different sources are not comparable. Any caller may use it. ` +
			`region takes a code or a name in any letter case, such as GB, DE or texas, and a typo gets a suggestion; a feed may reach less far than hours asks.`, readsOnly | repeatable | openWorld}, (*call).forecast),

		newTool(about{"update_deadline", "Give a waiting task a new deadline", `Give a task that has not started a new deadline, plan it again, and return it with its new scheduled_for. ` +
			`Use it when an answer is needed sooner or can wait longer; to start it right now use expedite_task, and to drop it use cancel_task. ` +
			`It works on a scheduled or queued task. Any other status is a conflict that changes nothing, submitted included, so a batch is never paid for twice. ` +
			`The id, prompt and any run_at are kept, and another call undoes it as long as the task has not started. It works on this user's tasks, except command tasks, which only a person may move. ` +
			`The new deadline also decides the way again: more than 24 h ahead, a prompt task with via auto goes into a batch at once.`, repeatable | openWorld}, (*call).updateDeadline),
	}
}

// Choosing holds the parameters that say which model a call is for.
type Choosing struct {
	Provider      string            `json:"provider,omitempty" enum:"anthropic,openai,gemini,ollama" doc:"anthropic by default."`
	Model         string            `json:"model,omitempty" doc:"Any of the provider's models; by default its usual one."`
	Candidates    []string          `json:"candidates,omitempty" doc:"Models to choose between, each as provider:model."`
	RouteWeights  *api.RouteWeights `json:"route_weights,omitempty" doc:"How to choose between candidates; 0.6, 0.3 and 0.1 by default. A weight that is left out is 0."`
	CarbonBudgetG float64           `json:"carbon_budget_g,omitempty" minimum:"0" doc:"The most grams of CO2 that the call may be estimated at."`
}

func (in Choosing) input(prompt string) api.PromptInput {
	return api.PromptInput{
		Prompt: prompt, Provider: in.Provider, Model: in.Model, Candidates: in.Candidates, RouteWeights: in.RouteWeights, CarbonBudgetG: in.CarbonBudgetG,
	}
}

type scheduleInput struct {
	Starting
	Choosing

	Prompt          string   `json:"prompt" doc:"What to ask the model."`
	Deadline        string   `json:"deadline" doc:"When the answer is needed: RFC 3339, or a delay such as 8h."`
	System          string   `json:"system,omitempty" doc:"A system prompt."`
	BriefID         string   `json:"brief_id,omitempty" doc:"A brief that the context tool saved, to put before the prompt."`
	BriefIDs        []string `json:"brief_ids,omitempty" maxItems:"32" doc:"More such briefs."`
	Collection      string   `json:"collection,omitempty" doc:"The name that sources were ingested under. What they say on the prompt is put before it."`
	MaxTokens       int64    `json:"max_tokens,omitempty" minimum:"1" doc:"The longest answer."`
	Via             string   `json:"via,omitempty" enum:"auto,direct,batch" doc:"auto by default. batch never falls back to a direct call."`
	OutputPath      string   `json:"output_path,omitempty" doc:"A file for the answer: plain text, or {taskId, result, receipt} if it ends in .json."`
	RowsPath        string   `json:"rows_path,omitempty" doc:"A CSV, TSV, xlsx or JSON Lines file. Each row is asked, with {{column}} filled in, as one group; output_path (.csv, .jsonl) gets them all. A repeat resumes."`
	Schema          string   `json:"schema,omitempty" format:"json" doc:"A JSON Schema that the answer must fit, or its file."`
	Attach          []string `json:"attach,omitempty" doc:"Files for the model to read: images, PDFs or documents."`
	DryRun          bool     `json:"dry_run,omitempty" doc:"Return only the plan, and store nothing."`
	RedactInReceipt []string `json:"redact_in_receipt,omitempty" doc:"Has no effect: receipts hold no text."`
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
		return scheduleReply{Started: reply, DryRun: in.DryRun}, err
	}
	if in.DryRun {
		plan, err := c.client.Plan(ctx, req)
		return planned(plan), err
	}
	v, err := c.start(ctx, req, 0)
	return scheduled(v, warnings), err
}

func planned(plan api.Plan) scheduleReply {
	return scheduleReply{ScheduledFor: plan.ScheduledFor, Plan: view.PlanOf(&plan.Schedule), DryRun: true}
}

func scheduled(v view.Task, warnings []string) scheduleReply {
	v.Warnings = append(v.Warnings, warnings...)
	return scheduleReply{Started: Started{Task: &v, Note: v.Note}, ScheduledFor: v.ScheduledFor, Plan: v.Plan}
}

type recommendInput struct {
	Choosing

	Deadline string `json:"deadline" doc:"When the answer is needed: RFC 3339, or a delay such as 8h."`
	Region   string `json:"region,omitempty" doc:"The electricity grid, such as GB or US-CAL-CISO; by default the user's."`
}

// Window is a time at which a call could run.
type Window struct {
	ScheduledFor time.Time `json:"scheduled_for"`
	Intensity    *float64  `json:"intensity_g_co2_per_kwh,omitempty"`
	Band         api.Band  `json:"band,omitempty"`
	CarbonG      *float64  `json:"estimated_carbon_g_co2,omitempty"`
	SavingPct    *float64  `json:"estimated_savings_vs_now_pct,omitempty"`
}

type recommendReply struct {
	Window

	BatchEligible bool     `json:"batch_eligible"`
	Region        string   `json:"region,omitempty"`
	GridSource    string   `json:"grid_source,omitempty"`
	Signal        string   `json:"signal_type,omitempty"`
	Alternatives  []Window `json:"alternatives"`
	Reasoning     string   `json:"reasoning"`
	Routing       string   `json:"routing_preview,omitempty"`
}

func (c *call) recommend(ctx context.Context, in recommendInput) (recommendReply, error) {
	plan := func(via string, budget float64) (api.Plan, error) {
		input := in.input(strings.Repeat("word", 500)) // about 500 tokens
		input.Via, input.CarbonBudgetG = via, budget
		req, err := c.request(api.KindPrompt, input, Starting{Region: in.Region}, in.Deadline)
		req.Env = nil
		if err != nil {
			return api.Plan{}, err
		}
		return c.client.PlanHypothetical(ctx, req)
	}
	direct, err := plan(api.ViaDirect, in.CarbonBudgetG)
	if err != nil {
		return recommendReply{}, err
	}
	auto, err := plan(api.ViaAuto, 0)
	best := view.PlanOf(&direct.Schedule)
	reply := recommendReply{
		Window:        Window{time.Now().UTC().Truncate(time.Second), best.Intensity, best.Band, best.CarbonG, best.SavingPct},
		BatchEligible: auto.Via == api.ViaBatch, Region: direct.Region, GridSource: direct.GridSource, Signal: direct.Signal,
		Alternatives: []Window{}, Reasoning: direct.Reason, Routing: best.Routing,
	}
	if direct.ScheduledFor != nil {
		reply.ScheduledFor = *direct.ScheduledFor
	}
	for _, other := range direct.Alternatives {
		window := Window{other.ScheduledFor, &other.Slot.Intensity, other.Slot.Band, nil, other.SavingPct}
		if carbon := direct.Estimate.Carbon; carbon != nil {
			window.CarbonG = new(carbon.EnergyWh * other.Slot.Intensity / 1000)
		}
		reply.Alternatives = append(reply.Alternatives, window)
	}
	return reply, err
}

type forecastInput struct {
	Region string `json:"region,omitempty" doc:"The electricity grid; by default the user's."`
	Hours  int    `json:"hours,omitempty" minimum:"1" maximum:"72" doc:"How far ahead to look; 24 by default."`
}

type forecastHour struct {
	Start     time.Time `json:"start"`
	Intensity float64   `json:"intensity_g_co2_per_kwh"`
	Band      api.Band  `json:"band"`
}

type forecastReply struct {
	Region      string         `json:"region"`
	Source      string         `json:"grid_source"`
	Attribution string         `json:"attribution"`
	Signal      string         `json:"signal_type" doc:"average, or marginal: of the plant that answers extra demand."`
	Basis       string         `json:"basis" doc:"forecast, or history."`
	FetchedAt   time.Time      `json:"fetched_at"`
	Notes       []string       `json:"notes,omitempty"`
	Hours       []forecastHour `json:"hours" doc:"The mean of each hour."`
	Cleanest    api.Slot       `json:"cleanest"`
	Dirtiest    api.Slot       `json:"dirtiest"`
}

// forecast gives hours, because three days of half hours would not fit in a reply.
func (c *call) forecast(ctx context.Context, in forecastInput) (forecastReply, error) {
	got, err := c.client.Forecast(ctx, api.ForecastRequest{Region: in.Region, Hours: in.Hours})
	f := got.Forecast
	reply := forecastReply{f.Region, f.Source, f.Attribution, f.Signal, f.Basis, f.FetchedAt, f.Notes, nil, got.Cleanest, got.Dirtiest}
	for slots := f.Slots; len(slots) > 0; {
		hour, sum, n := slots[0].Start.Truncate(time.Hour), 0.0, 0
		for ; n < len(slots) && slots[n].Start.Truncate(time.Hour).Equal(hour); n++ {
			sum += slots[n].Intensity
		}
		mean := math.Round(10*sum/float64(n)) / 10
		reply.Hours, slots = append(reply.Hours, forecastHour{hour, mean, api.BandOf(mean)}), slots[n:]
	}
	return reply, err
}

type deadlineInput struct {
	TaskID   string `json:"task_id" doc:"The task: its id or task_id, in full."`
	Deadline string `json:"deadline" doc:"RFC 3339, or a delay such as 8h."`
}

func (c *call) updateDeadline(ctx context.Context, in deadlineInput) (view.Task, error) {
	deadline, err := readTime("deadline", in.Deadline)
	if err != nil {
		return view.Task{}, err
	}
	t, err := c.client.Reschedule(ctx, in.TaskID, api.RescheduleRequest{Deadline: deadline})
	return c.control(ctx, t, err)
}
