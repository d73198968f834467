// Package ledger is the append-only record of provider calls, and the credits
// that they spend.
//
// A call is two rows: one before its request is sent, and one when its outcome
// is known. A call that lacks the second has an unknown cost. No row is ever
// changed, and none is removed with its task.
package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
)

// Call is a request that is about to be sent.
type Call struct {
	ID                   string
	Provider, Model, Via string
}

// Outcome is what became of a call. A figure that is unknown is nil.
type Outcome struct {
	CallID string
	// Provider, and the code of the call's Fault if it had one, are for the metrics.
	Provider, Fault string
	// Free is set only if it is certain that the provider did no work, or charges for none.
	Free bool
	// ErrorReply is set if the provider answered with an error status. That may have
	// been billed, so its cost is unknown, but the workspace got nothing and pays nothing.
	ErrorReply bool

	InputTokens, OutputTokens *int64
	// Cost is in millionths of a US dollar, and Saved is what a batch took off it.
	Cost, Saved *int64
	Carbon      *api.ReceiptCarbon
	CarbonSaved *float64
}

// USD converts a cost.
func USD(micro *int64) *float64 {
	if micro == nil {
		return nil
	}
	return new(float64(*micro) / 1e6)
}

// Begin records a call of a task. It can be repeated.
func Begin(ctx context.Context, tx store.Querier, t *api.Task, call Call, now time.Time) error {
	return store.Send(ctx, tx, `INSERT INTO usage_calls (id, workspace_id, task_id, attempt, provider, model, via, at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
		call.ID, t.WorkspaceID, t.ID, t.Attempts, call.Provider, call.Model, call.Via, store.Time(&now))
}

// End records a call's outcome. The first one that is recorded stands.
func End(ctx context.Context, tx store.Querier, t *api.Task, o Outcome, now time.Time) error {
	var grams *float64
	if o.Carbon != nil {
		grams = &o.Carbon.Grams
	}
	return store.Send(ctx, tx, `INSERT INTO usage_outcomes
		(call_id, workspace_id, task_id, free, input_tokens, output_tokens, cost, saved, carbon_g, carbon_saved_g, carbon, at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT DO NOTHING`,
		o.CallID, t.WorkspaceID, t.ID, o.Free, o.InputTokens, o.OutputTokens, o.Cost, o.Saved, grams, o.CarbonSaved, store.JSON(&o.Carbon), store.Time(&now))
}

// These select calls as c with their outcomes as o, and those that were or may have been billed.
const (
	withOutcomes = ` FROM usage_calls c LEFT JOIN usage_outcomes o ON o.task_id = c.task_id AND o.call_id = c.id`
	billed       = ` WHERE NOT coalesce(o.free, false) AND `
)

// OfTasks returns, for each task, all its calls that were, or may have been, billed.
func OfTasks(ctx context.Context, q store.Querier, taskIDs []string) (map[string]*api.ReceiptUsage, error) {
	if len(taskIDs) == 0 {
		return nil, nil
	}
	calls := map[string][]billedCall{}
	var args store.Args
	tasks := store.In(&args, taskIDs) // Both tables are narrowed, so that no plan reads all of one.
	query := `SELECT c.task_id, c.provider, c.model, c.via, o.input_tokens, o.output_tokens, o.cost, o.carbon` +
		withOutcomes + ` AND o.task_id IN ` + tasks + billed + `c.task_id IN ` + tasks + ` ORDER BY c.at`
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		var taskID string
		var c billedCall
		err := rows.Scan(&taskID, &c.Provider, &c.Model, &c.Via, &c.InputTokens, &c.OutputTokens, &c.cost, store.JSON(&c.carbon))
		calls[taskID] = append(calls[taskID], c)
		return err
	}, query, args...)
	usages := make(map[string]*api.ReceiptUsage, len(taskIDs))
	for _, id := range taskIDs {
		usages[id] = usageOf(calls[id])
	}
	return usages, err
}

// TaskCost is what a task's calls have cost.
type TaskCost struct {
	Known *int64 // nil if no call's cost is
	// Unknown has the ids of the other calls that may have been billed.
	Unknown []string
}

// Costs returns that for each task.
func Costs(ctx context.Context, q store.Querier, taskIDs []string) (map[string]TaskCost, error) {
	if len(taskIDs) == 0 {
		return nil, nil
	}
	costs := map[string]TaskCost{}
	var args store.Args
	tasks := store.In(&args, taskIDs)
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		var taskID, callID string
		var cost *int64
		err := rows.Scan(&taskID, &callID, &cost)
		sum := costs[taskID]
		if cost == nil {
			sum.Unknown = append(sum.Unknown, callID)
		} else {
			sum.Known = Plus(cmp.Or(sum.Known, new(int64)), cost)
		}
		costs[taskID] = sum
		return err
	}, `SELECT c.task_id, c.id, o.cost`+withOutcomes+` AND o.task_id IN `+tasks+billed+`c.task_id IN `+tasks, args...)
	return costs, err
}

type billedCall struct {
	api.ReceiptCall

	cost   *int64
	carbon *api.ReceiptCarbon
}

func usageOf(calls []billedCall) *api.ReceiptUsage {
	usage := &api.ReceiptUsage{Calls: []api.ReceiptCall{}, InputTokens: new(int64(0)), OutputTokens: new(int64(0))}
	cost := new(int64(0))
	for _, call := range calls {
		call.CostUSD = USD(call.cost)
		usage.Calls = append(usage.Calls, call.ReceiptCall)
		usage.InputTokens, usage.OutputTokens, cost = Plus(usage.InputTokens, call.InputTokens), Plus(usage.OutputTokens, call.OutputTokens), Plus(cost, call.cost)
	}
	usage.CostUSD = USD(cost)
	if len(calls) > 0 && !slices.ContainsFunc(calls, func(c billedCall) bool { return c.carbon == nil }) {
		usage.Carbon = calls[len(calls)-1].carbon // The last call names the grid.
		for _, earlier := range calls[:len(calls)-1] {
			usage.Carbon.Grams += earlier.carbon.Grams
			usage.Carbon.LowGrams += earlier.carbon.LowGrams
			usage.Carbon.HighGrams += earlier.carbon.HighGrams
			usage.Carbon.EnergyWh += earlier.carbon.EnergyWh
		}
	}
	return usage
}

// Plus adds two figures, and is unknown if either is.
func Plus(a, b *int64) *int64 {
	if a == nil || b == nil {
		return nil
	}
	return new(*a + *b)
}

// Sum adds up a workspace's calls since a time: in all, and by model.
func Sum(ctx context.Context, q store.Querier, workspace string, since time.Time) (total api.Usage, models []api.Usage, err error) {
	const sums = `count(*), count(*) - count(o.cost), count(*) - count(o.carbon_g), CAST(sum(o.input_tokens) AS BIGINT), CAST(sum(o.output_tokens) AS BIGINT),
		CAST(sum(o.cost) AS BIGINT), CAST(sum(o.saved) AS BIGINT), sum(o.carbon_g), sum(o.carbon_saved_g)` + withOutcomes + billed + `c.workspace_id = $1 AND c.at >= $2`
	// One statement, so that the total is of the same calls. It sorts first.
	err = store.Each(ctx, q, func(rows *sql.Rows) error {
		var u api.Usage
		var cost, saved *int64
		err := rows.Scan(&u.Provider, &u.Model, &u.Via, &u.Calls, &u.UnknownCostCalls, &u.UnknownCarbonCalls,
			&u.InputTokens, &u.OutputTokens, &cost, &saved, &u.CarbonG, &u.CarbonSavedG)
		u.CostUSD, u.SavedUSD = USD(cost), USD(saved)
		models = append(models, u)
		return err
	}, `SELECT '', '', '', `+sums+` UNION ALL SELECT c.provider, c.model, c.via, `+sums+` GROUP BY c.provider, c.model, c.via ORDER BY 1, 2, 3`,
		workspace, store.Time(&since))
	if err != nil {
		return total, nil, err
	}
	return models[0], models[1:], nil
}
