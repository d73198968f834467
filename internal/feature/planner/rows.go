package planner

import (
	"cmp"
	"math"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/task"
)

// AddRows adds a page of a group's rows to the total of its plan, less those that are answered. After the last, it
// plays the calls through under their caps. No page is kept, so that is done as if every row were of the mean size.
func (p *Planner) AddRows(plan *api.Plan, rows []task.Planned, answered []bool, last bool) error {
	sum := resume(plan.Total)
	var price ledger.Price
	for i, row := range rows {
		q, err := p.kinds.Of(row.Record).Quote(row.Record)
		if err != nil {
			return err
		}
		price = q.Price
		if answered[i] {
			sum.Answered++
			continue
		}
		sum.add(row.Plan.Estimate, q)
		if q.InBatch != nil {
			sum.BatchCostUSD = ledger.USD(new(micros(sum.BatchCostUSD) + *q.InBatch))
		}
	}
	plan.Total = sum.public()
	if caps := rows[0].Caps; last && len(caps) > 0 && sum.Calls > 0 {
		calls := int64(sum.Calls)
		mean := withMost(price, sum.high/calls)
		var play rehearsal
		for range calls {
			play.call(caps, mean, sum.likely/calls)
		}
		plan.Rounds = play.rounds
		plan.NeverFit = play.neverFit
	}
	return nil
}

func micros(usd *float64) int64 { return task.Micros(*cmp.Or(usd, new(0.0))) }

// resume returns a total to add more to.
func resume(before *api.TotalEstimate) total {
	if before == nil {
		return total{}
	}
	sum := total{TotalEstimate: *before, likely: micros(before.CostUSD), low: micros(before.LowCostUSD), high: micros(before.HighCostUSD), unpriced: before.CostUSD == nil}
	sum.Calls = min(max(sum.Calls, 0), api.MaxRows)
	sum.CostUSD, sum.LowCostUSD, sum.HighCostUSD = nil, nil, nil
	return sum
}

// withMost returns the price of the same call with a longer or a shorter prompt, so that it can cost most.
func withMost(price ledger.Price, most int64) ledger.Price {
	own, _ := price(math.MaxInt64) // A call with no price is refused under a cap.
	least := price.Least() + most - own
	return func(limit int64) (int64, error) {
		if limit < least {
			return 0, ledger.TooDear(least)
		}
		return min(limit, most), nil
	}
}
