//go:build unix

package git

import (
	"fmt"
	"sync"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestTasksThatShareAWorktreeAllCommit(t *testing.T) {
	testkit.Slow(t, "runs git hundreds of times")
	eachGit(t, func(t *testing.T, git string) {
		p := newProject(t, git)
		w := p.worktree()
		p.shell(w.Path, fmt.Sprintf("mkdir many; seq -f 'line %%g' %d | split -l 1 -a 3 - many/", manyFiles))
		var tasks sync.WaitGroup
		for range 4 {
			tasks.Go(func() {
				if _, err := w.Commit(t.Context(), p.env, "work", nil); err != nil {
					t.Error(err)
				}
			})
		}
		tasks.Wait()
		got := p.shell(w.Path, "git fsck --no-progress; git status --porcelain; git rev-list --count HEAD; git show HEAD:many/aab")
		if got != "2\nline 2" {
			t.Errorf("got %q", got)
		}
	})
}
