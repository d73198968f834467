//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

func newMerger(t *testing.T, databaseURL string) *user {
	u := newCodexUser(t, databaseURL)
	u.shell("git config --global user.name Me; git config --global user.email me@localhost")
	u.repository()
	return u
}

// branchWith returns a completed task that ran a script in a worktree.
func (u *user) branchWith(script string) string {
	u.Helper()
	id := u.codex("@run "+script, "--worktree")
	u.reaches(id, api.Completed)
	return id
}

// checkoutState is all that a refusal must leave as it was.
func (u *user) checkoutState() string {
	return u.shell(`git rev-parse HEAD; git --no-optional-locks status --porcelain --ignored; git diff-index -p HEAD; git diff-index -p --cached HEAD
		git for-each-ref | grep -v refs/longrein-undone/; git worktree list; ls .git | grep -E 'MERGE_HEAD|SQUASH|lock|longrein' || true`)
}

func (u *user) refusesMerge(reason, id string, flags ...string) {
	u.Helper()
	before := u.checkoutState()
	u.contains(u.exits(1, append([]string{"merge", id}, flags...)...).stderr, reason)
	u.equal("the checkout after "+reason, u.checkoutState(), before)
}

func (u *user) gitHook(name, script string) {
	u.shell("cat > .git/hooks/" + name + " <<'END'\n#!/bin/sh\n" + script + "\nEND\nchmod +x .git/hooks/" + name)
}

func (u *user) assertNoWorktree() {
	u.Helper()
	u.equal("branches and worktrees", u.shell("git branch --list 'longrein/*'; git worktree list | wc -l; ls .."), "1\nproject")
}

func TestMergeLandsTheWorkAndKeepsEdits(t *testing.T) {
	t.Parallel()
	u := newMerger(t, "")
	first, second, third := u.branchWith("seq 3 > one; git mv moved renamed || mv moved renamed"), u.branchWith("echo 2 > two"), u.branchWith("echo 3 > three")
	u.equal("its actions", u.show(first).AllowedActions, []api.Action{api.ActionAgain, api.ActionMerge, api.ActionDiscard})
	u.shell("echo mine >> dirty; echo staged >> edited; git add edited; echo new > untracked")
	u.contains(u.run("merge", " "+strings.ToUpper(first)), "Merged longrein/"+first+" into main", "Removed")
	u.equal("after a fast-forward", u.shell("git rev-list --count HEAD; cat one; git status --porcelain"), "2\n1\n2\n3\n M dirty\nM  edited\n?? untracked")
	u.contains(u.run("merge", first), "nothing changed")
	u.equal("its state", u.show(first).BranchState, api.BranchMerged)
	events := testkit.Must(u.client.Events(u.Context(), first))
	u.equal("its last events", []api.EventType{events[len(events)-2].Type, events[len(events)-1].Type}, []api.EventType{api.EventStatus, api.EventMerged})
	u.contains(u.exits(1, "codex", "--continue", first, "more").stderr, "has been merged")

	u.refusesMerge("staged changes", second)
	u.shell("git reset -q")
	var both sync.WaitGroup
	both.Go(func() { u.equal("a merge", u.try("merge", second).stderr, "") })
	both.Go(func() { u.equal("a squash at the same time", u.try("merge", "--squash", third).stderr, "") })
	both.Wait()
	u.equal("after both", u.shell("git log --merges --format='%an %s'; git rev-list --count HEAD; cat two three; git status --porcelain"),
		"Me Merge branch 'longrein/"+second+"'\n5\n2\n3\n M dirty\n M edited\n?? untracked")
	u.assertNoWorktree()

	u.shell("git gc -q --prune=now")
	u.contains(u.run("diff", "--branch", third), "+++ b/three")
	u.contains(u.run("diff", "--stat", first), "+3 -0", "moved => renamed", "merged")
	u.lacks(u.run("prune", "--older-than", "0s"), "project.longrein")
	u.equal("refs after a prune", u.shell("git for-each-ref --format='%(refname)'"), "refs/heads/main")
}

