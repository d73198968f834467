package office

import (
	"cmp"
	"strings"

	"github.com/longrein/longrein/internal/office/numfmt"
	"github.com/longrein/longrein/internal/text/markup"
)

// graphic gives the text of a chart, a diagram or a slide's table.
func (p part) graphic(data *node) string {
	var out markup.Blocks
	if chart := data.Child("chart"); chart != nil {
		root := p.byID(referenceID(chart)).root().Child("chart")
		out.Add(p.drawnText(root.Child("title")), markup.Table(chartRows(root)))
	}
	if diagram := data.Child("relIds"); diagram != nil {
		for _, point := range p.byID(diagram.Attr("dm")).root().All("pt") {
			if text := p.drawnText(point); text != "" {
				out.AddItem(0, bullet, text)
			}
		}
	}
	var rows [][]string
	for tr := range data.Child("tbl").Elements("tr") {
		var row []string
		for tc := range tr.Elements("tc") {
			switch {
			case isYes(tc.Attr("hMerge")):
				row = append(row, markup.FromLeft)
			case isYes(tc.Attr("vMerge")):
				row = append(row, markup.FromAbove)
			default:
				row = append(row, p.drawnText(tc))
			}
		}
		rows = append(rows, row)
	}
	out.Add(markup.MergedTable(rows))
	return out.String()
}

// chartRows has a column for each series, from the values that a chart keeps with it.
func chartRows(chart *node) [][]string {
	rows, rowOf := [][]string{{""}}, map[[2]string]int{}
	for column, series := range chart.All("ser") {
		rows[0] = append(rows[0], series.Child("tx").Find("v").Text())
		categories := cmp.Or(series.Child("cat"), series.Child("xVal"))
		names, name := map[string]string{}, formatter(categories)
		for _, point := range categories.All("pt") {
			index := point.Attr("idx")
			names[index] = strings.TrimSpace(name(point.Child("v").Text()) + " " + names[index])
		}
		values := cmp.Or(series.Child("val"), series.Child("yVal"))
		value := formatter(values)
		for _, point := range values.All("pt") {
			key := [2]string{point.Attr("idx"), names[point.Attr("idx")]}
			if rowOf[key] == 0 {
				rowOf[key] = len(rows)
				rows = append(rows, []string{key[1]})
			}
			row := rows[rowOf[key]]
			row = append(row, make([]string, max(0, column+1-len(row)))...)
			rows[rowOf[key]] = append(row, value(point.Child("v").Text()))
		}
	}
	return rows
}

func formatter(values *node) func(stored string) string {
	if values.Find("formatCode") == nil { // They are names.
		return func(stored string) string { return stored }
	}
	return numfmt.Parse(values.Find("formatCode").Text(), false).Show
}

// drawnText gives the paragraphs inside a shape, a cell or a title, each on a line.
func (p part) drawnText(n *node) string {
	var lines []string
	for _, paragraph := range n.All("p") {
		lines = append(lines, p.drawnParagraph(paragraph))
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func (p part) drawnParagraph(paragraph *node) string {
	var text markup.Inline
	for n := range paragraph.Elements("") {
		properties := n.Child("rPr")
		style := markup.Style{Link: p.address(properties.Child("hlinkClick")), Struck: cmp.Or(properties.Attr("strike"), "noStrike") != "noStrike"}
		if baseline := number(strings.TrimSuffix(properties.Attr("baseline"), "%"), 0); baseline > 0 {
			style.Shift = markup.Raised
		} else if baseline < 0 {
			style.Shift = markup.Lowered
		}
		switch n.Name {
		case "r", "fld":
			text.Add(markup.Symbols(properties.Child("latin").Attr("typeface"), n.Child("t").Text()), style)
		case "br":
			text.Add("\n", markup.Style{})
		default:
			text.Add(formula(n.Find("oMath")), markup.Style{})
		}
	}
	return text.String()
}
