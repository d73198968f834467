//go:build unix

package inherit

import (
	"math"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/longrein/longrein/api"
)

// mostFiles keeps a program that closes every possible descriptor from taking minutes.
const mostFiles = 1 << 20

// limit is a resource limit that can make a task fail.
type limit struct {
	resource   int
	name, unit string
	// usual is the least that a system gives unasked.
	usual uint64
}

func limits() []limit {
	return []limit{
		{unix.RLIMIT_CPU, "cpu_time", "seconds of processor time", unix.RLIM_INFINITY},
		{unix.RLIMIT_FSIZE, "file_size", "bytes in a file", unix.RLIM_INFINITY},
		{unix.RLIMIT_DATA, "data_size", "bytes of data", unix.RLIM_INFINITY},
		{unix.RLIMIT_AS, "address_space", "bytes of address space", unix.RLIM_INFINITY},
		{unix.RLIMIT_STACK, "stack_size", "bytes of stack", 8 << 20},
		{unix.RLIMIT_NPROC, "processes", "processes", 1024},
		{unix.RLIMIT_NOFILE, "open_files", "open files", 4096},
	}
}

// Shed gives up all that the system lets it, for the processes that the calling
// goroutine starts afterwards. It is for a process that does nothing else.
func Shed() {
	runtime.LockOSThread() // On Linux, priorities belong to a thread.
	for _, l := range limits() {
		l.lift()
	}
	_ = unix.Setpriority(unix.PRIO_PROCESS, 0, 0) // Here and below, what stays is reported by Restrictions.
	// A child has the default action for a signal that is caught here, but not for one that is ignored.
	signal.Notify(make(chan os.Signal, 1))
	shedSystem()

	// The daemon's own files must not be writable by others, whatever its caller allows.
	syscall.Umask(syscall.Umask(0) | 0o022)
	// It would otherwise hold a script's lock, or a pipe that someone waits on, for ever.
	entries, _ := os.ReadDir("/dev/fd") // Without a list there is nothing to go by.
	for _, entry := range entries {
		if fd, err := strconv.Atoi(entry.Name()); err == nil && fd > 2 {
			syscall.CloseOnExec(fd)
		}
	}
}

func (l limit) lift() {
	var now unix.Rlimit
	if unix.Getrlimit(l.resource, &now) != nil {
		return
	}
	if now.Max < l.usual && unix.Setrlimit(l.resource, &unix.Rlimit{Cur: l.usual, Max: l.usual}) == nil {
		return
	}
	switch l.resource {
	case unix.RLIMIT_STACK: // Every thread gets a stack of this size.
		now.Cur = max(now.Cur, min(l.usual, now.Max))
	case unix.RLIMIT_NOFILE: // Go has raised it, but gives children the old one unless it is set.
		_ = unix.Setrlimit(l.resource, &now) // macOS may refuse any more.
		now.Cur = min(now.Max, mostFiles)
	default:
		now.Cur = now.Max
	}
	_ = unix.Setrlimit(l.resource, &now)
}

// Restrictions returns what holds this process back.
func Restrictions() []api.Restriction {
	var found findings
	if nice := niceness(); nice > 0 {
		found.add("niceness", int64(nice), "niceness %d", nice)
	}
	for _, l := range limits() {
		var now unix.Rlimit
		if unix.Getrlimit(l.resource, &now) == nil && now.Max < l.usual {
			found.add(l.name, -int64(min(now.Max, math.MaxInt64)), "at most %d %s", now.Max, l.unit)
		}
	}
	found.addSystem()
	return found
}

// OpenFiles returns how many descriptors this process may have.
func OpenFiles() int {
	now := unix.Rlimit{Cur: mostFiles}
	_ = unix.Getrlimit(unix.RLIMIT_NOFILE, &now) // Then no limit is known.
	return int(min(now.Cur, mostFiles))
}
