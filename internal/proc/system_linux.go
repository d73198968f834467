package proc

import (
	"bytes"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

const subreaper = true

// Image returns a path that runs this very build, even after its file has been
// replaced or removed.
func Image() string { return "/proc/self/exe" }

// KeepImage has nothing to do here: the kernel keeps the running image.
func KeepImage(string) error { return nil }

// Scope is the same for all programs that see the same processes, and differs after a reboot.
func Scope() string {
	boot, _ := os.ReadFile("/proc/sys/kernel/random/boot_id")
	namespace, _ := os.Readlink("/proc/self/ns/pid")
	return strings.TrimSpace(string(boot)) + " " + namespace
}

// NameSelf makes a process that was started through [Image] show as longrein,
// rather than "exe".
func NameSelf() { _ = os.WriteFile("/proc/self/comm", []byte("longrein"), 0) }

func rootAttr() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
}

// adoptOrphans makes this process the parent of every orphan below it, and
// gives the marker to all that it starts.
func adoptOrphans(marker string) error {
	NameSelf()
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_LOCKS, &limit) == nil {
		limit.Cur = markerLimit(marker)
		// Under a low hard limit this fails, and the environment is the only place that has the marker.
		_ = unix.Setrlimit(unix.RLIMIT_LOCKS, &limit)
	}
	return unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
}

// markerLimit is the marker as a value for RLIMIT_LOCKS, which Linux stores and
// passes on but does not enforce. Unlike the environment it survives "env -i"
// and a program that overwrites its title, and it can be read from a process
// that has made itself undumpable.
func markerLimit(marker string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(marker))
	return 1<<61 | hash.Sum64()>>3
}

// marks is where a process may carry a marker.
type marks struct {
	limit uint64
	env   string
}

func marksOf(pid int) (m marks) {
	var limit unix.Rlimit
	err := unix.Prlimit(pid, unix.RLIMIT_LOCKS, nil, &limit)
	if errors.Is(err, unix.EPERM) { // It runs as another user, as under sudo. Anyone may read this file.
		limits, _ := readProcFile(pid, "limits")
		_, row, _ := strings.Cut(string(limits), "Max file locks")
		_, _ = fmt.Sscan(row, &m.limit) // "unlimited" is no marker.
		return m
	}
	env, _ := readProcFile(pid, "environ")
	return marks{limit: limit.Cur, env: markerIn(env)}
}

func (m marks) have(marker string) bool {
	return m.env == marker && marker != "" || m.limit == markerLimit(marker)
}

// peerPID is 0 for a peer that this process cannot see.
func peerPID(socket int) int {
	peer, err := unix.GetsockoptUcred(socket, unix.SOL_SOCKET, unix.SO_PEERCRED)
	if err != nil {
		return 0
	}
	return int(peer.Pid)
}

// peerGone reports whether the process that connected is known to have given up its pid. Linux tells that from 6.5 on.
func peerGone(socket int) bool {
	handle, err := unix.GetsockoptInt(socket, unix.SOL_SOCKET, unix.SO_PEERPIDFD)
	if err == nil {
		err = unix.PidfdSendSignal(handle, 0, nil, 0)
		_ = unix.Close(handle)
	}
	return errors.Is(err, unix.ESRCH) || errors.Is(err, unix.EINVAL)
}

func readProcFile(pid int, name string) ([]byte, error) {
	return os.ReadFile("/proc/" + strconv.Itoa(pid) + "/" + name)
}

func lastPID() int {
	text, _ := os.ReadFile("/proc/sys/kernel/ns_last_pid")
	pid, _ := strconv.Atoi(string(bytes.TrimSpace(text)))
	return pid
}

func listPIDs() (pids []int, err error) {
	dir, err := os.Open("/proc")
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	names, err := dir.Readdirnames(0)
	for _, name := range names {
		if pid, err := strconv.Atoi(name); err == nil {
			pids = append(pids, pid)
		}
	}
	return pids, err
}

// inspect reads /proc/PID/stat. A zombie is gone, unless other threads of it still
// run. The id of a thread, which /proc answers for too, names no process.
func inspect(pid int) (process, error) {
	stat, err := readProcFile(pid, "stat")
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ESRCH) || errors.Is(err, fs.ErrPermission) {
		return process{}, errGone
	} else if err != nil {
		return process{}, err
	}
	// The name, in brackets, may itself hold spaces and brackets.
	nameEnd := bytes.LastIndexByte(stat, ')')
	fields := strings.Fields(string(stat[nameEnd+1:]))
	const state, parent, group, session, threads, started, exitSignal = 0, 1, 2, 3, 17, 19, 35
	if len(fields) <= exitSignal {
		return process{}, errGone
	}
	dead := fields[state] == "X" || fields[state] == "Z" && fields[threads] == "1"
	if thread := fields[exitSignal] == "-1"; dead || thread {
		return process{}, errGone
	}
	p := process{name: string(stat[bytes.IndexByte(stat, '(')+1 : nameEnd])}
	p.pid = pid
	p.parent, _ = strconv.Atoi(fields[parent])
	p.group, _ = strconv.Atoi(fields[group])
	p.session, _ = strconv.Atoi(fields[session])
	p.started, _ = strconv.ParseUint(fields[started], 10, 64)
	return p, nil
}
