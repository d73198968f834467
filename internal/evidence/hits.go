package evidence

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence/index"
)

const (
	// A brief chooses its sentences from passages that would fill it so many times over.
	choice = 5
	// hitsInRead is how many hits' documents and layouts one statement reads.
	hitsInRead = 32
)

// match is a passage that the index found.
type match struct {
	api.Passage

	document  *document
	score     float32
	sentences []*sentence
	// cost is what its sentences that are quoted take of the budget.
	cost int
}

// hitReader finds the passages of hits.
type hitReader struct {
	*compiler

	scope     searchable
	documents map[string]*document // the usable ones, by id
	layouts   map[index.PartName]*layout
}

// readHits reads the best hits, until there is enough to choose from.
func (c *compiler) readHits(ctx context.Context, scope searchable, hits []index.Hit) (matches []*match, err error) {
	r := hitReader{compiler: c, scope: scope, documents: map[string]*document{}, layouts: map[index.PartName]*layout{}}
	for _, d := range usable(c.stored) {
		r.documents[d.ID] = d
	}
	wanted := choice * c.budget
	for some := range slices.Chunk(hits, hitsInRead) {
		if err := r.loadDocuments(ctx, some); err != nil {
			return nil, err
		}
		some = slices.DeleteFunc(slices.Clone(some), func(hit index.Hit) bool { return r.document(hit) == nil })
		if err := r.loadLayouts(ctx, some); err != nil {
			return nil, err
		}
		for _, hit := range some {
			m, err := r.read(ctx, hit)
			if err != nil {
				return nil, err
			}
			matches = append(matches, m)
			wanted -= length(m.Text) + leastQuotation
			if wanted <= 0 {
				return matches, nil
			}
		}
	}
	return matches, nil
}

func (r hitReader) document(hit index.Hit) *document {
	return r.documents[r.scope.documentIDs[hit.Part]]
}

func (r hitReader) part(hit index.Hit) index.PartName {
	return index.PartName{VersionID: r.document(hit).source().VersionID, Number: r.scope.parts[hit.Part].Number}
}

func (r hitReader) loadDocuments(ctx context.Context, hits []index.Hit) error {
	var lacking []string
	for _, hit := range hits {
		if id := r.scope.documentIDs[hit.Part]; r.documents[id] == nil && !slices.Contains(lacking, id) {
			lacking = append(lacking, id)
		}
	}
	loaded, err := selectDocuments(ctx, r.q, r.workspace, `d.id`, lacking)
	for _, d := range usable(loaded) {
		r.documents[d.ID] = d
	}
	return err
}

func (r hitReader) loadLayouts(ctx context.Context, hits []index.Hit) error {
	var lacking []index.PartName
	for _, hit := range hits {
		if name := r.part(hit); r.layouts[name] == nil {
			r.layouts[name] = new(layout)
			lacking = append(lacking, name)
		}
	}
	return index.Layouts(ctx, r.q, lacking, func(name index.PartName, stored []byte) error { return json.Unmarshal(stored, r.layouts[name]) })
}

func (r hitReader) read(ctx context.Context, hit index.Hit) (*match, error) {
	d, l := r.document(hit), r.layouts[r.part(hit)]
	source, at := d.source(), l.Passages[hit.Passage]
	text, err := appendText(ctx, r.q, nil, source.VersionID, at.Start, at.Start+at.Bytes)
	return &match{document: d, score: hit.Score, Passage: api.Passage{
		DocumentID: d.ID, VersionID: source.VersionID, URL: source.URL, Title: source.Title, Page: at.Page, Heading: l.text(at.Heading),
		StartByte: at.Start, EndByte: at.Start + at.Bytes, Text: string(text), TableHeader: l.text(at.TableHeader),
	}}, err
}
