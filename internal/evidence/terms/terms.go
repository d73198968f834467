// Package terms turns text in any language into the terms by which it is indexed and asked for.
//
// A word gives itself and its runs of four letters, so its forms and compounds share terms
// whatever its language. Text without spaces gives short runs of its characters.
//
// Terms are stored. After a change to them, a migration must empty the index.
package terms

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// Term is the hash of a word, or of a part of one.
type Term uint32

const (
	// Reserved is how many terms, from 0, no text has.
	Reserved = 2

	spacedRun   = 4
	unspacedRun = 3
	// A word with more letters than longestWord is a hash or a key, and has no parts.
	longestWord = 48
)

// Words passes on the terms of each word of a text, the word's own first.
// Where words are not spaced, each character counts as one.
func (s *Scanner) Words(text []byte, found func([]Term)) {
	s.scan(text, func(kind class, written []byte) {
		if kind == spaced {
			eachName(written, func(word []byte) { found(append(s.ofWord(word), s.accented(word)...)) })
			return
		}
		run := s.runes(written)
		for i := range run {
			found(s.ofCharacter(kind, run[i:]))
		}
	})
}

// eachName passes on a word and, if it is a name such as maxRetries, its parts.
func eachName(word []byte, found func([]byte)) {
	found(word)
	start := 0
	for i := 1; i < len(word); i++ {
		if 'A' <= word[i] && word[i] <= 'Z' && 'a' <= word[i-1] && word[i-1] <= 'z' {
			found(word[start:i])
			start = i
		}
	}
	if start > 0 {
		found(word[start:])
	}
}

// ofWord returns a word's stem, and then its runs of letters. A space at each end tells its start from its middle.
func (s *Scanner) ofWord(written []byte) []Term {
	word := withoutArticle(s.fold(written))
	s.terms = append(s.terms[:0], 0)
	first, _ := utf8.DecodeRune(word)
	if letters := utf8.RuneCount(word); letters > 2 && letters <= longestWord && !unicode.IsDigit(first) {
		s.letters = append(s.letters[:0], ' ')
		for _, r := range string(word) {
			s.letters = append(s.letters, r)
		}
		s.letters = append(s.letters, ' ')
		for i := range len(s.letters) - spacedRun + 1 {
			s.terms = append(s.terms, hash(s.letters[i:i+spacedRun]))
		}
	}
	s.terms[0] = hash(append(s.runes(stem(word)), 0)) // No run of letters has that end.
	return s.terms
}

// accented returns the term of a word with its accents, if it has any. In Vietnamese, for one, they tell most words apart.
func (s *Scanner) accented(written []byte) []Term {
	for _, r := range string(written) {
		if r >= utf8.RuneSelf && unicode.Is(unicode.Latin, r) {
			return []Term{hash(append(s.runes(bytes.ToLower(written)), 1))} // No other term has that end.
		}
	}
	return nil
}

// ofCharacter returns the terms that begin at the first character of run.
func (s *Scanner) ofCharacter(kind class, run []rune) []Term {
	if kind == unspaced {
		s.terms = append(s.terms[:0], hash(run[:min(unspacedRun, len(run))]))
	} else {
		s.terms = append(s.terms[:0], hash(run[:1]))
	}
	if len(run) > 1 {
		s.terms = append(s.terms, hash(run[:2]))
	}
	return s.terms
}

func (s *Scanner) runes(text []byte) []rune {
	s.letters = s.letters[:0]
	for _, r := range string(text) {
		s.letters = append(s.letters, r)
	}
	return s.letters
}

func hash(letters []rune) Term {
	var h uint64
	for _, r := range letters {
		h = (h + uint64(r) + 1) * 0x9e3779b97f4a7c15
		h ^= h >> 29
	}
	return max(Term(h>>32), Reserved)
}
