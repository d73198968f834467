package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/carbon/feed"
	"github.com/longrein/longrein/internal/carbon/region"
	"github.com/longrein/longrein/internal/text/words"
)

func (a *app) forecastCommand() *cobra.Command {
	var req api.ForecastRequest
	var listRegions bool
	cmd := &cobra.Command{
		Use:   "forecast [REGION]",
		Short: "Chart a grid's carbon intensity for the hours ahead",
		Long: `Chart the forecast that deadlines are planned on, and mark its cleanest time.

With no REGION, the region setting decides, or else the time zone. GB needs no key.`,
		Example: "  longrein forecast GB\n  longrein forecast us-cal-ciso --hours 48",
		Args:    arguments("[REGION]"),
		ValidArgsFunction: func(*cobra.Command, []string, string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
			for _, r := range region.All() {
				offers = append(offers, cobra.CompletionWithDesc(r.Code, r.Name))
			}
			return offers, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if listRegions {
				a.printRegions()
				return nil
			}
			if req.Hours < 1 || req.Hours > 72 {
				return usagef("--hours must be from 1 to 72")
			}
			if len(args) > 0 {
				req.Region = args[0]
			}
			reply, err := a.client.Forecast(cmd.Context(), req)
			if err != nil {
				return err
			}
			a.result(reply, func() { a.printForecast(reply) })
			return nil
		},
	}
	cmd.Flags().IntVar(&req.Hours, "hours", 24, "how far ahead to look, up to 72")
	cmd.Flags().BoolVar(&listRegions, "regions", false, "list the regions, and the feeds that cover each")
	return cmd
}

func (a *app) printRegions() {
	var rows [][]string
	var list []map[string]any
	for _, r := range region.All() {
		feeds := feed.Covering(r)
		rows = append(rows, []string{r.Code, r.Name, strings.Join(feeds, ", ")})
		list = append(list, map[string]any{"code": r.Code, "name": r.Name, "feeds": feeds})
	}
	a.result(map[string]any{"regions": list}, func() { a.stdout.table([]string{"REGION", "NAME", "FEEDS"}, rows) })
	a.hint("For another grid, give a feed's own name for it: watttime:PJM_DC or electricitymaps:BR-CS.")
}

func (a *app) printForecast(reply api.ForecastReply) {
	f, out, now := reply.Forecast, a.stdout, a.now()
	what := f.Signal + " g CO2/kWh"
	if f.Basis == api.BasisHistory {
		what += ", recent days repeated"
	}
	out.linef("%s %s\n", out.paint(bold, plain(f.RegionName+" ("+f.Region+")")), out.paint(dim, "· "+what))
	const widthInAPipe = 80
	for _, line := range out.chart(f.Slots, reply.Cleanest, cmp.Or(out.width(), widthInAPipe), now.Location()) {
		out.line(line)
	}
	out.line("")

	row := func(name string, s api.Slot, remark string) []string {
		start, end := s.Start.In(now.Location()), s.End.In(now.Location())
		return []string{
			name, start.Format("Mon 15:04") + end.Format("–15:04 MST"), fmt.Sprintf("%4.0f g", s.Intensity),
			out.paint(bandColour(s.Band), strings.ReplaceAll(string(s.Band), "_", " ")), remark,
		}
	}
	var summary facts
	remark := "now"
	if !reply.Cleanest.Holds(now) {
		remark = a.relative(reply.Cleanest.Start)
	}
	if current := f.Slots[0]; current.Holds(now) {
		summary = append(summary, row("Now", current, ""))
		if reply.Cleanest.Intensity < 0.995*current.Intensity {
			remark += fmt.Sprintf(", %.0f%% less", 100*(1-reply.Cleanest.Intensity/current.Intensity))
		}
	}
	out.facts(append(summary, row("Cleanest", reply.Cleanest, remark), row("Dirtiest", reply.Dirtiest, "")))
	out.line(out.paint(dim, "Data: "+plain(f.Attribution)))
	a.printUpcoming(reply)
	for _, note := range f.Notes {
		a.stderr.line(plain(note))
	}
	a.hint("Give a task a deadline, as in --by 24h, and it waits for the cleanest time.")
}

// printUpcoming lists the routines that fire within a forecast, with how clean their next slots are.
func (a *app) printUpcoming(reply api.ForecastReply) {
	var rows [][]string
	for _, r := range reply.Routines {
		grid := "no data"
		for _, slot := range reply.Forecast.Slots {
			if slot.Holds(r.Next[0]) {
				grid = a.stdout.paint(bandColour(slot.Band), fmt.Sprintf("%.0f g", slot.Intensity))
			}
		}
		starts := "at once"
		if r.By != "" {
			starts = "when cleanest, by " + plain(r.By)
		}
		rows = append(rows, []string{words.RoutineLabel(r), r.Next[0].Local().Format("Mon 15:04 MST"), grid, starts, plain(r.Title)})
	}
	if rows != nil {
		a.stdout.line("")
		a.stdout.table([]string{"ROUTINE", "FIRES", "GRID", "STARTS", "TITLE"}, rows)
	}
}
