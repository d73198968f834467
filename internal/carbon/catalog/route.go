package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"
)

// Weights says how much each concern counts in [Route].
type Weights struct{ Carbon, Cost, Latency float64 }

// normalize returns the weights scaled to sum to 1, or the default ones for nil.
func (w *Weights) normalize() (Weights, error) {
	if w == nil {
		return Weights{Carbon: 0.6, Cost: 0.3, Latency: 0.1}, nil
	}
	sum := w.Carbon + w.Cost + w.Latency
	if !inRange(min(w.Carbon, w.Cost, w.Latency), 0, math.MaxFloat64) || sum == 0 || math.IsInf(sum, 0) {
		return Weights{}, errors.New("carbon, cost and latency must each be 0 or more, and one must be above 0")
	}
	return Weights{Carbon: w.Carbon / sum, Cost: w.Cost / sum, Latency: w.Latency / sum}, nil
}

// Candidate is a model, and the way it would be called.
type Candidate struct {
	Model Model
	Batch bool
}

// latency is a class, not a time: 0 for local, 0.5 for hosted and 1 for a batch.
func (c Candidate) latency() float64 {
	switch {
	case c.Batch:
		return 1
	case c.Model.Local:
		return 0
	}
	return 0.5
}

// Route ranks one or more candidates for a call made at some time. Each concern is scaled
// from 0 for the best candidate to 1 for the worst, and the lowest weighted sum comes first.
// A tie goes to the one listed first, and an unknown price counts as the worst.
// A model that has been retired by then comes after all others.
//
// Carbon is compared by energy, as if all ran on one grid, so no forecast is needed.
func Route(candidates []Candidate, weights *Weights, tokens Tokens, at time.Time) (ranked []Model, reason string, err error) {
	w, err := weights.normalize()
	if err != nil {
		return nil, "", err
	}
	var energies, costs, latencies []float64
	for _, c := range candidates {
		energies = append(energies, c.Model.energyWh(tokens))
		latencies = append(latencies, c.latency())
		if cost := c.Model.Cost(tokens, c.Batch, at); cost != nil {
			costs = append(costs, float64(*cost))
		}
	}
	score := func(c Candidate) float64 {
		dearness := 1.0
		if cost := c.Model.Cost(tokens, c.Batch, at); cost != nil {
			dearness = scale(float64(*cost), costs)
		}
		sum := w.Carbon*scale(c.Model.energyWh(tokens), energies) + w.Cost*dearness + w.Latency*scale(c.latency(), latencies)
		if c.Model.Retired(at) {
			sum += 2 // No other sum is over 1.
		}
		return math.Round(sum * 1e6) // so that floating point breaks no tie
	}
	for _, c := range slices.SortedStableFunc(slices.Values(candidates), func(a, b Candidate) int { return cmp.Compare(score(a), score(b)) }) {
		ranked = append(ranked, c.Model)
	}

	reason = fmt.Sprintf("%s ranks first of %d, with carbon weighted %.0f%%, cost %.0f%% and latency %.0f%%",
		ranked[0], len(ranked), 100*w.Carbon, 100*w.Cost, 100*w.Latency)
	if len(costs) < len(ranked) && w.Cost > 0 {
		reason += "; a model with no known price counts as the dearest"
	}
	for _, model := range ranked {
		if model.Retired(at) {
			reason += fmt.Sprintf("; %s is retired from %s", model, model.Retires.Format(time.DateOnly))
		}
	}
	return ranked, reason + ".", nil
}

func scale(value float64, among []float64) float64 {
	least, most := slices.Min(among), slices.Max(among)
	if least == most {
		return 0
	}
	return (value - least) / (most - least)
}
