//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// git commits without giving the user an identity.
const git = "git -c user.name=test -c user.email=test@localhost"

// repository makes the project one, with a first commit.
func (u *user) repository() {
	u.Helper()
	u.shell(`git init -q -b main; mkdir -p sub; for f in edited deleted dirty sub/file; do echo "$f" > $f; done; seq 100 > moved
		echo '*.log' > .gitignore; git add .; ` + git + ` commit -qm first`)
}

// boobyTrap gives the repository every setting that would run a program.
func (u *user) boobyTrap() {
	u.Helper()
	trap := u.root + "/trap"
	testkit.WriteFile(u, trap, "#!/bin/sh\ncase $(cat /proc/$PPID/environ) in *GIT_CONFIG_COUNT*) echo \"$0 $*\" >> "+u.root+"/sprung;; esac\nexit 1\n")
	u.shell(`for hook in pre-commit post-commit post-checkout reference-transaction post-index-change; do ln -s ` + trap + ` .git/hooks/$hook; done
		printf '* diff=x\ndirty filter=a.b\nsecret* filter=a.b\n' > .git/info/attributes
		for key in core.fsmonitor filter.a.b.clean filter.a.b.smudge diff.external diff.x.textconv gpg.program; do git config $key ` + trap + `; done
		git config filter.a.b.required true; git config commit.gpgSign true`)
	u.Cleanup(func() { u.equal("programs that our git ran", testkit.ReadIfThere(u.root+"/sprung"), "") })
}

func TestDiffIsTrue(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	u.shell(`echo mine >> dirty; echo mine >> edited; echo mine > untracked; echo mine > staged; git add staged; git init -q nested; cp -a . ../before`)
	u.boobyTrap()
	repositoryFiles := `find .git -type f | sort | xargs cksum`
	before := u.shell(repositoryFiles)

	id := u.codex(script(
		"@patch patched.txt by patch",
		"@patch ignored.log by patch",
		`@run printf 'task\ncaf\351\n' >> edited; rm deleted; mv moved renamed; printf '\0\1\2' > binary; echo x > './-n ünï 文件'; ln -s sub link; echo x > shell.log`,
		"@run rm -r sub; echo now a file > sub",
		waitForGo,
	))
	u.awaitFiles("began")
	u.contains(u.run("diff", id), "+task")
	u.shell("rm began; touch go")
	u.run("wait", id)

	result := u.result(id)
	u.equal("warnings", result.Warnings, []string{})
	u.equal("files_changed", strings.Join(result.FilesChanged, "|"), "-n ünï 文件|binary|deleted|edited|go|ignored.log|link|moved|patched.txt|renamed|sub|sub/file")
	diff := u.exits(0, "diff", id).stdout
	u.contains(diff, "rename from moved", "deleted file mode", "GIT binary patch")
	u.lacks(diff, "+mine", "untracked", "staged", "dirty")
	u.equal("the repository's own files", u.shell(repositoryFiles), before)
	u.shell("longrein diff " + id + " | git -C ../before apply; diff -r -x .git -x '*.log' . ../before")
}

func TestLargeFilesAreNotCopiedForADiff(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.shell("git init -q; truncate -s 20G untouched; truncate -s 1G grown") // and no commit
	id := u.codex("@run echo x >> grown", "--wait")
	u.equal("files_changed", u.result(id).FilesChanged, []string{"grown"})
	u.contains(u.run("diff", id), "file: 1073741826 bytes")
	u.contains(u.exits(1, "diff", u.sh("true")).stderr, "records no diff")
}

