package web

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	gfm "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"
	g "maragu.dev/gomponents"
)

// maxNesting is how deep Markdown is followed. What lies deeper keeps only its text.
const maxNesting = 24

// maxAddressBytes bounds the addresses of a message together, since a reference repeats its own at each use. Later links keep only their text.
const maxAddressBytes = 2 * maxMessageBytes

// markdown draws what an agent wrote. Only the elements that are named here can come of it, so it can load and run
// nothing: HTML is text, an image is a link, and a link shows where it leads.
func markdown(message string) g.Node {
	message = clip(message, maxMessageBytes)
	extensions := []parser.Extension{extension.NewStrikethroughParser(), extension.NewTaskListItemParser()}
	if mostCells(message) <= maxMessageBytes {
		extensions = append(extensions, extension.NewTableParser())
	}
	d := &drawing{source: []byte(message)}
	return el("div.markdown", d.children(parser.New(parser.WithExtensions(extensions...)).Parse(d.source), 0))
}

// mostCells bounds the cells of a message's tables. Each row is filled out to its head's width, so they could far outnumber its bytes.
func mostCells(message string) int {
	var rows, columns int
	for line := range strings.Lines(message) {
		rows++
		columns = max(columns, strings.Count(line, "|")+1)
	}
	return rows * columns
}

// drawing is one message that is being drawn.
type drawing struct {
	source []byte
	// addressBytes counts those of the links and images so far.
	addressBytes int
}

func (d *drawing) children(parent ast.Node, depth int) (nodes g.Group) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		nodes = append(nodes, d.draw(n, depth+1))
	}
	return nodes
}

func (d *drawing) draw(node ast.Node, depth int) g.Node {
	switch n := node.(type) {
	case *ast.Text:
		// People and agents alike mean a line end to be one.
		return g.Group{g.Text(visible(n.Value.Value(d.source))), g.If(n.SoftLineBreak() || n.HardLineBreak(), el("br"))}
	case *ast.CodeSpan:
		return el("code", n.Value.Value(d.source))
	case *ast.RawHTML:
		return g.Text(visible(n.Value.Str(d.source)))
	case *ast.HTMLBlock:
		return el("p.lines", n.Value.Str(d.source))
	case *ast.CodeBlock:
		language, _ := n.Language(d.source)
		return el("pre.text", attr("tabindex", "0"), "\n", highlight(language, n.Value.Str(d.source)))
	case *ast.AutoLink:
		return linkOut(n.Label.Value(d.source))
	case *ast.ThematicBreak:
		return el("hr")
	}
	inside := d.children(node, depth)
	if depth > maxNesting {
		return inside
	}
	return d.enclose(node, inside)
}

func (d *drawing) enclose(node ast.Node, inside g.Group) g.Node {
	switch n := node.(type) {
	case *ast.Link:
		return g.Group{inside, d.address("", n.Destination.Value)}
	case *ast.Image:
		return g.Group{inside, d.address("image: ", n.Destination.Value)}
	case *ast.Paragraph:
		if html.IsInTightBlock(n) {
			return g.Group{checkBox(n), inside}
		}
		return el("p", checkBox(n), inside)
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
		ast.KindHeading: "h3", ast.KindBlockquote: "blockquote", ast.KindListItem: "li", ast.KindEmphasis: "em", ast.KindStrong: "strong",
		gfm.KindStrikethrough: "s", gfm.KindTableHeader: "tr", gfm.KindTableRow: "tr",
	}[node.Kind()]
	if element == "" {
		return inside
	}
	return el(element, inside)
}

// address draws where a link or an image leads.
func (d *drawing) address(label string, destination func(source []byte) string) g.Node {
	if d.addressBytes > maxAddressBytes {
		return g.Group{}
	}
	address := destination(d.source)
	d.addressBytes += len(address)
	return el("span.muted", " ("+label, linkOut(address), ")")
}

// checkBox draws the box before the first paragraph of an item in a list of things to do.
func checkBox(paragraph *ast.Paragraph) g.Node {
	status, hasBox := extension.TaskStatusOf(paragraph.Parent())
	switch {
	case !hasBox || paragraph.PreviousSibling() != nil:
		return g.Group{}
	case status == extension.TaskStatusCompleted:
		return g.Text("☑ ")
	}
	return g.Text("☐ ")
}
