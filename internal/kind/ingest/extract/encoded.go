package extract

import (
	"cmp"
	"context"
	"mime"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/longrein/longrein/internal/text/decode"
)

// EncodingAdvice is the part of a warning that holds only where the user can give [Source.Encoding].
const EncodingAdvice = "name its encoding with --encoding, or "

// readEncoded reads a source that is text of some kind.
func readEncoded(ctx context.Context, s Source) (doc Document, err error) {
	text, guess, err := decode.Text(s.Data, cmp.Or(s.Encoding, statedEncoding(s)))
	if err != nil {
		return Document{}, err
	}
	data := []byte(text)
	mediaType, err := identify(s, data)
	damaged := strings.ContainsRune(text, utf8.RuneError) && !utf8.Valid(s.Data)
	s.Data = data
	switch {
	case err != nil:
	case mediaType == HTML:
		doc, err = readPage(ctx, s)
	case mediaType == JSON:
		doc, err = readStructured(ctx, s, workJSON, "JSON")
	case mediaType == RSS, mediaType == Atom:
		doc, err = readStructured(ctx, s, workFeed, "a feed")
	default:
		doc = readText(text)
	}
	doc.MediaType = cmp.Or(doc.MediaType, mediaType)
	if guess != "" {
		doc.Warnings = append(doc.Warnings, "The text is not UTF-8, and was read as "+guess+". If its letters look wrong, "+EncodingAdvice+"save it as UTF-8.")
	}
	if damaged {
		doc.Warnings = append(doc.Warnings, "Some bytes do not fit the text's encoding, and show as \uFFFD. Save it as UTF-8.")
	}
	return doc, err
}

// readStructured settles for the text as it is, if that is malformed or too large to take apart.
func readStructured(ctx context.Context, s Source, w work, what string) (Document, error) {
	doc, err := readers().run(ctx, job{Work: w, URL: s.URL}, s, documentTime)
	if gaveUp(err) {
		warning := "The source could not be read as " + what + ", so this is its text as it stands."
		text := string(s.Data)
		if w == workJSON {
			text = unescapeLetters(text)
		}
		return Document{Text: clean(text), MediaType: Plain, Warnings: []string{warning}}, nil
	}
	return doc, err
}

var ownLabel = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?is)^\s*(?:<\?xml[^>]*encoding|(?:<.*?)?<meta\s[^>]*charset)\s*=\s*["']?([\w-]+)`)
})

// statedEncoding gives the label that a server, a page or an XML file states, if it is a known one.
func statedEncoding(s Source) string {
	const longestHead = 64 << 10
	_, parameters, _ := mime.ParseMediaType(s.ContentType) // A malformed type has none.
	if name, err := decode.Name(parameters["charset"]); err == nil {
		return name
	}
	match := ownLabel().FindSubmatch(s.Data[:min(len(s.Data), longestHead)])
	if match == nil {
		return ""
	}
	name, _ := decode.Name(string(match[1])) // An unknown label says nothing.
	if strings.HasPrefix(name, "utf-16") {   // Then it could not have been read as ASCII.
		return ""
	}
	return name
}
