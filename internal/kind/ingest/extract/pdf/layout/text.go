package layout

import (
	"math"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/longrein/longrein/internal/kind/ingest/extract/pdf/hyphen"
	"github.com/longrein/longrein/internal/text/markup"
)

// piece is a glyph or a space.
type piece struct {
	text  string
	style markup.Style
}

// textOf writes lines out, with between at each line's end. A hyphen there becomes [hyphen.Mark].
func textOf(lines []line, between string) string {
	rightToLeft := readsRightToLeft(lines)
	var all []piece
	for _, l := range lines {
		pieces := l.pieces()
		inReadingOrder(pieces, rightToLeft)
		if len(pieces) > 1 && isBullet(pieces[0].text) {
			pieces[0].text = "-"
			if pieces[1].text != " " {
				pieces[0].text = "- "
			}
		}
		if end := len(all) - 1; end >= 0 {
			before, next := all[end].text, first(pieces[0].text)
			isHyphen := strings.Trim(before, "-\u2010\u00AD") == ""
			switch {
			case isHyphen && end > 0 && isWordRune(first(all[end-1].text)) && isWordRune(next):
				all[end].text = hyphen.Mark
			case between == " " && isUnspaced(last(before)) && isUnspaced(next):
			default:
				all = append(all, piece{between, styleBetween(all[end].style, pieces[0].style)})
			}
		}
		all = append(all, pieces...)
	}
	var text markup.Inline
	for _, p := range all {
		text.Add(plainForm(p.text), p.style)
	}
	return norm.NFC.String(text.String())
}

// plainForm spells out a ligature, and gives the letter for a shape that it takes in Arabic or in a font's table of radicals.
func plainForm(text string) string {
	r := first(text)
	isPresentationForm := r >= 0xFB00 && r <= 0xFDFF || r >= 0xFE70 && r <= 0xFEFC
	isRadical := r >= 0x2F00 && r <= 0x2FDF
	if isPresentationForm || isRadical {
		return norm.NFKC.String(text)
	}
	return text
}

func styleBetween(a, b markup.Style) markup.Style {
	style := markup.Style{Struck: a.Struck && b.Struck}
	if a.Link == b.Link {
		style.Link = a.Link
	}
	if a.Shift == b.Shift {
		style.Shift = a.Shift
	}
	return style
}

// pieces goes from left to right.
func (l line) pieces() (pieces []piece) {
	var base Glyph // the last letter that stood on the line
	for i, s := range l {
		gap := math.Inf(1)
		if i > 0 {
			gap = (s.left - l[i-1].right) / s.size
		}
		if gap > cellGap {
			base = Glyph{Y: s.y, Size: s.size}
		}
		for j, g := range s.glyphs {
			spaced := g.spaced
			if j == 0 {
				spaced = i > 0 && (gap > wordGap || gap < -1 || g.Typed) // Spans that overlap by so much are separate texts.
			}
			style := markup.Style{Link: g.Link, Struck: g.struck, Shift: shiftOf(g, base, spaced)}
			if inLogo(s.glyphs, j) {
				style.Shift = markup.Level
			} else if style.Shift == markup.Level && isWordRune(first(g.Text)) {
				base = g
			}
			if spaced {
				pieces = append(pieces, piece{" ", styleBetween(pieces[len(pieces)-1].style, style)})
			}
			pieces = append(pieces, piece{g.Text, style})
		}
	}
	return pieces
}

// inLogo finds a capital that is out of line in the middle of a name, as in LaTeX.
func inLogo(glyphs []Glyph, i int) bool {
	if i == 0 || i+1 == len(glyphs) {
		return false
	}
	before, g, after := &glyphs[i-1], &glyphs[i], &glyphs[i+1]
	inWord := !g.spaced && !after.spaced
	outOfLine := before.Y == after.Y && g.Y != before.Y
	overlaps := g.Left < before.Right-g.Size/10
	return inWord && outOfLine && overlaps && unicode.IsUpper(first(g.Text)) && unicode.IsLetter(first(after.Text))
}

// shiftOf asks more of a glyph that is no smaller than its base, since the words of a scan stand unevenly.
func shiftOf(g, base Glyph, spaced bool) markup.Shift {
	const (
		scriptSize = 0.9 // of its base, at most
		leastShift = 0.2
		leastDrop  = 0.07 // of a smaller glyph, since an index hangs less than an exponent rises
	)
	rise := (g.Y - base.Y) / base.Size
	smaller := g.Size < base.Size*scriptSize
	switch {
	case g.Typed || !smaller && (spaced || g.Size > base.Size || hasMarks(g.Text+base.Text)):
	case rise > leastShift:
		return markup.Raised
	case rise < -leastShift, rise < -leastDrop && smaller:
		return markup.Lowered
	}
	return markup.Level
}

// plain is a line's text, for judging it.
func (l line) plain() string {
	var text strings.Builder
	for _, p := range l.pieces() {
		text.WriteString(p.text)
	}
	return text.String()
}
