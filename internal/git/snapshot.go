package git

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/longrein/longrein/internal/files/durable"
)

// Snapshots records what a task changes in a work tree. It keeps that in a
// directory of its own, and writes nothing to the repository.
//
// An attempt calls Begin, then Compare as often as it likes, and then [Close].
type Snapshots struct {
	repo *Repo
	dir  string
}

// Span is two git trees whose difference is what a task has changed. An untracked
// file that it has left alone is in neither.
type Span struct{ From, To string }

func copyDir(dir string) string { return filepath.Join(dir, "shelf") }

func closedFile(dir string) string { return filepath.Join(dir, "closed") }

// Snapshots returns the snapshots that are kept in dir.
func (r *Repo) Snapshots(dir string) (*Snapshots, error) {
	objects := filepath.Join(dir, "objects")
	if err := os.MkdirAll(filepath.Join(objects, "info"), 0o700); err != nil {
		return nil, err
	}
	err := os.WriteFile(filepath.Join(objects, "info", "alternates"), []byte(filepath.Join(r.commonDir, "objects")+"\n"), 0o600)
	return &Snapshots{repo: r.with("GIT_OBJECT_DIRECTORY", objects), dir: dir}, err
}

// Begin notes the state of every file that git does not ignore, and returns the
// base for Compare. earlier is what the task's last attempt ended with, if there
// was one. Those changes stay in the diff, and what others have done since stays out.
func (s *Snapshots) Begin(ctx context.Context, earlier Span) (base string, err error) {
	if err := errors.Join(os.RemoveAll(copyDir(s.dir)), os.RemoveAll(closedFile(s.dir))); err != nil {
		return "", err
	}
	scratch, remove, err := s.usersIndex()
	if err != nil {
		return "", err
	}
	defer remove()
	untracked, untrackedErr := scratch.list(ctx, "--others")
	changed, changedErr := scratch.list(ctx, "--modified", "--deleted")
	if err := errors.Join(untrackedErr, changedErr); err != nil {
		return "", err
	}
	if _, err := scratch.stage(ctx, changed, true); err != nil {
		return "", err
	}
	own, err := scratch.undo(ctx, earlier)
	if err != nil {
		return "", err
	}
	if err := copyUntracked(ctx, copyDir(s.dir), s.repo.Top, untracked, own); err != nil {
		return "", err
	}
	return scratch.writeTree(ctx)
}

// undo gives each path that changed within span its first version in the index, and returns those paths.
func (r *Repo) undo(ctx context.Context, span Span) (map[string]bool, error) {
	if span.From == span.To {
		return nil, nil
	}
	entries, err := r.indexEntries(ctx, span.To, span.From)
	if err != nil {
		return nil, err
	}
	return setOf(slices.Collect(maps.Keys(entries))), r.putEntries(ctx, entries)
}

// Compare returns what has changed since Begin gave base or, after [Close], what that was given.
func (s *Snapshots) Compare(ctx context.Context, base string) (span Span, err error) {
	if !exists(closedFile(s.dir)) {
		span, err = s.compare(ctx, base)
	}
	// Close may have taken the copy away meanwhile.
	closed, readErr := os.ReadFile(closedFile(s.dir))
	if readErr != nil {
		return span, err
	}
	err = json.Unmarshal(closed, &span)
	return span, err
}

func (s *Snapshots) compare(ctx context.Context, base string) (Span, error) {
	saved, err := loadCopy(copyDir(s.dir))
	if err != nil {
		return Span{}, err
	}
	before, after, err := s.copiedVersions(ctx, saved)
	if err != nil {
		return Span{}, err
	}
	from, err := s.treeWith(ctx, base, before)
	if err != nil {
		return Span{}, err
	}
	to, err := s.treeNow(ctx, saved, after)
	return Span{From: from, To: to}, err
}

