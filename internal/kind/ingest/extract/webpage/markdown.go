package webpage

import (
	"net/url"
	"strings"

	"golang.org/x/net/html"

	"github.com/longrein/longrein/internal/text/markup"
)

// deepestIndent is how many lists and quotes may indent a line. Without a bound,
// a small page could indent each of its lines by thousands of spaces.
const deepestIndent = 12

// gap is what must come between two pieces of text. A wider one replaces a narrower.
type gap int

const (
	noGap gap = iota
	space
	newLine
	blankLine
)

// writer writes Markdown that is to be read and searched rather than rendered. It
// has no images, emphasis or escapes, as those would add words to the text or split them.
type writer struct {
	out  strings.Builder
	base *url.URL
	gap  gap
	// margins start each line, for the lists and quotes that are open.
	margins []margin
	// marks are the links and other brackets that are open.
	marks []*mark
	// heading starts the next line.
	heading string
	// inLine counts the open elements that must stay on one line: cells and headings.
	inLine int
	// inProse counts those in which two elements that touch are parts of one word.
	inProse int
}

type margin struct {
	first, rest string
	begun       bool
}

func write(root *html.Node, base *url.URL) string {
	w := writer{base: base}
	w.children(root)
	return w.out.String()
}

func (w *writer) children(parent *html.Node) {
	for n := range parent.ChildNodes() {
		w.node(n)
	}
}

func (w *writer) node(n *html.Node) {
	switch {
	case n.Type == html.TextNode:
		w.text(n.Data)
	case isBlock(n.Data) || is(n, "tr", "td", "th"):
		w.block(n)
	default:
		w.inline(n)
	}
}

func (w *writer) block(n *html.Node) {
	around := blankLine
	if is(n, "li") || is(n, "ul", "ol") && is(n.Parent, "li", "ul", "ol") {
		around = newLine
	}
	w.separate(around)
	switch {
	case is(n, "ul", "ol", "menu"):
		w.list(n)
	case is(n, "pre"):
		w.code(n)
	case w.inLine > 0:
		w.children(n)
	case is(n, "table"):
		w.table(n)
	case is(n, "blockquote"):
		w.indented(margin{first: "> ", rest: "> "}, n)
	case isHeading(n):
		w.heading = strings.Repeat("#", int(n.Data[1]-'0')) + " "
		w.inLine++
		w.prose(n)
		w.inLine--
		w.heading = ""
	case is(n, "p"):
		w.prose(n)
	default:
		w.children(n)
	}
	w.separate(around)
}

func (w *writer) prose(n *html.Node) {
	w.inProse++
	w.children(n)
	w.inProse--
}

func (w *writer) indented(m margin, n *html.Node) {
	w.margins = append(w.margins, m)
	w.children(n)
	w.margins = w.margins[:len(w.margins)-1]
}

func (w *writer) code(pre *html.Node) {
	code := strings.TrimRight(strings.TrimLeft(textOf(pre), "\n"), " \t\n")
	switch {
	case code == "":
	case w.inLine > 0:
		w.codeSpan(code)
	default:
		fence := markup.Backticks(code, 3)
		w.closeMarks()
		for line := range strings.SplitSeq(fence+attr(pre, "lang")+"\n"+code+"\n"+fence, "\n") {
			w.startLine()
			w.out.WriteString(strings.ReplaceAll(line, "\u00A0", " "))
			w.gap = newLine
		}
	}
}

func (w *writer) separate(g gap) {
	if w.inLine > 0 {
		g = min(g, space)
	}
	w.gap = max(w.gap, g)
}

// put writes a piece of a line, after whatever must come before it.
func (w *writer) put(text string) {
	switch {
	case w.gap >= newLine || w.out.Len() == 0:
		w.closeMarks()
		w.startLine()
	case w.gap == space:
		w.out.WriteByte(' ')
	}
	w.gap = noGap
	w.openMarks()
	w.out.WriteString(text)
}

func (w *writer) startLine() {
	margins := w.margins[max(0, len(w.margins)-deepestIndent):]
	if w.out.Len() > 0 {
		w.out.WriteByte('\n')
		if w.gap == blankLine {
			var blank strings.Builder
			for _, m := range margins {
				if m.begun {
					blank.WriteString(m.rest)
				}
			}
			w.out.WriteString(strings.TrimRight(blank.String(), " ") + "\n")
		}
	}
	for i, m := range margins {
		if m.begun {
			w.out.WriteString(m.rest)
		} else {
			w.out.WriteString(m.first)
		}
		margins[i].begun = true
	}
	w.out.WriteString(w.heading)
	w.heading = ""
}
