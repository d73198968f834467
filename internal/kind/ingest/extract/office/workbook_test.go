package office

import (
	"errors"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/longrein/longrein/internal/kind/ingest/extract/archive"
	"github.com/longrein/longrein/internal/testkit"
)

func TestAWorkbookThatAProgramWrote(t *testing.T) {
	const name = "Sheet1"
	book := excelize.NewFile()
	usersOwnDate := testkit.Must(book.NewStyle(&excelize.Style{NumFmt: 14}))
	err := errors.Join(
		book.SetSheetRow(name, "B3", &[]any{"Paid", "Sum", "Cost", "Done", "Twice"}),
		book.SetSheetRow(name, "B5", &[]any{46085, 0.1 + 0.2, 9, true}),
		book.SetCellStyle(name, "B5", "B5", usersOwnDate),
		book.SetCellFormula(name, "F5", "C5*2"),
		book.SetColVisible(name, "D", false),
		book.SetCellValue(name, "ZZ9000", "Far"),
	)
	if err != nil {
		t.Fatal(err)
	}
	data := testkit.Must(book.WriteToBuffer()).Bytes()
	file := testkit.Must(archive.Open(data, 1<<20))
	const want = "## Sheet1\n\n| Paid | Sum | Done | Twice |  |\n|---|---|---|---|---|\n| 2026-03-04 | 0.3 | TRUE | =C5*2 |  |\n|  |  |  |  | Far |"
	if got := Excel(file, data); got.Pages[0] != want || len(got.Warnings) != 2 || file.Err() != nil {
		t.Errorf("got %q, %v", got, file.Err())
	}
}
