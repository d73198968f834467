//go:build linux || darwin

package sandbox

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/longrein/longrein/internal/proc"
)

// ownPrefix begins the variables that proc reads and sets. They are the only ones that the sandbox's
// own programs get: one such as LD_LIBRARY_PATH could make those run a task's code unconfined.
const ownPrefix = "LONGREIN_"

// runDir is the directory, inside Scratch, of one confined tree. Each tree has a new one,
// so nothing that an earlier tree left can mislead the making of a sandbox.
type runDir string

const runPrefix = "sandbox-"

func (r runDir) file(name string) string { return filepath.Join(string(r), name) }

// Confine returns a spec that runs spec's program under the policy, in p.Dir. Set the program, its
// arguments and its environment before the call. Call release once the tree has ended, or could not start.
//
// If the sandbox cannot be made, or does not hold, the program is never run: the tree
// says why on its standard error, and exits. On Linux, a program that signal N ends exits with 128+N.
func Confine(ctx context.Context, p Policy, spec proc.Spec) (confined proc.Spec, release func(), err error) {
	launcher, err := findLauncher(p, spec.Env)
	if err != nil {
		return proc.Spec{}, nil, err
	}
	return confineWith(ctx, launcher, p, spec)
}

func confineWith(ctx context.Context, launcher string, p Policy, spec proc.Spec) (confined proc.Spec, release func(), err error) {
	if err := errors.Join(p.checkPaths(), context.Cause(ctx)); err != nil {
		return proc.Spec{}, nil, err
	}
	run, err := prepareDirs(p)
	if err != nil {
		return proc.Spec{}, nil, fmt.Errorf("prepare the sandbox: %w", err)
	}
	held := &placeholders{run: run}
	release = sync.OnceFunc(func() {
		held.unlock()
		run.remove()
	})

	start := &plan{Program: spec.Path, Args: spec.Args, Dir: p.Dir, Env: map[string]string{}, Probe: run.file("probe")}
	confined = spec
	confined.Path, confined.Args = proc.Image(), []string{"longrein", launchArg, run.file("plan")}
	confined.Dir, confined.Env = p.Dir, map[string]string{}
	for name, value := range spec.Env {
		if strings.HasPrefix(name, ownPrefix) {
			confined.Env[name] = value
		} else {
			start.Env[name] = value
		}
	}
	err = start.build(launcher, p, run, held)
	if err == nil {
		err = start.save(run.file("plan"))
	}
	if err != nil {
		release()
		return proc.Spec{}, nil, err
	}
	return confined, release, nil
}

func prepareDirs(p Policy) (runDir, error) {
	for _, dir := range append([]string{p.Scratch}, p.Throwaway...) {
		if exists(dir) {
			continue
		}
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return "", err
		}
	}
	dir, err := os.MkdirTemp(follow(p.Scratch).end, runPrefix)
	return runDir(dir), err
}

// save uses gob, since JSON would alter a path or a variable that is not UTF-8.
func (s *plan) save(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(gob.NewEncoder(file).Encode(s), file.Close())
}

// CleanUp does what release would have, for each tree that was confined with this
// Scratch by a daemon that has died. End those trees first.
func CleanUp(scratch string) {
	entries, _ := os.ReadDir(scratch) // It is missing if nothing was confined.
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), runPrefix) {
			runDir(filepath.Join(scratch, entry.Name())).remove()
		}
	}
}

func (r runDir) remove() {
	removePlaceholders(r)
	if os.RemoveAll(string(r)) == nil {
		return
	}
	// The tree left folders that cannot be written, as Go's module cache is.
	root, err := os.OpenRoot(string(r))
	if err != nil {
		return
	}
	defer root.Close()
	_ = fs.WalkDir(root.FS(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = root.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(string(r))
}

func (p Policy) checkPaths() error {
	for _, path := range slices.Concat(p.Writable, p.Protected, p.Throwaway, p.Hidden, p.Readable, []string{p.Dir, p.Scratch}) {
		if !filepath.IsAbs(path) {
			return fmt.Errorf("a sandbox needs absolute paths, and %q is not one", path)
		}
	}
	return nil
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// paths returns each path before those inside it.
func (l layout) paths() []string { return slices.Sorted(maps.Keys(l)) }
