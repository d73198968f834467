package prompt

import (
	"cmp"
	"sort"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/carbon/catalog"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

const (
	// framingTokens covers what a provider adds around the messages.
	framingTokens = 100
	// shortestAnswer is as far as an answer is cut down to fit the last of the credits.
	shortestAnswer = 256
	// longestAnswer is what credits are held for if a task sets no limit. It is sent to
	// any provider, and GPT-4o refuses more.
	longestAnswer = 16_384
)

// fitToCredit returns the limit on the answer of a call that credit must pay for, and
// the most that the call can then cost. A free call needs no limit of ours.
func fitToCredit(in *sized, model catalog.Model, via string, credit int64) (maxTokens, most int64, err error) {
	cost := func(output int64) *int64 { // No token is shorter than a byte.
		return model.Cost(catalog.Tokens{Input: in.bytes() + framingTokens, Output: output}, via == api.ViaBatch, time.Now())
	}
	shortest, longest := cmp.Or(in.MaxTokens, shortestAnswer), cmp.Or(in.MaxTokens, longestAnswer)
	switch least := cost(shortest); {
	case least == nil:
		return 0, 0, refuse.With(api.CodeBudgetExhausted,
			"this workspace pays with credits, and %s has no price to charge. Choose another model, or give it a price in the server's models.toml.", model)
	case *least == 0:
		return in.MaxTokens, 0, nil
	case *least > credit:
		return 0, 0, refuse.With(api.CodeBudgetExhausted, `the call may cost $%.6f, and the workspace has $%.6f of credits left. `+
			`On the server, "longrein credits grant NAME DOLLARS" adds more; a lower max_tokens needs less.`, *ledger.USD(least), *ledger.USD(new(max(credit, 0))))
	}
	maxTokens = longest - int64(sort.Search(int(longest-shortest), func(cut int) bool { return *cost(longest - int64(cut)) <= credit }))
	return maxTokens, *cost(maxTokens), nil
}

// afford is [kind.Spec.Afford].
func (k *Kind) afford(t *task.Record, credit int64) error {
	in, _, model, err := k.describe(t)
	if s, _ := kind.Decode[state](t.State); err != nil || s.Answered || s.awaitsBatch() { // It makes no new call.
		return err
	}
	_, _, err = fitToCredit(&in, model, cmp.Or(t.Plan, &api.Schedule{Via: in.Via}).Via, credit)
	return err
}

// price gives the most that a call can cost, and limits its answer to what the credits pay for.
func (r *run) price(via string) ledger.Price {
	return func(credit int64) (most int64, err error) {
		models, err := r.k.models.Load()
		if err != nil {
			return 0, kind.Fail(api.FailStart, err.Error())
		}
		r.maxTokens, most, err = fitToCredit(&sized{r.in, len(r.brief)}, models.Lookup(r.result.Provider, r.result.Model), via, credit)
		if err != nil {
			return 0, kind.Fail(api.FailBudget, err.Error())
		}
		return most, nil
	}
}
