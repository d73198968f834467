package lines

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func FuzzRead(f *testing.F) {
	f.Add("one\r\n\ntoo long\nlast", uint32(0), uint32(4))
	f.Add("\r\nnext\r", uint32(64<<10-1), uint32(64<<10-1)) // The line's ending lies across the end of the buffer.
	f.Add("", uint32(64<<10), uint32(100))
	f.Fuzz(func(t *testing.T, text string, padding, size uint32) {
		const tooLong = "\n" // No line can be this.
		text, limit := strings.Repeat("x", int(padding%(1<<18)))+text, int(size%(1<<18))
		var got, want []string
		for line := range strings.Lines(text) {
			if bare, ended := strings.CutSuffix(line, "\n"); ended {
				line = strings.TrimSuffix(bare, "\r")
			}
			if len(line) > limit {
				want = append(want, tooLong)
			} else if line != "" {
				want = append(want, line)
			}
		}
		for line, over := range Read(iotest.HalfReader(strings.NewReader(text)), limit) {
			if over {
				line = append(line, tooLong...)
			}
			got = append(got, string(line))
		}
		if !slices.Equal(got, want) {
			t.Errorf("with a limit of %d: got %.80q, want %.80q", limit, got, want)
		}
	})
}
