//go:build linux

package rig

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/longrein/longrein/internal/testkit"
)

// Status returns a field of /proc/PID/status, or "" if the process has gone.
func Status(pid int, name string) string {
	_, rest, _ := strings.Cut(testkit.ReadIfThere(fmt.Sprintf("/proc/%d/status", pid)), "\n"+name+":")
	line, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(line)
}

// Alive reports whether any thread of a process can still run.
func Alive(pid int) bool {
	state := Status(pid, "State")
	return state != "" && state[0] != 'X' && (state[0] != 'Z' || Status(pid, "Threads") != "1")
}

// Processes returns the command line of each live process that works in dir or
// below it. It goes by the directory, and so owes nothing to longrein's marks.
func Processes(dir string) map[int]string {
	return Find(func(pid int) bool {
		cwd, _ := os.Readlink(fmt.Sprintf("/proc/%d/cwd", pid))
		return strings.HasPrefix(cwd+"/", dir+"/")
	})
}

// Find returns the command line of each live process that matches.
func Find(matches func(pid int) bool) map[int]string {
	found := map[int]string{}
	for _, entry := range testkit.Must(os.ReadDir("/proc")) {
		if pid, err := strconv.Atoi(entry.Name()); err == nil && matches(pid) && Alive(pid) {
			found[pid] = strings.TrimSpace(strings.ReplaceAll(testkit.ReadIfThere("/proc/"+entry.Name()+"/cmdline"), "\x00", " "))
		}
	}
	return found
}
