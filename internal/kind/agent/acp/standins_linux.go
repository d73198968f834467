package acp

import (
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// A stand-in holds the place of a protected file that is missing, for an agent that fails on the
// empty folder which the sandbox would put there. It is a socket file with no permissions:
// git does not see it, and the agent passes over a file that it may not read.
//
// Removing one ends its protection in every sandbox, so each task that needs them holds a shared lock on their folder.

// addStandIns makes those that are needed in dir. One that cannot be made is left to the sandbox.
func addStandIns(dir string, names []string) (release func()) {
	if len(names) == 0 {
		return func() {}
	}
	folder, err := os.Open(dir)
	if err != nil {
		return func() {}
	}
	if lockShared(folder) {
		for _, name := range names {
			_ = unix.Mknod(filepath.Join(dir, name), unix.S_IFSOCK, 0)
		}
	}
	return func() {
		unlock(folder)
		removeStandIns(dir, names)
	}
}

// lockShared waits out a removal, but not a lock that some other program keeps.
func lockShared(folder *os.File) bool {
	const tries, pauseMillis = 100, 10
	for range tries {
		if unix.Flock(int(folder.Fd()), unix.LOCK_SH|unix.LOCK_NB) == nil {
			return true
		}
		_, _ = unix.Poll(nil, pauseMillis)
	}
	return false
}

// unlock does not leave that to Close, since a child that is being started holds a copy of every descriptor.
func unlock(folder *os.File) {
	_ = unix.Flock(int(folder.Fd()), unix.LOCK_UN)
	_ = folder.Close()
}

// removeStandIns removes them, unless another task needs them.
func removeStandIns(dir string, names []string) {
	folder, err := os.Open(dir)
	if err != nil {
		return
	}
	defer unlock(folder)
	if unix.Flock(int(folder.Fd()), unix.LOCK_EX|unix.LOCK_NB) != nil {
		return
	}
	for _, name := range names {
		path := filepath.Join(dir, name)
		if info, err := os.Lstat(path); err == nil && info.Mode() == os.ModeSocket {
			_ = os.Remove(path)
		}
	}
}
