package git

import (
	"os"
	"path/filepath"
	"strings"
)

// mayBeHeld reports whether a live process may own a lock of the work tree at top: one that
// has it open, or any git that works there. Git closes its lock while it waits for an editor or a hook.
func mayBeHeld(lock, top string) bool {
	processes, _ := filepath.Glob("/proc/[0-9]*") // The pattern is valid.
	if len(processes) == 0 {
		return true
	}
	// What cannot be read here belongs to a process that has ended, or to another user.
	for _, process := range processes {
		name, _ := os.ReadFile(process + "/comm")
		dir, _ := os.Readlink(process + "/cwd")
		if strings.HasPrefix(string(name), "git") && strings.HasPrefix(dir+"/", top+"/") {
			return true
		}
		descriptors, _ := os.ReadDir(process + "/fd")
		for _, descriptor := range descriptors {
			file, _ := os.Readlink(process + "/fd/" + descriptor.Name())
			if file == lock {
				return true
			}
		}
	}
	return false
}
