package web

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

// The chart's heights, in pixels. Across, it is laid out in percent, so that it fits any screen without scaling its text.
const (
	chartTop    = 30
	chartBottom = 190
)

// axis is the stretch of time that the chart and the tasks' lanes share.
type axis struct{ from, to time.Time }

// newAxis covers a day, and further to the last deadline that is within the horizon.
func newAxis(now time.Time, slots []api.Slot, tasks []api.Task) axis {
	a := axis{now.Truncate(time.Hour), now.Truncate(time.Hour).Add(25 * time.Hour)}
	if len(slots) > 0 {
		a.from = slices.MinFunc([]time.Time{slots[0].Start, now}, time.Time.Compare)
	}
	for _, t := range tasks {
		if end := cmp.Or(t.Deadline, t.ScheduledFor).Add(2 * time.Hour).Truncate(time.Hour); end.After(a.to) && end.Sub(now) < (horizonHours+2)*time.Hour {
			a.to = end
		}
	}
	return a
}

func (a axis) share(t time.Time) float64 {
	return min(max(float64(t.Sub(a.from))/float64(a.to.Sub(a.from)), 0), 1)
}

func percent(share float64) string { return fmt.Sprintf("%.3f%%", 100*share) }

func (a axis) x(t time.Time) string { return percent(a.share(t)) }

// ticks names every hour. The script keeps those that are round on the viewer's clock.
func (a axis) ticks() g.Node {
	var hours g.Group
	for t := a.from.Truncate(time.Hour).Add(time.Hour); t.Before(a.to); t = t.Add(time.Hour) {
		if share := a.share(t); share > 0.03 && share < 0.97 {
			hours = append(hours, el("text", attr("x", a.x(t), "y", "14", "data-tick", t.UTC().Format(time.RFC3339))))
		}
	}
	return el("svg.ticks", attr("aria-hidden", "true"), hours)
}

func intensity(s api.Slot) string { return fmt.Sprintf("%.0f g/kWh, %s", s.Intensity, spaced(s.Band)) }

// chart draws a bar for each slot, and over it how many of the region's tasks start then.
func (a axis) chart(f api.Forecast, starts []int) g.Node {
	slots := slices.DeleteFunc(slices.Clone(f.Slots), func(s api.Slot) bool { return !s.Start.Before(a.to) })
	if len(slots) == 0 {
		return nil
	}
	byIntensity := func(a, b api.Slot) int { return cmp.Compare(a.Intensity, b.Intensity) }
	low, high := slices.MinFunc(slots, byIntensity), slices.MaxFunc(slots, byIntensity)
	step := max(1, math.Ceil(high.Intensity/4/25)) * 25
	y := func(value float64) float64 { return chartBottom - max(value, 0)/(4*step)*(chartBottom-chartTop) }
	px := func(value float64) string { return fmt.Sprintf("%.1f", value) }

	var grid, bars, marks g.Group
	for i := range 5 {
		value := float64(i) * step
		grid = append(grid, el("line.grid", attr("x1", "0", "x2", "100%", "y1", px(y(value)), "y2", px(y(value)))),
			el("text.level", attr("x", "-6", "y", px(y(value)+4)), value))
	}
	for i, s := range slots {
		from, to, top := a.share(s.Start), a.share(s.End), min(y(s.Intensity), chartBottom-2)
		bars = append(bars, el("rect.bar."+string(s.Band), attr("x", percent(from), "width", percent((to-from)*0.86), "y", px(top), "height", px(chartBottom-top), "rx", "1.5"),
			el("title", attr("data-slot", s.Start.UTC().Format(time.RFC3339)), intensity(s))))
		starting := starts[i]
		if middle := percent(from + (to-from)*0.43); starting > 0 {
			marks = append(marks, el("g.mark", el("title", words.Count(starting, "task")),
				el("circle", attr("cx", middle, "cy", px(top-14), "r", strconv.Itoa(max(9, 3*len(strconv.Itoa(starting))+3)))), el("text", attr("x", middle, "y", px(top-10)), starting)))
		}
	}
	extreme := func(name string, s api.Slot) g.Node {
		return el("div", el("dt", name), el("dd", instant(&s.Start, asDate), ": ", intensity(s)))
	}
	return g.Group{
		el("dl.extremes", g.If(slots[0].Holds(time.Now()), extreme("Now", slots[0])), extreme("Cleanest", low), extreme("Dirtiest", high)),
		el("svg.chart", attr("role", "img", "aria-label", "Carbon intensity in grams per kWh for the hours ahead. The table below has each figure."), grid, bars, marks),
		a.ticks(),
		el("details#slots", el("summary", "The same as a table"), table([]string{"From", "g CO₂ per kWh", "Band"}, g.Map(slots, func(s api.Slot) g.Node {
			return row(instant(&s.Start, asDate), math.Round(s.Intensity), spaced(s.Band))
		}))),
	}
}

// lane is a waiting task, with a line from its start to its deadline. Its figure is the chart's, if it is on that grid.
func (a axis) lane(t api.Task, f api.Forecast) g.Node {
	start, end := *t.ScheduledFor, *cmp.Or(t.Deadline, t.ScheduledFor)
	var saving string
	if p := t.Plan; p != nil && p.Slot != nil {
		saving = " · " + regionOf(t)
		if slot := slotAt(f, start); slot != nil && regionOf(t) == f.Region {
			saving += ", " + intensity(*slot)
			if p.Current != nil && slot.Intensity < 0.995*p.Current.Intensity {
				saving += fmt.Sprintf(" · about %.0f%% less carbon", 100*(1-slot.Intensity/p.Current.Intensity))
			}
		}
	}
	return el("li#task-"+t.ShortID,
		el("div", link(taskPath(t), clip(t.Title, 200)),
			el("p.muted", "Starts ", instant(&start, asDate), g.If(t.Deadline != nil, el("span", " · due ", instant(t.Deadline, asDate))), saving)),
		el("svg.lane", attr("aria-hidden", "true"),
			el("line.track", attr("x1", "0", "x2", "100%", "y1", "8", "y2", "8")),
			el("line.slack", attr("x1", a.x(start), "x2", a.x(end), "y1", "8", "y2", "8")),
			g.If(t.Deadline != nil && end.Before(a.to), el("line.due", attr("x1", a.x(end), "x2", a.x(end), "y1", "1", "y2", "15"))),
			g.If(start.Before(a.to), el("circle", attr("cx", a.x(start), "cy", "8", "r", "5"))),
			g.If(!end.Before(a.to), el("text", attr("x", "100%", "y", "13"), "▸"))))
}
