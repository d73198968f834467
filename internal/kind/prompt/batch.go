package prompt

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/task"
)

const (
	// fallbackMargin is left, besides the task's timeout, for a direct call to get a slot.
	fallbackMargin = 15 * time.Minute
	// shortTurn is the longest wait for a turn that is spent holding a worker.
	shortTurn = 2 * time.Second
	// A task that got no turn asks again within firstAsk, and in the end within rarestAsk.
	firstAsk  = 8 * time.Second
	rarestAsk = 30 * time.Minute
)

// batch is one creation of a provider's batch.
type batch struct {
	// Ref names it in the ledger, and at the provider.
	Ref   string    `json:"ref"`
	Since time.Time `json:"since"`
	File  string    `json:"file,omitempty"`
	// ID is empty until the batch is proven to be ours.
	ID string `json:"id,omitempty"`
	// ErrorReply is what the provider said, if it answered the creation with an error
	// that does not rule out a batch.
	ErrorReply string `json:"error_reply,omitempty"`
	// Cancelled is when the provider took our cancel.
	Cancelled *time.Time `json:"cancelled,omitempty"`
	// These two are only for a row. Shared is the number of the group's batch that it is in, whose other
	// details the group keeps. MaxTokens is the limit that money was reserved for.
	Shared    int   `json:"shared,omitempty"`
	MaxTokens int64 `json:"max_tokens,omitempty"`
}

func (r *run) batchCall() ledger.Call {
	return ledger.Call{ID: r.state.Batch.Ref, Provider: r.result.Provider, Model: r.result.Model, Via: api.ViaBatch}
}

// wantsBatch follows the plan, unless that was made before time ran short.
func (r *run) wantsBatch() bool {
	planned := r.task.Plan != nil && r.task.Plan.Via == api.ViaBatch
	return r.state.Batch == nil && (r.in.Via == api.ViaBatch || planned && !r.state.FellBack && time.Now().Before(r.fallbackAt()))
}

// fallbackAt is when a batch threatens the deadline. Only "auto" falls back.
func (r *run) fallbackAt() time.Time {
	if r.in.Via != api.ViaAuto || r.task.Deadline == nil {
		return time.Now().Add(batchWindow)
	}
	return lastCall(*r.task.Deadline, r.task.TimeoutS)
}

// lastCall is the latest that a direct call can be asked for, and still keep a deadline.
func lastCall(deadline time.Time, timeoutS float64) time.Time {
	return deadline.Add(-fallbackMargin - task.Seconds(timeoutS))
}

// submit creates the task's batch. That it is about to is stored first, so a
// creation whose reply is lost is looked for, and never made twice.
func (r *run) submit(ctx context.Context, p *provider.Provider) error {
	if err := r.awaitTurn(ctx, p); err != nil {
		return err
	}
	r.state.InLineSince = nil
	r.a.Doing("submitting a batch to " + p.Name())
	b := &batch{Ref: "longrein-" + rand.Text()}
	err := r.meter.Reserve(b.Ref, r.price(api.ViaBatch))
	if err != nil {
		return err
	}
	requests := p.One(b.Ref, r.call())
	b.File, err = p.Upload(ctx, b.Ref, requests)
	if err != nil {
		return cmp.Or(context.Cause(ctx), r.refused(err))
	}
	b.Since = time.Now()
	r.state.Batch = b
	r.result.Via = api.ViaBatch
	// Kept before it is named as remote work: a poll always finds a batch to look for.
	r.keep()
	r.a.Keep(kind.Progress{RemoteWork: new(r.remoteWork(""))})
	if err := r.meter.Begin(r.batchCall(), nil); err != nil {
		r.forgetBatch(ctx, p)
		return err
	}

	b.ID, err = createBatch(ctx, p, b.Ref, b.File, requests)
	switch {
	case err == nil:
		r.state.Faults = 0
	case !faultOf(err).MayBeBilled:
		r.account(r.batchCall(), nil, err, nil)
		r.forgetBatch(ctx, p)
		return cmp.Or(context.Cause(ctx), r.refused(err))
	case faultOf(err).HTTPStatus != 0:
		b.ErrorReply = err.Error()
	}
	return r.pollLater(b.ErrorReply)
}

