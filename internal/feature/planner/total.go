package planner

import (
	"cmp"
	"errors"
	"math"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/task"
)

// AddUp gives a plan the total of its tasks' model calls, and plays those through under their caps. That changes the caps.
func (p *Planner) AddUp(plan *api.Plan, tasks []task.Planned) error {
	var sum total
	var play rehearsal
	for _, t := range tasks {
		quote, estimate := p.kinds.Of(t.Record).Quote, t.Plan.Estimate
		if quote == nil || estimate == nil {
			continue
		}
		q, err := quote(t.Record)
		if err != nil {
			return err
		}
		sum.add(estimate, q)
		if len(t.Caps) > 0 {
			play.call(t.Caps, q.Price, task.Micros(*cmp.Or(estimate.CostUSD, new(0.0))))
		}
	}
	plan.Rounds = play.rounds
	plan.NeverFit = play.neverFit
	if len(tasks) > 1 && sum.Calls > 0 {
		plan.Total = sum.public()
	}
	return nil
}

// total is an [api.TotalEstimate] that is being added up.
type total struct {
	api.TotalEstimate

	likely, low, high int64
	unpriced          bool
}

func (t *total) add(estimate *api.Estimate, q kind.Quote) {
	t.Calls++
	t.InputTokens += estimate.InputTokens
	t.OutputTokens += estimate.OutputTokens
	most, err := q.Price(math.MaxInt64)
	if err != nil || estimate.CostUSD == nil {
		t.unpriced = true
		return
	}
	t.likely += task.Micros(*estimate.CostUSD)
	t.low += q.PromptOnly
	t.high += most
}

func (t *total) public() *api.TotalEstimate {
	if !t.unpriced {
		t.CostUSD = ledger.USD(&t.likely)
		t.LowCostUSD = ledger.USD(&t.low)
		t.HighCostUSD = ledger.USD(&t.high)
	}
	return &t.TotalEstimate
}

// rehearsal makes calls in order, as many at once as their caps can hold, and has each cost what is likely.
type rehearsal struct {
	rounds, neverFit int
	underWay         []rehearsed
}

type rehearsed struct {
	caps       task.Caps
	held, cost int64
}

func (p *rehearsal) call(caps task.Caps, price ledger.Price, likely int64) {
	most, err := price(caps.Tightest().Cost.Left())
	if err == nil && caps.Lacking(most) != nil {
		p.endRound()
		most, err = price(caps.Tightest().Cost.Left())
	}
	if errors.As(err, new(ledger.TooDear)) {
		p.neverFit++
		return
	}
	if len(p.underWay) == 0 {
		p.rounds++
	}
	for _, capped := range caps {
		capped.Cost.Held += most
	}
	p.underWay = append(p.underWay, rehearsed{caps: caps, held: most, cost: min(likely, most)})
}

func (p *rehearsal) endRound() {
	for _, call := range p.underWay {
		for _, capped := range call.caps {
			capped.Cost.Held -= call.held
			capped.Cost.Known = new(capped.Cost.Spent() + call.cost)
		}
	}
	p.underWay = nil
}
