// Package titles finds tasks by the words of their titles, by their names and by their ids.
package titles

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/longrein/longrein/internal/task"
)

// Query is a search. A task matches if each word is in its title, or is its name or its id.
type Query []word

type word struct {
	text string
	// ref is the short id or the name that the word may be.
	ref string
}

// Parse reads a search. An empty one is nil.
func Parse(search string) (q Query) {
	for text := range strings.FieldsSeq(fold(search)) {
		w := word{text: text}
		if ref, err := task.ParseRef(text); err == nil {
			w.ref = ref.Short()
		}
		q = append(q, w)
	}
	return q
}

// Matches reports whether a task does.
func (q Query) Matches(shortID, name, title string) bool {
	return q.matchesFolded(shortID, strings.ToLower(name), fold(title))
}

func (q Query) matchesFolded(shortID, name, title string) bool {
	return !slices.ContainsFunc(q, func(w word) bool {
		named := w.ref != "" && (w.ref == shortID || w.ref == name)
		return !named && !strings.Contains(title, w.text)
	})
}

// clue is the longest text that every match has, somewhere in its short id, its name or its title.
func (q Query) clue() (longest string) {
	for _, w := range q {
		text := w.text
		if w.ref != "" {
			text = w.ref
		}
		if len(text) > len(longest) {
			longest = text
		}
	}
	return longest
}

// fold ignores letter case and accents. It keeps the marks of scripts in which they are letters of their own.
func fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToLower(text)
	}
	bare := strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' { // the accents of Latin, Greek and Cyrillic
			return -1
		}
		return r
	}, norm.NFKD.String(cases.Fold().String(text)))
	return strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i").Replace(strings.ToLower(norm.NFC.String(bare)))
}
