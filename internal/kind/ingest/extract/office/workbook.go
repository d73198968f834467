package office

import (
	"bytes"
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/longrein/longrein/internal/kind/ingest/extract/archive"
	"github.com/longrein/longrein/internal/kind/ingest/extract/markup"
)

// mostPictures bounds the parts that hold no text, which the library unpacks with the rest.
const mostPictures = 64 << 20

// bookOptions has equal limits, with which the library writes no temporary file. A date
// that Excel shows in its user's own way gets the one form that cannot be misread.
func bookOptions() excelize.Options {
	return excelize.Options{UnzipSizeLimit: 2 * mostPictures, UnzipXMLSizeLimit: 2 * mostPictures, ShortDatePattern: "yyyy-mm-dd"}
}

// Excel reads a workbook. data is the bytes from which file was opened.
func Excel(file *archive.Archive, data []byte) Document {
	file.CheckWhole(mostPictures)
	if file.Err() != nil {
		return Document{}
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), bookOptions())
	if err != nil {
		file.Fail(err)
		return Document{}
	}
	main := openPart(file, MainPart(file))
	marked := markedStrings(main.ofKind("sharedStrings"))
	var out markup.Blocks
	var hiddenSheets, hiddenLines, uncalculated int
	for _, listed := range main.root().All("sheet") {
		if state := listed.Attr("state"); state != "" && state != "visible" {
			hiddenSheets++
			continue
		}
		s := sheet{book: book, name: listed.Attr("name"), part: main.byID(referenceID(listed)), marked: marked}
		if text := s.text(); text != "" {
			out.Add(markup.Heading(2, s.name), text)
		}
		hiddenLines, uncalculated = hiddenLines+s.hidden, uncalculated+len(s.formulas)
	}
	warnings := append(leftOut("sheets", hiddenSheets), leftOut("rows and columns", hiddenLines)...)
	if uncalculated > 0 {
		warnings = append(warnings, "Cells whose formula stands in place of a result that was never saved: "+strconv.Itoa(uncalculated)+". Open the file in Excel, and save it again.")
	}
	return Document{Title: title(file), Pages: []string{out.String()}, Warnings: warnings}
}

// formatter writes a chart's numbers as a cell with that format would show them.
func formatter(format string) func(value string) string {
	if format == "" {
		return func(value string) string { return value }
	}
	const name, cell = "Sheet1", "A1"
	book := excelize.NewFile(bookOptions())
	if style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format}); err == nil {
		_ = book.SetCellStyle(name, cell, cell, style) // The sheet, the cell and the style all exist.
	}
	return func(value string) string {
		if err := book.SetCellDefault(name, cell, value); err != nil {
			return value
		}
		shown, err := book.GetCellValue(name, cell)
		if err != nil {
			return value
		}
		return shown
	}
}
