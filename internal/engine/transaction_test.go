package engine

import (
	"cmp"
	"context"
	"errors"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/testkit"
)

func TestSubmitAndStopStandOrFallWithTheirTransaction(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		old, h := n.running(n.movable, puppetInput{})
		draft := testkit.Must(n.Prepare(t.Context(), n.me, request("movable", puppetInput{Quick: true})))
		var replacement *taskdb.Row
		replace := func(outcome error) error {
			return n.tasks.Write(t.Context(), func(ctx context.Context, tx *taskdb.Tx) (err error) {
				r := testkit.Must(taskdb.Find(ctx, tx, taskdb.SelectWithoutInput, n.me.Workspace, old, tx.Lock()))
				testkit.Must(n.StopIn(ctx, tx, n.me, r, task.Cancel))
				replacement, _, err = n.SubmitIn(ctx, tx, draft)
				return cmp.Or(err, outcome)
			})
		}
		refusal := errors.New("refused")
		n.equal("the first transaction", replace(refusal), refusal)
		n.equal("after it", []any{n.count(`SELECT count(*) FROM tasks`), n.get(old).Status, h.ctx.Err()}, "[1 running <nil>]")

		n.equal("the second", replace(nil), nil)
		n.equal("the old task", n.settled(old).Status, api.Cancelled)
		n.equal("the new one", n.settled(replacement.ID).Status, api.Completed)
	})
}
