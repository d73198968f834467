package evidence

import (
	"context"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence/index"
	"github.com/longrein/longrein/internal/evidence/terms"
)

// leastQuotation is the fewest characters that one takes, with its citation.
const leastQuotation = 80

// research fills the brief with what best matches its question. The index finds the passages, and only those are read.
func (c *compiler) research(ctx context.Context) error {
	b, query := &c.brief, terms.NewQuery(c.brief.Question)
	if err := c.checkIndexed(ctx); err != nil {
		return err
	}
	scope, err := c.searchable(ctx)
	if err != nil {
		return err
	}
	found, err := index.Search(ctx, c.q, scope.parts, query, c.budget/leastQuotation)
	if err != nil {
		return err
	}
	matches, err := c.readHits(ctx, scope, found.Hits)
	if err != nil {
		return err
	}

	b.Text = preamble("Research brief", "The passages that best match the question, the most relevant first.") +
		"\nQuestion: " + span(b.Question, c.budget/12) + "\n"
	b.Passages, b.InputManifest.Method = []api.Passage{}, "bm25_passage_ranking"
	cited := c.fill(rankSentences(matches, query, found.Worth, c.budget))

	var trouble string
	switch {
	case len(b.Passages) > 0:
		b.Guidance = fmt.Sprintf("Passages searched: %d. Matching: %d. Quoted: %d. Answer from them alone, and cite each that you use. "+
			"They share words with the question, and may still not answer it.", found.Searched, found.Matched, len(b.Passages))
	case found.Matched > 0:
		trouble = "Passages match the question, but none fits. Raise max_characters."
	case found.Searched > 0:
		trouble = "No passage matches the question. Ask in the words, and the language, that the sources use."
	default:
		trouble = "There is no text to search."
	}
	if trouble != "" {
		b.Text, b.Guidance = b.Text+"\n"+trouble+"\n", trouble
	}
	if slices.ContainsFunc(cited, func(d *document) bool { return d.resent }) {
		b.Guidance += " Other content has since been sent under a title that is cited here. This brief quotes what its own requests sent."
	}
	return c.assessResearch(ctx, cited, trouble)
}

// assessResearch covers the requests that were named, and those of a collection that are cited.
// A request whose text has nothing on the question is no gap, if another's has.
func (c *compiler) assessResearch(ctx context.Context, cited []*document, trouble string) error {
	own := map[string][]*document{}
	var ids []string
	for _, request := range c.records {
		ids = append(ids, request.id)
		own[request.id] = request.about(usable(c.stored))
	}
	broughtBy, err := c.broughtBy(ctx, cited)
	if err != nil {
		return err
	}
	for _, d := range cited {
		id := broughtBy[d.ID]
		if id != "" && !slices.Contains(own[id], d) {
			own[id] = append(own[id], d)
		}
		if id != "" && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	if len(ids) == 0 {
		c.cover(c.collections[0].requestID, []api.BriefGap{missing(api.TopicPageText, trouble)})
	}
	for _, id := range ids {
		gaps := incomplete(own[id])
		switch {
		case len(own[id]) == 0:
			gaps = append(gaps, missing(api.TopicPageText, "The request found no text, or its source has been withdrawn."))
		case trouble != "":
			gaps = append(gaps, missing(api.TopicPageText, trouble))
		}
		c.cover(id, gaps)
	}
	return nil
}
