package engine

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/task"
)

// caps returns those of a member and of its groups in the draft.
func (m *member) caps() task.Caps {
	if m == nil {
		return nil
	}
	return append(task.CapsAmong(&m.row.Record), m.parent.caps()...)
}

// planCost adds up the model calls of a draft, and plays them through under its caps. That spends the draft.
func (e *Engine) planCost(ctx context.Context, d *Draft, plan *api.Plan) error {
	above, err := storedCaps(ctx, e.db.Reader(), d.members[0].row.Links.Ancestors)
	if err != nil {
		return err
	}
	for _, capped := range above {
		capped.Cost.Held = capped.Cost.Unsettled
	}
	var sum total
	var play rehearsal
	for _, m := range d.members {
		quote, estimate := e.kinds.Of(&m.row.Record).Quote, m.plan.Schedule.Estimate
		if quote == nil || estimate == nil {
			continue
		}
		q, err := quote(&m.row.Record)
		if err != nil {
			return m.blame(err)
		}
		sum.add(estimate, q)
		if caps := append(m.caps(), above...); len(caps) > 0 {
			play.call(caps, q.Price, task.Micros(*cmp.Or(estimate.CostUSD, new(0.0))))
		}
	}
	plan.Tasks = len(d.members) - 1
	plan.Rounds = play.rounds
	plan.NeverFit = play.neverFit
	if plan.Tasks > 0 && sum.Calls > 0 {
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
