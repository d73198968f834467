package cli

import (
	"strings"
	"testing"
)

func TestWhatIsCutBetweenPagesReachesATerminalWhole(t *testing.T) {
	t.Setenv("TERM", "xterm")
	const text = "é\x1b[1;31mred\x1b(B\x1b[m\x1b]0;title\a\n\x1b[A\x1b[Kredrawn\n"
	const want = "é\x1b[1;31mred\x1b[m\n\x1b[A\x1b[Kredrawn\n"
	for cut := range text {
		var out strings.Builder
		terminal := &stream{w: &out, terminal: true, coloured: true}
		terminal.output(text[:cut])
		terminal.output(text[cut:])
		if out.String() != want {
			t.Errorf("cut at %d: %q", cut, out.String())
		}
	}
}
