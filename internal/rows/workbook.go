package rows

import (
	"cmp"
	"errors"
	"fmt"
	"io"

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
				record[cell.Column-1] = cmp.Or(cell.Format.InFull(cell.Stored), cell.Shown)
			}
			return take(row.Number, record)
		})
	}
}
