package rows

import (
	"encoding/csv"
	"errors"
	"io"
)

// openSeparated reads CSV or TSV, with the separator that gives the best header.
func openSeparated(file *io.SectionReader, wanted []string) (*Table, error) {
	var best header
	separator := ','
	for _, candidate := range ",;\t|" {
		h, _ := separated(file, candidate).header(wanted) // checkQuotes reports an error.
		if h.beats(best) {
			best, separator = h, candidate
		}
	}
	table, err := separated(file, separator).table(best, wanted, false)
	if err != nil {
		return nil, err
	}
	stream := openText(file)
	err = checkQuotes(newRecords(stream, separator), best.line)
	table.noteGuess(stream)
	return table, err
}

// separated takes a quote in the middle of a cell, as in 5" disk, for what it is.
func separated(file *io.SectionReader, separator rune) grid {
	return func(take func(int, []string) error) error {
		records := newRecords(openText(file), separator)
		records.LazyQuotes = true
		for {
			record, err := records.next()
			if errors.Is(err, io.EOF) {
				return nil
			}
			if err == nil {
				err = take(records.line, record)
			}
			if err != nil {
				return err
			}
		}
	}
}

// checkQuotes refuses a cell that opens with a quote and does not end with one, which would swallow the rows after it.
func checkQuotes(records *records, headerLine int) error {
	for {
		_, err := records.next()
		fault, malformed := errors.AsType[*csv.ParseError](err)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case !malformed && err != nil:
			return err
		case errors.Is(err, csv.ErrQuote) && fault.Line >= headerLine:
			return atLine(fault.StartLine, `a cell opens with a quote, and does not end with one; close it, and write any quote inside it as ""`)
		}
	}
}

// records is a reader of CSV that holds no more than the largest row.
type records struct {
	*csv.Reader

	rest *io.LimitedReader
	line int // on which the last record began
}

func newRecords(text io.Reader, separator rune) *records {
	r := &records{rest: &io.LimitedReader{R: withLineFeeds(text)}}
	r.Reader = csv.NewReader(r.rest)
	r.Comma = separator
	r.FieldsPerRecord = -1
	return r
}

func (r *records) next() ([]string, error) {
	r.rest.N = maxRowBytes
	record, err := r.Read()
	if r.rest.N == 0 {
		return nil, atLine(r.line+1, "a row from here on is over 4 MiB; shorten it, or close a quote that is open")
	}
	if err == nil {
		r.line, _ = r.FieldPos(0)
	}
	return record, err
}
