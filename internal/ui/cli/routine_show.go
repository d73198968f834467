package cli

import (
	"context"
	"fmt"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

const shownRuns = 10

// routineLine is a routine on one line.
func (a *app) routineLine(r api.Routine) string {
	line := fmt.Sprintf("Routine %s %s", a.stdout.paint(bold, words.RoutineLabel(r)), a.routineStatus(r))
	if r.Reason != "" {
		line += ": " + plain(r.Reason)
	}
	return line + a.stdout.paint(dim, " · "+plain(r.Title))
}

func (a *app) routineStatus(r api.Routine) string {
	return a.stdout.paint(map[api.RoutineStatus]colour{api.RoutineActive: green, api.RoutinePaused: yellow, api.RoutineEnded: purple}[r.Status], string(r.Status))
}

func (a *app) listRoutines(ctx context.Context, req api.RoutinesRequest, quiet bool) error {
	page, err := a.client.Routines(ctx, req)
	if err != nil {
		return err
	}
	defer a.pointOutOlder("routines", page.NextCursor)
	var rows [][]string
	for _, r := range page.Routines {
		if quiet {
			a.stdout.line(r.ShortID)
		}
		var next, last string
		if len(r.Next) > 0 {
			next = a.relative(r.Next[0])
		}
		if run := r.LastRun; run != nil {
			last = a.stdout.status(run.Status) + " " + a.relative(run.FiredAt)
		}
		rows = append(rows, []string{a.stdout.paint(bold, r.ShortID), plain(r.Name), a.routineStatus(r), plain(r.Every), next, last, words.RoutineCounts(r), plain(r.Title)})
	}
	if !quiet {
		header, rows := withoutEmptyColumns([]string{"ID", "NAME", "STATUS", "EVERY", "NEXT", "LAST RUN", "SO FAR", "TITLE"}, rows)
		a.listing(page, header, rows, "No routines yet. Make one: longrein run --every 02:00 -- PROGRAM")
	}
	return nil
}

func (a *app) showRoutine(ctx context.Context, id string) error {
	reply, err := a.client.Routine(ctx, id)
	if err != nil {
		return err
	}
	if a.json {
		a.stdout.json(reply)
		return nil
	}
	r := reply.Routine
	runs, err := a.client.List(ctx, api.ListRequest{RoutineID: r.ID, Limit: shownRuns, WithoutInput: true})
	if err != nil {
		return err
	}
	a.stdout.line(a.routineLine(r) + "\n")
	a.stdout.facts(a.routineFacts(r))
	if len(runs.Tasks) > 0 {
		a.stdout.line("")
		a.printList(runs, api.ListRequest{})
	}
	return nil
}

func (a *app) routineFacts(r api.Routine) facts {
	var f facts
	f.add("Every", plain(words.Recurrence(r.Recurrence)))
	f.add("Next", a.slots(r))
	f.add("Ends", a.instant(r.EndsAt))
	f.add("Overlap", string(r.Overlap))
	if r.Waiting {
		f.add("Waiting", "one run, until the last has ended")
	}
	f.add("So far", words.RoutineCounts(r))
	if r.Failures > 0 {
		f.add("Failures", fmt.Sprintf("%d in a row", r.Failures))
	}
	if last := r.LastRun; last != nil {
		f.add("Last run", fmt.Sprintf("%s %s, fired %s", words.ShortID(last.TaskID), a.stdout.status(last.Status), a.instant(&last.FiredAt)))
		if last.Error != nil {
			f.add("Error", plain(last.Error.Code+": "+last.Error.Message))
		}
	}
	f.add("Kind", r.Kind)
	f.add("ID", r.ID)
	f.addInput(r.Input)
	f.add("Created", a.instant(&r.CreatedAt)+" by "+plain(r.CreatedBy))
	return f
}
