package extract

import (
	"reflect"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestPDF(t *testing.T) {
	testkit.Slow(t, "compiles the PDF engine")
	for name, tt := range map[string]struct {
		file []byte
		want Document
	}{
		"pages start at byte offsets": {
			testkit.PDF{Title: "潮 tables", Pages: []string{"Café\nopen", "Second"}}.Bytes(),
			Document{Title: "潮 tables", Text: "Café\nopen\n\nSecond", Pages: []int{0, 12}},
		},
		"a word that a line end splits": {testkit.TextPDF("the har-\nbour"), Document{Text: "the harbour", Pages: []int{0}}},
		"a scan":                        {testkit.ScannedPDF(2), Document{Pages: []int{0, 0}}},
		"some pages scanned": {
			testkit.TextPDF("", "Two", "", "Four", ""),
			Document{Text: "Two\n\nFour", Pages: []int{0, 0, 5, 5, 9}, Partial: true},
		},
		"locked only against printing": {
			testkit.PDF{Title: "Locked", Pages: []string{"Open"}, Encrypted: true}.Bytes(),
			Document{Title: "Locked", Text: "Open", Pages: []int{0}},
		},
		"something before the header": {append([]byte("\uFEFF\r\n"), testkit.TextPDF("One")...), Document{Text: "One", Pages: []int{0}}},
	} {
		t.Run(name, func(t *testing.T) {
			tt.want.MediaType = PDF
			if got := read(t, Source{Data: tt.file}); !reflect.DeepEqual(got, tt.want) {
				t.Errorf("got  %#v\nwant %#v", got, tt.want)
			}
		})
	}
}

func TestPDFFails(t *testing.T) {
	testkit.Slow(t, "compiles the PDF engine")
	whole := testkit.TextPDF("One", "Two")
	for name, tt := range map[string]struct {
		file []byte
		code string
	}{
		"encrypted":              {testkit.EncryptedPDF("Secret"), CodeEncryptedPDF},
		"cut short":              {whole[:len(whole)/4], CodeBrokenPDF},
		"only a header":          {[]byte("%PDF-1.7\nnothing more"), CodeBrokenPDF},
		"no pages":               {testkit.TextPDF(), CodeBrokenPDF},
		"unpacks past the limit": {testkit.PDF{Pages: []string{"Small"}, Padding: maxEngineBytes * 3 / 5}.Bytes(), CodeUnpacksTooLarge},
	} {
		t.Run(name, func(t *testing.T) { wantFailure(t, Source{Data: tt.file}, tt.code) })
	}
}
