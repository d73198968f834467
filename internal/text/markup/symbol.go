package markup

import "strings"

// symbolPage is the private page of Unicode in which Office stores the signs of a symbol font.
const symbolPage = 0xF000

// What the font Symbol shows for the codes from 0x20, and for those from 0xA0.
const (
	symbolLow  = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
	symbolHigh = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑"
)

// Symbols gives what a text shows in a font that has signs in the place of letters:
// in Symbol, "5 mg" reads "5 μγ". A text in any other font stays as it is.
func Symbols(font, text string) string {
	switch strings.ToLower(font) {
	case "symbol":
		low, high := []rune(symbolLow), []rune(symbolHigh)
		return strings.Map(func(r rune) rune {
			switch code := int(r &^ symbolPage); {
			case code >= 0x20 && code < 0x20+len(low):
				return low[code-0x20]
			case code >= 0xA0 && code < 0xA0+len(high):
				return high[code-0xA0]
			}
			return r
		}, text)
	case "wingdings":
		return strings.Map(wingding, text)
	}
	return text
}

// wingding knows the signs that answer a question. The others are ornaments.
func wingding(r rune) rune {
	switch r &^ symbolPage {
	case ' ':
		return ' '
	case 0xFC:
		return '✓'
	case 0xFB:
		return '✗'
	case 0xFE:
		return '☑'
	case 0xFD, 0x78:
		return '☒'
	case 0xA8, 0x6F, 0x71:
		return '☐'
	case 0xE0, 0xE8:
		return '→'
	}
	return '•'
}

// Checkbox is a box in a form.
func Checkbox(checked bool) string {
	if checked {
		return "[x]"
	}
	return "[ ]"
}
