//go:build linux

package chaos

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// node is a home, and the daemon that should be serving it.
type node struct {
	*rig.Home

	daemon *os.Process
	exited <-chan struct{}
	// held counts the faults that keep it from being started again.
	held int
	// vanished is set while it is frozen for longer than its lease, and while it finds
	// that out. Its calls are then only inferred to have ended.
	vanished atomic.Int64
	link     *link // to PostgreSQL; nil on SQLite
}

// shunned reports whether a load balancer would send its calls elsewhere.
func (n *node) shunned() bool {
	return n.vanished.Load() > 0 || n.link != nil && n.link.silenced.Load() > 0
}

func (w *world) startNodes() {
	nodes := 1
	if w.postgres {
		w.database, nodes = testkit.NewPostgresServer(w), 3
	}
	for range nodes {
		n, url := new(node), ""
		if w.postgres {
			n.link, url = newLink(w, w.database.URL)
		}
		n.Home = rig.NewHome(w, w.binary, url)
		far := w.far.listen(n)
		n.InstallCodex(far + "/codex")
		if w.long {
			n.InstallAgent("claude", far+"/claude")
		}
		n.Set("LONGREIN_ANTHROPIC_BASE_URL="+far+"/anthropic", "LONGREIN_ANTHROPIC_API_KEY=dummy", "LONGREIN_OPENAI_BASE_URL="+far+"/openai", "LONGREIN_OPENAI_API_KEY=dummy",
			"LONGREIN_CONTEXT_ALLOW_HOSTS="+w.far.site, "LONGREIN_CODEX_SANDBOX="+api.SandboxFullAccess, "LONGREIN_COMMAND_CONCURRENCY=8")
		w.nodes = append(w.nodes, n)
	}
	w.Cleanup(w.sweep)
	w.revive()
	first := w.nodes[0].Client
	testkit.Until(w, "the daemons serve", func() bool {
		for _, n := range w.nodes {
			if _, err := n.Client.Daemon(w.ctx); err != nil {
				return false
			}
		}
		return true
	})
	for _, name := range organizations[1:] {
		testkit.Must(first.CreateOrganization(w.ctx, name))
	}
	testkit.Must(first.GrantCredits(w.ctx, api.GrantRequest{Workspace: organizations[2], Micros: 1e12}))
}

// revive starts the daemons that have gone, as a service manager would.
func (w *world) revive() {
	for _, n := range w.nodes {
		select {
		case <-n.exited:
			n.daemon = nil
		default:
		}
		if n.daemon == nil && n.held == 0 {
			n.daemon, n.exited = n.Background(w.binary, "serve")
		}
	}
}

// signal does nothing to a daemon that has gone: its handle is never reused.
func (n *node) signal(sig syscall.Signal) {
	if n.daemon != nil {
		_ = n.daemon.Signal(sig)
	}
}

// supervisors returns handles on those of the daemon's children that are.
func (n *node) supervisors() (all []*os.Process) {
	if n.daemon == nil {
		return nil
	}
	isChild := func(pid int) bool { return rig.Status(pid, "PPid") == strconv.Itoa(n.daemon.Pid) }
	for pid, command := range rig.Find(isChild) {
		if handle, err := os.FindProcess(pid); err == nil && isChild(pid) && strings.HasSuffix(command, "__supervise") {
			all = append(all, handle)
		}
	}
	return all
}

// sweep ends the work that a build with a broken guard has left, and shows why a run failed.
func (w *world) sweep() {
	testkit.Until(w, "no work is left", func() bool {
		left := rig.Processes(w.dir)
		for pid := range left {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
		return len(left) == 0
	})
	for i, n := range w.nodes {
		if kept := os.Getenv("LONGREIN_TEST_CHAOS_LOGS"); kept != "" {
			testkit.WriteFile(w, fmt.Sprintf("%s/%s/%d.log", kept, w.Name(), i), testkit.ReadIfThere(n.Dir+"/longrein.log"))
		}
	}
}
