package inherit

import (
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

const (
	// These are for ioprio_get and ioprio_set.
	ioProcess    = 1
	ioClassShift = 13
	ioBestEffort = 2
	ioIdle       = 3
	ioUsualLevel = 4

	// usualOOMScore is the most that systemd gives to a user's programs.
	usualOOMScore = 200

	// The kernel gives its first namespaces these inodes.
	firstPIDNamespace  = 0xEFFFFFFC
	firstUserNamespace = 0xEFFFFFFD
)

func shedSystem() {
	_ = unix.SchedSetAttr(0, &unix.SchedAttr{Policy: unix.SCHED_NORMAL, Nice: int32(niceness())}, 0)
	_, _, _ = unix.Syscall(unix.SYS_IOPRIO_SET, ioProcess, 0, 0)
	// Not every processor: those that the first process lacks may be set apart on purpose.
	cpus, first := cpusOf(0), cpusOf(1)
	for i := range cpus {
		cpus[i] |= first[i]
	}
	_ = unix.SchedSetaffinity(0, &cpus)
	for _, score := range []int{0, usualOOMScore} {
		if oomScore() > score {
			_ = os.WriteFile("/proc/self/oom_score_adj", []byte(strconv.Itoa(score)), 0)
		}
	}
	_ = unix.PthreadSigmask(unix.SIG_SETMASK, new(unix.Sigset_t), nil)
}

func niceness() int {
	inverted, _ := unix.Getpriority(unix.PRIO_PROCESS, 0) // It cannot fail for this process.
	return 20 - inverted
}

func cpusOf(pid int) (cpus unix.CPUSet) {
	_ = unix.SchedGetaffinity(pid, &cpus) // Then it has none to compare.
	return cpus
}

func oomScore() int {
	score, _ := strconv.Atoi(read("/proc/self/oom_score_adj"))
	return score
}

// read returns "" for a file that this kernel lacks, or hides.
func read(path string) string {
	data, _ := os.ReadFile(path)
	return strings.TrimSpace(string(data))
}

func (f *findings) addSystem() {
	f.addScheduling()
	f.addNamespaces()
	f.addCgroups("/sys/fs/cgroup", read("/proc/self/cgroup"))
	if score := oomScore(); score > usualOOMScore {
		f.addUsual("oom_score", int64(score), "an OOM score raised by %d", score)
	}
	if statusField("NoNewPrivs") != 0 {
		f.addUsual("no_new_privs", 1, "no new privileges, so sudo fails")
	}
	if statusField("Seccomp") != 0 {
		f.addUsual("seccomp", max(1, statusField("Seccomp_filters")), "a seccomp filter on system calls")
	}
}

func statusField(name string) int64 {
	_, rest, _ := strings.Cut(read("/proc/self/status"), "\n"+name+":")
	value, _, _ := strings.Cut(rest, "\n")
	n, _ := strconv.ParseInt(strings.TrimSpace(value), 10, 64)
	return n
}

func (f *findings) addScheduling() {
	if attr, err := unix.SchedGetAttr(0, 0); err == nil && attr.Policy == unix.SCHED_IDLE {
		f.add("scheduling", 2, "idle scheduling")
	} else if err == nil && attr.Policy == unix.SCHED_BATCH {
		f.add("scheduling", 1, "batch scheduling")
	}
	priority, _, errno := unix.Syscall(unix.SYS_IOPRIO_GET, ioProcess, 0, 0)
	if class := priority >> ioClassShift; errno == 0 && (class == ioIdle || class == ioBestEffort && priority&7 > ioUsualLevel) {
		f.add("io_priority", int64(priority), "a low I/O priority")
	}
	if cpus, first := cpusOf(0), cpusOf(1); cpus.Count() < first.Count() {
		f.add("cpus", -int64(cpus.Count()), "%d of %d processors", cpus.Count(), first.Count())
	}
}

// addNamespaces compares with the first process through files that anyone may read,
// as its own links to namespaces are only for root.
func (f *findings) addNamespaces() {
	if own, first := inode("/proc/self/net/dev"), inode("/proc/1/net/dev"); first != 0 && own != first {
		f.add("network_namespace", 1, "a network namespace of its own")
	}
	own, _, _ := strings.Cut(read("/proc/self/mountinfo"), " ")
	if first := read("/proc/1/mountinfo"); first != "" && !strings.Contains("\n"+first, "\n"+own+" ") { // No two namespaces share a mount's id.
		f.addUsual("mount_namespace", 1, "a mount namespace of its own")
	}
	if namespace := inode("/proc/self/ns/pid"); namespace != 0 && namespace != firstPIDNamespace {
		f.addUsual("pid_namespace", 1, "a pid namespace, which ends with its first process")
	}
	if namespace := inode("/proc/self/ns/user"); namespace != 0 && namespace != firstUserNamespace {
		f.addUsual("user_namespace", 1, "a user namespace")
	}
}

func inode(path string) uint64 {
	var stat unix.Stat_t
	_ = unix.Stat(path, &stat) // Then it is 0.
	return stat.Ino
}

// addUsual notes one that every process in a container may have.
func (f *findings) addUsual(name string, level int64, format string, args ...any) {
	f.add(name, level, format, args...)
	(*f)[len(*f)-1].Usual = true
}
