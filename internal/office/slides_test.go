package office

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestPowerPoint(t *testing.T) {
	shape := func(attributes string, top int, text string) string {
		return fmt.Sprintf(`<sp><nvSpPr><cNvPr %s/></nvSpPr><spPr><xfrm><off x="0" y="%d"/><ext cx="9" cy="9"/></xfrm></spPr><txBody><p>%s</p></txBody></sp>`, attributes, top, run(text))
	}
	const chart = `<graphicFrame><xfrm><off x="0" y="90"/></xfrm><graphic><graphicData><chart r:id="chart"/></graphicData></graphic></graphicFrame>`
	file := open("ppt/presentation.xml",
		"ppt/presentation.xml", `<presentation `+spaces+`><sldIdLst><sldId id="1" r:id="b"/><sldId id="2" r:id="a"/></sldIdLst></presentation>`,
		"ppt/_rels/presentation.xml.rels", testkit.References("a", "slides/slide1.xml", "b", "slides/slide2.xml"),
		"ppt/slides/slide2.xml", `<sld show="0"><cSld><spTree>`+shape("", 0, "Spare")+`</spTree></cSld></sld>`,
		"ppt/slides/slide1.xml", `<sld `+spaces+`><cSld><spTree>`+shape("", 50, "Below")+shape(`hidden="1"`, 20, "Unseen")+shape("", 0, "Above")+chart+`</spTree></cSld></sld>`,
		"ppt/slides/_rels/slide1.xml.rels", testkit.References("chart", "../charts/chart1.xml"),
		"ppt/charts/chart1.xml", `<chartSpace><chart><ser><tx><v>Share</v></tx><cat><pt idx="0"><v>North</v></pt><pt idx="1"><v>South</v></pt></cat>
			<val><formatCode>0%</formatCode><pt idx="1"><v>0.25</v></pt></val></ser></chart></chartSpace>`,
	)
	want := Document{
		Pages:    []string{"", "## Slide 2\n\nAbove\n\nBelow\n\n|  | Share |\n|---|---|\n| South | 25% |"},
		Warnings: []string{"Hidden slides were left out: 1."},
	}
	if got := PowerPoint(file); !reflect.DeepEqual(got, want) || file.Err() != nil {
		t.Errorf("got %q, %v", got, file.Err())
	}
}
