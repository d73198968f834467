// Package safepath decides which paths a model, or a caller with a key, may name.
package safepath

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/refuse"
)

// Rules are the limits on a model's paths.
type Rules struct {
	userHomes []string
	own       string
	roots     []string
}

// New returns the rules in force. env is the caller's, whose home may not be the daemon's.
func New(settings *config.Config, own home.Dir, env map[string]string) (Rules, error) {
	roots, err := config.CodexRoots.Get(settings)
	daemons, _ := os.UserHomeDir() // empty if there is none
	homes := slices.DeleteFunc([]string{daemons, env["HOME"], env["USERPROFILE"]}, func(dir string) bool { return !filepath.IsAbs(dir) })
	return Rules{userHomes: homes, own: string(own), roots: roots}, err
}

// Check refuses a path that is private or, where roots are set, outside them.
// field names it in the error.
func (r Rules) Check(field, path string) error {
	if err := r.CheckPrivate(field, path); err != nil {
		return err
	}
	if len(r.roots) > 0 && !slices.ContainsFunc(r.roots, func(root string) bool { return inside(path, root) }) {
		return forbid(field, path, fmt.Sprintf("is under none of codex.roots (%s). Name a directory under one of them", strings.Join(r.roots, ", ")))
	}
	return nil
}

// CheckRead is [Rules.Check] for a file that is to be read. A process's environment is such a file, and holds keys.
func (r Rules) CheckRead(field, path string) error {
	if inside(path, "/proc") {
		return forbid(field, path, "is the system's view of a process. Name a project's own file")
	}
	return r.Check(field, path)
}

// CheckRemote is [Rules.Check] for a caller with a key, who has only the roots.
// A path that is not absolute is left to the check of its form.
func (r Rules) CheckRemote(field, path string) error {
	if len(r.roots) == 0 {
		return refuse.With(api.CodeForbidden, `%s: a key may name only directories under codex.roots, and the server has none. `+
			`There, run "longrein config set codex.roots DIR".`, field)
	}
	if !filepath.IsAbs(path) {
		return nil
	}
	return r.Check(field, path)
}

// CheckPrivate refuses a path that would give a model the user's keys and
// settings, or longrein's own files.
func (r Rules) CheckPrivate(field, path string) error {
	const instead = ". Name a project's own directory"
	for _, user := range r.userHomes {
		if inside(user, path) {
			return forbid(field, path, "is the user's home or above it"+instead)
		}
		if entry, ok := entryOf(path, user); ok && strings.HasPrefix(entry, ".") {
			return forbid(field, path, "is inside "+entry+", a hidden entry of the user's home"+instead)
		}
	}
	if inside(path, r.own) || inside(r.own, path) {
		return forbid(field, path, "overlaps longrein's own home"+instead)
	}
	return nil
}

func forbid(field, path, why string) error {
	return refuse.With(api.CodeForbidden, "%s: %q %s, or ask the user to run this with the longrein command.", field, path, why)
}

func inside(path, dir string) bool {
	_, ok := entryOf(path, dir)
	return ok
}

// entryOf reports whether path, with symbolic links resolved, is dir or lies
// within it, and through which of dir's entries. It compares files rather than
// names, so letter case and second mounts do not fool it.
func entryOf(path, dir string) (entry string, ok bool) {
	want, err := os.Stat(dir)
	if err != nil {
		return "", false
	}
	for path = Resolve(path); ; {
		if info, err := os.Stat(path); err == nil && os.SameFile(info, want) {
			return entry, true
		}
		if filepath.Dir(path) == path {
			return "", false
		}
		path, entry = filepath.Dir(path), filepath.Base(path)
	}
}

// Resolve follows the symbolic links in as much of an absolute path as exists.
func Resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	path = filepath.Clean(path)
	if filepath.Dir(path) == path {
		return path
	}
	return filepath.Join(Resolve(filepath.Dir(path)), filepath.Base(path))
}
