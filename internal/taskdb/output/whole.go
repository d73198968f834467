package output

import (
	"context"
	"database/sql"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// ReadWhole returns every byte from offset to the end. If any of them is no longer kept, whole is false.
func ReadWhole(ctx context.Context, q store.Querier, r *task.Record, offset int64) (data []byte, whole bool, err error) {
	next := offset
	err = store.Each(ctx, q, func(rows *sql.Rows) error {
		var c Chunk
		if err := rows.Scan(&c.end, (*sql.RawBytes)(&c.data)); err != nil {
			return err
		}
		if c.start() <= next {
			data = append(data, c.data[next-c.start():]...)
			next = c.end
		}
		return nil
	}, `SELECT end_offset, data FROM task_output WHERE task_id = $1 AND end_offset > $2 AND end_offset <= $3 ORDER BY end_offset`, r.ID, offset, r.OutputBytes)
	return data, next >= r.OutputBytes, err
}
