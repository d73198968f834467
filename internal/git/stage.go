package git

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// manyFiles is where one pack becomes quicker to write than a file for each object.
const manyFiles = 1000

// stage brings paths in the index up to date with the work tree. Unlike "git add"
// it runs no program, so it leaves some paths out, and returns those: new nested
// repositories, what it cannot read, and files with a filter, which may be what
// encrypts them.
//
// For a snapshot, a filtered or large file is staged as a short note instead.
func (r *Repo) stage(ctx context.Context, paths []string, snapshot bool) (leftOut []string, err error) {
	filtered, err := r.filtered(ctx, paths)
	if err != nil {
		return nil, err
	}
	var gone, present []string
	var notes []fileVersion
	folders := newFolders(r.Top)
	for _, path := range paths {
		full := filepath.Join(r.Top, path)
		switch info, err := os.Lstat(full); {
		case strings.HasSuffix(path, "/") || errors.Is(err, fs.ErrPermission):
			leftOut = append(leftOut, path)
		case err != nil || !folders.linkFree(path) || info.IsDir() && !exists(filepath.Join(full, ".git")):
			gone = append(gone, path)
		case info.IsDir() && r.stillAsCheckedOut(ctx, path):
		case info.IsDir() || info.Mode()&fs.ModeSymlink != 0:
			present = append(present, path)
		case snapshot && (filtered[path] || info.Size() > maxSnapshotFile):
			notes = append(notes, stampOf(full).note(path))
		case filtered[path] || !info.Mode().IsRegular() || !readable(full):
			leftOut = append(leftOut, path)
		default:
			present = append(present, path)
		}
	}
	// Removals go first, for where a file has taken the place of a directory.
	if err := r.unstage(ctx, gone); err != nil {
		return nil, err
	}
	if err := r.add(ctx, present); err != nil {
		return nil, err
	}
	return leftOut, r.stageVersions(ctx, notes)
}

// stageChanges stages all that a commit can take, and returns the changed paths that it cannot.
func (r *Repo) stageChanges(ctx context.Context) (leftOut []string, err error) {
	if err := r.unstageCopied(ctx); err != nil {
		return nil, err
	}
	changed, err := r.list(ctx, "--modified", "--deleted", "--others")
	if err != nil {
		return nil, err
	}
	return r.stageForCommit(ctx, changed)
}

// stageForCommit is [Repo.stage], and takes files under Git LFS too. The index must have no conflicts.
func (r *Repo) stageForCommit(ctx context.Context, paths []string) (leftOut []string, err error) {
	leftOut, err = r.stage(ctx, paths, false)
	if err != nil {
		return nil, err
	}
	return r.stageLFS(ctx, leftOut)
}

func (r *Repo) unstage(ctx context.Context, paths []string) error {
	return r.updateIndex(ctx, strings.Join(paths, "\x00"), "--force-remove", "--stdin")
}

func (r *Repo) add(ctx context.Context, paths []string) error {
	adder := r.with()
	// Git streams a "big" file into a pack. Before 2.37, each would get a pack of its own.
	if len(paths) >= manyFiles && r.atLeast("2.37") {
		adder.override("core.bigFileThreshold", "1")
	}
	return adder.updateIndex(ctx, strings.Join(paths, "\x00"), "--add", "--remove", "--replace", "--stdin")
}

func (r *Repo) writeTree(ctx context.Context) (string, error) {
	return r.line(ctx, "", "write-tree", "--missing-ok")
}

func (r *Repo) updateIndex(ctx context.Context, input string, args ...string) error {
	if input == "" {
		return nil
	}
	_, err := r.run(ctx, input, append([]string{"update-index", "-z"}, args...)...)
	return err
}

// indexEntries returns, by path, the mode and id that turn the tree from into the tree to.
func (r *Repo) indexEntries(ctx context.Context, from, to string) (map[string]string, error) {
	raw, err := r.run(ctx, "", "diff-tree", "-r", "-z", "--raw", "--no-renames", from, to)
	if err != nil {
		return nil, err
	}
	entries := map[string]string{}
	for pair := range slices.Chunk(fields(raw), 2) { // ":MODE MODE ID ID STATUS", then the path
		change := strings.Fields(pair[0])
		entries[pair[1]] = change[1] + " " + change[3]
	}
	return entries, nil
}

