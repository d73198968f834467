package proc

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// tracker is how the kernel keeps track of a tree's processes. On Linux it is the directory of
// the tree's cgroup, or "" if it has none. The kernel kills all that is in a cgroup at once,
// however fast it forks, and says when it is empty.
type tracker string

func trackerName(marker string) string { return "longrein-" + marker }

// startTracked starts a program in a new cgroup below this process's own, or without
// one where this process may not make it.
func startTracked(marker, program string, args []string, attr *syscall.ProcAttr) (pid int, t tracker, err error) {
	t = newTracker(marker)
	if dir, err := os.Open(string(t)); err == nil {
		defer dir.Close()
		attr.Sys.UseCgroupFD, attr.Sys.CgroupFD = true, int(dir.Fd())
		pid, err = syscall.ForkExec(program, args, attr)
		if err == nil {
			return pid, t, nil
		}
	}
	// Some sandboxes forbid the call that starts a process in a cgroup.
	t.remove()
	attr.Sys.UseCgroupFD = false
	pid, err = syscall.ForkExec(program, args, attr)
	return pid, "", err
}

func newTracker(marker string) tracker {
	_, own := cgroups()
	if own == "" {
		return ""
	}
	dir := path.Join(own, trackerName(marker))
	if os.Mkdir(dir, 0o755) != nil { //nolint:gosec // Monitors expect to read every cgroup.
		return ""
	}
	return tracker(dir)
}

// findTracker looks through every cgroup, since the daemon that made it may have run in another.
func findTracker(marker string) (t tracker) {
	top, own := cgroups()
	for _, dir := range cgroupsUnder(top) {
		if path.Base(dir) == trackerName(marker) {
			t = tracker(dir)
		}
	}
	// A daemon that the tree itself has started must not end with it.
	if t != "" && strings.HasPrefix(own+"/", string(t)+"/") {
		_ = os.WriteFile(path.Join(string(t), "..", "cgroup.procs"), []byte(strconv.Itoa(os.Getpid())), 0)
	}
	return t
}

// cgroups returns the top of the version 2 hierarchy and this process's place in it, or nothing.
func cgroups() (top, own string) {
	memberships, _ := os.ReadFile("/proc/self/cgroup")
	_, place, member := strings.Cut("\n"+string(memberships), "\n0::")
	place, _, _ = strings.Cut(place, "\n")
	for _, mount := range []string{"/sys/fs/cgroup", "/sys/fs/cgroup/unified"} {
		var info unix.Statfs_t
		if member && !strings.HasPrefix(place, "/..") && unix.Statfs(mount, &info) == nil && info.Type == unix.CGROUP2_SUPER_MAGIC {
			return mount, path.Join(mount, place)
		}
	}
	return "", ""
}

// cgroupsUnder returns top and the cgroups below it, each before its children.
func cgroupsUnder(top string) []string {
	entries, err := os.ReadDir(top)
	if err != nil { // It has gone, or is not this user's to see.
		return nil
	}
	dirs := []string{top}
	for _, entry := range entries {
		if entry.IsDir() {
			dirs = append(dirs, cgroupsUnder(path.Join(top, entry.Name()))...)
		}
	}
	return dirs
}

// kill does nothing before Linux 5.14. The search then has to find each process.
func (t tracker) kill() {
	if t != "" {
		_ = os.WriteFile(string(t)+"/cgroup.kill", []byte("1"), 0)
	}
}

func (t tracker) empty() bool {
	if t == "" {
		return true
	}
	events, err := os.ReadFile(string(t) + "/cgroup.events")
	// Only an empty cgroup can be removed.
	return errors.Is(err, fs.ErrNotExist) || bytes.Contains(events, []byte("populated 0"))
}

func (t tracker) remove() {
	if t == "" || syscall.Rmdir(string(t)) == nil {
		return
	}
	// The tree made cgroups of its own.
	for _, dir := range slices.Backward(cgroupsUnder(string(t))) {
		_ = syscall.Rmdir(dir)
	}
}
