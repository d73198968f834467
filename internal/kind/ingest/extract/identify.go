package extract

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"sync"
)

const (
	svg = "image/svg+xml"
	// headBytes is how much of a source says what it is.
	headBytes = 4096
	// pdfSlack is how far into a file PDF viewers look for its header.
	pdfSlack = 1024
	readable = "longrein reads web pages, PDFs, Word, PowerPoint, Excel and EPUB files, feeds, JSON and text."
)

// rootElement finds the first element of a whole HTML or SVG document, or of a feed.
var rootElement = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?is)^\s*(?:(?:<\?xml.*?\?>|<!--.*?-->)\s*)*<(?:!doctype\s+)?(html|head|body|svg|rss|rdf:rdf|feed)[\s>]`)
})

func isPDF(s Source) bool {
	claimed, at := claim(s), bytes.Index(head(s.Data), []byte("%PDF-"))
	return at == 0 || at > 0 && at <= pdfSlack && (claimed == PDF || claimed == "" && bytes.Contains(s.Data, []byte("\nendobj")))
}

// identify returns the media type of a source that is no PDF. data is its bytes as UTF-8.
func identify(s Source, data []byte) (string, error) {
	claimed := claim(s)
	sniffed, _, _ := strings.Cut(http.DetectContentType(head(s.Data)), ";")
	// Some signatures are plain letters, as "BM" is, so one alone proves nothing.
	signed := !strings.HasPrefix(sniffed, "text/") && sniffed != "application/octet-stream"
	controls := countControls(head(data))
	switch binary := signed && controls > 0 || controls > 2+len(head(data))/50; {
	case binary && (strings.HasPrefix(sniffed, "image/") || !signed && strings.HasPrefix(claimed, "image/")):
		return "", image()
	case binary && signed:
		return "", fail(CodeUnsupportedType, "The source is of type %s. %s Convert it to one of those.", sniffed, readable)
	case binary && claimed == PDF:
		return "", brokenPDF()
	case binary:
		return "", fail(CodeUnsupportedType, "The source is binary data. %s If it is text, save it as UTF-8.", readable)
	case bytes.HasPrefix(data, []byte(`{\rtf`)):
		return "", fail(CodeUnsupportedType, "The source is rich text (RTF). %s Save it as one of those.", readable)
	}
	return identifyText(data, claimed, s.URL == "" && byExtension(s.Name) != "")
}

// identifyText tells the kinds of text apart. named says that the claim comes
// from the name under which somebody saved the file.
func identifyText(text []byte, claimed string, named bool) (string, error) {
	var root string
	if match := rootElement().FindSubmatch(head(text)); match != nil {
		root = strings.ToLower(string(match[1]))
	}
	switch {
	case named && claimed == Markdown:
		return Markdown, nil
	case root == "rss", root == "rdf:rdf":
		return RSS, nil
	case root == "feed":
		return Atom, nil
	case root == "svg" && claimed != HTML && claimed != Markdown || claimed == svg && root == "":
		return "", image()
	case root != "" && root != "svg", claimed == HTML && bytes.Contains(text, []byte("<")):
		return HTML, nil
	case claimed == PDF:
		return "", brokenPDF()
	case claimed == Markdown, claimed == JSON:
		return claimed, nil
	case claimed == "" && bytes.ContainsAny(head(text), "{[") && json.Valid(text):
		return JSON, nil
	// Markdown may well start with a tag, but it seldom also ends with one.
	case claimed == "" && strings.HasPrefix(http.DetectContentType(text), HTML) && bytes.HasSuffix(bytes.TrimSpace(text), []byte(">")):
		return HTML, nil
	}
	return Plain, nil
}

// claim is the type that a source is said to have, or "". A file's name is more
// to be trusted than the type that a client guessed for it. A server's word is
// more to be trusted than an address, since README.md may be a page about the file.
func claim(s Source) string {
	declared, _, _ := strings.Cut(strings.ToLower(s.ContentType), ";")
	declared = strings.TrimSpace(declared)
	switch declared {
	case "application/xhtml+xml":
		declared = HTML
	case "text/x-markdown":
		declared = Markdown
	case "application/x-ndjson", "application/jsonl", "text/json":
		declared = JSON
	case "application/octet-stream", "binary/octet-stream":
		declared = ""
	}
	if strings.HasSuffix(declared, "+json") {
		declared = JSON
	}
	named := byExtension(s.Name)
	if s.URL == "" {
		return cmp.Or(named, declared)
	}
	if u, err := url.Parse(s.URL); err == nil {
		named = cmp.Or(byExtension(u.Path), named)
	}
	if declared == "" || declared == Plain && (named == Markdown || named == JSON) {
		return named
	}
	return declared
}

// byExtension does not ask the system, whose tables differ from node to node.
func byExtension(name string) string {
	switch strings.ToLower(path.Ext(name)) {
	case ".html", ".htm", ".xhtml":
		return HTML
	case ".pdf":
		return PDF
	case ".md", ".markdown", ".mdx":
		return Markdown
	case ".txt", ".text":
		return Plain
	case ".json", ".jsonl", ".ndjson", ".ipynb":
		return JSON
	case ".docx", ".docm", ".dotx":
		return Word
	case ".pptx", ".pptm", ".ppsx":
		return PowerPoint
	case ".xlsx", ".xlsm", ".xltx":
		return Excel
	case ".epub":
		return EPUB
	case ".svg":
		return svg
	}
	return ""
}

func head(data []byte) []byte { return data[:min(len(data), headBytes)] }

// countControls counts the bytes that text does not have. A log has escapes and backspaces.
func countControls(data []byte) (count int) {
	for _, b := range data {
		if b < ' ' && strings.IndexByte("\t\n\v\f\r\b\x1b", b) < 0 {
			count++
		}
	}
	return count
}

func image() error {
	return fail(CodeImage, "The source is an image, and longrein does not recognise text in images. Run it through OCR, and send the text.")
}
