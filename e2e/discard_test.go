//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func TestDiscardKeepsTheCommitsUntilAPrune(t *testing.T) {
	t.Parallel()
	for name, databaseURL := range map[string]func(*testing.T) string{
		"sqlite":   func(*testing.T) string { return "" },
		"postgres": func(t *testing.T) string { return testkit.Postgres(t) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newMerger(t, databaseURL(t))
			id, other := u.branchWith("echo work > made"), u.branchWith("true")
			u.shell("mkdir ../outside; touch ../outside/file; cd " + u.result(id).WorktreePath + "; echo late > late; touch run.log; ln -s ~/outside link.log")
			said := u.exits(1, "discard", id, "00000000", other).stdout
			u.contains(said, "Discarded longrein/"+id, "link.log, run.log", "Discarded longrein/"+other)
			u.shell("rm ../outside/file; rmdir ../outside; git gc -q --prune=now")
			u.assertNoWorktree()
			u.contains(u.run("discard", id), "already discarded; nothing changed")
			u.contains(u.run("diff", "--branch", id), "+work", "+late")
			u.contains(u.exits(1, "merge", id).stderr, "has been discarded")
			u.contains(u.exits(1, "codex", "--continue", id, "more").stderr, "has been discarded")
			u.equal("its actions", u.show(id).AllowedActions, []api.Action{api.ActionAgain})

			_, advice, _ := strings.Cut(said, "pruned: ")
			advice, _, _ = strings.Cut(advice, "\n")
			u.equal("what comes back", u.shell(advice+"; git diff --name-only main restored-"+id), "late\nmade")
			u.run("prune", "--older-than", "0s")
			u.equal("kept refs after a prune", u.shell("git for-each-ref refs/longrein-kept"), "")
		})
	}
}

var everyStep = flag.Bool("every-step", false, "kill the daemon at every step of a merge or a discard, and not only at every eighth")

// killAtStep is a program that kills the daemon when it is run for the Nth time, where N is in ~/fuse.
const killAtStep = `#!/bin/sh
if read left pid 2>/dev/null < ~/fuse; then
	echo $((left - 1)) $pid > ~/fuse
	if [ "$left" = 1 ]; then rm ~/fuse; kill -9 $pid; [ -z "$LINGER" ] || sleep 300; fi
fi
exec "$@"
`

func TestKillAtAnyStepOfAMergeOrDiscardLosesNothing(t *testing.T) {
	t.Parallel()
	stride := 8
	if *everyStep {
		stride = 1
	}
	for _, command := range []string{"merge", "merge --squash", "discard"} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			u := newMerger(t, "")
			step := u.root + "/bin/step"
			testkit.WriteFile(t, step, killAtStep)
			testkit.WriteFile(t, u.root+"/bin/git", "#!/bin/sh\nexec step /usr/bin/git \"$@\"\n")
			u.shell(`chmod +x ~/../bin/step ~/../bin/git; echo 'b* filter=slow' > .git/info/attributes; git config filter.slow.smudge 'LINGER=1 step cat'; echo mine >> dirty`)
			for _, name := range []string{"pre-merge-commit", "pre-commit", "commit-msg", "post-merge", "reference-transaction"} {
				u.gitHook(name, "LINGER=1 step true")
			}
			args := strings.Fields(command)
			var id, work string
			for n := 1; ; n += stride {
				if id == "" {
					id = u.branchWith(fmt.Sprintf("echo %d | tee a%[1]d b%[1]d c%[1]d edited", n))
					work = fmt.Sprint(n)
					u.shell("git commit -q --allow-empty -m on; cd " + u.result(id).WorktreePath + "; git -c filter.slow.smudge= add .; git commit -qm filtered")
				}
				before := u.checkoutState()
				testkit.WriteFile(t, u.home+"/fuse", fmt.Sprintln(n, u.daemonPID()))
				u.try(append(args, id)...)
				survived := u.shell("rm ~/fuse 2>/dev/null && echo yes || true") == "yes"
				testkit.Until(u, "git has ended", func() bool { return len(u.work()) == 0 })
				u.equal(fmt.Sprint("the checkout after step ", n), u.shell("git status --porcelain; find .git -name '*.lock' -o -name MERGE_HEAD -o -name longrein-merge"), "M dirty")
				if u.checkoutState() == before && !survived {
					u.run("list")
					continue
				}
				u.run(append(args, id)...)
				holder := "HEAD"
				if command == "discard" {
					holder = "refs/longrein-kept/" + id
				}
				u.equal(fmt.Sprint("the work after step ", n), u.shell(fmt.Sprintf("git show %s:b%s", holder, work)), work)
				u.equal("what is left", u.shell("git branch --list 'longrein/*'; git worktree list | wc -l; ls ../project.longrein 2>/dev/null || true"), "1")
				id = ""
				if survived || t.Failed() {
					t.Logf("the daemon was killed at %d steps", (n-1)/stride)
					return
				}
			}
		})
	}
}
