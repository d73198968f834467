package office

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/longrein/longrein/internal/files/archive"
	"github.com/longrein/longrein/internal/office/numfmt"
	"github.com/longrein/longrein/internal/text/markup"
)

// maxSheetColumns is the most that a sheet can have.
const maxSheetColumns = 16384

// Workbook reads the cells of an Excel file.
type Workbook struct {
	Sheets []Sheet

	strings []string        // those that cells share
	formats []numfmt.Format // by the number of a cell's style
}

// Sheet is one sheet of a [Workbook].
type Sheet struct {
	Name   string
	Hidden bool

	part part
}

// Row has those of a row's cells that hold anything.
type Row struct {
	Number int // from 1
	Hidden bool
	Cells  []Cell
}

// Cell is one cell of a [Row].
type Cell struct {
	Column  int // from 1
	Shown   string
	Stored  string // a number, before its format
	Format  numfmt.Format
	Formula string // only if its result was never saved
}

// OpenWorkbook reads all but the sheets' rows.
func OpenWorkbook(file *archive.Archive) *Workbook {
	main := openPart(file, file.Need(MainPart(file)))
	root, styles := main.root(), main.ofKind("styles").root()
	w := &Workbook{}
	for _, listed := range root.Child("sheets").All("sheet") {
		hidden := cmp.Or(listed.Attr("state"), "visible") != "visible"
		w.Sheets = append(w.Sheets, Sheet{Name: listed.Attr("name"), Hidden: hidden, part: main.byID(referenceID(listed))})
	}
	codes, parsed := map[int]string{}, map[int]numfmt.Format{}
	for format := range styles.Child("numFmts").Elements("numFmt") {
		codes[number(format.Attr("numFmtId"), 0)] = format.Attr("formatCode")
	}
	for style := range styles.Child("cellXfs").Elements("xf") {
		id := number(style.Attr("numFmtId"), 0)
		if _, ok := parsed[id]; !ok {
			parsed[id] = numfmt.Parse(cmp.Or(codes[id], numfmt.Builtin(id)), isYes(root.Child("workbookPr").Attr("date1904")))
		}
		w.formats = append(w.formats, parsed[id])
	}
	file.Fail(file.Stream(main.ofKind("sharedStrings").name, "si", func(item *node) error {
		w.strings = append(w.strings, stringOf(item))
		return nil
	}, nil))
	return w
}

// Rows calls take with each row that holds anything, until that fails. It keeps none of them.
func (w *Workbook) Rows(s Sheet, take func(Row) error) error { return w.rows(s, take, nil) }

// rows also gives rest the sheet's root, without its rows.
func (w *Workbook) rows(s Sheet, take func(Row) error, rest func(*node)) error {
	var last int
	return s.part.file.Stream(s.part.file.Need(s.part.name), "row", func(n *node) error {
		last = number(n.Attr("r"), last+1)
		row := Row{Number: last, Hidden: isYes(n.Attr("hidden"))}
		var column int
		for c := range n.Elements("c") {
			column = cmp.Or(placeOf(c.Attr("r")).column, column+1)
			if cell := w.cell(c, column); column <= maxSheetColumns && cmp.Or(cell.Shown, cell.Stored, cell.Formula) != "" {
				row.Cells = append(row.Cells, cell)
			}
		}
		if row.Cells == nil {
			return nil
		}
		return take(row)
	}, rest)
}

func (w *Workbook) cell(c *node, column int) Cell {
	cell := Cell{Column: column}
	kind, value := c.Attr("t"), c.Child("v").Text()
	switch formula := c.Child("f").Text(); {
	case kind == "inlineStr":
		cell.Shown = stringOf(c.Child("is"))
	case value == "" && formula != "" && kind != "str": // A result that is text may well be empty.
		cell.Formula = "=" + formula
	case value == "":
	case kind == "s":
		cell.Shown = itemAt(w.strings, number(value, -1))
	case kind == "b":
		cell.Shown = strings.ToUpper(strconv.FormatBool(isYes(value)))
	case kind == "" || kind == "n":
		cell.Stored, cell.Format = value, itemAt(w.formats, number(c.Attr("s"), 0))
		cell.Shown = cell.Format.Show(value)
	default:
		cell.Shown = unescape(value)
	}
	return cell
}

// itemAt gives the zero value for a place that the list does not have.
func itemAt[T any](list []T, i int) (item T) {
	if i < 0 || i >= len(list) {
		return item
	}
	return list[i]
}

// stringOf keeps what is raised, lowered or struck out, so that 10³ is not 103.
func stringOf(item *node) string {
	if item.Child("r") == nil {
		return unescape(item.Child("t").Text())
	}
	var text markup.Inline
	for run := range item.Elements("r") {
		properties := run.Child("rPr")
		text.Add(unescape(run.Child("t").Text()), markup.Style{Shift: shiftOf(val(properties, "vertAlign")), Struck: isOn(properties.Child("strike"))})
	}
	return text.String()
}

// escape is how a workbook writes a character that XML cannot hold.
var escape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[[:xdigit:]]{4}_`) })

func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escape().ReplaceAllStringFunc(text, func(escaped string) string {
		code, _ := strconv.ParseUint(escaped[2:6], 16, 16) // The pattern has matched.
		return string(rune(code))
	})
}

// place counts from 1.
type place struct{ column, row int }

// placeOf reads a name such as "B7". A bad one gives a place that no cell has.
func placeOf(name string) (p place) {
	digits := strings.TrimLeft(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	for _, letter := range name[:min(len(name)-len(digits), 4)] {
		p.column = p.column*26 + int(letter-'A') + 1
	}
	p.row = number(digits, 0)
	return p
}
