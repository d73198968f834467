package routine

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// This file states the rules a second time, in another way: somebody watches the clock on the wall
// minute by minute, and knows nothing of cron, offsets or gaps.

var (
	yearStart = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	yearEnd   = yearStart.AddDate(1, 0, 0)
)

// wish says of a reading of the clock whether the user wants a run then.
type wish func(reading time.Time) bool

func at(hour, minute int) wish {
	return func(t time.Time) bool { return t.Minute() == minute && t.Hour() == hour }
}

var wishes = map[string]wish{
	"00:00": at(0, 0), "01:30": at(1, 30), "01:45": at(1, 45), "02:00": at(2, 0), "02:15": at(2, 15), "23:30": at(23, 30),
	"weekdays 07:30": func(t time.Time) bool {
		return at(7, 30)(t) && t.Weekday() != time.Saturday && t.Weekday() != time.Sunday
	},
	"sunday 02:30":   func(t time.Time) bool { return at(2, 30)(t) && t.Weekday() == time.Sunday },
	"*/20 0-3 * * *": func(t time.Time) bool { return t.Minute()%20 == 0 && t.Hour() <= 3 },
	"0 0 5 * sat":    func(t time.Time) bool { return at(0, 0)(t) && (t.Day() == 5 || t.Weekday() == time.Saturday) },
}

// watchTheClock returns the instants at which the clock reaches or passes a wished-for reading for the first time.
func watchTheClock(zone *time.Location) map[string][]time.Time {
	read := func(t time.Time) time.Time {
		t = t.In(zone)
		return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), 0, 0, time.UTC)
	}
	slots := map[string][]time.Time{}
	highest := read(yearStart)
	for now := yearStart; now.Before(yearEnd); now = now.Add(time.Minute) {
		for shown := read(now); highest.Before(shown); {
			highest = highest.Add(time.Minute)
			if highest.Minute()%5 != 0 { // No wish has such a minute.
				continue
			}
			for every, wanted := range wishes {
				if wanted(highest) && (slots[every] == nil || !slots[every][len(slots[every])-1].Equal(now)) {
					slots[every] = append(slots[every], now)
				}
			}
		}
	}
	for slot := yearStart.Add(97 * time.Minute); slot.Before(yearEnd); slot = slot.Add(97 * time.Minute) {
		slots["97m"] = append(slots["97m"], slot)
	}
	return slots
}

// absence is a time during which the machine sleeps, or the daemon is down.
type absence struct{ from, to time.Time }

func drawAbsences(random *rand.Rand) (all []absence) {
	for t := yearStart; ; {
		from := t.Add(time.Duration(1 + random.Int64N(int64(6*24*time.Hour))))
		longest := []time.Duration{90 * time.Second, 3 * time.Hour, 4 * 24 * time.Hour}[random.IntN(3)]
		t = from.Add(time.Duration(1 + random.Int64N(int64(longest))))
		if t.After(yearEnd.Add(-time.Hour)) {
			return all
		}
		all = append(all, absence{from, t})
	}
}

// present returns the first instant from t on at which the daemon is there.
func present(absences []absence, t time.Time) time.Time {
	for _, away := range absences {
		if !t.Before(away.from) && t.Before(away.to) {
			return away.to
		}
	}
	return t
}

type history struct {
	runs            []time.Time
	skipped, missed int64
}

// lasts gives each run a length, of up to 30 hours, that depends only on when it began.
func lasts(start time.Time) time.Duration {
	if draw := start.Unix() / 60 * 2654435761 >> 7; draw%5 == 0 {
		return time.Duration(draw%1800)*time.Minute + time.Second
	}
	return time.Second
}

