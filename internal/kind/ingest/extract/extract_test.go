package extract

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
	"github.com/longrein/longrein/internal/testkit"
)

// cacheDir is shared, so that the PDF engine is compiled once.
var cacheDir string

func TestMain(m *testing.M) {
	Serve()
	dir := testkit.Must(os.MkdirTemp("", "longrein-extract"))
	cacheDir = filepath.Join(dir, "cache")
	code := testkit.Run(m)
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

func read(tb testing.TB, s Source) Document {
	tb.Helper()
	s.CacheDir = cacheDir
	doc, err := Read(tb.Context(), s)
	if err != nil {
		tb.Fatal(err)
	}
	if !utf8.ValidString(doc.Text+doc.Title) || strings.ContainsAny(doc.Text+doc.Title, "\x00\r\x1b") {
		tb.Fatalf("the text is not clean: %q, %.200q", doc.Title, doc.Text)
	}
	return doc
}

func wantFailure(t *testing.T, s Source, code string) {
	t.Helper()
	s.CacheDir = cacheDir
	doc, err := Read(t.Context(), s)
	if failure, ok := errors.AsType[*api.Failure](err); !ok || failure.Code != code || doc.Text != "" {
		t.Errorf("got %.80q and %#v, want code %s", doc.Text, err, code)
	}
}

func encode(e encoding.Encoding, text string) []byte {
	return testkit.Must(e.NewEncoder().Bytes([]byte(text)))
}

func TestTextReadsTheSameHoweverItWasSaved(t *testing.T) {
	text := "# Tide tables\n\n" + strings.Repeat("Plain words. ", 100) + "\n\n\tThe café opens at “low water”."
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	for name, data := range map[string][]byte{
		"clean":              []byte(text),
		"BOM and CRLF":       []byte("\uFEFF" + crlf + "\r\n"),
		"CR":                 []byte(strings.ReplaceAll(text, "\n", "\r")),
		"blank lines around": []byte("\n  \n" + text + "\n\n\x1a"),
		"UTF-16LE":           encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), crlf),
		"UTF-16BE":           encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), text),
		"Windows-1252":       encode(charmap.Windows1252, crlf),
		"a stray NUL":        []byte(strings.Replace(text, "words", "wo\x00rds", 1)),
		"a log's colours":    []byte(strings.Replace(text, "words", "\x1b[1;31mwords\x1b[0m", 1)),
	} {
		for _, contentType := range []string{"", "application/octet-stream", "text/plain; charset=iso-8859-1", "text/html", "application/pdf"} {
			doc := read(t, Source{Data: data, ContentType: contentType, Name: "TIDES.MD"})
			if doc.Text != text || doc.Title != "Tide tables" || doc.MediaType != Markdown {
				t.Errorf("%s as %q: got %s, %q, %q", name, contentType, doc.MediaType, doc.Title, doc.Text)
			}
		}
	}
}

func TestAPageInAnotherEncoding(t *testing.T) {
	padding := "<!--" + strings.Repeat(" ", 2000) + "-->"
	for _, tt := range []struct {
		encoding                encoding.Encoding
		contentType, head, text string
	}{
		{simplifiedchinese.GBK, "text/html; charset=GB2312", "", "潮汐每天涨落两次。"},
		{japanese.ShiftJIS, "text/html", `<meta charset="Shift_JIS">`, "潮は一日に二回満ちる。"},
		{japanese.ISO2022JP, "text/html; charset=iso-2022-jp", "", "潮は一日に二回満ちる。"},
		{charmap.Windows1252, "text/html", `<meta charset="iso-8859-1">`, "La marée"},
		{unicode.UTF8, "", `<meta charset="Shift_JIS">`, "潮は一日に二回満ちる。"},
		{charmap.Windows1251, "", `<meta http-equiv="Content-Type" content="text/html; charset=windows-1251">`, "Прилив бывает дважды."},
		{charmap.Windows1252, "text/html", "", "La marée – deux fois."},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "", "", "La marée 潮"},
		{unicode.UTF8, "text/html", padding, "La marée 潮"},
		{unicode.UTF8, "text/html; charset=iso-8859-1", "", "La marée 潮"},
	} {
		page := encode(tt.encoding, "<html><head>"+tt.head+"<title>"+tt.text+"</title></head><p>"+tt.text)
		doc := read(t, Source{Data: page, ContentType: tt.contentType})
		guessed := tt.encoding == charmap.Windows1252 && tt.head == ""
		if doc.Text != tt.text || doc.Title != tt.text || (doc.Warnings != nil) != guessed {
			t.Errorf("%v as %q: got %q, %q, %q", tt.encoding, tt.contentType, doc.Title, doc.Text, doc.Warnings)
		}
	}
}

