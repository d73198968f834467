package engine

import (
	"context"
	"io"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// losingReplies is the key of a count of commits in a context. Every other one of them is reported as failed.
type losingReplies struct{}

func replyTo(ctx context.Context, committed error) error {
	commits, losing := ctx.Value(losingReplies{}).(*atomic.Int64)
	if losing && committed == nil && commits.Add(1)%2 == 1 {
		return io.ErrUnexpectedEOF
	}
	return committed
}

func TestTakeOverWhoseReplyIsLostStillEndsTheLostWork(t *testing.T) {
	t.Parallel()
	c := newCluster(t, testkit.Postgres(t))
	a := c.open("a")
	lost := a.submit("movable", puppetInput{})
	a.exec(`UPDATE tasks SET status = 'running', claim = 'lost', holder = 'a', job_id = 0`)
	inParallel(manyTasks, func() { a.submit("movable", puppetInput{}, in(time.Hour)) })
	a.decided(api.Scheduled)
	a.close()

	b := c.open("b")
	b.exec(`INSERT INTO nodes (id, name, seen_at) VALUES ('a', 'a', 0) ON CONFLICT (id) DO UPDATE SET seen_at = 0`)
	ctx := context.WithValue(t.Context(), losingReplies{}, new(atomic.Int64))
	c.equal("the take-over", b.persist(ctx, "take over", func() error { return b.takeOver(ctx) }), nil)
	c.equal("the lost task", b.get(lost).Status, api.Queued)
	testkit.Until(t, "the lost node's bulk cancel is finished", func() bool { return b.count(`SELECT count(*) FROM bulk_cancels`) == 0 })
}
