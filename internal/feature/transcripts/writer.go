package transcripts

import (
	"context"
	"crypto/rand"
	"sync"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/taskdb"
)

const (
	// fullBytes is how much may wait to be stored before its writer is slowed down.
	fullBytes = 512 << 10
	// plainEntryBytes is the JSON of an entry, less its texts.
	plainEntryBytes = 128
)

// writer implements [kind.Transcript].
type writer struct {
	ctx     context.Context
	attempt kind.Attempt
	id      string

	mu       sync.Mutex
	next     *write // the one that updates are added to, until a transaction takes it
	writes   int64
	unstored int // bytes
}

// write is the updates that are stored together.
type write struct {
	number         int64
	ended, running []api.Entry
	bytes          int
}

// Open is a [kind.Transcripts].
func (*Transcripts) Open(ctx context.Context, a kind.Attempt) kind.Transcript {
	return &writer{ctx: ctx, attempt: a, id: rand.Text()}
}

// Update implements [kind.Transcript].
func (w *writer) Update(ended, running []api.Entry) {
	if w.add(ended, running) >= fullBytes {
		_ = w.attempt.Sync(w.ctx) // If that fails, the entries go with a later commit.
	}
}

// add returns how many bytes wait to be stored.
func (w *writer) add(ended, running []api.Entry) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.next == nil {
		w.writes++
		w.next = &write{number: w.writes}
		w.attempt.Commits().Soon(w.stepFor(w.next))
	}
	w.next.running = running
	// Once the attempt has been told to end, nothing slows its agent down any more.
	if w.unstored > kept {
		return w.unstored
	}
	for _, entry := range ended {
		size := plainEntryBytes + len(entry.Text) + len(entry.Output)
		for _, path := range entry.Paths {
			size += len(path)
		}
		w.next.ended = append(w.next.ended, entry)
		w.next.bytes += size
		w.unstored += size
	}
	return w.unstored
}

func (w *writer) stepFor(this *write) kind.RowStep {
	return func(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
		w.mu.Lock()
		if w.next == this {
			w.next = nil
		}
		w.mu.Unlock()
		tx.AfterCommit(func() {
			w.mu.Lock()
			defer w.mu.Unlock()
			w.unstored -= this.bytes
			this.bytes = 0
		})
		s, err := loadStanding(ctx, tx, r.ID)
		if err != nil || s.writer == w.id && s.lastWrite >= this.number {
			return err
		}
		r.HeardAt = new(tx.Now())
		s.running = this.running
		s.writer = w.id
		s.lastWrite = this.number
		return s.save(ctx, tx, r, this.ended)
	}
}
