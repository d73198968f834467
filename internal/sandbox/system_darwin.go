package sandbox

import (
	"os"

	"github.com/longrein/longrein/internal/proc"
)

const sandboxExec = "/usr/bin/sandbox-exec"

// macOS has no mounts of a process's own, so no folder is replaced. The profile denies what they would hide.
func temporaryDirs() []string { return nil }

func serviceDirs() []string { return nil }

// placeholders are not needed, since a profile can name a path that is missing.
type placeholders struct{ run runDir }

func (*placeholders) unlock() {}

func removePlaceholders(runDir) {}

// inside is empty, since the profile does it all.
type inside struct{ Unused bool }

func (inside) finish() error { return nil }

func imageInside() (string, error) { return proc.Image(), nil }

func findLauncher(Policy, map[string]string) (string, error) {
	if !exists(sandboxExec) {
		return "", &UnavailableError{Cause: "this macOS has no " + sandboxExec, Fix: doWithout}
	}
	return sandboxExec, nil
}

func explain(_, said string) error {
	return &UnavailableError{Cause: "sandbox-exec does not work here, as when longrein itself runs in a sandbox (" + said + ")", Fix: doWithout}
}

func (s *plan) build(launcher string, p Policy, run runDir, _ *placeholders) error {
	tmp := run.file("tmp")
	if err := os.Mkdir(tmp, 0o700); err != nil {
		return err
	}
	s.useTemporary(tmp)
	s.Launcher = append([]string{launcher}, seatbeltArgs(p, tmp, proc.Image())...)
	return nil
}
