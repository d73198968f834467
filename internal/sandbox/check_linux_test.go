package sandbox

import (
	"errors"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/testkit"
)

func wantUnavailable(t *testing.T, err error, words ...string) {
	t.Helper()
	if _, ok := errors.AsType[*UnavailableError](err); !ok {
		t.Fatalf("got %v, want an UnavailableError", err)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("%q lacks %q", err, word)
		}
	}
}

func TestConfinedCheckPasses(t *testing.T) {
	testkit.Equal(t, "error", Check(t.Context(), newBox(t).env), nil)
}

func TestNothingRunsInASandboxThatDoesNotHold(t *testing.T) {
	b := newBox(t)
	b.env["PATH"] = b.top + "/bin"
	testkit.WriteFile(t, b.top+"/bin/bwrap", "#!/bin/sh\nshift $(($# - 3)); exec \"$@\"\n")
	wantUnavailable(t, Check(t.Context(), b.env), "did not deny a write")
	exit, output := b.start(`echo > ran`).finish()
	testkit.Equal(t, "exit", exit.Code, exitNotRun)
	testkit.Equal(t, "output", output, "longrein's sandbox: it did not deny a write that it must, so nothing was run")
	testkit.Equal(t, "ran", testkit.Exists(b.Dir+"/ran"), false)

	testkit.WriteFile(t, b.top+"/bin/bwrap", "#!/bin/sh\n")
	wantUnavailable(t, Check(t.Context(), b.env), "it ran nothing")
}

func TestBubblewrapIsNeverTheTasksOwn(t *testing.T) {
	b := newBox(t)
	usual := b.env["PATH"]
	testkit.WriteFile(t, b.Dir+"/bin/bwrap", "#!/bin/sh\necho > "+b.top+"/ran\n")
	b.outside(`ln -s project/bin ~/linked; mkdir links; ln -s "$(command -v bwrap)" links/bwrap`)
	t.Chdir(b.Dir)
	b.env["PWD"] = b.Dir
	for _, entry := range []string{"bin", b.Dir + "/bin", b.home + "/linked", b.Dir + "/links"} {
		b.env["PATH"] = entry
		_, _, err := Confine(t.Context(), b.Policy, proc.Spec{Env: b.env})
		wantUnavailable(t, err, "bubblewrap", "sudo ")
		wantUnavailable(t, Check(t.Context(), b.env), "bubblewrap", "sudo ")
		b.env["PATH"] = entry + ":" + usual
		b.run("true")
	}
	testkit.Equal(t, "it ran", testkit.Exists(b.top+"/ran"), false)
}

func TestARelativePathIsRefused(t *testing.T) {
	b := newBox(t)
	b.Protected = []string{".claude"}
	_, _, err := Confine(t.Context(), b.Policy, proc.Spec{Env: b.env})
	testkit.Equal(t, "error", err.Error(), `a sandbox needs absolute paths, and ".claude" is not one`)
}

func TestAFailureNamesTheCommandThatMendsIt(t *testing.T) {
	for name, c := range map[string]struct{ file, text, said, fix string }{
		"no namespaces":   {"/proc/sys/user/max_user_namespaces", "0\n", "denied", "user.max_user_namespaces=15000"},
		"Debian's switch": {"/proc/sys/kernel/unprivileged_userns_clone", "0\n", "denied", "kernel.unprivileged_userns_clone=1"},
		"AppArmor":        {"/proc/sys/kernel/apparmor_restrict_unprivileged_userns", "1\n", "denied", `"/usr/bin/bwrap" flags=(unconfined) { userns, }`},
		"too old":         {"/usr/bin/dnf", "", "bwrap: Unknown option --disable-userns", "sudo dnf install bubblewrap"},
		"a container":     {"/proc/sys/user/max_user_namespaces", "100\n", "denied", doWithout},
	} {
		t.Run(name, func(t *testing.T) {
			top := t.TempDir()
			testkit.WriteFile(t, top+c.file, c.text)
			wantUnavailable(t, machine(top).explain("/usr/bin/bwrap", c.said), c.said, c.fix)
		})
	}
}

func BenchmarkCheck(b *testing.B) {
	env := newBox(b).env
	for b.Loop() {
		if err := Check(b.Context(), env); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkStart runs an empty script in a repository, with an agent's folder of 2,000 files.
func BenchmarkStart(b *testing.B) {
	box := newBox(b)
	box.outside(`git init -q; mkdir -p ~/.agent/todos; cd ~/.agent/todos; seq 2000 | xargs touch`)
	box.Throwaway = []string{box.home + "/.agent"}
	for b.Loop() {
		box.Protected = git.OwnFiles(b.Context(), box.Dir, box.env)
		box.protect(".claude", ".mcp.json", "CLAUDE.md", "CLAUDE.local.md")
		box.run("")
	}
}
