//go:build linux || darwin

package proc

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"syscall"
)

// A supervisor reads a [Spec] from controlFD and writes an [Exit] to reportFD,
// both as JSON. The end of controlFD is the order to stop, so
// a daemon that dies gives that order by dying.
const (
	superviseArg = "__supervise"
	controlFD    = 3
	reportFD     = 4
)

// keeper is the daemon's side of a supervisor.
type keeper struct {
	cmd     *exec.Cmd
	control *os.File
	report  *os.File
	spec    Spec
	doomed  atomic.Pointer[Killed]
}

func startKeeper(spec Spec, stdout, stderr *os.File) (*keeper, error) {
	orders, control, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer orders.Close()
	report, reporter, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, control.Close())
	}
	defer reporter.Close()

	cmd := &exec.Cmd{
		Path: Image(),
		Args: []string{"longrein", superviseArg},
		// The task's environment travels in the spec: it must not steer our
		// runtime. The marker is here so that it is set before any work can start.
		Env:         []string{MarkerEnv + "=" + spec.Marker, "GOMAXPROCS=1", "GORACE=atexit_sleep_ms=0"},
		Dir:         "/",
		Stdout:      stdout,
		Stderr:      stderr,
		ExtraFiles:  []*os.File{orders, reporter},
		SysProcAttr: &syscall.SysProcAttr{Setsid: true},
	}
	if spec.Stdin != nil {
		cmd.Stdin = spec.Stdin
	}
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(fmt.Errorf("start a supervisor: %w", err), control.Close(), report.Close())
	}
	// With our copy of its end closed, a write to a dead supervisor fails rather
	// than blocks, and wait reports the loss.
	_ = orders.Close()
	_ = json.NewEncoder(control).Encode(spec)
	return &keeper{cmd: cmd, control: control, report: report, spec: spec}, nil
}

func (k *keeper) doom() {
	h := newHunt(func(p process) bool { return p.parent == k.cmd.Process.Pid })
	h.search(func(process) {})
	k.doomed.Store(&h.killed)
}

func (k *keeper) stop() {
	_ = k.control.Close()
	_ = k.cmd.Process.Signal(syscall.SIGCONT) // in case something has frozen it
}

func (k *keeper) wait() Exit {
	defer k.control.Close()
	defer k.report.Close()
	var exit Exit
	err := json.NewDecoder(k.report).Decode(&exit)
	if err == nil {
		// The report is the proof; the supervisor has only to exit.
		go k.cmd.Wait() //nolint:errcheck // Its status adds nothing to its report.
		if doomed := k.doomed.Load(); doomed != nil && doomed.Count > exit.Killed.Count {
			exit.Killed = *doomed
		}
		return exit
	}
	_ = k.cmd.Wait()
	killed, _ := sweep(context.Background(), k.spec.Marker, k.spec.Grace) // fails only when its context ends
	return Exit{Stopped: true, Killed: killed}
}

// Sweep ends the processes of a tree whose supervisor can no longer be asked
// to, and returns those that it found. It returns when none is left, or with an
// error when ctx ends.
func Sweep(ctx context.Context, marker string) (Killed, error) {
	return sweep(ctx, marker, Grace)
}

// CallerEnv returns what a task should have of this process: its environment and
// its umask. Call it while nothing else is creating files.
func CallerEnv() map[string]string {
	env := Environ()
	mask := syscall.Umask(0o077) // It can be read only by setting it.
	syscall.Umask(mask)
	env[umaskEnv] = fmt.Sprintf("%04o", mask)
	return env
}
