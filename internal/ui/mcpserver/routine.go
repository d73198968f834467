package mcpserver

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/when"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/view"
)

const routinesInPage = 12

func routineTools() []tool {
	return []tool{
		newTool(about{"manage_routine", "List or control work that recurs", `List or control routines, which start a task on a schedule. To make one, give every to a tool that starts a task; to stop one run use cancel_task. ` +
			`pause starts no more runs, and resume undoes it. run starts one now. remove also stops a live run, and cannot be undone. ` +
			`Five failures in a row pause a routine. Only the user can extend yours past 7 days, or resume or run one of commands.`, destructive | openWorld}, (*call).manageRoutine),
	}
}

// Recurring holds the parameters with which a tool that starts a task makes a routine instead.
type Recurring struct {
	Every   string `json:"every,omitempty" doc:"Make a routine for 7 days: 15m, 02:00, weekdays 07:30 or cron. deadline counts from each firing."`
	TZ      string `json:"tz,omitempty" doc:"The IANA zone for every."`
	Overlap string `json:"overlap,omitempty" enum:"skip,queue" doc:"While the last run is live; skip by default."`
}

func (in Recurring) check() error {
	if in.Every == "" && in.TZ+in.Overlap != "" {
		return refuse.Invalid("every", "is needed with tz and overlap, which are for a routine")
	}
	return nil
}

// Started is a task or, for a call with every, a routine.
type Started struct {
	*view.Task

	Routine *view.Routine `json:"routine,omitempty" doc:"In place of a task, if every was given."`
	Note    string        `json:"note,omitempty" doc:"What was left out, and how to get it."`
}

func (Started) varies() {}

// makeRoutine has a request started at each slot. deadline is as the model wrote it.
func (c *call) makeRoutine(ctx context.Context, req api.SubmitRequest, in Recurring, deadline string, dryRun bool) (Started, error) {
	req.Deadline = nil
	reply, _, err := c.client.CreateRoutine(ctx, api.RoutineRequest{SubmitRequest: req, DryRun: dryRun, Recurrence: api.Recurrence{
		Every: in.Every, TZ: cmp.Or(in.TZ, when.LocalZone(os.Getenv)), By: deadline, Overlap: api.Overlap(in.Overlap),
	}})
	if refusal, ok := errors.AsType[*api.Error](err); ok && len(refusal.Issues) > 0 && refusal.Issues[0].Path == "by" {
		err = refuse.Invalid("deadline", "%s", refusal.Issues[0].Message)
	}
	return Started{Routine: view.RoutineOf(reply.Routine), Note: c.note(strings.Join(reply.Warnings, " "))}, err
}

type routineInput struct {
	Action string `json:"action" enum:"list,show,pause,resume,run,remove"`
	ID     string `json:"id,omitempty" doc:"The routine's id or name, except for list."`
	Cursor string `json:"cursor,omitempty" doc:"For list: the last page's next_cursor."`
}

// routineReply is a routine, or a page of them.
type routineReply struct {
	Routine    *view.Routine   `json:"routine,omitempty"`
	Routines   []*view.Routine `json:"routines,omitzero"`
	NextCursor *string         `json:"next_cursor,omitempty"`
	Runs       []runView       `json:"runs,omitempty" doc:"Those that the call started or stopped."`
	Note       string          `json:"note,omitempty"`
}

// runView is just enough of a task for a routine's reply, whose schema a whole one would treble.
type runView struct {
	ID     string       `json:"id"`
	Status api.Status   `json:"status"`
	Error  *api.Failure `json:"error,omitempty"`
	Stop   string       `json:"stop,omitempty" doc:"Whether its stop is confirmed."`
}

func (c *call) manageRoutine(ctx context.Context, in routineInput) (reply routineReply, _ error) {
	if in.Action == "list" {
		page, err := c.client.Routines(ctx, api.RoutinesRequest{Limit: routinesInPage, Cursor: in.Cursor})
		reply = routineReply{Routines: []*view.Routine{}, NextCursor: page.NextCursor, Note: c.note("")}
		for _, r := range page.Routines {
			reply.Routines = append(reply.Routines, view.RoutineOf(r))
		}
		return reply, err
	}
	if strings.TrimSpace(in.ID) == "" {
		return reply, refuse.Invalid("id", "is required for %s; list gives each routine's", in.Action)
	}
	got, err := map[string]func(context.Context, string) (api.RoutineReply, error){
		"show": c.client.Routine, "pause": c.client.PauseRoutine, "resume": c.client.ResumeRoutine, "run": c.client.RunRoutine, "remove": c.client.RemoveRoutine,
	}[in.Action](ctx, in.ID)
	reply.Routine = view.RoutineOf(got.Routine)
	for _, t := range got.Stopped {
		reply.Runs = append(reply.Runs, runView{ID: t.ShortID, Status: t.Status, Stop: stopProof(t)})
	}
	if t := got.Task; t != nil {
		reply.Runs = append(reply.Runs, runView{ID: t.ShortID, Status: t.Status, Error: t.Error})
	}
	if got.Routine.Waiting {
		got.Warnings = append(got.Warnings, "A run waits for the last one to end.")
	}
	reply.Note = c.note(strings.Join(got.Warnings, " "))
	return reply, err
}

func stopProof(t api.Task) string {
	if t.Stop == nil { // It ended first.
		return ""
	}
	return words.Proof(t.Stop)
}
