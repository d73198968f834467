//go:build linux

package e2e

import (
	"testing"
)

func TestCommandInAWorktreeCommitsOnlyItsOwnWork(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	id := u.codex(script("@run echo half > work", "@drip working"), "--worktree")
	u.says(id, "working")
	path := u.result(id).WorktreePath
	log := func() string { return u.shell("git -C " + path + " log --format= --name-only main..") }

	u.sh("ls", "--wait", "-C", path)
	u.contains(u.run("show", "--json", u.sh("echo x > beside", "--wait", "-C", path)), "another task is working")
	u.equal("what is committed while Codex works", log(), "")
	u.run("interrupt", id)
	u.equal("what is committed after it", log(), "beside\nwork")

	u.shell("echo mine > " + path + "/mine")
	crashed := u.sh("echo x > late; echo began; sleep 300", "-C", path)
	u.says(crashed, "began")
	u.crash()
	u.run("cancel", crashed)
	u.equal("what is committed after a crash", log(), "late\nbeside\nwork")
}

func TestCommandInAWorktreeNamesWhatItCannotCommit(t *testing.T) {
	t.Parallel()
	u := newMerger(t, "")
	id := u.sh("git init -q nested", "--wait", "--in", u.branchWith("true"))
	u.contains(u.run("show", id), "not committed", "nested/")
}
