package proc

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
)

// tracker is how the kernel keeps track of a tree's processes. On macOS it is the path
// of a locked file that they inherit, or "" if the tree has none.
// The lock lasts while any of them has the file open. That reaches Apple's
// own programs too, whose environment, and so whose marker, macOS hides.
type tracker string

// trackerFD is above the descriptors that scripts use.
const trackerFD = 63

func trackerPath(marker string) string { return "/tmp/longrein-" + marker }

// startTracked starts a program that holds a new locked file.
func startTracked(marker, path string, args []string, attr *syscall.ProcAttr) (pid int, t tracker, err error) {
	file, err := os.OpenFile(trackerPath(marker), os.O_CREATE|os.O_EXCL|os.O_WRONLY|syscall.O_EXLOCK, 0o600)
	if err == nil {
		defer file.Close()
		t = tracker(file.Name())
		for len(attr.Files) < trackerFD {
			attr.Files = append(attr.Files, ^uintptr(0)) // closed
		}
		attr.Files = append(attr.Files, file.Fd())
	}
	pid, err = syscall.ForkExec(path, args, attr)
	if err != nil {
		t.remove()
	}
	return pid, t, err
}

func findTracker(marker string) tracker { return tracker(trackerPath(marker)) }

// kill ends the processes that have the file open for writing. Whoever only tests the lock has it open for reading.
func (t tracker) kill() {
	if t.empty() {
		return
	}
	// Each process is a line "pPID", and each of its descriptors has a line "aMODE".
	listing, _ := exec.Command("/usr/sbin/lsof", "-w", "-F", "pa", string(t)).Output()
	pid := 0
	for field := range strings.FieldsSeq(string(listing)) {
		if digits, isPID := strings.CutPrefix(field, "p"); isPID {
			pid, _ = strconv.Atoi(digits)
		} else if p, err := inspect(pid); field == "aw" && err == nil {
			kill(p)
		}
	}
}

func (t tracker) empty() bool {
	file, err := os.OpenFile(string(t), os.O_RDONLY|syscall.O_SHLOCK|syscall.O_NONBLOCK, 0)
	if err == nil {
		_ = file.Close()
	}
	return err == nil || errors.Is(err, fs.ErrNotExist)
}

func (t tracker) remove() { _ = os.Remove(string(t)) }
