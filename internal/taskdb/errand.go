package taskdb

import (
	"context"
	"time"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// Errand is work that a feature is to do once, at a time, and that has no stop to prove. It is
// stored in the transaction of its cause, and done at least once.
type Errand struct {
	// Kind names an [ErrandKind], and ID what the work is about. Together they name the errand.
	Kind, ID  string
	Workspace string
	At        time.Time
	// Pin is the only node that may do it, or "" for any.
	Pin string
	// Line, if set, names the errands that have their first tries one at a time, in order, and
	// as soon as they can. A line that is slow or failing then holds up no other.
	Line string
}

// ErrandKind says how errands are done.
type ErrandKind struct {
	Name string
	// Workers is how many a node does at once.
	Workers int
	// Run does one. After an error it is tried again as Retry says, until it returns nil.
	Run   func(ctx context.Context, id string) error
	Retry task.RetryPolicy
}

// NotYet is an error of [ErrandKind.Run] that puts off the errand and the rest of its line.
type NotYet struct{ Wait time.Duration }

func (n *NotYet) Error() string { return "not for another " + n.Wait.String() }

// ErrandsLookedAtEvery is how often every node looks for errands although nothing has woken it.
const ErrandsLookedAtEvery = 30 * time.Second

// SetErrand stores an errand, in place of any with its name. It stays even if that one is under way.
func (tx *Tx) SetErrand(ctx context.Context, e Errand) error {
	if e.At.Sub(tx.db.Now()) < 2*ErrandsLookedAtEvery {
		tx.Publish(TopicErrands)
	}
	return store.Send(ctx, tx, `INSERT INTO errands (kind, id, workspace_id, due_at, pin, line, job_id, tried) VALUES ($1, $2, $3, $4, $5, $6, 0, false)
		ON CONFLICT (kind, id) DO UPDATE SET due_at = $4, pin = $5, job_id = 0, tried = false`,
		e.Kind, e.ID, e.Workspace, store.Time(&e.At), e.Pin, e.Line)
}

// DropErrand removes an errand, if there is one.
func (tx *Tx) DropErrand(ctx context.Context, kind, id string) error {
	return store.Send(ctx, tx, `DELETE FROM errands WHERE kind = $1 AND id = $2`, kind, id)
}

// DropLine removes every errand of a line.
func (tx *Tx) DropLine(ctx context.Context, line string) error {
	return store.Send(ctx, tx, `DELETE FROM errands WHERE line = $1 AND line <> ''`, line)
}
