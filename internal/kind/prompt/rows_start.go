package prompt

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
)

// gathering is one pass over the rows that are due. It fills one batch at most.
type gathering struct {
	*tending

	twins map[string]twins
	batch *sharedBatch // nil until a row wants one
	// taken has the rows of this page that are counted in the batch, since a page may be visited more than once.
	taken map[string]bool

	wanted bool // a row wants a batch, and there is none
	more   bool // a row needs another batch than this
	closed bool // no more rows can join this one
	left   bool // a row goes on waiting, for something that will not wake the group
}

// startRows gives each row that is due an earlier answer, a place in a batch, or permission to call directly.
func (t *tending) startRows(ctx context.Context) error {
	if t.group.Job.Children[api.Queued] == 0 { // One that has been queued since has asked for another poll.
		return nil
	}
	for {
		g := &gathering{tending: t}
		if err := g.pass(ctx); err != nil {
			return err
		}
		if g.left {
			t.next = earlier(t.next, time.Now().Add(min(max(time.Since(t.group.CreatedAt)/5, time.Second), 30*time.Second)))
		}
		if g.batch == nil {
			return nil
		}
		if err := t.lookAt(ctx, g.batch); err != nil || !g.more || g.batch.Rows == 0 {
			return err
		}
	}
}

func earlier(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}

func (g *gathering) pass(ctx context.Context) error {
	for last := (rowRef{}); !g.closed; {
		page, err := dueAfter(ctx, g.db.Reader(), g.group.ID, last)
		if len(page) == 0 || err != nil {
			return err
		}
		last = page[len(page)-1]
		if err := g.startPage(ctx, page); err != nil {
			return err
		}
	}
	return nil
}

func (g *gathering) startPage(ctx context.Context, page []rowRef) (err error) {
	keys := make([]string, len(page))
	for i, row := range page {
		keys[i] = row.key
	}
	g.twins, err = findTwins(ctx, g.db.Reader(), g.group, keys, g.in.Prompt.MaxTokens)
	if err != nil {
		return err
	}
	g.taken = map[string]bool{}
	if err := g.visit(ctx, page, g.startRow); err != nil || !g.wanted || g.batch != nil {
		return err
	}
	if err := g.openBatch(ctx); err != nil || g.batch == nil {
		return err
	}
	return g.visit(ctx, page, g.startRow)
}

// openBatch stores a new batch, before any row is in it. If it is too early for one, it ends the pass instead.
func (g *gathering) openBatch(ctx context.Context) error {
	more, err := moreAreDue(ctx, g.db.Reader(), g.group.ID)
	switch room := g.state.Room; {
	case err != nil:
		return err
	case more:
		g.wait("all its rows to be due", time.Now().Add(time.Second))
	case time.Now().Before(room.From):
		g.wait("room in the provider's queue", room.From)
	case room.Tokens > 0 && len(g.state.Batches) > 0: // The end of that one brings the group here again.
	default:
		g.state.Made++
		g.batch = &sharedBatch{Number: g.state.Made, Ref: "longrein-" + rand.Text()}
		g.state.Batches = append(g.state.Batches, g.batch)
		g.keep()
		return g.a.Sync(ctx)
	}
	g.closed = true
	return nil
}

func (g *gathering) startRow(ctx context.Context, r *run, row rowRef) error {
	switch twins := g.twins[row.key]; {
	case r.state.Batch != nil: // It has joined, in a commit whose reply was lost.
		return kind.ErrNotNow
	case twins.stopping != "": // That group's rows end a page at a time. To wait for all of them keeps the unanswered ones in one batch here.
		g.wait(fmt.Sprintf("the stop of an earlier group, %.8s, to be confirmed", twins.stopping), g.next)
		g.closed, g.left = true, true
		return kind.ErrNotNow
	case twins.answered != "":
		err := r.takeOver(ctx, g.db.Reader(), twins.answered)
		g.left = g.left || err != nil
		return err
	case twins.asking != "":
		if !g.left {
			g.wait(fmt.Sprintf("an earlier group's rows that ask the same, such as task %.8s, to end", twins.asking), g.next)
		}
		g.left = true
		return kind.ErrNotNow
	case !r.wantsBatch() || !provider.Batches(r.result.Provider):
		r.state.Row.Direct = true
		return kind.ErrOwnWorker
	case g.batch == nil:
		g.wanted = true
		return kind.ErrNotNow
	}
	return g.join(r, row)
}

// join records a row's call, as one of the batch. Under a cap, that holds what it may cost.
func (g *gathering) join(r *run, row rowRef) error {
	b, size := g.batch, r.requestSize()
	if !g.taken[row.id] {
		sameModel := b.Rows == 0 || b.Provider == r.result.Provider && b.Model == r.result.Model
		if g.closed || !sameModel || !b.takes(size, g.state.Room) {
			g.more = g.more || !g.closed
			g.closed = g.closed || sameModel
			return kind.ErrNotNow
		}
	}
	r.state.Batch = &batch{Ref: b.callID(row.n), Since: time.Now(), Shared: b.Number}
	if err := r.meter.TryBegin(r.batchCall(), r.price(api.ViaBatch)); err != nil {
		r.state.Batch = nil
		if errors.Is(err, kind.ErrNotNow) {
			g.wait("calls under way to leave room under its cap or credits", g.next)
			g.closed, g.left = true, true
		}
		return err
	}
	r.state.Batch.MaxTokens = r.maxTokens
	r.result.Via = api.ViaBatch
	if !g.taken[row.id] {
		g.taken[row.id] = true
		b.add(r, size)
	}
	return r.inSharedBatch()
}
