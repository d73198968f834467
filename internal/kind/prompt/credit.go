package prompt

import (
	"cmp"
	"math"
	"sort"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/carbon/catalog"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

const (
	// framingTokens covers what a provider adds around the messages.
	framingTokens = 100
	// schemaTokens covers the instructions that it adds with a schema.
	schemaTokens = 500
	// shortestAnswer is as far as an answer is cut down to fit the last of the credits, or of a cap.
	shortestAnswer = 256
	// longestAnswer is what money is held for if a task sets no limit. It is sent to
	// any provider, and GPT-4o refuses more.
	longestAnswer = 16_384
)

// fit returns the limit on the answer of a call that must cost no more than limit, and
// the most that the call can then cost. A free call needs no limit of ours.
func fit(in *sized, model catalog.Model, via string, limit int64) (maxTokens, most int64, err error) {
	cost := func(output int64) *int64 {
		return model.Cost(catalog.Tokens{Input: in.mostTokens(), Output: output}, via == api.ViaBatch, time.Now())
	}
	shortest, longest := cmp.Or(in.MaxTokens, shortestAnswer), cmp.Or(in.MaxTokens, longestAnswer)
	switch least := cost(shortest); {
	case least == nil:
		return 0, 0, ledger.Unpriced(model.String())
	case *least == 0:
		return in.MaxTokens, 0, nil
	case *least > limit:
		return 0, 0, ledger.TooDear(*least)
	}
	maxTokens = longest - int64(sort.Search(int(longest-shortest), func(cut int) bool { return *cost(longest - int64(cut)) <= limit }))
	return maxTokens, *cost(maxTokens), nil
}

// quote is [kind.Spec.Quote].
func (k *Kind) quote(t *task.Record) (kind.Quote, error) {
	in, _, model, err := k.describe(t)
	if s, _ := kind.Decode[state](t.State); err != nil || s.Answered || s.awaitsBatch() { // It makes no new call.
		return kind.Quote{Price: func(int64) (int64, error) { return 0, nil }}, err
	}
	via := cmp.Or(t.Plan, &api.Schedule{Via: in.Via}).Via
	promptOnly := model.Cost(catalog.Tokens{Input: guessTokens(&in).Input}, via == api.ViaBatch, time.Now())
	var inBatch *int64
	if via == api.ViaDirect && in.Via == api.ViaAuto && provider.Batches(model.Provider) {
		inBatch = model.Cost(guessTokens(&in), true, time.Now())
	}
	return kind.Quote{
		InBatch:    inBatch,
		PromptOnly: *cmp.Or(promptOnly, new(int64)),
		Price: func(limit int64) (int64, error) {
			_, most, err := fit(&in, model, via, limit)
			return most, err
		},
	}, nil
}

// checkCap is [kind.Spec.CheckCap].
func (k *Kind) checkCap(t *task.Record) error {
	quote, err := k.quote(t)
	if err != nil {
		return err
	}
	if _, err := quote.Price(math.MaxInt64); err != nil {
		return refuse.Invalid("input.model", "%v, so it cannot be called under a max_cost_usd. Choose another model, or give it a price in models.toml", err)
	}
	return nil
}

// price gives the most that a call can cost, and limits its answer to what may be spent.
func (r *run) price(via string) ledger.Price {
	return func(limit int64) (most int64, err error) {
		models, err := r.k.models.Load()
		if err != nil {
			return 0, kind.Fail(api.FailStart, err.Error())
		}
		r.maxTokens, most, err = fit(r.sized(), models.Lookup(r.result.Provider, r.result.Model), via, limit)
		return most, err
	}
}
