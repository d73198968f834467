// Package rows reads the tables that people save, fills a prompt from each row, and writes the results.
package rows

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/longrein/longrein/internal/text/suggest"
)

// placeholder passes over braces that open JSON, as in an example of an answer.
var placeholder = regexp.MustCompile(`\{\{([^{}"\r\n]*[^{}"\s][^{}"\r\n]*)\}\}`)

// Named returns the columns that texts name, as they are written there.
func Named(texts ...string) (names []string) {
	for _, text := range texts {
		for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
			names = append(names, strings.TrimSpace(match[1]))
		}
	}
	return names
}

// sameName allows for letter case, spacing and the way in which an accent is encoded.
func sameName(a, b string) bool {
	tidy := func(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }
	return strings.EqualFold(tidy(a), tidy(b))
}

// find returns the place of the one column that a name stands for. One that is spelled exactly so comes first.
func find(columns []string, name string) (int, error) {
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, sameName} {
		matches := func(column string) bool { return same(column, name) }
		switch i := slices.IndexFunc(columns, matches); {
		case i < 0:
		case slices.ContainsFunc(columns[i+1:], matches):
			return 0, fmt.Errorf("two columns are named %.60q; rename one of them", name)
		default:
			return i, nil
		}
	}
	return 0, fmt.Errorf("there is no column %.60q. %sThe columns are %.400s", name, suggest.Nearest(name, columns), strings.Trim(fmt.Sprintf("%q", columns), "[]"))
}

// Template is a text with {{column}} in it.
type Template struct {
	// literals has what comes before each of the cells, and after the last.
	literals []string
	cells    []int
}

// Parse refuses a text that names a column which is not there.
func Parse(text string, columns []string) (Template, error) {
	var t Template
	start := 0
	for _, match := range placeholder.FindAllStringSubmatchIndex(text, -1) {
		place, err := find(columns, strings.TrimSpace(text[match[2]:match[3]]))
		if err != nil {
			return t, err
		}
		t.literals = append(t.literals, text[start:match[0]])
		t.cells = append(t.cells, place)
		start = match[1]
	}
	t.literals = append(t.literals, text[start:])
	return t, nil
}

// Fill puts a row's cells in, whose own text is never looked into. It gives up soon after limit bytes.
func (t Template) Fill(cells []json.RawMessage, limit int) string {
	var text strings.Builder
	for i := 0; i < len(t.literals) && text.Len() <= limit; i++ {
		text.WriteString(t.literals[i])
		if i < len(t.cells) {
			text.WriteString(Text(cells[t.cells[i]]))
		}
	}
	return text.String()
}

// Text returns a string's own text, nothing for null, and any other value as it is written.
func Text(cell json.RawMessage) string {
	var text string
	if len(cell) == 0 || json.Unmarshal(cell, &text) == nil {
		return text
	}
	return unescaped.Replace(string(cell))
}

// unescaped undoes what Go's encoder does for HTML's sake to a value on its way to the daemon.
var unescaped = strings.NewReplacer(`\\`, `\\`, `\u003c`, "<", `\u003e`, ">", `\u0026`, "&")

// Cell returns the cell that holds a text.
func Cell(text string) json.RawMessage {
	var cell strings.Builder
	encoder := json.NewEncoder(&cell)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // Any text can be encoded.
	return json.RawMessage(strings.TrimSuffix(cell.String(), "\n"))
}
