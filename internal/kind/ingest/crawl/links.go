package crawl

import (
	"bytes"
	"io"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/net/html/charset"
)

// maxLinkBytes bounds the addresses that are kept of one page. It holds some 15,000.
const maxLinkBytes = 1 << 20

// Links is the addresses on its own site that a page links to, each once and in order.
type Links struct {
	Addresses []string
	// Cut is set if there were too many to keep.
	Cut bool

	page  *url.URL
	seen  map[string]bool
	bytes int
}

func (l *Links) add(base *url.URL, link string) {
	target, err := base.Parse(asTyped(link))
	if err != nil {
		return
	}
	address := WithoutSession(target.String())
	if l.seen[address] || !sameSite(parse(address), l.page) {
		return
	}
	l.bytes += len(address)
	l.Cut = l.bytes > maxLinkBytes
	if !l.Cut {
		l.seen[address] = true
		l.Addresses = append(l.Addresses, address)
	}
}

var strayPercent = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%(?:[0-9A-Fa-f]{2})?`) })

// asTyped mends a link as a browser does.
func asTyped(link string) string {
	link, _, _ = strings.Cut(strings.TrimSpace(link), "#")
	if !strings.ContainsAny(link, "\n\r\t%") {
		return link
	}
	link = strings.NewReplacer("\n", "", "\r", "", "\t", "").Replace(link)
	return strayPercent().ReplaceAllStringFunc(link, func(found string) string {
		if found == "%" {
			return "%25"
		}
		return found
	})
}

// LinksInHTML reads the whole page, since the way to the others is mostly in the menus that its text leaves out.
func LinksInHTML(address string, page []byte, contentType string) Links {
	l := Links{page: parse(address), seen: map[string]bool{}}
	var text io.Reader = bytes.NewReader(page)
	if !utf8.Valid(page) {
		encoding, _, _ := charset.DetermineEncoding(page, contentType)
		text = encoding.NewDecoder().Reader(text)
	}
	base, tokens := l.page, html.NewTokenizer(text)
	for kind := tokens.Next(); kind != html.ErrorToken && !l.Cut; kind = tokens.Next() {
		if kind != html.StartTagToken && kind != html.SelfClosingTagToken {
			continue
		}
		switch name, _ := tokens.TagName(); atom.Lookup(name) {
		case atom.A, atom.Area:
			l.add(base, attribute(tokens, "href"))
		case atom.Frame, atom.Iframe:
			l.add(base, attribute(tokens, "src"))
		case atom.Noscript: // No script is run, so its links count.
			tokens.NextIsNotRawText()
		case atom.Base:
			if stated, err := base.Parse(asTyped(attribute(tokens, "href"))); err == nil && base == l.page {
				base = stated
			}
		}
	}
	return l
}

func attribute(tokens *html.Tokenizer, wanted string) string {
	for more := true; more; {
		var name, value []byte
		name, value, more = tokens.TagAttr()
		if string(name) == wanted {
			return string(value)
		}
	}
	return ""
}

// markdownLink has a link's target up to its query, and then that query.
var markdownLink = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\]\(<?([^\s)>?;]*)([^\s)>]*)`) })

// LinksInMarkdown is for a source that is not HTML, such as a feed or a PDF, and takes the text that it was read as.
func LinksInMarkdown(address, text string) Links {
	l := Links{page: parse(address), seen: map[string]bool{}}
	for !l.Cut {
		at := markdownLink().FindStringSubmatchIndex(text)
		if at == nil {
			break
		}
		l.add(l.page, text[at[2]:at[1]])
		text = text[at[1]:]
	}
	return l
}
