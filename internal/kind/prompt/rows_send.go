package prompt

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// send creates a batch of the rows that have joined it.
func (t *tending) send(ctx context.Context, b *sharedBatch) error {
	if err := t.recount(ctx, b); err != nil {
		return err
	}
	if b.Rows == 0 {
		return t.dropIfEmpty(ctx, b)
	}
	p, err := provider.Open(t.k.settings, b.Provider)
	if err != nil {
		return t.endAll(ctx, b, provider.Batch{Failure: &provider.Fault{Code: api.FailStart, Message: err.Error()}})
	}
	if !b.Booked {
		var wait time.Duration
		wait, b.Booked = p.Turn(t.group.WorkspaceID)
		if !b.Booked || wait > 0 {
			b.lookIn(cmp.Or(wait, shortTurn))
			return nil
		}
	}
	b.Booked = false
	spool, err := p.NewSpool(string(t.k.home))
	if err != nil {
		return err
	}
	defer spool.Close()
	if err := t.eachPage(ctx, b, func(page []rowRef) error { return t.collect(ctx, b, page, spool) }); err != nil {
		return err
	}
	requests, err := spool.Requests()
	if err != nil {
		return err
	}
	if requests.Count == 0 {
		b.lookIn(time.Second)
		return t.dropIfEmpty(ctx, b)
	}
	b.Rows, b.Size.Bytes = requests.Count, requests.Bytes
	return t.create(ctx, p, b, requests)
}

// recount finds what a batch holds, if a crash came before that was stored.
func (t *tending) recount(ctx context.Context, b *sharedBatch) error {
	if b.Rows > 0 {
		return nil
	}
	counted := map[string]bool{}
	return t.visitBatch(ctx, b, func(_ context.Context, r *run, row rowRef) error {
		if !counted[row.id] {
			counted[row.id] = true
			b.add(r, r.requestSize())
		}
		return kind.ErrNotNow
	})
}

// collect adds the request of each row of a page to the spool. A row that has been
// stopped meanwhile, or whose request cannot be made, leaves the batch at no cost.
func (t *tending) collect(ctx context.Context, b *sharedBatch, page []rowRef, spool *provider.Spool) error {
	live := map[string]*run{}
	err := t.visitIn(ctx, b, page, func(ctx context.Context, r *run, row rowRef) error {
		delete(live, row.id)
		if !r.task.Live() {
			return r.leaveBatch(ctx, nil)
		}
		live[row.id] = r
		return kind.ErrNotNow
	})
	if err != nil {
		return err
	}

	// Compiling a brief for each row takes time, so this part is in no transaction.
	var leaving []rowRef
	outcomes := map[string]error{}
	for _, row := range page {
		r := live[row.id]
		if r == nil {
			continue
		}
		delete(live, row.id) // Only one row's brief is held in memory.
		if err := r.prepare(ctx, &t.attached); err != nil {
			leaving = append(leaving, row)
			outcomes[row.id] = err
			continue
		}
		r.maxTokens = r.state.Batch.MaxTokens
		spool.Add(b.callID(row.n), r.call())
	}
	if len(leaving) == 0 || ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return t.visitIn(ctx, b, leaving, func(ctx context.Context, r *run, row rowRef) error { return r.leaveBatch(ctx, outcomes[row.id]) })
}

func (t *tending) create(ctx context.Context, p *provider.Provider, b *sharedBatch, requests provider.Requests) (err error) {
	t.a.Doing("submitting a batch to " + p.Name())
	b.File, err = p.Upload(ctx, b.Ref, requests)
	if err != nil {
		return cmp.Or(context.Cause(ctx), t.refused(ctx, p, b, faultOf(err)))
	}
	b.Since = new(time.Now())
	t.keep()
	if err := t.a.Commits().Proceed(ctx, func(context.Context, *taskdb.Tx, *task.Record) error { return nil }); err != nil {
		t.unsend(ctx, p, b)
		if failure, refused := err.(*api.Failure); refused && ctx.Err() == nil { //nolint:errorlint // Proceed does not wrap it.
			return t.endAll(ctx, b, provider.Batch{Failure: &provider.Fault{Code: failure.Code, Message: failure.Message}})
		}
		return err
	}
	b.ID, err = createBatch(ctx, p, b.Ref, b.File, requests)
	switch {
	case err == nil:
		b.lookLater("")
	case faultOf(err).MayBeBilled:
		b.lookLater(err.Error())
	default:
		return t.refused(ctx, p, b, faultOf(err))
	}
	t.keep()
	return t.a.Sync(ctx)
}

// unsend marks a batch that was certainly not made as unsent, and deletes its upload.
func (t *tending) unsend(ctx context.Context, p *provider.Provider, b *sharedBatch) {
	file := b.File
	b.Since, b.File = nil, ""
	t.k.searches.Delete(b.Ref)
	t.keep()
	tidy(ctx, t.a, p, file)
}

// refused has such a batch sent again later, in smaller parts, or never.
func (t *tending) refused(ctx context.Context, p *provider.Provider, b *sharedBatch, fault *provider.Fault) error {
	t.unsend(ctx, p, b)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if fault.HTTPStatus == http.StatusRequestEntityTooLarge && b.Rows > 1 {
		t.state.Room.Bytes = b.Size.Bytes / 2
		return t.disband(ctx, b)
	}
	b.Note = task.Line(fault.Message, 200)
	if fault.Code == provider.CodeRateLimited && t.hasOtherOut(b) { // Anthropic limits the requests that are queued.
		b.lookIn(max(fault.RetryAfter, pollInterval(t.group.CreatedAt)))
		return nil
	}
	b.Faults++
	if wait, retry := afterFault.Next(b.Faults); retry && fault.Transient {
		b.lookIn(cmp.Or(fault.RetryAfter, wait))
		return nil
	}
	free := *fault
	free.MayBeBilled = false
	return t.endAll(ctx, b, provider.Batch{NeverRan: fault.Code != provider.CodeAuth, Failure: &free})
}

func (t *tending) hasOtherOut(b *sharedBatch) bool {
	for _, other := range t.state.Batches {
		if other != b && other.Since != nil {
			return true
		}
	}
	return false
}