// expect works out a year from its list of slots.
func expect(slots []time.Time, absences []absence, overlap api.Overlap) (h history) {
	var noticed []time.Time
	for _, slot := range slots {
		seen := present(absences, slot)
		if seen.Sub(slot) >= time.Minute {
			h.missed++
		}
		noticed = append(noticed, seen)
	}
	var free time.Time // when the latest run is seen to have ended
	for _, seen := range slices.CompactFunc(noticed, time.Time.Equal) {
		start := seen
		if len(h.runs) > 0 && !h.runs[len(h.runs)-1].Before(seen) || free.After(seen) && overlap == api.OverlapSkip {
			h.skipped++
			continue
		}
		if free.After(seen) {
			start = free
		}
		h.runs = append(h.runs, start)
		free = present(absences, start.Add(lasts(start)))
	}
	h.runs = slices.DeleteFunc(h.runs, func(t time.Time) bool { return !t.Before(yearEnd) })
	return h
}

// restart keeps only what is stored.
func restart(t *testing.T, r *routine) *routine {
	again := &routine{id: r.id, status: r.status, nextAt: time.UnixMicro(r.nextAt.UnixMicro()), skipped: r.skipped, missed: r.missed}
	for stored, read := range map[any]any{&r.definition: &again.definition, &r.progress: &again.progress} {
		if err := json.Unmarshal(testkit.Must(json.Marshal(stored)), read); err != nil {
			t.Fatal(err)
		}
	}
	if err := again.readSchedule(); err != nil {
		t.Fatal(err)
	}
	return again
}

// live takes a routine through the year as the daemon would, waking only when it asks to be woken.
func live(t *testing.T, recurrence api.Recurrence, absences []absence) (h history) {
	r := &routine{status: api.RoutineActive}
	if err := r.setRecurrence(recurrence, ""); err != nil {
		t.Fatal(err)
	}
	r.nextAt = r.schedule.First(yearStart, nil)
	run := &api.Task{ID: "run", Status: api.Completed}
	var ends time.Time
	for now := yearStart; ; {
		wanted := *r.wakeAt(now)
		if len(r.Open) > 0 && ends.Before(wanted) {
			wanted = ends
		}
		now = present(absences, wanted)
		if !now.Before(yearEnd) {
			return history{h.runs, r.skipped, r.missed}
		}
		if !now.Equal(wanted) {
			r = restart(t, r)
		}
		if len(r.Open) > 0 && !ends.After(now) {
			r.closed(run)
		}
		due := r.due(now)
		for range 2 { // The errand may be done twice.
			if r.fire(due, now) {
				r.opened(run, true)
				h.runs = append(h.runs, now.UTC())
				ends = now.Add(lasts(now))
			}
		}
	}
}

func TestAYearOfFirings(t *testing.T) {
	testkit.Slow(t, "fires for a year in four zones")
	for seed, zone := range []string{"America/New_York", "Europe/London", "Australia/Lord_Howe", "America/Santiago"} {
		t.Run(zone, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			var skipped, missed int64
			watched := watchTheClock(testkit.Must(time.LoadLocation(zone)))
			for _, every := range slices.Sorted(maps.Keys(watched)) {
				slots := watched[every]
				for _, absences := range [][]absence{nil, drawAbsences(random)} {
					for _, overlap := range []api.Overlap{api.OverlapSkip, api.OverlapQueue} {
						got, want := live(t, api.Recurrence{Every: every, TZ: zone, Overlap: overlap}, absences), expect(slots, absences, overlap)
						if !slices.EqualFunc(got.runs, want.runs, time.Time.Equal) || got.skipped != want.skipped || got.missed != want.missed {
							t.Errorf("%q with %s and %d absences: %d runs, %d skipped and %d missed; want %d, %d and %d, or at other times",
								every, overlap, len(absences), len(got.runs), got.skipped, got.missed, len(want.runs), want.skipped, want.missed)
						}
						skipped += want.skipped
						missed += want.missed
					}
				}
			}
			if skipped < 100 || missed < 100 {
				t.Errorf("only %d slots were skipped and %d missed, which shows too little", skipped, missed)
			}
		})
	}
}
