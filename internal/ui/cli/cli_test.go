package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/inprocess"
	"github.com/longrein/longrein/internal/wire"
)

// useDaemon points the commands of a test at a daemon of its own.
func useDaemon(t *testing.T) {
	t.Helper()
	t.Setenv(home.Env, string(inprocess.Start(t).Home))
	t.Setenv(wire.EnvURL, "")
	t.Setenv(wire.EnvOrganization, "")
}

// exits runs a command line, and returns all that it printed.
func exits(t *testing.T, want exitCode, args ...string) string {
	t.Helper()
	var said strings.Builder
	if got := Main(args, strings.NewReader(""), &said, &said); got != int(want) {
		t.Errorf("%q exited with %d, want %d:\n%s", args, got, want, &said)
	}
	return said.String()
}

func TestAnEmptyValueDoesNotPassForNoFlag(t *testing.T) {
	useDaemon(t)
	for _, line := range []string{
		"cancel --all --kind=", "cancel --all --status=", "list --org=",
		"run --dry-run --cwd= -- true", "prompt --dry-run --brief-id= hi", "prompt --dry-run --provider= hi", "prompt --dry-run --output-path= hi",
		"codex --dry-run --thread-id= hi", "codex --dry-run --sandbox= hi", "review --dry-run --base=", "review --dry-run --commit=", "review --dry-run --agent=",
	} {
		if said := exits(t, exitUsage, strings.Fields(line)...); !strings.Contains(said, errEmpty.Error()) {
			t.Errorf("%s said %q", line, said)
		}
	}
}

func TestSecretsAreNotRepeated(t *testing.T) {
	const secret = "dummy-0123456789abcdef"
	useDaemon(t)
	t.Setenv("SHOP_TOKEN", secret)
	for _, said := range []string{
		exits(t, 0, "run", "--at", "1h", "--shell", "deploy --token "+secret),
		exits(t, exitUsage, "config", "set", "anthropic.api_key", "=", secret),
		exits(t, exitUsage, "config", "anthropic.api_key="+secret),
		exits(t, exitUsage, "key", "revoke", "ci", secret),
	} {
		if strings.Contains(said, secret) {
			t.Errorf("it said %q", said)
		}
	}
}

func TestAnErrorDoesNotPassForTheProgramsExitCode(t *testing.T) {
	useDaemon(t)
	exits(t, exitError, "run", "--wait", "--", "no-such-program")
	exits(t, exitNoStatus, "run", "--wait", "--exit-code", "--", "no-such-program")
	exits(t, exitUsage, "run", "--wait", "--exit-code")
}

func TestOneBadArgumentDoesNotKeepTheRestFromTheirTurn(t *testing.T) {
	useDaemon(t)
	for _, command := range [][]string{{"source", "withdraw"}, {"routine", "pause"}} {
		if said := exits(t, exitError, append(command, "first", "second")...); !strings.Contains(said, "first") || !strings.Contains(said, "second") {
			t.Errorf("%s said %q", command, said)
		}
	}
}

func TestARoutineShowsAnAttachmentAsATaskDoes(t *testing.T) {
	useDaemon(t)
	notes := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(notes, []byte("High tide"), 0o600); err != nil {
		t.Fatal(err)
	}
	exits(t, 0, "prompt", "--every", "1h", "--at", "2d", "--name", "tides", "-p", "ollama", "-m", "any", "--attach", notes, "When?")
	if said := exits(t, 0, "routine", "show", "tides"); !strings.Contains(said, "notes.txt (9 B)") {
		t.Errorf("it said %q", said)
	}
}

func TestCtrlCStoresNoPartOfASetting(t *testing.T) {
	ctx, ctrlC := context.WithCancel(t.Context())
	endedWriter := readerFunc(func([]byte) (int, error) { // The signal ends the rest of a pipeline too.
		ctrlC()
		return 0, io.EOF
	})
	a := &app{home: home.Dir(t.TempDir()), stdin: io.MultiReader(strings.NewReader("half-a-k"), endedWriter), stdout: newStream(io.Discard), stderr: newStream(io.Discard)}
	err := a.setSetting(ctx, testkit.Must(config.Lookup("anthropic.api_key")), []string{"-"})
	if !errors.Is(err, context.Canceled) || testkit.Exists(a.home.Config()) {
		t.Errorf("got %v, and the settings %q", err, testkit.ReadIfThere(a.home.Config()))
	}
}

func TestATerminalGetsWholeCharacters(t *testing.T) {
	const rows = "潮,é\nlast"
	var shown strings.Builder
	err := (&stream{w: &shown, terminal: true}).outputFrom(iotest.OneByteReader(strings.NewReader(rows)))
	if err != nil || shown.String() != rows {
		t.Errorf("got %q, %v", &shown, err)
	}
}

func TestTheNamesInAFactStayText(t *testing.T) {
	if got := factText(map[string]any{"a\x1b[2J\n": "b"}); strings.ContainsAny(got, "\x1b\n") {
		t.Errorf("got %q", got)
	}
}

func TestDollarsAreWrittenInTheSameWaysEverywhere(t *testing.T) {
	for _, text := range []string{"1.5", "$1.50", " $ 1.50 ", "1.50$", "1.5 USD"} {
		var flag dollarsFlag
		micros, err := parseDollars(text)
		if err := errors.Join(err, flag.Set(text)); err != nil || micros != 1_500_000 || *flag.usd != 1.5 {
			t.Errorf("%q gave %d, %v", text, micros, err)
		}
	}
}
