package prompt

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
)

// windDown is how long a cancelled batch is waited for before its rows call directly, so that only those without an answer do.
const windDown = 10 * time.Minute

// lookAt takes a batch's next step, if that is due. It returns an error only for the group's own trouble.
func (t *tending) lookAt(ctx context.Context, b *sharedBatch) error {
	wanted, err := t.isWanted(ctx, b)
	switch {
	case err != nil:
		return err
	case b.Since == nil && !wanted:
		return t.endAll(ctx, b, provider.Batch{NeverRan: true, Failure: &provider.Fault{Code: provider.CodeBatchCancelled, Message: "its batch was not taken in time"}})
	case time.Now().Before(b.Next) && (wanted || b.CancelTried):
		return nil
	case b.Since == nil:
		return t.send(ctx, b)
	}
	b.CancelTried = !wanted
	b.lookLater(b.Note)
	if err := t.follow(ctx, b, wanted); err != nil || !slices.Contains(t.state.Batches, b) {
		return err
	}
	patience := windDown
	if b.Cancelled == nil { // The provider has not taken the cancel, so no end is on its way.
		patience = time.Minute
	}
	if b.FellBack || !b.pastFallBack(patience) {
		return nil
	}
	err = t.visitBatch(ctx, b, func(_ context.Context, r *run, _ rowRef) error {
		if !r.waitsForBatch() || r.in.Via != api.ViaAuto {
			return kind.ErrNotNow
		}
		return r.fallBackOr(&api.Failure{Message: "its batch had not ended in time for the deadline"})
	})
	b.FellBack = err == nil
	return err
}

// isWanted reports whether any row still means to get its answer from the batch.
func (t *tending) isWanted(ctx context.Context, b *sharedBatch) (bool, error) {
	if t.group.StopsChildren() || b.pastFallBack(0) {
		return false, nil
	}
	return exists(ctx, t.db.Reader(), inBatch+` AND t.stop IS NULL`, t.group.ID, b.Number)
}

// follow finds, cancels or reads a batch that has been sent.
func (t *tending) follow(ctx context.Context, b *sharedBatch, wanted bool) error {
	p, err := provider.Open(t.k.settings, b.Provider)
	if err != nil {
		b.lookLater(err.Error())
		return nil
	}
	if b.ID == "" {
		var presence provider.Presence
		b.ID, presence, err = p.Find(ctx, t.search(b))
		switch {
		case err != nil:
			b.lookLater(err.Error())
			return nil
		case presence == provider.Unsure:
			return nil
		case presence == provider.Absent:
			return t.refused(ctx, p, b, &provider.Fault{Code: provider.CodeBatchFailed, Transient: true, Message: "the provider did not make the batch: " + cmp.Or(b.Note, "its reply was lost")})
		}
	}
	var cancelErr error
	if !wanted && b.Cancelled == nil { // A cancel that fails is sent again at the next look.
		cancelErr = p.Cancel(ctx, b.ID)
		if cancelErr == nil {
			b.Cancelled = new(time.Now())
		}
	}
	rest, providerErr, err := t.takeResults(ctx, p, b)
	switch {
	case err != nil:
		return err
	case providerErr != nil && faultOf(providerErr).Code == provider.CodeNotFound && time.Since(*b.Since) > batchWindow+time.Hour:
		// No batch runs for this long, so it has ended, and been deleted.
		return t.endAll(ctx, b, provider.Batch{Failure: &provider.Fault{Code: provider.CodeBatchExpired, Message: providerErr.Error(), MayBeBilled: true}})
	case providerErr != nil || !rest.Ended && cancelErr != nil:
		b.lookLater(cmp.Or(cancelErr, providerErr).Error())
		return nil
	case !rest.Ended:
		b.lookLater(rest.Status)
		return nil
	}
	return t.ended(ctx, p, b, rest)
}

func (t *tending) search(b *sharedBatch) *provider.Search {
	var others []string
	for _, other := range t.state.Batches {
		others = append(others, other.ID)
	}
	search, _ := t.k.searches.LoadOrStore(b.Ref, &provider.Search{
		Ref: b.Ref, Since: *b.Since, Count: b.Rows, Bytes: b.Size.Bytes, Known: func(id string) bool { return slices.Contains(others, id) },
	})
	return search.(*provider.Search)
}

// ended is for a batch whose results have all been read. rest is the end of any row that had none.
func (t *tending) ended(ctx context.Context, p *provider.Provider, b *sharedBatch, rest provider.Batch) (err error) {
	if tooLongForAnyQueue := b.Rows == 1 && b.Size.Tokens > rest.QueueTokens*9/10; rest.QueueFull && !tooLongForAnyQueue {
		t.state.Room.learn(b.Size.Tokens, rest.QueueTokens, !t.hasOtherOut(b))
		err = t.disband(ctx, b)
	} else {
		t.state.Room.grow()
		err = t.endAll(ctx, b, rest)
	}
	if err == nil && !slices.Contains(t.state.Batches, b) && !b.Restored {
		tidy(ctx, t.a, p, rest.Files...)
	}
	return err
}
