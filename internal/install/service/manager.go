package service

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"os"
	"os/user"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// Manager is a user's running systemd.
type Manager struct {
	// Env is all that its commands need to reach it.
	Env []string
}

// UserManager finds the manager that may run a daemon for this process.
func UserManager() (m Manager, found bool) {
	account, err := user.LookupId(strconv.Itoa(os.Getuid()))
	if err != nil {
		return m, false
	}
	// Hosts clear most variables for their MCP servers. But a process with another
	// HOME has been set apart from the user on purpose.
	runtimeDir := os.Getenv("XDG_RUNTIME_DIR")
	if runtimeDir == "" && os.Getenv("HOME") == account.HomeDir {
		runtimeDir = "/run/user/" + account.Uid
	}
	if runtimeDir == "" || !exists(filepath.Join(runtimeDir, "systemd", "private")) {
		return m, false
	}
	cgroups, _ := os.ReadFile("/proc/self/cgroup") // Without it, no session is known.
	if outlastsManager(string(cgroups), exists("/var/lib/systemd/linger/"+account.Username)) {
		return m, false
	}
	return Manager{Env: []string{"XDG_RUNTIME_DIR=" + runtimeDir}}, true
}

// outlastsManager reports whether a daemon is safer where it is. Unless the user lingers,
// the manager ends its services at the last logout, while what is left in a login's
// own scope goes on.
func outlastsManager(cgroups string, lingers bool) bool {
	return !lingers && regexp.MustCompile(`(?m)/session-[^/]+\.scope(/|$)`).MatchString(cgroups)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// RunOnce returns the command that runs argv as a service for a home, with the
// command's own standard input and output. The service has a new name each time, so it
// never stands for an installed one, and nothing is left of it when it ends.
func RunOnce(home string, argv ...string) []string {
	name := fmt.Sprintf("longrein-%.4x-%s", sha256.Sum256([]byte(home)), strings.ToLower(rand.Text()[:8]))
	command := []string{"systemd-run", "--user", "--quiet", "--collect", "--pipe", "--unit=" + name, "--description=longrein, started on demand"}
	for line := range strings.Lines(serviceRules) {
		if !strings.HasPrefix(line, "#") {
			command = append(command, "--property="+strings.TrimSpace(line))
		}
	}
	return append(append(command, "--"), argv...)
}
