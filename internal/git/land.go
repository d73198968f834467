package git

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// landScript merges, and then tidies up: unless a commit was made, it puts back the paths that the merge changes.
// It is a script, and not Go, so that it does so even when the daemon has been killed: its supervisor
// then sends one SIGTERM, and waits. The journal goes last, and with the mode "tidy" only the tidying is done.
//
// Undoing overwrites no file, since the user may have edited one while a hook ran. It deletes those that are
// just as the merge wrote them, by emptying an index that lists no others, and then checks out what is missing.
//
// Git's own refusals, with status 1 or 2 and the index as it was, have changed nothing.
const landScript = `!land() {
	mode=$1 journal=$2 head=$3 tip=$4 tree=$5 index=$6 message=$7 status=0 ended= refused=
	trap 'ended=yes' TERM HUP INT PIPE
	merge() { test -z "$ended" && git merge --quiet --no-edit --no-autostash --no-overwrite-ignore "$@" "$tip"; }
	squash() { merge --squash --ff --no-commit >"$journal/said" 2>&1 || { failed=$?; cat "$journal/said"; return $failed; }; }
	plain() { git -c core.hooksPath=/dev/null --literal-pathspecs "$@"; }
	scratch() { (export GIT_INDEX_FILE="$journal/index"; plain -c core.sparseCheckout=false "$@"); }
	reset_paths() { "$1" reset --quiet "$2" --pathspec-file-nul --pathspec-from-file="$journal/paths"; }
	delete_unedited() {
		rm -f "$journal/index" "$journal/index.lock" && reset_paths scratch "$tree" && scratch update-index -q --refresh &&
			scratch diff-files -z --name-only >"$journal/edited" &&
			scratch update-index -z --force-remove --stdin <"$journal/edited" &&
			scratch read-tree --reset -u --no-recurse-submodules "$(git mktree </dev/null)"
	}
	check_out_missing() { plain checkout-index --quiet -z --stdin <"$journal/paths" || test $? = 1; }
	tidy() {
		now=$(git rev-parse HEAD) || return
		if test "$now" = "$head" && test -z "$refused" && test -s "$journal/paths"; then
			delete_unedited && reset_paths plain HEAD && check_out_missing || return
			plain update-index -q --refresh
		fi
		git merge --quit && rm -rf "$journal/../SQUASH_MSG" "$journal"
	}
	case $mode in
	merge) merge --commit --no-squash -m "$message" ;;
	squash) squash && test -z "$ended" && git commit --quiet -m "$message" ;;
	esac
	status=$?
	exec >/dev/null 2>&1
	case $status in 1 | 2) test "$(plain write-tree)" = "$index" && refused=yes ;; esac
	tidy || tidy
	return $status
}; land`

// journal is a folder that is there only while a merge may have half changed the checkout.
func (c *Checkout) journal() string { return filepath.Join(c.repo.gitDir, "longrein-merge") }

// Land makes a merge that has no conflicts, and moves [Checkout.Head]. If it fails, or ctx ends
// first, the checkout is as it was, but for files that were edited meanwhile. said is the end of what git and its hooks printed, with secrets masked.
func (c *Checkout) Land(ctx context.Context, m *Merge, message string) (said string, err error) {
	if err := c.checkNothingInTheWay(ctx, m); err != nil {
		return "", err
	}
	index, err := c.repo.writeTree(ctx)
	if err != nil {
		return "", err
	}
	if err := c.writeJournal(m); err != nil {
		return "", errors.Join(err, os.RemoveAll(c.journal()))
	}
	mode := "merge"
	if m.squash {
		mode = "squash"
	}
	said, mergeErr := c.runScript(ctx, mode, c.Head, m.tip, m.tree, index, message)
	ctx = context.WithoutCancel(ctx)
	if err := c.tidy(ctx); err != nil {
		return said, err
	}
	head, err := c.repo.Resolve(ctx, "HEAD")
	switch {
	case err != nil:
		return said, err
	case head == c.Head && mergeErr == nil:
		return said, errors.New("git made no commit")
	case head == c.Head:
		return said, errors.Join(mergeErr, c.checkUndone(ctx, m))
	case mergeErr != nil: // A hook may have failed after the commit, or somebody else may have made one.
		c.Head = head
		if again, err := c.Plan(ctx, m.tip, m.squash); err != nil || !again.Needless {
			return said, mergeErr
		}
	}
	c.Head = head
	return said, nil
}

