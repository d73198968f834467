package evidence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence/index"
	"github.com/longrein/longrein/internal/store"
)

// Accept stores findings and the record of their request, inside the transaction
// that ends that request, and returns [Findings.SubjectIDs]. It can be repeated.
// The findings join the collections, which come from [CollectionsOf].
// Call [Stage] first, or a large text makes that transaction long.
//
// Unchanged content keeps its document's revision, and an older fetch never
// replaces a newer one, in whichever order the two commit.
//
// If a source now names another recording than before, Accept writes nothing and
// returns an [*api.Failure], so the same transaction can fail the request.
func Accept(ctx context.Context, tx store.Querier, f *Findings, collections ...string) ([]string, error) {
	a := &acceptance{tx: tx, Request: f.request, collections: collections, now: time.Now(), sources: map[string]string{}}
	bySource := sortedBy(f.byDocument, prepared.sourceKey)
	bySubject := sortedBy(f.byDocument, func(p prepared) string { return p.subjectID })
	for _, step := range []struct {
		order []prepared
		do    func(context.Context, prepared) error
	}{{bySource, a.checkIdentity}, {bySource, a.lockSource}, {bySubject, a.addSubject}, {f.byDocument, a.addResult}, {f.byDocument, a.join}} {
		for _, p := range step.order {
			if err := step.do(ctx, p); err != nil {
				return nil, err
			}
		}
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO evidence_requests (id, workspace_id, title, url, subject_ids, accepted_at)
		VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`, a.ID, a.Workspace, a.Title, a.URL, store.JSON(&f.subjectIDs), store.Time(&a.now))
	if err != nil {
		return nil, err
	}
	return f.SubjectIDs(), charge(ctx, tx, a.Workspace, a.stored)
}

func sortedBy(findings []prepared, key func(prepared) string) []prepared {
	return slices.SortedFunc(slices.Values(findings), func(a, b prepared) int { return strings.Compare(key(a), key(b)) })
}

// acceptance is one run of [Accept].
type acceptance struct {
	Request

	tx          store.Querier
	collections []string
	now         time.Time
	sources     map[string]string // ids, by sourceKey
	stored      int64             // the bytes that it has added
}

func (a *acceptance) checkIdentity(ctx context.Context, p prepared) error {
	if p.Topic != api.TopicRecordingMetadata {
		return nil
	}
	var sourceID, subjectID, name string
	err := a.tx.QueryRowContext(ctx, `SELECT s.id, j.id, j.name FROM sources s JOIN source_versions v ON v.source_id = s.id
		JOIN evidence_results r ON r.version_id = v.id JOIN evidence_subjects j ON j.id = r.subject_id
		WHERE s.workspace_id = $1 AND s.identity = $2 AND s.kind = $3 AND s.withdrawn_at IS NULL AND r.topic = $4
		ORDER BY r.retrieved_at DESC, r.id LIMIT 1`, a.Workspace, p.identity, p.SourceKind, p.Topic).Scan(&sourceID, &subjectID, &name)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return nil
	case err != nil || subjectID == p.subjectID:
		return err
	}
	return &api.Failure{Code: api.FailIdentityConflict, Message: fmt.Sprintf(
		"the source was recording %.40q, and now says that it is %.40q. If that is right, withdraw source %.8s and try again.",
		name, p.Subject.Name, sourceID)}
}

// lockSource finds or makes the live source. The update changes nothing: it takes
// the lock. If a withdrawal commits first, the insert goes ahead and makes a new source.
func (a *acceptance) lockSource(ctx context.Context, p prepared) error {
	var id string
	err := a.tx.QueryRowContext(ctx, `INSERT INTO sources (id, workspace_id, kind, identity, url, created_at) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (workspace_id, identity, kind) WHERE withdrawn_at IS NULL DO UPDATE SET url = excluded.url RETURNING id`,
		uuid.NewString(), a.Workspace, p.SourceKind, p.identity, p.URL, store.Time(&a.now)).Scan(&id)
	a.sources[p.sourceKey()] = id
	return err
}

func (a *acceptance) addSubject(ctx context.Context, p prepared) error {
	_, err := a.tx.ExecContext(ctx, `INSERT INTO evidence_subjects (id, workspace_id, kind, name) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		p.subjectID, a.Workspace, p.Subject.Kind, p.Subject.Name)
	return err
}

