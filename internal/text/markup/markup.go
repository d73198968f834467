// Package markup writes the Markdown of documents. It is for reading and searching,
// and so has no emphasis and no escapes, which would split words.
package markup

import (
	"slices"
	"strings"
)

// Line puts a text on one line.
func Line(text string) string { return strings.Join(strings.Fields(text), " ") }

// Heading gives "" for no text.
func Heading(level int, text string) string {
	text = Line(text)
	if text == "" {
		return ""
	}
	return strings.Repeat("#", min(max(level, 1), 6)) + " " + text
}

// Item is an item of a list, whose outermost depth is 0.
func Item(depth int, marker, text string) string {
	indent := strings.Repeat("   ", min(max(depth, 0), 9))
	return indent + marker + " " + strings.ReplaceAll(text, "\n", "\n"+indent+"   ")
}

// Code is a block of code, in a fence that nothing inside it closes.
func Code(language, code string) string {
	code = strings.Trim(code, "\n")
	if strings.TrimSpace(code) == "" {
		return ""
	}
	fence := Backticks(code, 3)
	return fence + Line(language) + "\n" + code + "\n" + fence
}

// Backticks returns a run of at least so many, which is longer than any in text.
func Backticks(text string, least int) string {
	run := 0
	for _, r := range text {
		run++
		if r != '`' {
			run = 0
		}
		least = max(least, run+1)
	}
	return strings.Repeat("`", least)
}

// Roman writes a number from 1 to 3999 in capitals.
func Roman(n int) (text string) {
	signs := strings.Fields("M CM D CD C XC L XL X IX V IV I")
	for i, value := range []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1} {
		text += strings.Repeat(signs[i], n/value)
		n %= value
	}
	return text
}

// Table takes its first row for the header. It leaves out rows and columns that are wholly empty.
func Table(rows [][]string) string {
	var used []bool
	for _, row := range rows {
		for i, cell := range row {
			if i == len(used) {
				used = append(used, false)
			}
			used[i] = used[i] || !isBlank(cell)
		}
	}
	var lines []string
	for _, row := range rows {
		if !slices.ContainsFunc(row, func(cell string) bool { return !isBlank(cell) }) {
			continue
		}
		var cells []string
		for i, isUsed := range used {
			if isUsed && i < len(row) {
				cells = append(cells, strings.ReplaceAll(Line(row[i]), "|", `\|`))
			} else if isUsed {
				cells = append(cells, "")
			}
		}
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
		if len(lines) == 1 {
			lines = append(lines, strings.Repeat("|---", len(cells))+"|")
		}
	}
	return strings.Join(lines, "\n")
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// Blocks gathers paragraphs and the like. Its zero value is ready.
type Blocks struct {
	text   strings.Builder
	inList bool
	code   []string // the lines of a block that may go on
}

// Add passes over a block that is blank.
func (b *Blocks) Add(blocks ...string) {
	for _, block := range blocks {
		b.add(block, false)
	}
}

// AddItem adds an [Item], with no blank line after the item before it.
func (b *Blocks) AddItem(depth int, marker, text string) {
	if !b.inList || b.code != nil {
		depth = 0 // An indent would make it code.
	}
	b.add(Item(depth, marker, text), true)
}

// AddCode adds a line of code. Those that follow each other are one block.
func (b *Blocks) AddCode(line string) { b.code = append(b.code, line) }

func (b *Blocks) endCode() {
	if lines := b.code; lines != nil {
		b.code = nil
		b.add(Code("", strings.Join(lines, "\n")), false)
	}
}

func (b *Blocks) add(block string, isItem bool) {
	if isBlank(block) {
		return
	}
	b.endCode()
	switch {
	case isItem && b.inList:
		b.text.WriteString("\n")
	case b.text.Len() > 0:
		b.text.WriteString("\n\n")
	}
	b.text.WriteString(strings.TrimRight(block, " \t\n"))
	b.inList = isItem
}

func (b *Blocks) String() string {
	b.endCode()
	return b.text.String()
}
