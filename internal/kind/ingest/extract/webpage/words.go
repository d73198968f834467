package webpage

import (
	"bytes"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// Words gives a page's text, in paragraphs, in one pass and with no tree. So it
// reads any page, but cannot tell an article from a menu, or what a style hides.
func Words(page []byte) Page {
	var title string
	var out joiner
	var inside string // the element whose raw text comes next
	var pre bool
	for tokens := html.NewTokenizer(bytes.NewReader(page)); ; {
		switch kind := tokens.Next(); kind {
		case html.ErrorToken:
			return Page{Title: title, Text: out.String()}
		case html.TextToken:
			switch {
			case inside == "":
				out.add(tokens.Text(), pre)
			case inside == "title" && title == "":
				title = string(tokens.Text())
			}
		case html.StartTagToken, html.SelfClosingTagToken, html.EndTagToken:
			tag, _ := tokens.TagName()
			name, opens := string(tag), kind != html.EndTagToken
			inside = ""
			switch name {
			case "title", "script", "style", "noscript", "noembed", "noframes", "iframe", "textarea":
				if opens {
					inside = name
				}
			case "pre":
				pre = opens
			case "td", "th", "option":
				out.separate(" ")
			case "br", "tr":
				out.separate("\n")
			}
			if isBlock(name) {
				out.separate("\n\n")
			}
		}
	}
}

// joiner joins pieces of text with the widest gap that was asked for between them.
type joiner struct {
	strings.Builder
	gap string
}

func (p *joiner) separate(gap string) {
	if p.gap == "" || p.gap == " " || len(gap) > len(p.gap) {
		p.gap = gap
	}
}

func (p *joiner) add(text []byte, keepSpace bool) {
	for _, r := range string(text) {
		if unicode.IsSpace(r) && !keepSpace {
			p.separate(" ")
			continue
		}
		if p.Len() > 0 {
			p.WriteString(p.gap)
		}
		p.gap = ""
		p.WriteRune(r)
	}
}
