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

// enclosure is the path of a locked file that a tree's processes inherit, or "" if it
// has none. The lock lasts while any of them has the file open. That reaches Apple's
// own programs too, whose environment, and so whose marker, macOS hides.
type enclosure string

// enclosureFD is above the descriptors that scripts use.
const enclosureFD = 63

func enclosurePath(marker string) string { return "/tmp/longrein-" + marker }

// startEnclosed starts a program that holds a new locked file.
func startEnclosed(marker, path string, args []string, attr *syscall.ProcAttr) (pid int, e enclosure, err error) {
	file, err := os.OpenFile(enclosurePath(marker), os.O_CREATE|os.O_EXCL|os.O_WRONLY|syscall.O_EXLOCK, 0o600)
	if err == nil {
		defer file.Close()
		e = enclosure(file.Name())
		for len(attr.Files) < enclosureFD {
			attr.Files = append(attr.Files, ^uintptr(0)) // closed
		}
		attr.Files = append(attr.Files, file.Fd())
	}
	pid, err = syscall.ForkExec(path, args, attr)
	if err != nil {
		e.remove()
	}
	return pid, e, err
}

func findEnclosure(marker string) enclosure { return enclosure(enclosurePath(marker)) }

// kill ends the processes that have the file open for writing. Whoever only tests the lock has it open for reading.
func (e enclosure) kill() {
	if e.empty() {
		return
	}
	// Each process is a line "pPID", and each of its descriptors has a line "aMODE".
	listing, _ := exec.Command("/usr/sbin/lsof", "-w", "-F", "pa", string(e)).Output()
	pid := 0
	for field := range strings.FieldsSeq(string(listing)) {
		if digits, isPID := strings.CutPrefix(field, "p"); isPID {
			pid, _ = strconv.Atoi(digits)
		} else if p, err := inspect(pid); field == "aw" && err == nil {
			kill(p)
		}
	}
}

func (e enclosure) empty() bool {
	file, err := os.OpenFile(string(e), os.O_RDONLY|syscall.O_SHLOCK|syscall.O_NONBLOCK, 0)
	if err == nil {
		_ = file.Close()
	}
	return err == nil || errors.Is(err, fs.ErrNotExist)
}

func (e enclosure) remove() { _ = os.Remove(string(e)) }
