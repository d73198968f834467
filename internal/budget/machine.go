package budget

import (
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
)

// assumedMemory is for a system that has no /proc.
const assumedMemory = 8 << 30

// MachineMemory returns how many bytes this process and its children may use together:
// the machine's memory, or the lowest limit of a cgroup that they are in.
func MachineMemory() int64 { return machineMemory(os.DirFS("/")) }

func machineMemory(root fs.FS) int64 {
	read := func(name string) string {
		text, _ := fs.ReadFile(root, name) // A file that is missing sets no limit.
		return strings.TrimSpace(string(text))
	}
	fields := strings.Fields(read("proc/meminfo")) // It starts "MemTotal: 1024 kB".
	if len(fields) < 2 {
		return assumedMemory
	}
	kibibytes, _ := strconv.ParseInt(fields[1], 10, 64)
	least := kibibytes << 10

	for line := range strings.SplitSeq(read("proc/self/cgroup"), "\n") {
		_, line, _ = strings.Cut(line, ":")
		controller, group, _ := strings.Cut(line, ":")
		limitFile, limitsMemory := limitFiles[controller]
		if !limitsMemory {
			continue
		}
		// A container may have its own cgroup mounted as the top, which this reaches last.
		for dir := path.Join("/", group); ; dir = path.Dir(dir) {
			limit, err := strconv.ParseInt(read(path.Join("sys/fs/cgroup", controller, dir, limitFile)), 10, 64)
			if err == nil {
				least = min(least, limit)
			}
			if dir == "/" {
				break
			}
		}
	}
	return least
}

// limitFiles names a cgroup's memory limit, by its controller in /proc/self/cgroup. Version 2 names none there.
var limitFiles = map[string]string{"": "memory.max", "memory": "memory.limit_in_bytes"}
