package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sys/unix"
)

// A placeholder is an empty folder, which git does not see, that stands where a protected path is
// missing so that there is something to mount on. Its sticky bit tells it from a folder of the user's.
//
// Removing a placeholder unmounts it in every sandbox, so the last user removes it. Users are known by
// their locks: the daemon's from [Confine] to release, and bubblewrap's, which outlasts a daemon that dies.
type placeholders struct {
	run   runDir
	dirs  []string
	locks []*os.File
}

// The files of a [runDir] that list placeholders, each ended by a zero byte.
const (
	markedList = "placeholders"
	// unmarkedList has those on a file system that keeps no sticky bit.
	unmarkedList = "unmarked-placeholders"
)

// removing keeps two releases from each leaving a placeholder to the other.
var removing sync.Mutex

// ensure sees that something is at path until [placeholders.unlock].
func (h *placeholders) ensure(path string) error {
	removing.Lock()
	defer removing.Unlock()
	// Another daemon may remove the folder before it is locked.
	const tries = 100
	for range tries {
		info, err := os.Lstat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			err = h.create(path)
		case err == nil && !info.IsDir():
			return nil
		case err == nil && isMarked(info):
			err = h.record(path)
		}
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
		if h.lock(path) {
			return nil
		}
	}
	return fmt.Errorf("%s keeps being removed", path)
}

// create records the folder first, so that no crash leaves one that is not listed.
func (h *placeholders) create(path string) error {
	if err := h.record(path); err != nil {
		return err
	}
	if err := os.Mkdir(path, os.ModeSticky|0o755); err != nil {
		h.dirs = slices.DeleteFunc(h.dirs, func(dir string) bool { return dir == path })
		return err
	}
	if info, err := os.Lstat(path); err == nil && !isMarked(info) {
		return appendTo(h.run.file(unmarkedList), path)
	}
	return nil
}

func (h *placeholders) record(path string) error {
	if slices.Contains(h.dirs, path) {
		return nil
	}
	h.dirs = append(h.dirs, path)
	return appendTo(h.run.file(markedList), path)
}

func appendTo(list, path string) error {
	file, err := os.OpenFile(list, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(path + "\x00")
	return errors.Join(err, file.Close())
}

// lock reports whether the folder will stay. It locks an unmarked one too, which may be another task's placeholder.
func (h *placeholders) lock(path string) bool {
	dir, err := openDir(path)
	if err != nil {
		return errors.Is(err, fs.ErrPermission) // A placeholder can be opened.
	}
	h.locks = append(h.locks, dir)
	beingRemoved := errors.Is(unix.Flock(int(dir.Fd()), unix.LOCK_SH|unix.LOCK_NB), unix.EWOULDBLOCK)
	if beingRemoved && slices.Contains(h.dirs, path) {
		_, _ = unix.Poll(nil, 10) // The remover needs a moment, and a lock that blocks could be held for ever.
		return false
	}
	return isStillAt(dir, path)
}

func (h *placeholders) unlock() {
	for _, dir := range h.locks {
		closeLocked(dir)
	}
}

// removePlaceholders removes a tree's placeholders, unless they are in use or have become the user's.
func removePlaceholders(run runDir) {
	removing.Lock()
	defer removing.Unlock()
	unmarked := readList(run.file(unmarkedList))
	for _, path := range slices.Backward(slices.Sorted(slices.Values(readList(run.file(markedList))))) {
		removePlaceholder(path, slices.Contains(unmarked, path))
	}
}

func removePlaceholder(path string, unmarked bool) {
	dir, err := openDir(path)
	if err != nil {
		return
	}
	defer closeLocked(dir)
	info, err := dir.Stat()
	if err != nil || !isMarked(info) && !unmarked || inUse(dir) || !isStillAt(dir, path) {
		return
	}
	if unix.Rmdir(path) == nil {
		return
	}
	entries, _ := dir.ReadDir(0)
	holdsPlaceholder := slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		inner, err := os.Lstat(filepath.Join(path, entry.Name()))
		return err == nil && isMarked(inner)
	})
	if !holdsPlaceholder {
		_ = dir.Chmod(info.Mode() &^ os.ModeSticky) // Something was put in it, so it stays as an ordinary folder.
	}
}

// inUse looks for both sorts of lock. If it finds none, no daemon can take one until dir is closed.
func inUse(dir *os.File) bool {
	if errors.Is(unix.Flock(int(dir.Fd()), unix.LOCK_EX|unix.LOCK_NB), unix.EWOULDBLOCK) {
		return true
	}
	lock := unix.Flock_t{Type: unix.F_WRLCK}
	return unix.FcntlFlock(dir.Fd(), unix.F_OFD_GETLK, &lock) == nil && lock.Type != unix.F_UNLCK
}

func readList(list string) []string {
	data, _ := os.ReadFile(list) // It is missing if there are none.
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == 0 })
}

func isMarked(info fs.FileInfo) bool {
	const othersWrite = 0o002 // as in a folder such as /tmp, whose sticky bit has its usual meaning
	return info.IsDir() && info.Mode()&os.ModeSticky != 0 && info.Mode()&othersWrite == 0
}

func openDir(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDONLY|unix.O_DIRECTORY|unix.O_NOFOLLOW, 0)
}

func isStillAt(dir *os.File, path string) bool {
	opened, err := dir.Stat()
	now, nowErr := os.Lstat(path)
	return err == nil && nowErr == nil && os.SameFile(opened, now)
}

// closeLocked unlocks first, since a child that is being started holds a copy of every descriptor.
func closeLocked(dir *os.File) {
	_ = unix.Flock(int(dir.Fd()), unix.LOCK_UN)
	_ = dir.Close()
}
