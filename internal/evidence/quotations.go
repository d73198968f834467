package evidence

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/longrein/longrein/api"
)

// quotation is a run of a match's sentences.
type quotation struct {
	api.Passage

	document *document
	rank     int // of its best sentence
}

// fill quotes each sentence that still fits, the best first, and returns the documents that it cites.
func (c *compiler) fill(sentences []*sentence) (cited []*document) {
	b := &c.brief
	forDocuments, left := newDocumentBudget(c.budget), c.budget-length(b.Text)
	var matches []*match
	for _, s := range sentences {
		m := s.match
		s.quoted = true
		cost := c.cost(m)
		isCited := slices.ContainsFunc(matches, func(other *match) bool { return other.document == m.document })
		if cost-m.cost > left || !isCited && !forDocuments.take(m.document) {
			s.quoted = false
			continue
		}
		if m.cost == 0 {
			matches = append(matches, m)
		}
		left -= cost - m.cost
		m.cost = cost
	}

	var quotations []quotation
	for _, m := range matches {
		quotations = append(quotations, m.quotations()...)
	}
	slices.SortFunc(quotations, func(a, b quotation) int { return a.rank - b.rank })
	var text strings.Builder
	for i, q := range quotations {
		if !slices.Contains(cited, q.document) {
			cited = append(cited, q.document)
			c.cite(q.document)
		}
		text.WriteString(c.section(i+1, q.Passage))
		b.Passages = append(b.Passages, q.Passage)
	}
	b.Text += text.String()
	return cited
}

// cost counts each quotation as if it had the highest number that one can.
func (c *compiler) cost(m *match) (characters int) {
	for _, q := range m.quotations() {
		characters += length(c.section(c.budget/leastQuotation, q.Passage))
	}
	return characters
}

// quotations joins the quoted sentences that follow each other, or have less between them than a citation would take.
func (m *match) quotations() (all []quotation) {
	var start, end int
	for _, s := range m.sentences {
		if !s.quoted {
			continue
		}
		if len(all) == 0 || length(m.Text[end:s.start]) > leastQuotation {
			all = append(all, quotation{document: m.document, rank: s.rank})
			start = s.start
		}
		end = s.end
		last := &all[len(all)-1]
		last.Passage, last.rank = m.excerpt(start, end), min(last.rank, s.rank)
	}
	return all
}

// excerpt returns a range of the passage's text as a passage of its own.
func (m *match) excerpt(start, end int) api.Passage {
	// A line keeps its indent, which matters in code.
	if before := strings.TrimRight(m.Text[:start], " \t"); strings.HasSuffix(before, "\n") || strings.HasSuffix(before, "\r") {
		start = len(before)
	}
	p := m.Passage
	p.Text = strings.TrimRightFunc(m.Text[start:end], unicode.IsSpace)
	p.StartByte += int64(start)
	p.EndByte = p.StartByte + int64(len(p.Text))
	if start > 0 && p.Page == 0 {
		p.TableHeader = headAt(m.TableHeader+m.Text, len(m.TableHeader)+start)
	}
	return p
}

// headAt returns the head of the table that a byte of text is in, if that byte is below it.
func headAt(text string, at int) (head string) {
	var previous []byte
	for rest := []byte(text); len(rest) > 0; {
		size, line, _ := scanLine(rest, true) // It has no errors.
		rest = rest[size:]
		if !slices.Contains(line, '|') {
			head = ""
		}
		if len(text)-len(rest) > at {
			break
		}
		if head == "" && isTableRule(line) {
			head = string(previous) + string(line)
		}
		previous = line
	}
	return head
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
