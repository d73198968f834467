package git

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
)

// Checkout is the user's own work tree, on the branch that a task's is to be merged into.
type Checkout struct {
	Top, Branch string
	// Head is the tip of Branch.
	Head string

	repo     *Repo
	git      usersGit
	settings map[string]string
}

// Use says what a [Checkout] is opened for.
type Use struct {
	// Hooks lets the repository's hooks run. DryRun is for a merge that is only to be planned.
	Hooks, DryRun bool
}

// OpenCheckout fails unless w's branch could be merged in the work tree at dir. Except in a dry run,
// the caller must keep other merges out of that work tree, as with [Repo.KeepOtherMergesOut], from here until it is done with the checkout.
func (w *Worktree) OpenCheckout(ctx context.Context, dir string, env map[string]string, use Use) (*Checkout, error) {
	r, err := Open(ctx, dir, env)
	if err != nil {
		return nil, fmt.Errorf("%s, where the task began, cannot be read: %w", dir, err)
	}
	c := &Checkout{Top: r.Top, repo: r, git: r.asUser(env, use.Hooks)}
	if !use.DryRun {
		err = c.settleEarlierMerge(ctx)
	} else if exists(c.journal()) { // To settle a merge that is under way would undo it.
		err = fmt.Errorf(`a merge in %s is under way, or was cut short. Wait for it, or run "longrein merge %s"`, r.Top, w.id())
	}
	if err != nil {
		return nil, err
	}
	if err := (&Worktree{Branch: r.Branch(ctx)}).checkCanCommit(ctx, r); err != nil {
		return nil, err
	}
	c.Branch = r.Branch(ctx)
	c.Head, err = r.Resolve(ctx, "HEAD")
	switch {
	case err != nil:
		return nil, err
	case c.Branch == "":
		return nil, fmt.Errorf("%s is on a detached HEAD; switch it to %s", r.Top, cmp.Or(w.From, "a branch"))
	case w.From != "" && c.Branch != w.From:
		return nil, fmt.Errorf("%s is on the branch %s, and the task began from %s; switch it back to that", r.Top, c.Branch, w.From)
	case c.Head == "" || w.From == "" && !r.contains(ctx, c.Head, w.Base):
		return nil, fmt.Errorf("%s is on the branch %s, which lacks the commit %.12s that the task began from; switch it to one that has it", r.Top, c.Branch, w.Base)
	}
	return c, c.readSettings(ctx)
}

func (c *Checkout) readSettings(ctx context.Context) error {
	// These are the user's own, without the option that turns hooks off.
	out, err := c.repo.asUser(c.git.env, true).run(ctx, "config", "--list", "-z")
	c.settings = map[string]string{}
	for _, setting := range fields(out) {
		name, value, hasValue := strings.Cut(setting, "\n")
		if !hasValue {
			value = "true"
		}
		c.settings[name] = value
	}
	return err
}

// contains reports whether commit is in the history of tip.
func (r *Repo) contains(ctx context.Context, tip, commit string) bool {
	_, err := r.run(ctx, "", "merge-base", "--is-ancestor", commit, tip)
	return err == nil
}

// Merge is one that has been worked out, and has changed nothing yet.
type Merge struct {
	// Conflicts lists the files that git cannot merge. If there are any, the merge cannot land.
	Conflicts []string
	// Needless is set if the checkout's branch has all the work already.
	Needless bool

	tip, tree string
	squash    bool
	// changes has the mode and id of each path that the merge changes.
	changes map[string]string
}

// Plan works out the merge of a commit, without touching the checkout.
func (c *Checkout) Plan(ctx context.Context, tip string, squash bool) (m *Merge, err error) {
	m = &Merge{tip: tip, squash: squash}
	switch {
	case c.repo.contains(ctx, c.Head, tip):
		m.Needless = true
		return m, nil
	case c.repo.contains(ctx, tip, c.Head):
		m.tree = tip
	case c.repo.atLeast("2.38"):
		err = c.mergeInMemory(ctx, m)
	default:
		err = c.mergeInScratch(ctx, m)
	}
	if err != nil || len(m.Conflicts) > 0 {
		return m, err
	}
	m.changes, err = c.repo.indexEntries(ctx, c.Head, m.tree)
	m.Needless = squash && len(m.changes) == 0
	return m, err
}

func (c *Checkout) mergeInMemory(ctx context.Context, m *Merge) error {
	out, err := c.git.run(ctx, "merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", c.Head, m.tip)
	found := fields(out) // the tree, and then the conflicts
	switch {
	case err == nil:
		m.tree = found[0]
	case !exitedWith(err, 1) || len(found) == 0:
		return err
	case len(found) == 1:
		m.Conflicts = []string{"a renamed folder"}
	default:
		m.Conflicts = found[1:]
	}
	return nil
}

// mergeInScratch is for a git that can only merge in a work tree. An empty one will do.
func (c *Checkout) mergeInScratch(ctx context.Context, m *Merge) error {
	scratch, remove, err := c.repo.indexOfHead(ctx)
	if err != nil {
		return err
	}
	defer remove()
	index := scratch.env["GIT_INDEX_FILE"]
	g := c.repo.asUser(c.git.env, false).with("GIT_INDEX_FILE", index, "GIT_DIR", c.repo.gitDir, "GIT_WORK_TREE", index+".files")
	g.dir = index + ".files"
	bases, err := c.repo.run(ctx, "", "merge-base", "--all", c.Head, m.tip)
	if err := errors.Join(err, os.Mkdir(g.dir, 0o700)); err != nil {
		return err
	}
	_, err = g.run(ctx, slices.Concat([]string{"merge-recursive"}, strings.Fields(bases), []string{"--", c.Head, m.tip})...)
	if exitedWith(err, 1) {
		m.Conflicts, _ = scratch.unmerged(ctx) // If there are none, the merge's own error says more.
	}
	if len(m.Conflicts) > 0 {
		return nil
	}
	if err != nil {
		return err
	}
	m.tree, err = scratch.writeTree(ctx)
	return err
}

// unmerged lists the paths that have conflicts.
func (r *Repo) unmerged(ctx context.Context) (paths []string, err error) {
	entries, err := r.list(ctx, "--unmerged")
	for _, entry := range entries {
		_, path, _ := strings.Cut(entry, "\t")
		paths = append(paths, path)
	}
	slices.Sort(paths)
	return slices.Compact(paths), err
}

func isFalse(value string) bool {
	return slices.Contains([]string{"", "false", "no", "off", "0"}, strings.ToLower(value))
}
