package rows

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/longrein/longrein/internal/files/archive"
	"github.com/longrein/longrein/internal/office"
)

// openWorkbook reads the first visible sheet that has the wanted columns.
func openWorkbook(file *io.SectionReader, wanted []string) (*Table, error) {
	const maxUnpacked = 4 * MaxFileBytes
	unreadable := errors.New("cannot be read as a workbook; save it as xlsx or CSV")
	packed, err := archive.Open(file, file.Size(), maxUnpacked)
	if err != nil {
		return nil, unreadable
	}
	book := office.OpenWorkbook(packed)
	if packed.Err() != nil || len(book.Sheets) == 0 {
		return nil, unreadable
	}
	var best header
	chosen := book.Sheets[0]
	var visible int
	for _, each := range book.Sheets {
		if each.Hidden {
			continue
		}
		h, err := sheet(book, each).header(wanted)
		if err != nil {
			return nil, err
		}
		if h.names != nil {
			visible++
		}
		if h.found > best.found || best.names == nil {
			best, chosen = h, each
		}
	}
	table, err := sheet(book, chosen).table(best, wanted, true)
	if err != nil {
		return nil, err
	}
	if visible > 1 {
		table.Notes = append(table.Notes, fmt.Sprintf("has %d sheets, and only %q was read", visible, chosen.Name))
	}
	return table, nil
}

// sheet gives each cell as it is shown, with its leading zeros or as a date, but never with fewer digits than it has.
func sheet(book *office.Workbook, s office.Sheet) grid {
	return func(take func(int, []string) error) error {
		return book.Rows(s, func(row office.Row) error {
			var record []string
			for _, cell := range row.Cells {
				record = append(record, make([]string, max(0, cell.Column-len(record)))...)
				record[cell.Column-1] = inFull(cell.Shown, cell.Stored)
			}
			return take(row.Number, record)
		})
	}
}

// inFull returns a number as it is stored, if the form in which it is shown is a rounded one.
func inFull(shown, stored string) string {
	rounded, shownErr := strconv.ParseFloat(shown, 64)
	exact, storedErr := strconv.ParseFloat(stored, 64)
	const digitsKept = 15 // A spreadsheet stores more, which are noise.
	switch {
	case shown == stored || shownErr != nil || storedErr != nil:
		return shown
	case len(stored) > digitsKept && !strings.ContainsAny(stored, ".eE"):
		return stored
	}
	exact, _ = strconv.ParseFloat(strconv.FormatFloat(exact, 'g', digitsKept, 64), 64)
	if rounded == exact && !strings.ContainsAny(shown, "eE") {
		return shown
	}
	return strconv.FormatFloat(exact, 'f', -1, 64)
}
