package ledger

import (
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func (b *books) usage() *api.ReceiptUsage {
	return testkit.Must(OfTasks(b.Context(), b.db.Reader(), []string{"task"}))["task"]
}

func TestUsageAddsUpOnlyWhatIsKnown(t *testing.T) {
	eachDatabase(t, func(b *books) {
		testkit.Equal(b, "the cost with no calls", b.usage().CostUSD, new(0.0))

		for _, id := range []string{"first", "second", "free"} {
			b.begin("task", id, id)
		}
		b.end("task", paid("first", 250_000))
		b.end("task", Outcome{CallID: "free", Free: true})
		b.begin("another task", "theirs", "theirs")
		open := b.usage()
		testkit.Equal(b, "the calls that may have been billed", len(open.Calls), 2)
		testkit.Equal(b, "the cost while one has no outcome", open.CostUSD == nil && open.InputTokens == nil, true)

		b.end("task", paid("second", 500_000))
		ended := b.usage()
		testkit.Equal(b, "the order", []string{ended.Calls[0].Model, ended.Calls[1].Model}, []string{"first", "second"})
		testkit.Equal(b, "the cost", ended.CostUSD, new(0.75))
		testkit.Equal(b, "the tokens", []int64{*ended.InputTokens, *ended.OutputTokens}, []int64{20, 40})
	})
}

func TestFirstRecordOfACallStands(t *testing.T) {
	eachDatabase(t, func(b *books) {
		b.begin("task", "call", "first")
		b.begin("task", "call", "second")
		b.end("task", paid("call", 1_000_000))
		b.end("task", paid("call", 2_000_000))
		usage := b.usage()
		testkit.Equal(b, "the calls", len(usage.Calls), 1)
		testkit.Equal(b, "the model", usage.Calls[0].Model, "first")
		testkit.Equal(b, "the cost", usage.CostUSD, new(1.0))
	})
}

func TestCarbonIsGivenOnlyIfEveryCallHasIt(t *testing.T) {
	eachDatabase(t, func(b *books) {
		for _, region := range []string{"GB", "FR"} {
			b.begin("task", region, "model")
			b.end("task", Outcome{CallID: region, Carbon: &api.ReceiptCarbon{Grams: 2, LowGrams: 1, HighGrams: 4, EnergyWh: 8, Region: region}})
		}
		testkit.Equal(b, "the sum, on the last grid", b.usage().Carbon, &api.ReceiptCarbon{Grams: 4, LowGrams: 2, HighGrams: 8, EnergyWh: 16, Region: "FR"})

		b.begin("task", "no grid", "model")
		b.end("task", paid("no grid", 1))
		testkit.Equal(b, "with one call unknown", b.usage().Carbon, (*api.ReceiptCarbon)(nil))
	})
}

func TestSumCoversOneWorkspaceSinceATime(t *testing.T) {
	eachDatabase(t, func(b *books) {
		b.begin("task", "too early", "large")
		b.end("task", paid("too early", 8_000_000))
		since := b.now
		b.begin("task", "small", "small")
		b.end("task", paid("small", 500_000))
		b.begin("task", "large", "large")
		b.end("task", paid("large", 2_000_000))
		b.begin("task", "cut off", "large")

		total, models, err := Sum(b.Context(), b.db.Reader(), b.workspace, since)
		if err != nil || len(models) != 2 {
			b.Fatalf("got %+v, %v", models, err)
		}
		testkit.Equal(b, "calls", total.Calls, 3)
		testkit.Equal(b, "calls of unknown cost", total.UnknownCostCalls, 1)
		testkit.Equal(b, "the known cost", total.CostUSD, new(2.5))
		testkit.Equal(b, "the models", []string{models[0].Model, models[1].Model}, []string{"large", "small"})
		testkit.Equal(b, "their costs", []float64{*models[0].CostUSD, *models[1].CostUSD}, []float64{2, 0.5})

		total, _, err = Sum(b.Context(), b.db.Reader(), "another", time.Time{})
		testkit.Equal(b, "another workspace's calls", testkit.Must(total, err).Calls, 0)
	})
}
