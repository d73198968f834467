package task

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
)

func FuzzParseRef(f *testing.F) {
	const id = "3f9c1a7e-5b1d-4c0e-9a52-7d1e0c6b8f44"
	for _, seed := range []string{id, " 3F9C1A7E\n", id[:7], id[:13], id + "0", strings.ReplaceAll(id, "-", ""), "{" + id + "}", "3f9c1a7%", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		trimmed := strings.TrimSpace(text)
		whole := trimmed
		if len(trimmed) == ShortIDLength {
			whole += id[ShortIDLength:]
		}
		parsed, uuidErr := uuid.Parse(whole)
		ref, err := ParseRef(text)
		if want := uuidErr == nil && len(whole) == len(id); want != (err == nil && ref.IsID()) {
			t.Fatalf("%q gave %q, %v", text, ref, err)
		}
		if err != nil {
			if message := err.Error(); api.CodeOf(err) != api.CodeNotFound || len(message) > 1000 || strings.ContainsFunc(message, unicode.IsControl) {
				t.Errorf("%q is refused as %s: %q", text, api.CodeOf(err), message)
			}
			return
		}
		if !ref.IsID() {
			if ref.Names(&api.Task{ID: id}) || !ref.Names(&api.Task{Name: strings.ToUpper(string(ref))}) {
				t.Errorf("%q is taken for the name %q", text, ref)
			}
			return
		}
		if again, err := ParseRef(string(ref)); err != nil || again != ref || !ref.Names(&api.Task{ID: parsed.String()}) || ref.Short() != parsed.String()[:ShortIDLength] {
			t.Errorf("%q gave %q, and then %q, %v", text, ref, again, err)
		}
		if want := strings.EqualFold(trimmed, id) || strings.EqualFold(trimmed, id[:ShortIDLength]); ref.Names(&api.Task{ID: id}) != want {
			t.Errorf("whether %q names %s = %t", text, id, !want)
		}
	})
}

func FuzzLine(f *testing.F) {
	f.Add(" two\r\n\twords\x00\x1b[1m ", uint8(80))
	f.Add("語\xff🙂 long", uint8(3))
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		limit := 1 + int(size)
		line := Line(text, limit)
		if CheckText("line", line) != nil || strings.ContainsFunc(line, unicode.IsControl) || utf8.RuneCountInString(line) > limit || Line(line, limit) != line {
			t.Errorf("%q, in %d characters, gave %q", text, limit, line)
		}
	})
}
