package evidence

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/longrein/longrein/internal/evidence/terms"
)

// What a sentence's score adds to its passage's: shares of its own worth, and of that of its neighbours.
const (
	ownShare    = 0.5
	beforeShare = 0.15
	afterShare  = 0.1
	// pairShare is what two words count for again, if they follow each other as they do in the question.
	pairShare = 0.5
)

const (
	// A passage that fits the budget wholeFits times is quoted whole, and a sentence is cut so that it fits sentenceFits times.
	wholeFits    = 8
	sentenceFits = 5
	// shortestSentence keeps an abbreviation or a label with what follows it.
	shortestSentence = 30
)

// sentence is the least of a passage that is quoted. A table's row is one, and so is all of a passage that is short for the budget.
type sentence struct {
	match      *match
	start, end int // in its passage's text, with the space that follows it
	// own is what its own words are worth. score counts its passage and its neighbours too.
	own   float64
	score float32
	// rank is its place among all the sentences, from 0.
	rank   int
	quoted bool
}

// rankSentences returns those of all the matches, the best first.
func rankSentences(matches []*match, query *terms.Query, worth []float64, budget int) []*sentence {
	w := newWeigher(query, worth)
	var all []*sentence
	for _, m := range matches {
		for start := 0; start < len(m.Text); {
			s := &sentence{match: m, start: start, end: start + sentenceEnd(m.Text[start:], budget/sentenceFits)}
			s.own = w.weigh(m.Text[s.start:s.end])
			m.sentences = append(m.sentences, s)
			start = s.end
		}
		for i, s := range m.sentences {
			near := ownShare * s.own
			if i > 0 {
				near += beforeShare * m.sentences[i-1].own
			}
			if i+1 < len(m.sentences) {
				near += afterShare * m.sentences[i+1].own
			}
			s.score = m.score + float32(near)
		}
		if length(m.Text) <= budget/wholeFits {
			best := slices.MaxFunc(m.sentences, func(a, b *sentence) int { return cmp.Compare(a.score, b.score) })
			best.start, best.end = 0, len(m.Text)
			m.sentences = []*sentence{best}
		}
		all = append(all, m.sentences...)
	}
	slices.SortStableFunc(all, func(a, b *sentence) int { return cmp.Compare(b.score, a.score) })
	for rank, s := range all {
		s.rank = rank
	}
	return all
}

// sentenceEnd returns where the second sentence of text starts. One of more than limit characters is cut.
func sentenceEnd(text string, limit int) int {
	inRow := strings.HasPrefix(text, "|")
	characters, ended := 0, false
	for at, r := range text {
		if characters == limit {
			return breakPoint([]byte(text), at, paragraph)
		}
		characters++
		switch {
		case unicode.IsSpace(r):
			ended = ended || !inRow && endsSentence(text[:at]) || (r == '\n' || r == '\r') && (inRow || startsBlock(text[at:]))
		case ended && characters > shortestSentence && (inRow || !unicode.IsLower(r)):
			return at
		default:
			ended = !inRow && strings.ContainsRune("。？！", r)
		}
	}
	return len(text)
}

func endsSentence(text string) bool {
	last, size := utf8.DecodeLastRuneInString(strings.TrimRight(text, `"')]»”’*`))
	return size > 0 && unicode.Is(unicode.Sentence_Terminal, last) && (last != '.' || !endsInItemNumber([]byte(text[:len(text)-1])))
}

// startsBlock reports whether the line end at the start of text is followed by an empty line, a table's row or a list's item.
func startsBlock(text string) bool {
	next := strings.TrimLeft(strings.TrimPrefix(text[1:], "\n"), " \t")
	if text[0] == '\n' {
		next = strings.TrimLeft(text[1:], " \t")
	}
	return slices.ContainsFunc([]string{"\n", "\r", "|", "- ", "* "}, func(mark string) bool { return strings.HasPrefix(next, mark) })
}

// weigher says what a sentence has of a question: each of its terms, and each two words that follow each other in both.
type weigher struct {
	scanner *terms.Scanner
	query   *terms.Query
	worth   []float64
	pairs   map[[2]int]bool
}

func newWeigher(query *terms.Query, worth []float64) *weigher {
	w := &weigher{scanner: terms.NewScanner(), query: query, worth: worth, pairs: map[[2]int]bool{}}
	for i := 1; i < len(query.Words); i++ {
		w.pairs[[2]int{query.Words[i-1], query.Words[i]}] = true
	}
	return w
}

func (w *weigher) weigh(text string) (total float64) {
	const none = -1
	seen, previous := map[[2]int]bool{}, none
	once := func(key [2]int, worth float64) {
		if !seen[key] {
			seen[key] = true
			total += worth
		}
	}
	w.scanner.Words([]byte(text), func(word []terms.Term) {
		for _, term := range word {
			if place, asked := w.query.Place(term); asked {
				once([2]int{none, place}, w.worth[place])
			}
		}
		place, asked := w.query.Place(word[0])
		if !asked {
			place = none
		}
		if pair := [2]int{previous, place}; w.pairs[pair] {
			once(pair, pairShare*(w.worth[previous]+w.worth[place]))
		}
		previous = place
	})
	return total
}
