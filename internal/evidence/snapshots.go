package evidence

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

const (
	maxKey               = 128
	maxSnapshotDocuments = 256
	maxSnapshotBytes     = 1 << 20
)

// CheckKey refuses text that cannot be the idempotency key of a context action.
func CheckKey(key string) error {
	const allowed = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._:-"
	if key == "" || len(key) > maxKey || strings.Trim(key, allowed) != "" {
		return refuse.Invalid("idempotency_key", "must be 1 to %d characters from A-Z, a-z, 0-9 and . _ : -", maxKey)
	}
	return nil
}

// Save compiles a brief as [Compile] does, and stores it. Every document in it is
// current when it commits: if one changes first, the brief is compiled again.
//
// The key stands for the output. An equal brief returns the snapshot that has the
// key, and any other is a conflict, even from the same call on changed evidence.
func Save(ctx context.Context, db store.DB, workspace, key string, req api.BriefRequest) (api.Snapshot, error) {
	if err := CheckKey(key); err != nil {
		return api.Snapshot{}, err
	}
	id, err := untilSettled(func() (string, error) {
		c, err := compile(ctx, db, workspace, req)
		if err != nil {
			return "", err
		}
		return save(ctx, db, workspace, key, c.title(), c.brief)
	})
	if err != nil {
		return api.Snapshot{}, err
	}
	return Read(ctx, db.Reader(), workspace, id)
}

func save(ctx context.Context, db store.DB, workspace, key, title string, brief api.Brief) (id string, err error) {
	encoded, err := json.Marshal(brief)
	if err != nil {
		return "", err
	}
	if len(brief.Documents) > maxSnapshotDocuments || len(encoded) > maxSnapshotBytes {
		return "", refuse.With(api.CodeTooLarge, "the brief has %d documents in %d bytes, and a snapshot holds %d in 1 MiB. "+
			"Lower max_characters, or name fewer requests.", len(brief.Documents), len(encoded), maxSnapshotDocuments)
	}
	hash := Digest(encoded)
	documents := slices.SortedFunc(slices.Values(brief.Documents), func(a, b api.BriefDocument) int { return cmp.Compare(a.ID, b.ID) })
	err = db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, d := range documents {
			var revision int
			if err := tx.QueryRowContext(ctx, `SELECT revision FROM evidence_documents d WHERE id = $1`+db.ForUpdate("d"), d.ID).Scan(&revision); err != nil {
				return err
			}
			if revision != d.Version {
				return errChanged
			}
		}
		err := tx.QueryRowContext(ctx, `INSERT INTO snapshots (id, workspace_id, idempotency_key, sha256, purpose, title, request_ids, created_at, brief)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING RETURNING id`, uuid.NewString(), workspace, key, hash,
			brief.Purpose, cleanTitle(title), store.JSON(&brief.RequestIDs), store.Time(new(time.Now())), string(encoded)).Scan(&id)
		if errors.Is(err, sql.ErrNoRows) {
			id, err = replay(ctx, tx, workspace, key, hash)
			return err
		}
		for i := 0; err == nil && i < len(documents); i++ {
			_, err = tx.ExecContext(ctx, `INSERT INTO snapshot_documents (snapshot_id, workspace_id, document_id, revision, result_id)
				VALUES ($1, $2, $3, $4, $5)`, id, workspace, documents[i].ID, documents[i].Version, documents[i].ResultID)
		}
		if err != nil {
			return err
		}
		return charge(ctx, tx, workspace, int64(len(encoded)))
	})
	return id, err
}

// replay returns the snapshot that has the key, if its brief has this hash.
func replay(ctx context.Context, tx store.Querier, workspace, key, hash string) (id string, err error) {
	var saved string
	err = tx.QueryRowContext(ctx, `SELECT id, sha256 FROM snapshots WHERE workspace_id = $1 AND idempotency_key = $2`, workspace, key).Scan(&id, &saved)
	if err == nil && saved != hash {
		err = refuse.With(api.CodeConflict, "idempotency_key: brief %s already has this key, and differs from this one, "+
			"in what was asked or in its evidence. Read that brief, or use a new key.", id)
	}
	return id, err
}

// selectHead starts a query of snapshots, as t, with what [headFields] scans.
const selectHead = `SELECT t.id, t.created_at, t.purpose,
	CASE WHEN EXISTS (SELECT 1 FROM snapshot_documents c JOIN evidence_results r ON r.id = c.result_id
		WHERE c.snapshot_id = t.id AND r.status <> '` + accepted + `')
		THEN '` + string(api.SnapshotUnavailable) + `' ELSE '` + string(api.SnapshotSaved) + `' END,
	EXISTS (SELECT 1 FROM snapshot_documents c JOIN evidence_documents d ON d.id = c.document_id
		JOIN evidence_results r ON r.id = c.result_id JOIN source_versions v ON v.id = r.version_id JOIN sources s ON s.id = v.source_id
		WHERE c.snapshot_id = t.id AND (d.revision <> c.revision OR ` + resent + `))`

func headFields(h *api.SnapshotHead, more ...any) []any {
	return append([]any{&h.ID, store.Time(&h.CreatedAt), &h.Purpose, &h.State, &h.Superseded}, more...)
}

// Read returns a snapshot by its id or short id. The brief is as it was saved;
// whether it is available, and superseded, is as of now.
func Read(ctx context.Context, q store.Querier, workspace, name string) (api.Snapshot, error) {
	var s api.Snapshot
	id, err := resolve(ctx, q, "snapshots", workspace, name)
	if err != nil {
		return s, err
	}
	if id == "" {
		return s, refuse.With(api.CodeNotFound, "brief_id: this workspace has no such saved brief. Check the id, and send the organization_id that it was saved with.")
	}
	err = q.QueryRowContext(ctx, selectHead+`, t.brief FROM snapshots t WHERE t.id = $1`, id).Scan(headFields(&s.SnapshotHead, store.JSON(&s.Brief))...)
	if s.State != api.SnapshotSaved {
		s.Brief = nil
	}
	return s, err
}

// List returns a page of the workspace's snapshots, newest first.
func List(ctx context.Context, q store.Querier, workspace string, req api.PageRequest) (api.SnapshotsReply, error) {
	reply := api.SnapshotsReply{Snapshots: []api.SnapshotSummary{}}
	page, err := newListPage(workspace, req)
	if err != nil {
		return reply, err
	}
	err = store.Each(ctx, q, func(rows *sql.Rows) error {
		if len(reply.Snapshots) == page.limit {
			last := reply.Snapshots[page.limit-1]
			reply.NextCursor = task.CursorAfter(last.CreatedAt, last.ID)
			return nil
		}
		var s api.SnapshotSummary
		err := rows.Scan(headFields(&s.SnapshotHead, &s.Title, store.JSON(&s.RequestIDs))...)
		reply.Snapshots = append(reply.Snapshots, s)
		return err
	}, selectHead+`, t.title, t.request_ids FROM snapshots t WHERE `+page.clauses, page.args...)
	return reply, err
}
