// Package proc starts a tree of processes, ends it, and proves that it is gone.
//
// A tree is one program, its root, and all that descends from it. Each process
// inherits the tree's marker, a unique string by which it can be found after a crash.
//
// On Linux and macOS each tree has a supervisor: this binary, run again. It
// ends the tree when told to, when the root exits, or when the daemon goes
// away, and it exits only when nothing is left. On Windows a job object does
// the same.
//
// A supervisor takes over its process as this package is initialised, which spares it the
// start-up of most others. Go orders packages by their imports and then by name, so on Linux
// this one must not import net, os/exec or path/filepath, which come late.
package proc

import (
	"io"
	"os"
	"time"
)

// Grace is how long a process has between SIGTERM and SIGKILL, by default.
const Grace = 2 * time.Second

// MarkerEnv holds a tree's marker in the environment of its processes.
const MarkerEnv = "LONGREIN_ATTEMPT"

// umaskEnv carries a caller's umask, in octal, along with its environment.
const umaskEnv = "LONGREIN_UMASK"

// Spec describes a tree to start.
type Spec struct {
	Path string   // the program, as a full path
	Args []string // including the program's name
	Dir  string
	Env  map[string]string
	// Marker is unique to the tree. [KillByMarker] finds its processes by it.
	Marker string
	// Grace is the time from SIGTERM to SIGKILL; with 0 there is no SIGTERM. Once the
	// daemon or the supervisor has gone, at most the default is left of it.
	Grace time.Duration

	Stdin  *os.File  `json:"-"` // nil for an empty input
	Stdout io.Writer `json:"-"`
	Stderr io.Writer `json:"-"` // nil joins it to Stdout, in order
	// PipeDir, if set, asks for [Exit.WroteStderr]. It names a private directory, which is created if need be.
	PipeDir string `json:"-"`
}

// Exit says how a tree ended.
type Exit struct {
	Code         int    // the root's exit status, unless Signal is set
	Signal       string // the signal that ended the root
	SignalNumber int
	// Stopped is set if the tree was ended before the root exited by itself: by
	// [Tree.Stop], or because its supervisor was signalled or killed.
	Stopped bool
	// Killed is the processes that were alive when the tree was ended.
	Killed Killed
	// StartError says why the root never ran.
	StartError string
	// WroteStderr says whether any of what went to [Spec.Stdout] was written to standard error.
	// It is nil unless [Spec.PipeDir] asked, and the system can tell.
	WroteStderr *bool `json:"-"`
}

// Tree is a running program and all its descendants.
type Tree struct {
	control *treeControl
	done    chan struct{}
	exit    Exit
}

// Start starts a tree.
func Start(spec Spec) (*Tree, error) {
	var out outputs
	defer out.closeWriters()
	stdout, stderr, err := out.open(spec)
	if err != nil {
		return nil, err
	}
	c, err := startTree(spec, stdout, stderr)
	if err != nil {
		out.endWatch()
		return nil, err
	}
	t := &Tree{control: c, done: make(chan struct{})}
	go func() {
		defer close(t.done)
		t.exit = c.wait()
		out.drain()
		t.exit.WroteStderr = out.endWatch()
	}()
	return t, nil
}

// Stop asks for the tree to be ended, and returns at once.
func (t *Tree) Stop() { t.control.stop() }

// Hurry is [Tree.Stop], and also leaves at most the default of a longer grace.
func (t *Tree) Hurry() { t.control.hurry() }

// CountAliveAsKilled counts the processes now alive as killed. It is for a caller that is
// about to ask the program to end them itself.
func (t *Tree) CountAliveAsKilled() { t.control.countAliveAsKilled() }

// Done is closed when no process of the tree is alive and all that they wrote
// has been passed on.
func (t *Tree) Done() <-chan struct{} { return t.done }

// Wait waits for [Tree.Done].
func (t *Tree) Wait() Exit {
	<-t.done
	return t.exit
}
