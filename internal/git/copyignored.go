package git

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/internal/files/safepath"
)

// The most that is copied into one worktree.
const (
	maxCopiedFiles = 200_000
	maxCopiedBytes = 2 << 30
)

// Each of these warnings takes a list of paths, and the user's checkout.
const (
	linkLeaves = "these links are not copied: %s. They point out of %s; have a set-up make them"
	notCopied  = "these are not copied: %s. In %s they are repositories, special files or unreadable, or the worktree has something else in their place; have a set-up make them"
)

// copyIgnored copies the chosen files, with their modes and times, and notes them as never to be committed.
func (f *Furnishing) copyIgnored(ctx context.Context, patterns []string) error {
	paths, err := f.chooseIgnored(ctx, patterns)
	if err != nil || len(paths) == 0 {
		return err
	}
	if err := checkCopySize(f.user.Top, paths); err != nil {
		return err
	}
	from, err := os.OpenRoot(f.user.Top)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.OpenRoot(f.own.Top)
	if err != nil {
		return err
	}
	defer to.Close()

	c := copier{from: from, to: to, folders: map[string]bool{".": true}}
	copied := map[string]bool{}
	skipped := map[string][]string{}
	for _, path := range paths {
		warning, err := c.copy(path)
		if err := errors.Join(err, context.Cause(ctx)); err != nil {
			return fmt.Errorf("copy %s: %w", path, err)
		}
		if warning == "" {
			copied[path] = true
		} else {
			skipped[warning] = append(skipped[warning], path)
		}
	}
	f.warnOf(linkLeaves, skipped[linkLeaves])
	f.warnOf(notCopied, skipped[notCopied])
	return f.own.writeNote(copiedNote, copied)
}

func checkCopySize(top string, paths []string) error {
	var size int64
	for _, path := range paths {
		size += stampOf(filepath.Join(top, path)).Size
	}
	if len(paths) <= maxCopiedFiles && size <= maxCopiedBytes {
		return nil
	}
	return fmt.Errorf("the ignored files to copy are %d MiB in %d files, such as %q, and the most is %d MiB in %d. Name fewer in %s and copy, and have a set-up make the rest",
		size>>20, len(paths), paths[len(paths)/2], maxCopiedBytes>>20, maxCopiedFiles, includeFile)
}

// copier copies from the user's checkout to a worktree, and cannot leave either.
type copier struct {
	from, to *os.Root
	// folders says of each one that has been asked for whether the worktree has it.
	folders map[string]bool
}

// copy returns the warning for a path that it leaves out.
func (c copier) copy(path string) (warning string, err error) {
	info, err := c.from.Lstat(path)
	if err != nil || info.IsDir() || !c.makeFolder(filepath.Dir(path)) || exists(filepath.Join(c.to.Name(), path)) {
		return notCopied, nil
	}
	if info.Mode().Type() == fs.ModeSymlink {
		return c.copyLink(path)
	}
	if !info.Mode().IsRegular() {
		return notCopied, nil
	}
	source, err := c.from.Open(path)
	if err != nil {
		return notCopied, nil
	}
	defer source.Close()
	target, err := c.to.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return "", err
	}
	_, err = io.Copy(target, io.LimitReader(source, info.Size()))
	return "", errors.Join(err, target.Chmod(info.Mode().Perm()), target.Close(), c.to.Chtimes(path, time.Time{}, info.ModTime()))
}

// makeFolder reports whether the worktree now has the folder, with no link on the way to it.
func (c copier) makeFolder(dir string) bool {
	if made, asked := c.folders[dir]; asked {
		return made
	}
	source, err := c.from.Lstat(dir)
	if err != nil || !c.makeFolder(filepath.Dir(dir)) {
		return false
	}
	_ = c.to.Mkdir(dir, source.Mode().Perm()|0o700) // It may be there.
	made, err := c.to.Lstat(dir)
	c.folders[dir] = err == nil && made.IsDir()
	return c.folders[dir]
}

// copyLink makes a link that leads to the same place in the worktree as it does in the checkout.
func (c copier) copyLink(path string) (warning string, err error) {
	top := c.from.Name()
	link := filepath.Join(top, path)
	target, err := os.Readlink(link)
	if err != nil {
		return "", err
	}
	end, err := filepath.EvalSymlinks(link)
	if err != nil { // It leads to nothing yet.
		end = safepath.Resolve(pathFrom(filepath.Dir(link), target))
	}
	if !strings.HasPrefix(end+root, top+root) {
		return linkLeaves, nil
	}
	if filepath.IsAbs(target) || !filepath.IsLocal(filepath.Join(filepath.Dir(path), target)) {
		target, err = filepath.Rel(filepath.Dir(link), end)
		if err != nil {
			return "", err
		}
	}
	return "", c.to.Symlink(target, path)
}

// withoutCopied drops the copied files from a list of changes, even if git no longer ignores
// them. It keeps one that HEAD has, since somebody has chosen to commit that.
func (r *Repo) withoutCopied(ctx context.Context, paths []string) ([]string, error) {
	if len(paths) == 0 {
		return paths, nil
	}
	copied, err := readNote[bool](r, copiedNote)
	if err != nil || !slices.ContainsFunc(paths, func(path string) bool { return copied[path] }) {
		return paths, err
	}
	out, err := r.run(ctx, "", "ls-tree", "-r", "-z", "--name-only", "HEAD")
	committed := setOf(fields(out))
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return copied[path] && !committed[path] }), err
}

// unstageCopied takes out of the index the copied files that have been forced into it.
func (r *Repo) unstageCopied(ctx context.Context) error {
	copied, err := readNote[bool](r, copiedNote)
	if err != nil || len(copied) == 0 {
		return err
	}
	if head, err := r.Resolve(ctx, "HEAD"); head == "" {
		return err
	}
	added, err := r.run(ctx, "", "diff-index", "--cached", "-z", "--name-only", "--no-renames", "--diff-filter=A", "HEAD", "--")
	if err != nil {
		return err
	}
	return r.unstage(ctx, slices.DeleteFunc(fields(added), func(path string) bool { return !copied[path] }))
}