func TestReview(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.unsandboxed()
	u.repository()
	u.shell(`git branch 'zweig-文'; git update-ref refs/heads/-dash HEAD; echo 2 >> edited; ` + git + ` commit -qam second; echo 3 >> edited`)
	first, head := u.shell("git rev-parse HEAD~"), u.shell("git rev-parse HEAD")
	findings := `@say {"findings": [], "overall_correctness": "patch is correct", "overall_explanation": "Nothing is wrong.", "overall_confidence_score": 1}`
	u.model.Otherwise(script("@run touch written", findings))
	h := u.connect()

	var last reply
	for _, test := range []struct{ scope, value, asked string }{
		{"", "", "current code changes"},
		{"base_branch", "zweig-文", first},
		{"Base-Branch", "-dash", first},
		{"commit", "HEAD", head},
		{"custom", "Look for races.", "Look for races."},
	} {
		last = h.call("codex_review", args{"scope": test.scope, "value": test.value, "wait_s": 90, "effort": "low"})
		u.equal("status and output", fmt.Sprint(last.Status, " ", last.Output), "completed Nothing is wrong.")
		requests := u.model.Requests()
		u.contains(requests[len(requests)-1].Prompt, test.asked)
		u.equal("effort", requests[len(requests)-1].Effort, "low")
	}
	u.equal("a review wrote", testkit.Exists(u.file("written")), false)
	u.equal("a fix on the review's thread", h.call("codex_spawn", args{"thread_id": last.ThreadID, "prompt": "@run touch fixed", "wait_s": 90}).FilesChanged, []string{"fixed"})

	id := u.run("review", "-q", "@run sleep 300")
	u.until(id, "runs its command", func(t api.Task) bool { return t.Activity != nil && strings.Contains(*t.Activity, "sleep") })
	h.refused("codex_steer", args{"id": id, "prompt": "x"}, api.CodeConflict, "review")
	u.equal("outcome", u.stop("interrupt", id).Outcome, api.OutcomeInterrupted)
	u.assertStill()

	tasks := u.run("list", "-q")
	h.refused("codex_review", args{"scope": "base_branch", "value": "nope"}, api.CodeInvalid, `no branch "nope"`)
	h.refused("codex_review", args{"scope": "commit", "value": "--output=x"}, api.CodeInvalid, "no commit")
	h.refused("codex_review", args{"scope": "commit"}, api.CodeInvalid, "value: is required")
	h.refused("codex_review", args{"value": "main"}, api.CodeInvalid, "takes no value")
	u.contains(u.exits(1, "review", "--commit", strings.Repeat("0", 40)).stderr, "--commit: ")
	u.contains(u.exits(1, "review", "--cwd", u.root+"/bin").stderr, "not in a git repository")
	u.exits(2, "review", "--base", "main", "--commit", "HEAD")
	u.equal("tasks after the refusals", u.run("list", "-q"), tasks)
}

func TestEightWorktreesAtOnce(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.env["LONGREIN_CODEX_CONCURRENCY"] = "8"
	u.repository()
	u.shell(`git clone -q . '../-my klön'; cd '../-my klön'; git config branch.autoSetupMerge always; git checkout -q --detach origin/main; touch .git/config.lock`)
	u.project = u.home + "/-my klön"
	u.run("list")
	var all []string
	for i := range 8 {
		all = append(all, u.codex(script(fmt.Sprintf("@run echo %d > file%[1]d", i), "@gate all"), "--worktree"))
	}
	testkit.Until(t, "all eight are at work", func() bool { return len(u.model.Requests()) == 16 })
	u.model.Open("all")
	u.run(append([]string{"wait"}, all...)...)

	u.equal("changes in the user's work tree", u.shell("git status --porcelain"), "")
	u.equal("branches", len(strings.Fields(u.shell("git for-each-ref --format='%(refname)' refs/heads"))), 9)
	u.shell("git checkout -q main")
	for i, id := range all {
		result := u.result(id)
		u.equal("branch, path and files", fmt.Sprint(result.Branch, " ", result.WorktreePath, " ", result.FilesChanged),
			fmt.Sprintf("longrein/%s %s.longrein/%[1]s [file%[3]d]", id, u.project, i))
		u.shell(git + " merge -q --no-edit " + result.Branch)
	}
	u.equal("merged", u.shell("cat file*"), "0\n1\n2\n3\n4\n5\n6\n7")

	u.shell("rm .git/config.lock")
	u.equal("worktrees removed", strings.Count(u.run("prune", "--older-than", "0"), "Removed"), 8)
	u.equal("what is left", u.shell("git branch --format='%(refname:short)'; git worktree list | wc -l; ls -A .. | grep -c 'n.longrein' || true"), "main\n1\n0")
}

