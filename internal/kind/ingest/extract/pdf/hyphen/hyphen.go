// Package hyphen tells the hyphen of "third-party" from that of "mainte-nance", when either ends a line.
package hyphen

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Mark stands for a hyphen and the end of its line. It is no character, so no text has it.
const Mark = "\uFFFE"

// english.txt.gz has the lower-case words of SCOWL's American and British lists, sorted. See COPYRIGHT.
//
//go:embed english.txt.gz
var packedEnglish []byte

var english = sync.OnceValue(func() []string {
	r, _ := gzip.NewReader(bytes.NewReader(packedEnglish)) // A test reads it.
	list, _ := io.ReadAll(r)
	return strings.Fields(string(list))
})

func isEnglish(word string) bool {
	_, found := slices.BinarySearch(english(), word)
	return found
}

// Mend replaces each [Mark] in a document's pages with a hyphen or with nothing.
func Mend(pages []string) {
	if !slices.ContainsFunc(pages, func(page string) bool { return strings.Contains(page, Mark) }) {
		return
	}
	d := study(pages)
	for i, page := range pages {
		parts := strings.Split(page, Mark)
		for j, b := range breaks(parts) {
			parts[j] += d.joint(b)
		}
		pages[i] = strings.Join(parts, "")
	}
}

// document is what a text shows of its own spelling.
type document struct {
	words     map[string]bool // those that are whole, and each pair around a hyphen
	inEnglish bool
	// hyphenates says that it splits words. Most text from a browser or a word processor never does.
	hyphenates bool
}

func study(pages []string) *document {
	d := &document{words: map[string]bool{}}
	var count, known int
	for _, page := range pages {
		for token := range strings.FieldsFuncSeq(strings.ToLower(page), func(r rune) bool { return !unicode.IsLetter(r) && r != '-' && string(r) != Mark }) {
			if strings.Contains(token, Mark) {
				continue
			}
			parts := strings.Split(token, "-")
			for i, part := range parts {
				d.words[part] = true
				if i > 0 {
					d.words[parts[i-1]+"-"+part] = true
				}
			}
			if len(token) > 2 {
				count++
				if isEnglish(token) {
					known++
				}
			}
		}
	}
	d.inEnglish = known*2 >= count
	for _, page := range pages {
		for _, b := range breaks(strings.Split(page, Mark)) {
			d.hyphenates = d.hyphenates || b.before != "" && b.after != "" && d.isWord(b.before+b.after)
		}
	}
	return d
}

func (d *document) isWord(word string) bool {
	word = strings.ToLower(word)
	return d.words[word] || d.inEnglish && isEnglish(word)
}

// lineBreak is the letters on either side of a [Mark].
type lineBreak struct {
	before, after string
	inName        bool // it is in a path, a setting or a phrase with other hyphens
	inAddress     bool // or in an option, where no typesetter adds a hyphen
}

// breaks gives what lies between each part and the next.
func breaks(parts []string) (all []lineBreak) {
	for i := 1; i < len(parts); i++ {
		head, tail := strings.TrimRightFunc(parts[i-1], unicode.IsLetter), strings.TrimLeftFunc(parts[i], unicode.IsLetter)
		sign, _ := utf8.DecodeLastRuneInString(head)
		word := head[strings.LastIndexAny(head, " \n")+1:]
		all = append(all, lineBreak{
			inAddress: strings.Contains(word, "://") || strings.HasPrefix(word, "--") || strings.HasPrefix(word, "www."),
			before:    parts[i-1][len(head):], after: parts[i][:len(parts[i])-len(tail)],
			inName: strings.ContainsRune("-/_.@=", sign) || strings.HasPrefix(tail, "-"),
		})
	}
	return all
}

// joint goes by the best evidence that there is.
func (d *document) joint(b lineBreak) string {
	initial, _ := utf8.DecodeRuneInString(b.after)
	switch {
	case utf8.RuneCountInString(b.before) <= 1 || b.after == "", b.inAddress, d.words[strings.ToLower(b.before+"-"+b.after)]:
		return "-"
	case d.isWord(b.before + b.after):
		return ""
	case slices.Contains([]string{"and", "or", "und", "oder"}, b.after): // as in "pre- and post-war"
		return "- "
	case unicode.IsUpper(initial), b.inName:
		return "-"
	case d.inEnglish && (!d.hyphenates || d.isWord(b.before) && d.isWord(b.after)):
		return "-"
	}
	return ""
}
