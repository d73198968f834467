//go:build unix

package launch

import (
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// Detached makes a process outlive its caller's terminal.
func Detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// startApart starts the daemon's command. Its own session is all that it needs here.
func startApart(newCommand func() *exec.Cmd) error { return newCommand().Start() }

// InForeground reports whether file is a terminal that this process may read.
func InForeground(file *os.File) bool {
	group, err := unix.IoctlGetInt(int(file.Fd()), unix.TIOCGPGRP)
	return err == nil && group == syscall.Getpgrp()
}
