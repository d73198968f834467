// Package launch starts a home's daemon when a request needs one, and waits for
// one to go away.
package launch

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/install/inherit"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/wire"
)

// A daemon is started in two steps, so that it is nobody's child: a host that
// kills its MCP server's process tree must not reach it. The daemon writes Ready,
// or the reason that it cannot start, to its standard output and closes that.
const (
	// DetachFlag makes "serve" start the daemon and exit.
	DetachFlag = "detach"
	// DetachedFlag tells "serve" that it is that daemon.
	DetachedFlag = "detached"
	// TakeOverFlag is the first step where a service manager runs it: see [TakeOver].
	TakeOverFlag = "take-over"
	// ManagedFlag tells the daemon that it was started in that way.
	ManagedFlag = "managed"
	// Ready is what a daemon that serves says.
	Ready = "ready"
)

const startTimeout = 2 * time.Minute

// Start makes sure that a daemon serves in the home. Of many simultaneous
// callers, one starts it and the rest wait.
func Start(ctx context.Context, dir home.Dir) error {
	if err := dir.Ensure(); err != nil {
		return err
	}
	ctx, cancel := startLimit(ctx, dir)
	defer cancel()
	return WithLock(ctx, dir.SpawnLock(), func() error {
		if conn, err := dir.Dial(ctx); err == nil {
			return conn.Close()
		}
		return spawn(ctx, dir, nil)
	})
}

func startLimit(ctx context.Context, dir home.Dir) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, startTimeout, fmt.Errorf("the daemon did not start within %s; see %s", startTimeout, dir.Log()))
}

// Restart is [AwaitExit], and then starts a daemon with the flags of "serve" that
// stop returned. No other caller can start one without them in between.
func Restart(ctx context.Context, dir home.Dir, stop func() (flags []string, err error)) error {
	return WithLock(ctx, dir.SpawnLock(), func() error {
		flags, err := stop()
		if err == nil {
			err = exited(ctx, dir)
		}
		if err != nil {
			return err
		}
		ctx, cancel := startLimit(ctx, dir)
		defer cancel()
		return spawn(ctx, dir, flags)
	})
}

func exited(ctx context.Context, dir home.Dir) error {
	return WithLock(ctx, dir.DaemonLock(), func() error { return nil })
}

// AwaitExit calls stop, and returns once the home's daemon has exited.
func AwaitExit(ctx context.Context, dir home.Dir, stop func() error) error {
	// Holding the spawn lock keeps a new daemon from taking the home first.
	return WithLock(ctx, dir.SpawnLock(), func() error {
		if err := stop(); err != nil {
			return err
		}
		return exited(ctx, dir)
	})
}

// WithLock waits for the lock at path, and holds it while fn runs.
func WithLock(ctx context.Context, path string, fn func() error) error {
	lock := flock.New(path)
	locked := make(chan error, 1)
	go func() { locked <- lock.Lock() }()
	select {
	case err := <-locked:
		if err != nil {
			return fmt.Errorf("lock %s: %w", path, err)
		}
		defer lock.Close()
		return fn()
	case <-ctx.Done():
		go func() { // The system call cannot be interrupted.
			if <-locked == nil {
				_ = lock.Close()
			}
		}()
		return context.Cause(ctx)
	}
}

func spawn(ctx context.Context, dir home.Dir, flags []string) (err error) {
	if id := ownTask(dir); id != "" {
		return fmt.Errorf("the daemon has gone, and one that was started from inside its task %.8s would be ended with that task. Run this outside the task", id)
	}
	said := spawnManaged(ctx, dir, flags)
	if said == "" && ctx.Err() == nil {
		said, err = spawnDirectly(ctx, dir, flags)
	}
	switch {
	case said == Ready:
		return nil
	case said != "":
		return errors.New("the daemon cannot start: " + strings.TrimPrefix(said, "longrein: "))
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		return fmt.Errorf("the daemon cannot start: %w", err)
	}
	return fmt.Errorf("the daemon exited as it started; see %s and %s", dir.Log(), dir.CrashLog())
}

// spawnDirectly returns what the daemon said.
func spawnDirectly(ctx context.Context, dir home.Dir, flags []string) (string, error) {
	report, reporter, err := os.Pipe()
	if err != nil {
		return "", err
	}
	defer report.Close()
	cmd := command(dir, DetachFlag, flags)
	cmd.Stdout, cmd.Stderr = reporter, reporter
	err = cmd.Run()
	_ = reporter.Close()
	defer context.AfterFunc(ctx, func() { _ = report.Close() })()
	said, _ := io.ReadAll(report) // What it said, or its silence, is the outcome.
	return string(bytes.TrimSpace(said)), err
}

// insideTask reports whether this process is part of a task. A daemon that it starts
// must then stay where that task's stop will find it.
func insideTask() bool { return os.Getenv(proc.MarkerEnv) != "" }

// ownTask returns the id of the home's task that this process is part of, or "".
func ownTask(dir home.Dir) string {
	id := cmp.Or(os.Getenv(wire.EnvTaskID), os.Getenv(wire.EnvInsideTask))
	if id == "" || !insideTask() {
		return ""
	}
	// The home keeps the environment of each task that runs, by workspace.
	if kept, _ := fs.Glob(os.DirFS(dir.Envs()), "*/"+id); len(kept) == 0 {
		return ""
	}
	return id
}

// Detach is the first step: it starts the daemon with this process's flags,
// environment and standard output, and with as little else of it as the system allows.
func Detach(dir home.Dir, flags []string) error {
	inherit.Shed()
	return startApart(func() *exec.Cmd {
		cmd := command(dir, DetachedFlag, flags)
		cmd.Stdout = os.Stdout
		return cmd
	})
}

func command(dir home.Dir, step string, flags []string) *exec.Cmd {
	// After an upgrade, an old client starts the new build.
	path, err := os.Executable()
	if _, statErr := os.Stat(path); err != nil || statErr != nil {
		path = proc.Image()
	}
	return &exec.Cmd{
		Path: path, Args: append([]string{"longrein", "serve", "--" + step}, flags...),
		Dir: string(dir), Env: append(os.Environ(), home.Env+"="+string(dir)), SysProcAttr: Detached(),
	}
}
