// Package output stores what tasks write. Output only grows. Its start and its end are kept, and offsets never shift.
package output

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding"
	"encoding/base64"
	"hash"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

const (
	// KeptHead is how much is kept of the start.
	KeptHead = 1 << 20
	// KeptTail is how much is kept of the end.
	KeptTail = 15 << 20
	// MaxChunk is the most that one row holds.
	MaxChunk = 64 << 10
)

// Chunk is a run of bytes that ends just before offset end, and not inside a character.
type Chunk struct {
	end  int64
	data []byte
}

func (c Chunk) start() int64   { return c.end - int64(len(c.data)) }
func (c Chunk) pastHead() bool { return c.start() >= KeptHead }

// Append stores chunks, and drops what is no longer kept. A chunk that an
// earlier try stored is passed over.
func Append(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row, chunks []Chunk) error {
	before := r.OutputBytes
	for _, c := range chunks {
		if c.end <= r.OutputBytes {
			continue
		}
		err := store.Send(ctx, tx, `INSERT INTO task_output (task_id, workspace_id, end_offset, data) VALUES ($1, $2, $3, $4)`,
			r.ID, r.WorkspaceID, c.end, c.data)
		if err != nil {
			return err
		}
		addToHash(&r.Record, c)
		r.OutputBytes = c.end
	}
	if r.OutputBytes == before {
		return nil
	}
	tx.Publish(taskdb.TopicOutput(r.ID))
	tx.Charge(r, min(r.OutputBytes, KeptHead+KeptTail)-min(before, KeptHead+KeptTail))
	if r.OutputBytes <= KeptHead+KeptTail {
		return nil
	}
	// The head's last character may reach a little past KeptHead.
	return store.Send(ctx, tx, `DELETE FROM task_output WHERE task_id = $1 AND end_offset >= $2 AND end_offset <= $3`,
		r.ID, KeptHead+utf8.UTFMax, r.OutputBytes-KeptTail)
}

// Read returns the kept bytes at or after offset. A page never spans the
// dropped middle.
func Read(ctx context.Context, q store.Querier, r *task.Record, offset int64, limit int) (api.Output, error) {
	var data []byte
	start := r.OutputBytes // of data. If there is none, what r knew of has since been dropped.
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		var c Chunk
		if err := rows.Scan(&c.end, (*sql.RawBytes)(&c.data)); err != nil {
			return err
		}
		switch {
		case data == nil:
			start = c.start()
			data = append(data, c.data...)
		case c.start() == start+int64(len(data)):
			data = append(data, c.data...)
		}
		return nil
	}, `SELECT end_offset, data FROM task_output WHERE task_id = $1 AND end_offset > $2 AND end_offset <= $3
		AND end_offset <= $4 + (SELECT min(end_offset) FROM task_output WHERE task_id = $1 AND end_offset > $2)
		ORDER BY end_offset`, r.ID, offset, r.OutputBytes, int64(limit+MaxChunk))
	if err != nil {
		return api.Output{}, err
	}
	from := characterEnd(data, int(max(offset-start, 0)))
	to := characterStart(data, min(from+limit, len(data)))
	if to <= from && from < len(data) {
		to = characterEnd(data, from+1)
	}
	page := api.Output{NextOffset: start + int64(to), TotalBytes: r.OutputBytes, SkippedBytes: max(start-offset, 0)}
	page.Text = string(data[from:to])
	if !utf8.ValidString(page.Text) {
		page.Base64 = base64.StdEncoding.EncodeToString(data[from:to])
		page.Text = string([]rune(page.Text)) // Each stray byte becomes U+FFFD.
	}
	return page, nil
}

// Delete removes all that is kept of a task's output, and reports whether there was any. Its length and hash stay.
func Delete(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) (deleted bool, err error) {
	sizes, err := store.Column[int64](ctx, tx, `DELETE FROM task_output WHERE task_id = $1 RETURNING octet_length(data)`, r.ID)
	var total int64
	for _, size := range sizes {
		total += size
	}
	tx.Charge(r, -min(total, KeptHead+KeptTail))
	return total > 0, err
}

// Hash resumes the hash of all that a task has written. It is nil if some of that never reached the database.
func Hash(r *task.Record) hash.Hash {
	sum := sha256.New()
	if r.OutputBytes > 0 && sum.(encoding.BinaryUnmarshaler).UnmarshalBinary(r.OutputHash) != nil {
		return nil
	}
	return sum
}

func addToHash(r *task.Record, next Chunk) {
	sum := Hash(r)
	r.OutputHash = nil
	if sum != nil && next.start() == r.OutputBytes {
		sum.Write(next.data)
		r.OutputHash, _ = sum.(encoding.BinaryMarshaler).MarshalBinary() // It cannot fail.
	}
}
