package office

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/files/archive"
	"github.com/longrein/longrein/internal/testkit"
)

const spaces = `xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"`

func open(main string, files ...string) *archive.Archive {
	file := bytes.NewReader(testkit.Zip(append(files, "_rels/.rels", testkit.References("officeDocument", main))...))
	return testkit.Must(archive.Open(file, file.Size(), 1<<20))
}

func run(text string) string { return "<r><t>" + text + "</t></r>" }

func item(list, depth int, text string) string {
	return fmt.Sprintf(`<p><pPr><numPr><ilvl val="%d"/><numId val="%d"/></numPr></pPr>%s</p>`, depth, list, run(text))
}

func step(kind string) string { return `<r><fldChar fldCharType="` + kind + `"/></r>` }

func TestWord(t *testing.T) {
	parts := []string{
		"word/_rels/document.xml.rels", testkit.References("styles", "styles.xml", "numbering", "/word/Numbering.xml", "comments", "comments.xml", "header", "header1.xml", "hyperlink", "javascript:run()"),
		"word/styles.xml", `<styles><style styleId="berschrift2"><name val="heading 2"/></style><style styleId="Clause"><name val="Clause"/><basedOn val="berschrift2"/><pPr><numPr><numId val="1"/></numPr></pPr></style>
			<style styleId="Secret"><rPr><vanish/></rPr></style><style styleId="Ring"><basedOn val="Ring"/></style></styles>`,
		"word/numbering.xml", `<numbering><abstractNum abstractNumId="0"><lvl ilvl="0"><start val="4"/><numFmt val="upperRoman"/><lvlText val="%1."/></lvl><lvl ilvl="1"><numFmt val="lowerLetter"/><lvlText val="%1(%2)"/></lvl></abstractNum>
			<num numId="1"><abstractNumId val="0"/></num><num numId="2"><abstractNumId val="0"/><lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num></numbering>`,
		"word/comments.xml", `<comments><comment id="7" author="Office"><p>` + run("Too high?") + `</p></comment><comment id="8"><p>` + run("Uncited") + `</p></comment></comments>`,
		"word/header1.xml", `<hdr><p>` + run("Draft") + `</p></hdr>`,
	}
	box := `<txbxContent><p>` + run("Boxed") + `</p></txbxContent>`
	for name, tt := range map[string]struct{ body, want string }{
		"tracked changes are accepted": {
			`<p>` + run("Pay ") + `<del><r><delText>40</delText></r></del><ins>` + run("75") + `</ins><moveFrom>` + run(" now") + `</moveFrom></p>`, "Pay 75",
		},
		"hidden text stays hidden": {
			`<p><r><rPr><vanish/></rPr><t>a</t></r><r><rPr><rStyle val="Secret"/></rPr><t>b</t></r><r><rPr><rStyle val="Secret"/><vanish val="0"/></rPr><t>c</t></r></p>`, "c",
		},
		"a heading by an inherited style, in any language": {
			`<p><pPr><pStyle val="Clause"/></pPr>` + run("Terms") + `</p><p><pPr><pStyle val="Ring"/></pPr>` + run("Text") + `</p>`, "## IV. Terms\n\nText",
		},
		"numbers are those that Word shows": {
			item(1, 0, "A") + item(1, 1, "B") + item(1, 1, "C") + `<p><pPr><numPr><numId val="1"/></numPr><rPr><del/></rPr></pPr></p>` + item(1, 0, "D") + item(1, 1, "E") + item(2, 0, "F"),
			"IV. A\n   IV(a) B\n   IV(b) C\nV. D\n   V(a) E\nI. F",
		},
		"a field gives its result": {
			`<p>` + step("begin") + `<r><instrText> HYPERLINK "https://example.com/a b" \o "tip"</instrText></r>` + step("separate") + run("the ") + run("page") + step("end") + run(".") + `</p>`,
			"[the page](https://example.com/a%20b).",
		},
		"a link to a script has no target": {`<p><hyperlink r:id="hyperlink">` + run("Here") + `</hyperlink></p>`, "Here"},
		"a form's box": {
			`<p><r><fldChar fldCharType="begin"><ffData><checkBox><default val="0"/><checked/></checkBox></ffData></fldChar></r>` + step("end") + run(" Urgent") + `</p>`, "[x] Urgent",
		},
		"a sign from a symbol font": {`<p>` + run("5 ") + `<r><sym font="Symbol" char="F06D"/><t>g </t><sym font="Symbol" char="F0B1"/><t> 1</t></r></p>`, "5 μg ± 1"},
		"a text box, once":          {`<p><r><AlternateContent><Choice>` + box + `</Choice><Fallback>` + box + `</Fallback></AlternateContent></r></p>`, "Boxed"},
		"cells keep their columns": {
			`<tbl><tr><tc><tcPr><gridSpan val="2"/></tcPr><p>` + run("A|B") + `</p></tc><tc><p>` + run("C") + `</p></tc></tr><tr><trPr><del/></trPr><tc><p>` + run("Gone") + `</p></tc></tr>` +
				`<tr><trPr><gridBefore val="1"/></trPr><tc><p>` + run("1") + `</p><p>` + run("2") + `</p></tc></tr></tbl>`,
			"| A\\|B | A\\|B | C |\n|---|---|---|\n|  | 1 2 |  |",
		},
		"a comment, and a header once": {
			`<p>` + run("75") + `<r><commentReference id="7"/></r></p><sectPr>` + strings.Repeat(`<headerReference r:id="header"/>`, 2) + `</sectPr>`,
			"Draft\n\n75[^comment1]\n\n[^comment1]: Office: Too high?",
		},
	} {
		file := open("word/document.xml", append(parts, "word/document.xml", "<document "+spaces+"><body>"+tt.body+"</body></document>")...)
		if got := Word(file).Pages[0]; got != tt.want || file.Err() != nil {
			t.Errorf("%s: got %v and\n%s", name, file.Err(), got)
		}
	}
}
