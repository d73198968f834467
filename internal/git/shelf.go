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
	// shelfParts is how many files are read at once. Each reader writes a part of its own.
	shelfParts = 4
	// coarsestTick is the longest that a file system gives two changes the same time.
	coarsestTick = 2 * time.Second
)

// shelf is a plain copy of the files that were untracked when an attempt began.
// Git would take far longer to store them all, and a diff needs only the few that change.
type shelf struct {
	Made  time.Time
	Parts [][]shelved

	dir string
}

// shelved is one file on a shelf.
type shelved struct {
	Path   string
	Stamp  stamp
	Offset int64 // within its part
	Length int
	Sum    uint32
	// InBase is set if an earlier attempt changed the file, so the base has its first version.
	InBase bool
}

func shelfList(dir string) string { return filepath.Join(dir, "list") }

func (s *shelf) partFile(part int) string { return filepath.Join(s.dir, strconv.Itoa(part)) }

// shelve copies files from the work tree at top into dir, which must not exist.
func shelve(ctx context.Context, dir, top string, paths []string, inBase map[string]bool) error {
	if len(paths) == 0 {
		return nil
	}
	if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	shares := slices.Collect(slices.Chunk(paths, len(paths)/shelfParts+1))
	s := &shelf{Made: time.Now(), Parts: make([][]shelved, len(shares)), dir: dir}
	readers, ctx := errgroup.WithContext(ctx)
	for part, share := range shares {
		readers.Go(func() error { return s.fill(ctx, part, top, share, inBase) })
	}
	if err := readers.Wait(); err != nil {
		return err
	}
	var list bytes.Buffer
	if err := gob.NewEncoder(&list).Encode(s); err != nil {
		return err
	}
	return os.WriteFile(shelfList(dir), list.Bytes(), 0o600)
}

func (s *shelf) fill(ctx context.Context, part int, top string, paths []string, inBase map[string]bool) error {
	out, err := os.Create(s.partFile(part))
	if err != nil {
		return err
	}
	defer out.Close()
	buffered := bufio.NewWriterSize(out, 256<<10)
	files := make([]shelved, 0, len(paths))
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
		files = append(files, shelved{Path: path, Stamp: stamp, Offset: offset, Length: len(content), Sum: crc32.ChecksumIEEE(content), InBase: inBase[path]})
		offset += int64(len(content))
	}
	s.Parts[part] = files
	return errors.Join(buffered.Flush(), out.Close())
}

// loadShelf returns the shelf in dir, which is empty if nothing was shelved.
func loadShelf(dir string) (*shelf, error) {
	s := &shelf{dir: dir}
	list, err := os.ReadFile(shelfList(dir))
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	if err != nil {
		return nil, err
	}
	return s, gob.NewDecoder(bytes.NewReader(list)).Decode(s)
}

func (s *shelf) paths() (paths []string) {
	for _, files := range s.Parts {
		for _, file := range files {
			paths = append(paths, file.Path)
		}
	}
	return paths
}

// content returns a file as it was shelved. A shelf is not synced to disk, so a
// loss of power can damage it.
func (s *shelf) content(part int, file shelved) ([]byte, error) {
	in, err := os.Open(s.partFile(part))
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

// change is a shelved file that is not as it was.
type change struct {
	part int
	was  shelved
	is   stamp
}

// changes compares the shelf with the work tree.
func (s *shelf) changes(ctx context.Context, top string) ([]change, error) {
	found := make([][]change, len(s.Parts))
	var readers errgroup.Group
	for part, files := range s.Parts {
		readers.Go(func() error {
			ways := newWays(top)
			for _, file := range files {
				if ctx.Err() != nil {
					return context.Cause(ctx)
				}
				c := change{part: part, was: file}
				full := filepath.Join(top, file.Path)
				if ways.direct(file.Path) {
					c.is = stampOf(full)
				}
				if file.InBase || s.differs(c, full) {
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
func (s *shelf) differs(c change, full string) bool {
	was := c.was.Stamp
	switch {
	case c.is.Mode != was.Mode || c.is.Size != was.Size:
		return true
	case was.large():
		return c.is.Modified != was.Modified
	case c.is == was && was.Changed < s.Made.Add(-coarsestTick).UnixNano():
		return false
	}
	_, now, nowErr := readFile(full)
	before, beforeErr := s.content(c.part, c.was)
	return nowErr != nil || beforeErr != nil || !bytes.Equal(now, before)
}
