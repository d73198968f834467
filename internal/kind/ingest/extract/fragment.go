package extract

import "github.com/longrein/longrein/internal/kind/ingest/extract/webpage"

// htmlText converts all the HTML that a book, a feed or a notebook holds.
func htmlText(fragment, address string) string {
	text, err := webpage.Markdown([]byte(fragment), address)
	if err != nil {
		return webpage.Words([]byte(fragment)).Text
	}
	return text
}
