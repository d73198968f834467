package git

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// stageLFS stages those of the paths that are files under Git LFS, and returns the others.
// It does the filter's work itself, and so still runs no program.
func (r *Repo) stageLFS(ctx context.Context, paths []string) (others []string, err error) {
	filters, err := r.filtersOf(ctx, paths)
	if err != nil || len(filters) == 0 {
		return paths, err
	}
	// An extension is a program that changes the content first, perhaps to encrypt it.
	if extensions, _ := r.run(ctx, "", "config", "--get-regexp", `^lfs\.extension\.`); extensions != "" {
		return paths, nil
	}
	store := r.lfsStore(ctx, r.commonDir)
	var pointers []fileVersion
	stamps := map[string]stamp{}
	for _, path := range paths {
		full := filepath.Join(r.Top, path)
		file := stampOf(full)
		if filters[path] != lfsFilter || file.Mode == "" || file.Mode == modeLink || !readable(full) {
			others = append(others, path)
			continue
		}
		stamps[path] = file
		pointers = append(pointers, fileVersion{path: path, mode: file.Mode, content: func() ([]byte, error) { return storeInLFS(store, full) }})
	}
	if len(pointers) == 0 {
		return others, nil
	}
	if err := r.stageVersions(ctx, pointers); err != nil {
		return nil, err
	}
	// A file that somebody has edited meanwhile must go on showing as changed.
	unchanged := slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		was, staged := stamps[path]
		return !staged || was != stampOf(filepath.Join(r.Top, path))
	})
	return others, r.markUnchanged(ctx, unchanged)
}

// storeInLFS copies a file into the store, and returns what git is to have in its place.
func storeInLFS(store, path string) (pointer []byte, err error) {
	if stampOf(path).Size <= maxPointerSize {
		_, content, err := readFile(path)
		if err != nil || len(content) == 0 || regexp.MustCompile(lfsPointer).Match(content) {
			return content, err // Git LFS leaves these as they are.
		}
	}
	if err := os.MkdirAll(store, 0o750); err != nil {
		return nil, err
	}
	partial, err := os.CreateTemp(filepath.Dir(store), "longrein-")
	if err != nil {
		return nil, err
	}
	defer os.Remove(partial.Name())
	id, size, err := copyAndHash(partial, path)
	if err := errors.Join(err, partial.Chmod(0o644), partial.Sync(), partial.Close()); err != nil {
		return nil, err
	}
	object := lfsObject(store, id)
	if err := os.MkdirAll(filepath.Dir(object), 0o750); err != nil {
		return nil, err
	}
	pointer = fmt.Appendf(nil, "version https://git-lfs.github.com/spec/v1\noid sha256:%s\nsize %d\n", id, size)
	return pointer, os.Rename(partial.Name(), object)
}

// copyAndHash writes a file to a writer, and returns its SHA-256 and its size.
func copyAndHash(to io.Writer, path string) (id string, size int64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return "", 0, err
	}
	defer file.Close()
	sum := sha256.New()
	size, err = io.Copy(io.MultiWriter(to, sum), file)
	return hex.EncodeToString(sum.Sum(nil)), size, err
}

// isCommittedToLFS reports whether a file is the content that HEAD points to, and the store has that.
// With filters off, git can take such a file for a change.
func (r *Repo) isCommittedToLFS(ctx context.Context, path string) bool {
	var pointer tail
	if err := r.stream(ctx, nil, &pointer, "cat-file", "blob", "HEAD:"+path); err != nil {
		return false
	}
	parts := regexp.MustCompile(lfsPointer).FindStringSubmatch(string(pointer))
	full := filepath.Join(r.Top, path)
	if info, err := os.Lstat(full); parts == nil || err != nil || !info.Mode().IsRegular() {
		return false
	}
	id, _, err := copyAndHash(io.Discard, full)
	return err == nil && id == parts[2] && findLFSObject([]string{r.lfsStore(ctx, r.commonDir)}, id, parts[3]) != ""
}
