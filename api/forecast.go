package api

import "time"

// Band is a word for a range of carbon intensity.
type Band string

// The bands. [BandOf] gives their limits.
const (
	BandVeryClean Band = "very_clean"
	BandClean     Band = "clean"
	BandAverage   Band = "average"
	BandDirty     Band = "dirty"
	BandVeryDirty Band = "very_dirty"
)

// BandOf returns the band of an intensity in g/kWh.
func BandOf(intensity float64) Band {
	switch {
	case intensity < 100:
		return BandVeryClean
	case intensity < 250:
		return BandClean
	case intensity < 450:
		return BandAverage
	case intensity < 700:
		return BandDirty
	}
	return BandVeryDirty
}

// Slot is a stretch of time with one carbon intensity.
type Slot struct {
	Start     time.Time `json:"start"`
	End       time.Time `json:"end"`
	Intensity float64   `json:"intensity_g_co2_per_kwh"`
	Band      Band      `json:"band" enum:"very_clean,clean,average,dirty,very_dirty"`
}

// Holds reports whether t is in the slot. Its end is not.
func (s Slot) Holds(t time.Time) bool { return !t.Before(s.Start) && t.Before(s.End) }

// What an intensity describes.
const (
	SignalAverage  = "average"  // all the electricity on the grid
	SignalMarginal = "marginal" // the plant that answers extra demand
)

// What a forecast rests on.
const (
	BasisForecast = "forecast" // the feed's own forecast
	BasisHistory  = "history"  // recent days, repeated
)

// Forecast is the carbon intensity expected on one grid.
type Forecast struct {
	Region      string    `json:"region"`
	RegionName  string    `json:"region_name"`
	Source      string    `json:"source" enum:"uk,watttime,electricitymaps,eia,entsoe" doc:"The feed. Levels from different feeds are not comparable."`
	Attribution string    `json:"attribution" doc:"Whose data it is."`
	Signal      string    `json:"signal_type" enum:"average,marginal"`
	Basis       string    `json:"basis" enum:"forecast,history" doc:"history: the feed has no forecast, so the slots repeat recent days."`
	FetchedAt   time.Time `json:"fetched_at"`
	Notes       []string  `json:"notes,omitempty" doc:"What to know before relying on it, such as that the feed is down and this is an earlier forecast."`
	Slots       []Slot    `json:"slots" doc:"In order of time, and never empty. Where the feed has no value there is a gap."`
}

// ForecastRequest selects a forecast. Its fields travel in the query.
type ForecastRequest struct {
	Region string `query:"region" maxLength:"64" doc:"A grid such as GB, DE or US-CAL-CISO, in any letter case; by default the region setting, or else the grid of the daemon's time zone."`
	Hours  int    `query:"hours" minimum:"1" maximum:"72" doc:"How far ahead to look; 24 by default. A feed may not reach that far."`
}

// ForecastReply holds a forecast and its extremes.
type ForecastReply struct {
	Forecast Forecast  `json:"forecast"`
	Cleanest Slot      `json:"cleanest" doc:"The earliest of the slots with the lowest intensity."`
	Dirtiest Slot      `json:"dirtiest"`
	Routines []Routine `json:"routines,omitempty" doc:"Those of the workspace that fire before the forecast ends: the soonest 20."`
}
