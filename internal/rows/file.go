package rows

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/longrein/longrein/internal/files/durable"
)

// File is a file of results. It replaces only earlier results that nobody has changed.
type File struct {
	// Path has its symbolic links resolved.
	Path string
	// Marks is a directory with an empty file for each that has been written, named by a hash of its path and content.
	Marks string
}

func (f File) newHash() hash.Hash {
	sum := sha256.New()
	sum.Write([]byte(f.Path + "\x00"))
	return sum
}

func (f File) mark(sum hash.Hash) string {
	return filepath.Join(f.Marks, fmt.Sprintf("%x", sum.Sum(nil)))
}

// Check refuses a path that holds anything but such results.
func (f File) Check() error {
	info, err := os.Lstat(f.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.Mode().IsRegular() && f.isMarked():
		return nil
	}
	return fmt.Errorf("%q exists, and is not as an earlier run left it, so it is never overwritten; remove it or name another", f.Path)
}

func (f File) isMarked() bool {
	file, err := os.Open(f.Path)
	if err != nil {
		return false
	}
	defer file.Close()
	sum := f.newHash()
	if _, err := io.Copy(sum, file); err != nil {
		return false
	}
	_, err = os.Stat(f.mark(sum))
	return err == nil
}

// Draft returns where a writer puts the results before they take the file's name.
func (f File) Draft(writer string) string {
	return filepath.Join(filepath.Dir(f.Path), ".longrein-"+writer+".tmp")
}

// WriteDraft has fill write a draft, which [durable.Rename] may then give the file's name. The draft is
// marked first: only that can tell, after a crash, whose the file is. The caller removes a draft that is left.
func (f File) WriteDraft(draft string, fill func(io.Writer) error) error {
	sum := f.newHash()
	if err := durable.Stream(draft, func(w io.Writer) error { return fill(io.MultiWriter(w, sum)) }); err != nil {
		return err
	}
	if err := durable.Create(f.mark(sum), nil); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return f.Check()
}
