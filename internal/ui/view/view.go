// Package view is how a task appears to a model: one short form, the same in
// every tool reply and hook, that fits in what hosts pass on.
package view

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
)

// Task is the short view of a task. A field that does not apply is left out, so
// none is ever null.
type Task struct {
	ID             string          `json:"id" doc:"The 8-digit short id."`
	TaskID         string          `json:"task_id" doc:"The full id. Every tool takes either."`
	Status         api.Status      `json:"status" doc:"Live: scheduled, queued, running, submitted. Ended: completed, partial, failed, cancelled, interrupted."`
	Verdict        string          `json:"verdict,omitempty" doc:"How its check went, or who won the race."`
	Branch         string          `json:"branch,omitempty" doc:"Has the task's changes, committed, once it has ended."`
	BranchState    api.BranchState `json:"branch_state,omitempty" doc:"open, merged or discarded."`
	Next           []string        `json:"next,omitempty" doc:"Commands to offer the user. No tool merges."`
	Winner         string          `json:"winner,omitempty" doc:"Of a race, which then shows this task's output and branch."`
	Entrants       []Entrant       `json:"entrants,omitempty"`
	Title          string          `json:"title"`
	Name           string          `json:"name,omitempty" doc:"Stands for the id."`
	ParentID       string          `json:"parent_id,omitempty"`
	RoutineID      string          `json:"routine_id,omitempty"`
	Children       string          `json:"children,omitempty" doc:"Counted by status. parent_id lists them."`
	ChildQuestions int             `json:"child_questions,omitempty" doc:"Its descendants that wait for an answer."`
	Kind           string          `json:"kind,omitempty"`
	Agent          string          `json:"agent,omitempty" doc:"The coding agent that does it."`
	Outcome        api.Outcome     `json:"outcome,omitempty" doc:"What a stop did."`
	Activity       string          `json:"activity,omitempty" doc:"What it is doing, or waiting for, now."`
	WaitingOn      *WaitingOn      `json:"waiting_on,omitempty" doc:"Why a live task is not at work."`
	Question       *Question       `json:"question,omitempty" doc:"What its agent has asked, until that is answered. An ended task may have one too."`
	NeedsAnswer    bool            `json:"needs_answer,omitempty" doc:"In place of question, where there is no room for that. Look at this task alone."`
	AllowedActions []api.Action    `json:"allowed_actions,omitempty" doc:"The controls that you may use on it now. Given when a reply has one task."`
	ScheduledFor   *time.Time      `json:"scheduled_for,omitempty"`
	Deadline       *time.Time      `json:"deadline,omitempty"`
	Late           bool            `json:"late,omitempty"`
	Plan           *Plan           `json:"plan,omitempty" doc:"While it waits: how its start was chosen."`
	Model          string          `json:"model,omitempty" doc:"The provider:model of a deferred call."`
	CostUSD        *float64        `json:"cost_usd,omitempty"`
	ThreadID       string          `json:"thread_id,omitempty" doc:"Present once the task can be followed up, by giving its id to a spawn tool as continue."`
	WorktreePath   string          `json:"worktree_path,omitempty"`
	Work           []string        `json:"work,omitempty" doc:"What its agent did: the counts, the last command that failed, and what was denied. Read it before you trust completed."`
	FilesChanged   []string        `json:"files_changed,omitempty"`
	FilesOmitted   int             `json:"files_omitted,omitempty" doc:"Changed files beyond those listed."`
	Steers         []string        `json:"steers,omitempty" doc:"The fate of each steer, in order: pending, delivered or dropped."`
	Tokens         int64           `json:"tokens,omitempty"`
	Warnings       []string        `json:"warnings,omitempty"`
	Output         string          `json:"output,omitempty" doc:"What the task said: its end, unless an offset was given."`
	NextOffset     int64           `json:"next_offset,omitempty" doc:"Pass it as offset to read on."`
	Transcript     []Entry         `json:"transcript,omitempty" doc:"If it was included: what the agent did, in order."`
	Diff           string          `json:"diff,omitempty" doc:"If it was included: what the agent changed, as a git diff."`
	Error          *api.Failure    `json:"error,omitempty"`
	Stop           *Stop           `json:"stop,omitempty"`
	Note           string          `json:"note,omitempty" doc:"What was left out, and how to get it."`
}

const maxAwaited = 20

// WaitingOn is the short view of an [api.WaitingOn].
type WaitingOn struct {
	Reason api.WaitReason `json:"reason" doc:"Such as time, slot, tasks, children, cap or answer."`
	IDs    []string       `json:"ids,omitempty" doc:"The tasks that it waits for; at most 20."`
	For    string         `json:"for,omitempty" doc:"What those must do."`
}

