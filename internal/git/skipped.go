package git

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// commitHooks can refuse a commit.
var commitHooks = []string{"pre-commit", "commit-msg"}

// signsCommits reports whether the user's own git would sign a commit.
func (r *Repo) signsCommits(ctx context.Context) bool {
	signs, _ := r.line(ctx, "", "config", "--type=bool", "commit.gpgSign") // It fails if that is not set.
	return signs == "true"
}

// checksCommits reports whether the user's own git would have a hook check a commit, in this work tree or the one at usersTop.
func (r *Repo) checksCommits(ctx context.Context, usersTop string) bool {
	out, _ := r.run(ctx, "", "config", "-z", "--type=path", "--get-regexp", `^(core\.hookspath|hook\..*\.event)$`) // Without it, the usual folder is looked in.
	folders := []string{filepath.Join(r.commonDir, "hooks")}
	for _, setting := range fields(out) {
		name, value, _ := strings.Cut(setting, "\n")
		if name == "core.hookspath" {
			folders = append(folders, value)
		} else if slices.Contains(commitHooks, value) {
			return true
		}
	}
	folder := folders[max(0, len(folders)-2)] // The last is our own override.
	for _, top := range []string{r.Top, usersTop} {
		for _, hook := range commitHooks {
			info, err := os.Stat(filepath.Join(pathFrom(top, folder), hook))
			if err == nil && (info.Mode()&0o100 != 0 || runtime.GOOS == "windows") {
				return true
			}
		}
	}
	return false
}