// addVersion returns the version with the finding's content, which it stores if it is new.
func (a *acceptance) addVersion(ctx context.Context, p prepared) (id string, err error) {
	sourceID := a.sources[p.sourceKey()] // It is locked, so nobody else is adding a version.
	err = a.tx.QueryRowContext(ctx, `UPDATE source_versions SET last_retrieved_at = CASE WHEN last_retrieved_at < $3 THEN $3 ELSE last_retrieved_at END
		WHERE source_id = $1 AND sha256 = $2 RETURNING id`, sourceID, p.sha256, store.Time(&p.RetrievedAt)).Scan(&id)
	if !errors.Is(err, sql.ErrNoRows) {
		return id, err
	}
	a.stored += int64(len(p.Text))
	published, err := publishStaged(ctx, a.tx, a.Workspace, sourceID, p)
	if published || err != nil {
		return p.stagedID, err
	}
	id = uuid.NewString()
	if err := insertVersion(ctx, a.tx, id, a.Workspace, sourceID, p); err != nil {
		return "", err
	}
	if err := writeText(ctx, a.tx, a.Workspace, id, 0, p.Text); err != nil || len(p.Text) > smallText {
		return id, err // A large text that was not staged is indexed later.
	}
	for _, part := range p.parts {
		if err := index.Add(ctx, a.tx, a.Workspace, id, part); err != nil {
			return "", err
		}
	}
	return id, markIndexed(ctx, a.tx, id)
}

func insertVersion(ctx context.Context, tx store.Querier, id, workspace, sourceID string, p prepared) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO source_versions
		(id, workspace_id, source_id, sha256, title, bytes, pages, page_starts, published_at, retrieved_at, last_retrieved_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $10)`,
		id, workspace, sourceID, p.sha256, p.Title, len(p.Text), len(p.PageStarts), store.JSON(&p.PageStarts),
		store.NullTime(&p.PublishedAt), store.Time(&p.RetrievedAt))
	return err
}

// lockDocument finds or makes the finding's document, and compares the two.
func (a *acceptance) lockDocument(ctx context.Context, p prepared) (unchanged, older bool, err error) {
	var resultID *string
	var retrievedAt *time.Time
	err = a.tx.QueryRowContext(ctx, `INSERT INTO evidence_documents (id, workspace_id, subject_id, topic, revision) VALUES ($1, $2, $3, $4, 0)
		ON CONFLICT (id) DO UPDATE SET topic = excluded.topic RETURNING result_id, retrieved_at`,
		p.documentID, a.Workspace, p.subjectID, p.Topic).Scan(&resultID, store.NullTime(&retrievedAt))
	if err != nil || resultID == nil {
		return false, false, err
	}
	err = a.tx.QueryRowContext(ctx, `SELECT v.sha256 = $2 AND r.evidence_kind = $3 AND r.coverage = $4
		FROM evidence_results r JOIN source_versions v ON v.id = r.version_id WHERE r.id = $1`,
		*resultID, p.sha256, p.EvidenceKind, p.Coverage).Scan(&unchanged)
	return unchanged, p.RetrievedAt.Before(*retrievedAt), err
}

// addResult stores a finding, and makes it current if it may be.
func (a *acceptance) addResult(ctx context.Context, p prepared) error {
	versionID, err := a.addVersion(ctx, p)
	if err != nil {
		return err
	}
	unchanged, older, err := a.lockDocument(ctx, p)
	if err != nil || unchanged && older {
		return err
	}
	if unchanged {
		_, err := a.tx.ExecContext(ctx, `UPDATE evidence_documents SET retrieved_at = $2 WHERE id = $1`, p.documentID, store.Time(&p.RetrievedAt))
		return err
	}

	a.stored += int64(len(p.Raw))
	id, status := uuid.NewString(), accepted
	if older {
		status = stale
	}
	_, err = a.tx.ExecContext(ctx, `INSERT INTO evidence_results
		(id, workspace_id, request_id, subject_id, topic, version_id, status, evidence_kind, coverage, retrieved_at, raw)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		id, a.Workspace, a.ID, p.subjectID, p.Topic, versionID, status, p.EvidenceKind, p.Coverage, store.Time(&p.RetrievedAt), p.Raw)
	if err != nil || older || p.EvidenceKind == api.EvidenceCreativeProposal {
		return err
	}
	_, err = a.tx.ExecContext(ctx, `UPDATE evidence_documents SET result_id = $2, retrieved_at = $3, revision = revision + 1 WHERE id = $1`,
		p.documentID, id, store.Time(&p.RetrievedAt))
	return err
}
