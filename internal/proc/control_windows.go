package proc

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Scope is the same for all programs that see the same processes.
func Scope() string {
	machine, _ := os.Hostname()
	return machine
}

// NameSelf has nothing to do here.
func NameSelf() {}

// KeepImage has nothing to do here.
func KeepImage(string) error { return nil }

// Image returns a path that runs this build.
func Image() string {
	path, _ := os.Executable() // An empty path fails when it is run.
	return path
}

// CallerEnv returns what a task should have of this process: its environment.
func CallerEnv() map[string]string { return Environ() }

// KillByMarker has nothing to do here: Windows ended the job when the daemon's handle
// on it was closed.
func KillByMarker(context.Context, string) (Killed, error) { return Killed{}, nil }

// PeerMarker cannot tell here which tree a connection comes from.
func PeerMarker(syscall.Conn, []string) string { return "" }

// treeControl holds a tree in a job object that nothing can break away from. Windows
// has no SIGTERM, so there is no grace.
type treeControl struct {
	cmd *exec.Cmd

	mu      sync.Mutex
	job     windows.Handle // 0 once closed
	stopped bool
	killed  int
}

func startTree(spec Spec, stdout, stderr *os.File) (*treeControl, error) {
	job, err := newJob()
	if err != nil {
		return nil, fmt.Errorf("create a job object: %w", err)
	}
	// The root is held still until it is in the job, so no child of it escapes.
	cmd := &exec.Cmd{
		Path: spec.Path, Args: spec.Args, Dir: spec.Dir, Env: spec.environ(), Stdout: stdout, Stderr: stderr,
		SysProcAttr: &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW},
	}
	if spec.Stdin != nil {
		cmd.Stdin = spec.Stdin
	}
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	if err := assignAndResume(job, cmd.Process); err != nil {
		return nil, errors.Join(err, cmd.Process.Kill(), cmd.Wait(), windows.CloseHandle(job))
	}
	return &treeControl{cmd: cmd, job: job}, nil
}

func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	//nolint:gosec // The call takes a pointer to its structure.
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}

// assignAndResume puts a suspended process in the job and lets it run.
func assignAndResume(job windows.Handle, process *os.Process) error {
	var err error
	handleErr := process.WithHandle(func(handle uintptr) {
		err = windows.AssignProcessToJobObject(job, windows.Handle(handle))
		if err != nil {
			return
		}
		if status, _, _ := windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess").Call(handle); status != 0 {
			err = windows.NTStatus(status)
		}
	})
	return errors.Join(handleErr, err)
}

// alive counts the job's processes. The caller holds mu.
func (c *treeControl) alive() int {
	var info struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		_      [4]int64
		_      [2]uint32
		active uint32
		_      uint32
	}
	//nolint:gosec // The call takes a pointer to its structure.
	_ = windows.QueryInformationJobObject(c.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)), nil)
	return int(info.active)
}

func (c *treeControl) countAliveAsKilled() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.job != 0 {
		c.killed = max(c.killed, c.alive())
	}
}

func (c *treeControl) stop() {
	c.countAliveAsKilled()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.job != 0 {
		c.stopped = true
		_ = windows.TerminateJobObject(c.job, 1) // wait sees whether it worked
	}
}

func (c *treeControl) hurry() { c.stop() }

func (c *treeControl) wait() Exit {
	_ = c.cmd.Wait() // The status is in ProcessState.
	c.countAliveAsKilled()
	c.mu.Lock()
	defer c.mu.Unlock()
	// Windows does not guarantee its message that a job is empty, so we look.
	for pause := time.Millisecond; c.alive() > 0; pause = min(2*pause, 250*time.Millisecond) {
		_ = windows.TerminateJobObject(c.job, 1)
		time.Sleep(pause)
	}
	_ = windows.CloseHandle(c.job)
	c.job = 0
	return Exit{Code: c.cmd.ProcessState.ExitCode(), Stopped: c.stopped, Killed: Killed{Count: c.killed}}
}
