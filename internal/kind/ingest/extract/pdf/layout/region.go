package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// region is the lines beside one gutter.
type region struct {
	lines, left, right []line
	x                  float64
	drawn              []*span // in that order
	// crossings counts how often the pen goes over the gutter and comes back. It is 1 if one side is drawn after the other.
	crossings int
}

func newRegion(lines []line, x float64) *region {
	r := &region{lines: lines, x: x, drawn: spansIn(lines)}
	slices.SortFunc(r.drawn, func(a, b *span) int { return cmp.Compare(a.order, b.order) })
	var left, right []*span
	var steps int
	for i, s := range r.drawn {
		if r.isLeft(s) {
			left = append(left, s)
		} else {
			right = append(right, s)
		}
		if i > 0 && r.isLeft(s) != r.isLeft(r.drawn[i-1]) {
			steps++
		}
	}
	r.left, r.right = linesOf(left), linesOf(right)
	r.crossings = (steps + 1) / 2
	return r
}

// isLeft reports whether a span starts left of the gutter.
func (r *region) isLeft(s *span) bool { return s.left < r.x }

func (r *region) height() int { return min(len(r.left), len(r.right)) }

// drawnByLine reports whether the pen crosses the gutter for at least two lines in three.
func (r *region) drawnByLine() bool { return r.crossings > 1 && r.crossings*3 >= r.height()*2 }

func (r *region) isTable() bool {
	const tallestRow = 6   // lines, on average
	const loosePitch = 1.7 // The rows of a form are set wider than the items of a list.
	switch {
	case slices.ContainsFunc(r.drawn, (*span).isTable), r.takesTurns():
		return false
	case r.drawnByLine():
		return !flows(r.left) || !flows(r.right)
	case r.crossings > 1:
		return r.height() <= r.crossings*tallestRow && r.linesUp()
	case flows(r.left) || flows(r.right) || !r.linesUp():
		return false
	}
	// It is a table that was drawn column by column, or a form, or else only two lists.
	loose := func(pitch float64) bool { return pitch > loosePitch }
	label := func(l line) bool { return strings.HasSuffix(l.plain(), ":") }
	value := func(l line) bool {
		return l[0].glyphs[0].Typed || isFigure(l[:1].plain()) || isFigure(l[len(l)-1:].plain())
	}
	return most(r.right, value) || most(r.left, label) || most(pitchesOf(r.left), loose)
}

// most reports whether something is so of at least half.
func most[T any](all []T, is func(T) bool) bool {
	var count int
	for _, each := range all {
		if is(each) {
			count++
		}
	}
	return count*2 >= len(all)
}

// linesUp reports whether the sides share baselines, as cells do unless they are centred in rows of many heights.
func (r *region) linesUp() bool {
	shared := len(r.left) + len(r.right) - len(r.lines)
	return shared*2 >= r.height() || r.crossings > 2
}

// flows reports whether lines are prose: sentences that fill one line and go on in the next.
func flows(lines []line) bool {
	const fullLine = 0.6 // of the widest; a shorter one ended before it had to
	var widest float64
	texts := make([]string, len(lines))
	for i, l := range lines {
		widest = max(widest, l.width())
		texts[i] = l.plain()
	}
	// These count the ends of lines: where a sentence goes on, where it may, and where it does after four words or more.
	var goOn, mayGoOn, wordy int
	for i := 1; i < len(lines); i++ {
		above, starts := texts[i-1], first(texts[i])
		isShort := !hasSeveralWords(above) || lines[i-1].width() <= widest*fullLine
		switch {
		case isShort || endsSentence(above) || !unicode.IsLetter(starts):
		case unicode.IsUpper(starts): // It may be a name, or a German noun.
			mayGoOn++
		default:
			goOn++
			if strings.Count(above, " ") >= 3 {
				wordy++
			}
		}
	}
	if goOn == 0 {
		return false
	}
	if endsSentence(texts[len(texts)-1]) {
		goOn += mayGoOn / 2
	}
	ends := len(lines) - 1
	twoInFive := goOn*5 >= ends*2
	// The phrases in a table's column go on too, so text with no punctuation must do so at every line.
	return twoInFive && isPunctuated(texts) || wordy >= 2 && wordy == ends
}

// hasSeveralWords asks for three, or for about as much in a script with no spaces.
func hasSeveralWords(text string) bool {
	const unspacedLetters = 10
	return strings.Count(text, " ") >= 2 || isUnspaced(first(text)) && utf8.RuneCountInString(text) >= unspacedLetters
}

func isPunctuated(texts []string) bool {
	all := strings.Join(texts, " ") + " "
	return strings.ContainsAny(all, "。，،।") || strings.Contains(all, ". ") || strings.Contains(all, ", ")
}

func endsSentence(text string) bool { return strings.ContainsRune(".!?。।", last(text)) }

// cut gives the line at which columns end or begin, or 0. That is a gap across all of them with
// nothing drawn on both sides of it in turn, such as the one below a running header.
func (r *region) cut() int {
	if r.takesTurns() {
		return slices.IndexFunc(r.lines, func(l line) bool { return r.isLeft(l[0]) != r.isLeft(r.lines[0][0]) })
	}
	const leastGap, widerThanMost = 1.5, 1.2 // Such a gap is more than a line's own spacing, in general and here.
	pitches := pitchesOf(r.lines)
	gap := max(leastGap, widerThanMost*median(pitches))
	above, below := r.reaches(r.lines), r.reaches(reversed(r.lines))
	for i := 1; i < len(r.lines); i++ {
		top, bottom := above[i-1], below[len(r.lines)-1-i]
		apart := top.last < bottom.first || bottom.last < top.first
		// Columns that are drawn line by line are apart at every gap, so of those only a line, or a part with one side, is cut off.
		slight := i == 1 || i == len(r.lines)-1 || !top.hasBothSides() || !bottom.hasBothSides()
		if apart && pitches[i-1] > gap && (slight || !r.drawnByLine()) {
			return i
		}
	}
	return 0
}

// takesTurns finds text that is drawn down the page, now on one side and now on the other, as in a letter.
func (r *region) takesTurns() bool {
	downwards := slices.IsSortedFunc(r.drawn, func(a, b *span) int { return cmp.Compare(b.y, a.y) })
	return downwards && len(r.left)+len(r.right) == len(r.lines)
}

// reach is what some lines cover, of the order of drawing and of the sides.
type reach struct {
	first, last       int
	hasLeft, hasRight bool
}

func (c reach) hasBothSides() bool { return c.hasLeft && c.hasRight }

// reaches gives that of the first line, of the first two, and so on.
func (r *region) reaches(lines []line) (all []reach) {
	sum := reach{first: math.MaxInt}
	for _, l := range lines {
		for _, s := range l {
			sum.first, sum.last = min(sum.first, s.order), max(sum.last, s.order)
			sum.hasLeft = sum.hasLeft || r.isLeft(s)
			sum.hasRight = sum.hasRight || !r.isLeft(s)
		}
		all = append(all, sum)
	}
	return all
}

func reversed(lines []line) []line {
	lines = slices.Clone(lines)
	slices.Reverse(lines)
	return lines
}

func median(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[(len(values)-1)/2]
}
