//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func TestForecastMarksTheBestSlot(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	clean, _ := u.withGrid(5)
	u.contains(u.run("forecast", "gb"), "Great Britain (GB)", "▲", clean.Start.Format("15:04"))
	reply := decode[api.ForecastReply](t, u.run("forecast", "GB", "--json"))
	u.equal("the cleanest", fmt.Sprint(reply.Cleanest.Start.Equal(clean.Start), reply.Cleanest.Intensity), "true 60")
	u.contains(u.exits(1, "forecast", "germny").stderr, `Did you mean "Germany"`)
	u.contains(u.run("forecast", "--regions"), "Great Britain")
}

func TestBacktestNeedsNoDaemon(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	// 03:00 is forecast to be the cleanest hour, and is half the usual. 15:00 is a quarter, unforeseen.
	var csv strings.Builder
	csv.WriteString("time,actual,forecast\n")
	for hour := range 72 {
		figures := map[int]string{3: "100,100", 15: "50,200"}[hour%24]
		if figures == "" {
			figures = "200,200"
		}
		fmt.Fprintf(&csv, "%s,%s\n", time.Date(2021, 7, 1, hour, 0, 0, 0, time.UTC).Format(time.RFC3339), figures)
	}
	testkit.WriteFile(t, u.file("grid.csv"), csv.String())
	u.equal("a day", u.run("backtest", "grid.csv", "--baseline", "arrival", "--json"), `{"tasks":2,"saved_pct":50,"hindsight_pct":75}`)
	u.contains(u.shell("longrein backtest - --window 4h --baseline Arrival <grid.csv"), "each due in 4h", "50.0% of the carbon", "50.0%, had every")
	u.contains(u.run("backtest", "grid.csv", "--window", "1h", "--every", "1h"), "48, one every 1h", "the window's mean")
	u.exits(2, "backtest", "grid.csv", "--baseline", "best")
	u.equal("a daemon's socket", testkit.Exists(u.lrHome+"/longrein.sock"), false)
}
