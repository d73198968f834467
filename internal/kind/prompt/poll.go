package prompt

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
)

// poll is [kind.Spec.Poll].
func (k *Kind) poll(ctx context.Context, a kind.Attempt) (any, error) {
	r, err := k.newRun(ctx, a)
	if err != nil {
		return nil, err
	}
	if r.state.Batch == nil { // A crash came between the batch's end and the note of that.
		a.Keep(kind.Progress{RemoteWork: new("")})
		err = &kind.Later{Why: "its batch has ended"}
	} else {
		err = r.lookAtBatch(ctx)
	}
	if r.task.Live() {
		return nil, r.conclude(ctx, err)
	}
	r.keep()
	if r.state.Batch != nil {
		return nil, err
	}
	if r.task.Status == api.Completed { // Its file can have its receipt now.
		return nil, r.publish(ctx)
	}
	return nil, nil
}

func (r *run) lookAtBatch(ctx context.Context) error {
	b := r.state.Batch
	if b.Shared > 0 {
		return r.inSharedBatch()
	}
	p, err := provider.Open(r.k.settings, r.result.Provider)
	if err != nil {
		return r.keepWaiting(ctx, err.Error())
	}
	if b.ID == "" {
		id, presence, err := p.Find(ctx, r.k.search(b))
		b.ID = id
		switch {
		case err != nil:
			return r.keepWaiting(ctx, err.Error())
		case presence == provider.Unsure:
			return r.keepWaiting(ctx, cmp.Or(b.ErrorReply, "the reply to its creation was lost"))
		case presence == provider.Absent && b.ErrorReply != "" && r.waitsForBatch():
			fault := &provider.Fault{Code: provider.CodeProvider, Message: b.ErrorReply, Transient: true}
			r.account(r.batchCall(), nil, fault, nil)
			r.forgetBatch(ctx, p)
			return r.refused(fault)
		case presence == provider.Absent:
			return r.ended(ctx, p, provider.Batch{NeverRan: true, Failure: &provider.Fault{
				Code: provider.CodeBatchFailed, Message: "the reply to the batch's creation was lost, and the provider has no such batch",
			}})
		}
	}

	// A cancel that fails is sent again at the next poll. The batch may have ended anyway.
	var cancelErr error
	if r.task.Stop != nil || r.state.FellBack {
		cancelErr = r.cancel(ctx, p)
	}
	status, err := p.Poll(ctx, b.ID, b.Ref, r.call())
	switch {
	case err == nil && status.Ended:
		return r.ended(ctx, p, status)
	case err != nil && faultOf(err).Code == provider.CodeNotFound && time.Since(b.Since) > batchWindow+time.Hour:
		// No batch runs for this long, so it has ended, and been deleted.
		return r.ended(ctx, p, provider.Batch{Failure: &provider.Fault{Code: provider.CodeBatchExpired, Message: err.Error(), MayBeBilled: true}})
	case r.waitsForBatch() && !time.Now().Before(r.fallbackAt()):
		_ = r.cancel(ctx, p)
	}
	err = cmp.Or(cancelErr, err)
	if err != nil {
		return r.keepWaiting(ctx, err.Error())
	}
	return r.keepWaiting(ctx, status.Status)
}

// search returns the search for a batch, as far as this node has got with it.
func (k *Kind) search(b *batch) *provider.Search {
	search, _ := k.searches.LoadOrStore(b.Ref, &provider.Search{Ref: b.Ref, Since: b.Since, Known: func(id string) bool {
		_, known := k.batches.Load(id)
		return known
	}})
	return search.(*provider.Search)
}

func (r *run) cancel(ctx context.Context, p *provider.Provider) error {
	b := r.state.Batch
	if b.Cancelled != nil {
		return nil
	}
	err := p.Cancel(ctx, b.ID)
	if err == nil {
		b.Cancelled = new(time.Now())
	}
	return err
}

// keepWaiting waits on, unless the deadline no longer allows that.
func (r *run) keepWaiting(ctx context.Context, note string) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	later := r.pollLater(note)
	if r.waitsForBatch() && !time.Now().Before(r.fallbackAt()) {
		return r.fallBackOr(&api.Failure{Message: "its batch had not ended in time for the deadline"})
	}
	return later
}

// ended records the end of the batch. An answer that was paid for is kept even if
// the task has been cancelled, unless another was stored first.
func (r *run) ended(ctx context.Context, p *provider.Provider, end provider.Batch) (err error) {
	r.result.BatchID = r.state.Batch.ID
	defer r.forgetBatch(ctx, p, end.Files...)
	if end.Answer == nil {
		r.account(r.batchCall(), nil, end.Failure, nil)
		failure := &api.Failure{Code: end.Failure.Code, Message: end.Failure.Message}
		switch {
		case r.state.Failure != nil:
			return r.state.Failure
		case r.waitsForBatch() && (end.NeverRan || end.Failure.Transient):
			return r.fallBackOr(failure)
		}
		return failure
	}
	if end.Failure != nil {
		err = end.Failure
	}
	outcome := r.account(r.batchCall(), end.Answer.Usage, err, nil)
	if r.state.Answered {
		return nil
	}
	text := &answerWriter{run: r}
	if _, err := text.Write([]byte(end.Answer.Text)); err != nil {
		return kind.Fail(provider.CodeBrokenReply, err.Error())
	}
	if end.Failure == nil {
		if again := r.askAgain(*end.Answer, text); again != nil {
			return again
		}
	}
	r.result.Via = api.ViaBatch
	r.record(*end.Answer, text, outcome)
	if end.Failure != nil {
		return kind.Fail(end.Failure.Code, strings.TrimSuffix(end.Failure.Message, ".")+". Retry the task to call again.")
	}
	return r.accept(*end.Answer, text)
}
