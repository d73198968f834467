package extract

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// Each file in testdata/documents has beside it what it must give. See the README there.
func TestDocuments(t *testing.T) {
	for _, expected := range testkit.Must(filepath.Glob("testdata/documents/*.want")) {
		name := strings.TrimSuffix(expected, ".want")
		t.Run(filepath.Base(name), func(t *testing.T) {
			if filepath.Ext(name) == ".pdf" {
				testkit.Slow(t, "compiles the PDF engine")
			}
			// With no name, only the bytes say what it is.
			if got := read(t, Source{Data: testkit.Must(os.ReadFile(name))}).Text; got+"\n" != testkit.ReadFile(expected) {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestFeedsAndJSON(t *testing.T) {
	for name, tt := range map[string]struct{ data, mediaType, want string }{
		"Atom": {
			`<feed xmlns="http://www.w3.org/2005/Atom"><title>Log</title><entry><title type="html">A &amp;amp; B</title><link rel="edit" href="/e"/><link href="/a"/><updated>2026-03-04</updated>
			<author><name>Office</name></author><summary>If a &lt;b then</summary><content type="xhtml"><div><h1>Why</h1><p>One<br/>two</p></div></content></entry></feed>`,
			Atom, "# Log\n\n## A & B\n\n2026-03-04, Office, https://example.com/a\n\nIf a <b then\n\n### Why\n\nOne\ntwo",
		},
		"RSS with a bare ampersand, and a summary that is cut from its body": {
			`<rss><channel><item><title>Q&A&nbsp;day</title><description>Ask about the pump…</description><content:encoded><![CDATA[<p>Ask about the pump today.</p>]]></content:encoded></item></channel></rss>`,
			RSS, "## Q&A day\n\nAsk about the pump today.",
		},
		"a feed that is cut short": {`<rss><channel><title>Log`, Plain, `<rss><channel><title>Log`},
		"nested JSON": {
			`{"pump": {"id": 12345678901234567890, "parts": [{"seal": null}, 1.50]}, "spare": [], "note": ""}`,
			JSON, "- spare: []\n- note: \"\"\n\n## pump\n\n- id: 12345678901234567890\n- parts:\n   - item 1:\n      - seal: null\n   - 1.50",
		},
		"JSON Lines":         {"{\"a\": 1, \"b\": \"x\"}\r\n\r\n{\"a\": 2, \"b\": \"y\"}\r\n", JSON, "| a | b |\n|---|---|\n| 1 | x |\n| 2 | y |"},
		"JSON with comments": {`{"\u6c34": "\\u0041"} // tide`, Plain, `{"水": "\\u0041"} // tide`},
		"a notebook": {
			`{"nbformat": 4, "metadata": {"language_info": {"name": "python"}}, "cells": [{"cell_type": "markdown", "source": ["# Flow\n", "Daily."]},
			{"cell_type": "code", "source": "plot()", "outputs": [{"text": ["4\u001b[0m\n"]}, {"data": {"image/png": "AAAA"}}, {"ename": "KeyError", "evalue": "'day'"}]}]}`,
			Notebook, "# Flow\nDaily.\n\n```python\nplot()\n```\n\n```output\n4\n```\n\n```output\nKeyError: 'day'\n```",
		},
	} {
		doc := read(t, Source{Data: []byte(tt.data), ContentType: "text/plain", URL: "https://example.com/data.json"})
		if doc.Text != tt.want || doc.MediaType != tt.mediaType || (len(doc.Warnings) > 0) != (tt.mediaType == Plain) {
			t.Errorf("%s: got %s, %q and\n%s", name, doc.MediaType, doc.Warnings, doc.Text)
		}
	}
}

func epub(more ...string) []byte {
	return testkit.Zip(append(more,
		bookContainer, `<container><rootfile full-path="book/all.opf"/></container>`,
		"book/all.opf", `<package><manifest><item id="a" href="a%20b.xhtml" media-type="application/xhtml+xml"/><item id="c" href="c.xhtml" media-type="application/xhtml+xml"/></manifest>
			<spine><itemref idref="c"/><itemref idref="a"/></spine></package>`,
		"book/a b.xhtml", `<html><head><title/><script src="a.js"/></head><body><p>Second</p></body></html>`,
	)...)
}

func TestABooksChaptersComeInItsOrder(t *testing.T) {
	if doc := read(t, Source{Data: epub("book/c.xhtml", "<h1>First</h1>")}); doc.Text != "# First\n\nSecond" || doc.MediaType != EPUB {
		t.Errorf("got %+v", doc)
	}
}

// stating is an Office file whose main part only states a size and flags. Reading it must not get as far as its bytes.
func stating(main string, size uint64, flags uint16) []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	testkit.Must(testkit.Must(w.Create("_rels/.rels")).Write([]byte(testkit.References("officeDocument", main))))
	testkit.Must(testkit.Must(w.CreateRaw(&zip.FileHeader{Name: main, Flags: flags, CompressedSize64: 9, UncompressedSize64: size})).Write([]byte("<a>bc</a>")))
	_ = w.Close() // A buffer takes every write.
	return packed.Bytes()
}

func TestADocumentFailsByName(t *testing.T) {
	compound := func(stream string) []byte {
		return []byte("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + strings.Join(strings.Split(stream, ""), "\x00") + "\x00\x00\x00")
	}
	for _, tt := range []struct {
		data             []byte
		name, code, says string
	}{
		{stating("word/document.xml", 26<<20, 0), "", CodeUnpacksTooLarge, "Word file"},
		{stating("ppt/presentation.xml", 1<<40, 0), "", CodeUnpacksTooLarge, "PowerPoint file"},
		{stating("xl/workbook.xml", 1<<30, 0), "", CodeUnpacksTooLarge, "Excel file"},
		{stating("word/document.xml", 3, 0), "", CodeBrokenDocument, "Word file"}, // It holds more than it states.
		{stating("word/document.xml", 9, 1), "", CodeEncryptedDocument, "Word file"},
		{stating("word/document.xml", 9, 0)[:99], "cut.DOCX", CodeBrokenDocument, "Word file"},
		{testkit.Zip("_rels/.rels", testkit.References("officeDocument", "word/a.xml"), "word/a.xml", strings.Repeat("<p/>", 3e6)), "", CodeUnpacksTooLarge, "Word file"},
		{compound("EncryptedPackage"), "locked.xlsx", CodeEncryptedDocument, "Excel file"},
		{compound("WordDocument"), "renamed.docx", CodeUnsupportedType, "Word file of the old binary kind"},
		{compound("Workbook"), "", CodeUnsupportedType, "Save it as .xlsx"},
		{epub(), "", CodeBrokenDocument, "EPUB"},
		{epub("META-INF/encryption.xml", `<encryption><CipherReference URI="book/c.xhtml"/></encryption>`), "", CodeEncryptedDocument, "EPUB"},
		{testkit.Zip("mimetype", "application/vnd.oasis.opendocument.text"), "", CodeUnsupportedType, "OpenDocument"},
		{testkit.Zip("a.txt", "Tides"), "", CodeUnsupportedType, "zip file"},
	} {
		_, err := Read(t.Context(), Source{Data: tt.data, Name: tt.name})
		if failure, ok := errors.AsType[*api.Failure](err); !ok || failure.Code != tt.code || !strings.Contains(failure.Message, tt.says) {
			t.Errorf("got %#v, want %s and %q", err, tt.code, tt.says)
		}
	}
}
