package engine

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/base64"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/store"
)

// Of a task's output, the first keptHead and the last keptTail bytes are kept.
// Offsets never shift.
const (
	keptHead    = 1 << 20
	keptTail    = 15 << 20
	maxChunk    = 64 << 10
	defaultPage = 64 << 10
)

// chunk is a run of bytes that ends just before offset end, and not inside a character.
type chunk struct {
	end  int64
	data []byte
}

func (c chunk) start() int64   { return c.end - int64(len(c.data)) }
func (c chunk) pastHead() bool { return c.start() >= keptHead }

// appendOutput stores chunks, and drops what is no longer kept. A chunk that an
// earlier try stored is passed over.
func appendOutput(ctx context.Context, tx *txn, r *row, chunks []chunk) error {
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
		r.hashOutput(c)
		r.OutputBytes = c.end
	}
	if r.OutputBytes == before {
		return nil
	}
	tx.publish(topicOutput(r.ID))
	tx.charge(r, min(r.OutputBytes, keptHead+keptTail)-min(before, keptHead+keptTail))
	if r.OutputBytes <= keptHead+keptTail {
		return nil
	}
	// The head's last character may reach a little past keptHead.
	return store.Send(ctx, tx, `DELETE FROM task_output WHERE task_id = $1 AND end_offset >= $2 AND end_offset <= $3`,
		r.ID, keptHead+utf8.UTFMax, r.OutputBytes-keptTail)
}

// Output returns a page of a task's output. With req.WaitS, and nothing to read
// yet, it waits for more or for the task to settle.
func (e *Engine) Output(ctx context.Context, c access.Caller, name string, req api.OutputRequest) (api.Output, error) {
	r, err := find(ctx, e.db.Reader(), selectLean, c.Workspace, name, "")
	if err != nil {
		return api.Output{}, err
	}
	ready := func() bool { return r.OutputBytes > req.Offset || r.Settled() }
	if req.WaitS > 0 && !ready() {
		id := r.ID
		_, err := e.until(ctx, c, seconds(req.WaitS), []topic{topicOutput(id), topicSettled(id)}, func(ctx context.Context) (_ bool, err error) {
			r, err = find(ctx, e.db.Reader(), selectLean, c.Workspace, id, "")
			return err == nil && ready(), err
		})
		if err != nil {
			return api.Output{}, err
		}
	}
	page, err := readOutput(ctx, e.db.Reader(), r, min(req.Offset, r.OutputBytes), cmp.Or(req.Limit, defaultPage))
	page.Done = r.Settled() && page.NextOffset >= page.TotalBytes
	return page, err
}

// readOutput returns the kept bytes at or after offset. A page never spans the
// dropped middle.
func readOutput(ctx context.Context, q store.Querier, r *row, offset int64, limit int) (api.Output, error) {
	var data []byte
	start := r.OutputBytes // of data. If there is none, what r knew of has since been dropped.
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		var c chunk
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
		ORDER BY end_offset`, r.ID, offset, r.OutputBytes, int64(limit+maxChunk))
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
