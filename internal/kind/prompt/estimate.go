package prompt

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/carbon/catalog"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

// batchWindow is how long a provider may take over a batch.
const batchWindow = 24 * time.Hour

// way decides between a batch and a direct call. A batch that would be given up as
// soon as it was made is no choice.
func way(via, providerName string, start time.Time, deadline *time.Time, timeoutS float64) string {
	roomy := deadline != nil && deadline.Sub(start) > batchWindow && start.Before(lastCall(*deadline, timeoutS))
	if via == api.ViaBatch || via == api.ViaAuto && provider.Batches(providerName) && roomy {
		return api.ViaBatch
	}
	return api.ViaDirect
}

// sized is an input, with the size of its brief.
type sized struct {
	api.PromptInput

	briefBytes int
}

// bytes is how much text the call sends, besides its attachments.
func (in *sized) bytes() int64 {
	return int64(in.briefBytes + len(in.Prompt) + len(in.System) + len(in.Schema))
}

// mostTokens is the most that the call can send. No token is shorter than a byte.
func (in *sized) mostTokens() int64 {
	_, attached := attachedTokens(in.Attach)
	if in.Schema != nil {
		attached += schemaTokens
	}
	return in.bytes() + attached + framingTokens
}

func (r *run) sized() *sized { return &sized{r.in, max(len(r.brief), r.state.BriefBytes)} }

const bytesPerToken = 4

// describe returns a task's input, and what is known of its model.
func (k *Kind) describe(t *task.Record) (in sized, result api.PromptResult, model catalog.Model, err error) {
	input, inErr := kind.Decode[api.PromptInput](t.Input)
	s, stateErr := kind.Decode[state](t.State)
	in = sized{input, s.BriefBytes}
	result, resultErr := kind.Decode[api.PromptResult](t.Result)
	models, err := k.models.Load()
	if err != nil {
		return in, result, model, err
	}
	return in, result, models.Lookup(result.Provider, result.Model), errors.Join(inErr, stateErr, resultErr)
}

// Route implements [kind.Estimator].
func (k *Kind) Route(t *task.Record, start time.Time) (kind.Route, error) {
	in, _, model, err := k.describe(t)
	w := kind.Route{Via: way(in.Via, model.Provider, start, t.Deadline, t.TimeoutS), Region: model.Region, NeedsGrid: in.CarbonBudgetG > 0}
	if w.Via == api.ViaBatch {
		w.NoSlot = "It goes in a batch as soon as it may, at half the price. The provider chooses the hour, so no clean one is claimed."
	}
	return w, err
}

// Estimate implements [kind.Estimator].
func (k *Kind) Estimate(t *task.Record, schedule *api.Schedule, forecast *api.Forecast) (*api.Estimate, error) {
	in, result, model, err := k.describe(t)
	if err != nil {
		return nil, err
	}
	tokens, inBatch := guessTokens(&in), schedule.Via == api.ViaBatch
	estimate := &api.Estimate{
		Provider: result.Provider, Model: result.Model, Routing: result.Routing, InputTokens: tokens.Input, OutputTokens: tokens.Output,
		CostUSD: ledger.USD(model.Cost(tokens, inBatch, time.Now())),
	}
	slot, at := schedule.Slot, "at the best time that it can run"
	if inBatch && forecast != nil { // It must keep to the budget whichever hour the provider picks.
		slot = new(slices.MaxFunc(forecast.Slots, func(a, b api.Slot) int { return cmp.Compare(a.Intensity, b.Intensity) }))
		at = "in a batch, at the dirtiest hour ahead"
	}
	if slot == nil {
		if in.CarbonBudgetG > 0 {
			schedule.Reason += " With no grid data, its carbon budget cannot be checked."
		}
		return estimate, nil
	}
	carbon := carbonOf(model, tokens, forecast, slot.Intensity)
	if !inBatch {
		estimate.Carbon = carbon
	}
	if in.CarbonBudgetG > 0 && carbon.Grams > in.CarbonBudgetG {
		return estimate, refuse.Invalid("input.carbon_budget_g", "%g g cannot be met: the call is estimated at %g g %s. "+
			"Raise the budget, give a later deadline, or use a smaller model or max_tokens", in.CarbonBudgetG, carbon.Grams, at)
	}
	return estimate, nil
}

// guessTokens sizes a call before it is made.
func guessTokens(in *sized) catalog.Tokens {
	const usualAnswer = 500
	attached, _ := attachedTokens(in.Attach)
	return catalog.Tokens{Input: attached + (in.bytes()+bytesPerToken-1)/bytesPerToken, Output: cmp.Or(in.MaxTokens, usualAnswer)}
}
