// Package pdf asks PDFium what a PDF's pages show, and has that laid out as Markdown.
package pdf

import (
	"errors"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"github.com/longrein/longrein/internal/kind/ingest/extract/pdf/hyphen"
	"github.com/longrein/longrein/internal/kind/ingest/extract/pdf/layout"
)

// The faults that are not damage.
var (
	ErrEncrypted = errors.New("the PDF is encrypted")
	ErrTooLarge  = errors.New("the PDF holds too much text")
)

// Document is what a PDF says.
type Document struct {
	Title    string
	Pages    []string // empty for one that is blank, scanned or damaged
	Damaged  int      // counts pages
	Warnings []string
}

// file is an open PDF.
type file struct {
	engine pdfium.Pdfium
	ref    references.FPDF_DOCUMENT
	form   references.FPDF_FORMHANDLE // made at the first field

	handlesTaken int // for the drawings of its pages
}

// Read takes the most text that the file may hold, in bytes.
func Read(engine pdfium.Pdfium, data []byte, most int) (Document, error) {
	opened, err := engine.OpenDocument(&requests.OpenDocument{File: &data})
	if errors.Is(err, pdferrors.ErrPassword) || errors.Is(err, pdferrors.ErrSecurity) {
		return Document{}, ErrEncrypted
	}
	if err != nil {
		return Document{}, err
	}
	f := &file{engine: engine, ref: opened.Document}
	count, err := engine.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: f.ref})
	if err != nil {
		return Document{}, err
	}
	doc := Document{Title: optional(engine.FPDF_GetMetaText(&requests.FPDF_GetMetaText{Document: f.ref, Tag: "Title"})).Value}
	pages := make([][]layout.Block, count.PageCount)
	for index := range pages {
		page := requests.Page{ByIndex: &requests.PageByIndex{Document: f.ref, Index: index}}
		glyphs, err := f.glyphs(page)
		if errors.Is(err, pdferrors.ErrPage) {
			doc.Damaged++
			continue
		} else if err != nil {
			return Document{}, err
		}
		pages[index] = layout.Page(f.annotate(page, glyphs), f.drawing(page))
		for _, block := range pages[index] {
			most -= len(block.Text)
		}
		if most < 0 {
			return Document{}, ErrTooLarge
		}
	}
	doc.Pages = layout.Markdown(pages)
	hyphen.Mend(doc.Pages)
	if optional(engine.FPDF_GetFormType(&requests.FPDF_GetFormType{Document: f.ref})).FormType == enums.FPDF_FORMTYPE_XFA_FULL {
		doc.Warnings = append(doc.Warnings, "The PDF is a form that only Adobe's programs draw (XFA), so its fields are missing. Print it to a new PDF, and send that.")
	}
	return doc, nil
}

// optional gives the zero reply for a call that fails. PDFium fails those that ask for something that is not there.
func optional[T any](reply *T, err error) T {
	if err != nil {
		var none T
		return none
	}
	return *reply
}
