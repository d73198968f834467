package layout

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// Each four bytes are a glyph or a rule: what it is, where, and its size and angle.
func FuzzAnyPageIsLaidOut(f *testing.F) {
	f.Add([]byte("\x00\x01\x50\x08\x01\x02\x50\x08\x02\x20\x50\x08\x03\x01\x4c\x08\x04\x20\x4c\x08\x05\x21\x4c\x48"))
	f.Add([]byte("\x0e\x00\x52\x28\x0e\x00\x4e\x28\x0e\x00\x4a\x28\x0f\x00\x4a\x08\x0f\x10\x4a\x08\x0f\x28\x4a\x08\x00\x01\x4f\x08\x01\x20\x4f\x08\x02\x01\x4b\x08\x03\x20\x4b\x08"))
	letters := []string{"a", "b", "C", "1", "2", ".", "-", "•", " ", "\u0301", "ب", "水", "|", "fi"}
	f.Fuzz(func(t *testing.T, page []byte) {
		var glyphs []Glyph
		var drawing Drawing
		for drawn := range slices.Chunk(page[:len(page)/4*4], 4) {
			what, x, y, size := int(drawn[0]%16), 5*float64(drawn[1]), 3*float64(drawn[2]), 2+float64(drawn[3]%64)
			switch what {
			case len(letters):
				drawing.Rules = append(drawing.Rules, Box{x, y, x + 5*size, y})
			case len(letters) + 1:
				drawing.Rules = append(drawing.Rules, Box{x, y, x, y + 3*size})
			default:
				glyphs = append(glyphs, Glyph{
					Text: letters[what], Box: Box{x, y, x + size/2, y + size}, X: x, Y: y, Size: size,
					Angle: 90 * float64(drawn[3]/64), Bold: drawn[0]&16 != 0, Fixed: drawn[0]&32 != 0,
				})
			}
		}
		if text := strings.Join(Markdown([][]Block{Page(glyphs, drawing)}), ""); !utf8.ValidString(text) {
			t.Errorf("the text is %q", text)
		}
	})
}
