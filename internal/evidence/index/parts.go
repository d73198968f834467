package index

import (
	"context"
	"database/sql"
	"math/rand/v2"
	"strings"

	"github.com/longrein/longrein/internal/store"
)

// partsInStep is how many one transaction deletes.
const partsInStep = 8

// NewPart is one that is yet to be stored.
type NewPart struct {
	number, passages int
	layout           []byte
	blocks           [][]byte
}

// Part is a row of index_parts.
type Part struct {
	// Number counts its version's parts from 0.
	Number  int
	Segment int64
	// First is the number that the first of its Passages has in the segment.
	First, Passages int
}

// PartColumns are those of index_parts, as p, that [Part.Fields] scans.
const PartColumns = `p.number, p.segment_id, p.first_passage, p.passages`

// Fields returns the scan targets for [PartColumns], and then more.
func (p *Part) Fields(more ...any) []any {
	return append([]any{&p.Number, &p.Segment, &p.First, &p.Passages}, more...)
}

// Add stores a part of a version, unless that has it already.
func Add(ctx context.Context, tx store.Querier, workspace, versionID string, part NewPart) error {
	added, err := store.Affected(tx.ExecContext(ctx, `INSERT INTO index_layouts (version_id, workspace_id, number, layout) VALUES ($1, $2, $3, $4)
		ON CONFLICT DO NOTHING`, versionID, workspace, part.number, part.layout))
	if err != nil || added == 0 {
		return err
	}
	s := newSegment(workspace, part.blocks, 1)
	s.span, s.passages = part.passages, part.passages
	if err := s.insert(ctx, tx, nil); err != nil {
		return err
	}
	if err := s.insertBlocks(ctx, tx, 0, part.blocks); err != nil {
		return err
	}
	return store.Send(ctx, tx, `INSERT INTO index_parts (version_id, workspace_id, number, segment_id, first_passage, passages)
		VALUES ($1, $2, $3, $4, 0, $5)`, versionID, workspace, part.number, s.id, part.passages)
}

// PartName names a part of a version.
type PartName struct {
	VersionID string
	Number    int
}

// Layouts passes on what [Builder.Take] was given for each of some parts.
func Layouts(ctx context.Context, q store.Querier, parts []PartName, found func(PartName, []byte) error) error {
	if len(parts) == 0 {
		return nil
	}
	var args store.Args
	var rows []string
	for _, p := range parts {
		rows = append(rows, `(CAST(`+args.Add(p.VersionID)+` AS TEXT), CAST(`+args.Add(p.Number)+` AS INTEGER))`)
	}
	return store.Each(ctx, q, func(rows *sql.Rows) error {
		var name PartName
		var layout sql.RawBytes
		if err := rows.Scan(&name.VersionID, &name.Number, &layout); err != nil {
			return err
		}
		return found(name, layout)
	}, `SELECT l.version_id, l.number, l.layout FROM (VALUES `+strings.Join(rows, ", ")+`) wanted
		CROSS JOIN index_layouts l WHERE l.version_id = wanted.column1 AND l.number = wanted.column2`, args...)
}

// Remove deletes the parts of a version, in steps. Their terms stay in the segments until [Purge].
func Remove(ctx context.Context, db store.DB, versionID string) error {
	for {
		var last sql.Null[int]
		err := db.Reader().QueryRowContext(ctx, `SELECT max(number) FROM index_layouts WHERE version_id = $1`, versionID).Scan(&last)
		if err != nil || !last.Valid {
			return err
		}
		err = db.WriteBulk(ctx, func(ctx context.Context, tx *sql.Tx) error {
			const lastFew = ` WHERE version_id = $1 AND number > $2`
			if err := store.Send(ctx, tx, `DELETE FROM index_parts`+lastFew, versionID, last.V-partsInStep); err != nil {
				return err
			}
			return store.Send(ctx, tx, `DELETE FROM index_layouts`+lastFew, versionID, last.V-partsInStep)
		})
		if err != nil {
			return err
		}
	}
}

// segment is a row of index_segments.
type segment struct {
	id        int64
	workspace string
	blocks    int
	// weight is what merging it costs, in bytes.
	weight int
	// Its passages have numbers below span. Those of parts that it has lost are not used again.
	span, passages int
}

// partWeight bounds the rows that one merge moves, however small their parts are.
const partWeight = 2048

func newSegment(workspace string, blocks [][]byte, parts int) segment {
	id := rand.Int64() //nolint:gosec // It need only differ from the others, and no caller sees it.
	return segment{id: id, workspace: workspace, blocks: len(blocks), weight: max(len(blocks)*blockBytes, parts*partWeight)}
}

func (s segment) insert(ctx context.Context, tx store.Querier, deleteAt *int64) error {
	return store.Send(ctx, tx, `INSERT INTO index_segments (id, workspace_id, blocks, weight, span, passages, delete_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7)`, s.id, s.workspace, s.blocks, s.weight, s.span, s.passages, deleteAt)
}

func (s segment) insertBlocks(ctx context.Context, tx store.Querier, first int, blocks [][]byte) error {
	for i, block := range blocks {
		if len(block) == 0 {
			continue
		}
		err := store.Send(ctx, tx, `INSERT INTO index_blocks (segment_id, workspace_id, number, data) VALUES ($1, $2, $3, $4)`, s.id, s.workspace, first+i, block)
		if err != nil {
			return err
		}
	}
	return nil
}

// loadSegments returns those, as s, that meet a condition.
func loadSegments(ctx context.Context, q store.Querier, condition string, args ...any) (segments []segment, err error) {
	err = store.Each(ctx, q, func(rows *sql.Rows) error {
		var s segment
		err := rows.Scan(&s.id, &s.workspace, &s.blocks, &s.weight, &s.span, &s.passages)
		segments = append(segments, s)
		return err
	}, `SELECT id, workspace_id, blocks, weight, span, passages FROM index_segments s WHERE `+condition, args...)
	return segments, err
}
