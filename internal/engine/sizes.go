package engine

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

const (
	// maxReplyBytes is how much a reply about many tasks holds of their inputs and
	// results. The first task is whole, whatever its size.
	maxReplyBytes = 8 << 20
	// plainTaskBytes is the JSON of a task, less what a caller or a kind wrote.
	plainTaskBytes = 1 << 10
	// liveDiffBytes stands for a diff that is yet to be worked out.
	liveDiffBytes = 16 << 20
)

// selectLean selects tasks, as t, without any of the parts that can be large.
var selectLean = strings.NewReplacer("t.result,", "NULL,", "t.state,", "NULL,", "t.steers,", "NULL,").Replace(selectBare)

// selectForReply selects whole tasks, unless the caller's reply has no room for an input.
func selectForReply(ctx context.Context) string {
	if budget.ReplyOf(ctx).Lean() {
		return selectBare
	}
	return selectFull
}

// size is what the parts of a task take in a reply.
type size struct {
	id                   string
	input, result, other int64
}

func (s size) whole() int64 { return s.input + s.result + s.other }

// loadSizes measures the tasks that clauses select. Neither database reads a value to give its length.
func loadSizes(ctx context.Context, q store.Querier, clauses string, args ...any) ([]size, error) {
	var sizes []size
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		var s size
		err := rows.Scan(&s.id, &s.input, &s.result, &s.other)
		s.other += plainTaskBytes
		sizes = append(sizes, s)
		return err
	}, `SELECT t.id, octet_length(i.input),
		coalesce(octet_length(t.result), 0) + coalesce(octet_length(t.steers), 0) + coalesce(octet_length(t.state), 0),
		coalesce(octet_length(t.error), 0) + 2 * (octet_length(t.title) + octet_length(t.project) + octet_length(t.given_key))
		FROM tasks t JOIN task_inputs i ON i.task_id = t.id WHERE `+clauses, args...)
	return sizes, err
}

// sizeOf is [size.whole] for a task that has been loaded.
func sizeOf(t api.Task) int64 {
	n := plainTaskBytes + len(t.Input) + len(t.Result) + 2*(len(t.Title)+len(t.Origin.Project)+len(t.IdempotencyKey))
	if t.Error != nil {
		n += len(t.Error.Message)
	}
	return int64(n)
}

// TaskSize returns about how many bytes a task takes in a reply, or 0 if there is no such task.
func (e *Engine) TaskSize(ctx context.Context, c access.Caller, name string) (int64, error) {
	ref, err := task.ParseRef(name)
	if err != nil {
		return 0, nil //nolint:nilerr // The call that follows says what is wrong.
	}
	sizes, err := loadSizes(ctx, e.db.Reader(), `t.workspace_id = $1 AND t.short_id = $2`, c.Workspace, ref.Short())
	if len(sizes) == 0 {
		return 0, err
	}
	return sizes[0].whole(), err
}

// DiffSize is [Engine.TaskSize] for a task's diff.
func (e *Engine) DiffSize(ctx context.Context, c access.Caller, name string) (int64, error) {
	r, err := find(ctx, e.db.Reader(), selectLean, c.Workspace, name, "")
	if err != nil {
		return 0, err
	}
	if k := e.kinds[r.Kind]; k != nil && k.Diffs && r.Claim != "" {
		return liveDiffBytes, nil
	}
	var stored int64
	err = e.db.Reader().QueryRowContext(ctx, `SELECT coalesce(max(octet_length(diff)), 0) FROM task_diffs WHERE task_id = $1`, r.ID).Scan(&stored)
	return 2 * stored, err // JSON escapes some of it.
}

// makeRoomForFirst reserves a reply for the first tasks that clauses select, and
// returns how many of them it can hold.
func (e *Engine) makeRoomForFirst(ctx context.Context, clauses string, args ...any) (count int, err error) {
	sizes, err := loadSizes(ctx, e.db.Reader(), clauses, args...)
	if err != nil {
		return 0, fmt.Errorf("measure the tasks: %w", err)
	}
	var total int64
	for count < len(sizes) && total <= maxReplyBytes {
		total += sizes[count].whole()
		count++
	}
	return count, budget.ReplyOf(ctx).Reserve(ctx, total)
}

var errNoRoom = errors.New("the reply has no room")

// withRoom runs a query whose size is known only as it is read. load calls fits with
// the size so far, and returns its error. If there is no room at once, load runs again
// when there is: to wait inside a query would keep a connection from everyone else.
func withRoom(ctx context.Context, load func(fits func(size int64) error) error) error {
	reply := budget.ReplyOf(ctx)
	for {
		var room int64
		err := load(func(size int64) error {
			room = size
			if !reply.Try(size) {
				return errNoRoom
			}
			return nil
		})
		if !errors.Is(err, errNoRoom) {
			return err
		}
		_ = reply.Pause() // What was read is dropped, so nothing is held during the wait.
		if err := reply.Reserve(ctx, max(2*room, maxReplyBytes)); err != nil {
			return err
		}
	}
}
