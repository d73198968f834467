package prompt

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// takeResults gives each row its result, if the batch has ended. A row that has had it is no longer in the batch, so this
// can be repeated. While any row was busy, as with a direct call, the batch does not count as ended.
func (t *tending) takeResults(ctx context.Context, p *provider.Provider, b *sharedBatch) (rest provider.Batch, providerErr, err error) {
	results := map[int64]provider.Result{}
	held, busy := 0, false
	storeHeld := func() {
		missed, storeErr := t.storeResults(ctx, b, results)
		busy = busy || missed
		err = storeErr
		results, held = map[int64]provider.Result{}, 0
	}
	rest, providerErr = p.PollAll(ctx, b.ID, func(result provider.Result) bool {
		number, ours := strings.CutPrefix(result.ID, b.Ref+"-")
		if n, notNumber := strconv.ParseInt(number, 10, 64); ours && notNumber == nil && results[n].ID == "" {
			results[n] = result
			held += result.Bytes
		}
		if len(results) == taskdb.PageSize || held >= pageBytes {
			storeHeld()
		}
		return err == nil
	})
	if err == nil {
		storeHeld()
	}
	rest.Ended = rest.Ended && !busy
	return rest, providerErr, err
}

// storeResults takes them by their rows' numbers, and reports whether any of those rows is in the batch still.
func (t *tending) storeResults(ctx context.Context, b *sharedBatch, results map[int64]provider.Result) (missed bool, err error) {
	for numbers := slices.Sorted(maps.Keys(results)); len(numbers) > 0; {
		args := store.Args{t.group.ID, b.Number}
		clauses := inBatch + ` AND r.n IN ` + store.In(&args, numbers) + ` ORDER BY r.n`
		page, err := findRows(ctx, t.db.Reader(), clauses, args...)
		if len(page) == 0 || err != nil {
			return missed, err
		}
		numbers = numbers[slices.Index(numbers, int64(page[len(page)-1].n))+1:]
		visited := map[string]bool{}
		err = t.visitIn(ctx, b, page, func(ctx context.Context, r *run, row rowRef) error {
			visited[row.id] = true
			return r.endedIn(ctx, b, results[int64(row.n)].For(r.call()))
		})
		if err != nil {
			return false, err
		}
		missed = missed || len(visited) < len(page)
	}
	return missed, nil
}

// endedIn is [run.ended] for a row of a shared batch.
func (r *run) endedIn(ctx context.Context, b *sharedBatch, end provider.Batch) error {
	b.Restored = b.Restored || r.failedByRestore()
	r.state.Batch.ID = b.ID
	end.Files = nil
	return r.ended(ctx, nil, end)
}

// leaveBatch takes a row out of a batch that has cost nothing, and returns outcome.
func (r *run) leaveBatch(ctx context.Context, outcome error) error {
	r.account(r.batchCall(), nil, &provider.Fault{}, nil)
	r.forgetBatch(ctx, nil)
	return outcome
}

// endAll gives the same end to every row that is still in a batch.
func (t *tending) endAll(ctx context.Context, b *sharedBatch, end provider.Batch) error {
	err := t.visitBatch(ctx, b, func(ctx context.Context, r *run, _ rowRef) error { return r.endedIn(ctx, b, end) })
	if err != nil {
		return err
	}
	return t.dropIfEmpty(ctx, b)
}

// disband has the rows of a batch that never ran wait for another.
func (t *tending) disband(ctx context.Context, b *sharedBatch) error {
	err := t.visitBatch(ctx, b, func(ctx context.Context, r *run, _ rowRef) error {
		if failure := r.state.Failure; failure != nil {
			return r.leaveBatch(ctx, &api.Failure{Code: failure.Code, Message: failure.Message})
		}
		return r.leaveBatch(ctx, &kind.Later{Why: "waiting for a smaller batch, or for room in the provider's queue"})
	})
	if err != nil {
		return err
	}
	return t.dropIfEmpty(ctx, b)
}

func (t *tending) dropIfEmpty(ctx context.Context, b *sharedBatch) error {
	if anyLeft, err := exists(ctx, t.db.Reader(), inBatch, t.group.ID, b.Number); anyLeft || err != nil {
		b.lookIn(time.Second)
		return err
	}
	t.state.Batches = slices.DeleteFunc(t.state.Batches, func(other *sharedBatch) bool { return other == b })
	t.k.searches.Delete(b.Ref)
	t.keep()
	return nil
}
