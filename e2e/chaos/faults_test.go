//go:build linux

package chaos

import (
	"math/rand/v2"
	"os"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// pastLease is longer than a node's lease of 15 s.
const pastLease = 17 * time.Second

// fault is one kind of trouble. cause starts it, and returns how to end it, or nil.
type fault struct {
	name     string
	weight   int
	postgres bool          // only there
	long     bool          // only in a long run
	lasts    time.Duration // up to 2 s, if 0
	cause    func(w *world, n *node, r *rand.Rand) (mend func())
}

var faults = []fault{
	{name: "kill -9 of a daemon", weight: 20, cause: killDaemon},
	{name: "kill -9 of a daemon and its supervisors", weight: 8, cause: func(w *world, n *node, r *rand.Rand) func() {
		n.signal(syscall.SIGSTOP) // so that neither sees the other die
		signalAll(n.supervisors(), syscall.SIGKILL)
		return killDaemon(w, n, r)
	}},
	{name: "kill -9 of supervisors", weight: 10, cause: func(_ *world, n *node, _ *rand.Rand) func() {
		signalAll(n.supervisors(), syscall.SIGKILL)
		return nil
	}},
	{name: "SIGTERM to a daemon", weight: 6, cause: func(_ *world, n *node, _ *rand.Rand) func() {
		n.signal(syscall.SIGTERM)
		return nil
	}},
	{name: "a frozen daemon", weight: 10, cause: freezeDaemon},
	{name: "frozen supervisors", weight: 6, cause: func(_ *world, n *node, _ *rand.Rand) func() {
		frozen := n.supervisors()
		signalAll(frozen, syscall.SIGSTOP)
		return func() { signalAll(frozen, syscall.SIGCONT) }
	}},
	{name: "dropped provider connections", weight: 12, cause: func(w *world, _ *node, _ *rand.Rand) func() { return w.far.trouble(&w.far.dropping) }},
	{name: "stalled provider connections", weight: 10, cause: func(w *world, _ *node, _ *rand.Rand) func() { return w.far.trouble(&w.far.stalling) }},
	{name: "a daemon's full disk", weight: 12, cause: fillDisk},
	{name: "a node dead past its lease", weight: 3, postgres: true, lasts: pastLease, cause: killDaemon},
	{name: "a node frozen past its lease", weight: 3, postgres: true, lasts: pastLease, cause: func(w *world, n *node, r *rand.Rand) func() {
		n.vanished.Add(1)
		thaw := freezeDaemon(w, n, r)
		return func() {
			thaw()
			time.AfterFunc(3*time.Second, func() { n.vanished.Add(-1) })
		}
	}},
	{name: "a crash of PostgreSQL", weight: 8, postgres: true, cause: func(w *world, _ *node, _ *rand.Rand) func() {
		w.database.Crash()
		return w.database.Start
	}},
	{name: "a partition that cuts connections", weight: 6, postgres: true, cause: func(_ *world, n *node, _ *rand.Rand) func() { return n.link.cut() }},
	{name: "a silent partition", weight: 6, postgres: true, cause: silence},
	{name: "a silent partition past the lease", weight: 3, postgres: true, long: true, lasts: pastLease, cause: silence},
	{name: "lost replies from PostgreSQL", weight: 8, postgres: true, long: true, cause: func(_ *world, n *node, _ *rand.Rand) func() { return n.link.loseReplies() }},
	{name: "lost replies as a dead node's lease ends", weight: 2, postgres: true, long: true, lasts: pastLease, cause: func(w *world, n *node, r *rand.Rand) func() {
		mends := []func(){killDaemon(w, n, r)}
		for _, each := range w.nodes {
			mends = append(mends, each.link.loseReplies())
		}
		return func() {
			for _, mend := range mends {
				mend()
			}
		}
	}},
}

func signalAll(processes []*os.Process, sig syscall.Signal) {
	for _, p := range processes {
		_ = p.Signal(sig) // It may have exited.
	}
}

func killDaemon(_ *world, n *node, _ *rand.Rand) func() {
	n.signal(syscall.SIGKILL)
	n.held++
	return func() { n.held-- }
}

func silence(_ *world, n *node, _ *rand.Rand) func() { return n.link.silence() }

func freezeDaemon(_ *world, n *node, _ *rand.Rand) func() {
	n.signal(syscall.SIGSTOP)
	return func() { n.signal(syscall.SIGCONT) }
}

// fillDisk fails the writes past some size of file, which needs no privilege and
// can tear a write in two. What the daemon starts meanwhile inherits the limit.
func fillDisk(_ *world, n *node, r *rand.Rand) func() {
	daemon := n.daemon
	limit := func(bytes uint64) {
		if daemon != nil && daemon.Signal(syscall.Signal(0)) == nil {
			_ = unix.Prlimit(daemon.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil)
		}
	}
	limit([]uint64{0, r.Uint64N(2 << 20)}[r.IntN(2)])
	return func() { limit(unix.RLIM_INFINITY) }
}

func (w *world) schedule(r *rand.Rand) []fault {
	choices := slices.DeleteFunc(slices.Clone(faults), func(f fault) bool {
		return f.postgres && !w.postgres || !w.allows(w.onlyFaults, f.name, f.long)
	})
	return deal(r, w.faults, choices, func(f fault) int { return f.weight })
}

// causeFaults lets a share of the stories begin for each fault, and causes it in
// the thick of them. Faults of different kinds overlap. It returns when all are mended.
func (w *world) causeFaults(turns chan<- *story) {
	defer close(turns)
	r := w.random(-1)
	active := map[string]func(){}
	mendAt := map[string]time.Time{}
	tend := func(done func() bool) {
		for !done() {
			for name, mend := range active {
				if time.Now().After(mendAt[name]) || w.ctx.Err() != nil {
					mend()
					delete(active, name)
				}
			}
			w.revive()
			time.Sleep(10 * time.Millisecond)
		}
	}
	let := 0
	for i, f := range w.schedule(r) {
		tend(func() bool { return active[f.name] == nil })
		share := (i+1)*w.tasks/w.faults - let
		for _, s := range w.stories[let : let+share] {
			turns <- s
		}
		let += share
		// A fault is no test of a node that has not got going since the last.
		n, lasts, ended, since := w.nodes[r.IntN(len(w.nodes))], r.Int64N(int64(2*time.Second)), w.progress.Load(), time.Now()
		tend(func() bool {
			return w.ctx.Err() != nil || time.Since(since) > 2*patience ||
				int(w.begun.Load()) >= let-share/2 && (w.progress.Load() >= ended+int64(share/4) || time.Since(since) > 3*time.Second)
		})
		if w.ctx.Err() != nil {
			break
		}
		w.count("faults: " + f.name)
		if mend := f.cause(w, n, r); mend != nil {
			active[f.name], mendAt[f.name] = mend, time.Now().Add(max(f.lasts, time.Duration(lasts)))
		}
	}
	tend(func() bool { return len(active) == 0 })
}
