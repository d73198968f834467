package sandbox

import (
	"fmt"
	"os"
	"strconv"

	"golang.org/x/sys/unix"

	"github.com/longrein/longrein/internal/proc"
)

// inside is what bubblewrap cannot do, and is left for this binary to do within the sandbox.
type inside struct {
	Pinned    []string // symbolic links to make mount points of
	Throwaway []string // empty folders to fill from [originals]
	Writable  []string
	Landlock  int // the version to use
}

// imageInside returns a path that runs this build in the sandbox, where its file may be hidden or gone.
func imageInside() (string, error) {
	fd, err := unix.Open(proc.Image(), unix.O_PATH, 0)
	return "/proc/self/fd/" + strconv.Itoa(fd), err
}

func (in inside) finish() error {
	// The program leads a session, as it would unconfined, so a signal to its group misses bubblewrap.
	if _, err := unix.Setsid(); err != nil {
		return fmt.Errorf("start a session: %w", err)
	}
	if err := pinLinks(in.Pinned); err != nil {
		return err
	}
	if err := dropCapabilities(); err != nil {
		return fmt.Errorf("drop capabilities: %w", err)
	}
	for _, dir := range in.Throwaway {
		if err := fill(dir, originals+dir); err != nil {
			return fmt.Errorf("copy %s: %w", dir, err)
		}
	}
	if err := restrict(in.Landlock, in.Writable); err != nil {
		return fmt.Errorf("apply Landlock: %w", err)
	}
	return closeOnExec()
}

// pinLinks mounts each link on itself. Bubblewrap would mount on what it leads to.
func pinLinks(links []string) error {
	for i, link := range links {
		var err error
		if i == 0 {
			// The capability does not reach bubblewrap's mounts, which an outer user namespace may own.
			err = unix.Unshare(unix.CLONE_NEWNS)
		}
		if err == nil {
			err = mountOnItself(link)
		}
		if err != nil {
			return fmt.Errorf("this system does not let it protect the symbolic link %s (%w). Put a copy of its target in its place", link, err)
		}
	}
	return nil
}

func mountOnItself(link string) error {
	mount, err := unix.OpenTree(unix.AT_FDCWD, link, unix.OPEN_TREE_CLONE|unix.OPEN_TREE_CLOEXEC|unix.AT_SYMLINK_NOFOLLOW)
	if err != nil {
		return err
	}
	defer unix.Close(mount)
	return unix.MoveMount(mount, "", unix.AT_FDCWD, link, unix.MOVE_MOUNT_F_EMPTY_PATH)
}

// dropCapabilities is for good: with no new privileges, not even root regains any by executing a program.
func dropCapabilities() error {
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	var none [2]unix.CapUserData
	return unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &none[0])
}

// closeOnExec leaves the program only its three streams. Any other descriptor could lead outside.
func closeOnExec() error {
	open, err := os.ReadDir("/proc/self/fd")
	for _, entry := range open {
		if fd, _ := strconv.Atoi(entry.Name()); fd > unix.Stderr {
			unix.CloseOnExec(fd)
		}
	}
	return err
}
