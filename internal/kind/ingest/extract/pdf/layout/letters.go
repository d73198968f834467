package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func first(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func last(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// isUnspaced finds the scripts that put nothing between words, or between lines.
func isUnspaced(r rune) bool {
	return r >= 0x3000 && (unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || strings.ContainsRune("、。，ー", r))
}

// joinsWords finds the scripts that have marks, and spaces only between phrases.
func joinsWords(r rune) bool {
	return r >= 0xE00 && unicode.In(r, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

func isBullet(text string) bool {
	return utf8.RuneCountInString(text) == 1 && strings.ContainsAny(text, "•◦▪‣⁃∙■●")
}

// isFigure finds an amount, a date or the like.
func isFigure(text string) bool {
	const mostLetters = 3 // for a unit, a currency or a month
	var digits, letters int
	for _, r := range text {
		if unicode.IsDigit(r) {
			digits++
		} else if unicode.IsLetter(r) {
			letters++
		}
	}
	return digits > 0 && letters <= mostLetters
}

// The accents that TeX draws on their own, and the marks that they stand for.
const (
	accents = "´`¨ˆ˜ˇ˘˙˚¸˝¯˛"
	marks   = "\u0301\u0300\u0308\u0302\u0303\u030C\u0306\u0307\u030A\u0327\u030B\u0304\u0328"
)

func isSpacingAccent(r rune) bool { return r >= '`' && strings.ContainsRune(accents, r) }

func isAccent(r rune) bool { return isSpacingAccent(r) || unicode.Is(unicode.Mn, r) }

// hasMarks finds a vowel sign or the like.
func hasMarks(text string) bool { return strings.ContainsFunc(text, unicode.IsMark) }

// joinAccents makes one glyph of a letter and an accent that is drawn over it.
func joinAccents(run []Glyph) []Glyph {
	covers := func(accent, letter Glyph) bool {
		return unicode.IsLetter(first(letter.Text)) && letter.isOver(accent.middle())
	}
	joined := run[:0]
	for i, g := range run {
		r, before := first(g.Text), len(joined)-1
		switch {
		case !isAccent(r):
			joined = append(joined, g)
		case unicode.Is(unicode.Mn, r) && before >= 0:
			joined[before].Text += g.Text
		case i+1 < len(run) && covers(g, run[i+1]):
			run[i+1].Text = withAccent(run[i+1].Text, r)
			run[i+1].Apart = g.Apart
		case before >= 0 && covers(g, joined[before]):
			joined[before].Text = withAccent(joined[before].Text, r)
		default:
			joined = append(joined, g)
		}
	}
	return joined
}

func withAccent(letter string, accent rune) string {
	if at := strings.IndexRune(accents, accent); at >= 0 {
		accent = []rune(marks)[utf8.RuneCountInString(accents[:at])]
	}
	return strings.Replace(letter, "ı", "i", 1) + string(accent)
}
