package evidence

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
)

// SaveVisit keeps a crawl's notes on a page, in place of any earlier ones. They go when its source is withdrawn.
func SaveVisit(ctx context.Context, tx store.Querier, workspace, url string, notes []byte) error {
	return store.Send(ctx, tx, `INSERT INTO crawl_visits (workspace_id, identity, notes) VALUES ($1, $2, $3)
		ON CONFLICT (workspace_id, identity) DO UPDATE SET notes = excluded.notes`, workspace, identity(url, ""), notes)
}

// LastVisit returns what [SaveVisit] kept, or nil.
func LastVisit(ctx context.Context, q store.Querier, workspace, url string) (notes []byte, err error) {
	err = q.QueryRowContext(ctx, `SELECT notes FROM crawl_visits WHERE workspace_id = $1 AND identity = $2`, workspace, identity(url, "")).Scan(&notes)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return notes, err
}

// CrawledPages returns the URLs with a prefix that some crawl has read, and that are in the collections or, given none, in the workspace's.
func CrawledPages(ctx context.Context, q store.Querier, workspace, prefix string, collections []string) ([]string, error) {
	if len(collections) == 0 {
		collections = []string{wholeWorkspace}
	}
	args := store.Args{workspace, prefix}
	query := `SELECT DISTINCT s.url FROM collection_members m JOIN crawl_visits c ON c.workspace_id = m.workspace_id AND c.identity = m.identity
		JOIN source_versions v ON v.id = m.version_id JOIN sources s ON s.id = v.source_id
		WHERE m.workspace_id = $1 AND substr(s.url, 1, length($2)) = $2 AND m.name IN ` + store.In(&args, collections) + ` ORDER BY s.url`
	return store.Column[string](ctx, q, query, args...)
}

// StoredPage is the version that is current for a URL.
type StoredPage struct {
	// SHA256 is its [Finding.Hash].
	SHA256      string
	Bytes       int64
	Title       string
	PageStarts  []int
	PublishedAt *time.Time
	Partial     bool

	versionID string
}

// CurrentPage returns nil for a URL that has no evidence.
func CurrentPage(ctx context.Context, q store.Querier, workspace, url string) (*StoredPage, error) {
	var p StoredPage
	err := q.QueryRowContext(ctx, `SELECT v.id, v.sha256, v.bytes, v.title, v.page_starts, v.published_at, r.coverage = $2
		FROM evidence_documents d JOIN evidence_results r ON r.id = d.result_id JOIN source_versions v ON v.id = r.version_id WHERE d.id = $1`,
		documentID(Subject{Kind: Page, Name: url}.ID(workspace), api.TopicPageText), api.CoveragePartial,
	).Scan(&p.versionID, &p.SHA256, &p.Bytes, &p.Title, store.JSON(&p.PageStarts), store.NullTime(&p.PublishedAt), &p.Partial)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return &p, err
}

// Text returns all of it.
func (p *StoredPage) Text(ctx context.Context, q store.Querier) (string, error) {
	text, err := appendText(ctx, q, make([]byte, 0, p.Bytes), p.versionID, 0, p.Bytes)
	return string(text), err
}