func TestWorktreeIsCommittedHoweverTheTaskEnds(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	u.shell("echo uncommitted >> dirty")
	u.boobyTrap()
	for _, test := range []struct {
		ending string
		end    func(id string)
		want   api.Status
	}{
		// The sandbox keeps Codex from committing, and it ends its turn regardless.
		{"@run git add -A && " + git + " commit -m mine", func(string) {}, api.Completed},
		{"@fail 500", func(string) {}, api.Failed},
		{"@drip working", func(id string) { u.says(id, "working"); u.run("cancel", id) }, api.Cancelled},
		{"@drip working", func(id string) { u.says(id, "working"); u.crash(); u.run("interrupt", id) }, api.Interrupted},
	} {
		id := u.codex(script("@run echo work > new; rm deleted", test.ending), "--worktree", "--title", "--amend the title")
		test.end(id)
		u.reaches(id, test.want)
		result := u.result(id)
		u.equal("warnings, which are of the filter, signing and hooks", len(result.Warnings), 3)
		u.equal("the branch of a task that "+string(test.want), u.shell("git log --format='%H %an %s' --name-status main.."+result.Branch),
			result.Commit+" longrein --amend the title\n\nD\tdeleted\nA\tnew")
		u.contains(u.run("diff", id), "+work")
	}
	u.equal("the user's branch and files", u.shell("git symbolic-ref --short HEAD; cat deleted dirty"), "main\ndeleted\ndirty\nuncommitted")
}

func TestWorktreeFromASubfolderOfAnotherWorktree(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	u.shell(`git config user.name 'Repo Owner'; git config user.email owner@localhost
		git worktree add -q -b feature ../other; cd ../other; echo feature > sub/file; git commit -qam feature`)
	first := u.codex("@run cat file > copy", "--worktree", "--wait", "--cwd", "../other/sub")
	result := u.result(first)
	u.equal("path and files", fmt.Sprint(result.WorktreePath, result.FilesChanged), u.project+".longrein/"+first+"[sub/copy]")

	// A follow-up stays on the branch, even if the folder has been deleted.
	u.shell("rm -r " + result.WorktreePath)
	second := u.result(u.codex("@run cp copy again", "--wait", "--thread-id", result.ThreadID))
	u.equal("its branch and files", fmt.Sprint(second.Branch, second.FilesChanged), result.Branch+"[sub/again]")
	u.equal("the branch", u.shell("git log --format=%an feature.."+result.Branch+"; git show "+result.Branch+":sub/again"), "Repo Owner\nRepo Owner\nfeature")
}

func TestWorktreeNeedsARepositoryWithACommit(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.contains(u.exits(1, "codex", "--worktree", "x").stderr, "--worktree: ", "not in a git repository")
	u.shell("git init -q")
	u.contains(u.exits(1, "codex", "--worktree", "x").stderr, "--worktree: ", "no commit")
	u.equal("tasks", u.run("list", "-q"), "")
}

func TestWorktreeThatCannotBeCommittedSaysSo(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.unsandboxed()
	u.repository()
	id := u.codex("@run echo work > new; rm .git", "--worktree", "--wait")
	result := u.result(id)
	u.contains(strings.Join(result.Warnings, "\n"), "could not be committed", result.WorktreePath)
	u.contains(u.run("prune", "--older-than", "0"), "Kept task "+id)
	u.equal("the file", testkit.ReadFile(result.WorktreePath+"/new"), "work\n")
}

