package webpage

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// isLineNumber finds one that its markup leaves in no doubt.
func (c *codeLines) isLineNumber(n *html.Node, l look) bool {
	isFirstCell := is(n, "td") && before(n) == nil && after(n) != nil
	if isGutter(n) || isFirstCell && numbersIn(n) > 0 {
		return true
	}
	if !c.atLineStart() {
		return false
	}
	text, _ := short(n)
	if !isDigits(strings.TrimRight(text, ".:| ")) {
		return false
	}
	return l&unselectable != 0 || hasAttr(n, "aria-hidden") || isNamed(n, "ln", "lnt", "lnum", "gutter")
}

// leadingNumbers gathers the elements that begin lines of code with a number. Only all together show whether they number the lines.
type leadingNumbers struct {
	places [][2]int // in the text
	last   int
	// marked is set if the lines have other numbers, and uneven if these do not count upward by one.
	marked, uneven bool
	// named and glued are set if any of them looks like a line's number.
	named, glued bool
}

// note takes an element that is about to be written at the start of a line.
func (l *leadingNumbers) note(n *html.Node, at int) {
	text := n.FirstChild
	if text == nil || text != n.LastChild || text.Type != html.TextNode {
		return
	}
	digits := strings.TrimRight(strings.TrimLeft(text.Data, " \u00a0"), ".:| \t\u00a0")
	if !isDigits(digits) {
		return
	}
	number, _ := strconv.Atoi(digits) // One that is too large does not count upward.
	l.uneven = l.uneven || len(l.places) > 0 && number != l.last+1
	l.named = l.named || isNamed(n, "no", "nr") || is(n, "a") || is(n.Parent, "a")
	l.glued = l.glued || isGlued(n)
	l.last = number
	l.places = append(l.places, [2]int{at, at + len(text.Data)})
}

// cutFrom takes them out of the code, if they number its lines.
func (l *leadingNumbers) cutFrom(code string) string {
	likely := len(l.places) > 1 && (l.named || l.glued) || l.named && l.last == 1
	if !likely || l.marked || l.uneven || len(l.places) < countLines(code) {
		return code
	}
	var kept strings.Builder
	from := 0
	for _, place := range l.places {
		kept.WriteString(code[from:place[0]])
		from = place[1]
	}
	return kept.String() + code[from:]
}

func countLines(code string) int { return strings.Count(strings.TrimSpace(code), "\n") + 1 }

// numbersNextBlock finds a <pre> that has a number for each line of the code beside it. One in the flow of the text is a program's output.
func (v *viewer) numbersNextBlock(n *html.Node) bool {
	if !is(n, "pre") || !is(after(n), "pre", "code") || is(before(n), "p", "pre") || isHeading(before(n)) {
		return false
	}
	count := numbersIn(n)
	return count > 1 && count == countLines(v.codeIn(after(n)))
}

// isGlued finds a number that only a margin keeps apart from the word after it. No language writes those as two tokens.
func isGlued(number *html.Node) bool {
	next := number.NextSibling
	if next == nil || is(number, "b", "strong", "em", "mark") || isNamed(number, "m", "mi", "hljs", "token") || strings.Contains(attr(number, "style"), "color") {
		return false
	}
	for next.FirstChild != nil {
		next = next.FirstChild
	}
	return next.Type == html.TextNode && strings.IndexFunc(next.Data, isWordRune) == 0
}

// isGutter finds an element that is named for line numbers, and holds nothing else.
func isGutter(n *html.Node) bool {
	words := names(n)
	has := func(names ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(names, word) })
	}
	if has("lineno", "linenos", "linenum", "linenumber", "linenumbers", "linenodiv") || has("line", "ln", "blob") && has("number", "numbers", "num", "nums", "no") {
		count := numbersIn(n)
		return count > 1 || count == 1 && !is(n, "pre", "code") // Code may have the name too, and be one number.
	}
	return has("gutter", "gutters") && numbersIn(n) > 1
}

// numbersIn gives how many numbers an element holds, if it holds only numbers that count upward, and otherwise 0.
func numbersIn(n *html.Node) (count int) {
	var previous, nodesSince int
	for below := range n.Descendants() {
		nodesSince++
		if nodesSince > glance {
			return 0
		}
		if below.Type != html.TextNode {
			continue
		}
		for field := range strings.FieldsSeq(below.Data) {
			number, err := strconv.Atoi(strings.TrimRight(field, ".:"))
			if err != nil || count > 0 && number != previous+1 {
				return 0
			}
			previous = number
			nodesSince = 0
			count++
		}
	}
	return count
}

// isNumberedTable finds a table that has line numbers in its first column and code in its second.
func isNumberedTable(n *html.Node) bool {
	if !is(n, "table") {
		return false
	}
	rows := rowsOf(n)
	if len(rows) == 0 {
		return false
	}
	cells := elements(rows[0])
	if len(cells) != 2 || !is(cells[0], "td") {
		return false
	}
	numbers := numbersIn(cells[0])
	if numbers == 0 {
		return hasAttr(cells[0], "data-line-number") || isEmpty(cells[0]) && isNamed(cells[0], "gutter", "lineno", "numbers")
	}
	if isGutter(cells[0]) || isNamed(cells[0], "gutter") {
		return true
	}
	first, _ := short(cells[0])
	mayNumberLines := numbers > 1 || first == "1" || find(cells[0], "pre") != nil
	return len(rows) == 1 && mayNumberLines && !isEmpty(cells[1]) && isAllCode(cells[1])
}

func isAllCode(n *html.Node) bool {
	if n.Type == html.TextNode {
		return isBlank(n.Data)
	}
	if is(n, "pre", "code", "tt", "button") || isNamed(n, "code", "highlight") {
		return true
	}
	for child := range n.ChildNodes() {
		if !isAllCode(child) {
			return false
		}
	}
	return true
}
