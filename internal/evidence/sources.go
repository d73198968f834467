package evidence

import (
	"cmp"
	"context"
	"database/sql"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// How many of a source's versions come with it.
const (
	versionsInList = 20
	versionsOfOne  = 1000
)

// Sources returns a page of the workspace's sources, newest first.
func Sources(ctx context.Context, q store.Querier, workspace string, req api.PageRequest) (api.SourcesReply, error) {
	var reply api.SourcesReply
	page, err := newListPage(workspace, req)
	if err != nil {
		return reply, err
	}
	reply.Sources, err = loadSources(ctx, q, versionsInList, page.clauses, page.args...)
	if len(reply.Sources) > page.limit {
		last := reply.Sources[page.limit-1]
		reply.Sources, reply.NextCursor = reply.Sources[:page.limit], task.CursorAfter(last.CreatedAt, last.ID)
	}
	return reply, err
}

// Source returns a source by its id, its short id, its canonical URL or, if it
// has no URL, its title. A URL or a title names the live source if there is one,
// and otherwise the one that was withdrawn last.
func Source(ctx context.Context, q store.Querier, workspace, name string) (api.Source, error) {
	id, err := findSource(ctx, q, workspace, name)
	if err != nil {
		return api.Source{}, err
	}
	sources, err := loadSources(ctx, q, versionsOfOne, `t.id = $1`, id)
	if err != nil {
		return api.Source{}, err
	}
	requests, err := store.Column[string](ctx, q, `SELECT m.request_id FROM sources s JOIN collection_members m
		ON m.workspace_id = s.workspace_id AND m.name = '' AND m.identity = s.identity WHERE s.id = $1 ORDER BY m.retrieved_at DESC LIMIT 1`, id)
	sources[0].RequestID = cmp.Or(requests...)
	return sources[0], err
}

func findSource(ctx context.Context, q store.Querier, workspace, name string) (string, error) {
	if id, err := resolve(ctx, q, "sources", workspace, name); id != "" || err != nil {
		return id, err
	}
	for _, which := range []string{`IS NULL`, `IS NOT NULL ORDER BY withdrawn_at DESC, id LIMIT 1`} {
		ids, err := store.Column[string](ctx, q, `SELECT id FROM sources WHERE workspace_id = $1 AND identity IN ($2, $3) AND withdrawn_at `+which,
			workspace, identity(strings.TrimSpace(name), ""), identity("", name))
		if err != nil {
			return "", err
		}
		if len(ids) > 0 {
			return only(name, ids)
		}
	}
	return "", refuse.With(api.CodeNotFound, "there is no source %.200q. List the sources to find its id.", name)
}

// loadSources returns the sources, as t, that clauses select, each with its newest versions.
func loadSources(ctx context.Context, q store.Querier, versions int, clauses string, args ...any) ([]api.Source, error) {
	sources := []api.Source{}
	all := store.Args(args)
	query := `SELECT * FROM (SELECT s.id AS source_id, s.kind, nullif(s.url, '') AS url, s.created_at, s.withdrawn_at,
			count(*) OVER (PARTITION BY s.id) AS total, row_number() OVER (PARTITION BY s.id ORDER BY v.last_retrieved_at DESC, v.id) AS place,
			v.id, v.title, v.sha256, v.bytes, v.pages, v.retrieved_at, v.last_retrieved_at, v.published_at, v.removed_at
		FROM (SELECT * FROM sources t WHERE ` + clauses + `) s JOIN source_versions v ON v.source_id = s.id) numbered
		WHERE place <= ` + all.Add(versions) + ` ORDER BY created_at DESC, source_id DESC, place`
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		var s api.Source
		var v api.SourceVersion
		var place int
		err := rows.Scan(&s.ID, &s.Kind, &s.URL, store.Time(&s.CreatedAt), store.NullTime(&s.WithdrawnAt), &s.TotalVersions, &place,
			&v.ID, &v.Title, &v.SHA256, &v.Bytes, &v.Pages, store.Time(&v.RetrievedAt), store.Time(&v.LastRetrievedAt),
			store.NullTime(&v.PublishedAt), store.NullTime(&v.RemovedAt))
		if err != nil {
			return err
		}
		if place == 1 {
			s.ShortID, s.Title = s.ID[:task.ShortIDLength], v.Title
			sources = append(sources, s)
		}
		last := &sources[len(sources)-1]
		last.Versions = append(last.Versions, v)
		return nil
	}, query, all...)
	return sources, err
}
