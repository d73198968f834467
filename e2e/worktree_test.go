//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func TestAnyTaskInOurWorktreeIsCommittedThere(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.unsandboxed()
	u.repository()
	owner := u.result(u.codex("@run echo unfixed > code", "--worktree", "--wait"))
	u.model.Otherwise(`@say {"findings": [], "overall_correctness": "patch is correct", "overall_explanation": "Fix it.", "overall_confidence_score": 1}`)
	review := u.run("review", "-q", "--wait", "--base", "main", "-C", owner.WorktreePath)
	fix := u.result(u.codex("@run echo fixed > code", "--wait", "--thread-id", u.result(review).ThreadID))
	u.equal("the fix's branch, commit and warnings", fmt.Sprint(fix.Branch, " ", fix.Commit, fix.Warnings), owner.Branch+" "+u.shell("git rev-parse "+owner.Branch)+"[]")

	u.shell("ln -s " + owner.WorktreePath + "/sub ../link")
	u.codex("@run echo linked > new", "--wait", "-C", "../link")
	u.codex("@patch ../link/outside patched", "--wait")
	u.sh("echo formatted > by-command", "--wait", "-C", "../link")
	u.shell("git merge -q " + owner.Branch)
	u.equal("what the merge took", u.shell("cat code sub/new sub/outside sub/by-command"), "fixed\nlinked\npatched\nformatted")

	u.shell("git -C ../link switch -qc mine")
	u.contains(strings.Join(u.result(u.codex("@run echo x > more", "--wait", "-C", "../link")).Warnings, ""), "not committed", "no longer on its branch")
	u.equal("the user's own branch", u.shell("git -C ../link status -sb"), "## mine\n?? more")
}

func TestPruneKeepsAWorktreeThatIsInUseOrHoldsIgnoredFiles(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	id := u.codex("@run echo results > run.log", "--worktree", "--wait")
	path := u.result(id).WorktreePath
	u.contains(u.run("prune", "--older-than", "0"), "Kept task "+id, "such as run.log", "prune again")
	u.shell("mv " + path + "/run.log .")

	command := u.sh("true", "--at", "1h", "-C", path+"/sub")
	u.contains(u.run("prune", "--older-than", "0"), "task "+command+" works in it")
	u.run("cancel", command)
	u.contains(u.run("prune", "--older-than", "0"), "Removed "+path)
}

func TestOldGitIsNeverRunInARepository(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	u.boobyTrap()
	u.install("git", testkit.Need(t, "LONGREIN_TEST_OLD_GIT", "git 2.30"))
	u.contains(u.exits(1, "codex", "--worktree", "x").stderr, "2.30", "Upgrade git")
	u.contains(u.exits(1, "review").stderr, "2.30", "Upgrade git")
	u.contains(u.try("doctor").stdout, "git 2.31 or later")
	u.contains(strings.Join(u.result(u.codex("@patch new x", "--wait")).Warnings, ""), "git 2.31 or later")
}

func TestFailedTaskKeepsNoCopyOfUntrackedFiles(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	u.shell("mkdir data; head -c 4000000 /dev/urandom | split -b 40000 - data/; echo old > notes")
	id := u.codex(script("@run echo first >> notes", "@fail 400"))
	u.reaches(id, api.Failed)
	u.equal("MiB in its scratch folder", u.shell("echo $(( $(du -sk $(find "+u.lrHome+" -name '*.scratch') | cut -f1) / 1024 ))"), "0")
	u.model.Otherwise("@run echo second >> notes")
	u.run("retry", "--wait", id)
	u.contains(u.run("diff", id), " old\n+first\n+second")
	u.equal("files_changed", u.result(id).FilesChanged, []string{"notes"})
}

// BenchmarkCodexAmongUntrackedFiles reports the time from a submission to the
// model's first request, and from an interrupt to its confirmation.
func BenchmarkCodexAmongUntrackedFiles(b *testing.B) {
	for _, folders := range []int{0, 500} {
		b.Run(fmt.Sprint(100*folders), func(b *testing.B) {
			u := newCodexUser(b, "")
			u.repository()
			u.codex("@say warm", "--wait")
			for i := range 100 * folders {
				testkit.WriteFile(b, u.file(fmt.Sprintf("data/%d/%d", i/100, i)), strings.Repeat(fmt.Sprintln(i), 200))
			}
			u.shell("sync -f .")
			var start, stop time.Duration
			for b.Loop() {
				began, asked := time.Now(), len(u.model.Requests())
				id := u.codex("@drip working")
				testkit.Until(b, "the model is asked", func() bool { return len(u.model.Requests()) > asked })
				start += time.Since(began)
				began = time.Now()
				u.run("interrupt", id)
				stop += time.Since(began)
			}
			b.ReportMetric(float64(start.Milliseconds())/float64(b.N), "ms/start")
			b.ReportMetric(float64(stop.Milliseconds())/float64(b.N), "ms/stop")
		})
	}
}
