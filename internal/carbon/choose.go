// Package carbon chooses when work should start, given a grid's forecast. It does
// no I/O: forecasts come from its sub-package feed, and estimates from catalog.
package carbon

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
)

const maxAlternatives = 3

// Request describes work that may wait.
type Request struct {
	Now      time.Time
	Earliest time.Time // do not start before this; the zero time means Now
	Waits    bool      // it must also wait for other work, and so may not start at Now
	Deadline time.Time
	Need     time.Duration // how long before Deadline the work must start
	// Seed places the start inside its slot. Give different work different seeds,
	// and a preview the same seed as its submission.
	Seed string
}

// Option is a time at which the work could start.
type Option struct {
	Start time.Time
	Slot  api.Slot
	// SavingPct compares Slot with the slot that holds Now. It is negative if Slot
	// is dirtier, which a later Earliest can force, and nil if there is nothing
	// to compare with.
	SavingPct *float64
}

// Choice is when to start, and why.
type Choice struct {
	Start  time.Time
	AtOnce bool // Start is the request's Now
	// Slot holds Start, and Current holds Now. Each is nil if no forecast covers it.
	Slot, Current *api.Slot
	SavingPct     *float64 // as in Option
	Alternatives  []Option // the next cleanest slots, cleanest first
	Reason        string
}

// Choose returns a start in the cleanest slot that leaves time to finish. Of equal
// slots the earliest wins. If the work may begin in that slot already, it does not
// wait; otherwise the seed spreads it inside the slot.
//
// The same inputs give the same choice, and a start that lies ahead does not move
// as Now approaches its slot. When there is nothing to choose from, the work
// starts as soon as it may.
func Choose(f api.Forecast, req Request) Choice {
	var current *api.Slot
	if i := slices.IndexFunc(f.Slots, func(s api.Slot) bool { return s.Holds(req.Now) }); i >= 0 {
		current = new(f.Slots[i])
	}
	first := req.first()
	last := req.Deadline.Add(-req.Need)
	tight := last.Before(first)
	if tight {
		last = first
	}
	open := slices.DeleteFunc(slices.Clone(f.Slots), func(s api.Slot) bool { return !s.End.After(first) || s.Start.After(last) })
	slices.SortStableFunc(open, func(a, b api.Slot) int { return cmp.Compare(a.Intensity, b.Intensity) })

	var options []Option
	for _, slot := range open[:min(len(open), 1+maxAlternatives)] {
		option := Option{Start: first, Slot: slot, SavingPct: saving(slot, current)}
		if !slot.Holds(first) {
			option.Start = spread(slot, last, req)
		}
		options = append(options, option)
	}

	choice := Unplanned(req, "the forecast for "+f.Region+" does not cover the time before the deadline")
	choice.Current = current
	if len(options) > 0 {
		best := options[0]
		choice.Start, choice.AtOnce = best.Start, best.Start.Equal(req.Now)
		choice.Slot, choice.SavingPct, choice.Alternatives = &best.Slot, best.SavingPct, options[1:]
		choice.Reason = explain(f, req, choice)
	}
	if tight {
		choice.Reason = req.opening() + " the deadline leaves no time to wait."
	}
	return choice
}

// Unplanned returns the choice for work with no forecast to plan on: it starts as
// soon as it may. The reason ends with why, a clause.
func Unplanned(req Request, why string) Choice {
	return Choice{Start: req.first(), AtOnce: req.first().Equal(req.Now), Reason: req.opening() + " " + why + "."}
}

func (r Request) first() time.Time {
	if r.Earliest.After(r.Now) {
		return r.Earliest
	}
	return r.Now
}

func (r Request) opening() string {
	if r.Waits || r.Earliest.After(r.Now) {
		return "It starts as early as it may, because"
	}
	return "It starts now, because"
}

// spread returns a whole second in the slot, no later than last. Short work ends
// inside the slot too, and long work starts in its first half.
func spread(slot api.Slot, last time.Time, req Request) time.Time {
	length := slot.End.Sub(slot.Start)
	// Whole minutes, so that a deadline of "in 8h" given twice in a row seldom moves the start.
	room := min(max(length-req.Need, length/2), last.Sub(slot.Start).Truncate(time.Minute))
	hash := sha256.Sum256([]byte(req.Seed))
	fraction := float64(binary.BigEndian.Uint32(hash[:])) / (1 << 32)
	return slot.Start.Add(time.Duration(fraction * float64(room)).Truncate(time.Second))
}

func saving(slot api.Slot, current *api.Slot) *float64 {
	if current == nil || current.Intensity == 0 {
		return nil
	}
	return new(math.Round(1000*(1-slot.Intensity/current.Intensity)) / 10)
}

func explain(f api.Forecast, req Request, c Choice) string {
	level := fmt.Sprintf("%.0f g/kWh", c.Slot.Intensity)
	if f.Signal == api.SignalMarginal {
		level += " marginal"
	}
	if c.SavingPct != nil && *c.SavingPct >= 1 {
		level += fmt.Sprintf(", %.0f%% less than now", *c.SavingPct)
	}
	basis := "by the forecast for " + f.Region
	if f.Basis == api.BasisHistory {
		basis = "going by recent days in " + f.Region + ", whose feed has only history"
	}
	if c.Start.Equal(req.first()) {
		return fmt.Sprintf("%s no later slot that leaves time to finish is cleaner (%s), %s.", req.opening(), level, basis)
	}
	return fmt.Sprintf("It waits for the cleanest slot that leaves time to finish (%s), %s.", level, basis)
}
