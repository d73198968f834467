package provider

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/longrein/longrein/internal/config"
)

const (
	batchTimeout = time.Minute
	// Settle is how long after a creation began its batch may still appear.
	Settle = batchTimeout + 30*time.Second
	// clockSkew is how far the provider's clock may be from ours.
	clockSkew = 10 * time.Minute
	pageSize  = 100
)

// Batch is the state of a batch of one request. Once it has ended, it has an Answer,
// a Failure, or both if the answer did not end well.
type Batch struct {
	Status string // the provider's own word
	Ended  bool

	Answer  *Answer // also if the batch was cancelled or expired afterwards
	Failure *Fault
	// NeverRan says that the failure is the batch's and not the request's: it was
	// cancelled, expired or failed validation first.
	NeverRan bool

	Files []string // what to give to [Provider.Tidy]
}

// Presence is what a search for a batch has shown.
type Presence int

// The results of [Provider.Find].
const (
	Unsure Presence = iota // ask again later, and create nothing meanwhile
	Found                  // proven ours
	Absent                 // it was never created
)

// Search is for the batch of a creation that got no reply. It remembers what it has
// ruled out, so one that runs out of time gets further the next time.
type Search struct {
	Ref   string
	Since time.Time // when the creation began
	// Known reports whether a batch belongs to another task.
	Known func(id string) bool

	mu      sync.Mutex
	tooNew  string          // the oldest batch seen that is too new to be ours
	notOurs map[string]bool // ended batches whose results have been read
}

type batchAPI interface {
	upload(ctx context.Context, ref string, call Call) (file string, err error)
	create(ctx context.Context, ref, file string, call Call) (id string, err error)
	poll(ctx context.Context, id, ref string, call Call) (Batch, error)
	// stopping reports whether the batch has ended or is being cancelled.
	stopping(ctx context.Context, id string) (bool, error)
	cancel(ctx context.Context, id string) error
	find(ctx context.Context, s *Search) (string, Presence, error)
	remove(ctx context.Context, file string) error
}

// Batches reports whether a provider has a batch API. The methods that deal with
// batches may be called only if it does.
func Batches(name string) bool { return name == config.Anthropic.Name || name == config.OpenAI.Name }

// Upload is the step before [Provider.Create], and is safe to repeat. It returns
// the id of a file, or "" if the provider needs none.
//
// The ref names one creation for good. It must match ^[a-zA-Z0-9_-]{1,64}$.
func (p *Provider) Upload(ctx context.Context, ref string, call Call) (file string, err error) {
	err = p.free(ctx, func(ctx context.Context) error {
		file, err = p.batches.upload(ctx, ref, call)
		return err
	})
	return file, err
}

// Create makes a batch of one request. After a fault with MayBeBilled, the batch
// may exist: use [Provider.Find] rather than create it again.
func (p *Provider) Create(ctx context.Context, ref, file string, call Call) (id string, err error) {
	ctx, cancel := context.WithTimeout(ctx, batchTimeout)
	defer cancel()
	err = p.billable(ctx, func(ctx context.Context) error {
		id, err = p.batches.create(ctx, ref, file, call)
		if err == nil && id == "" {
			return errors.New("it names no batch")
		}
		return err
	})
	return id, err
}

// Poll returns the state of the batch that was made for a call. An error says nothing about the batch.
func (p *Provider) Poll(ctx context.Context, id, ref string, call Call) (Batch, error) {
	var batch Batch
	err := p.free(ctx, func(ctx context.Context) error {
		polled, err := p.batches.poll(ctx, id, ref, call)
		if err == nil {
			batch = polled
		}
		return err
	})
	return batch, err
}

// Cancel asks for a batch to end, and is safe to repeat, even after the end. The
// request may still be answered: only [Provider.Poll] tells.
func (p *Provider) Cancel(ctx context.Context, id string) error {
	return p.free(ctx, func(ctx context.Context) error {
		err := p.batches.cancel(ctx, id)
		if err == nil {
			return nil
		}
		// Neither provider documents how it refuses a cancel that comes too late.
		if stopping, _ := p.batches.stopping(ctx, id); stopping {
			return nil
		}
		return err
	})
}

// Find carries a search on, and returns an id only with [Found]. Nothing is [Absent]
// until [Settle] has passed.
//
// Anthropic shows a ref only in the results of an ended batch, so the answer is
// [Unsure] while a batch that could be ours is running.
func (p *Provider) Find(ctx context.Context, s *Search) (id string, presence Presence, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	settled := time.Since(s.Since) >= Settle
	err = p.free(ctx, func(ctx context.Context) error {
		id, presence, err = p.batches.find(ctx, s)
		return err
	})
	if err != nil || presence == Absent && !settled {
		return "", Unsure, err
	}
	return id, presence, nil
}

// Tidy deletes files at the provider: those of an ended batch whose result has been
// stored, or an upload that no batch uses. What it fails to delete expires there.
func (p *Provider) Tidy(ctx context.Context, files ...string) error {
	var faults []error
	for _, file := range files {
		if file == "" {
			continue
		}
		if err := p.free(ctx, func(ctx context.Context) error { return p.batches.remove(ctx, file) }); !notFound(err) {
			faults = append(faults, err)
		}
	}
	return errors.Join(faults...)
}

// free runs batch calls that cost nothing, and makes their error a [Fault].
func (p *Provider) free(ctx context.Context, request func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, batchTimeout)
	defer cancel()
	err := p.billable(ctx, request)
	if fault, ok := errors.AsType[*Fault](err); ok {
		fault.MayBeBilled = false
	}
	return err
}

func notFound(err error) bool {
	fault, ok := errors.AsType[*Fault](err)
	return ok && fault.Code == CodeNotFound
}

// neverRan records that the batch ended before its request ran.
func (b *Batch) neverRan(p *Provider, code, what string) {
	b.NeverRan = true
	b.Failure = &Fault{Code: code, Message: fmt.Sprintf("the batch at %s %s", p.settings.Title, what)}
}

func (b *Batch) cancelled(p *Provider) {
	b.neverRan(p, CodeBatchCancelled, "was cancelled before its request ran")
}

func (b *Batch) expired(p *Provider) {
	b.neverRan(p, CodeBatchExpired, "expired before its request ran")
	b.Failure.Transient = true
}

// failed records the request's own error, for which neither provider bills.
func (b *Batch) failed(p *Provider, status int, body string) {
	b.Failure = p.refusal(status, body)
	b.Failure.MayBeBilled = false
}

// lost records that the batch ended with no word of its request.
func (b *Batch) lost(p *Provider) {
	b.Failure = &Fault{Code: CodeBrokenReply, MayBeBilled: true, Message: fmt.Sprintf("the batch at %s has ended, but holds no result for this task", p.settings.Title)}
}
