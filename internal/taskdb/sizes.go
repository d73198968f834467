package taskdb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

const (
	// MaxReplyBytes is how much a reply about many tasks holds of their inputs and
	// results. The first task is whole, whatever its size.
	MaxReplyBytes = 8 << 20
	// plainTaskBytes is the JSON of a task, less what a caller or a kind wrote.
	plainTaskBytes = 1 << 10
)

// SelectForReply selects whole tasks, unless the caller's reply has no room for an input.
func SelectForReply(ctx context.Context) string {
	if budget.ReplyOf(ctx).OmitsInput() {
		return SelectWithoutInput
	}
	return SelectWhole
}

// Size is what the parts of a task take in a reply.
type Size struct {
	ID                   string
	Input, Result, Other int64
}

func (s Size) whole() int64 { return s.Input + s.Result + s.Other }

// LoadSizes measures the tasks that clauses select. Neither database reads a value to give its length.
func LoadSizes(ctx context.Context, q store.Querier, clauses string, args ...any) ([]Size, error) {
	var sizes []Size
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		var s Size
		err := rows.Scan(&s.ID, &s.Input, &s.Result, &s.Other)
		s.Other += plainTaskBytes
		sizes = append(sizes, s)
		return err
	}, `SELECT t.id, octet_length(i.input),
		coalesce(octet_length(t.result), 0) + coalesce(octet_length(t.steers), 0) + coalesce(octet_length(t.state), 0),
		coalesce(octet_length(t.error), 0) + coalesce(octet_length(t.question), 0) +
		2 * (octet_length(t.title) + octet_length(t.project) + octet_length(t.given_key))
		FROM tasks t JOIN task_inputs i ON i.task_id = t.id WHERE `+clauses, args...)
	return sizes, err
}

// SizeOf is what a task that has been loaded takes in a reply.
func SizeOf(t api.Task) int64 {
	n := plainTaskBytes + len(t.Input) + len(t.Result) + 2*(len(t.Title)+len(t.Origin.Project)+len(t.IdempotencyKey))
	if t.Error != nil {
		n += len(t.Error.Message)
	}
	return int64(n)
}

// TaskSize returns about how many bytes a task takes in a reply, or 0 if there is no such task.
func (db *DB) TaskSize(ctx context.Context, c access.Caller, name string) (int64, error) {
	ref, err := task.ParseRef(name)
	if err != nil {
		return 0, nil //nolint:nilerr // The call that follows says what is wrong.
	}
	sizes, err := LoadSizes(ctx, db.Reader(), `t.workspace_id = $1 AND t.short_id = $2`, c.Workspace, ref.Short())
	if len(sizes) == 0 {
		return 0, err
	}
	return sizes[0].whole(), err
}

// MakeRoomForFirst reserves a reply for the first tasks that clauses select, and
// returns how many of them it can hold.
func (db *DB) MakeRoomForFirst(ctx context.Context, clauses string, args ...any) (count int, err error) {
	sizes, err := LoadSizes(ctx, db.Reader(), clauses, args...)
	if err != nil {
		return 0, fmt.Errorf("measure the tasks: %w", err)
	}
	var total int64
	for count < len(sizes) && total <= MaxReplyBytes {
		total += sizes[count].whole()
		count++
	}
	return count, budget.ReplyOf(ctx).Reserve(ctx, total)
}

// ErrNoRoom ends a query whose reply must wait for memory. See [WithRoom].
var ErrNoRoom = errors.New("the reply has no room")

// WithRoom runs a query whose size is known only as it is read. load calls fits with
// the size so far, and returns its error. If there is no room at once, load runs again
// when there is: to wait inside a query would keep a connection from everyone else.
func WithRoom(ctx context.Context, load func(fits func(size int64) error) error) error {
	reply := budget.ReplyOf(ctx)
	for {
		var room int64
		err := load(func(size int64) error {
			room = size
			if !reply.Try(size) {
				return ErrNoRoom
			}
			return nil
		})
		if !errors.Is(err, ErrNoRoom) {
			return err
		}
		_ = reply.Pause() // What was read is dropped, so nothing is held during the wait.
		if err := reply.Reserve(ctx, max(2*room, MaxReplyBytes)); err != nil {
			return err
		}
	}
}
