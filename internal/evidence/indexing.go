package evidence

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence/index"
	"github.com/longrein/longrein/internal/store"
)

// contextShare is how many times its own size a passage gets of its headings and its table's head.
// Without a bound, tiny passages under long headings would make an index far larger than its text.
const contextShare = 4

// layout says where the passages of one part of the index are. It is stored with that part.
type layout struct {
	Passages []placed `json:"p"`
	// Labels holds each heading and each table's head once. They are numbered from 1, and 0 is none.
	Labels []label `json:"l,omitempty"`

	numbers map[label]int
}

type placed struct {
	Start       int64 `json:"s"`
	Bytes       int64 `json:"b"`
	Page        int   `json:"p,omitempty"`
	Heading     int   `json:"h,omitempty"` // the innermost
	TableHeader int   `json:"t,omitempty"`
}

type label struct {
	Text  string `json:"t"`
	Under int    `json:"u,omitempty"`
}

func (l *layout) add(p *passage) {
	at := placed{Start: p.start, Bytes: int64(len(p.text)), Page: p.page}
	for _, h := range p.headings {
		at.Heading = l.number(label{Text: h.text, Under: at.Heading})
	}
	if len(p.tableHeader) > 0 {
		at.TableHeader = l.number(label{Text: string(p.tableHeader)})
	}
	l.Passages = append(l.Passages, at)
}

func (l *layout) number(wanted label) int {
	if l.numbers[wanted] == 0 {
		l.Labels = append(l.Labels, wanted)
		l.numbers[wanted] = len(l.Labels)
	}
	return l.numbers[wanted]
}

// text returns a label after those that it is under.
func (l *layout) text(number int) string {
	var path []string
	for ; number > 0; number = l.Labels[number-1].Under {
		path = append(path, l.Labels[number-1].Text)
	}
	slices.Reverse(path)
	return strings.Join(path, " > ")
}

// version is what indexing needs to know of one.
type version struct {
	id, workspace string
	topic         api.Topic
	pageStarts    []int64
}

// eachPart cuts a text into the parts of its index. The same text always gives the same parts.
func (v version) eachPart(text io.Reader, found func(index.NewPart) error) error {
	builder, current, number := index.NewBuilder(), &layout{numbers: map[label]int{}}, 0
	endPart := func() error {
		encoded, err := json.Marshal(current)
		if err != nil || len(current.Passages) == 0 {
			return err
		}
		part := builder.Take(number, encoded)
		current = &layout{numbers: map[label]int{}}
		number++
		return found(part)
	}
	var above []byte
	s := &splitter{sizes: usualSizes, each: func(p *passage) error {
		above = append(above[:0], p.tableHeader...)
		room := contextShare * len(p.text)
		for _, h := range slices.Backward(p.headings) {
			if len(above) < room {
				above = append(append(above, h.text...), '\n')
			}
		}
		builder.Add(p.text, above[:min(len(above), room)])
		current.add(p)
		if builder.Full() {
			return endPart()
		}
		return nil
	}}
	if v.topic != api.TopicPageText {
		s.headings = []heading{{text: string(v.topic)}}
	}
	if err := s.split(text, v.pageStarts); err != nil {
		return err
	}
	return endPart()
}

// index stores a version's index in steps. It can be repeated, and run twice at once.
// Each step locks the version, so none follows its withdrawal: the error is then errChanged.
func (v version) index(ctx context.Context, db store.DB, text io.Reader) error {
	err := v.eachPart(text, func(part index.NewPart) error {
		return db.WriteBulk(ctx, func(ctx context.Context, tx *sql.Tx) error {
			live, err := store.Column[string](ctx, tx, `SELECT id FROM source_versions v WHERE id = $1 AND removed_at IS NULL`+db.ForUpdate("v"), v.id)
			if err != nil {
				return err
			}
			if len(live) == 0 {
				return errChanged
			}
			return index.Add(ctx, tx, v.workspace, v.id, part)
		})
	})
	if err != nil {
		return err
	}
	return db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error { return markIndexed(ctx, tx, v.id) })
}

func markIndexed(ctx context.Context, tx store.Querier, versionID string) error {
	return store.Send(ctx, tx, `UPDATE source_versions SET indexed = true WHERE id = $1`, versionID)
}

// unindexed is the condition that a version, such as one that an earlier release stored, is yet to be indexed.
const unindexed = `NOT indexed AND removed_at IS NULL`

// indexStored indexes versions from their stored text.
func indexStored(ctx context.Context, db store.DB, versionIDs []string) error {
	for _, id := range versionIDs {
		v, text := version{id: id}, &textReader{ctx: ctx, q: db.Reader(), versionID: id}
		err := db.Reader().QueryRowContext(ctx, `SELECT workspace_id, bytes, page_starts,
			coalesce((SELECT min(topic) FROM evidence_results WHERE version_id = v.id), $2) FROM source_versions v WHERE id = $1 AND `+unindexed,
			id, api.TopicPageText).Scan(&v.workspace, &text.size, store.JSON(&v.pageStarts), &v.topic)
		if err == nil {
			err = v.index(ctx, db, text)
		}
		if err == nil {
			_, err = index.Merge(ctx, db, v.workspace)
		}
		if err != nil && !errors.Is(err, errChanged) && !errors.Is(err, sql.ErrNoRows) {
			return err
		}
	}
	return nil
}

// KeepIndex indexes the versions that lack an index, and does the merging that is due.
// A brief does not wait for it: it indexes what it needs itself.
func KeepIndex(ctx context.Context, db store.DB) error {
	ids, err := store.Column[string](ctx, db.Reader(), `SELECT id FROM source_versions WHERE `+unindexed+` AND workspace_id <> $1`, stagingWorkspace)
	if err == nil {
		err = indexStored(ctx, db, ids)
	}
	if err != nil {
		return err
	}
	return index.MergeAll(ctx, db)
}
