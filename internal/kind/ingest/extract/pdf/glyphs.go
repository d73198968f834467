package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/structs"

	"github.com/longrein/longrein/internal/kind/ingest/extract/pdf/layout"
	"github.com/longrein/longrein/internal/text/markup"
)

// lineEndHyphen is what PDFium gives for a hyphen that it takes for the end of a line.
const lineEndHyphen = 2

// glyphs gives those that are on the page, in the order of drawing.
func (f *file) glyphs(page requests.Page) ([]layout.Glyph, error) {
	loaded, err := f.engine.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: page})
	if err != nil {
		return nil, err
	}
	text := loaded.TextPage
	count, err := f.engine.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: text})
	if err != nil {
		return nil, err
	}
	sheet := boxOf(optional(f.engine.FPDF_GetPageBoundingBox(&requests.FPDF_GetPageBoundingBox{Page: page})).Rect)
	var glyphs []layout.Glyph
	var g layout.Glyph
	var font string
	var half rune // the first of a surrogate pair
	var apart bool
	for i := range count.Count {
		code, err := f.engine.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: text, Index: i})
		if err != nil {
			return nil, err
		}
		r := rune(code.Unicode)
		if unicode.IsSpace(r) && optional(f.engine.FPDFText_IsGenerated(&requests.FPDFText_IsGenerated{TextPage: text, Index: i})).IsGenerated {
			apart = true
			continue
		}
		if utf16.IsSurrogate(r) && half == 0 {
			half = r
			continue
		} else if utf16.IsSurrogate(r) {
			r = utf16.DecodeRune(half, r)
		}
		box := boxOf(optional(f.engine.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: text, Index: i})).Rect)
		if r == ' ' && box.Left == box.Right { // PDFium forgets that it made up a space when it turns a line round.
			apart = true
			continue
		}
		before := g
		origin := optional(f.engine.FPDFText_GetCharOrigin(&requests.FPDFText_GetCharOrigin{TextPage: text, Index: i}))
		g.Box, g.X, g.Y, g.Apart = box, origin.X, origin.Y, apart
		apart, half = false, 0
		// Asking for the font takes longest, and another font all but always has another height.
		if g.Apart || before.Text == " " || g.Top != before.Top || g.Bottom != before.Bottom {
			font = f.setFont(&g, text, i)
		}
		g.Text = shown(r, font)
		if g.Text != "" && (overlap(g.Box, sheet) || sheet == layout.Box{}) {
			glyphs = append(glyphs, g)
		}
	}
	_, err = f.engine.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: text})
	return glyphs, err
}

// setFont gives a glyph its size, angle and weight, and returns its font's name in lower case.
func (f *file) setFont(g *layout.Glyph, text references.FPDF_TEXTPAGE, i int) string {
	m := optional(f.engine.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: text, Index: i})).Matrix
	size := optional(f.engine.FPDFText_GetFontSize(&requests.FPDFText_GetFontSize{TextPage: text, Index: i})).FontSize
	a, b, c, d := float64(m.A), float64(m.B), float64(m.C), float64(m.D)
	g.Angle = math.Atan2(b*size, a*size) * 180 / math.Pi
	g.Size = math.Round(math.Abs(size*(a*d-b*c)/math.Hypot(a, b))*10) / 10
	// A font that is made of drawings can have any scale, which its size does not show.
	if height := min(g.Top-g.Bottom, 1000); math.IsNaN(g.Size) || g.Size < 1.5 || g.Size > 1000 {
		g.Size = max(height, 1)
	}
	name := strings.ToLower(optional(f.engine.FPDFText_GetFontInfo(&requests.FPDFText_GetFontInfo{TextPage: text, Index: i})).FontName)
	named := func(signs ...string) bool {
		return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(name, sign) })
	}
	g.Bold = named("bold", "black", "heavy", "demi", "-medi", "cmbx", "sfbx")
	g.Fixed = named("mono", "courier", "consol", "menlo", "code", "cmtt", "sftt", "nimbusmon") && !named("monotype", "unicode")
	return name
}

// shown gives the text for a character, or "" for one that shows nothing.
func shown(r rune, font string) string {
	switch {
	case r == lineEndHyphen:
		return "-"
	case unicode.IsSpace(r):
		return " "
	case unicode.IsControl(r), r == 0xFFFE, r == 0xFEFF, unicode.Is(unicode.Bidi_Control, r):
		return ""
	case r >= 0xF020 && r <= 0xF0FF && strings.Contains(font, "symbol"):
		return markup.Symbols("symbol", string(r))
	case r >= 0xF020 && r <= 0xF0FF && strings.Contains(font, "wingdings"):
		return markup.Symbols("wingdings", string(r))
	}
	return string(r)
}

func boxOf(r structs.FPDF_FS_RECTF) layout.Box {
	left, right, bottom, top := float64(r.Left), float64(r.Right), float64(r.Bottom), float64(r.Top)
	return layout.Box{Left: min(left, right), Right: max(left, right), Bottom: min(bottom, top), Top: max(bottom, top)}
}

func overlap(a, b layout.Box) bool {
	return a.Left <= b.Right && b.Left <= a.Right && a.Bottom <= b.Top && b.Bottom <= a.Top
}
