package office

import (
	"errors"
	"reflect"
	"testing"

	"github.com/longrein/longrein/internal/files/archive"
	"github.com/longrein/longrein/internal/testkit"
)

func workbook(sheet string) *archive.Archive {
	return open("xl/workbook.xml",
		"xl/workbook.xml", `<workbook `+spaces+`><sheets><sheet name="Old" state="hidden"/><sheet name="Costs" r:id="sheet"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels", testkit.References("sheet", "sheet.xml", "styles", "styles.xml", "sharedStrings", "strings.xml"),
		"xl/styles.xml", `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0%"/></numFmts><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
		"xl/strings.xml", `<sst><si><t>A_x000A_B</t><rPh><t>reading</t></rPh></si><si>`+run("10")+`<r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r></si></sst>`,
		"xl/sheet.xml", `<worksheet>`+sheet+`</worksheet>`,
	)
}

func TestExcel(t *testing.T) {
	file := workbook(`<cols><col min="3" max="3" hidden="1"/></cols><sheetData>
		<row r="1"><c r="B1" t="inlineStr"><is><t>Title</t></is></c></row>
		<row r="3"><c r="B3" t="s"><v>0</v></c><c><v>9</v></c><c t="s"><v>1</v></c></row>
		<row><c r="B4" s="1"><v>46085</v></c><c r="D4" t="b"><v>1</v></c></row>
		<row r="5"><c r="D5"><f>B4*2</f></c></row>
		<row r="6" hidden="1"><c r="B6"><v>1</v></c></row>
		<row r="9000"><c r="XFD9000" s="2"><v>0.25</v></c></row>
		</sheetData><mergeCells><mergeCell ref="B4:B5"/></mergeCells>`)
	const want = "## Costs\n\nTitle\n\n| A B | 10^3 |  |\n|---|---|---|\n| 2026-03-04 | TRUE |  |\n| 2026-03-04 | =B4*2 |  |\n|  |  | 25% |"
	got := Excel(file)
	if got.Pages[0] != want || len(got.Warnings) != 3 || got.Warnings[1] != "Hidden rows and columns were left out: 2." || file.Err() != nil {
		t.Errorf("got %q, %v", got, file.Err())
	}
}

func TestRowsCanBeReadAgainAfterAStop(t *testing.T) {
	book := OpenWorkbook(workbook(`<sheetData><row r="2"><c r="B2" s="2"><v>0.126</v></c></row><row><c><v>1</v></c></row></sheetData>`))
	enough := errors.New("enough")
	for range 2 {
		var got []Row
		err := book.Rows(book.Sheets[1], func(row Row) error {
			got = append(got, row)
			return enough
		})
		if want := []Row{{Number: 2, Cells: []Cell{{Column: 2, Shown: "13%", Stored: "0.126", Format: book.formats[2]}}}}; !reflect.DeepEqual(got, want) || !errors.Is(err, enough) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}
