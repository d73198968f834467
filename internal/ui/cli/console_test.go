package cli

import (
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
)

func TestOutputCannotDrawOverAQuestion(t *testing.T) {
	t.Setenv("TERM", "xterm")
	var screen strings.Builder
	a := &app{stdout: &stream{w: &screen, terminal: true}, stderr: &stream{w: &screen, terminal: true}}
	c := a.newConsole()
	_ = c.printOutput(api.Output{Text: "one\ntwo\n"})
	c.say("may it run rm?")
	_ = c.printOutput(api.Output{Text: "\x1b[Amay it run ls?"})
	if got := screen.String(); got != "one\ntwo\nmay it run rm?\nmay it run ls?" {
		t.Errorf("the terminal got %q", got)
	}
}
