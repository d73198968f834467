package engine

import (
	"context"
	"crypto/rand"
	"database/sql"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

const (
	// bulkAtOnce is the most tasks that one transaction cancels.
	bulkAtOnce = 512
	// bulkPatience is how long running work goes on while the database is too busy to store its bulk cancel.
	bulkPatience     = time.Second
	bulkWriteTimeout = 30 * time.Minute
)

// bulkCancel is a cancel of every task that a request selects.
//
// One transaction decides it. For a few tasks, that transaction cancels them all. For
// more, it stores the cancel itself, and short transactions then take the tasks page by
// page. From that commit on none of them starts, and after a crash the rest are taken.
type bulkCancel struct {
	id       string
	caller   access.Caller
	request  api.CancelAllRequest
	statuses []api.Status
	// lastEvent is the workspace's latest at the decision. A task is taken for the status that it had then.
	lastEvent int64

	cancelled int
	unsettled []string // of those, the ones whose work had yet to end
	// endedEarly has the tasks whose work was ended while the database was busy, each with when, until they are counted.
	endedEarly map[string]time.Time
}

// CancelAll cancels the live tasks that req selects. Like [Engine.Stop], it then waits for their work to end.
func (e *Engine) CancelAll(ctx context.Context, c access.Caller, req api.CancelAllRequest) (api.CancelAllReply, error) {
	if req == (api.CancelAllRequest{}) {
		return api.CancelAllReply{}, refuse.Invalid("all", `say which tasks: give status, kind, or "all": true`)
	}
	statuses, err := task.BulkStatuses(req.Status)
	if err != nil {
		return api.CancelAllReply{}, err
	}
	scope, err := e.newFilter(c.Workspace, req.Kind, req.Conversation, "")
	if err != nil {
		return api.CancelAllReply{}, err
	}
	b := &bulkCancel{caller: c, request: req, statuses: statuses}
	stillLive, err := e.decideBulk(ctx, b, scope)
	if err == nil && b.id != "" {
		stillLive, err = e.awaitBulk(ctx, b, scope)
	}
	if err == nil {
		err = b.countEndedEarly(ctx, e.db.Reader())
	}
	if err != nil {
		return api.CancelAllReply{}, err
	}
	return api.CancelAllReply{Cancelled: b.cancelled, StillLive: stillLive, Unconfirmed: e.countUnconfirmed(ctx, c, b.unsettled)}, nil
}

// decideBulk cancels the tasks if they are few, and otherwise stores the cancel and gives it an id.
func (e *Engine) decideBulk(ctx context.Context, b *bulkCancel, scope *taskdb.Filter) (stillLive int, err error) {
	// Ending running work at once would free slots for tasks that are about to be cancelled.
	b.endedEarly = map[string]time.Time{}
	endRunning := func() []*attempt {
		request := &stopRequest{task.Cancel, b.caller.Account, e.now()}
		told := e.endEarly(b.caller, request, func(t api.Task) bool { return task.InBulk(t, b.statuses, b.request) })
		for _, a := range told {
			b.endedEarly[a.task.ID] = request.at
		}
		return told
	}
	allTold := make(chan struct{})
	impatience := time.AfterFunc(bulkPatience, func() {
		endRunning()
		close(allTold)
	})
	var cancelled []*taskdb.Row
	writeCtx, cancel := context.WithTimeout(ctx, bulkWriteTimeout)
	defer cancel()
	err = e.tasks.Write(writeCtx, func(ctx context.Context, tx *taskdb.Tx) error {
		b.id = ""
		cancelled = nil
		selected := scope.WithStatus(b.statuses)
		var count int
		err := tx.QueryRowContext(ctx, `SELECT count(*) FROM (SELECT 1 FROM tasks t WHERE `+selected.Where+` LIMIT `+strconv.Itoa(bulkAtOnce+1)+`) few`, selected.Args...).Scan(&count)
		if err != nil {
			return err
		}
		if count > bulkAtOnce {
			return e.storeBulk(ctx, tx, b)
		}
		err = e.together(ctx, tx, func() error {
			return tx.Update(ctx, selected, func(r *taskdb.Row) {
				b.cancel(r, e.now())
				cancelled = append(cancelled, r)
			})
		})
		if err != nil {
			return err
		}
		stillLive, err = countLive(ctx, tx, scope)
		return err
	})
	if !impatience.Stop() {
		<-allTold
	}
	if store.Unavailable(err) {
		return 0, refuse.With(api.CodeUnavailable, "the cancel could not be stored. The work of %d running tasks has ended, and other tasks may still run. %s",
			e.awaitUnstored(ctx, endRunning()), unstoredAdvice(b.caller, err))
	}
	for _, r := range cancelled {
		b.count(r)
	}
	return stillLive, err
}

func (e *Engine) storeBulk(ctx context.Context, tx *taskdb.Tx, b *bulkCancel) error {
	b.id = rand.Text()
	err := tx.QueryRowContext(ctx, `SELECT last_event FROM workspaces WHERE id = $1`, b.caller.Workspace).Scan(&b.lastEvent)
	if err != nil {
		return err
	}
	return store.Send(ctx, tx, `INSERT INTO bulk_cancels (id, workspace_id, node, account, conversation, request, last_event) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		b.id, b.caller.Workspace, e.tasks.Node, b.caller.Account, b.caller.Conversation, store.JSON(&b.request), b.lastEvent)
}

// awaitBulk carries out a stored cancel. That goes on even if its caller does not.
func (e *Engine) awaitBulk(ctx context.Context, b *bulkCancel, scope *taskdb.Filter) (stillLive int, err error) {
	done := make(chan error, 1)
	go func() { done <- e.carryOutBulk(b) }()
	select {
	case err = <-done:
	case <-ctx.Done():
		err = context.Cause(ctx)
	}
	if err != nil {
		return 0, err
	}
	return countLive(ctx, e.db.Reader(), scope)
}

func (e *Engine) carryOutBulk(b *bulkCancel) error {
	ctx := e.living
	var ids []string
	err := e.persist(ctx, "select the tasks of a bulk cancel", func() (err error) {
		ids, err = e.selectBulk(ctx, b)
		return err
	})
	if err != nil {
		return err
	}
	for page := range slices.Chunk(ids, taskdb.PageSize) {
		if err := e.persist(ctx, "cancel many tasks", func() error { return e.cancelPage(ctx, b, page) }); err != nil {
			return err
		}
	}
	return e.persist(ctx, "end a bulk cancel", func() error {
		return e.db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			return store.Send(ctx, tx, `DELETE FROM bulk_cancels WHERE id = $1`, b.id)
		})
	})
}

// selectBulk returns the tasks that may be taken, the running ones first: those that have one of the statuses, or have changed since the decision.
func (e *Engine) selectBulk(ctx context.Context, b *bulkCancel) ([]string, error) {
	scope, err := e.newFilter(b.caller.Workspace, b.request.Kind, b.request.Conversation, "")
	if err != nil {
		return nil, err
	}
	f := scope.WithStatus(b.statuses)
	changedSince := `SELECT task_id FROM events WHERE workspace_id = $1 AND id > ` + f.Args.Add(b.lastEvent)
	return store.Column[string](ctx, e.db.Reader(), `SELECT id FROM (
		SELECT t.id, t.claim FROM tasks t WHERE `+f.Where+`
		UNION SELECT t.id, t.claim FROM tasks t WHERE t.id IN (`+changedSince+`)
		) selected ORDER BY claim = ''`, f.Args...)
}

func (e *Engine) cancelPage(ctx context.Context, b *bulkCancel, ids []string) error {
	var selected []*taskdb.Row
	err := e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		rows, err := taskdb.LoadByID(ctx, tx, taskdb.SelectWithoutInput, ids, tx.Lock())
		if err != nil {
			return err
		}
		selected, err = b.selected(ctx, tx, rows)
		if err != nil {
			return err
		}
		var live []*taskdb.Row
		for _, r := range selected {
			if r.Live() {
				b.cancel(r, e.now())
				live = append(live, r)
			}
		}
		return tx.Save(ctx, live...)
	})
	if err != nil {
		return err
	}
	for _, r := range selected { // A worker, or the cancel of an earlier task, may have cancelled some of them first.
		if r.Status == api.Cancelled && (r.Stop.By == b.caller.Account || r.Stop.Reason != "") {
			b.count(r)
		}
	}
	return nil
}

// selected returns those of the rows that a stored cancel selected when it was decided.
func (b *bulkCancel) selected(ctx context.Context, q store.Querier, rows []*taskdb.Row) (selected []*taskdb.Row, err error) {
	statuses, err := taskdb.StatusesAt(ctx, q, rows, b.lastEvent)
	for _, r := range rows {
		then := r.Task
		then.Status = statuses[r.ID]
		if task.InBulk(then, b.statuses, b.request) {
			selected = append(selected, r)
		}
	}
	return selected, err
}

func (b *bulkCancel) cancel(r *taskdb.Row, now time.Time) {
	r.ApplyStop(task.Cancel, b.caller.Account, now)
	r.Caller = b.caller
}

func (b *bulkCancel) count(r *taskdb.Row) {
	b.cancelled++
	delete(b.endedEarly, r.ID)
	if !r.Settled() {
		b.unsettled = append(b.unsettled, r.ID)
	}
}

// countEndedEarly counts the tasks whose attempts stored the cancel with their own end, before it was decided.
func (b *bulkCancel) countEndedEarly(ctx context.Context, q store.Querier) error {
	for page := range slices.Chunk(slices.Collect(maps.Keys(b.endedEarly)), taskdb.PageSize) {
		rows, err := taskdb.LoadByID(ctx, q, taskdb.SelectWithoutInput, page, "")
		if err != nil {
			return err
		}
		for _, r := range rows {
			if r.Status == api.Cancelled && !r.Stop.RequestedAt.Before(b.endedEarly[r.ID]) {
				b.count(r)
			}
		}
	}
	return nil
}

// applyBulkCancels cancels a task that is about to start, if a stored cancel has yet to reach it.
func (e *Engine) applyBulkCancels(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) (cancelled bool, err error) {
	type key struct{}
	stored, err := taskdb.Memo(tx, key{}, func() ([]*bulkCancel, error) { return loadBulkCancels(ctx, tx, `TRUE`) })
	if err != nil {
		return false, err
	}
	for _, b := range stored {
		if b.caller.Workspace != r.WorkspaceID {
			continue
		}
		selected, err := b.selected(ctx, tx, []*taskdb.Row{r})
		if err != nil {
			return false, err
		}
		if len(selected) > 0 {
			b.cancel(r, e.now())
			return true, nil
		}
	}
	return false, nil
}

// loadBulkCancels returns the stored cancels, as b, that meet a condition.
func loadBulkCancels(ctx context.Context, q store.Querier, where string, args ...any) ([]*bulkCancel, error) {
	all := []*bulkCancel{}
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		b := new(bulkCancel)
		err := rows.Scan(&b.id, &b.caller.Workspace, &b.caller.Account, &b.caller.Conversation, store.JSON(&b.request), &b.lastEvent)
		if err != nil {
			return err
		}
		all = append(all, b)
		b.statuses, err = task.BulkStatuses(b.request.Status)
		return err
	}, `SELECT b.id, b.workspace_id, b.account, b.conversation, b.request, b.last_event FROM bulk_cancels b WHERE `+where, args...)
	return all, err
}

func (e *Engine) resumeBulkCancels(unfinished []*bulkCancel) {
	for _, b := range unfinished {
		if err := e.carryOutBulk(b); err != nil && e.living.Err() == nil {
			e.log.Error("a bulk cancel cannot be finished", "workspace", b.caller.Workspace, "error", err)
		}
	}
}

// takeOverBulkCancels finishes, in the background, those of nodes whose lease has run out.
func (e *Engine) takeOverBulkCancels(ctx context.Context) error {
	var taken []*bulkCancel
	err := e.db.Write(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		taken, err = loadBulkCancels(ctx, tx, `b.node IN (SELECT n.id FROM nodes n WHERE `+e.leaseExpired()+` AND n.id <> $2)`+e.db.ForUpdate("b"),
			e.opts.Lease.Microseconds(), e.tasks.Node)
		for i := 0; i < len(taken) && err == nil; i++ {
			err = store.Send(ctx, tx, `UPDATE bulk_cancels SET node = $1 WHERE id = $2`, e.tasks.Node, taken[i].id)
		}
		return err
	})
	if len(taken) > 0 { // Even after an error they may be this node's now, and one is safe to carry out twice.
		e.background.Go(func() { e.resumeBulkCancels(taken) })
	}
	return err
}

func countLive(ctx context.Context, q store.Querier, scope *taskdb.Filter) (n int, err error) {
	live := scope.WithStatus(task.LiveStatuses())
	err = q.QueryRowContext(ctx, `SELECT count(*) FROM tasks t WHERE `+live.Where, live.Args...).Scan(&n)
	return n, err
}

// countUnconfirmed waits for the stops of these tasks, and counts those that are not confirmed in time.
func (e *Engine) countUnconfirmed(ctx context.Context, c access.Caller, ids []string) (unconfirmed int) {
	if settled, _ := e.await(ctx, c, e.opts.ConfirmWait, api.WaitRequest{IDs: ids}); settled {
		return 0
	}
	for page := range slices.Chunk(ids, taskdb.PageSize) {
		rows, _ := taskdb.LoadByID(ctx, e.db.Reader(), taskdb.SelectWithoutInput, page, "") // What cannot be read is not confirmed.
		unconfirmed += len(page) - len(slices.DeleteFunc(rows, func(r *taskdb.Row) bool { return !r.Settled() }))
	}
	return unconfirmed
}
