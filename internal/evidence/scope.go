package evidence

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence/index"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
)

// maxTracks bounds a brief that is not for research, which reports on each track of a collection.
const maxTracks = 1000

// loadScope finds the requests and the collections that a brief is of. An id may be that of a request, of a job, or both.
func (c *compiler) loadScope(ctx context.Context, req api.BriefRequest) error {
	if req.RequestID == "" {
		found, err := c.addCollection(ctx, req.Collection)
		if found || err != nil {
			return err
		}
		return whyEmpty(ctx, c.q, c.workspace, req.Collection)
	}
	for _, name := range append([]string{req.RequestID}, req.AdditionalRequestIDs...) {
		id, err := resolve(ctx, c.q, "evidence_requests", c.workspace, name)
		if err == nil && id != "" {
			err = c.addRecord(ctx, id)
		}
		if err != nil {
			return err
		}
		ref, _ := parseRef(name)
		isJob, err := c.addCollection(ctx, ref.Short())
		if err != nil {
			return err
		}
		if id == "" && !isJob {
			return &UnknownRequestError{ID: name}
		}
	}
	return nil
}

func (c *compiler) addCollection(ctx context.Context, name string) (found bool, err error) {
	added, err := findCollection(ctx, c.q, c.workspace, name)
	if added != nil && !slices.Contains(c.collections, *added) {
		c.collections = append(c.collections, *added)
	}
	return added != nil, err
}

func (c *compiler) addRecord(ctx context.Context, id string) error {
	if slices.ContainsFunc(c.records, func(r record) bool { return r.id == id }) {
		return nil
	}
	r, err := loadRecord(ctx, c.q, id)
	c.records = append(c.records, r)
	return err
}

// addTracks makes the tracks of the collections requests of the brief.
func (c *compiler) addTracks(ctx context.Context) error {
	for _, from := range c.collections {
		ids, err := store.Column[string](ctx, c.q, `SELECT request_id FROM collection_members WHERE workspace_id = $1 AND name = $2 AND topic = $3
			ORDER BY identity LIMIT $4`, c.workspace, from.name, api.TopicRecordingMetadata, maxTracks+1)
		if err != nil {
			return err
		}
		if len(ids)+len(c.records) > maxTracks {
			return refuse.With(api.CodeTooLarge, "purpose: only research takes more than %d tracks. Name a smaller collection.", maxTracks)
		}
		if len(ids) == 0 {
			ids = []string{from.requestID}
		}
		for _, id := range ids {
			if err := c.addRecord(ctx, id); err != nil {
				return err
			}
		}
	}
	return nil
}

// searchable is the parts of the index that a brief searches, in the order in which equal passages rank.
type searchable struct {
	parts       []index.Part
	documentIDs []string // of each part
}

// searchable reads only a few numbers for each document of a collection, since there may be many.
func (c *compiler) searchable(ctx context.Context) (s searchable, err error) {
	add := func(rows *sql.Rows) error {
		var part index.Part
		var documentID string
		err := rows.Scan(part.Fields(&documentID)...)
		s.parts = append(s.parts, part)
		s.documentIDs = append(s.documentIDs, documentID)
		return err
	}
	for _, d := range usable(c.stored) {
		err := store.Each(ctx, c.q, add, `SELECT `+index.PartColumns+`, CAST($2 AS TEXT) FROM index_parts p WHERE version_id = $1 ORDER BY number`,
			d.source().VersionID, d.ID)
		if err != nil {
			return s, err
		}
	}
	for _, from := range c.collections {
		err := store.Each(ctx, c.q, add, `SELECT `+index.PartColumns+`, m.document_id FROM collection_members m JOIN index_parts p ON p.version_id = m.version_id
			WHERE m.workspace_id = $1 AND m.name = $2 ORDER BY m.identity, m.topic, p.number`, c.workspace, from.name)
		if err != nil {
			return s, err
		}
	}
	return s, nil
}

// unindexedError names versions that a brief would search, and that have no index yet.
type unindexedError struct{ versionIDs []string }

func (*unindexedError) Error() string { return "the evidence is not indexed yet" }

func (c *compiler) checkIndexed(ctx context.Context) error {
	ids, err := store.Column[string](ctx, c.q, `SELECT id FROM source_versions WHERE workspace_id = $1 AND `+unindexed, c.workspace)
	if len(ids) == 0 || err != nil {
		return err
	}
	needed := map[string]bool{}
	for _, d := range c.stored {
		needed[d.source().VersionID] = true
	}
	for _, from := range c.collections {
		members, err := store.Column[string](ctx, c.q, `SELECT version_id FROM collection_members WHERE workspace_id = $1 AND name = $2`, c.workspace, from.name)
		if err != nil {
			return err
		}
		for _, id := range members {
			needed[id] = true
		}
	}
	ids = slices.DeleteFunc(ids, func(id string) bool { return !needed[id] })
	if len(ids) > 0 {
		return &unindexedError{ids}
	}
	return nil
}

// broughtBy returns, by their ids, the request that put each document in one of the brief's collections.
func (c *compiler) broughtBy(ctx context.Context, documents []*document) (map[string]string, error) {
	requests := map[string]string{}
	var ids []string
	for _, d := range documents {
		ids = append(ids, d.ID)
	}
	for i := 0; i < len(c.collections) && len(ids) > 0; i++ {
		args := store.Args{c.collections[i].name}
		query := `SELECT document_id, request_id FROM collection_members WHERE name = $1 AND document_id IN ` + store.In(&args, ids) +
			` ORDER BY retrieved_at DESC, request_id`
		err := store.Each(ctx, c.q, func(rows *sql.Rows) error {
			var documentID, requestID string
			err := rows.Scan(&documentID, &requestID)
			requests[documentID] = cmp.Or(requests[documentID], requestID)
			return err
		}, query, args...)
		if err != nil {
			return nil, err
		}
	}
	return requests, nil
}
