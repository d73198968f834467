package rows

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"io"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/longrein/longrein/api"
)

// FormatOf returns the format of results that a path's ending asks for, or "".
func FormatOf(path string) string {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".csv":
		return api.FormatCSV
	case ".jsonl", ".ndjson":
		return api.FormatJSONL
	}
	return ""
}

// Writer writes rows as CSV or as JSON Lines. Flush must follow.
type Writer struct {
	buffer *bufio.Writer
	csv    *csv.Writer // nil for JSON Lines
	names  []json.RawMessage
}

// NewWriter begins with the header, if the format has one. A column whose name is taken gets a number, as in status_2.
func NewWriter(w io.Writer, format string, columns []string) *Writer {
	out := &Writer{buffer: bufio.NewWriterSize(w, 64<<10)}
	taken := map[string]bool{}
	for _, column := range columns {
		name := column
		for n := 2; taken[name] && (column != "" || format == api.FormatJSONL); n++ {
			name = column + "_" + strconv.Itoa(n)
		}
		taken[name] = true
		out.names = append(out.names, Cell(name))
	}
	if format == api.FormatCSV {
		out.csv = csv.NewWriter(out.buffer)
		_ = out.Write(out.names) // The next call returns the same error.
	}
	return out
}

// Write takes a cell for each column. An empty one is null.
func (w *Writer) Write(cells []json.RawMessage) error {
	if w.csv != nil {
		record := make([]string, len(cells))
		for i, cell := range cells {
			record[i] = inert(Text(cell))
		}
		return w.csv.Write(record)
	}
	line := bytes.NewBufferString("{")
	for i, cell := range cells {
		if i > 0 {
			line.WriteByte(',')
		}
		line.Write(w.names[i])
		line.WriteByte(':')
		if json.Compact(line, cell) != nil {
			line.WriteString("null")
		}
	}
	line.WriteString("}\n")
	_, err := unescaped.WriteString(w.buffer, line.String())
	return err
}

// Flush writes what is left.
func (w *Writer) Flush() error {
	if w.csv != nil {
		w.csv.Flush() // Its error is the buffer's.
	}
	return w.buffer.Flush()
}

// signedNumber also matches a sign alone, and a telephone number. None of them can call a function, or name a cell.
var signedNumber = regexp.MustCompile(`^[+-][\d .,()/-]*(\d[eE][+-]?\d+|%)?$`)

// inert puts an apostrophe before a text that a spreadsheet would take for a formula.
func inert(text string) string {
	start := strings.TrimLeft(text, " \t\r\n")
	if start != "" && strings.ContainsRune("=+-@", rune(start[0])) && !signedNumber.MatchString(start) {
		return "'" + text
	}
	return text
}
