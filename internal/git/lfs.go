package git

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	lfsFilter      = "lfs"
	maxPointerSize = 1024
	// lfsPointer is what git stores for a file under Git LFS. With lines for an extension, the object is not the file's content.
	lfsPointer = `^version https://\S+\r?\n((?:ext-.*\n)*)oid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*$`
)

// fillFiltered gives those of r's files that are under Git LFS their content, and notes those that have another filter.
func (f *Furnishing) fillFiltered(ctx context.Context, r *Repo, files []string, copies []usersCopy) error {
	filtered, filteredErr := r.filtered(ctx, files)
	lfsFiles, lfsErr := r.list(ctx, "--", ":(attr:filter="+lfsFilter+")")
	if err := errors.Join(filteredErr, lfsErr); err != nil {
		return err
	}
	underLFS := setOf(lfsFiles)
	var pointers []string
	for _, path := range files {
		if underLFS[path] && stampOf(filepath.Join(r.Top, path)).Mode != modeLink { // Letter case may have put a link in its place.
			pointers = append(pointers, path)
		} else if filtered[path] {
			f.lacks(lacksFilter, r, path)
		}
	}
	if len(pointers) == 0 {
		return nil
	}
	return f.fillLFS(ctx, r, pointers, copies)
}

func (f *Furnishing) fillLFS(ctx context.Context, r *Repo, paths []string, copies []usersCopy) error {
	var stores []string
	for _, c := range copies {
		stores = append(stores, r.lfsStore(ctx, c.commonDir()))
	}
	pointer := regexp.MustCompile(lfsPointer)
	var lacking []string
	for _, path := range paths {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		full := filepath.Join(r.Top, path)
		if stampOf(full).Size > maxPointerSize {
			continue
		}
		parts := pointer.FindStringSubmatch(readPointer(full))
		if parts == nil {
			continue
		}
		object := findLFSObject(stores, parts[2], parts[3])
		// Where git has no such filter, it would commit the content in place of the pointer.
		if object == "" || parts[1] != "" || !r.filters[lfsFilter] {
			lacking = append(lacking, path)
		} else if err := replaceContent(full, object); err != nil {
			return err
		}
	}
	// Pointers too: an agent's git must find no reason to run Git LFS, which fails in a sandbox.
	err := r.markUnchanged(ctx, paths)
	for _, path := range lacking {
		f.lacks(lacksLFS, r, path)
	}
	return err
}

// lfsStore returns the folder in which Git LFS keeps the objects of the repository at commonDir.
func (r *Repo) lfsStore(ctx context.Context, commonDir string) string {
	storage, _ := r.line(ctx, "", "config", "lfs.storage") // It fails if that is not set.
	return filepath.Join(pathFrom(commonDir, cmp.Or(storage, "lfs")), "objects")
}

func lfsObject(store, id string) string { return filepath.Join(store, id[:2], id[2:4], id) }

func findLFSObject(stores []string, id, size string) string {
	for _, store := range stores {
		object := lfsObject(store, id)
		if info, err := os.Stat(object); err == nil && info.Mode().IsRegular() && strconv.FormatInt(info.Size(), 10) == size {
			return object
		}
	}
	return ""
}

func replaceContent(path, source string) error {
	from, err := os.Open(source)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.OpenFile(path, os.O_WRONLY|os.O_TRUNC, 0)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Close())
}

// markUnchanged has the index take the files, as they are now, for what it already has. Any later edit shows as usual.
//
// Git does that only through a filter, so they get one that prints the staged version. A scratch
// repository is the one place whose attributes outrank those that name Git LFS.
func (r *Repo) markUnchanged(ctx context.Context, paths []string) error {
	for _, path := range paths {
		// Git distrusts the stamp of a file that is as new as the index.
		if err := os.Chtimes(filepath.Join(r.Top, path), time.Time{}, time.Now().Add(-2*coarsestTick)); err != nil {
			return err
		}
	}
	staged, err := r.writeTree(ctx)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "longrein-lfs-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if _, err := r.run(ctx, "", "init", "--quiet", "--bare", "--template=", objectFormat(staged), "--", dir); err != nil {
		return err
	}
	if err := os.Mkdir(filepath.Join(dir, "info"), 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "info", "attributes"), []byte("* filter=longrein-staged -text -ident\n"), 0o600); err != nil {
		return err
	}
	// Git would also run the filter on every other file that is as new as the index, though nothing has touched those.
	index := filepath.Join(r.gitDir, "index")
	if err := os.Chtimes(index, time.Time{}, time.Now().Add(2*coarsestTick)); err != nil {
		return err
	}
	scratch := r.with("GIT_DIR", dir, "GIT_WORK_TREE", r.Top, "GIT_INDEX_FILE", index, "GIT_OBJECT_DIRECTORY", filepath.Join(r.commonDir, "objects"))
	scratch.override("core.fileMode", "false")
	scratch.override("filter.longrein-staged.clean", "exec git cat-file blob "+staged+":%f")
	// Git then streams a file to the filter, and does not hold it in memory.
	scratch.override("filter.longrein-staged.required", "true")
	return scratch.updateIndex(ctx, strings.Join(paths, "\x00"), "--stdin")
}
