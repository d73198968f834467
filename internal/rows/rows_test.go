package rows

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// read returns a file's rows as text, or else its error.
func read(data, name string, wanted ...string) string {
	table, err := Open(io.NewSectionReader(strings.NewReader(data), 0, int64(len(data))), name, wanted)
	if err != nil {
		return err.Error()
	}
	var all []string
	err = table.Each(func(_ int, cells []json.RawMessage) error {
		var texts []string
		for _, cell := range cells {
			texts = append(texts, Text(cell))
		}
		all = append(all, strings.Join(texts, "|"))
		return nil
	})
	if err != nil {
		return err.Error()
	}
	return strings.Join(all, " / ")
}

func TestRowsAsPeopleSaveThem(t *testing.T) {
	const clean = "id,text\n007,\"Grüße, schöne\nGröße\"\n12345678901234567890,\"5\"\" disk\"\n"
	const want = "007|Grüße, schöne\nGröße / 12345678901234567890|5\" disk"
	semicolons := "id;text\n007;\"Grüße, schöne\nGröße\"\n12345678901234567890;5\" disk\n"
	for name, data := range map[string]string{
		"clean":                    clean,
		"semicolons":               semicolons,
		"tabs":                     strings.ReplaceAll(semicolons, ";", "\t"),
		"Excel's separator line":   "sep=;\n" + semicolons,
		"a byte order mark":        "\ufeff" + clean,
		"Windows line ends":        strings.ReplaceAll(clean, "\n", "\r\n"),
		"old Mac line ends":        strings.ReplaceAll(clean, "\n", "\r"),
		"the same, but in a cell":  strings.Replace(strings.ReplaceAll(clean, "\n", "\r"), "e\rG", "e\nG", 1),
		"a title":                  "Tickets, all of them\n\n" + clean,
		"a title that is a column": "Text\n" + clean,
		"empty rows":               "\n,\n" + strings.Replace(clean, "\n123", "\n,\n\n123", 1) + ",,\n",
		"another letter case":      strings.Replace(clean, "id,text", "ID, Text ", 1),
		"Windows-1252":             testkit.Must(charmap.Windows1252.NewEncoder().String(clean)),
		"UTF-16":                   testkit.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"JSON Lines":               `{"id":"007","text":"Grüße, schöne\nGröße"}` + "\r\n\n" + `{"text":"5\" disk","id":12345678901234567890}`,
	} {
		testkit.Equal(t, name, read(data, "rows.txt", "text"), want)
	}
}

func TestOneColumnKeepsItsRows(t *testing.T) {
	for data, want := range map[string]string{
		"text\nplain\ntext\n":                    "plain / text",
		"text\nHello\nBye; now\n":                "Hello / Bye; now",
		"text\n\"a, b\"\nc\n":                    "a, b / c",
		"text\nfirst\nText; images fail\nlast\n": "first / Text; images fail / last",
		"text\nText|images fail\nlast\n":         "Text|images fail / last",
		"text;\nfirst;\nText, images fail;\n":    "first / Text, images fail",
	} {
		testkit.Equal(t, data, read(data, "rows.csv", "text"), want)
	}
}

func TestRowThatNamesAColumnIsNoHeader(t *testing.T) {
	testkit.Equal(t, "the rows", read("id;text\n1;a\n2;b, text, c\n", "rows.csv", "text"), "1|a / 2|b, text, c")
	testkit.Equal(t, "below a title", read("Text\nid;text\n1;a\n", "rows.csv", "text"), "1|a")
}

func TestBadRowsNameTheirLineAndCause(t *testing.T) {
	for data, want := range map[string]string{
		"":                         "is empty",
		"id,txet\n1,a\n":           `Did you mean "txet"`,
		"text,TEXT ,text\n1,2,3\n": "two columns are named",
		"id,text\n1,a\n2,b,c\n":    "line 3: has 3 cells",
		"text\nfirst\nsecond\nText, images fail\nlast\n":       "line 4: has 2 cells",
		"Text\nAs of May\nid;text\n1;a\n":                      "line 3: may be the header",
		"id,text\n1,a\n2\n":                                    "line 3: ends before the column",
		"id,text\n1,\"a\n2,b\n":                                "line 2: a cell opens with a quote",
		"{\"text\":1}\n{\"text\":\n":                           "line 2: is not one whole JSON object",
		"{\"text\":1}\n{\"id\":2}\n":                           `line 2: has no "text"`,
		"\xd0\xcf\x11\xe0 an old workbook":                     "save it as xlsx",
		"PK\x03\x04 another archive":                           "cannot be read as a workbook",
		"id,text\n1," + strings.Repeat("a", maxRowBytes+1<<16): "over 4 MiB",
	} {
		if got := read(data, "rows.csv", "text"); !strings.Contains(got, want) {
			t.Errorf("%.40q gave %.200q, want %q", data, got, want)
		}
	}
}

func TestWorkbookCellsComeAsTheyAreShownAndInFull(t *testing.T) {
	text := func(text string) string { return `<c t="inlineStr"><is><t>` + text + `</t></is></c>` }
	book := testkit.Zip(
		"_rels/.rels", testkit.References("officeDocument", "xl/workbook.xml"),
		"xl/workbook.xml", `<workbook xmlns:r="relationships"><sheets><sheet name="Notes" r:id="a"/><sheet name="Rows" r:id="b"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels", testkit.References("a", "a.xml", "b", "b.xml", "styles", "styles.xml"),
		"xl/styles.xml", `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts>
			<cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="14"/><xf numFmtId="9"/></cellXfs></styleSheet>`,
		"xl/a.xml", `<sheetData><row>`+text("Notes")+`</row></sheetData>`,
		"xl/b.xml", `<sheetData><row>`+text("A title")+`</row><row r="3">`+text("zip")+text("Text")+text("long")+text("day")+text("share")+`</row>
			<row r="5"><c s="1"><v>7</v></c>`+text("a\nb")+`<c><v>123456789012345</v></c><c s="2"><v>46085</v></c><c s="3"><v>0.126</v></c></row></sheetData>`,
	)
	testkit.Equal(t, "the row", read(string(book), "rows.xlsx", "text"), "00007|a\nb|123456789012345|2026-03-04|0.126")
}

func TestCellIsNeverReadAsATemplate(t *testing.T) {
	template := testkit.Must(Parse(`{{a}} {{ B }} {"x": {"y": 1}} {{"z": 2}}`, []string{"a", "b"}))
	testkit.Equal(t, "the text", template.Fill([]json.RawMessage{Cell("{{b}}"), []byte("1.50")}, 100), `{{b}} 1.50 {"x": {"y": 1}} {{"z": 2}}`)
}

func TestCellNeverBecomesAFormula(t *testing.T) {
	var text strings.Builder
	out := NewWriter(&text, api.FormatCSV, []string{"=a", "status", "status"})
	for _, row := range [][3]string{{"=1+1", "@SUM(A1)", " -A1"}, {"-5", "+44 20 7946 0000", "-1e-3"}} {
		_ = out.Write([]json.RawMessage{Cell(row[0]), Cell(row[1]), Cell(row[2])})
	}
	testkit.Equal(t, "the file", fmt.Sprint(out.Flush(), text.String()), "<nil>'=a,status,status_2\n'=1+1,'@SUM(A1),' -A1\n-5,+44 20 7946 0000,-1e-3\n")
}
