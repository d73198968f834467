//go:build linux || darwin

package proc

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// init takes over the process if it was started as a supervisor, and then
// never returns. Otherwise it does nothing.
func init() {
	if len(os.Args) != 2 || os.Args[1] != superviseArg {
		return
	}
	// The root's parent-death signal is tied to the thread that starts it.
	runtime.LockOSThread()
	syscall.CloseOnExec(controlFD)
	syscall.CloseOnExec(reportFD)
	control := json.NewDecoder(os.NewFile(controlFD, "control"))
	var spec Spec
	if err := control.Decode(&spec); err != nil {
		os.Exit(2)
	}
	// If the daemon has gone, nobody is left to read the report.
	_ = json.NewEncoder(os.NewFile(reportFD, "report")).Encode(supervise(spec, control))
	os.Exit(0)
}

func supervise(spec Spec, control *json.Decoder) Exit {
	// Handling these also gives the root their default action, even if the
	// daemon was started with them ignored.
	stop, cancel := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT)
	defer cancel()

	if err := adoptOrphans(spec.Marker); err != nil {
		return Exit{StartError: fmt.Sprintf("cannot supervise processes on this system: %v", err)}
	}
	if mask, err := strconv.ParseUint(spec.Env[umaskEnv], 8, 9); err == nil {
		syscall.Umask(int(mask))
	}
	root, treeTracker, err := startTracked(spec.Marker, spec.Path, spec.Args, &syscall.ProcAttr{
		Dir: spec.Dir, Env: spec.environ(), Files: []uintptr{0, 1, 2}, Sys: rootAttr(),
	})
	if errors.Is(err, syscall.ENOEXEC) {
		return Exit{StartError: fmt.Sprintf(`cannot run %s: it is not a program for this system. If it is a script, begin it with a line such as "#!/bin/sh"`, spec.Path)}
	} else if err != nil {
		return Exit{StartError: fmt.Sprintf("cannot run %s in %s: %v", spec.Path, spec.Dir, err)}
	}

	self := os.Getpid()
	k := newKiller(func(p process) bool {
		return p.parent == self || !subreaper && marked(p.pid, spec.Marker)
	})
	k.tracker = treeTracker
	k.sessions[root] = true
	hurry := make(chan struct{})
	k.hurry = hurry
	go func() {
		for control.Decode(new(struct{})) == nil { // It fails when the daemon closes the pipe, or dies.
			cancel()
		}
		cancel()
		close(hurry)
	}()

	rootStatus, noChildren := make(chan syscall.WaitStatus, 1), make(chan struct{})
	go reap(root, rootStatus, noChildren)

	var exit Exit
	var status syscall.WaitStatus
	select {
	case status = <-rootStatus:
	case <-stop.Done():
		exit.Stopped = true
	}
	// Every orphan becomes a subreaper's child, so one that has no child has no descendant.
	var proof <-chan struct{}
	if subreaper {
		proof = noChildren
	}
	_ = k.killAll(context.Background(), spec.Grace, proof) // fails only when its context ends
	if exit.Stopped {
		status = <-rootStatus
	}
	exit.Killed = k.killed
	exit.Code = status.ExitStatus()
	if status.Signaled() {
		exit.SignalNumber = int(status.Signal())
		exit.Signal = cmp.Or(unix.SignalName(status.Signal()), status.Signal().String()) // A real-time one has only a number.
	}
	return exit
}

// reap collects every child, and closes noChildren when there is none. If the
// root is the last, noChildren is closed before its status is sent, so that the
// usual case needs no search for other processes.
func reap(root int, rootStatus chan<- syscall.WaitStatus, noChildren chan<- struct{}) {
	var status, ofRoot syscall.WaitStatus
	options := 0
	for {
		pid, err := syscall.Wait4(-1, &status, options, nil)
		switch {
		case errors.Is(err, syscall.ECHILD):
			close(noChildren)
			if options == syscall.WNOHANG {
				rootStatus <- ofRoot
			}
			return
		case pid == root:
			ofRoot, options, root = status, syscall.WNOHANG, -2 // its pid may now be reused
		case pid == 0: // The root has gone, and other children live.
			rootStatus <- ofRoot
			options = 0
		}
	}
}
