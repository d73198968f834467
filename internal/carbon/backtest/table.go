package backtest

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
)

// maxTitleLines is how far down the header may be.
const maxTitleLines = 50

// record is the cells that matter in one row.
type record struct {
	line                   int
	time, actual, forecast string
}

// header is where the columns are. The time may be in two: a date and a clock.
type header struct {
	time             []int
	actual, forecast int
}

// records finds the header, and with it the separator, and returns the rows below.
func records(text []byte) ([]record, error) {
	// Excel's "CSV (Macintosh)" ends its lines with CR alone.
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	line, offset := 0, 0
	for candidate := range bytes.Lines(text) {
		line++
		if line > maxTitleLines {
			break
		}
		offset += len(candidate)
		for _, separator := range ",;\t|" {
			names, _ := reader(candidate, separator).Read() // A line that is not CSV is no header.
			h, found, err := findColumns(names)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", line, err)
			}
			if found {
				return h.read(reader(text[offset:], separator), names, line)
			}
		}
	}
	return nil, errors.New(`line 1: no header here or below names the three columns, as "time,actual,forecast" does`)
}

func reader(text []byte, separator rune) *csv.Reader {
	r := csv.NewReader(bytes.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, true, separator != '\t'
	return r
}

// findColumns matches names by their words, so "Actual (gCO2/kWh)" will do.
func findColumns(names []string) (h header, found bool, err error) {
	with := func(wanted ...string) (columns []int) {
		for i, name := range names {
			words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
			if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) }) {
				columns = append(columns, i)
			}
		}
		return columns
	}
	actual, forecast := with("actual", "actuals"), with("forecast", "forecasts")
	times := slices.Concat(with("from", "start"), with("datetime", "timestamp", "time", "timeutc"), with("date", "utc"))
	times = slices.DeleteFunc(times, func(i int) bool { return slices.Contains(actual, i) || slices.Contains(forecast, i) })
	if len(actual) == 0 || len(forecast) == 0 || len(times) == 0 || slices.Equal(actual, forecast) {
		return h, false, nil
	}
	for _, columns := range [][]int{actual, forecast} {
		if len(columns) > 1 {
			return h, false, fmt.Errorf("either %.40q or %.40q could be meant; rename or remove one", names[columns[0]], names[columns[1]])
		}
	}
	h = header{time: times[:1], actual: actual[0], forecast: forecast[0]}
	if date, clock := with("date"), with("time"); len(date) == 1 && len(clock) == 1 && date[0] != clock[0] {
		h.time = []int{date[0], clock[0]}
	}
	return h, true, nil
}

func (h header) read(r *csv.Reader, names []string, headerLine int) ([]record, error) {
	var rows []record
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, err
		}
		line, _ := r.FieldPos(0)
		row := record{line: headerLine + line}
		if slices.Equal(cells, names) || strings.HasPrefix(cells[0], "#") { // files that were joined; a comment
			continue
		}
		if len(cells) > len(names) && strings.TrimSpace(strings.Join(cells[len(names):], "")) != "" {
			return nil, fmt.Errorf("line %d has %d cells, and the header %d; a number with a comma in it needs quotes", row.line, len(cells), len(names))
		}
		cell := func(columns ...int) string {
			var words []string
			for _, i := range columns {
				if i < len(cells) {
					words = append(words, strings.Fields(cells[i])...)
				}
			}
			return strings.Join(words, " ")
		}
		row.time, row.actual, row.forecast = cell(h.time...), cell(h.actual), cell(h.forecast)
		if row.time+row.actual+row.forecast != "" {
			rows = append(rows, row)
		}
	}
}
