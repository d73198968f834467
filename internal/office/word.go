package office

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/longrein/longrein/internal/files/archive"
	"github.com/longrein/longrein/internal/text/markup"
)

// maxColumns is the most that a table can have in Word.
const maxColumns = 63

// word reads one Word file.
type word struct {
	part     part // the one that is being read
	styles   styles
	lists    *lists
	fields   []*field // those that are open, which may span paragraphs
	cited    []note
	labels   map[note]string
	counts   map[string]int // of the notes of each kind
	warnings []string
}

// note is a footnote, an endnote or a comment.
type note struct{ kind, id string }

// Word reads a Word file.
func Word(file *archive.Archive) Document {
	main := openPart(file, file.Need(MainPart(file)))
	w := &word{part: main, styles: readStyles(main.ofKind("styles").root()), labels: map[note]string{}, counts: map[string]int{}}
	w.lists = readLists(main.ofKind("numbering").root(), w.styles)
	body := main.root().Child("body")
	text := w.text(body)
	var out markup.Blocks
	out.Add(w.margins(main, body.All("headerReference"))...)
	out.Add(text)
	out.Add(w.notes(main)...)
	out.Add(w.margins(main, body.All("footerReference"))...)
	return Document{Title: title(file), Pages: []string{out.String()}, Warnings: slices.Compact(w.warnings)}
}

func (w *word) text(container *node) string {
	var out markup.Blocks
	w.blocks(&out, container)
	return out.String()
}

func (w *word) blocks(out *markup.Blocks, container *node) {
	for n := range container.Elements("") {
		switch n.Name {
		case "p":
			w.paragraph(out, n)
		case "tbl":
			w.table(out, n)
		case "altChunk":
			w.warnings = append(w.warnings, "The file embeds a part in another format, which was left out. Open the file in Word, and save it again.")
		case "del", "moveFrom", "Fallback":
		default:
			w.blocks(out, n)
		}
	}
}

func (w *word) paragraph(out *markup.Blocks, p *node) {
	content := paragraph{style: val(p.Child("pPr"), "pStyle")}
	w.inline(&content, p, "")
	text := content.text.String()
	properties := w.styles.ofParagraph(p)
	var marker string
	var depth int
	// A paragraph that is deleted or hidden takes no number.
	if mark := p.Child("pPr", "rPr"); text != "" || mark.Child("del") == nil && mark.Child("moveFrom") == nil && !isOn(mark.Child("vanish")) {
		marker, depth = w.lists.next(properties)
	}
	switch level := properties.headingLevel(); {
	case text == "":
	case level > 0 && marker != bullet:
		out.Add(markup.Heading(level, marker+" "+text))
	case marker != "":
		out.AddItem(depth, marker, text)
	case properties.isCode():
		out.AddCode(content.text.Plain())
	default:
		out.Add(text)
	}
	out.Add(content.floating...)
}

func (w *word) table(out *markup.Blocks, table *node) {
	var rows [][]string
	var texts []string
	var width int
	for _, tr := range table.All("tr") {
		if tr.Child("trPr", "del") != nil {
			continue
		}
		row := repeatCell("", number(val(tr.Child("trPr"), "gridBefore"), 0))
		for _, tc := range tr.All("tc") {
			text := w.text(tc)
			texts = append(texts, text)
			if merge := tc.Child("tcPr", "vMerge"); merge != nil && merge.Attr("val") != "restart" && text == "" {
				text = markup.FromAbove
			}
			row = append(row, text)
			row = append(row, repeatCell(markup.FromLeft, number(val(tc.Child("tcPr"), "gridSpan"), 1)-1)...)
		}
		rows = append(rows, row)
		width = max(width, len(row))
	}
	// Markdown has no table in a table, and one column is only a frame.
	if width == 1 || table.Find("tbl") != nil {
		out.Add(texts...)
		return
	}
	out.Add(markup.MergedTable(rows))
}

func repeatCell(text string, count int) []string {
	return slices.Repeat([]string{text}, min(max(count, 0), maxColumns))
}

// cite gives the mark that stands for a note in the text.
func (w *word) cite(n note) string {
	if w.labels[n] == "" {
		w.cited = append(w.cited, n)
		w.counts[n.kind]++
		w.labels[n] = "[^" + strings.TrimPrefix(n.kind, "footnote") + strconv.Itoa(w.counts[n.kind]) + "]"
	}
	return w.labels[n]
}

// notes gives those that the text cites.
func (w *word) notes(main part) (texts []string) {
	for _, kind := range []string{"footnote", "endnote", "comment"} {
		w.part, w.fields = main.ofKind(kind+"s"), nil
		byID := map[string]*node{}
		for n := range w.part.root().Elements(kind) {
			byID[n.Attr("id")] = n
		}
		for _, cited := range w.cited {
			if cited.kind != kind {
				continue
			}
			text := w.text(byID[cited.id])
			if author := byID[cited.id].Attr("author"); author != "" {
				text = author + ": " + text
			}
			texts = append(texts, w.labels[cited]+": "+cmp.Or(text, "(empty)"))
		}
	}
	return texts
}

// margins gives each header or footer once, unless it is only a page's number.
func (w *word) margins(main part, references []*node) (texts []string) {
	for _, ref := range references {
		w.part, w.fields = main.byID(referenceID(ref)), nil
		if text := w.text(w.part.root()); !slices.Contains(texts, text) && number(text, 0) == 0 {
			texts = append(texts, text)
		}
	}
	return texts
}
