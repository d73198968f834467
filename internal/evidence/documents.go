package evidence

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
)

// UnknownRequestError says that no evidence was accepted for a request in this
// workspace. Only the request's task can tell whether it is unknown, or has yet
// to end completed or partial.
type UnknownRequestError struct {
	// ID is as it was given, in lower case.
	ID string
}

func (e *UnknownRequestError) Error() string {
	return fmt.Sprintf("there is no completed or partial request %s", e.ID)
}

// Names reports whether an id, as a caller gave it, is the request's.
func (e *UnknownRequestError) Names(given string) bool {
	ref, _ := parseRef(given)
	return string(ref) == e.ID
}

// record is what is kept of a request.
type record struct {
	id, title  string
	subjectIDs []string
}

// document is a current document, without its text.
type document struct {
	api.BriefDocument

	bytes int64
	// resent is set if content was sent directly, and other content with its title has been since.
	resent bool
}

func (d *document) source() api.BriefSource { return d.Sources[0] }

// resent is the condition that version v of source s is as [document.resent] says.
const resent = `(s.url = '' AND EXISTS (SELECT 1 FROM source_versions n WHERE n.source_id = s.id AND n.last_retrieved_at > v.last_retrieved_at))`

func loadRecord(ctx context.Context, q store.Querier, id string) (record, error) {
	r := record{id: id}
	var url string
	err := q.QueryRowContext(ctx, `SELECT title, url, subject_ids FROM evidence_requests WHERE id = $1`, id).Scan(&r.title, &url, store.JSON(&r.subjectIDs))
	r.title = cmp.Or(r.title, url)
	return r, err
}

// loadDocuments returns what is current for the requests' subjects, in the order
// of those subjects and then of topics.
func loadDocuments(ctx context.Context, q store.Querier, workspace string, records []record) ([]*document, error) {
	var subjectIDs []string
	for _, r := range records {
		subjectIDs = append(subjectIDs, r.subjectIDs...)
	}
	documents, err := selectDocuments(ctx, q, workspace, `d.subject_id`, subjectIDs)
	slices.SortFunc(documents, func(a, b *document) int {
		return cmp.Or(slices.Index(subjectIDs, a.SubjectID)-slices.Index(subjectIDs, b.SubjectID), cmp.Compare(a.Topic, b.Topic))
	})
	return documents, err
}

// selectDocuments returns the current ones, as d, in which a column has one of the values.
func selectDocuments(ctx context.Context, q store.Querier, workspace, column string, values []string) ([]*document, error) {
	if len(values) == 0 {
		return nil, nil
	}
	var documents []*document
	var args store.Args
	query := `SELECT d.id, d.subject_id, d.topic, d.revision, r.id, r.status, r.evidence_kind, r.coverage,
			v.id, nullif(s.url, ''), v.title, v.retrieved_at, v.bytes, ` + resent + `
		FROM evidence_documents d JOIN evidence_results r ON r.id = d.result_id
		JOIN source_versions v ON v.id = r.version_id JOIN sources s ON s.id = v.source_id
		WHERE d.workspace_id = ` + args.Add(workspace) + ` AND ` + column + ` IN ` + store.In(&args, values)
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		d := &document{BriefDocument: api.BriefDocument{OwnerID: workspace}}
		var s api.BriefSource
		err := rows.Scan(&d.ID, &d.SubjectID, &d.Topic, &d.Version, &d.ResultID, &d.Status, &d.EvidenceKind, &d.Coverage,
			&s.VersionID, &s.URL, &s.Title, store.Time(&s.RetrievedAt), &d.bytes, &d.resent)
		if s.URL != nil && d.Topic != api.TopicPageText {
			s.Title = "" // The content names its subject, and the budget is small.
		}
		d.SourceVersionIDs, d.Sources = []string{s.VersionID}, []api.BriefSource{s}
		documents = append(documents, d)
		return err
	}, query, args...)
	return documents, err
}

// usable returns the documents that a brief may quote.
func usable(documents []*document) []*document {
	return keep(documents, func(d *document) bool { return d.Coverage == api.CoverageFull || d.Coverage == api.CoveragePartial })
}

// about returns those of the documents that are about the request's subjects.
func (r record) about(documents []*document) []*document {
	return keep(documents, func(d *document) bool { return slices.Contains(r.subjectIDs, d.SubjectID) })
}

func keep(documents []*document, wanted func(*document) bool) []*document {
	return slices.DeleteFunc(slices.Clone(documents), func(d *document) bool { return !wanted(d) })
}
