package extract

import (
	"bytes"
	"cmp"
	"net/url"
	"strings"
	"time"

	readability "codeberg.org/readeck/go-readability/v2"
	"codeberg.org/readeck/go-readability/v2/render"
	"github.com/JohannesKaufmann/dom"
	"golang.org/x/net/html"
)

const (
	// maxTags is the most that a page may have for its structure to be followed.
	// A long encyclopedia article has a tenth as many.
	maxTags = 400_000
	// minArticleBytes is the least that counts as an article, unless the page calls it one.
	minArticleBytes = 500
)

// article gives a page's article as Markdown or, if it has none, all that a
// visitor would see. It fails for a page that is too large or nested too deeply.
func article(page []byte, address string) (Document, error) {
	if bytes.Count(page, []byte("<")) > maxTags {
		return Document{}, errUnreadable
	}
	root, err := parse(page)
	if err != nil {
		return Document{}, err
	}
	marked, wholeTitle := callsItselfAnArticle(root), textOf(root, "title")
	base, err := url.Parse(address)
	if err != nil {
		base = &url.URL{}
	}
	parser := readability.NewParser()
	parser.KeepClasses = true // They give the language of code.
	found, err := parser.ParseAndMutate(root, base)
	if err != nil {
		return Document{}, err
	}

	doc := Document{Title: found.Title()}
	if strings.HasSuffix(wholeTitle, "-"+doc.Title) { // It took the hyphen in a word for the end of the site's name.
		doc.Title = wholeTitle
	}
	if published, err := found.PublishedTime(); err == nil && plausible(published) {
		doc.PublishedAt = new(published.UTC())
	}
	if found.Node != nil && (marked || doc.PublishedAt != nil || len(render.InnerText(found.Node)) >= minArticleBytes) {
		doc.Text, err = markdown(found.Node)
		if err != nil || doc.Text != "" {
			return doc, err
		}
	}
	root, err = parse(page)
	if err != nil { // The search has taken the first copy apart.
		return Document{}, err
	}
	doc.Title = cmp.Or(doc.Title, textOf(root, "h1"))
	doc.Text, err = markdown(root)
	return doc, err
}

func parse(page []byte) (*html.Node, error) {
	root, err := html.Parse(bytes.NewReader(page))
	if err != nil {
		return nil, err
	}
	protect(root)
	return root, nil
}

// plausible keeps out the zero dates and typing slips that pages have.
func plausible(t time.Time) bool { return t.Year() > 1000 && t.Year() < 3000 }

func callsItselfAnArticle(root *html.Node) bool {
	return len(dom.FindAllNodes(root, named("article"))) == 1 || dom.ContainsNode(root, func(n *html.Node) bool {
		return dom.GetAttributeOr(n, "property", "") == "og:type" && dom.GetAttributeOr(n, "content", "") == "article"
	})
}

// textOf gives the text of the first element with a name.
func textOf(root *html.Node, name string) string {
	if n := dom.FindFirstNode(root, named(name)); n != nil {
		return render.InnerText(n)
	}
	return ""
}