func TestMergeRefusesAndChangesNothing(t *testing.T) {
	t.Parallel()
	u := newMerger(t, "")
	id := u.branchWith("echo theirs > edited; mkdir dir; echo new > dir/new")
	worktree := u.result(id).WorktreePath
	for _, test := range []struct{ reason, spoil, mend string }{
		{"not committed; commit or stash", "echo mine > edited", "git checkout edited"},
		{"not committed; commit or stash", "git update-index --assume-unchanged edited; echo mine > edited", "grep mine edited; git update-index --no-assume-unchanged edited; git checkout edited"},
		{"which git does not track", "echo dir > .git/info/exclude; mkdir dir; echo mine > dir/new", "grep mine dir/new; rm -r dir"},
		{"which git does not track", "echo mine > dir", "grep mine dir; rm dir .git/info/exclude"},
		{"detached HEAD", "git switch -q --detach", "git switch -q main"},
		{"began from main", "git switch -qc other", "git switch -q main"},
		{"middle of a rebase", "git rebase -q --root --exec false || true", "git rebase --abort"},
		{"such as stray", "touch " + worktree + "/stray", "rm " + worktree + "/stray"},
		{"fast-forward", "git commit -q --allow-empty -m on; git config merge.ff only", "git config --unset merge.ff"},
	} {
		u.shell(test.spoil)
		u.refusesMerge(test.reason, id, "--force")
		u.shell(test.mend)
	}
	live := u.sh("cd " + worktree + " && true")
	u.reaches(live, api.Completed)
	u.contains(u.exits(1, "merge", live).stderr, "has no worktree")
	followUp := u.codex("@gate never", "--continue", id)
	u.refusesMerge("task "+followUp+" works in", id)
	u.contains(u.exits(1, "discard", id).stderr, "works in")
	u.until(followUp, "its turn has begun", func(api.Task) bool { return u.model.Asked("@gate never") > 0 })
	u.stop("cancel", followUp)
	u.refusesMerge("was cancelled before", id)

	model := testkit.Must(client.New(client.Options{Home: u.lrHome, AsModel: true}))
	defer model.Close()
	_, mergeErr := model.Merge(u.Context(), id, api.MergeRequest{Force: true})
	_, discardErr := model.Discard(u.Context(), id)
	_, sealedErr := u.client.Merge(u.Context(), id, api.MergeRequest{Force: true, Env: map[string]string{"LONGREIN_INSIDE_TASK": id}})
	u.equal("for a model and a sealed task", fmt.Sprint(api.CodeOf(mergeErr), " ", api.CodeOf(discardErr), " ", api.CodeOf(sealedErr)), "forbidden forbidden forbidden")

	u.shell("echo precious > " + worktree + "/only.log")
	u.contains(u.run("merge", "--force", followUp), "Merged", "Kept "+worktree, "only.log")
	u.contains(u.run("discard", id), "which was merged", "only.log")
	u.assertNoWorktree()
}

func TestMergeNeedsACheckedTipAndUnchangedHooks(t *testing.T) {
	t.Parallel()
	u := newMerger(t, "")
	id := u.startCodex(api.CodexInput{Worktree: true, Prompt: "@run touch one", Check: "test -e two", CheckRounds: 1})
	u.reaches(id, api.Failed)
	u.refusesMerge("its check failed", id)
	unchecked := u.codex("@say Done.", "--continue", id, "--no-check", "--wait")
	u.run("prune", "--older-than", "0s")
	u.refusesMerge("its check failed", unchecked)
	u.reaches(u.startCodex(api.CodexInput{Continue: id, Prompt: "@run touch two", Check: "test -e two"}), api.Completed)
	inside := "cd " + u.result(id).WorktreePath + "; "
	u.shell(inside + "git commit -q --allow-empty -m later")
	u.refusesMerge("has since moved", id)
	u.shell(inside + "git reset -q --hard HEAD^")
	u.run("merge", id)
	u.contains(u.exits(1, "retry", id).stderr, "has been merged")

	id = u.branchWith("touch three")
	inside = "cd " + u.result(id).WorktreePath + "; "
	u.shell(`git config core.hooksPath .husky/_; git config filter.mine.smudge cat; mkdir -p .husky/_; echo '*' > .husky/_/.gitignore
		printf '#!/bin/sh\nnpm --version; sh tools/lint.sh; true' > .husky/_/post-merge; chmod +x .husky/_/post-merge`)
	for file, content := range map[string]string{
		".husky/post-merge": "x", "tools/lint.sh": "x", ".pre-commit-config.yaml": "x", "sub/.gitattributes": "* filter=mine", "package.json": `{"scripts":{"lint":"x"}}`,
	} {
		u.shell(inside + fmt.Sprintf("mkdir -p .husky tools; echo '%s' > %s; git add .; git commit -qm more", content, file))
		u.refusesMerge("it changes "+file, id)
		u.shell(inside + "git reset -q --hard HEAD^")
	}
	u.run("merge", id)
}

