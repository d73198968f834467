// Package durable writes files so that they survive a crash or a loss of
// power. New files and their directories are private to the user.
package durable

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Create writes a file that must not exist yet. On an error it leaves no file.
func Create(path string, data []byte) error {
	if err := write(path, data); err != nil {
		return err
	}
	syncDir(path)
	return nil
}

// CreateAll is [Create] for files of one directory that all hold the same data, and never change. They
// share it where the file system has hard links, so that many take no longer than one.
func CreateAll(paths []string, data []byte) error {
	source := ""
	for i, path := range paths {
		if source != "" && os.Link(source, path) == nil {
			continue
		}
		if err := write(path, data); err != nil {
			for _, made := range paths[:i] {
				_ = os.Remove(made)
			}
			return err
		}
		source = path
	}
	if source != "" {
		syncDir(source)
	}
	return nil
}

// Replace writes a file whole or not at all. An existing file keeps its mode,
// and a symbolic link is followed rather than replaced.
func Replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	temp := filepath.Join(filepath.Dir(path), "."+rand.Text()+".tmp")
	if err := write(temp, data); err != nil {
		return err
	}
	return Rename(temp, path)
}

// Rename gives a file that has been written the name path, and the mode of any file that it replaces. On an error it removes the file.
func Rename(temp, path string) error {
	var err error
	if old, statErr := os.Stat(path); statErr == nil {
		err = os.Chmod(temp, old.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(temp, path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temp))
	}
	syncDir(path)
	return nil
}

func write(path string, data []byte) error {
	return Stream(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream has fill write a file that must not exist yet, for [Rename] to name. On an error it leaves no file.
func Stream(path string, fill func(io.Writer) error) error {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	file, err := os.OpenFile(path, flags, 0o600)
	if errors.Is(err, fs.ErrNotExist) {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		file, err = os.OpenFile(path, flags, 0o600)
	}
	if err != nil {
		return err
	}
	err = fill(file)
	if err == nil {
		err = file.Sync()
	}
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = os.Remove(path)
	}
	return err
}

// syncDir makes path's name durable, on the systems that can sync a directory.
func syncDir(path string) {
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
}
