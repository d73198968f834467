package evidence

import (
	"context"
	"database/sql"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/longrein/longrein/internal/evidence/index"
	"github.com/longrein/longrein/internal/store"
)

// A large text would make one long transaction, for which every other write on SQLite would wait. So it is
// stored beforehand, in steps, as a staged version: one that is in no real workspace, and so cannot be found.
// Its source is a placeholder with the same id, whose identity is the claim of the attempt that staged it.

// stagingWorkspace holds the staged versions. No workspace's own id has a colon.
const stagingWorkspace = "staging:"

// smallText is the most that is not staged. With its index, that is about one bulk write at most.
const smallText = store.BulkBytes / 8

// Stage stores the findings' large texts and their indexes, so that [Accept] has little to write. claim is
// that of the task's attempt: once that has ended, [DeleteAbandoned] deletes what was not accepted.
// After an error, Stage can be called again.
func Stage(ctx context.Context, db store.DB, f *Findings, claim string) error {
	for i := range f.byDocument {
		p := &f.byDocument[i]
		if len(p.Text) <= smallText {
			continue
		}
		var known bool
		err := db.Reader().QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM sources s JOIN source_versions v ON v.source_id = s.id
			WHERE s.workspace_id = $1 AND s.identity = $2 AND s.kind = $3 AND s.withdrawn_at IS NULL AND v.sha256 = $4)`,
			f.request.Workspace, p.identity, p.SourceKind, p.sha256).Scan(&known)
		if err != nil {
			return err
		}
		if known {
			continue
		}
		if err := stageText(ctx, db, f.request.Workspace, p, claim); err != nil {
			return err
		}
	}
	return nil
}

func stageText(ctx context.Context, db store.DB, workspace string, p *prepared, claim string) error {
	if p.stagedID == "" {
		id := uuid.NewString()
		err := db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, `INSERT INTO sources (id, workspace_id, kind, identity, url, created_at, withdrawn_at)
				VALUES ($1, $2, $3, $4, '', $5, $5)`, id, stagingWorkspace, p.SourceKind, claim, store.Time(new(time.Now())))
			if err != nil {
				return err
			}
			return insertVersion(ctx, tx, id, stagingWorkspace, id, *p)
		})
		if err != nil {
			return err
		}
		p.stagedID = id
	}
	for p.stagedBytes < len(p.Text) {
		end := min(p.stagedBytes+chunksInStep*chunkSize, len(p.Text))
		err := db.WriteBulk(ctx, func(ctx context.Context, tx *sql.Tx) error {
			return writeText(ctx, tx, workspace, p.stagedID, p.stagedBytes, p.Text[p.stagedBytes:end])
		})
		if err != nil {
			return err
		}
		p.stagedBytes = end
	}
	return p.version(p.stagedID, workspace).index(ctx, db, strings.NewReader(p.Text))
}

// publishStaged moves a staged version to its real source, and reports whether there was a whole one.
func publishStaged(ctx context.Context, tx store.Querier, workspace, sourceID string, p prepared) (published bool, err error) {
	if p.stagedID == "" || p.stagedBytes < len(p.Text) {
		return false, nil
	}
	moved, err := store.Affected(tx.ExecContext(ctx, `UPDATE source_versions SET workspace_id = $2, source_id = $3 WHERE id = $1 AND source_id = $1`,
		p.stagedID, workspace, sourceID))
	if err != nil || moved == 0 {
		return false, err
	}
	_, err = tx.ExecContext(ctx, `DELETE FROM sources WHERE id = $1`, p.stagedID)
	return true, err
}

// DeleteAbandoned deletes what was staged by attempts that have ended, and so can never be
// accepted: they were stopped, lost their daemon, or found that another had stored the same text.
func DeleteAbandoned(ctx context.Context, db store.DB) error {
	// One statement reads both tables, because an attempt gives up its claim in the transaction that accepts its text.
	ids, err := store.Column[string](ctx, db.Reader(), `SELECT s.id FROM sources s
		WHERE s.workspace_id = $1 AND s.identity NOT IN (SELECT claim FROM tasks WHERE claim <> '')`, stagingWorkspace)
	if err != nil || len(ids) == 0 {
		return err
	}
	for _, id := range ids {
		if err := deleteContent(ctx, db, id); err != nil {
			return err
		}
		err := db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			if _, err := tx.ExecContext(ctx, `DELETE FROM source_versions WHERE id = $1`, id); err != nil {
				return err
			}
			_, err := tx.ExecContext(ctx, `DELETE FROM sources WHERE id = $1`, id)
			return err
		})
		if err != nil {
			return err
		}
	}
	return index.Purge(ctx, db)
}
