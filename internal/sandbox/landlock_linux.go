package sandbox

import (
	"fmt"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The versions of Landlock that brought what is used here.
const (
	landlockFiles       = 2 // Linux 5.19. Under version 1, no file could be moved to another folder.
	landlockScopes      = 6 // Linux 6.12: abstract sockets and signals
	landlockSocketFiles = 9 // Linux 7.1
)

const (
	fileWrites   = unix.LANDLOCK_ACCESS_FS_WRITE_FILE
	folderWrites = fileWrites | unix.LANDLOCK_ACCESS_FS_REFER |
		unix.LANDLOCK_ACCESS_FS_REMOVE_DIR | unix.LANDLOCK_ACCESS_FS_REMOVE_FILE |
		unix.LANDLOCK_ACCESS_FS_MAKE_DIR | unix.LANDLOCK_ACCESS_FS_MAKE_REG | unix.LANDLOCK_ACCESS_FS_MAKE_SYM |
		unix.LANDLOCK_ACCESS_FS_MAKE_SOCK | unix.LANDLOCK_ACCESS_FS_MAKE_FIFO
)

// landlockVersion is 0 on a kernel without Landlock. Tests replace it, to act as an older kernel.
var landlockVersion = func() int {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return 0
	}
	return int(version)
}

// restrict denies this thread what read-only mounts do not: mounting, writing to a named pipe or to a
// disk that is mounted later, and reaching any socket or process that is not the sandbox's own.
func restrict(version int, writable []string) error {
	if version < landlockFiles {
		return nil
	}
	attr := unix.LandlockRulesetAttr{Handled_access_fs: folderWrites}
	if version >= landlockScopes {
		attr.Scoped = unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET | unix.LANDLOCK_SCOPE_SIGNAL
	}
	if version >= landlockSocketFiles {
		attr.Handled_access_fs |= unix.LANDLOCK_ACCESS_FS_RESOLVE_UNIX
	}
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attr)), unsafe.Sizeof(attr), 0) //nolint:gosec // x/sys has no wrapper.
	if errno != 0 {
		return errno
	}
	defer unix.Close(int(ruleset))
	for _, path := range writable {
		if err := allowWrites(ruleset, path); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	// A program may open its output again by name. An unnamed pipe takes no rule, and needs none.
	_ = allowWrites(ruleset, "/dev/stdout")
	_ = allowWrites(ruleset, "/dev/stderr")
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0, 0); errno != 0 {
		return errno
	}
	return nil
}

func allowWrites(ruleset uintptr, path string) error {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	rule := unix.LandlockPathBeneathAttr{Allowed_access: fileWrites, Parent_fd: int32(fd)}
	if isDir(path) {
		rule.Allowed_access = folderWrites
	}
	_, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0) //nolint:gosec // x/sys has no wrapper.
	if errno != 0 {
		return errno
	}
	return nil
}
