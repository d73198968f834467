package git

import (
	"bufio"
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// copyParts is how many files are read at once. Each reader writes a part of its own.
	copyParts = 4
	// coarsestTick is the longest that a file system gives two changes the same time.
	coarsestTick = 2 * time.Second
)

// untrackedCopy is a plain copy of the files that were untracked when an attempt began.
// Git would take far longer to store them all, and a diff needs only the few that change.
type untrackedCopy struct {
	Made  time.Time
	Parts [][]copiedFile

	dir string
}

// copiedFile is one file in an [untrackedCopy].
type copiedFile struct {
	Path   string
	Stamp  stamp
	Offset int64 // within its part
	Length int
	Sum    uint32
	// InBase is set if an earlier attempt changed the file, so the base has its first version.
	InBase bool
}

func copyList(dir string) string { return filepath.Join(dir, "list") }

func (u *untrackedCopy) partFile(part int) string { return filepath.Join(u.dir, strconv.Itoa(part)) }

// copyUntracked copies files from the work tree at top into dir, which must not exist.
func copyUntracked(ctx context.Context, dir, top string, paths []string, inBase map[string]bool) error {
	if len(paths) == 0 {
		return nil
	}
	if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	shares := slices.Collect(slices.Chunk(paths, len(paths)/copyParts+1))
	u := &untrackedCopy{Made: time.Now(), Parts: make([][]copiedFile, len(shares)), dir: dir}
	readers, ctx := errgroup.WithContext(ctx)
	for part, share := range shares {
		readers.Go(func() error { return u.fill(ctx, part, top, share, inBase) })
	}
	if err := readers.Wait(); err != nil {
		return err
	}
	var list bytes.Buffer
	if err := gob.NewEncoder(&list).Encode(u); err != nil {
		return err
	}
	return os.WriteFile(copyList(dir), list.Bytes(), 0o600)
}

func (u *untrackedCopy) fill(ctx context.Context, part int, top string, paths []string, inBase map[string]bool) error {
	out, err := os.Create(u.partFile(part))
	if err != nil {
		return err
	}
	defer out.Close()
	buffered := bufio.NewWriterSize(out, 256<<10)
	files := make([]copiedFile, 0, len(paths))
	var offset int64
	for _, path := range paths {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		stamp, content, err := readFile(filepath.Join(top, path))
		if err != nil || stamp.Mode == "" {
			continue // A snapshot leaves out what cannot be read.
		}
		if _, err := buffered.Write(content); err != nil {
			return err
		}
		files = append(files, copiedFile{Path: path, Stamp: stamp, Offset: offset, Length: len(content), Sum: crc32.ChecksumIEEE(content), InBase: inBase[path]})
		offset += int64(len(content))
	}
	u.Parts[part] = files
	return errors.Join(buffered.Flush(), out.Close())
}

// loadCopy returns the copy in dir, which is empty if nothing was copied.
func loadCopy(dir string) (*untrackedCopy, error) {
	u := &untrackedCopy{dir: dir}
	list, err := os.ReadFile(copyList(dir))
	if errors.Is(err, fs.ErrNotExist) {
		return u, nil
	}
	if err != nil {
		return nil, err
	}
	return u, gob.NewDecoder(bytes.NewReader(list)).Decode(u)
}

func (u *untrackedCopy) paths() (paths []string) {
	for _, files := range u.Parts {
		for _, file := range files {
			paths = append(paths, file.Path)
		}
	}
	return paths
}

// content returns a file as it was copied. The copy is not synced to disk, so a
// loss of power can damage it.
func (u *untrackedCopy) content(part int, file copiedFile) ([]byte, error) {
	in, err := os.Open(u.partFile(part))
	if err != nil {
		return nil, err
	}
	defer in.Close()
	content := make([]byte, file.Length)
	if _, err := in.ReadAt(content, file.Offset); err != nil || crc32.ChecksumIEEE(content) != file.Sum {
		return nil, fmt.Errorf("the copy of %s from before the task is damaged", file.Path)
	}
	return content, nil
}

// change is a copied file that is not as it was.
type change struct {
	part int
	was  copiedFile
	is   stamp
}

// changes compares the copy with the work tree.
func (u *untrackedCopy) changes(ctx context.Context, top string) ([]change, error) {
	found := make([][]change, len(u.Parts))
	var readers errgroup.Group
	for part, files := range u.Parts {
		readers.Go(func() error {
			folders := newFolders(top)
			for _, file := range files {
				if ctx.Err() != nil {
					return context.Cause(ctx)
				}
				c := change{part: part, was: file}
				full := filepath.Join(top, file.Path)
				if folders.linkFree(file.Path) {
					c.is = stampOf(full)
				}
				if file.InBase || u.differs(c, full) {
					found[part] = append(found[part], c)
				}
			}
			return nil
		})
	}
	err := readers.Wait()
	return slices.Concat(found...), err
}

// differs reads a file only if its stamps leave a doubt.
func (u *untrackedCopy) differs(c change, full string) bool {
	was := c.was.Stamp
	switch {
	case c.is.Mode != was.Mode || c.is.Size != was.Size:
		return true
	case was.large():
		return c.is.Modified != was.Modified
	case c.is == was && was.Changed < u.Made.Add(-coarsestTick).UnixNano():
		return false
	}
	_, now, nowErr := readFile(full)
	before, beforeErr := u.content(c.part, c.was)
	return nowErr != nil || beforeErr != nil || !bytes.Equal(now, before)
}
