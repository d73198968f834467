package rows

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func openBytes(data []byte, wanted ...string) (*Table, error) {
	return Open(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), "rows.txt", wanted)
}

func FuzzAnyFileGivesWholeRowsOrAnError(f *testing.F) {
	for _, seed := range []string{
		"id,text\n1,\"a\nb\"\n", "Title\n\nid;Text\r\n1;5\" disk\r\n", "text\ta\r\xe9t\xe9\tb\r", "\xff\xfet\x00e\x00x\x00t\x00\n\x00a\x00",
		`{"text":"a","n":[1]}` + "\n" + `{"m":null,"text":2}`,
	} {
		f.Add([]byte(seed), "Say {{ text }}.")
	}
	f.Fuzz(func(t *testing.T, data []byte, prompt string) {
		table, err := openBytes(data, Named(prompt)...)
		if err != nil {
			return
		}
		template, err := Parse(prompt, table.Columns)
		if err != nil {
			t.Fatalf("the table was opened for this prompt, which is then refused: %v", err)
		}
		last := 0
		_ = table.Each(func(line int, cells []json.RawMessage) error { // A row may be refused.
			broken := slices.ContainsFunc(cells, func(cell json.RawMessage) bool { return cell != nil && (!json.Valid(cell) || !utf8.Valid(cell)) })
			if line <= last || len(cells) != len(table.Columns) || broken {
				t.Fatalf("line %d, after %d, has %q for the columns %q", line, last, cells, table.Columns)
			}
			last = line
			template.Fill(cells, 1<<10)
			return nil
		})
	})
}

func FuzzCellsComeBackAsTheyWentIn(f *testing.F) {
	f.Add("=1+1", "a,\"b\"\nc")
	f.Add(`\u003c <`, " -5")
	f.Add("x;text", "\ufeff|text")
	f.Fuzz(func(t *testing.T, a, b string) {
		if !utf8.ValidString(a) || !utf8.ValidString(b) {
			return
		}
		written := func(format string) []byte {
			var file bytes.Buffer
			w := NewWriter(&file, format, []string{"id", "text", "more"})
			testkit.Equal(t, "the write", w.Write([]json.RawMessage{Cell("1"), Cell(a), Cell(b)}), nil)
			testkit.Equal(t, "the flush", w.Flush(), nil)
			return file.Bytes()
		}
		testkit.Equal(t, "JSON Lines", read(string(written(api.FormatJSONL)), "rows.txt", "text"), "1|"+a+"|"+b)
		if strings.ContainsAny(a+b, "\r\x00") { // CSV has one kind of line end, and is text.
			return
		}
		file := written(api.FormatCSV)
		testkit.Equal(t, "CSV", read(string(file), "rows.txt", "text"), "1|"+inert(a)+"|"+inert(b))
		for _, cell := range testkit.Must(csv.NewReader(bytes.NewReader(file)).ReadAll())[1] {
			if start := strings.TrimLeft(cell, " \t\n"); strings.HasPrefix(start, "=") || strings.HasPrefix(start, "@") {
				t.Errorf("%q is a formula", cell)
			}
		}
	})
}
