package rows

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/decode"
)

const (
	// MaxFileBytes is the size of the largest file of rows.
	MaxFileBytes = 1 << 30
	maxRowBytes  = 4 << 20
	maxColumns   = 2000
	// headerWithin is how many rows that are not empty are searched for the header.
	headerWithin = 30
)

// Table is a file of rows, which can be read any number of times and is never held whole.
type Table struct {
	Columns []string
	// Format is the one in which its values come back as they are.
	Format string
	// Notes say what was guessed or passed over.
	Notes []string
	// Each calls take with every row that is not empty, in order, and the line that it begins on.
	Each func(take func(line int, cells []json.RawMessage) error) error
}

// Open finds the columns of a file of CSV, TSV, xlsx or JSON Lines. The header is the first row that has
// all the wanted ones, so that any title above it is passed over.
func Open(file *io.SectionReader, name string, wanted []string) (*Table, error) {
	if file.Size() > MaxFileBytes {
		return nil, errors.New("is over 1 GiB, the most that one group is made from; split it")
	}
	start := make([]byte, 4)
	_, _ = file.ReadAt(start, 0) // Reading the rest reports an error.
	switch string(start) {
	case "PK\x03\x04":
		return openWorkbook(file, wanted)
	case "\xd0\xcf\x11\xe0":
		return nil, errors.New("is an old or an encrypted Excel file; save it as xlsx with no password, or as CSV")
	}
	stream := openText(file)
	sample, _ := bufio.NewReader(stream).Peek(4096)
	sample = bytes.TrimSpace(sample)
	extension := strings.ToLower(filepath.Ext(name))
	switch {
	case bytes.IndexByte(sample, 0) >= 0:
		return nil, errors.New("is not text; give CSV, TSV, xlsx or JSON Lines")
	case bytes.HasPrefix(sample, []byte("{")) || FormatOf(name) == api.FormatJSONL || extension == ".json":
		return openJSONLines(file, wanted)
	}
	return openSeparated(file, wanted)
}

func openText(file *io.SectionReader) *decode.Stream {
	stream, _ := decode.Reader(io.NewSectionReader(file, 0, file.Size()), "") // Only a declared encoding can be refused.
	return stream
}

func (t *Table) noteGuess(stream *decode.Stream) {
	if stream.Guess() != "" {
		t.Notes = append(t.Notes, "is not UTF-8, and was read as "+stream.Guess()+". If its letters look wrong, save it as UTF-8")
	}
}

func atLine(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
}

var errEmpty = errors.New("is empty")

// withLineFeeds returns text whose lines end in a line feed. Its first line says whether they end in a carriage return alone.
func withLineFeeds(text io.Reader) io.Reader {
	const sampleBytes = 64 << 10
	buffered := bufio.NewReaderSize(text, sampleBytes)
	sample, _ := buffered.Peek(sampleBytes) // Reading the rest reports an error.
	end := bytes.IndexAny(sample, "\r\n")
	if end < 0 || bytes.HasPrefix(bytes.TrimLeft(sample[end:], "\r"), []byte("\n")) {
		return buffered
	}
	return classicMacLines{buffered}
}

// classicMacLines is text whose lines end in a carriage return alone.
type classicMacLines struct{ io.Reader }

func (c classicMacLines) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	for i := range n {
		if p[i] == '\r' {
			p[i] = '\n'
		}
	}
	return n, err
}
