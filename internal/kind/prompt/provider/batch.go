package provider

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/longrein/longrein/internal/config"
)

const (
	batchTimeout = time.Minute
	// resultsTimeout is for reading and storing the results of the largest batch. What is left then is read at the next poll.
	resultsTimeout = 10 * time.Minute
	// Settle is how long after a creation began its batch may still appear. A large one has its [SendTime] too.
	Settle = batchTimeout + 30*time.Second
	// clockSkew is how far the provider's clock may be from ours.
	clockSkew = 10 * time.Minute
	pageSize  = 100
)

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
	// Count and Bytes are those of its [Requests].
	Count int
	Bytes int64
	// Known reports whether a batch belongs to another task.
	Known func(id string) bool

	mu      sync.Mutex
	tooNew  string          // the oldest batch seen that is too new to be ours
	notOurs map[string]bool // ended batches whose results have been read
}

type batchAPI interface {
	// request encodes one, with whatever sets it apart from the others.
	request(id string, call Call, first bool) []byte
	upload(ctx context.Context, ref string, requests Requests) (file string, err error)
	create(ctx context.Context, ref, file string, requests Requests) (id string, err error)
	poll(ctx context.Context, id string, take func(Result) bool) (Batch, error)
	// stopping reports whether the batch has ended or is being cancelled.
	stopping(ctx context.Context, id string) (bool, error)
	cancel(ctx context.Context, id string) error
	find(ctx context.Context, s *Search) (string, Presence, error)
	remove(ctx context.Context, file string) error
}

// Batches reports whether a provider has a batch API. The methods that deal with
// batches may be called only if it does.
func Batches(name string) bool { return name == config.Anthropic.Name || name == config.OpenAI.Name }

// One returns the requests of a batch that has only this call, whose id is the batch's ref.
func (p *Provider) One(ref string, call Call) Requests {
	request := p.batches.request(ref, call, true)
	return Requests{ReaderAt: bytes.NewReader(request), Count: 1, Bytes: int64(len(request))}
}

// Upload is the step before [Provider.Create], and is safe to repeat. It returns
// the id of a file, or "" if the provider needs none.
//
// The ref names one creation for good. It must match ^[a-zA-Z0-9_-]{1,64}$.
func (p *Provider) Upload(ctx context.Context, ref string, requests Requests) (file string, err error) {
	err = p.freeWithin(ctx, SendTime(requests.Bytes), func(ctx context.Context) error {
		file, err = p.batches.upload(ctx, ref, requests)
		return err
	})
	return file, err
}

// Create makes a batch. After a fault with MayBeBilled, the batch
// may exist: use [Provider.Find] rather than create it again.
func (p *Provider) Create(ctx context.Context, ref, file string, requests Requests) (id string, err error) {
	ctx, cancel := context.WithTimeout(ctx, SendTime(requests.Bytes))
	defer cancel()
	err = p.billable(ctx, func(ctx context.Context) error {
		id, err = p.batches.create(ctx, ref, file, requests)
		if err == nil && id == "" {
			return errors.New("it names no batch")
		}
		return err
	})
	return id, err
}

// Poll returns the state of a batch of [Provider.One]. An error says nothing about the batch.
func (p *Provider) Poll(ctx context.Context, id, ref string, call Call) (Batch, error) {
	var own *Batch
	batch, err := p.poll(ctx, batchTimeout, id, func(result Result) bool {
		if result.ID == ref {
			own = new(result.For(call))
		}
		return own == nil
	})
	if own == nil || err != nil {
		return batch, err
	}
	own.Status = batch.Status
	own.Ended = true
	own.Files = batch.Files
	return *own, nil
}

// PollAll is [Provider.Poll] for many requests. If the batch has ended, it passes on each result, in any order,
// until take returns false. What it returns is then the end of any request that had none.
func (p *Provider) PollAll(ctx context.Context, id string, take func(Result) bool) (Batch, error) {
	return p.poll(ctx, resultsTimeout, id, take)
}

func (p *Provider) poll(ctx context.Context, timeout time.Duration, id string, take func(Result) bool) (batch Batch, err error) {
	err = p.freeWithin(ctx, timeout, func(ctx context.Context) error {
		batch, err = p.batches.poll(ctx, id, take)
		return err
	})
	if err != nil {
		return Batch{}, err
	}
	return batch, nil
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
	settled := time.Since(s.Since) >= Settle+SendTime(s.Bytes)-batchTimeout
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
	return p.freeWithin(ctx, batchTimeout, request)
}

func (p *Provider) freeWithin(ctx context.Context, timeout time.Duration, request func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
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
