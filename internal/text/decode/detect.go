package decode

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// noEvidence is the confidence, out of 100, that the library has in any encoding that merely could hold the bytes.
const noEvidence = 10

// detect gives the library's answer, or a browser's where it has none. Unicode is
// certain, since it is told by the form of the bytes and not by how common their letters are.
func detect(sample []byte) (found encoding.Encoding, certain bool) {
	results, _ := chardet.NewTextDetector().DetectAll(beyondASCII(sample)) // Its one error is that there are none.
	slices.SortFunc(results, func(a, b chardet.Result) int { return cmp.Or(rank(b)-rank(a), cmp.Compare(a.Charset, b.Charset)) })
	for _, result := range results {
		if e, err := lookUp(result.Charset); err == nil && result.Confidence > noEvidence {
			return e, strings.HasPrefix(result.Charset, "UTF-")
		}
	}
	return charmap.Windows1252, false
}

// rank settles ties, which the library leaves to chance, for the commoner encoding.
func rank(r chardet.Result) int {
	switch r.Charset {
	case "UTF-8", "UTF-16LE", "UTF-16BE":
		return 200 + r.Confidence
	case "windows-1252", "ISO-8859-1":
		return 1 + r.Confidence
	}
	return r.Confidence
}

// beyondASCII keeps the phrases that are evidence. The library would take a Russian
// page's scripts, or a table's English columns, for its language.
func beyondASCII(sample []byte) []byte {
	phrases := bytes.FieldsFunc(sample, func(r rune) bool { return strings.ContainsRune("\n\t<>;,\"", r) })
	phrases = slices.DeleteFunc(phrases, func(phrase []byte) bool {
		return !slices.ContainsFunc(phrase, func(b byte) bool { return b >= utf8.RuneSelf })
	})
	return bytes.Join(phrases, []byte(" "))
}
