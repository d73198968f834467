package layout

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

func classOf(r rune) bidi.Class {
	properties, _ := bidi.LookupRune(r)
	return properties.Class()
}

func isRightToLeft(r rune) bool {
	const firstHebrew = 0x590 // No earlier script runs that way, which spares most text the look-up.
	return r >= firstHebrew && (classOf(r) == bidi.R || classOf(r) == bidi.AL)
}

// readsRightToLeft goes by most of the letters. Fewer will do if the text starts with them
// at the right, since a foreign name in Latin letters is commoner than the reverse.
func readsRightToLeft(lines []line) bool {
	var backward, forward int
	var startsBackward bool // The rightmost letter of the first line reads to the left.
	for i, l := range lines {
		for _, s := range l {
			for _, g := range s.glyphs {
				switch r := first(g.Text); {
				case isRightToLeft(r):
					backward++
					startsBackward = startsBackward || i == 0
				case unicode.IsLetter(r):
					forward++
					startsBackward = startsBackward && i > 0
				}
			}
		}
	}
	return backward > forward || startsBackward && backward*2 > forward
}

// inVisualOrder sorts a run by position, since the engine's own reordering goes wrong.
// A vowel mark goes with the letter under it.
func inVisualOrder(run []Glyph) []Glyph {
	var letters, vowels []Glyph
	for _, g := range run {
		if unicode.Is(unicode.Mn, first(g.Text)) {
			vowels = append(vowels, g)
			continue
		}
		g.Left = min(g.Left, g.X) // The box may hold only the ink.
		letters = append(letters, g)
	}
	slices.SortStableFunc(letters, func(a, b Glyph) int { return cmp.Compare(a.middle(), b.middle()) })
	for i := range letters {
		letters[i].Apart = i > 0 && letters[i].Left-letters[i-1].Right > wordGap*letters[i].Size
	}
	for _, vowel := range vowels {
		at, _ := slices.BinarySearchFunc(letters, vowel.middle(), func(g Glyph, x float64) int { return cmp.Compare(g.Right, x) })
		if len(letters) > 0 {
			letters[min(at, len(letters)-1)].Text += vowel.Text
		}
	}
	return letters
}

// inReadingOrder undoes Unicode's bidirectional algorithm, for pieces that are listed as they stand, from the left.
func inReadingOrder(pieces []piece, rightToLeft bool) {
	is := func(classes ...bidi.Class) func(piece) bool {
		return func(p piece) bool { return slices.Contains(classes, classOf(first(p.text))) }
	}
	backward, forward := is(bidi.R, bidi.AL), is(bidi.L)
	if !slices.ContainsFunc(pieces, backward) {
		return
	}
	if rightToLeft {
		reverse(pieces, forward, backward)
		return
	}
	for _, stretch := range stretches(pieces, backward, forward) {
		reverse(stretch, forward, backward)
	}
}

// reverse turns pieces round, but for Latin phrases and numbers, which read from the left in any text.
func reverse(pieces []piece, forward, backward func(piece) bool) {
	keeps := keepOrder(pieces, forward, backward)
	// Those are turned twice: each by itself, and then with the whole.
	for start, i := 0, 0; i <= len(pieces); i++ {
		if i == len(pieces) || !keeps[i] {
			slices.Reverse(pieces[start:i])
			start = i + 1
		}
	}
	slices.Reverse(pieces)
	faceBrackets(pieces)
}

// keepOrder says which pieces belong to a Latin phrase or a number.
func keepOrder(pieces []piece, forward, backward func(piece) bool) []bool {
	digit := func(i int) bool { return i >= 0 && i < len(pieces) && unicode.IsDigit(first(pieces[i].text)) }
	keeps := make([]bool, len(pieces))
	var inPhrase bool
	var lastKept int // the last Latin letter or digit
	for i, p := range pieces {
		class := classOf(first(p.text))
		switch {
		case backward(p):
			inPhrase = false
		case forward(p) || digit(i):
			for j := lastKept; inPhrase && j < i; j++ { // the spaces and signs inside the phrase
				keeps[j] = true
			}
			keeps[i] = true
			inPhrase = inPhrase || forward(p)
			lastKept = i
		case class == bidi.CS || class == bidi.ES: // a separator, as in 1,5 or 2-3
			keeps[i] = digit(i-1) && digit(i+1)
		case class == bidi.ET: // a unit, as in 5%
			keeps[i] = digit(i - 1)
		}
	}
	return keeps
}

// stretches gives each longest part that starts and ends with a member, and holds no stranger.
func stretches(pieces []piece, member, stranger func(piece) bool) (all [][]piece) {
	start := -1
	for i, p := range pieces {
		switch {
		case stranger(p):
			start = -1
		case member(p) && start < 0:
			start = i
			all = append(all, pieces[i:i+1])
		case member(p):
			all[len(all)-1] = pieces[start : i+1]
		}
	}
	return all
}

// faceBrackets turns each bracket towards its text. Files, and the engine, differ on whether one is stored mirrored.
func faceBrackets(pieces []piece) {
	const opening, closing = "([{", ")]}"
	isWord := func(i int) bool { return i >= 0 && i < len(pieces) && isWordRune(first(pieces[i].text)) }
	for i, p := range pieces {
		kind := max(strings.Index(opening, p.text), strings.Index(closing, p.text))
		switch {
		case kind < 0 || isWord(i-1) == isWord(i+1):
		case isWord(i + 1):
			pieces[i].text = opening[kind : kind+1]
		default:
			pieces[i].text = closing[kind : kind+1]
		}
	}
}
