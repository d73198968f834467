package prompt

import (
	"cmp"
	"context"
	"database/sql"
	"strconv"
	"time"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// pageBytes is about the most of its rows that a group holds in memory.
const pageBytes = 4 << 20

// rowRef is a row, as its group finds it.
type rowRef struct {
	id, key   string
	n         int
	createdAt int64
}

// selectRows is followed by the tables and a condition. They name a row r, and its task t.
const selectRows = `SELECT t.id, r.row_key, r.n, t.created_at, t.stored_bytes FROM `

var pageLimit = ` LIMIT ` + strconv.Itoa(taskdb.PageSize)

// findRows returns as many of those that a query selects as make a page.
func findRows(ctx context.Context, q store.Querier, clauses string, args ...any) (page []rowRef, err error) {
	var total int64
	err = store.Each(ctx, q, func(rows *sql.Rows) error {
		var row rowRef
		var size int64
		err := rows.Scan(&row.id, &row.key, &row.n, &row.createdAt, &size)
		if total < pageBytes {
			page = append(page, row)
		}
		total += size
		return err
	}, selectRows+clauses+pageLimit, args...)
	return page, err
}

// dueAfter returns the next rows that wait to be started. Its terms are those with which both databases use the index of children.
func dueAfter(ctx context.Context, q store.Querier, groupID string, last rowRef) ([]rowRef, error) {
	return findRows(ctx, q, `tasks t CROSS JOIN group_rows r WHERE r.task_id = t.id AND t.parent_id = $1 AND t.parent_id <> '' AND t.status = 'queued'
		AND t.waits_for = t.parent_id AND t.created_at >= $2 AND (t.created_at > $2 OR t.id > $3) ORDER BY t.created_at, t.id`, groupID, last.createdAt, last.id)
}

// inBatch selects the rows of group $1 that are in its batch $2.
const inBatch = `group_rows r CROSS JOIN tasks t WHERE t.id = r.task_id AND r.group_id = $1 AND r.batch = $2 AND r.batch <> 0`

func inBatchAfter(ctx context.Context, q store.Querier, groupID string, number int, last rowRef) ([]rowRef, error) {
	return findRows(ctx, q, inBatch+` AND r.n > $3 ORDER BY r.n`, groupID, number, last.n)
}

func exists(ctx context.Context, q store.Querier, clauses string, args ...any) (found bool, err error) {
	err = q.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM `+clauses+`)`, args...).Scan(&found)
	return found, err
}

// moreAreDue reports whether other rows are about to be queued, which takes several transactions if they are many.
func moreAreDue(ctx context.Context, q store.Querier, groupID string) (bool, error) {
	return exists(ctx, q, `tasks t WHERE t.parent_id = $1 AND t.parent_id <> '' AND t.status = 'scheduled' AND (t.wake_at IS NULL OR t.wake_at <= $2)`,
		groupID, store.Time(new(time.Now())))
}

func ids(page []rowRef) []string {
	all := make([]string, len(page))
	for i, row := range page {
		all[i] = row.id
	}
	return all
}

// twins are the rows of other groups that ask the same as a row.
type twins struct {
	// answered is the id of one whose answer will do, and asking that of one whose answer may be on its way.
	answered, asking string
	// stopping is the id of a group with one, if that group's stop still waits for its batches.
	stopping string
}

// findTwins returns them by key. Of two rows that both wait for their groups, the older goes first.
func findTwins(ctx context.Context, q store.Querier, group *task.Record, keys []string, maxTokens int64) (map[string]twins, error) {
	found := map[string]twins{}
	args := store.Args{group.ID, group.WorkspaceID, cmp.Or(maxTokens, anyLength), store.Time(&group.CreatedAt)}
	query := `SELECT r.row_key, coalesce(max(CASE WHEN r.answers_up_to >= $3 THEN t.id END), ''), coalesce(max(CASE
			WHEN t.claim <> '' OR t.remote_work <> '' OR t.status = 'scheduled' AND t.attempts > 0 THEN t.id
			WHEN t.status = 'queued' AND (t.waits_for = '' OR t.created_at < $4) THEN t.id END), ''),
			coalesce(max((SELECT g.id FROM tasks g WHERE g.id = r.group_id AND g.stop IS NOT NULL AND g.remote_work <> '')), '')
		FROM group_rows r CROSS JOIN tasks t WHERE t.id = r.task_id AND r.row_key IN ` + store.In(&args, keys) + `
		AND r.group_id <> $1 AND t.workspace_id || '' = $2 GROUP BY r.row_key`
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		var key string
		var t twins
		err := rows.Scan(&key, &t.answered, &t.asking, &t.stopping)
		found[key] = t
		return err
	}, query, args...)
	return found, err
}
