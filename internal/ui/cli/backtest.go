package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/longrein/longrein/internal/carbon/backtest"
	"github.com/longrein/longrein/internal/text/when"
	"github.com/longrein/longrein/internal/text/words"
)

func (a *app) backtestCommand() *cobra.Command {
	window, every := durationFlag{given: new(24 * time.Hour)}, durationFlag{given: new(24 * time.Hour)}
	var baseline string
	cmd := &cobra.Command{
		Use:   "backtest FILE",
		Short: "Measure what deadlines would have saved on a grid's past",
		Long: `Replay the planner on a CSV with columns for time, actual and forecast carbon intensity.
Each task takes an hour, is planned on the forecasts alone, and is charged the actual
intensity of the hour that it starts in. "-" reads standard input. No daemon is needed.`,
		Example: "  longrein backtest grid.csv\n  longrein backtest grid.csv --window 12h --every 1h --baseline arrival",
		Args:    arguments("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			opts := backtest.Options{Window: *window.given, Every: *every.given, Baseline: strings.ToLower(baseline)}
			if err := opts.Check(); err != nil {
				return usageError{err}
			}
			return a.backtest(cmd.Context(), args[0], opts)
		},
	}
	cmd.Flags().Var(&window, "window", "the time from a task's arrival to its deadline (default 24h)")
	cmd.Flags().Var(&every, "every", "the time between arrivals, from midnight UTC (default 24h)")
	cmd.Flags().StringVar(&baseline, "baseline", backtest.BaselineMean, "compare with the window's mean, or with running on arrival")
	offer(cmd, "baseline", backtest.BaselineMean, backtest.BaselineArrival)
	return cmd
}

func (a *app) backtest(ctx context.Context, path string, opts backtest.Options) error {
	input, err := a.open(ctx, path)
	if err != nil {
		return err
	}
	defer input.Close()
	hours, err := backtest.Read(input)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	result, err := backtest.Run(hours, opts)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}

	a.result(result, func() {
		first, last := hours[0].Start, hours[len(hours)-1].Start
		history := fmt.Sprintf("%s to %s", first.Format(time.DateOnly), last.Format(time.DateOnly))
		if missing := int(last.Sub(first)/time.Hour) + 1 - len(hours); missing > 0 {
			history += fmt.Sprintf(", with %s missing", words.Count(missing, "hour"))
		}
		against := map[string]string{backtest.BaselineMean: "the window's mean", backtest.BaselineArrival: "running on arrival"}[opts.Baseline]
		var f facts
		f.add("History", history)
		f.add("Tasks", fmt.Sprintf("%s, one every %s, each due in %s", humanize.Comma(int64(result.Tasks)), when.Short(opts.Every), when.Short(opts.Window)))
		f.add("Saved", a.stdout.paint(bold, fmt.Sprintf("%.1f%%", result.SavedPct))+" of the carbon, against "+against)
		f.add("Hindsight", fmt.Sprintf("%.1f%%, had every forecast been right", result.HindsightPct))
		a.stdout.facts(f)
	})
	return nil
}
