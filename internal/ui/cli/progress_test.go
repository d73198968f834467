package cli

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func TestProgressBarIsDrawnOnlyOnATerminal(t *testing.T) {
	for terminal, want := range map[bool]string{true: strings.Repeat("█", 10) + strings.Repeat("░", 20) + " 1/3 ended\r", false: ""} {
		var out strings.Builder
		p := (&app{stderr: &stream{w: &out, coloured: terminal}}).newProgress()
		p.bar("ended", 1, 3)
		p.clear()
		if _, got, _ := strings.Cut(ansi.Strip(out.String()), " "); got != want {
			t.Errorf("on a terminal: %v; drew %q", terminal, out.String())
		}
	}
}
