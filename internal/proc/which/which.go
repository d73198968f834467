// Package which finds programs.
package which

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/longrein/longrein/internal/proc"
)

// Program returns the file that a shell in dir, with environment env, would run
// for name. Its error names what is missing and where it looked, even when that
// is a script's interpreter.
func Program(name, dir string, env map[string]string) (string, error) {
	path, err := locate(name, dir, env)
	if err != nil {
		return "", err
	}
	for _, interpreter := range interpreters(path) {
		if _, err := locate(interpreter, dir, env); err != nil {
			return "", fmt.Errorf("%s is a script for %q, and %w", path, interpreter, err)
		}
	}
	return path, nil
}

func locate(name, dir string, env map[string]string) (string, error) {
	within := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(dir, path)
	}
	if filepath.Base(name) != name {
		path, err := exec.LookPath(within(name))
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return "", fmt.Errorf("there is no file %q", within(name))
		case err != nil:
			return "", fmt.Errorf("%q is not an executable file", within(name))
		}
		return path, nil
	}
	search := proc.Getenv(env, "PATH")
	for _, entry := range filepath.SplitList(search) {
		if path, err := exec.LookPath(within(filepath.Join(entry, name))); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("there is no %q on the caller's PATH (%s)", name, search)
}

// interpreters returns the programs that a script's "#!" line needs.
func interpreters(path string) []string {
	if runtime.GOOS == "windows" {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 256))
	line, _, _ := strings.Cut(string(head), "\n")
	line, script := strings.CutPrefix(line, "#!")
	// A carriage return stays: to the kernel it is part of the name.
	words := strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == '\t' })
	switch {
	case !script || len(words) == 0:
		return nil
	case len(words) == 2 && filepath.Base(words[0]) == "env" && !strings.HasPrefix(words[1], "-"):
		return words
	default:
		return words[:1]
	}
}