func TestMergeWarnsOfACommandThatFailedThere(t *testing.T) {
	t.Parallel()
	u := newMerger(t, "")
	broken, mended := u.branchWith("echo 1 > one"), u.branchWith("echo 2 > two")
	u.exits(3, "run", "--in", broken, "--wait", "--", "false")
	u.exits(3, "run", "--in", mended, "--wait", "--", "false")
	u.run("run", "--in", mended, "--wait", "--", "true")
	u.contains(u.exits(0, "merge", broken).stderr, "the last to run in its worktree, failed")
	u.equal("the warnings after a later command passed", u.exits(0, "merge", mended).stderr, "")
}

func TestMergeWithHooks(t *testing.T) {
	t.Parallel()
	for name, squash := range map[string]bool{"pre-merge-commit": false, "commit-msg": false, "pre-commit": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newMerger(t, "")
			id := u.branchWith("echo theirs > edited; rm deleted; rm -r sub; echo file > sub; mkdir dir; echo new > 'dir/n*w'")
			flag := fmt.Sprint("--squash=", squash)
			u.shell("git commit -q --allow-empty -m on; echo mine >> dirty")
			u.gitHook(name, `echo "no, says $WHO"; exit 1`)
			u.rig.Set("WHO=the hook")
			_, err := u.client.Merge(u.Context(), id, api.MergeRequest{Squash: squash})
			u.contains(fmt.Sprint(err), "the hook "+name, "longrein merge "+id)
			u.refusesMerge("no, says the hook", id, flag)

			u.gitHook(name, "setsid sleep 300 & echo x > ../hanging; sleep 300")
			before := u.checkoutState()
			for _, end := range []func(cli int){u.kill, func(cli int) { u.crash(); u.kill(cli) }} {
				cli, _ := u.rig.Background(binary, "merge", id, flag)
				u.awaitFiles("../hanging")
				u.shell("rm ../hanging; test -e dir")
				end(cli.Pid)
				testkit.Until(u, "the hook has been ended", func() bool { return len(u.work()) == 0 })
				u.equal("the checkout after a hook that hung", u.checkoutState(), before)
			}
			u.gitHook(name, "echo fine")
			u.contains(u.exits(0, "merge", id, flag).stderr, "fine")
			u.equal("afterwards", u.shell("git status --porcelain; cat edited sub"), "M dirty\ntheirs\nfile")
		})
	}
}

// The dashboard makes a dry run whenever it shows a task that could be merged.
func TestDryRunLeavesAMergeThatIsUnderWayAlone(t *testing.T) {
	t.Parallel()
	u := newMerger(t, "")
	id := u.branchWith("echo work > made")
	u.shell("mkfifo ../gate")
	u.gitHook("pre-commit", "echo x > ../hanging; read line < ../gate")
	merged := make(chan error, 1)
	go func() {
		_, err := u.client.Merge(u.Context(), id, api.MergeRequest{Squash: true, Hooks: true, Env: u.env})
		merged <- err
	}()
	u.awaitFiles("../hanging")
	_, err := u.client.Merge(u.Context(), id, api.MergeRequest{DryRun: true})
	u.equal("what another daemon finds", u.shell("flock -n .git echo free || echo locked"), "locked")
	u.shell("echo > ../gate")
	u.equal("the merge", testkit.Receive(t, "the merge", merged), nil)
	u.equal("what is merged", u.shell("git status --porcelain; git ls-tree --name-only HEAD made"), "made")
	u.contains(fmt.Sprint(err), "is under way")
}

