package extract

import "github.com/longrein/longrein/internal/kind/ingest/extract/webpage"

// article gives a page's content as Markdown. It fails for a page that is too large or nested too deeply.
func article(page []byte, address string) (Document, error) {
	found, err := webpage.Read(page, address)
	return fromPage(found), err
}

// words gives the bare words of any page.
func words(page []byte) Document { return fromPage(webpage.Words(page)) }

func fromPage(page webpage.Page) Document {
	return Document{Title: page.Title, Text: clean(page.Text), PublishedAt: page.PublishedAt, Next: page.Next}
}

// htmlText converts all the HTML that a book, a feed or a notebook holds.
func htmlText(fragment, address string) string {
	text, err := webpage.Markdown([]byte(fragment), address)
	if err != nil {
		return webpage.Words([]byte(fragment)).Text
	}
	return text
}
