package upload

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"golang.org/x/sys/unix"
)

func TestIgnoredFolderThatCannotBeReadIsNoGap(t *testing.T) {
	f := newFolder(t, map[string]string{".gitignore": "data/\nvolume/\n", "a": "a", "data/base/b": "b", "volume/c": "c", "closed/d": "d"})
	f.git("init", "--quiet")
	err := errors.Join(os.Chmod(filepath.Dir(f.dir), 0o755), os.Chmod(f.dir, 0o755), os.Chmod(f.dir+"/a", 0o644), os.Chmod(f.dir+"/data", 0o755))
	for _, name := range []string{"data/base", "volume", "closed"} {
		err = errors.Join(err, os.Chmod(filepath.Join(f.dir, name), 0))
		t.Cleanup(func() { _ = os.Chmod(filepath.Join(f.dir, name), 0o700) })
	}
	if err != nil {
		t.Fatal(err)
	}
	if os.Geteuid() == 0 { // Root can read anything, so this thread opens files as another user.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		_ = unix.Setfsuid(65534)
		defer unix.Setfsuid(0) //nolint:errcheck // It reports no failure.
	}
	f.lists(".", "[a] map[hidden:1 unreadable:1]")
}
