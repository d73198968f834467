// Package webpage turns HTML into Markdown that says what a reader would see.
//
// It runs no script and fetches nothing. A page goes through four steps: its parts
// are put together (assemble.go), what is unseen goes and what position means is
// spelled out (view.go), the clutter goes (content.go), and the rest is written
// (markdown.go). Each step takes time in proportion to the page.
package webpage

import (
	"bytes"
	"errors"
	"net/url"
	"time"

	"golang.org/x/net/html"
)

// MaxTags is the most that a page may have for its structure to be followed.
// A long encyclopedia article has a tenth as many.
const MaxTags = 400_000

// maxDepth holds for a page whose parts are put together. The parser allows each part half as much.
const maxDepth = 1024

// Page is what a web page says.
type Page struct {
	Title       string
	Text        string // Markdown; empty for a shell or a signpost
	PublishedAt *time.Time
	// Next has the addresses at which a signpost says that its content is.
	Next []string
}

// Read gives a page's content, without its menus and other clutter. The page is
// UTF-8, and its address may be empty. Read fails for a page that has over
// [MaxTags] tags or is nested too deeply, which [Words] can still read.
func Read(page []byte, address string) (Page, error) { return readWith(fitted(), page, address) }

func readWith(trees forest, page []byte, address string) (Page, error) {
	root, err := parse(page)
	if err != nil {
		return Page{}, err
	}
	// These read the scripts and the head, which view takes out.
	base, about, signs := baseOf(root, address), describe(root), findSigns(root)
	view(root)
	found := Page{Title: about.titleFor(root), PublishedAt: about.published}
	layout := measure(root, about)
	if signs.standsIn(layout) {
		found.Next = signs.targets(base)
		return found, nil
	}
	layout.dropClutter(trees)
	found.Text = write(root, base)
	return found, nil
}

// Markdown converts all of a page or a fragment, and takes none of it for clutter.
// It fails as [Read] does.
func Markdown(fragment []byte, address string) (string, error) {
	root, err := parse(fragment)
	if err != nil {
		return "", err
	}
	base := baseOf(root, address)
	view(root)
	return write(root, base), nil
}

// parse reads a page as a browser with no scripts does, so <noscript> holds elements.
func parse(page []byte) (*html.Node, error) {
	if bytes.Count(page, []byte("<")) > MaxTags {
		return nil, errors.New("the page has too many tags")
	}
	root, err := html.ParseWithOptions(bytes.NewReader(page), html.ParseOptionEnableScripting(false))
	if err != nil {
		return nil, err
	}
	assemble(root)
	if isDeeperThan(root, maxDepth) {
		return nil, errors.New("the page is nested too deeply")
	}
	return root, nil
}

func isDeeperThan(n *html.Node, levels int) bool {
	for child := range n.ChildNodes() {
		if levels == 0 || isDeeperThan(child, levels-1) {
			return true
		}
	}
	return false
}

// baseOf gives the address that a page's links are relative to.
func baseOf(root *html.Node, address string) *url.URL {
	base, err := url.Parse(address)
	if err != nil {
		base = &url.URL{}
	}
	if element := find(root, "base"); element != nil {
		if stated := resolve(base, attr(element, "href")); stated != nil {
			return stated
		}
	}
	return base
}
