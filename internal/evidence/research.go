package evidence

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
)

// research fills the brief with the passages that best match its question.
func (c *compiler) research(ctx context.Context) error {
	b, documents := &c.brief, usable(c.stored)
	read := func(d *document, each func(*passage)) error { return c.passages(ctx, d, each) }
	r := newRanker(newQuery(b.Question))
	err := r.rank(documents, read)
	if looser := byCharacter(b.Question); err == nil && r.matched == 0 && looser != nil {
		r = newRanker(looser)
		err = r.rank(documents, read)
	}
	if err != nil {
		return err
	}

	b.Text = preamble("Research brief", "The passages that best match the question, the most relevant first.") +
		"\nQuestion: " + span(b.Question, c.budget/12) + "\n"
	b.Passages, b.InputManifest.Method = []api.Passage{}, "bm25_passage_ranking"
	cited := c.fill(r.best)

	var trouble string
	switch {
	case len(b.Passages) > 0:
		b.Guidance = fmt.Sprintf("Passages searched: %d. Matching: %d. Quoted: %d. Answer from them alone, and cite each that you use. "+
			"They share words with the question, and may still not answer it.", r.searched, r.matched, len(b.Passages))
	case r.matched > 0:
		trouble = "Passages match the question, but none fits. Raise max_characters."
	case r.searched > 0:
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

	// A request whose text has nothing on the question is no gap, if another's has.
	for _, request := range c.records {
		own := request.about(documents)
		gaps := incomplete(own)
		switch {
		case len(own) == 0:
			gaps = append(gaps, missing(api.TopicPageText, "The request found no text, or its source has been withdrawn."))
		case trouble != "":
			gaps = append(gaps, missing(api.TopicPageText, trouble))
		}
		c.cover(request, gaps)
	}
	return nil
}

// passages streams a document through a splitter.
func (c *compiler) passages(ctx context.Context, d *document, each func(*passage)) error {
	versionID := d.source().VersionID
	var pageStarts []int64
	if err := c.q.QueryRowContext(ctx, `SELECT page_starts FROM source_versions WHERE id = $1`, versionID).Scan(store.JSON(&pageStarts)); err != nil {
		return err
	}
	s := &splitter{sizes: sizesFor(c.budget), each: each}
	if d.Topic != api.TopicPageText {
		s.headings = []heading{{text: string(d.Topic)}}
	}
	return s.split(&textReader{ctx: ctx, q: c.q, versionID: versionID, size: d.bytes}, pageStarts)
}

// fill quotes each passage that still fits, the best first, and returns their documents.
func (c *compiler) fill(best []match) (cited []*document) {
	b := &c.brief
	forDocuments, left := newDocumentBudget(c.budget), c.budget-length(b.Text)
	var text strings.Builder
	for _, m := range best {
		section := c.section(len(b.Passages)+1, m.Passage)
		if length(section) > left {
			continue
		}
		if !slices.Contains(cited, m.document) {
			if !forDocuments.take(m.document) {
				continue
			}
			cited = append(cited, m.document)
			c.cite(m.document)
		}
		text.WriteString(section)
		b.Passages, left = append(b.Passages, m.Passage), left-length(section)
	}
	b.Text += text.String()
	return cited
}

// section renders a passage under its citation. Names are cut to a share of the
// budget, so that a long one never crowds out what it cites.
func (c *compiler) section(number int, p api.Passage) string {
	where := span(p.Title, c.budget/12)
	if p.URL != nil {
		where = span(*p.URL, c.budget/8)
	}
	if p.Page > 0 {
		where += fmt.Sprintf(", page %d", p.Page)
	}
	if p.Heading != "" {
		where += ", under " + span(p.Heading, min(c.budget/12, 200))
	}
	return fmt.Sprintf("\n## [%d] %s\n\n%s\nSource version %s, bytes %d-%d\n", number, where, quote(p.TableHeader+p.Text), p.VersionID, p.StartByte, p.EndByte)
}