// awaitTurn keeps within the provider's limit on new batches.
func (r *run) awaitTurn(ctx context.Context, p *provider.Provider) error {
	if r.state.Booked {
		r.state.Booked = false
		return nil
	}
	wait, booked := p.Turn(r.task.WorkspaceID)
	if !booked {
		// The longer the line has been, the less often each task in it asks.
		r.state.InLineSince = cmp.Or(r.state.InLineSince, new(time.Now()))
		wait = shortTurn + mathrand.N(min(max(time.Since(*r.state.InLineSince), firstAsk), rarestAsk)) //nolint:gosec // It is only jitter.
	}
	if !booked || wait > shortTurn {
		r.state.Booked = booked
		at := time.Now().Add(min(wait, time.Until(r.fallbackAt())))
		return &kind.Later{At: &at, Why: "waiting for its turn to submit a batch"}
	}
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// refused handles a batch that was certainly not made.
func (r *run) refused(err error) error {
	outcome := r.retryOrFail(err)
	if failure, ok := errors.AsType[*api.Failure](outcome); ok && failure.Code != provider.CodeAuth {
		return r.fallBackOr(failure)
	}
	return outcome
}

// fallBackOr calls directly after all, if the task allows that, and otherwise fails it.
func (r *run) fallBackOr(failure *api.Failure) error {
	if r.in.Via != api.ViaAuto {
		return failure
	}
	r.state.FellBack, r.state.Faults = true, 0
	r.warn("it was called directly, at the full price: " + failure.Message)
	return &kind.Later{Why: "calling directly: " + failure.Message}
}

// forgetBatch is for a batch that has ended, or was never made. What came of it is
// stored before its files are deleted.
func (r *run) forgetBatch(ctx context.Context, p *provider.Provider, files ...string) {
	b := r.state.Batch
	r.k.batches.Delete(b.ID)
	r.k.searches.Delete(b.Ref)
	r.state.Batch = nil
	r.keep()
	r.a.Keep(kind.Progress{RemoteWork: new("")})
	if b.File != "" {
		files = append(files, b.File)
	}
	if !r.failedByRestore() { // The server that made the backup may have yet to read them.
		tidy(ctx, r.a, p, files...)
	}
}

func (r *run) failedByRestore() bool {
	return r.task.Error != nil && r.task.Error.Code == api.FailRestored
}

// remoteWork says what the task waits for. note is the provider's status, or a fault.
func (r *run) remoteWork(note string) string {
	if r.state.Batch.Shared > 0 {
		return fmt.Sprintf("the end of a batch at %s, which it shares with other rows of task %.8s, and which goes on while any of them waits for it", r.result.Provider, r.task.ParentID)
	}
	what := fmt.Sprintf("batch %s at %s to end", r.state.Batch.ID, r.result.Provider)
	if r.state.Batch.ID == "" {
		what = r.result.Provider + " to show whether it made the batch"
	}
	if note != "" {
		what += " (" + note + ")"
	}
	return what
}

// pollLater lets go of the worker until the next poll. Polls grow rarer with the
// time since the batch was made, or cancelled.
func (r *run) pollLater(note string) error {
	b := r.state.Batch
	r.result.BatchID = b.ID
	if b.ID != "" {
		r.k.batches.Store(b.ID, true)
	}
	r.a.Keep(kind.Progress{RemoteWork: new(r.remoteWork(note))})
	since := *cmp.Or(b.Cancelled, r.task.FinishedAt, &b.Since)
	next := time.Now().Add(pollInterval(since))
	if at := r.fallbackAt(); r.waitsForBatch() && at.Before(next) {
		next = at
	}
	return &kind.PollLater{At: next}
}

// waitsForBatch reports whether the batch is still how the task means to get its answer.
func (r *run) waitsForBatch() bool { return r.task.Live() && !r.state.FellBack }
