package extract

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"path"
	"strings"

	"github.com/longrein/longrein/internal/files/archive"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
	"github.com/longrein/longrein/internal/office"
)

// isZip finds Office files and e-books, among others.
func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

func readPacked(ctx context.Context, s Source) (Document, error) {
	doc, err := readers().run(ctx, job{Work: workPacked, Claimed: claim(s)}, s, documentTime)
	if gaveUp(err) {
		err = packedFailure(claim(s), err)
	}
	return doc, err
}

// unpack runs in a reader. claimed only names a file that is too damaged to tell.
func unpack(data []byte, claimed string) (Document, error) {
	file, err := archive.Open(bytes.NewReader(data), int64(len(data)), fetch.MaxBytes)
	if err != nil {
		return Document{}, packedFailure(claimed, err)
	}
	var read office.Document
	mediaType := packedType(file)
	switch mediaType {
	case Word:
		read = office.Word(file)
	case PowerPoint:
		read = office.PowerPoint(file)
	case Excel:
		read = office.Excel(file)
	case EPUB:
		read = book(file)
	default:
		return Document{}, otherZip(file, claimed)
	}
	if err := file.Err(); err != nil {
		return Document{}, packedFailure(mediaType, err)
	}
	doc := Document{Title: read.Title, MediaType: mediaType, Warnings: read.Warnings}
	doc.Text, doc.Pages = joinPages(read.Pages)
	if mediaType != PowerPoint {
		doc.Pages = nil
	}
	return doc, nil
}

func packedType(file *archive.Archive) string {
	main := office.MainPart(file)
	switch {
	case file.Has(bookContainer):
		return EPUB
	case path.Ext(main) != ".xml":
		return ""
	}
	return map[string]string{"/word": Word, "/ppt": PowerPoint, "/xl": Excel}[path.Dir(main)]
}

func otherZip(file *archive.Archive, claimed string) error {
	switch {
	case strings.Contains(file.Text("mimetype"), "opendocument"):
		return fail(CodeUnsupportedType, "The source is an OpenDocument file. Save it as .docx, .pptx, .xlsx or PDF, and send that.")
	case file.Has("xl/workbook.bin"):
		return fail(CodeUnsupportedType, "The source is a binary Excel file (.xlsb). Save it as .xlsx, and send that.")
	}
	return packedFailure(claimed, file.Err())
}

// packedFailure words the fault of a file by what the file is.
func packedFailure(mediaType string, err error) error {
	name := map[string]string{Word: "Word file", PowerPoint: "PowerPoint file", Excel: "Excel file", EPUB: "EPUB file"}[mediaType]
	switch {
	case errors.Is(err, archive.ErrTooLarge), errors.Is(err, errMemory):
		return fail(CodeUnpacksTooLarge, "The %s unpacks to more than longrein will read, which is %d MiB of text and markup. Send it in parts.", cmp.Or(name, "file"), fetch.MaxBytes>>20)
	case errors.Is(err, errTime):
		return fail(CodeTooComplex, "The %s takes too long to read. Send it in parts.", cmp.Or(name, "file"))
	case errors.Is(err, archive.ErrEncrypted):
		return fail(CodeEncryptedDocument, "The %s is encrypted. Save a copy with no password or other protection, and send that.", cmp.Or(name, "Office file"))
	case name == "":
		return fail(CodeUnsupportedType, "The source is a zip file that is no document. Unpack it, and send its files.")
	}
	return fail(CodeBrokenDocument, "The %s is damaged or incomplete. Download or save it again.", name)
}

// isCompound finds Office files from before 2007, and later ones that are wrapped for a password.
func isCompound(data []byte) bool {
	return bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"))
}

func compoundFailure(data []byte, claimed string) error {
	has := func(stream string) bool { // Its name is UTF-16.
		return bytes.Contains(data, []byte(strings.Join(strings.Split(stream, ""), "\x00")+"\x00\x00\x00"))
	}
	const old = "The source is %s file of the old binary kind (%s). Save it as %[2]sx, and send that."
	switch {
	case has("EncryptedPackage"):
		return packedFailure(claimed, archive.ErrEncrypted)
	case has("PowerPoint Document"):
		return fail(CodeUnsupportedType, old, "a PowerPoint", ".ppt")
	case has("WordDocument"):
		return fail(CodeUnsupportedType, old, "a Word", ".doc")
	case has("Workbook"):
		return fail(CodeUnsupportedType, old, "an Excel", ".xls")
	}
	return fail(CodeUnsupportedType, "The source is an Office file of the old binary kind. Save it as .docx, .pptx, .xlsx or PDF, and send that.")
}