func TestMergeHasTheAgentResolveAConflict(t *testing.T) {
	t.Parallel()
	u := newMerger(t, "")
	id := u.startCodex(api.CodexInput{Worktree: true, Prompt: "@run echo theirs > edited", Check: "grep -q theirs edited"})
	u.reaches(id, api.Completed)
	u.shell("echo mine > edited; echo also > other; git add .; git commit -qm mine")
	u.refusesMerge(`"edited"`, id)

	before := u.checkoutState()
	assertUndone := func() {
		u.Helper()
		u.equal("the refs", u.checkoutState(), before)
		u.equal("the worktree", u.shell("cd "+u.result(id).WorktreePath+"; git status --porcelain; git rev-parse -q --verify MERGE_HEAD || cat edited"), "theirs")
	}
	u.model.Otherwise("@run touch stray")
	u.contains(u.exits(3, "merge", "--resolve", id).stderr, "conflict markers are left in edited")
	assertUndone()

	u.model.Otherwise("@run echo half > edited; echo x > stray; sleep 300")
	started := testkit.Must(u.client.Merge(u.Context(), id, api.MergeRequest{Resolve: true, Env: u.env}))
	u.awaitFiles("../project.longrein/" + id[:8] + "/stray")
	u.stop("cancel", started.FollowUp.ID)
	assertUndone()

	u.model.Otherwise("@run grep -q '^<<<<<<<' edited && echo mine and theirs > edited")
	u.contains(u.run("merge", "--resolve", id), "Merged")
	u.equal("afterwards", u.shell("git status --porcelain; cat edited other"), "mine and theirs\nalso")
	diff := u.run("diff", "--branch", id)
	u.contains(diff, "-mine\n+mine and theirs")
	u.lacks(diff, "other")
	u.assertNoWorktree()
}

func TestMergeResolvesAConflictAfterASubmoduleHasMoved(t *testing.T) {
	t.Parallel()
	u := newMerger(t, "")
	u.shell("git init -q ../lib; git -C ../lib commit -q --allow-empty -m one; git -c protocol.file.allow=always submodule -q add ../lib; git commit -qm lib; rm -rf ../lib")
	id := u.branchWith("echo theirs > edited")
	moved := u.shell("git -C lib commit -q --allow-empty -m two; echo mine > edited; git commit -qam mine; git rev-parse HEAD:lib")
	u.model.Otherwise("@run echo both > edited")
	merged := u.exits(0, "merge", "--resolve", id)
	u.lacks(merged.stderr, "submodule")
	u.contains(merged.stdout, "Removed")
	u.equal("afterwards", u.shell("git status --porcelain; cat edited; git rev-parse HEAD:lib"), "both\n"+moved)
}

