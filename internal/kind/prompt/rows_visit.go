package prompt

import (
	"context"
	"time"

	"github.com/longrein/longrein/internal/kind"
)

// rowStep is what a group does for one row, within a transaction. Its error is that row's outcome.
// It runs again if the transaction does, even after a commit whose reply was lost.
type rowStep func(ctx context.Context, r *run, row rowRef) error

// visit takes a step for each row of a page.
func (t *tending) visit(ctx context.Context, page []rowRef, step rowStep) error {
	byID := make(map[string]rowRef, len(page))
	for _, row := range page {
		byID[row.id] = row
	}
	return t.a.Tending().Visit(ctx, ids(page), func(ctx context.Context, child kind.Attempt) error {
		r, err := t.k.newRun(ctx, child)
		if err != nil {
			return err
		}
		if t.group.StopsChildren() && r.task.Live() { // The group's stop has yet to reach this row, which must act as if it had.
			r.task.FinishedAt = new(time.Now())
		}
		return r.concludeVisit(ctx, step(ctx, r, byID[r.task.ID]))
	})
}

// visitIn is [tending.visit] for rows that were found in a batch. It passes over those that have left it since.
func (t *tending) visitIn(ctx context.Context, b *sharedBatch, page []rowRef, step rowStep) error {
	return t.visit(ctx, page, func(ctx context.Context, r *run, row rowRef) error {
		if r.state.Batch == nil || r.state.Batch.Shared != b.Number {
			return kind.ErrNotNow
		}
		return step(ctx, r, row)
	})
}

// visitBatch takes a step for every row of a batch, with a transaction for each page.
func (t *tending) visitBatch(ctx context.Context, b *sharedBatch, step rowStep) error {
	return t.eachPage(ctx, b, func(page []rowRef) error { return t.visitIn(ctx, b, page, step) })
}

func (t *tending) eachPage(ctx context.Context, b *sharedBatch, take func(page []rowRef) error) error {
	for last := (rowRef{}); ; {
		page, err := inBatchAfter(ctx, t.db.Reader(), t.group.ID, b.Number, last)
		if len(page) == 0 || err != nil {
			return err
		}
		last = page[len(page)-1]
		if err := take(page); err != nil {
			return err
		}
	}
}
