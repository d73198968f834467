package office

import (
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/longrein/longrein/internal/kind/ingest/extract/markup"
	"github.com/longrein/longrein/internal/kind/ingest/extract/xmltree"
)

// extras is what the library would load a whole sheet for, and then search at each cell.
type extras struct {
	hiddenColumns map[int]bool
	links         map[place]string
	formulas      map[place]string // those with no result
	texts         map[place]string // those with a part that is raised, lowered or struck out
	merges        []area
}

type area struct{ first, last place }

// scan finds the extras in one pass.
func (s *sheet) scan() error {
	s.extras = extras{hiddenColumns: map[int]bool{}, links: map[place]string{}, formulas: map[place]string{}, texts: map[place]string{}}
	_, err := xmltree.Stream(s.part.file.Text(s.part.file.Need(s.part.name)), func(n *node) bool {
		switch n.Name {
		case "c":
			s.scanCell(n)
		case "hyperlink":
			s.links[placeOf(n.Attr("ref"))] = s.part.address(n)
		case "mergeCell":
			first, last, _ := strings.Cut(n.Attr("ref"), ":")
			s.merges = append(s.merges, area{placeOf(first), placeOf(last)})
		case "col":
			last := min(number(n.Attr("max"), 0), excelize.MaxColumns)
			for column := max(1, number(n.Attr("min"), 1)); column <= last && isYes(n.Attr("hidden")); column++ {
				s.hiddenColumns[column] = true
			}
		}
		return n.Name == "c" || n.Name == "row"
	})
	return err
}

func (s *sheet) scanCell(c *node) {
	kind, value, formula := c.Attr("t"), c.Child("v").Text(), c.Child("f").Text()
	text := markedText(c.Child("is"))
	if kind == "s" {
		text = s.marked[value]
	}
	if text != "" {
		s.texts[placeOf(c.Attr("r"))] = text
	}
	if formula != "" && value == "" && kind != "str" { // A result that is text may well be empty.
		s.formulas[placeOf(c.Attr("r"))] = "=" + formula
	}
}

// markedStrings gives the [markedText] of a workbook's shared strings, by their numbers.
func markedStrings(shared part) map[string]string {
	marked := map[string]string{}
	if !shared.file.Has(shared.name) {
		return marked
	}
	var count int
	_, err := xmltree.Stream(shared.file.Text(shared.name), func(n *node) bool {
		if n.Name != "si" {
			return false
		}
		if text := markedText(n); text != "" {
			marked[strconv.Itoa(count)] = text
		}
		count++
		return true
	})
	shared.file.Fail(err)
	return marked
}

// markedText gives "" unless a string has a part that is raised, lowered or struck out. The library reads 10³ as 103.
func markedText(item *node) string {
	styleOf := func(run *node) markup.Style {
		return markup.Style{Shift: shiftOf(val(run.Child("rPr"), "vertAlign")), Struck: isOn(run.Child("rPr", "strike"))}
	}
	runs := item.All("r")
	if !slices.ContainsFunc(runs, func(run *node) bool { return styleOf(run) != markup.Style{} }) {
		return ""
	}
	var text markup.Inline
	for _, run := range runs {
		text.Add(run.Child("t").Text(), styleOf(run))
	}
	return text.String()
}