// putEntries writes what indexEntries returned to the index.
func (r *Repo) putEntries(ctx context.Context, entries map[string]string) error {
	var input strings.Builder
	for _, path := range slices.Sorted(maps.Keys(entries)) {
		input.WriteString(entries[path] + "\t" + path + "\x00")
	}
	return r.updateIndex(ctx, input.String(), "--add", "--replace", "--index-info")
}

// indexOfHead returns the repository with a temporary index, which holds all of HEAD and trusts no file's time.
func (r *Repo) indexOfHead(ctx context.Context) (scratch *Repo, remove func(), err error) {
	dir, err := os.MkdirTemp("", "longrein-index-")
	if err != nil {
		return nil, nil, err
	}
	remove = func() { _ = os.RemoveAll(dir) } // It is among the system's temporary files.
	scratch = r.with("GIT_INDEX_FILE", filepath.Join(dir, "index"))
	scratch.override("core.ignoreStat", "false")
	scratch.override("core.sparseCheckout", "false")
	if _, err := scratch.run(ctx, "", "read-tree", "HEAD"); err != nil {
		remove()
		return nil, nil, err
	}
	return scratch, remove, nil
}

// filtered returns those of the paths that git would pass through a filter.
func (r *Repo) filtered(ctx context.Context, paths []string) (map[string]bool, error) {
	filters, err := r.filtersOf(ctx, paths)
	return setOf(slices.Collect(maps.Keys(filters))), err
}

// filtersOf names the filter of each path that has one.
func (r *Repo) filtersOf(ctx context.Context, paths []string) (map[string]string, error) {
	if len(r.filters) == 0 || len(paths) == 0 {
		return nil, nil
	}
	found := map[string]string{}
	out, err := r.run(ctx, strings.Join(paths, "\x00"), "check-attr", "-z", "--stdin", "filter")
	for triple := range slices.Chunk(strings.Split(out, "\x00"), 3) { // the path, "filter", and its value
		if len(triple) == 3 && r.filters[triple[2]] {
			found[triple[0]] = triple[2]
		}
	}
	return found, err
}

// Unwatched returns those of the paths that exist but that git does not watch: they
// are ignored, inside a submodule, marked as unchanged, or not yet added.
func (r *Repo) Unwatched(ctx context.Context, paths []string) ([]string, error) {
	if len(paths) == 0 {
		return nil, nil
	}
	out, err := r.with("GIT_LITERAL_PATHSPECS", "1").run(ctx, "", append([]string{"ls-files", "-z", "-v", "--"}, paths...)...)
	watched := fields(out)
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		return slices.Contains(watched, "H "+path) || !exists(filepath.Join(r.Top, path))
	}), err
}

// filledSubmodules returns the submodule folders that hold anything.
func (r *Repo) filledSubmodules(ctx context.Context) (filled []string, err error) {
	out, err := r.run(ctx, "", "ls-files", "-z", "--stage")
	for _, entry := range fields(out) {
		if _, path, _ := strings.Cut(entry, "\t"); strings.HasPrefix(entry, modeSubmodule+" ") {
			if inside, _ := os.ReadDir(filepath.Join(r.Top, path)); len(inside) > 0 {
				filled = append(filled, path+"/")
			}
		}
	}
	return filled, err
}

// folders remembers which folders of a work tree are reached through no symbolic link.
type folders struct {
	top   string
	known map[string]bool
}

func newFolders(top string) folders { return folders{top: top, known: map[string]bool{".": true}} }

// linkFree reports whether none of the folders above a path is a symbolic link.
func (f folders) linkFree(path string) bool {
	dir := filepath.Dir(path)
	if _, seen := f.known[dir]; !seen {
		info, err := os.Lstat(filepath.Join(f.top, dir))
		f.known[dir] = err == nil && info.IsDir() && f.linkFree(dir)
	}
	return f.known[dir]
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func readable(path string) bool {
	file, err := os.Open(path)
	return err == nil && file.Close() == nil
}
