//go:build unix

package git

import (
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestOwnFiles(t *testing.T) {
	const usual = ".git .git/config .git/config.worktree .git/hooks"
	for name, c := range map[string]struct{ script, dir, want string }{
		"a plain repository":           {"true", "", usual},
		"a subfolder":                  {"true", "/sub", usual + " sub/.git"},
		"inside .git":                  {"true", "/.git/info", usual + " .git/info .git/info/.git"},
		"Husky":                        {"git config core.hooksPath .husky/_", "", usual + " .husky .husky/_"},
		"the user's hooks":             {"git config --global core.hooksPath hooks", "", usual + " hooks"},
		"settings that include others": {"git config include.path '~/project/a'; git config -f a include.path b; git config -f b includeIf.onbranch:x.path a", "", usual + " a b"},
		"a pipe for settings":          {"rm .git/config; mkfifo .git/config", "", usual},
		"a separate git folder":        {"git init -q --separate-git-dir store", "", ".git store store/config store/config.worktree store/hooks"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, usualGit())
			p.shell(p.top, c.script)
			var inProject []string
			for _, path := range OwnFiles(t.Context(), p.top+c.dir, p.env) {
				if name, ok := strings.CutPrefix(path, p.top+"/"); ok {
					inProject = append(inProject, name)
				}
			}
			testkit.Equal(t, "own files", strings.Join(inProject, " "), c.want)
		})
	}
}