func TestMergeUsesGitLFSAndRemovesWhatSetUpMade(t *testing.T) {
	t.Parallel()
	u := newMerger(t, "")
	u.install("git-lfs", testkit.Need(t, "LONGREIN_TEST_GIT_LFS", "Git LFS"))
	u.shell("git lfs install; git lfs track '*.big'; echo large > a.big; echo secret > env.log; git add .; git commit -qm large")
	id := u.startCodex(api.CodexInput{Worktree: true, Prompt: "@run echo theirs > edited", Setup: "touch deps.log", Copy: []string{"env.log"}, Check: "test -e deps.log && touch check.log"})
	u.reaches(id, api.Completed)
	inLFS := u.branchWith("echo theirs > a.big")
	u.shell("echo mine > edited; echo larger > a.big; git commit -qam mine")
	u.refusesMerge(`An agent cannot resolve "a.big"`, inLFS)
	u.refusesMerge(`An agent cannot resolve "a.big"`, inLFS, "--resolve")
	u.run("discard", inLFS)
	u.model.Otherwise("@run echo both > edited")
	u.contains(u.run("merge", "--resolve", id), "Merged", "Removed")

	id = u.branchWith("true")
	u.shell("cd " + u.result(id).WorktreePath + "; echo added > b.big; git add .; git commit -qm added; touch -d yesterday b.big")
	u.contains(u.run("merge", id), "Merged", "Kept", "b.big") // Only the filter could tell that it is committed.
	u.run("discard", id)
	u.equal("afterwards", u.shell("git status --porcelain; cat a.big b.big edited; git ls-files '*.log'"), "larger\nadded\nboth")
	u.assertNoWorktree()
}

func TestMergeOfATaskOfTheFirstRelease(t *testing.T) {
	t.Parallel()
	u := newMerger(t, "")
	id := u.branchWith("touch one")
	followUp := u.codex("@run touch two", "--continue", id)
	u.reaches(followUp, api.Completed)
	u.run("daemon", "stop")
	testkit.Must(u.database("").ExecContext(u.Context(), `UPDATE tasks SET worktree = '', state = json_remove(state, '$.worktree.from', '$.worktree.checkout')`))
	u.equal("its state", u.show(id).BranchState, api.BranchOpen)
	u.run("merge", id)
	u.equal("its follow-up's state", u.show(followUp).BranchState, api.BranchMerged)
	u.equal("what landed", u.shell("ls one two"), "one\ntwo")
	u.assertNoWorktree()
}

func (u *user) startRace(check string, prompts ...string) (race string, entrants []string) {
	u.run("list") // It starts the daemon.
	group := api.GroupInput{Race: true}
	for i, prompt := range prompts {
		entrant := testkit.Must(client.NewRequest(api.KindCodex, api.CodexInput{Cwd: u.project, Worktree: true, Prompt: prompt, Check: check}))
		entrant.Name = fmt.Sprint("entrant", i)
		entrants = append(entrants, entrant.Name)
		group.Tasks = append(group.Tasks, entrant)
	}
	req := testkit.Must(client.NewRequest(api.KindGroup, group))
	req.Env = u.env
	t, _, err := u.client.Submit(u.Context(), req)
	if err != nil {
		u.Fatal(err)
	}
	return t.ShortID, entrants
}

func TestMergeOfARace(t *testing.T) {
	t.Parallel()
	u := newMerger(t, "")
	race, entrants := u.startRace("test -e won", "@run echo x > lost; sleep 300", script("@gate win", "@run seq 5 > won"))
	u.awaitFiles("../project.longrein/" + u.show(entrants[0]).ShortID + "/lost") // The loser has a branch to discard.
	u.model.Open("win")
	u.reaches(race, api.Completed)
	u.contains(u.run("diff", "--stat", race), u.show(entrants[1]).ShortID+" (winner)", "passed", "+5 -0", "cancelled")
	u.contains(u.run("merge", race), "Merged", "Discarded longrein/"+u.show(entrants[0]).ShortID)
	u.contains(u.run("merge", race), "nothing changed")
	u.assertNoWorktree()

	race, entrants = u.startRace("", "@run touch quick", "@run echo x > slow; sleep 300")
	u.reaches(entrants[0], api.Completed)
	u.awaitFiles("../project.longrein/" + u.show(entrants[1]).ShortID + "/slow")
	u.refusesMerge("has no winner", race)
	u.contains(u.exits(1, "discard", race).stderr, "still under way")
	u.run("merge", entrants[0])
	u.assertStill()
	u.assertNoWorktree()
	u.equal("the race", u.reaches(race, api.Completed).BranchState, api.BranchMerged)
	u.equal("what landed", u.shell("git diff --name-only HEAD~2"), "quick\nwon")
}
