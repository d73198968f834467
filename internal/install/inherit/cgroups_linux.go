package inherit

import (
	"math"
	"path"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
)

// usualTasks is below what systemd allows a session or a service.
const usualTasks = 1024

// addCgroups notes the tightest limits of a process's cgroups and those above them, in
// either version. membership is the text of its /proc/PID/cgroup.
func (f *findings) addCgroups(root, membership string) {
	memory, percent, tasks := int64(math.MaxInt64), int64(math.MaxInt64), int64(math.MaxInt64)
	for line := range strings.Lines(membership) {
		fields := strings.SplitN(strings.TrimSpace(line), ":", 3)
		if len(fields) < 3 || !path.IsAbs(fields[2]) {
			continue
		}
		for group := path.Clean(fields[2]); ; group = path.Dir(group) {
			file := func(name string) string { return read(path.Join(root, fields[1], group, name)) }
			switch controllers := "," + fields[1] + ","; {
			case controllers == ",,":
				quota, period, _ := strings.Cut(file("cpu.max"), " ")
				memory = min(memory, amount(file("memory.max")), amount(file("memory.high")))
				percent, tasks = min(percent, cpuPercent(quota, period)), min(tasks, amount(file("pids.max")))
			case strings.Contains(controllers, ",memory,"):
				memory = min(memory, amount(file("memory.limit_in_bytes")))
			case strings.Contains(controllers, ",cpu,"):
				percent = min(percent, cpuPercent(file("cpu.cfs_quota_us"), file("cpu.cfs_period_us")))
			case strings.Contains(controllers, ",pids,"):
				tasks = min(tasks, amount(file("pids.max")))
			}
			if group == "/" {
				break
			}
		}
	}
	if memory < math.MaxInt64 {
		f.addUsual("cgroup_memory", -memory, "a cgroup with %s of memory", humanize.IBytes(uint64(memory)))
	}
	if percent < math.MaxInt64 {
		f.addUsual("cgroup_cpu", -percent, "a cgroup with %d%% of a processor", percent)
	}
	if tasks < usualTasks {
		f.addUsual("cgroup_processes", -tasks, "a cgroup with at most %d processes and threads", tasks)
	}
}

// amount reads a limit. None is written as "max", as -1, or as a huge number.
func amount(text string) int64 {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < 0 || n > 1<<60 {
		return math.MaxInt64
	}
	return n
}

func cpuPercent(quota, period string) int64 {
	if amount(quota) == math.MaxInt64 {
		return math.MaxInt64
	}
	return 100 * amount(quota) / max(1, amount(period))
}
