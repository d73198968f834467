// Package extract turns the bytes of a source into text: a web page, a PDF or
// another document into Markdown, and text into clean UTF-8.
//
// The libraries that read documents cannot be interrupted, and a small input
// can cost them any amount of time and memory. So they run in a reader: this
// binary, run again. A program that uses this package, and so the TestMain of
// any test that does, must call [Serve] before anything else.
package extract

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
	"github.com/longrein/longrein/internal/task"
)

// The codes with which [Read] fails, besides [api.FailInternal].
const (
	CodeTooLarge          = fetch.CodeTooLarge
	CodeUnpacksTooLarge   = fetch.CodeUnpacksTooLarge // a document that needs too much memory, or holds too much text
	CodeTooComplex        = "too_complex"             // reading took too long
	CodeEncryptedPDF      = "pdf_encrypted"
	CodeBrokenPDF         = "pdf_broken"
	CodeEncryptedDocument = "document_encrypted" // an Office file or an e-book
	CodeBrokenDocument    = "document_broken"
	CodeImage             = "image_unsupported"
	CodeUnsupportedType   = "unsupported_type" // of none of the types below
)

// The media types of a [Document].
const (
	HTML       = "text/html"
	PDF        = "application/pdf"
	Markdown   = "text/markdown"
	Plain      = "text/plain"
	Word       = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
	PowerPoint = "application/vnd.openxmlformats-officedocument.presentationml.presentation"
	Excel      = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	EPUB       = "application/epub+zip"
	RSS        = "application/rss+xml"
	Atom       = "application/atom+xml"
	JSON       = "application/json"
	Notebook   = "application/x-ipynb+json"
)

const maxTitleChars = 300

// Source is something to read. Its bytes have the last word on what it is.
type Source struct {
	Data        []byte
	ContentType string // may be missing or wrong
	URL         string // "" for a file
	Name        string // a file's name, or a title
	Encoding    string // that of a text, if the user named one
	// CacheDir names a private directory, made when needed, that keeps the compiled
	// PDF engine. Without one, every PDF spends seconds compiling it again.
	CacheDir string
	// Owner is whose share of the readers it takes.
	Owner budget.Owner
	// Doing, if set, is told when the source waits for a reader, and when it has one.
	Doing func(activity string)
}

func (s Source) report(activity string) {
	if s.Doing != nil {
		s.Doing(activity)
	}
}

// Document is what a source says.
type Document struct {
	// Title is one line: the source's own title, or else its name. It may be empty.
	Title string
	// Text is valid UTF-8, with no control characters but line feeds and tabs.
	// It is Markdown unless the source is plain text, and empty for a scan.
	Text string
	// MediaType is that of the source.
	MediaType string
	// Pages has the byte offset in Text at which each page of a PDF, or each slide, starts. A
	// page with no text starts where the next one does, or at the end.
	Pages       []int
	PublishedAt *time.Time // as a web page states it
	Partial     bool       // some pages have text and some have none
	Warnings    []string   // what may make Text differ from the source
	// Next has the addresses to which a page with no Text of its own sends its reader.
	Next []string
}

// Read gives a source's text, or an [api.Failure]. When ctx ends first, it ends
// the reader, waits until that is gone, and returns the context's cause.
func Read(ctx context.Context, s Source) (Document, error) {
	if ctx.Err() != nil {
		return Document{}, context.Cause(ctx)
	}
	if len(s.Data) > fetch.MaxBytes {
		return Document{}, fail(CodeTooLarge, "The source is over %d MiB, the most that one may hold. Send it in parts.", fetch.MaxBytes>>20)
	}
	read := readEncoded
	switch {
	case isZip(s.Data):
		read = readPacked
	case isCompound(s.Data):
		return Document{}, compoundFailure(s.Data, claim(s))
	case isPDF(s):
		read = readPDF
	}
	doc, err := read(ctx, s)
	if err != nil {
		return Document{}, err
	}
	doc.Title = cmp.Or(task.Line(doc.Title, maxTitleChars), task.Line(s.Name, maxTitleChars))
	return doc, nil
}

// The time that a reader is given, each many times what a real source of 25 MiB needs.
const (
	articleTime  = 20 * time.Second
	wordsTime    = time.Minute
	documentTime = time.Minute
	pdfTime      = 2 * time.Minute
)

// readPage settles for a page's bare words if its structure is too much to follow.
func readPage(ctx context.Context, s Source) (Document, error) {
	doc, err := readers().run(ctx, job{Work: workArticle, URL: s.URL}, s, articleTime)
	if gaveUp(err) {
		doc, err = readers().run(ctx, job{Work: workWords}, s, wordsTime)
		doc.Warnings = []string{"The page is too large or tangled for its structure to be followed, so this is all its words, with no headings or tables."}
	}
	if gaveUp(err) {
		err = fail(CodeTooComplex, "The page is too complex to read. Save the part that matters as text, and send that.")
	}
	return doc, err
}

func readPDF(ctx context.Context, s Source) (Document, error) {
	doc, err := readers().run(ctx, job{Work: workPDF, CacheDir: s.CacheDir}, s, pdfTime)
	doc.MediaType = PDF
	switch {
	case errors.Is(err, errMemory):
		err = fail(CodeUnpacksTooLarge, "The PDF unpacks to more than longrein will read. Send the pages that matter as a PDF of their own.")
	case errors.Is(err, errTime):
		err = fail(CodeTooComplex, "The PDF takes too long to read. Send the pages that matter as a PDF of their own.")
	case errors.Is(err, errUnreadable):
		err = brokenPDF()
	}
	return doc, err
}

func brokenPDF() error {
	return fail(CodeBrokenPDF, "The PDF is damaged or incomplete. Download or export it again.")
}

func fail(code, format string, args ...any) error {
	return &api.Failure{Code: code, Message: fmt.Sprintf(format, args...)}
}
