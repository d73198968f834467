package daemon

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"

	"github.com/longrein/longrein/internal/install/home"
)

// ErrAlreadyRunning is the error of a second daemon in one home.
var ErrAlreadyRunning = errors.New("a daemon is already running")

var errHomeGone = errors.New("its home, or its socket, was removed")

const (
	// lockPatience covers a daemon that is ending its tasks, or migrating.
	lockPatience = time.Minute
	homeCheck    = 2 * time.Second
)

// takeHome takes the lock that makes this the home's one daemon. While the
// holder does not serve, it is starting or stopping, and takeHome waits to see which.
func takeHome(ctx context.Context, dir home.Dir) (*flock.Flock, error) {
	if err := dir.Ensure(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, lockPatience,
		fmt.Errorf("another process holds %s but does not answer; see %s", dir.DaemonLock(), dir.Log()))
	defer cancel()
	lock := flock.New(dir.DaemonLock())
	for {
		if locked, err := lock.TryLock(); locked || err != nil {
			return lock, err
		}
		if conn, err := dir.Dial(ctx); err == nil {
			_ = conn.Close()
			return nil, fmt.Errorf("%w in %s", ErrAlreadyRunning, dir)
		}
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-time.After(20 * time.Millisecond):
		}
	}
}

// watchHome ends a daemon whose home has been removed. Nobody could reach it to
// stop its tasks, and a second daemon could start beside it.
func (d *daemon) watchHome(ctx context.Context, lock *flock.Flock) {
	held, err := os.Stat(lock.Path())
	for served := false; err == nil; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(homeCheck):
		}
		now, lockErr := os.Stat(lock.Path())
		_, socketErr := os.Lstat(d.opts.Home.Socket())
		if errors.Is(lockErr, fs.ErrNotExist) || lockErr == nil && !os.SameFile(held, now) || served && errors.Is(socketErr, fs.ErrNotExist) {
			d.exit(errHomeGone)
		}
		served = served || socketErr == nil
	}
}

// watchDatabase ends a daemon whose database has been deleted, and with it the work that no record is left of.
func (d *daemon) watchDatabase(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(homeCheck):
		}
		if err := d.db.CheckFiles(); err != nil {
			d.exit(err)
		}
	}
}
