package terms

import (
	"bytes"
	"unicode/utf8"
)

// withoutArticle takes "the" off a folded Arabic word, with any particle that is joined to it.
func withoutArticle(word []byte) []byte {
	if len(word) == 0 || word[0] < utf8.RuneSelf {
		return word
	}
	for _, article := range [...]string{"ال", "وال", "بال", "كال", "فال", "لل"} {
		if rest, ok := bytes.CutPrefix(word, []byte(article)); ok && utf8.RuneCount(rest) >= 2 {
			return rest
		}
	}
	return word
}

// stem takes the English endings -s, -ed and -ing off a folded word, in place, so
// that a word's forms are one term. It follows steps 1 and 5 of Porter's
// algorithm, and leaves out those that join different words. The first byte stays.
func stem(word []byte) []byte {
	if len(word) <= 2 {
		return word
	}
	if ends(word, "s") && len(word) > 3 && !ends(word, "ss") && !ends(word, "us") {
		word = word[:len(word)-1]
	}
	word = withoutTense(word)
	switch rest := word[:len(word)-1]; {
	case ends(word, "ie"):
		word = rest
	case ends(word, "y") && len(rest) > 1 && !isVowel(word, len(rest)-1):
		word[len(rest)] = 'i'
	case ends(word, "e") && syllables(rest) > 0 && !isShort(rest):
		word = rest
	case ends(word, "ll") && syllables(word) > 1:
		word = rest
	}
	return word
}

func withoutTense(word []byte) []byte {
	if ends(word, "eed") { // agreed, but not speed
		if syllables(word[:len(word)-3]) > 0 {
			return word[:len(word)-1]
		}
		return word
	}
	rest, ok := bytes.CutSuffix(word, []byte("ed"))
	if !ok {
		rest, ok = bytes.CutSuffix(word, []byte("ing"))
	}
	if !ok || len(rest) < 2 || !bytes.ContainsAny(rest, "aeiouy") {
		return word
	}
	switch last := len(rest) - 1; {
	case last > 2 && rest[last] == rest[last-1] && bytes.ContainsAny(rest[last:], "bdgmnprt"):
		return rest[:last] // stopped
	case isShort(rest):
		return append(rest, 'e') // stored
	}
	return rest
}

func ends(word []byte, suffix string) bool {
	return len(word) >= len(suffix) && string(word[len(word)-len(suffix):]) == suffix
}

func isVowel(word []byte, i int) bool {
	plain := func(c byte) bool { return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u' }
	return plain(word[i]) || word[i] == 'y' && i > 0 && !plain(word[i-1])
}

// syllables counts the vowels that a consonant follows.
func syllables(word []byte) (n int) {
	for i := 1; i < len(word); i++ {
		if isVowel(word, i-1) && !isVowel(word, i) {
			n++
		}
	}
	return n
}

// isShort reports whether a final e makes another word of this one, as with "plan" and "us".
func isShort(word []byte) bool {
	last := len(word) - 1
	return syllables(word) == 1 && !isVowel(word, last) && isVowel(word, last-1) && (last == 1 || !isVowel(word, last-2)) &&
		!bytes.ContainsAny(word[last:], "wxy")
}