// runScript has git run [landScript], since git has a shell on every system.
func (c *Checkout) runScript(ctx context.Context, mode string, args ...string) (string, error) {
	return c.git.stream(ctx, nil, append([]string{"-c", "alias.longrein-land=" + landScript, "longrein-land", mode, c.journal()}, args...)...)
}

func (c *Checkout) writeJournal(m *Merge) error {
	if err := os.Mkdir(c.journal(), 0o700); err != nil {
		return err
	}
	paths := strings.Join(slices.Sorted(maps.Keys(m.changes)), "\x00")
	if err := os.WriteFile(filepath.Join(c.journal(), "paths"), []byte(paths), 0o600); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(c.journal(), "commits"), []byte(c.Head+" "+m.tip+" "+m.tree), 0o600)
}

// settleEarlierMerge waits for a merge whose daemon was killed to tidy up, and does that itself if it does not.
func (c *Checkout) settleEarlierMerge(ctx context.Context) error {
	for deadline := time.Now().Add(undoGrace); exists(c.journal()) && mayBeHeld(c.journal(), c.Top) && time.Now().Before(deadline); {
		select {
		case <-time.After(lockPoll):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return c.tidy(ctx)
}

// tidy finishes for a script that was killed, as by a power cut. That may be long ago, so it undoes only what is plainly the merge's.
func (c *Checkout) tidy(ctx context.Context) error {
	commits := strings.Fields(readPointer(filepath.Join(c.journal(), "commits")))
	if len(commits) != 3 { // No merge began.
		return os.RemoveAll(c.journal())
	}
	head, tip, tree := commits[0], commits[1], commits[2]
	if other := readPointer(filepath.Join(c.repo.gitDir, "MERGE_HEAD")); other != "" && other != tip {
		return os.RemoveAll(c.journal())
	}
	(&Worktree{Branch: c.repo.Branch(ctx)}).removeLeftLocks(c.repo, nil)
	edited, err := c.editedSince(ctx, head, tree)
	if err != nil {
		return err
	}
	if edited != "" {
		return fmt.Errorf(`a merge in %s was cut short, and %s has been edited since. Put right what "git status" shows there, and delete %s`, c.Top, edited, c.journal())
	}
	if _, err := c.runScript(ctx, "tidy", head, tip, tree); err != nil || !exists(c.journal()) {
		return err
	}
	return fmt.Errorf(`a merge in %s was cut short, and cannot be undone. Put right what "git status" shows there, and delete %s`, c.Top, c.journal())
}

// editedSince returns a file that undoing a merge would overwrite, and that is neither as head nor as tree has it.
func (c *Checkout) editedSince(ctx context.Context, head, tree string) (string, error) {
	now, err := c.repo.Resolve(ctx, "HEAD")
	if err != nil || now != head {
		return "", err
	}
	suspects, err := c.repo.indexEntries(ctx, head, tree)
	if err != nil {
		return "", err
	}
	scratch, remove, err := c.repo.indexOfHead(ctx)
	if err != nil {
		return "", err
	}
	defer remove()
	for _, version := range []string{head, tree} {
		_, readErr := scratch.run(ctx, "", "read-tree", version)
		listed, listErr := scratch.list(ctx, "--cached")
		modified, modifiedErr := scratch.list(ctx, "--modified")
		if err := errors.Join(readErr, listErr, modifiedErr); err != nil {
			return "", err
		}
		isListed, isModified := setOf(listed), setOf(modified)
		maps.DeleteFunc(suspects, func(path, _ string) bool { return isListed[path] && !isModified[path] })
	}
	for _, path := range slices.Sorted(maps.Keys(suspects)) {
		if stampOf(filepath.Join(c.Top, path)).Mode != "" {
			return path, nil
		}
	}
	return "", nil
}