func TestAGuessedEncodingIsOwnedUpTo(t *testing.T) {
	ascii := strings.Repeat("Plain words. ", 100)
	for _, tt := range []struct {
		data, contentType string
		warnings          int
	}{{ascii + "café", "", 0}, {ascii + "caf\xe9", "text/plain; charset=latin1", 0}, {ascii + "caf\xe9", "", 1}, {ascii + "café \xff", "", 1}, {strings.Repeat("café ", 40) + "\xff.", "", 1}} {
		if doc := read(t, Source{Data: []byte(tt.data), ContentType: tt.contentType}); len(doc.Warnings) != tt.warnings {
			t.Errorf("%q as %q: got %q", tt.data[len(ascii):], tt.contentType, doc.Warnings)
		}
	}
}

func TestTheBytesDecideTheType(t *testing.T) {
	const page, site = "<!-- saved -->\n<!DOCTYPE html><p>Tides", "https://example.com/"
	for _, tt := range []struct{ data, contentType, url, name, want string }{
		{page, "", "", "", HTML},
		{page, "text/plain", site, "", HTML},
		{page, "application/pdf", site + "paper.pdf", "", HTML},
		{page, "text/html", site + "README.md", "", HTML},
		{page, "", "", "example.md", Markdown},
		{"<p>Tides</p>\n", "", "", "", HTML},
		{"<p align=center>Logo</p>\n\n# Tides", "", "", "", Plain},
		{"# Tides", "text/plain", site + "README.md?raw=1", "", Markdown},
		{"no\nmarkup", "text/html", site, "", Plain},
		{`{"tide": "<high>"}`, "", "", "tide.txt", Plain},
		{"BMW starts as a bitmap does", "", "", "", Plain},
		{"A PDF starts with %PDF-1.7", "", "", "", Plain},
		{"not a picture", "image/png", site, "", Plain},
	} {
		doc := read(t, Source{Data: []byte(tt.data), ContentType: tt.contentType, URL: tt.url, Name: tt.name})
		if doc.MediaType != tt.want || tt.want != HTML && doc.Text != tt.data {
			t.Errorf("%+v: got %s, %q", tt, doc.MediaType, doc.Text)
		}
	}
}

func TestASourceWithNoTextIsEmpty(t *testing.T) {
	for _, data := range []string{"", "\uFEFF \r\n", "<html><script>draw()</script><div id=app></div>"} {
		if doc := read(t, Source{Data: []byte(data), Name: "My\nnotes"}); doc.Text != "" || doc.Title != "My notes" {
			t.Errorf("%q: got %+v", data, doc)
		}
	}
}

func TestWhatCannotBeRead(t *testing.T) {
	for name, tt := range map[string]struct{ data, contentType, code string }{
		"PNG":                {"\x89PNG\r\n\x1a\nrest", "text/plain", CodeImage},
		"JPEG":               {"\xff\xd8\xff\xe0\x00\x10JFIF\x00", "", CodeImage},
		"TIFF":               {"II*\x00\x08\x00\x00\x00", "image/tiff", CodeImage},
		"SVG":                {`<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>`, "", CodeImage},
		"a zip file":         {"PK\x03\x04\x14\x00", "text/html", CodeUnsupportedType},
		"gzip":               {"\x1f\x8b\x08\x00", "", CodeUnsupportedType},
		"a program":          {"\x7fELF\x02\x01\x01\x00\x00\x00", "", CodeUnsupportedType},
		"RTF":                {`{\rtf1\ansi Tides}`, "", CodeUnsupportedType},
		"UTF-16 with no BOM": {"T\x00i\x00d\x00e\x00s\x00", "", CodeUnsupportedType},
		"no PDF at all":      {"Access denied", "application/pdf", CodeBrokenPDF},
		"past the limit":     {string(bytes.Repeat([]byte("a"), fetch.MaxBytes+1)), "", CodeTooLarge},
	} {
		t.Run(name, func(t *testing.T) {
			wantFailure(t, Source{Data: []byte(tt.data), ContentType: tt.contentType}, tt.code)
		})
	}
}
