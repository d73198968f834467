package evidence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/wire"
)

// A collection has one document for each source and topic: the newest that was ingested under its name. So a file
// that is sent again takes the place of its earlier text. A request joins the collection of its own name, of the name
// and the short id of each task above it, and the workspace's.

// wholeWorkspace is the name of the collection that every request joins.
const wholeWorkspace = ""

// CollectionsOf returns the collections that the evidence of a context task belongs to, besides the workspace's.
func CollectionsOf(ctx context.Context, q store.Querier, t *task.Record) ([]string, error) {
	var names []string
	if t.Name != "" {
		names = append(names, strings.ToLower(t.Name))
	}
	for _, id := range t.Links.Ancestors {
		name, err := store.Column[string](ctx, q, `SELECT lower(name) FROM tasks WHERE id = $1 AND name <> ''`, id)
		if err != nil {
			return nil, err
		}
		names = append(append(names, id[:task.ShortIDLength]), name...)
	}
	folder, err := folderOf(ctx, q, t)
	return append(names, folder...), err
}

// join puts a finding's document in the request's collections. The finding's source and its document are locked.
func (a *acceptance) join(ctx context.Context, p prepared) error {
	var versionID string
	err := a.tx.QueryRowContext(ctx, `SELECT r.version_id FROM evidence_documents d JOIN evidence_results r ON r.id = d.result_id WHERE d.id = $1`,
		p.documentID).Scan(&versionID)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err == nil {
		err = store.Send(ctx, a.tx, `UPDATE collection_members SET version_id = $2 WHERE document_id = $1 AND version_id <> $2`, p.documentID, versionID)
	}
	for _, name := range append([]string{wholeWorkspace}, a.collections...) {
		if err != nil {
			break
		}
		err = store.Send(ctx, a.tx, `INSERT INTO collection_members AS m (workspace_id, name, identity, topic, document_id, version_id, request_id, retrieved_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (workspace_id, name, identity, topic) DO UPDATE
			SET document_id = $5, version_id = $6, request_id = $7, retrieved_at = $8 WHERE m.retrieved_at <= $8`,
			a.Workspace, name, p.identity, p.Topic, p.documentID, versionID, a.ID, store.Time(&p.RetrievedAt))
	}
	return err
}

// Leave takes a page that was found to be gone out of the collections and the workspace's, unless they have fetched it since.
// Its source stays, and so do the briefs that cite it.
func Leave(ctx context.Context, tx store.Querier, workspace, url string, found time.Time, collections ...string) error {
	return LeaveAll(ctx, tx, workspace, []string{identity(url, "")}, found, collections...)
}

// LeaveAll is [Leave] for sources that are known by their identities, as [GoneFromFolder] gives them.
func LeaveAll(ctx context.Context, tx store.Querier, workspace string, identities []string, found time.Time, collections ...string) error {
	args := store.Args{workspace, store.Time(&found)}
	query := `DELETE FROM collection_members WHERE workspace_id = $1 AND retrieved_at <= $2 AND identity IN ` + store.In(&args, identities) + `
		AND name IN ` + store.In(&args, append([]string{wholeWorkspace}, collections...))
	return store.Send(ctx, tx, query, args...)
}

// collection is one that has evidence.
type collection struct {
	name string
	// requestID is that of its first member.
	requestID string
}

// findCollection returns nil for one that has no evidence.
func findCollection(ctx context.Context, q store.Querier, workspace, name string) (*collection, error) {
	ids, err := store.Column[string](ctx, q, `SELECT request_id FROM collection_members WHERE workspace_id = $1 AND name = $2
		ORDER BY identity, topic LIMIT 1`, workspace, name)
	if len(ids) == 0 {
		return nil, err
	}
	return &collection{name: name, requestID: ids[0]}, err
}

// whyEmpty is the refusal of a collection that has no evidence.
func whyEmpty(ctx context.Context, q store.Querier, workspace, name string) error {
	if name == wholeWorkspace {
		return refuse.With(api.CodeNotFound, "all: this workspace has no evidence. Ingest a source first.")
	}
	job, err := lastJob(ctx, q, workspace, name)
	switch {
	case err != nil:
		return err
	case job.fellShort() != "":
		refusal := refuse.With(api.CodeNotReady, "collection: %s has no evidence. %s", name, job.fellShort())
		refusal.Retryable = job.live
		return refusal
	}
	return refuse.With(api.CodeNotFound, "collection: no evidence has the name %q. Ingest sources under that name, or check its spelling.", name)
}

// job is the task that last ingested under a name.
type job struct {
	shortID string
	status  api.Status
	live    bool
}

// lastJob returns the zero job if there is none, as after a prune.
//
// A command may do much besides ingesting, such as ask its own collection. So the worst of the ingests below it stands
// for it, less any that it has since repeated. One that has none is passed over.
func lastJob(ctx context.Context, q store.Querier, workspace, name string) (j job, err error) {
	named := `name <> '' AND lower(name) = $2`
	if task.Ref(name).IsID() {
		named = `short_id = $2`
	}
	args := store.Args{workspace, name, api.KindCommand, api.KindGroup, string(api.Completed)}
	ingests := store.In(&args, wire.IngestKinds())
	query := `WITH RECURSIVE tree (id, kind, top, began, opened) AS (
			SELECT id, kind, id, created_at, kind = $3 FROM tasks WHERE workspace_id = $1 AND ` + named + `
			UNION ALL SELECT t.id, t.kind, tree.top, tree.began, t.kind IN ($3, $4)
			FROM tree JOIN tasks t ON t.parent_id = tree.id AND t.parent_id <> '' WHERE tree.opened)
		SELECT short_id, status, live FROM (
			SELECT t.short_id, t.status, t.finished_at IS NULL AS live, tree.began,
				row_number() OVER (PARTITION BY tree.top, t.title, t.input_hash ORDER BY t.created_at DESC) AS age
			FROM tree JOIN tasks t ON t.id = tree.id WHERE tree.kind IN ` + ingests + ` OR tree.kind = $4 AND NOT tree.opened) AS jobs
		WHERE age = 1 ORDER BY began DESC, live DESC, status = $5, short_id LIMIT 1`
	err = q.QueryRowContext(ctx, query, args...).Scan(&j.shortID, &j.status, &j.live)
	if errors.Is(err, sql.ErrNoRows) {
		return j, nil
	}
	return j, err
}

// fellShort says why the job's collection may lack sources, or is empty.
func (j job) fellShort() string {
	switch {
	case j.shortID == "" || j.status == api.Completed:
		return ""
	case j.live:
		return fmt.Sprintf("Task %s has not finished ingesting. Ask again when it has ended.", j.shortID)
	}
	return fmt.Sprintf("Task %s did not ingest all that it was given: its status is %s. Show that task to see what is missing.", j.shortID, j.status)
}
