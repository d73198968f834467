package prompt

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/carbon/catalog"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/ledger"
)

// model returns what is known of a model. With a broken models.toml that is
// nothing, which must not keep a paid answer from being stored.
func (k *Kind) model(providerName, name string) (model catalog.Model, known bool) {
	models, err := k.models.Load()
	if err != nil {
		return model, false
	}
	return models.Lookup(providerName, name), true
}

// lookUpGrid gets the forecast while the call is made. The function that it
// returns waits for that, and gives nil if there is none.
func (r *run) lookUpGrid(ctx context.Context) func() *api.Forecast {
	model, _ := r.k.model(r.result.Provider, r.result.Model)
	region := cmp.Or(r.task.Region, cmp.Or(r.task.Plan, new(api.Schedule)).Region, model.Region)
	found := make(chan *api.Forecast, 1)
	go func() {
		if forecast, err := r.k.grid.Forecast(ctx, region); err == nil {
			found <- &forecast
		}
		close(found)
	}()
	return sync.OnceValue(func() *api.Forecast { return <-found })
}

// account records what became of a call, which ended with err. grid is nil for a
// batch: nobody knows at which hour that ran.
func (r *run) account(call ledger.Call, usage *provider.Usage, err error, grid func() *api.Forecast) (outcome ledger.Outcome) {
	outcome = ledger.Outcome{CallID: call.ID, Provider: call.Provider}
	if err != nil {
		fault := faultOf(err)
		outcome.Fault = fault.Code
		outcome.Free = !fault.MayBeBilled
		outcome.ErrorReply = fault.HTTPStatus != 0
	}
	defer func() { r.meter.End(outcome) }()
	if outcome.Free || usage == nil || usage.Partial {
		return outcome
	}
	outcome.InputTokens, outcome.OutputTokens = &usage.Input, &usage.Output
	model, known := r.k.model(call.Provider, call.Model)
	if !known {
		return outcome
	}
	tokens, now := catalog.Tokens{Input: usage.Input, Output: usage.Output, CacheWrites: usage.CacheWrites}, time.Now()
	outcome.Cost = model.Cost(tokens, call.Via == api.ViaBatch, now)
	if outcome.Cost != nil {
		outcome.Saved = new(*model.Cost(tokens, false, now) - *outcome.Cost)
	}
	if grid == nil {
		return outcome
	}
	forecast := grid()
	if forecast == nil {
		return outcome
	}
	if i := slices.IndexFunc(forecast.Slots, func(s api.Slot) bool { return s.Holds(now) }); i >= 0 {
		outcome.Carbon = carbonOf(model, tokens, forecast, forecast.Slots[i].Intensity)
		// Levels from two feeds cannot be compared.
		if plan := r.task.Plan; plan != nil && plan.Current != nil && plan.GridSource == forecast.Source {
			outcome.CarbonSaved = new(carbonOf(model, tokens, forecast, plan.Current.Intensity).Grams - outcome.Carbon.Grams)
		}
	}
	return outcome
}

func carbonOf(model catalog.Model, tokens catalog.Tokens, forecast *api.Forecast, intensity float64) *api.ReceiptCarbon {
	estimate := model.Carbon(tokens, catalog.Grid{Region: forecast.Region, Intensity: intensity})
	return &api.ReceiptCarbon{
		Grams: estimate.Grams, LowGrams: estimate.Low, HighGrams: estimate.High, EnergyWh: estimate.EnergyWh, Source: estimate.Source,
		Region: forecast.Region, Intensity: intensity, GridSource: forecast.Source + " (" + forecast.Signal + ", " + forecast.Basis + ")",
	}
}
