package web

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
)

const maxDiffLineBytes = 1000

// fileDiff is one file's part of a git diff.
type fileDiff struct {
	name           string
	text           string // after its first line
	lines          int
	added, removed int
}

// splitDiff reads a whole diff, so its counts are true however little of it is drawn.
func splitDiff(diff string) (files []*fileDiff) {
	var file *fileDiff
	var start, offset int
	var inHunk bool
	for line := range strings.Lines(diff) {
		offset += len(line)
		if names, begins := strings.CutPrefix(line, "diff --git "); begins || file == nil {
			file = &fileDiff{name: fileName(strings.TrimRight(names, "\r\n"))}
			files = append(files, file)
			start, inHunk = offset, false
			continue
		}
		file.text = diff[start:offset]
		file.lines++
		renamed, isRename := strings.CutPrefix(line, "rename to ")
		switch {
		case strings.HasPrefix(line, "@@ -"):
			inHunk = true
		case !inHunk && isRename:
			file.name = unquoted(strings.TrimRight(renamed, "\r\n"))
		case inHunk && line[0] == '+':
			file.added++
		case inHunk && line[0] == '-':
			file.removed++
		}
	}
	return files
}

// fileName reads "a/NAME b/NAME", where git may have quoted each half. A rename's lines give its names.
func fileName(names string) string {
	second := names[min(len(names), len(names)/2+1):]
	if name, ok := strings.CutPrefix(unquoted(second), "b/"); ok {
		return name
	}
	return names
}

// unquoted takes off git's quotes. Go's other two kinds of quote are part of a name.
func unquoted(name string) string {
	if plain, err := strconv.Unquote(name); err == nil && name[0] == '"' {
		return plain
	}
	return name
}

// drawLines draws the lines from one place in the file's diff up to another, numbered as they are in the file.
func (f *fileDiff) drawLines(from, to int) g.Node {
	var drawn g.Group
	var before, after, place int // the next line's number on each side, and its place in the diff
	var inHunk bool
	for line := range strings.Lines(f.text) {
		if place >= to {
			break
		}
		line = clip(strings.TrimRight(line, "\r\n"), maxDiffLineBytes)
		mark, code := line[:min(1, len(line))], line[min(1, len(line)):]
		selector, numbers := "div.hunk", [2]any{}
		switch {
		case strings.HasPrefix(line, "@@ -"):
			old, fresh, _ := strings.Cut(line[len("@@ -"):], " +")
			inHunk, before, after = true, leadingNumber(old), leadingNumber(fresh)
		case !inHunk && (mark == "+" || mark == "-" || strings.HasPrefix(line, "index ")):
			selector = ""
		case !inHunk:
		case mark == "+":
			selector, numbers = "div.added", [2]any{nil, after}
			after++
		case mark == "-":
			selector, numbers = "div.removed", [2]any{before, nil}
			before++
		case mark == " ":
			selector, numbers = "div", [2]any{before, after}
			before++
			after++
		}
		switch {
		case place < from || selector == "":
		case selector == "div.hunk":
			drawn = append(drawn, el(selector, el("i"), el("i"), el("span", line)))
		default:
			drawn = append(drawn, el(selector, el("i", numbers[0]), el("i", numbers[1]), el("span", mark, highlight(f.name, code))))
		}
		place++
	}
	return el("div.diff", drawn)
}

func leadingNumber(text string) int {
	n, _ := strconv.Atoi(text[:len(text)-len(strings.TrimLeft(text, "0123456789"))])
	return n
}
