package feed

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
)

const (
	day = 24 * time.Hour
	// shortSlot is the length of a slot from a feed that is finer than hourly.
	shortSlot = 30 * time.Minute
	// minuteLayout is RFC 3339 without seconds, as the UK and ENTSO-E write it.
	minuteLayout = "2006-01-02T15:04Z07:00"
	// maxIntensity is several times that of the dirtiest plant, in g/kWh.
	maxIntensity = 5000

	// History makes a forecast only if it is this recent, and covers this many
	// hours of the day.
	maxHistoryAge   = 7 * day
	minHistoryHours = 12
	repeatedDays    = 3
)

func parseTime(text string) (time.Time, error) {
	for _, layout := range []string{time.RFC3339, minuteLayout} {
		if t, err := time.Parse(layout, text); err == nil {
			return t.UTC(), nil
		}
	}
	return time.Time{}, errMalformed
}

type mean struct{ sum, n float64 }

func (m mean) with(value float64) mean { return mean{m.sum + value, m.n + 1} }
func (m mean) value() float64          { return m.sum / m.n }

// series averages intensities into slots of one length.
type series struct {
	step  time.Duration
	means map[time.Time]mean
}

func newSeries(step time.Duration) series { return series{step, map[time.Time]mean{}} }

// add leaves out a value that no grid can have.
func (s series) add(t time.Time, intensity float64) {
	if start := t.UTC().Truncate(s.step); intensity >= 0 && intensity <= maxIntensity {
		s.means[start] = s.means[start].with(intensity)
	}
}

func (s series) slots() []api.Slot {
	var slots []api.Slot
	for _, start := range slices.SortedFunc(maps.Keys(s.means), time.Time.Compare) {
		intensity := math.Round(100*s.means[start].value()) / 100
		slots = append(slots, api.Slot{Start: start, End: start.Add(s.step), Intensity: intensity, Band: api.BandOf(intensity)})
	}
	return slots
}

// between returns a copy of the slots that overlap a span of time.
func between(slots []api.Slot, from, to time.Time) []api.Slot {
	return slices.DeleteFunc(slices.Clone(slots), func(s api.Slot) bool { return !s.End.After(from) || !s.Start.Before(to) })
}

// ahead returns the reading's slots from now on. With no error there are some.
func (r reading) ahead(now time.Time) ([]api.Slot, error) {
	if len(r.slots) == 0 {
		return nil, errEmpty
	}
	if r.history {
		return repeat(r.slots, now)
	}
	if slots := between(r.slots, now, now.Add(horizon)); len(slots) > 0 {
		return slots, nil
	}
	return nil, errors.New("sent a forecast that does not cover the coming hours")
}

// repeat gives each hour ahead the mean of that hour of the day over the latest
// days. It takes whole days, so that a windy one lowers every hour alike.
func repeat(history []api.Slot, now time.Time) ([]api.Slot, error) {
	history = between(history, time.Time{}, now)
	if len(history) == 0 {
		return nil, errors.New("sent a history of hours that have not come")
	}
	end := history[len(history)-1].End
	if now.Sub(end) > maxHistoryAge {
		return nil, fmt.Errorf("has no data since %s", end.Format(time.DateOnly))
	}
	days := min(max(end.Sub(history[0].Start).Truncate(day), day), repeatedDays*day)
	byHour := map[int]mean{}
	for _, slot := range between(history, end.Add(-days), end) {
		byHour[slot.Start.Hour()] = byHour[slot.Start.Hour()].with(slot.Intensity)
	}
	if len(byHour) < minHistoryHours {
		return nil, fmt.Errorf("has history for only %d of the day's 24 hours", len(byHour))
	}
	ahead := newSeries(time.Hour)
	for t := now.Truncate(time.Hour); t.Before(now.Add(horizon)); t = t.Add(time.Hour) {
		if m, known := byHour[t.Hour()]; known {
			ahead.add(t, m.value())
		}
	}
	return ahead.slots(), nil
}
