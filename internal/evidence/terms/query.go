package terms

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// Words that shape a question without saying what it is about. If they counted,
// nearly every passage would match any question.
const (
	commonWords = " a about am an and any are as at be been being but by can could d did do does for from had has have he her his how" +
		" i if in into is it its ll m many me much my of on or our please re s shall she should so some t tell than that the their" +
		" them then there these they this those to ve was we were what when where which who whom whose why will with would you your "
	// Chinese particles and question words, and Korean particles.
	commonCharacters = "的了是在和与與吗嗎呢吧么麼什怎哪谁誰为為何如有这這那个個多少请請은는이가을를의에와과도"
)

// stemWeight is what a word's stem counts for. Each of its n runs of letters counts for 1/√n, so a long word does not drown the short ones.
const stemWeight = 0.5

// Query is what a question looks for. Terms are named by their place in Terms.
type Query struct {
	Terms []Term
	// Weights says how much of a word each term is.
	Weights []float64
	// Words has the first term of each word, in the question's order.
	Words []int

	// A passage matches if it has any one of the Clues. Without them, a few shared letters would do.
	Clues []Clue
	// LastResort is for when nothing matches because the words have one character each, as in 猫吃什么.
	LastResort Clue

	places map[Term]int
}

// Clue is some terms, of which a passage must have so many.
type Clue struct {
	Terms  []int
	Needed int
}

// NewQuery returns one with no Clues if the question has no word.
func NewQuery(question string) *Query {
	q := parse(question, false)
	if len(q.Clues) == 0 { // A question with only common words, such as "The Who", is about those.
		q = parse(question, true)
	}
	return q
}

func parse(question string, keepCommon bool) *Query {
	q, s := &Query{places: map[Term]int{}}, NewScanner()
	shouted := question == strings.ToUpper(question)
	s.scan([]byte(question), func(kind class, written []byte) {
		switch kind {
		case syllable:
			q.addSyllables([]rune(string(written)), keepCommon)
		case unspaced:
			q.addUnspaced([]rune(string(written)))
		default:
			// In capitals, a common word is another word: WHO, IT.
			acronym := len(written) > 1 && string(written) == strings.ToUpper(string(written)) && !shouted
			if keepCommon || acronym || !strings.Contains(commonWords, " "+strings.ToLower(string(written))+" ") {
				q.addWord(s.ofWord(written), s.accented(written))
			}
		}
	})
	q.LastResort.Needed = len(q.LastResort.Terms)
	return q
}

// Place returns where a term is in Terms.
func (q *Query) Place(term Term) (place int, asked bool) {
	place, asked = q.places[term]
	return place, asked
}

func (q *Query) add(term Term, weight float64) (place int) {
	place, known := q.places[term]
	if !known {
		place = len(q.Terms)
		q.places[term] = place
		q.Terms = append(q.Terms, term)
		q.Weights = append(q.Weights, 0)
	}
	q.Weights[place] = max(q.Weights[place], weight)
	return place
}

func (q *Query) addClue(needed int, terms ...int) {
	if !slices.ContainsFunc(q.Clues, func(c Clue) bool { return slices.Equal(c.Terms, terms) }) {
		q.Clues = append(q.Clues, Clue{Terms: terms, Needed: needed})
	}
}

// addWord has a passage match by the word's stem, or by most of its runs of letters.
// It scores higher if it has the word's accents too.
func (q *Query) addWord(terms, accented []Term) {
	for _, term := range accented {
		q.add(term, stemWeight)
	}
	own, runs := terms[0], terms[1:]
	weight := stemWeight
	if len(runs) == 0 {
		weight++
	}
	place := q.add(own, weight)
	q.Words = append(q.Words, place)
	q.addClue(1, place)

	var places []int
	for _, run := range runs {
		places = append(places, q.add(run, 1/math.Sqrt(float64(len(runs)))))
	}
	if len(runs) > 0 {
		q.addClue(len(runs)/2+1, places...)
	}
}

// addSyllables has a passage match by any pair of characters. One that stands between common ones is a word by itself.
func (q *Query) addSyllables(run []rune, keepCommon bool) {
	common := func(i int) bool {
		return i < 0 || i == len(run) || !keepCommon && (unicode.Is(unicode.Hiragana, run[i]) || strings.ContainsRune(commonCharacters, run[i]))
	}
	for i, r := range run {
		if i+1 < len(run) && (!common(i) || !common(i+1)) {
			q.addClue(1, q.add(hash(run[i:i+2]), 1))
		}
		if common(i) {
			continue
		}
		place := q.add(hash(run[i:i+1]), 1)
		q.Words = append(q.Words, place)
		if common(i-1) && common(i+1) {
			q.addClue(1, place)
		}
		if unicode.Is(unicode.Han, r) {
			q.LastResort.Terms = append(q.LastResort.Terms, place)
		}
	}
}

// addUnspaced has a passage match by any run of letters, since nothing says where a word ends.
func (q *Query) addUnspaced(run []rune) {
	size := min(unspacedRun, len(run))
	for i := range len(run) - size + 1 {
		place := q.add(hash(run[i:i+size]), 1)
		q.Words = append(q.Words, place)
		q.addClue(1, place)
	}
}