// copiedVersions returns both sides of each copied file that has changed.
func (s *Snapshots) copiedVersions(ctx context.Context, saved *untrackedCopy) (before, after []fileVersion, err error) {
	changes, err := saved.changes(ctx, s.repo.Top)
	if err != nil {
		return nil, nil, err
	}
	paths := make([]string, len(changes))
	for i, c := range changes {
		paths[i] = c.was.Path
	}
	filtered, err := s.repo.filtered(ctx, paths)
	if err != nil {
		return nil, nil, err
	}
	for _, c := range changes {
		path := c.was.Path
		if !c.was.InBase {
			before = append(before, c.was.Stamp.version(path, filtered[path], func() ([]byte, error) { return saved.content(c.part, c.was) }))
		}
		if c.is.Mode != "" {
			after = append(after, s.repo.versionNow(path, c.is, filtered[path]))
		}
	}
	return before, after, nil
}

func (s *Snapshots) treeWith(ctx context.Context, tree string, versions []fileVersion) (string, error) {
	if len(versions) == 0 {
		return tree, nil
	}
	scratch, remove := s.emptyIndex()
	defer remove()
	if _, err := scratch.run(ctx, "", "read-tree", tree); err != nil {
		return "", err
	}
	if err := scratch.stageVersions(ctx, versions); err != nil {
		return "", err
	}
	return scratch.writeTree(ctx)
}

// treeNow records the work tree. Of the copied files it has only the given
// versions, even if git has since been told to track or to ignore them.
func (s *Snapshots) treeNow(ctx context.Context, saved *untrackedCopy, versions []fileVersion) (string, error) {
	scratch, remove, err := s.usersIndex()
	if err != nil {
		return "", err
	}
	defer remove()
	forcedErr := scratch.unstageCopied(ctx)
	untracked, untrackedErr := scratch.list(ctx, "--others")
	changed, changedErr := scratch.list(ctx, "--modified", "--deleted")
	if err := errors.Join(forcedErr, untrackedErr, changedErr); err != nil {
		return "", err
	}
	copied := saved.paths()
	copiedSet := setOf(copied)
	isCopied := func(path string) bool { return copiedSet[path] }
	changed, added := slices.DeleteFunc(changed, isCopied), slices.DeleteFunc(untracked, isCopied)
	if len(added) < manyFiles {
		changed = append(changed, added...)
	} else { // The quicker way, which leaves line endings as they are.
		more, err := s.repo.versionsNow(ctx, added)
		if err != nil {
			return "", err
		}
		versions = append(versions, more...)
	}
	if err := scratch.unstage(ctx, copied); err != nil {
		return "", err
	}
	if _, err := scratch.stage(ctx, changed, true); err != nil {
		return "", err
	}
	if err := scratch.stageVersions(ctx, versions); err != nil {
		return "", err
	}
	return scratch.writeTree(ctx)
}

// Close ends an attempt's use of the snapshots in dir, and drops the copy of the
// untracked files. span is stored first, for a Compare after a crash.
func Close(dir string, span Span) error {
	if !exists(copyDir(dir)) {
		return nil
	}
	closed, _ := json.Marshal(span) // It is two strings.
	if err := durable.Replace(closedFile(dir), closed); err != nil {
		return err
	}
	return os.RemoveAll(copyDir(dir))
}

func (s *Snapshots) emptyIndex() (scratch *Repo, remove func()) {
	index := filepath.Join(s.dir, "index-"+rand.Text())
	return s.repo.with("GIT_INDEX_FILE", index), func() { _ = os.Remove(index) } // The directory goes in the end.
}

// usersIndex is a copy of the user's, with which only changed files are read.
func (s *Snapshots) usersIndex() (scratch *Repo, remove func(), err error) {
	scratch, remove = s.emptyIndex()
	return scratch, remove, copyIndex(filepath.Join(s.repo.gitDir, "index"), scratch.env["GIT_INDEX_FILE"])
}

// copyIndex keeps the time, by which git knows which entries it cannot trust.
func copyIndex(from, to string) error {
	info, err := os.Stat(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(to, data, 0o600), os.Chtimes(to, info.ModTime(), info.ModTime()))
}
