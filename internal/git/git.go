// Package git reads and records the changes that a task makes to a repository.
//
// The repository is one that a model works in, so no call here runs anything
// that its settings name: no hook, filter, fsmonitor, diff driver or signer.
// Names from outside never become options.
package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/internal/proc/which"
)

// ErrNoRepository means that a directory is in no git work tree.
var ErrNoRepository = errors.New("it is not in a git repository")

// root is where a relative entry on PATH is looked up, so that it finds nothing that a task wrote.
const root = string(filepath.Separator)

// Repo is one work tree of a repository.
type Repo struct {
	// Top is the top of the work tree, and Prefix the way from there to the
	// directory that was opened.
	Top, Prefix string

	gitDir, commonDir string
	program, version  string
	overrides         int // how many settings env has
	env               map[string]string
	filters           map[string]bool // those that the settings define, and that are switched off
}

// Open finds the work tree that holds dir. It uses the git on env's PATH, with
// the user's settings.
func Open(ctx context.Context, dir string, env map[string]string) (*Repo, error) {
	program, err := which.Program("git", root, env)
	if err != nil {
		return nil, fmt.Errorf("%w that can be read: %w", ErrNoRepository, err)
	}
	r := newRepo(program, dir, env)
	if err := r.disablePrograms(ctx); err != nil {
		return nil, err
	}
	out, err := r.run(ctx, "", "rev-parse", "--show-toplevel", "--absolute-git-dir", "--git-common-dir", "--show-prefix")
	lines := strings.Split(out, "\n")
	switch {
	case err != nil && (strings.Contains(err.Error(), "not a git repository") || strings.Contains(err.Error(), "must be run in a work tree")):
		return nil, ErrNoRepository
	case err != nil:
		return nil, err
	case len(lines) != 5:
		return nil, errors.New("the repository's path has a line break in it")
	}
	r.Top, r.gitDir, r.commonDir, r.Prefix = filepath.Clean(lines[0]), filepath.Clean(lines[1]), filepath.Clean(lines[2]), filepath.Clean(lines[3])
	if !filepath.IsAbs(r.commonDir) {
		r.commonDir = filepath.Join(r.Top, r.Prefix, r.commonDir)
	}
	return r, nil
}

func newRepo(program, dir string, env map[string]string) *Repo {
	r := &Repo{Top: dir, program: program, filters: map[string]bool{}, env: map[string]string{
		"LC_ALL": "C", "GIT_OPTIONAL_LOCKS": "0", "GIT_TERMINAL_PROMPT": "0", "GIT_NO_LAZY_FETCH": "1",
		// Or glibc returns zlib's memory to the kernel after each object, which is most of the time that small ones take.
		"MALLOC_TRIM_THRESHOLD_": "16777216",
	}}
	for name, value := range env {
		// A caller that is itself a git hook has variables that point at its own repository.
		kept := !strings.HasPrefix(name, "GIT_") || strings.HasSuffix(name, "_NAME") || strings.HasSuffix(name, "_EMAIL") ||
			name == "GIT_CONFIG_GLOBAL" || name == "GIT_CONFIG_SYSTEM" || name == "GIT_CONFIG_NOSYSTEM" || name == "GIT_EXEC_PATH"
		if _, ours := r.env[name]; kept && !ours {
			r.env[name] = value
		}
	}
	return r
}

// with returns the repository with more variables set, given as names and values.
func (r *Repo) with(pairs ...string) *Repo {
	other := *r
	other.env = maps.Clone(r.env)
	for i := 0; i < len(pairs); i += 2 {
		other.env[pairs[i]] = pairs[i+1]
	}
	return &other
}

func (r *Repo) run(ctx context.Context, stdin string, args ...string) (string, error) {
	var stdout strings.Builder
	err := r.stream(ctx, strings.NewReader(stdin), &stdout, args...)
	return stdout.String(), err
}

// line runs a command that prints one line.
func (r *Repo) line(ctx context.Context, stdin string, args ...string) (string, error) {
	out, err := r.run(ctx, stdin, args...)
	return strings.TrimSpace(out), err
}

func (r *Repo) stream(ctx context.Context, stdin io.Reader, stdout io.Writer, args ...string) error {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, r.program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = r.Top, stdout, &stderr, 5*time.Second
	cmd.Stdin = stdin
	for name, value := range r.env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	err := cmd.Run()
	switch said := strings.TrimSpace(stderr.String()); {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case said != "":
		return fmt.Errorf("git %s: %.500s", args[0], said)
	default:
		return fmt.Errorf("git %s: %w", args[0], err)
	}
}

// fields splits the output of a command that was given -z.
func fields(out string) []string {
	return slices.DeleteFunc(strings.Split(out, "\x00"), func(field string) bool { return field == "" })
}

// list returns the paths that "git ls-files" gives, sorted and each once. Files that
// were copied into a worktree count as ignored, whatever git says.
func (r *Repo) list(ctx context.Context, options ...string) ([]string, error) {
	out, err := r.run(ctx, "", append([]string{"ls-files", "-z", "--exclude-standard"}, options...)...)
	if err != nil {
		return nil, err
	}
	paths := fields(out)
	slices.Sort(paths)
	if slices.Contains(options, "--ignored") {
		return paths, nil
	}
	return r.withoutCopied(ctx, slices.Compact(paths))
}

func setOf(paths []string) map[string]bool {
	set := make(map[string]bool, len(paths))
	for _, path := range paths {
		set[path] = true
	}
	return set
}

// Resolve returns the commit that a name stands for, or "" if there is none.
func (r *Repo) Resolve(ctx context.Context, name string) (string, error) {
	if strings.ContainsAny(name, "\x00\n") {
		return "", nil
	}
	// The name goes in on standard input, where it cannot be an option.
	out, err := r.line(ctx, name+"^{commit}\n", "cat-file", "--batch-check=%(objecttype) %(objectname)")
	if id, ok := strings.CutPrefix(out, "commit "); ok && strings.Trim(id, "0123456789abcdef") == "" {
		return id, nil
	}
	return "", err
}
