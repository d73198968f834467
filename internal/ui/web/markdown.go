package web

import (
	"strconv"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	g "maragu.dev/gomponents"
)

// maxNesting is how deep Markdown is followed. What lies deeper keeps only its text.
const maxNesting = 24

// markdown draws what an agent wrote. Only the elements that are named here can come of it, so it can load and run
// nothing: HTML is text, an image is a link, and a link shows where it leads.
func markdown(message string) g.Node {
	source := markdownSource(clip(message, maxMessageBytes))
	parser := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList)).Parser()
	return el("div.markdown", source.children(parser.Parse(text.NewReader(source)), 0))
}

type markdownSource []byte

func (s markdownSource) children(parent ast.Node, depth int) (nodes g.Group) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		nodes = append(nodes, s.draw(n, depth+1))
	}
	return nodes
}

func (s markdownSource) draw(node ast.Node, depth int) g.Node {
	switch n := node.(type) {
	case *ast.Text:
		return s.words(n)
	case *ast.RawHTML:
		return g.Text(visible(string(n.Segments.Value(s))))
	case *ast.HTMLBlock:
		closing := ""
		if n.HasClosure() {
			closing = string(n.ClosureLine.Value(s))
		}
		return el("p.lines", string(n.Lines().Value(s)), closing)
	case *ast.CodeBlock:
		return el("pre.text", attr("tabindex", "0"), "\n", string(n.Lines().Value(s)))
	case *ast.FencedCodeBlock:
		return el("pre.text", attr("tabindex", "0"), "\n", highlight(string(n.Language(s)), string(n.Lines().Value(s))))
	case *ast.AutoLink:
		return linkOut(string(n.URL(s)))
	case *ast.ThematicBreak:
		return el("hr")
	case *gfm.TaskCheckBox:
		return g.Text(map[bool]string{true: "☑ ", false: "☐ "}[n.IsChecked])
	}
	inside := s.children(node, depth)
	if depth > maxNesting {
		return inside
	}
	return enclose(node, inside)
}

func (s markdownSource) words(n *ast.Text) g.Node {
	value := n.Value(s)
	if !n.IsRaw() {
		value = util.UnescapePunctuations(util.ResolveEntityNames(util.ResolveNumericReferences(value)))
	}
	// People and agents alike mean a line end to be one.
	return g.Group{g.Text(visible(string(value))), g.If(n.SoftLineBreak() || n.HardLineBreak(), el("br"))}
}

func enclose(node ast.Node, inside g.Group) g.Node {
	switch n := node.(type) {
	case *ast.Link:
		return g.Group{inside, el("span.muted", " (", linkOut(string(n.Destination)), ")")}
	case *ast.Image:
		return g.Group{inside, el("span.muted", " (image: ", linkOut(string(n.Destination)), ")")}
	case *ast.Emphasis:
		return el(map[int]string{1: "em", 2: "strong"}[n.Level], inside)
	case *ast.List:
		if n.IsOrdered() {
			return el("ol", attr("start", strconv.Itoa(n.Start)), inside)
		}
		return el("ul", inside)
	case *gfm.Table:
		return el("div.scroll", attr("tabindex", "0"), el("table", el("tbody", inside)))
	case *gfm.TableCell:
		if n.Parent().Kind() == gfm.KindTableHeader {
			return el("th", inside)
		}
		return el("td", inside)
	}
	element := map[ast.NodeKind]string{
		ast.KindParagraph: "p", ast.KindHeading: "h3", ast.KindBlockquote: "blockquote", ast.KindListItem: "li", ast.KindCodeSpan: "code",
		gfm.KindStrikethrough: "s", gfm.KindTableHeader: "tr", gfm.KindTableRow: "tr",
	}[node.Kind()]
	if element == "" {
		return inside
	}
	return el(element, inside)
}
