package layout

import (
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/longrein/longrein/internal/text/markup"
)

// Markdown writes out each page. A heading is a short paragraph that is set larger or
// bolder than most of the document, and its level is the rank of its size.
func Markdown(pages [][]Block) (texts []string) {
	body := bodyOf(slices.Concat(pages...))
	sizes := map[float64]bool{}
	for _, b := range slices.Concat(pages...) {
		if b.isHeading(body) {
			sizes[math.Round(b.Size)] = true
		}
	}
	ascending := slices.Sorted(maps.Keys(sizes))
	for _, page := range pages {
		var out markup.Blocks
		for _, b := range page {
			if b.isHeading(body) {
				out.Add(markup.Heading(len(ascending)-slices.Index(ascending, math.Round(b.Size)), b.Text))
			} else {
				out.Add(b.Text)
			}
		}
		texts = append(texts, out.String())
	}
	return texts
}

// bodyOf gives the size and weight that most of the text has. Small print, which can
// outweigh the body, does not count if a third of the text is larger.
func bodyOf(blocks []Block) (body Block) {
	amounts := map[float64]int{}
	var total, bold int
	for _, b := range blocks {
		amounts[b.Size] += len(b.Text)
		total += len(b.Text)
		if b.Bold {
			bold += len(b.Text)
		}
	}
	var sum int
	for _, size := range slices.Sorted(maps.Keys(amounts)) {
		if sum*3 < total*2 {
			body.Size = size
		}
		sum += amounts[size]
	}
	body.Bold = bold*2 > total
	return body
}

func (b Block) isHeading(body Block) bool {
	const (
		mostBytes, mostLines = 200, 3 // A longer text is a lead paragraph, or a quotation.
		larger               = 1.15   // than the body, by enough to be seen without bold type
		noSmaller            = 0.95   // Small bold type is a caption's.
	)
	isItem := strings.HasPrefix(b.Text, "- ")
	if b.Lines == 0 || len(b.Text) > mostBytes || !strings.ContainsFunc(b.Text, unicode.IsLetter) || isItem {
		return false
	}
	if b.Size > body.Size*larger {
		return b.Lines <= mostLines
	}
	standsOut := b.Bold && !body.Bold && b.Size > body.Size*noSmaller
	return standsOut && b.Lines == 1 && !strings.ContainsRune(".,;:", last(b.Text))
}
