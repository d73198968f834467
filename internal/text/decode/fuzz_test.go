package decode

import (
	"bytes"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

func FuzzAnyBytesBecomeUTF8(f *testing.F) {
	for _, seed := range []string{"Grüße", "Gr\xfc\xdfe", "\xff\xfea\x00", "\xef\xbb\xbfa", "\x93\xfa\x96\x7b\x8c\xea", strings.Repeat("a", 2*leadBytes) + "\xef\xbb\xbf\xe9"} {
		f.Add([]byte(seed), "")
		f.Add([]byte(seed), "shift_jis")
	}
	f.Fuzz(func(t *testing.T, data []byte, declared string) {
		text, _, err := Text(data, declared)
		if _, unknown := Name(declared); declared != "" && unknown != nil {
			return
		}
		if err != nil || !utf8.ValidString(text) {
			t.Fatalf("got %q, %v", text, err)
		}
		if plain := declared == "" && utf8.Valid(data) && !bytes.Contains(data, []byte("\ufeff")) && !bytes.Contains(data, []byte{0}); plain && text != string(data) {
			t.Errorf("UTF-8 became %q", text)
		}
		stream, _ := Reader(iotest.OneByteReader(bytes.NewReader(data)), declared)
		if inPieces, err := io.ReadAll(iotest.OneByteReader(stream)); err != nil || string(inPieces) != text {
			t.Errorf("whole it is %q, and in pieces %q, %v", text, inPieces, err)
		}
	})
}