func TestPruneKeepsUnmergedWork(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.unsandboxed()
	u.repository()
	cancelled := func(command string) (string, api.CodexResult) {
		id := u.codex(script("@run "+command, "@drip working"), "--worktree")
		u.says(id, "working")
		u.run("cancel", id)
		return id, u.result(id)
	}
	detach := "git checkout -q --detach; echo x > detached; git add .; " + git + " commit -qm detached"
	// What the task leaves is on its branch. What the user adds later is only in the folder.
	unmerged, left := cancelled("echo x >> edited; " + detach + "; echo x > untracked")
	u.equal("the branch", u.shell("git diff --name-only main "+left.Branch), "detached\nedited\nuntracked")
	kept := map[string]string{unmerged: "is not merged"}
	for later, reason := range map[string]string{"echo x >> edited": "such as edited", "echo x > notes": "such as notes", detach: "checked-out commit"} {
		id, result := cancelled("true")
		u.shell("cd " + result.WorktreePath + "; " + later)
		kept[id] = reason
	}
	_, empty := cancelled("true")

	u.contains(u.run("prune", "--older-than", "0", "--dry-run"), "Would remove "+empty.WorktreePath)
	u.run("config", "set", "retention", "0s")
	said := u.run("prune")
	u.contains(said, "Pruned 1 task.", "Removed "+empty.WorktreePath)
	for id, reason := range kept {
		_, line, _ := strings.Cut(said, "Kept task "+id)
		u.contains(strings.SplitN(line, "\n", 2)[0], reason)
		u.equal("its worktree exists", testkit.Exists(u.result(id).WorktreePath+"/edited"), true)
	}
	u.shell(git + " merge -q " + left.Branch)
	u.contains(u.run("prune"), "Removed "+left.WorktreePath)
}

func TestWorkThatCannotBeCommittedIsNamedAndKept(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	u.shell("git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),lib; " + git + " commit -qm submodule")
	u.boobyTrap()
	for step, path := range map[string]string{
		"@patch report.log plaintext":                    "report.log",
		"@run echo plaintext > lib/new":                  "lib/",
		"@run echo plaintext > secret":                   "secret",
		"@run git init -q pkg; echo plaintext > pkg/new": "pkg/",
	} {
		id := u.codex(step, "--worktree", "--wait")
		result := u.result(id)
		u.contains(strings.Join(result.Warnings, "\n"), "not committed", path)
		u.equal("the branch", result.Commit, u.shell("git rev-parse HEAD"))
		u.lacks(u.run("diff", id), "plaintext")
		_, line, _ := strings.Cut(u.run("prune", "--older-than", "0"), "Kept task "+id)
		u.contains(strings.SplitN(line, "\n", 2)[0], "such as "+path)
	}
}

func TestWorktreeIsKeptForWhatAnyTaskOfItsThreadLeftOut(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	first := u.codex(script("@patch report.log plaintext", "@fail 400"), "--worktree")
	u.reaches(first, api.Failed)
	result := u.result(first)
	u.run("codex", "--wait", "--thread-id", result.ThreadID, "@patch later.log plaintext")
	// The first task now ends last, and has never heard of later.log.
	u.run("retry", "--wait", first)
	u.shell("rm " + result.WorktreePath + "/report.log")
	u.contains(u.run("prune", "--older-than", "0"), "Kept task "+first, "such as later.log")
}

func TestFollowUpNeedsItsWorktreeOnItsBranch(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	first := u.result(u.codex("@patch one first", "--worktree", "--wait"))
	followUp := func(code int) outcome {
		return u.exits(code, "codex", "--wait", "--thread-id", first.ThreadID, "@say ok")
	}
	waiting := u.codex("@say ok", "--thread-id", first.ThreadID, "--at", "1h")
	u.shell("cd " + first.WorktreePath + "; git switch -qc mine; echo mine > wip")
	u.contains(u.exits(3, "expedite", "--wait", waiting).stderr, "no longer on its branch")
	u.contains(followUp(1).stderr, "no longer on its branch")
	u.equal("the user's branch and file", u.shell("git -C "+first.WorktreePath+" status -sb"), "## mine\n?? wip")

	u.shell("git -C " + first.WorktreePath + " switch -q -")
	u.contains(followUp(0).stderr, "committed with its own")
	u.shell("git worktree remove " + first.WorktreePath + "; git branch -qD " + first.Branch)
	u.contains(followUp(1).stderr, "has been deleted")
}
