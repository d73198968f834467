package terms

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

type class int

const (
	separator class = iota
	spaced          // part of a word, in a script that puts space between words
	syllable        // a character of Chinese, Japanese or Korean
	unspaced        // a letter of Thai, or of another alphabet that does not
	invisible       // such as a soft hyphen, which does not end a word
)

func classOf(r rune) class {
	switch {
	case r < utf8.RuneSelf:
		if 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9' {
			return spaced
		}
		return separator
	case 'À' <= r && r <= 'ſ' && r != '×' && r != '÷', 'Ѐ' <= r && r <= 'ҁ': // most of Latin and Cyrillic, without a search
		return spaced
	case 0x4e00 <= r && r <= 0x9fff: // and of Han
		return syllable
	case r != '\u200b' && unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return invisible
	case !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r):
		return separator
	case r < 0xe00 || unicode.IsDigit(r):
		return spaced
	case r == 'ー' || unicode.In(r, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Han):
		return syllable
	case unicode.In(r, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar):
		return unspaced
	}
	return spaced
}

// Scanner finds the words of a text. What it passes on is valid only during the call.
type Scanner struct {
	caser                    cases.Caser
	normal, folded, separate []byte
	// known holds the folded forms of words beyond ASCII, which are slow to fold and mostly recur.
	known map[string]string

	terms   []Term
	letters []rune
}

// Bounds on what a scanner remembers.
const (
	maxKnownWords = 1 << 15
	maxKnownBytes = 64
)

// NewScanner returns one for a single goroutine.
func NewScanner() *Scanner { return &Scanner{caser: cases.Fold(), known: map[string]string{}} }

// scan passes on each word, and each run of characters that are not spaced, in normal form KC.
func (s *Scanner) scan(text []byte, found func(class, []byte)) {
	if norm.NFKC.QuickSpan(text) < len(text) {
		s.normal = norm.NFKC.Append(s.normal[:0], text...)
		text = s.normal
	}
	start, current := 0, separator
	for at := 0; at <= len(text); {
		r, size := ' ', 1
		if at < len(text) {
			r = rune(text[at])
			if r >= utf8.RuneSelf {
				r, size = utf8.DecodeRune(text[at:])
			}
		}
		if next := classOf(r); next != current && (next != invisible || current != spaced) {
			if current != separator && current != invisible {
				found(current, text[start:at])
			}
			start, current = at, next
		}
		at += size
	}
}

// fold returns a word without what people leave out or vary when they type it:
// letter case, accents on Latin and Greek letters, Hebrew and Arabic vowel marks, and what [plain] does.
func (s *Scanner) fold(word []byte) []byte {
	s.folded = s.folded[:0]
	for _, c := range word {
		if c >= utf8.RuneSelf {
			return s.recall(word)
		}
		s.folded = append(s.folded, c|0x20) // Digits have that bit already.
	}
	return s.folded
}

func (s *Scanner) recall(word []byte) []byte {
	if folded, ok := s.known[string(word)]; ok {
		s.folded = append(s.folded[:0], folded...)
		return s.folded
	}
	if len(s.known) == maxKnownWords {
		clear(s.known)
	}
	s.foldUnicode(word)
	if len(word) <= maxKnownBytes {
		s.known[string(word)] = string(s.folded)
	}
	return s.folded
}

func (s *Scanner) foldUnicode(word []byte) {
	s.folded, _, _ = transform.Append(s.caser, s.folded[:0], word) // Folding cannot fail.
	s.separate = norm.NFD.Append(s.separate[:0], s.folded...)
	s.folded = s.folded[:0]
	var base rune
	for _, r := range string(s.separate) {
		switch {
		case classOf(r) == invisible:
			continue
		case !unicode.Is(unicode.Mn, r):
			base = r
		case base == 'е' || unicode.In(base, unicode.Latin, unicode.Greek, unicode.Hebrew, unicode.Arabic): // Russian writes ё as е.
			continue
		}
		if usual := plain(r); usual != 0 {
			s.folded = utf8.AppendRune(s.folded, usual)
		}
	}
}

// plain returns the character that is commonly written for r, or 0 for one that is commonly left out.
func plain(r rune) rune {
	switch r {
	case 'ı':
		return 'i'
	case 'đ':
		return 'd'
	case 'ł':
		return 'l'
	case 'ø':
		return 'o'
	case '\u0649', '\u06cc': // Arabic alef maksura, and Persian yeh
		return '\u064a'
	case '\u0629': // ta marbuta
		return '\u0647'
	case '\u06a9': // Persian kaf
		return '\u0643'
	case '\u0901': // Devanagari candrabindu
		return '\u0902'
	case '\u0640', '\u093c': // tatweel, and nukta
		return 0
	}
	for _, zero := range [...]rune{'\u0660', '\u06f0', '\u0966', '\u09e6', '\u0e50'} { // Arabic, Persian, Devanagari, Bengali and Thai
		if zero <= r && r <= zero+9 {
			return '0' + r - zero
		}
	}
	return r
}
