//go:build linux

package e2e

import (
	"fmt"
	"io"
	"os"
	"syscall"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestDashAppendsStandardInput(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	u.shell(`echo file > f; echo DATA | longrein prompt -w Take 5 - 3 -; echo DATA | longrein prompt -w Each: - --each f --out out`)
	u.equal("the prompt", p.Calls("Take")[0].Prompt, "Take 5 - 3\n\nDATA")
	u.equal("with --each", p.Calls("Each:")[0].Prompt, "Each:\n\nDATA\n\n\nfile")
	u.contains(u.exits(1, "prompt", "Sum up:", "-").stderr, "standard input is empty")
}

func TestWaitingInputIsRefusedAndLeftUnread(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	u.shell("echo DATA > data")
	piped := "{ cat data; touch fed; } | { " + awaitFile("fed") + "; rm fed; %s; }" // The data is in the pipe before the command starts.
	for _, command := range []string{"prompt Sum", "prompt Sum --each data --out out", "codex Sum", "review Sum", "review", "steer 3f9c1a7e Sum"} {
		for _, feed := range []string{piped, "%s < data"} {
			got := u.shell(fmt.Sprintf(feed, "{ longrein "+command+` 2>&1 || echo "exit $?"; cat; }`))
			u.contains(got, `"-"`, "</dev/null", "exit 2\nDATA")
		}
	}
	u.contains(u.shell(`{ sleep 0.3; echo DATA; } | longrein prompt Sum 2>&1 || true`), "data is waiting")
	u.equal("tasks", u.run("list", "-q"), "")
}

func TestInputThatIsNotForThePromptDoesNotHoldItUp(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	u.shell(`printf 'a\nb\nc\n' > list; while read f; do longrein prompt -w "loop $f"; done < list; true | longrein prompt -w ended`)
	u.equal("calls in the loop", len(p.Calls("loop")), 3)

	pipe, writer, _ := os.Pipe()
	pair := testkit.Must(syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0))
	socket, peer := os.NewFile(uintptr(pair[0]), "socket"), os.NewFile(uintptr(pair[1]), "peer")
	for _, file := range []*os.File{pipe, writer, socket, peer} {
		t.Cleanup(func() { _ = file.Close() })
	}
	prompt := func(input *os.File) outcome {
		cmd := u.command(binary, "prompt", "-q", "hi")
		cmd.Stdin = input
		return finish(cmd)
	}
	silent := prompt(pipe)
	u.contains(silent.stderr, "goes without it")
	u.equal("on a silent pipe, and a silent socket", fmt.Sprint(silent.code, prompt(socket).code), "0 0")
	testkit.Must(io.WriteString(peer, "DATA"))
	u.equal("on a socket with data", prompt(socket).code, 2)
}

func TestRunSaysThatItDropsInput(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.contains(u.shell(`printf 'b\na\n' | longrein run --wait -- sort 2>&1`), "does not get this command's standard input")
	u.lacks(u.exits(0, "run", "--wait", "--", "sort").stderr, "standard input")
}
