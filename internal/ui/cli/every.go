package cli

import (
	"cmp"
	"context"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/schedule"
	"github.com/longrein/longrein/internal/text/when"
	"github.com/longrein/longrein/internal/text/words"
)

// everyFlags are the flags with which a command that starts a task makes a routine instead.
type everyFlags struct{ every, zone, overlap string }

func addEveryFlags(cmd *cobra.Command, f *everyFlags) {
	flags := cmd.Flags()
	flags.Var(nameFlag{&f.every}, "every", "make a routine that starts it on this `SCHEDULE`: 15m, 02:00, \"weekdays 07:30\", \"monday 09:00\" or five cron fields")
	flags.Var(nameFlag{&f.zone}, "tz", "with --every: the time `ZONE`, such as Europe/London (default: yours)")
	flags.Var(nameFlag{&f.overlap}, "overlap", "with --every: while the last run is live, `skip` the next (the default) or queue it")
	offer(cmd, "overlap", api.OverlapSkip, api.OverlapQueue)
}

func (f *startFlags) checkEvery() error {
	switch {
	case f.every == "" && f.zone+f.overlap != "":
		return usagef("--tz and --overlap are for a routine; add --every")
	case f.every != "" && f.wait:
		return usagef(`--wait cannot go with --every, since a routine has no end. To try it: longrein routine run --wait NAME`)
	}
	return nil
}

// makeRoutine has a request started at each slot, and echoes the next times.
func (a *app) makeRoutine(ctx context.Context, f *startFlags, req api.SubmitRequest) error {
	req.Deadline = nil
	if zone, err := schedule.Zone(f.zone); err == nil && f.zone != "" && req.RunAt != nil { // The daemon refuses a zone that is wrong.
		start, err := when.Time(f.at.text, a.now().In(zone))
		if err != nil {
			return usagef("--at: %v", err)
		}
		req.RunAt = &start
	}
	reply, created, err := a.client.CreateRoutine(ctx, api.RoutineRequest{SubmitRequest: req, DryRun: f.dryRun, Recurrence: api.Recurrence{
		Every: f.every, TZ: cmp.Or(f.zone, when.LocalZone(os.Getenv)), By: f.by.text, Overlap: api.Overlap(f.overlap),
	}})
	if err != nil {
		return err
	}
	r := reply.Routine
	var shown facts
	shown.add("Every", plain(words.Recurrence(r.Recurrence)))
	shown.add("Next", a.slots(r))
	if e := reply.Estimate; e != nil {
		shown.add("Estimated cost", dollars(e.CostUSD)+" a run")
	}
	switch {
	case f.dryRun && f.quiet:
	case f.dryRun:
		a.result(reply, func() {
			a.stdout.facts(append(facts{{"Would run", plain(r.Title)}}, shown...))
			a.stderr.line(nothingStored)
		})
	case f.quiet:
		a.stdout.line(r.ShortID)
		a.stderr.facts(shown)
	default:
		a.result(reply, func() {
			a.stdout.line(a.routineLine(r))
			a.stdout.facts(shown)
		})
		a.hint("Try it now: longrein routine run %[1]s    End it: longrein routine remove %[1]s", cmp.Or(r.Name, r.ShortID))
	}
	if !created && !f.dryRun {
		a.stderr.linef("Routine %s already has this idempotency key, so no other was made.", r.ShortID)
	}
	a.warnOfRoutine(reply)
	return nil
}

// slots writes a routine's next times on the user's clock, and on its own if that shows another.
func (a *app) slots(r api.Routine) string {
	var lines []string
	for _, slot := range r.Next {
		line := a.instant(&slot)
		if zone, err := time.LoadLocation(r.TZ); err == nil && slot.In(zone).Format("-0700") != slot.Local().Format("-0700") {
			line += " · " + slot.In(zone).Format("Mon 15:04 ") + "in " + plain(r.TZ)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func (a *app) warnOfRoutine(reply api.RoutineReply) {
	if !a.json {
		a.warn(reply.Warnings...)
	}
}
