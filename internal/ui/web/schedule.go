package web

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/words"
)

const (
	horizonHours = 72
	// feedPatience keeps a slow feed from holding up the tasks.
	feedPatience = 5 * time.Second
)

func schedulePage(req *request) (page, error) {
	region, cursor := strings.TrimSpace(req.URL.Query().Get("region")), req.URL.Query().Get("cursor")
	stats, err := req.client.Stats(req.ctx, req.now.AddDate(0, 0, -30))
	if err != nil {
		return page{}, err
	}
	planned, err := req.client.List(req.ctx, api.ListRequest{Soonest: true, WithoutInput: true, Limit: pageRows, Cursor: cursor})
	if err != nil {
		return page{}, err
	}
	batched, err := req.client.List(req.ctx, api.ListRequest{Status: string(api.Submitted), WithoutInput: true, Limit: sectionRows})
	if err != nil {
		return page{}, err
	}
	var regions []string
	for _, t := range planned.Tasks {
		if r := regionOf(t); r != "" && !slices.Contains(regions, r) {
			regions = append(regions, r)
		}
	}
	reply, noForecast := forecastFor(req, cmp.Or(region, cmp.Or(regions...)))
	forecast := reply.Forecast
	span := newAxis(req.now, forecast.Slots, planned.Tasks)
	title, chart := "Forecast", g.Group{}
	if noForecast != nil {
		chart = append(chart, el("p#no-forecast.reason", el("strong", "There is no forecast. "), plainly(refusalOf(noForecast))))
	} else {
		title = "Forecast for " + forecast.RegionName
		chart = append(chart, span.chart(forecast, reply.Starts), aboutForecast(forecast))
	}
	tasks := g.Group{span.ticks(), el("ul.lanes", g.Map(planned.Tasks, func(t api.Task) g.Node { return span.lane(t, forecast) }))}
	if len(planned.Tasks) == 0 {
		tasks = g.Group{example("No task is waiting for its time. Give one a deadline, and it starts at the cleanest hour that meets it.", `longrein prompt --by 12h "Summarise RFC 9110"`)}
	}
	return page{title: "Schedule", section: "/schedule", body: g.Group{
		el("h1.unseen", "Schedule"), savings(stats.Total),
		card("forecast", title, regionForm(cmp.Or(forecast.Region, region), regions), chart),
		card("planned", "Scheduled tasks", g.If(len(planned.Tasks) > 0, el("span.muted", number(stats.Live[api.Scheduled]), " in all; a dot is the start, a bar the deadline")), tasks,
			pager(cursor, planned.NextCursor, func(cursor string) string { return withQuery("/schedule", "region", region, "cursor", cursor) })),
		g.If(len(batched.Tasks) > 0, card("batched", "In a provider’s batch", link(withQuery("/", "status", string(api.Submitted)), "See all ", number(stats.Live[api.Submitted])),
			el("ul.rows", g.Map(batched.Tasks, func(t api.Task) g.Node { return taskRow(t, false) })))),
		usageCard(stats.Models),
	}}, nil
}

func forecastFor(req *request, region string) (api.ForecastReply, error) {
	ctx, cancel := context.WithTimeout(req.ctx, feedPatience)
	defer cancel()
	reply, err := req.client.Forecast(ctx, api.ForecastRequest{Region: region, Hours: horizonHours})
	if ctx.Err() != nil {
		err = refuse.With(api.CodeUnavailable, "the feed has not answered yet.")
	}
	return reply, err
}

// slotAt is nil for a time that the forecast does not cover.
func slotAt(f api.Forecast, at time.Time) *api.Slot {
	found := slices.IndexFunc(f.Slots, func(s api.Slot) bool { return s.Holds(at) })
	if found < 0 {
		return nil
	}
	return &f.Slots[found]
}

func regionOf(t api.Task) string {
	if t.Plan == nil {
		return t.Region
	}
	return cmp.Or(t.Plan.Region, t.Region)
}

func regionForm(shown string, inUse []string) g.Node {
	return el("form.inline", asks("/schedule"),
		el("input#region", attr("name", "region", "value", shown, "list", "regions", "size", "12", "maxlength", "64", "aria-label", "Grid region", "placeholder", "GB, DE, …")),
		el("datalist#regions", g.Map(inUse, func(region string) g.Node { return el("option", attr("value", region)) })),
		el("button", "Show"))
}

func aboutForecast(f api.Forecast) g.Node {
	basis := "The feed’s own forecast"
	if f.Basis == api.BasisHistory {
		basis = "Recent days, repeated, as the feed has no forecast"
	}
	return el("p.muted", fmt.Sprintf("%s, of %s intensity. %s Fetched ", basis, f.Signal, strings.TrimSuffix(f.Attribution, ".")+"."),
		instant(&f.FetchedAt, asRelative), ". ", strings.Join(f.Notes, " "))
}

func savings(total api.Usage) g.Node {
	if total.Calls == 0 {
		return nil
	}
	without := func(unknown int64, otherwise string) string {
		if unknown > 0 {
			return "estimate, without " + words.Count(int(unknown), "unknown call")
		}
		return "estimate, " + otherwise
	}
	return el("dl#savings.tiles",
		tile("Money saved, 30 days", money(total.SavedUSD), "estimate, by batches"),
		tile("Carbon saved, 30 days", words.Grams(total.CarbonSavedG), "estimate, by waiting"),
		tile("Spent, 30 days", money(total.CostUSD), without(total.UnknownCostCalls, "at list prices")),
		tile("Carbon, 30 days", words.Grams(total.CarbonG), without(total.UnknownCarbonCalls, "as CO₂e")))
}

func usageCard(models []api.Usage) g.Node {
	shown := models[:min(len(models), pageRows)]
	return g.If(len(models) > 0, card("usage", "Model calls, 30 days", nil,
		table([]string{"Model", "Via", "Calls", "Tokens", "Cost", "Carbon, estimated"}, g.Map(shown, func(u api.Usage) g.Node {
			return row(clip(u.Provider+" "+u.Model, 100), u.Via, number(u.Calls), tokenText(u.InputTokens, u.OutputTokens), money(u.CostUSD), words.Grams(u.CarbonG))
		})), more(len(models)-len(shown), "models")))
}
