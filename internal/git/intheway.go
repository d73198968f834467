package git

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// checkNothingInTheWay fails if the merge would overwrite, or commit, anything that is not committed.
func (c *Checkout) checkNothingInTheWay(ctx context.Context, m *Merge) error {
	out, err := c.repo.run(ctx, "", "diff-index", "--cached", "--name-only", "-z", c.Head)
	if err != nil {
		return err
	}
	fastForward := m.tree == m.tip && !m.squash && !isFalse(cmp.Or(c.settings["merge.ff"], "true"))
	for _, path := range fields(out) {
		if !fastForward || m.changes[path] != "" {
			return fmt.Errorf("%s has staged changes, such as to %s; commit or stash them", c.Top, path)
		}
	}
	// Git itself overwrites ignored files.
	tracked, err := c.repo.list(ctx, "--cached")
	if err != nil {
		return err
	}
	isTracked := setOf(tracked)
	for _, path := range slices.Sorted(maps.Keys(m.changes)) {
		if found := c.untrackedAt(path, isTracked); found != "" {
			return fmt.Errorf("the merge would overwrite %s, which git does not track; move it away", filepath.Join(c.Top, found))
		}
	}
	quiet := c.repo.asUser(c.git.env, false)
	if _, err := quiet.run(ctx, "update-index", "-q", "--refresh"); err != nil && !exitedWith(err, 1) {
		return err
	}
	_, err = quiet.run(ctx, "read-tree", "--dry-run", "-m", "-u", c.Head, m.tree)
	if exit, refused := errors.AsType[*exitError](err); refused {
		return fmt.Errorf("the merge would overwrite changes in %s that are not committed; commit or stash them. Git says:\n%s", c.Top, exit.said)
	}
	return err
}

// untrackedAt returns a file that git does not track, and that is at path, within it, or in the place of a folder above it.
func (c *Checkout) untrackedAt(path string, tracked map[string]bool) (found string) {
	if tracked[path] {
		return ""
	}
	for above := filepath.Dir(path); above != "."; above = filepath.Dir(above) {
		if info, err := os.Lstat(filepath.Join(c.Top, above)); err == nil && !info.IsDir() {
			path = above
		}
	}
	_ = filepath.WalkDir(filepath.Join(c.Top, path), func(full string, entry os.DirEntry, err error) error {
		name := filepath.ToSlash(full[len(c.Top)+1:])
		if err != nil || entry.IsDir() || tracked[name] {
			return nil //nolint:nilerr // Most often nothing is there.
		}
		found = name
		return filepath.SkipAll
	})
	return found
}

// checkUndone names the files that undoing a merge has left alone.
func (c *Checkout) checkUndone(ctx context.Context, m *Merge) error {
	out, err := c.repo.asUser(c.git.env, false).run(ctx, "--no-optional-locks", "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules")
	var edited []string
	for _, entry := range fields(out) {
		if path := entry[len("XY "):]; m.changes[path] != "" {
			edited = append(edited, path)
		}
	}
	if err != nil || len(edited) == 0 {
		return err
	}
	return fmt.Errorf(`the merge is undone, except in files that were edited meanwhile, which may hold its changes too: %.1000s. See "git status"`, strings.Join(edited, ", "))
}
