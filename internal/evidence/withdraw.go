package evidence

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence/index"
	"github.com/longrein/longrein/internal/store"
)

// Withdraw takes a source, named as for [Source], out of the evidence for good.
// Its results are withdrawn, the documents that point at them are emptied, leave their
// collections and get a new revision, and the snapshots that cite them become unavailable. The text and the index of
// its versions, and the text of those snapshots, are deleted, since nothing may read them again.
//
// A repeat changes nothing. A later request for the same URL makes a new source.
func Withdraw(ctx context.Context, db store.DB, workspace, name string) (api.WithdrawReply, error) {
	var reply api.WithdrawReply
	err := db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		id, err := findSource(ctx, tx, workspace, name)
		if err != nil {
			return err
		}
		now := time.Now()
		live, err := store.Affected(tx.ExecContext(ctx, `UPDATE sources SET withdrawn_at = $2 WHERE id = $1 AND withdrawn_at IS NULL`, id, store.Time(&now)))
		if err != nil {
			return err
		}
		reply = api.WithdrawReply{Outcome: api.AlreadyWithdrawn}
		if live > 0 {
			reply.Outcome = api.OutcomeWithdrawn
			reply.DocumentsEmptied, err = emptyDocuments(ctx, tx, id)
			if err != nil {
				return err
			}
			if err := removeVersions(ctx, tx, workspace, id, now); err != nil {
				return err
			}
		}
		reply.Source, err = Source(ctx, tx, workspace, id)
		return err
	})
	if err != nil {
		return reply, err
	}
	return reply, deleteRemovedText(ctx, db, `v.source_id = $1`, reply.Source.ID)
}

// FinishWithdrawals deletes the text that a withdrawal left, because it was cut short.
func FinishWithdrawals(ctx context.Context, db store.DB) error {
	return deleteRemovedText(ctx, db, `TRUE`)
}

// deleteRemovedText deletes the text of the removed versions, as v, that meet a condition.
func deleteRemovedText(ctx context.Context, db store.DB, condition string, args ...any) error {
	versions, err := store.Column[string](ctx, db.Reader(), `SELECT v.id FROM source_versions v
		WHERE `+condition+` AND v.removed_at IS NOT NULL AND EXISTS (SELECT 1 FROM source_text WHERE version_id = v.id)`, args...)
	if err != nil {
		return err
	}
	for _, id := range versions {
		if err := deleteContent(ctx, db, id); err != nil {
			return err
		}
	}
	return index.Purge(ctx, db)
}

// ReadersOf returns a test for the ended context tasks that read a withdrawn source,
// and so have its text as their output. That includes those whose evidence was never accepted.
func ReadersOf(ctx context.Context, q store.Querier, sourceID string) (func(api.Task) bool, error) {
	var withdrawnIdentity string
	var withdrawnAt time.Time
	var ingestedAgain bool
	err := q.QueryRowContext(ctx, `SELECT s.identity, s.withdrawn_at, EXISTS (SELECT 1 FROM sources n
		WHERE n.workspace_id = s.workspace_id AND n.identity = s.identity AND n.withdrawn_at IS NULL) FROM sources s WHERE s.id = $1`,
		sourceID).Scan(&withdrawnIdentity, store.Time(&withdrawnAt), &ingestedAgain)
	return func(t api.Task) bool {
		var in api.ContextInput
		if json.Unmarshal(t.Input, &in) != nil || ingestedAgain && t.FinishedAt.After(withdrawnAt) {
			return false
		}
		return identity(in.URL, in.Title) == withdrawnIdentity
	}, err
}

// ofSource is the condition that a row cites a version of source $1.
const ofSource = `version_id IN (SELECT id FROM source_versions WHERE source_id = $1)`

// emptyDocuments passes over a document that another source fills meanwhile.
func emptyDocuments(ctx context.Context, tx store.Querier, sourceID string) (emptied int, err error) {
	const pointsAtSource = `result_id IN (SELECT id FROM evidence_results WHERE ` + ofSource + `)`
	ids, err := store.Column[string](ctx, tx, `SELECT id FROM evidence_documents WHERE `+pointsAtSource, sourceID)
	if err != nil {
		return 0, err
	}
	slices.Sort(ids)
	for _, id := range ids {
		n, err := store.Affected(tx.ExecContext(ctx, `UPDATE evidence_documents SET result_id = NULL, retrieved_at = NULL, revision = revision + 1
			WHERE `+pointsAtSource+` AND id = $2`, sourceID, id))
		if err != nil {
			return 0, err
		}
		if n == 0 {
			continue
		}
		emptied++
		if err := store.Send(ctx, tx, `DELETE FROM collection_members WHERE document_id = $1`, id); err != nil {
			return 0, err
		}
	}
	return emptied, nil
}

func removeVersions(ctx context.Context, tx store.Querier, workspace, sourceID string, now time.Time) error {
	const citesSource = `brief <> 'null' AND id IN (SELECT snapshot_id FROM snapshot_documents
		WHERE result_id IN (SELECT id FROM evidence_results WHERE ` + ofSource + `))`
	var freed int64
	err := tx.QueryRowContext(ctx, `SELECT (SELECT coalesce(sum(bytes), 0) FROM source_versions WHERE source_id = $1)
		+ (SELECT coalesce(sum(octet_length(raw)), 0) FROM evidence_results WHERE `+ofSource+`)
		+ (SELECT coalesce(sum(octet_length(brief)), 0) FROM snapshots WHERE `+citesSource+`)`, sourceID).Scan(&freed)
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `UPDATE evidence_results SET status = $2, raw = NULL WHERE `+ofSource, sourceID, withdrawn); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `UPDATE snapshots SET brief = 'null' WHERE `+citesSource, sourceID); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `UPDATE source_versions SET removed_at = $2 WHERE source_id = $1`, sourceID, store.Time(&now)); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `DELETE FROM crawl_visits WHERE workspace_id = $2 AND identity = (SELECT identity FROM sources WHERE id = $1)`, sourceID, workspace)
	if err != nil {
		return err
	}
	return charge(ctx, tx, workspace, -freed)
}
