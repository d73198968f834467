//go:build linux || darwin

package proc

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"syscall"
)

// A supervisor reads a [Spec] from controlFD and writes an [Exit] to reportFD,
// both as JSON. It ends the tree when any further value comes on controlFD. It hurries
// with that when the other end is closed, as the kernel does if the daemon dies.
const (
	superviseArg = "__supervise"
	controlFD    = 3
	reportFD     = 4
)

// treeControl is the daemon's handle on a tree: its supervisor, and the two pipes to that.
type treeControl struct {
	supervisor  *os.Process
	controlPipe *os.File
	reportPipe  *os.File
	spec        Spec
	counted     atomic.Pointer[Killed] // by countAliveAsKilled
}

func startTree(spec Spec, stdout, stderr *os.File) (*treeControl, error) {
	noInput, err := os.Open(os.DevNull)
	if err != nil {
		return nil, err
	}
	defer noInput.Close()
	controlReader, control, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer controlReader.Close()
	report, reportWriter, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, control.Close())
	}
	defer reportWriter.Close()

	supervisor, err := os.StartProcess(Image(), []string{"longrein", superviseArg}, &os.ProcAttr{
		// The task's environment travels in the spec: it must not affect our Go
		// runtime. The marker is here so that it is set before any work can start.
		Env:   []string{MarkerEnv + "=" + spec.Marker, "GOMAXPROCS=1", "GORACE=atexit_sleep_ms=0"},
		Dir:   "/",
		Files: []*os.File{cmp.Or(spec.Stdin, noInput), stdout, stderr, controlFD: controlReader, reportFD: reportWriter},
		Sys:   &syscall.SysProcAttr{Setsid: true},
	})
	if err != nil {
		return nil, errors.Join(fmt.Errorf("start a supervisor: %w", err), control.Close(), report.Close())
	}
	// With our copy of its end closed, a write to a dead supervisor fails rather
	// than blocks, and wait reports the loss.
	_ = controlReader.Close()
	_ = json.NewEncoder(control).Encode(spec)
	return &treeControl{supervisor: supervisor, controlPipe: control, reportPipe: report, spec: spec}, nil
}

func (c *treeControl) countAliveAsKilled() {
	k := newKiller(func(p process) bool { return p.parent == c.supervisor.Pid })
	k.search(func(process) {})
	c.counted.Store(&k.killed)
}

func (c *treeControl) stop() {
	_, _ = c.controlPipe.WriteString("{}") // It fails only if the tree is ending already.
	c.thaw()
}

func (c *treeControl) hurry() {
	_ = c.controlPipe.Close()
	c.thaw()
}

// thaw continues a supervisor that something has frozen.
func (c *treeControl) thaw() { _ = c.supervisor.Signal(syscall.SIGCONT) }

func (c *treeControl) wait() Exit {
	defer c.controlPipe.Close()
	defer c.reportPipe.Close()
	var exit Exit
	err := json.NewDecoder(c.reportPipe).Decode(&exit)
	if err == nil {
		// A supervisor reports only when no process is left, so there is no need to wait for its exit.
		go c.supervisor.Wait() //nolint:errcheck // Its status adds nothing to its report.
		if counted := c.counted.Load(); counted != nil && counted.Count > exit.Killed.Count {
			exit.Killed = *counted
		}
		return exit
	}
	// The supervisor was killed, so the daemon must end the tree itself.
	_, _ = c.supervisor.Wait()
	killed, _ := killByMarker(context.Background(), c.spec.Marker, min(c.spec.Grace, Grace)) // fails only when its context ends
	return Exit{Stopped: true, Killed: killed}
}

// KillByMarker ends the processes of a tree whose daemon or supervisor has gone,
// and returns those that it found. It returns when none is left, or with an
// error when ctx ends.
func KillByMarker(ctx context.Context, marker string) (Killed, error) {
	return killByMarker(ctx, marker, Grace)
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
