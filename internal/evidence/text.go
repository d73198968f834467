package evidence

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io"
	"iter"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence/index"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
)

const (
	// chunkSize is part of the schema: offsets are found by it.
	chunkSize = 64 << 10
	// chunksInStep is how many one transaction stores or deletes.
	chunksInStep = store.BulkBytes / chunkSize
	defaultPage  = 64 << 10
	maxPage      = 1 << 20
)

// errChanged says that evidence was withdrawn or replaced while it was in use.
var errChanged = errors.New("the evidence has changed")

// chunks yields text by numbered chunks, which share one buffer.
func chunks(text string) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		buffer := make([]byte, min(len(text), chunkSize))
		for at := 0; at < len(text); at += chunkSize {
			if !yield(at/chunkSize, buffer[:copy(buffer, text[at:])]) {
				return
			}
		}
	}
}

// writeText stores the part of a text that begins at offset, which is the start of a chunk. It can be repeated.
func writeText(ctx context.Context, tx store.Querier, workspace, versionID string, offset int, text string) error {
	for number, data := range chunks(text) {
		_, err := tx.ExecContext(ctx, `INSERT INTO source_text (version_id, workspace_id, number, data) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			versionID, workspace, offset/chunkSize+number, data)
		if err != nil {
			return err
		}
	}
	return nil
}

// deleteContent deletes the text of a version that nothing reads, and its parts of the index, in steps.
// The text goes last, since it is what shows that there is more to delete. [index.Purge] must follow.
func deleteContent(ctx context.Context, db store.DB, versionID string) error {
	if err := index.Remove(ctx, db, versionID); err != nil {
		return err
	}
	for {
		var deleted int64
		err := db.WriteBulk(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
			deleted, err = store.Affected(tx.ExecContext(ctx, `DELETE FROM source_text WHERE version_id = $1
				AND number IN (SELECT number FROM source_text WHERE version_id = $1 ORDER BY number LIMIT $2)`, versionID, chunksInStep))
			return err
		})
		if err != nil || deleted < chunksInStep {
			return err
		}
	}
}

// appendText appends the bytes from start to end of a version's text, which must have them.
func appendText(ctx context.Context, q store.Querier, text []byte, versionID string, start, end int64) ([]byte, error) {
	at := start
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		var data sql.RawBytes
		if err := rows.Scan(&data); err != nil {
			return err
		}
		data = data[at%chunkSize:]
		data = data[:min(int64(len(data)), end-at)]
		text = append(text, data...)
		at += int64(len(data))
		return nil
	}, `SELECT data FROM source_text WHERE version_id = $1 AND number >= $2 AND number < $3 ORDER BY number`,
		versionID, start/chunkSize, (end+chunkSize-1)/chunkSize)
	if err == nil && at < end {
		err = errChanged
	}
	return text, err
}

// textReader streams a version's text. It holds one page, and no connection between pages.
type textReader struct {
	ctx          context.Context
	q            store.Querier
	versionID    string
	next, size   int64
	page, unread []byte
}

func (r *textReader) Read(into []byte) (n int, err error) {
	if len(r.unread) == 0 {
		if r.next == r.size {
			return 0, io.EOF
		}
		end := min(r.next+maxPage, r.size)
		if r.page == nil {
			r.page = make([]byte, 0, end)
		}
		r.page, err = appendText(r.ctx, r.q, r.page[:0], r.versionID, r.next, end)
		if err != nil {
			return 0, err
		}
		r.next, r.unread = end, r.page
	}
	n = copy(into, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

// Text returns a page of the text of a version, named by its id or short id.
// Offsets are those that a brief cites.
func Text(ctx context.Context, q store.Querier, workspace, version string, req api.SourceTextRequest) (api.SourceText, error) {
	var page api.SourceText
	limit := cmp.Or(req.Limit, defaultPage)
	switch {
	case req.Offset < 0:
		return page, refuse.Invalid("offset", "is negative; the text starts at 0")
	case limit < 1 || limit > maxPage:
		return page, refuse.Invalid("limit", "is %d; give 1 to %d", req.Limit, maxPage)
	}
	id, err := resolve(ctx, q, "source_versions", workspace, version)
	if err != nil {
		return page, err
	}
	if id == "" {
		return page, refuse.With(api.CodeNotFound, "there is no source version %.60q. List the sources to find it.", version)
	}
	var removed bool
	err = q.QueryRowContext(ctx, `SELECT source_id, bytes, removed_at IS NOT NULL FROM source_versions WHERE id = $1`, id).Scan(&page.SourceID, &page.TotalBytes, &removed)
	if err != nil {
		return page, err
	}

	start := min(req.Offset, page.TotalBytes)
	// The margin holds the rest of a character at each end.
	text, err := appendText(ctx, q, nil, id, start, min(start+int64(limit)+2*utf8.UTFMax, page.TotalBytes))
	if removed || errors.Is(err, errChanged) {
		return api.SourceText{}, refuse.With(api.CodeConflict, "the text of version %.8s is gone, because its source was withdrawn. Ingest it again to read it.", id)
	}
	for len(text) > 0 && !utf8.RuneStart(text[0]) {
		text, start = text[1:], start+1
	}
	text = text[:wholeCharacters(text, limit)]
	page.Text, page.NextOffset = string(text), start+int64(len(text))
	page.Done = page.NextOffset == page.TotalBytes
	return page, err
}

// wholeCharacters returns the length of as many characters of text as limit bytes hold, and at least of one.
func wholeCharacters(text []byte, limit int) int {
	if len(text) <= limit {
		return len(text)
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	_, first := utf8.DecodeRune(text)
	return max(limit, first)
}
