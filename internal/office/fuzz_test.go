package office

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/longrein/longrein/internal/testkit"
)

// These change the XML of a file's parts. A change to its packed bytes would only fail their checksum.

// renumber puts n in the place of one of the numbers in some XML. Few changes to its bytes leave it well-formed.
func renumber(which uint8, n int64, parts ...*string) {
	place := 0
	for _, part := range parts {
		*part = digits.ReplaceAllStringFunc(*part, func(old string) string {
			place++
			if place == int(which) {
				return strconv.FormatInt(n, 10)
			}
			return old
		})
	}
}

var digits = regexp.MustCompile(`\d+`)

// addSeeds adds the parts as they are, and with each of their numbers at an extreme.
func addSeeds(f *testing.F, parts ...any) {
	f.Helper()
	for which := range 1 + len(digits.FindAllString(fmt.Sprint(parts...), -1)) {
		for _, n := range []int64{-1, math.MaxInt32, math.MaxInt64} {
			f.Add(append([]any{uint8(which), n}, parts...)...)
		}
	}
}

func checkText(t *testing.T, doc Document) {
	t.Helper()
	if text := doc.Title + strings.Join(doc.Pages, ""); !utf8.ValidString(text) {
		t.Errorf("%q is not UTF-8", text)
	}
}

func FuzzWord(f *testing.F) {
	const (
		styles    = `<style styleId="H"><name val="heading 2"/><basedOn val="H"/><pPr><outlineLvl val="1"/><numPr><numId val="1"/></numPr></pPr></style>`
		numbering = `<abstractNum abstractNumId="0"><lvl ilvl="0"><start val="4"/><numFmt val="upperRoman"/><lvlText val="%1."/></lvl>` +
			`<lvl ilvl="1"><start val="0"/><numFmt val="lowerLetter"/><lvlText val="%1(%2)"/></lvl></abstractNum>` +
			`<num numId="1"><abstractNumId val="0"/><lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num>`
	)
	for _, body := range []string{
		item(1, 0, "A") + item(1, 1, "B") + `<p><pPr><pStyle val="H"/></pPr>` + run("C") + `</p>`,
		`<tbl><tr><trPr><gridBefore val="1"/></trPr><tc><tcPr><gridSpan val="2"/><vMerge val="restart"/></tcPr><p>` + run("A") + `</p></tc></tr><tr><tc><tcPr><vMerge/></tcPr></tc></tr></tbl>`,
		`<p>` + step("begin") + `<r><instrText>HYPERLINK "https://a.test"</instrText></r>` + step("separate") + run("A") + step("end") + `<r><sym font="Symbol" char="F06D"/></r></p>`,
		`<p><oMath><f><num>` + run("1") + `</num><den><sSup><e>` + run("x") + `</e><sup>` + run("2") + `</sup></sSup></den></f></oMath></p>`,
	} {
		addSeeds(f, body, styles, numbering)
	}
	f.Fuzz(func(t *testing.T, which uint8, n int64, body, styles, numbering string) {
		renumber(which, n, &body, &styles, &numbering)
		checkText(t, Word(open("word/document.xml",
			"word/document.xml", `<document `+spaces+`><body>`+body+`</body></document>`,
			"word/_rels/document.xml.rels", testkit.References("styles", "styles.xml", "numbering", "numbering.xml"),
			"word/styles.xml", `<styles>`+styles+`</styles>`, "word/numbering.xml", `<numbering>`+numbering+`</numbering>`,
		)))
	})
}

func FuzzPowerPoint(f *testing.F) {
	const chart = `<ser><tx><v>Share</v></tx><cat><ptCount val="2"/><pt idx="0"><v>North</v></pt></cat><val><formatCode>0%</formatCode><pt idx="1"><v>0.25</v></pt></val></ser>`
	addSeeds(f, `<sp><spPr><xfrm><off x="0" y="5"/><ext cx="9" cy="9"/></xfrm></spPr><txBody><p><pPr lvl="1"><buAutoNum type="arabicPeriod" startAt="3"/></pPr>`+run("A")+`</p></txBody></sp>`, chart)
	addSeeds(f, `<graphicFrame><graphic><graphicData><chart r:id="chart"/></graphicData></graphic></graphicFrame>`, chart)
	addSeeds(f, `<grpSp><graphicFrame><graphic><graphicData><tbl><tr><tc gridSpan="2"><txBody><p>`+run("A")+`</p></txBody></tc><tc hMerge="1"/></tr><tr><tc vMerge="1"/></tr></tbl></graphicData></graphic></graphicFrame></grpSp>`, chart)
	f.Fuzz(func(t *testing.T, which uint8, n int64, shapes, chart string) {
		renumber(which, n, &shapes, &chart)
		checkText(t, PowerPoint(open("ppt/presentation.xml",
			"ppt/presentation.xml", `<presentation `+spaces+`><sldIdLst><sldId r:id="slide"/></sldIdLst></presentation>`,
			"ppt/_rels/presentation.xml.rels", testkit.References("slide", "slide.xml"),
			"ppt/slide.xml", `<sld `+spaces+`><cSld><spTree>`+shapes+`</spTree></cSld></sld>`,
			"ppt/_rels/slide.xml.rels", testkit.References("chart", "chart.xml"),
			"ppt/chart.xml", `<chartSpace><chart>`+chart+`</chart></chartSpace>`,
		)))
	})
}

func FuzzExcel(f *testing.F) {
	addSeeds(f, `<cols><col min="3" max="3" hidden="1"/></cols><sheetData><row r="3"><c r="B3" t="s"><v>0</v></c><c s="1"><v>9</v></c></row>`+
		`<row><c r="A4" t="b"><v>1</v></c><c><f>B4*2</f></c></row></sheetData><mergeCells><mergeCell ref="A3:B4"/></mergeCells>`)
	addSeeds(f, `<sheetData><row r="-1"><c r="0" s="-1" t="s"><v>-1</v></c><c r="ZZZZZZZZZZZZZZZ1" s="99"><v>1</v></c><c r="a1" t="inlineStr"><is><t>_xD800_</t></is></c></row></sheetData>`)
	f.Fuzz(func(t *testing.T, which uint8, n int64, sheet string) {
		renumber(which, n, &sheet)
		checkText(t, Excel(workbook(sheet)))
		book := OpenWorkbook(workbook(sheet))
		_ = book.Rows(book.Sheets[1], func(row Row) error { // The sheet may be malformed.
			for _, cell := range row.Cells {
				if cell.Column < 1 || cell.Column > 16384 {
					t.Errorf("no sheet has the column of %+v", cell)
				}
			}
			return nil
		})
	})
}