// Stop is the short view of an [api.Stop].
type Stop struct {
	RequestedAt     time.Time    `json:"requested_at"`
	By              string       `json:"by"`
	Was             api.Status   `json:"was"`
	ConfirmedAt     *time.Time   `json:"confirmed_at,omitempty" doc:"Present once no work is left. After it, no file changes."`
	ConfirmedBy     *api.Witness `json:"confirmed_by,omitempty"`
	WaitingFor      *string      `json:"waiting_for,omitempty" doc:"Why the stop is not confirmed yet."`
	Reason          string       `json:"reason,omitempty"`
	ProcessesKilled int          `json:"processes_killed"`
	TasksStopped    int          `json:"tasks_stopped,omitempty" doc:"Its descendants that were stopped with it."`
	Programs        []string     `json:"programs,omitempty" doc:"The first that were ended."`
}

// Of returns the view of a task, without its output.
func Of(t api.Task) Task {
	v := Task{ID: t.ShortID, TaskID: t.ID, Status: t.Status, Title: t.Title, Kind: t.Kind, Late: t.Late, Error: t.Error, Stop: (*Stop)(t.Stop)}
	v.Name, v.ParentID, v.Children, v.ChildQuestions = t.Name, words.ShortID(t.ParentID), words.Children(t), t.ChildQuestions
	v.RoutineID = words.ShortID(t.RoutineID)
	v.CostUSD = t.CostUSD
	v.Warnings = words.Warnings(t)
	v.Verdict, v.BranchState, v.Winner = words.Verdict(t), t.BranchState, words.ShortID(words.Winner(t))
	for _, step := range words.NextSteps(t) {
		v.Next = append(v.Next, step.Command)
	}
	for _, action := range t.AllowedActions {
		if action != api.ActionAgain && action != api.ActionMerge && action != api.ActionDiscard { // No tool does those.
			v.AllowedActions = append(v.AllowedActions, action)
		}
	}
	if t.Activity != nil {
		v.Activity = *t.Activity
	}
	if t.Live() {
		v.ScheduledFor, v.Deadline = t.ScheduledFor, t.Deadline
	}
	if t.WaitingOn != nil {
		v.WaitingOn = &WaitingOn{Reason: t.WaitingOn.Reason, IDs: words.ShortIDs(t.WaitingOn.IDs[:min(len(t.WaitingOn.IDs), maxAwaited)])}
		if words.WaitsForTasks(t) {
			v.WaitingOn.For = words.WaitingOn(t)
		}
		v.Plan = PlanOf(t.Plan)
	}
	var answer api.PromptResult
	if t.Kind == api.KindPrompt && json.Unmarshal(t.Result, &answer) == nil {
		v.Model, v.CostUSD = answer.Provider+":"+answer.Model, cmp.Or(v.CostUSD, answer.CostUSD)
	}
	var gathered api.ContextResult
	if words.Ingests(t) && json.Unmarshal(t.Result, &gathered) == nil {
		for _, gap := range gathered.Gaps {
			v.Warnings = append(v.Warnings, "No "+string(gap.Topic)+". "+task.Line(gap.Reason, 200))
		}
	}
	if t.Pruned {
		v.Note = "This idempotency key's task has been pruned, so its output is gone. Use a new key to run it again."
	}
	v.addAgentsParts(t)
	return v
}

func (v *Task) addAgentsParts(t api.Task) {
	result := words.AgentResult(t)
	v.Agent, v.Question, v.Work = words.Agent(t), questionOf(t), words.Work(t)
	v.CostUSD = cmp.Or(v.CostUSD, result.CostUSD)
	v.ThreadID, v.Branch, v.WorktreePath = result.ThreadID, result.Branch, result.WorktreePath
	v.FilesChanged, v.FilesOmitted = result.FilesChanged, result.FilesOmitted
	for _, steer := range result.Steers {
		v.Steers = append(v.Steers, string(steer.Status))
	}
	if result.Tokens != nil {
		v.Tokens = result.Tokens.Total
	}
}

// Plan is the short view of an [api.Schedule]. Its figures are estimates, and one
// that is unknown is left out.
type Plan struct {
	Reason     string   `json:"reason"`
	Via        string   `json:"via,omitempty" doc:"direct or batch."`
	Region     string   `json:"region,omitempty"`
	GridSource string   `json:"grid_source,omitempty"`
	Intensity  *float64 `json:"intensity_g_co2_per_kwh,omitempty"`
	Band       api.Band `json:"band,omitempty"`
	SavingPct  *float64 `json:"estimated_savings_vs_now_pct,omitempty"`
	CostUSD    *float64 `json:"estimated_cost_usd,omitempty"`
	CarbonG    *float64 `json:"estimated_carbon_g_co2,omitempty"`
	Routing    string   `json:"routing,omitempty"`
}

// PlanOf returns the view of a schedule, or nil for none.
func PlanOf(s *api.Schedule) *Plan {
	if s == nil {
		return nil
	}
	p := &Plan{Reason: s.Reason, Via: s.Via, Region: s.Region, GridSource: s.GridSource, SavingPct: s.SavingPct}
	if s.Slot != nil {
		p.Intensity, p.Band = &s.Slot.Intensity, s.Slot.Band
	}
	if e := s.Estimate; e != nil {
		p.CostUSD, p.Routing = e.CostUSD, task.Line(e.Routing, 600)
		if e.Carbon != nil {
			p.CarbonG = &e.Carbon.Grams
		}
	}
	return p
}
