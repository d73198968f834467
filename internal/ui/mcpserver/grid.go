package mcpserver

import (
	"context"
	"math"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/ui/view"
)

type recommendInput struct {
	Choosing

	Deadline string `json:"deadline" doc:"RFC 3339, or a delay such as 8h."`
	Region   string `json:"region,omitempty" doc:"An electricity grid, such as GB or texas; the user's by default."`
}

// Window is a time at which a call could run.
type Window struct {
	ScheduledFor time.Time `json:"scheduled_for"`
	Intensity    *float64  `json:"intensity_g_co2_per_kwh,omitempty"`
	Band         api.Band  `json:"band,omitempty"`
	CarbonG      *float64  `json:"estimated_carbon_g_co2,omitempty"`
	SavingPct    *float64  `json:"estimated_savings_vs_now_pct,omitempty"`
}

type recommendReply struct {
	Window

	BatchEligible bool     `json:"batch_eligible"`
	Region        string   `json:"region,omitempty"`
	GridSource    string   `json:"grid_source,omitempty"`
	Signal        string   `json:"signal_type,omitempty"`
	Alternatives  []Window `json:"alternatives"`
	Reasoning     string   `json:"reasoning"`
	Routing       string   `json:"routing_preview,omitempty"`
}

func (c *call) recommend(ctx context.Context, in recommendInput) (recommendReply, error) {
	plan := func(via string, budget float64) (api.Plan, error) {
		input := in.input(strings.Repeat("word", 500)) // about 500 tokens
		input.Via, input.CarbonBudgetG = via, budget
		req, err := c.request(api.KindPrompt, input, Starting{Region: in.Region}, in.Deadline)
		req.Env = nil
		if err != nil {
			return api.Plan{}, err
		}
		return c.client.PlanHypothetical(ctx, req)
	}
	direct, err := plan(api.ViaDirect, in.CarbonBudgetG)
	if err != nil {
		return recommendReply{}, err
	}
	auto, err := plan(api.ViaAuto, 0)
	best := view.PlanOf(&direct.Schedule)
	reply := recommendReply{
		Window:        Window{time.Now().UTC().Truncate(time.Second), best.Intensity, best.Band, best.CarbonG, best.SavingPct},
		BatchEligible: auto.Via == api.ViaBatch, Region: direct.Region, GridSource: direct.GridSource, Signal: direct.Signal,
		Alternatives: []Window{}, Reasoning: direct.Reason, Routing: best.Routing,
	}
	if direct.ScheduledFor != nil {
		reply.ScheduledFor = *direct.ScheduledFor
	}
	for _, other := range direct.Alternatives {
		window := Window{other.ScheduledFor, &other.Slot.Intensity, other.Slot.Band, nil, other.SavingPct}
		if carbon := direct.Estimate.Carbon; carbon != nil {
			window.CarbonG = new(carbon.EnergyWh * other.Slot.Intensity / 1000)
		}
		reply.Alternatives = append(reply.Alternatives, window)
	}
	return reply, err
}

type forecastInput struct {
	Region string `json:"region,omitempty" doc:"Such as GB or texas; the user's by default."`
	Hours  int    `json:"hours,omitempty" minimum:"1" maximum:"72" doc:"24 by default."`
}

type forecastHour struct {
	Start     time.Time `json:"start"`
	Intensity float64   `json:"intensity_g_co2_per_kwh"`
	Band      api.Band  `json:"band"`
}

type forecastReply struct {
	Region      string         `json:"region"`
	Source      string         `json:"grid_source"`
	Attribution string         `json:"attribution"`
	Signal      string         `json:"signal_type" doc:"average, or marginal: of the plant that answers extra demand."`
	Basis       string         `json:"basis" doc:"forecast, or history."`
	FetchedAt   time.Time      `json:"fetched_at"`
	Notes       []string       `json:"notes,omitempty"`
	Hours       []forecastHour `json:"hours" doc:"The mean of each hour."`
	Cleanest    api.Slot       `json:"cleanest"`
	Dirtiest    api.Slot       `json:"dirtiest"`
}

// forecast gives hours, because three days of half hours would not fit in a reply.
func (c *call) forecast(ctx context.Context, in forecastInput) (forecastReply, error) {
	got, err := c.client.Forecast(ctx, api.ForecastRequest{Region: in.Region, Hours: in.Hours})
	f := got.Forecast
	return forecastReply{f.Region, f.Source, f.Attribution, f.Signal, f.Basis, f.FetchedAt, f.Notes, byHour(f.Slots), got.Cleanest, got.Dirtiest}, err
}

// byHour gives the mean of each hour's slots.
func byHour(slots []api.Slot) (hours []forecastHour) {
	for len(slots) > 0 {
		hour, sum, n := slots[0].Start.Truncate(time.Hour), 0.0, 0
		for ; n < len(slots) && slots[n].Start.Truncate(time.Hour).Equal(hour); n++ {
			sum += slots[n].Intensity
		}
		mean := math.Round(10*sum/float64(n)) / 10
		hours = append(hours, forecastHour{hour, mean, api.BandOf(mean)})
		slots = slots[n:]
	}
	return hours
}
