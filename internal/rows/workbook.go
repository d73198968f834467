package rows

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// openWorkbook reads the first visible sheet that has the wanted columns.
func openWorkbook(file *io.SectionReader, wanted []string) (*Table, error) {
	const maxUnpacked = 4 * MaxFileBytes
	book, err := excelize.OpenReader(io.NewSectionReader(file, 0, file.Size()), excelize.Options{UnzipSizeLimit: maxUnpacked, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil || book.SheetCount == 0 {
		return nil, errors.New("cannot be read as a workbook; save it as xlsx or CSV")
	}
	var best header
	var chosen string
	var visible int
	for _, name := range book.GetSheetList() {
		if shown, _ := book.GetSheetVisible(name); !shown {
			continue
		}
		h, err := sheet(book, name).header(wanted)
		if err != nil {
			return nil, errors.Join(err, book.Close())
		}
		if h.names != nil {
			visible++
		}
		if h.found > best.found || best.names == nil {
			best, chosen = h, name
		}
	}
	table, err := sheet(book, chosen).table(best, wanted, true)
	if err != nil {
		return nil, errors.Join(err, book.Close())
	}
	table.close = book.Close
	if visible > 1 {
		table.Notes = append(table.Notes, fmt.Sprintf("has %d sheets, and only %q was read", visible, chosen))
	}
	return table, nil
}

// sheet gives each cell as it is shown, with its leading zeros or as a date, but never with fewer digits than it has.
func sheet(book *excelize.File, name string) grid {
	return func(take func(int, []string) error) error {
		shown, err := book.Rows(name)
		if err != nil {
			return err
		}
		defer shown.Close()
		stored, err := book.Rows(name)
		if err != nil {
			return err
		}
		defer stored.Close()
		for line := 1; shown.Next() && stored.Next(); line++ {
			record, shownErr := shown.Columns()
			values, storedErr := stored.Columns(excelize.Options{RawCellValue: true})
			if err := errors.Join(shownErr, storedErr); err != nil {
				return atLine(line, "cannot be read: %v", err)
			}
			for i := range min(len(record), len(values)) {
				record[i] = inFull(record[i], values[i])
			}
			if err := take(line, record); err != nil {
				return err
			}
		}
		return shown.Error()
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
