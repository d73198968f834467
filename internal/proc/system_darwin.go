package proc

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"

	"golang.org/x/sys/unix"
)

// macOS has no subreaper: an orphan goes to launchd. A supervisor finds its
// tree by parentage, by session, by the marker, and by its [tracker].
const subreaper = false

const stateZombie = 5 // SZOMB

var keptImage atomic.Pointer[string]

// Image returns a path that runs this build.
func Image() string {
	if kept := keptImage.Load(); kept != nil {
		return *kept
	}
	path, _ := os.Executable() // An empty path fails when it is run.
	return path
}

// KeepImage copies this build into dir, for [Image] to return after "go run" or
// an upgrade has removed the original.
func KeepImage(dir string) error {
	image, err := os.ReadFile(Image())
	if err != nil {
		return err
	}
	// A new file, because macOS kills a process whose signed image is rewritten.
	kept := filepath.Join(dir, "supervisor")
	_ = os.Remove(kept)
	if err := os.WriteFile(kept, image, 0o700); err != nil { //nolint:gosec // It is a program.
		return err
	}
	keptImage.Store(&kept)
	return nil
}

// Scope is the same for all programs that see the same processes, and differs after a reboot.
func Scope() string {
	boot, _ := unix.Sysctl("kern.bootsessionuuid")
	return boot
}

// NameSelf has nothing to do here.
func NameSelf() {}

func rootAttr() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func adoptOrphans(string) error { return nil }

// marks is the marker in the environment of a process.
type marks string

func marksOf(pid int) marks {
	argsAndEnv, _ := unix.SysctlRaw("kern.procargs2", pid)
	return marks(markerIn(argsAndEnv))
}

func (m marks) have(marker string) bool { return string(m) == marker && marker != "" }

// peerPID is 0 for a peer that has gone.
func peerPID(socket int) int {
	pid, _ := unix.GetsockoptInt(socket, unix.SOL_LOCAL, unix.LOCAL_PEERPID)
	return max(pid, 0)
}

// peerGone reports whether the peer has closed its end, as it does when it exits.
func peerGone(socket int) bool { return peerPID(socket) == 0 }

// lastPID is 0, because macOS does not tell it.
func lastPID() int { return 0 }

func listPIDs() (pids []int, err error) {
	infos, err := unix.SysctlKinfoProcSlice("kern.proc.all")
	for i := range infos {
		pids = append(pids, int(infos[i].Proc.P_pid))
	}
	return pids, err
}

func inspect(pid int) (process, error) {
	info, err := unix.SysctlKinfoProc("kern.proc.pid", pid)
	if err != nil || pid == 0 || info.Proc.P_stat == stateZombie {
		return process{}, errGone
	}
	p := process{name: unix.ByteSliceToString(info.Proc.P_comm[:]), parent: int(info.Eproc.Ppid), group: int(info.Eproc.Pgid)}
	p.pid = pid
	p.started = uint64(info.Proc.P_starttime.Nano())
	p.session, _ = unix.Getsid(pid) // -1 is nobody's session.
	return p, nil
}
