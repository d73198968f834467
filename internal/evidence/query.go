package evidence

import (
	"strings"
	"unicode"
	"unicode/utf8"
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

// query is the terms of a question: stems of words, and pairs of characters from
// scripts that do not space their words.
type query struct {
	scanner

	terms map[string]int // numbered from 0
	// needed is how many of the terms a passage must have.
	needed int
	// These spare most of a text the lookup: the first bytes of words, and the first characters of the rest.
	firstBytes      [256]bool
	firstCharacters [1 << 12]bool
}

func newQuery(question string) *query {
	q := &query{scanner: newScanner(), terms: map[string]int{}, needed: 1}
	// A question with only common words, such as "The Who", is about those.
	for _, all := range []bool{false, true} {
		q.scan([]byte(question), func(word []byte) {
			// In capitals, a common word is another word: WHO, IT.
			acronym := len(word) > 1 && string(word) == strings.ToUpper(string(word)) && question != strings.ToUpper(question)
			word = q.fold(word)
			if all || acronym || !strings.Contains(commonWords, " "+string(word)+" ") {
				q.firstBytes[word[0]] = true
				q.add(string(stem(word)))
			}
		}, func(run []byte) { q.addRun([]rune(string(run)), all) })
		if len(q.terms) > 0 {
			break
		}
	}
	return q
}

// byCharacter is the query to try when a question's pairs match nothing, because
// its words have one character each, as in 猫吃什么. A passage must have them all.
// It is nil for a question with no Chinese characters.
func byCharacter(question string) *query {
	q := &query{scanner: newScanner(), terms: map[string]int{}}
	for _, r := range question {
		if unicode.Is(unicode.Han, r) && !strings.ContainsRune(commonCharacters, r) {
			q.addRun([]rune{r}, true)
		}
	}
	q.needed = len(q.terms)
	if q.needed == 0 {
		return nil
	}
	return q
}

func (q *query) add(term string) {
	if _, known := q.terms[term]; !known {
		q.terms[term] = len(q.terms)
	}
}

// addRun adds the pairs of characters in a run. A character that stands between
// common ones is a word by itself, and is added too.
func (q *query) addRun(run []rune, all bool) {
	common := func(i int) bool {
		return i < 0 || i == len(run) || !all && (unicode.Is(unicode.Hiragana, run[i]) || strings.ContainsRune(commonCharacters, run[i]))
	}
	for i, r := range run {
		q.firstCharacters[int(r)%len(q.firstCharacters)] = true
		if i+1 < len(run) && (!common(i) || !common(i+1)) {
			q.add(string(run[i : i+2]))
		}
		if common(i-1) && !common(i) && common(i+1) {
			q.add(string(r))
		}
	}
}

// find calls found for each occurrence of a term in text, and returns the length of text in words.
func (q *query) find(text []byte, found func(term int)) (words int) {
	look := func(candidate []byte) {
		if term, ok := q.terms[string(candidate)]; ok {
			found(term)
		}
	}
	lookForWord := func(word []byte) {
		if word[0] < utf8.RuneSelf && !q.firstBytes[word[0]|0x20] {
			return
		}
		look(stem(q.fold(word)))
	}
	q.scan(text, func(word []byte) {
		words++
		lookForWord(word)
		// The parts of a name such as maxRetries count too.
		start := 0
		for i := 1; i < len(word); i++ {
			if 'A' <= word[i] && word[i] <= 'Z' && 'a' <= word[i-1] && word[i-1] <= 'z' {
				lookForWord(word[start:i])
				start = i
			}
		}
		if start > 0 {
			lookForWord(word[start:])
		}
	}, func(run []byte) {
		for len(run) > 0 {
			words++
			r, size := utf8.DecodeRune(run)
			if q.firstCharacters[int(r)%len(q.firstCharacters)] {
				look(run[:size])
				if _, next := utf8.DecodeRune(run[size:]); next > 0 {
					look(run[:size+next])
				}
			}
			run = run[size:]
		}
	})
	return words
}
