package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) statsCommand() *cobra.Command {
	var period durationFlag
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Sum tasks, and the cost and carbon of model calls",
		Args:  arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			var since time.Time
			if period.given != nil {
				since = a.now().Add(-*period.given)
			}
			stats, err := a.client.Stats(cmd.Context(), since)
			if err == nil {
				a.result(wire.StatsReply{Stats: stats}, func() { a.printStats(stats) })
			}
			return err
		},
	}
	cmd.Flags().Var(&period, "since", "only the last so long, such as 7d")
	return cmd
}

func (a *app) printStats(stats api.Stats) {
	var f facts
	f.add("Since", a.instant(stats.Since))
	f.add("Tasks", byStatus(stats.Tasks))
	f.add("Routines", routineTotals(stats.Routines))
	total := stats.Total
	f.add("Model calls", strconv.FormatInt(total.Calls, 10))
	if total.Calls > 0 {
		f.add("Cost", words.OrUnknown(total.CostUSD, func(usd float64) string { return dollars(&usd) + " at list prices" })+besides(total.UnknownCostCalls, total.Calls))
		f.add("Saved by batches", dollars(total.SavedUSD))
		f.add("Carbon, estimated", words.Grams(total.CarbonG)+besides(total.UnknownCarbonCalls, total.Calls))
		f.add("Saved by waiting", words.Grams(total.CarbonSavedG))
	}
	a.stdout.facts(f)
	if total.Calls == 0 {
		return
	}
	rows := make([][]string, len(stats.Models))
	for i, u := range stats.Models {
		rows[i] = []string{
			plain(u.Provider + ":" + u.Model), u.Via, humanize.Comma(u.Calls),
			words.OrUnknown(u.InputTokens, humanize.Comma), words.OrUnknown(u.OutputTokens, humanize.Comma), dollars(u.CostUSD), words.Grams(u.CarbonG),
		}
	}
	a.stdout.line("")
	a.stdout.table([]string{"MODEL", "VIA", "CALLS", "TOKENS IN", "TOKENS OUT", "COST", "CARBON"}, rows)
}

func byStatus(counts map[api.Status]int) string {
	var parts []string
	for _, status := range api.Statuses() {
		if n := counts[status]; n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, status))
		}
	}
	if parts == nil {
		return "none"
	}
	return strings.Join(parts, ", ")
}

func besides(unknown, all int64) string {
	if unknown == 0 || unknown == all {
		return ""
	}
	return ", besides " + words.Count(int(unknown), "call") + " for which it is unknown"
}

// routineTotals words a workspace's routines, or is "" if it has none.
func routineTotals(stats *api.RoutineStats) string {
	if stats == nil {
		return ""
	}
	var parts []string
	for _, status := range []api.RoutineStatus{api.RoutineActive, api.RoutinePaused, api.RoutineEnded} {
		if n := stats.Statuses[status]; n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, status))
		}
	}
	return strings.Join(append(parts, words.LostSlots(stats.Skipped, stats.Missed)...), ", ")
}
