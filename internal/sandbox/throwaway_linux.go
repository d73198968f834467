package sandbox

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// How much of a throwaway folder is copied. These bound the time that a start takes, and its memory.
const (
	maxCopies    = 500
	maxCopyBytes = 16 << 20
)

// filler makes an empty folder look like its original, which an overlay would do if bubblewrap
// 0.8 had them. It copies from the top down while its budget lasts, and links to the rest. The
// folders at the top are always real, since that is where a program adds its files.
type filler struct {
	top, original string
	device        uint64
	copies        int
	bytes         int64
	queue         []string // the folders to fill, relative to top
}

func fill(top, original string) error {
	f := &filler{top: top, original: original, device: deviceOf(top), queue: []string{"."}}
	for len(f.queue) > 0 {
		dir := f.queue[0]
		f.queue = f.queue[1:]
		entries, _ := os.ReadDir(filepath.Join(original, dir)) // What cannot be read is left out.
		for _, entry := range entries {
			name := filepath.Join(dir, entry.Name())
			err := f.add(name, entry)
			switch {
			case errors.Is(err, fs.ErrExist):
				// It is a mount point, or a folder that bubblewrap made on the way to one.
				if entry.IsDir() && deviceOf(filepath.Join(top, name)) == f.device {
					f.queue = append(f.queue, name)
				}
			case err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission):
				return err
			}
		}
	}
	return nil
}

func (f *filler) add(name string, entry fs.DirEntry) error {
	from, to := filepath.Join(f.original, name), filepath.Join(f.top, name)
	atTop := name == entry.Name()
	switch {
	case entry.Type() == fs.ModeSymlink:
		target, err := os.Readlink(from)
		if err != nil {
			return err
		}
		return os.Symlink(target, to)
	case !entry.IsDir() && !entry.Type().IsRegular():
		return nil
	case f.copies >= maxCopies && !atTop:
		return os.Symlink(from, to)
	}
	info, err := entry.Info()
	if err != nil {
		return err
	}
	f.copies++
	if entry.IsDir() {
		err := os.Mkdir(to, info.Mode().Perm()|0o700)
		if err == nil {
			f.queue = append(f.queue, name)
		}
		return err
	}
	if f.bytes+info.Size() > maxCopyBytes {
		return os.Symlink(from, to)
	}
	f.bytes += info.Size()
	return copyFile(from, to, info)
}

// copyFile keeps the time of the last change, by which a program tells that a lock or a cache is stale.
func copyFile(from, to string, info fs.FileInfo) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	copied, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm())
	if err != nil {
		return err
	}
	_, err = io.Copy(copied, source)
	return errors.Join(err, copied.Close(), os.Chtimes(to, info.ModTime(), info.ModTime()))
}

func deviceOf(path string) uint64 {
	var stat syscall.Stat_t
	_ = syscall.Lstat(path, &stat) // No device has the number 0.
	return stat.Dev
}
