//go:build linux

package bench

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// claudeUsers is two users of the real Claude on one scripted model: one has longrein, and the other acpx.
type claudeUsers struct {
	b         *testing.B
	ours      *daemon
	theirs    *rig.Home
	acpx      []string
	requested chan time.Time
}

func newClaudeUsers(b *testing.B) *claudeUsers {
	program := testkit.Need(b, "LONGREIN_BENCH_ACPX", "acpx")
	u := &claudeUsers{b: b, requested: make(chan time.Time, 1000)}
	model := testkit.NewAgentModel(b)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/messages") {
			u.requested <- time.Now()
		}
		model.ServeHTTP(w, r)
	}))
	b.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	u.ours = startDaemon(b, "", "LONGREIN_AGENT_SANDBOX="+api.SandboxFullAccess)
	u.theirs = rig.NewHome(b, binary, "")
	for _, h := range []*rig.Home{u.ours.Home, u.theirs} {
		h.InstallAgent("claude", server.URL)
		u.run(h, "git", "init", "-q")
	}
	// Given the name "claude", acpx would fetch a copy of its own.
	u.acpx = []string{program, "--agent", u.theirs.Root + "/bin/claude-agent-acp", "--approve-all"}
	b.Cleanup(func() {
		for pid := range rig.Processes(u.theirs.Root) {
			_ = syscall.Kill(pid, syscall.SIGKILL) // It may have just ended.
		}
	})
	return u
}

func (u *claudeUsers) run(h *rig.Home, line ...string) string {
	var problems strings.Builder
	cmd := h.Command(line[0], line[1:]...)
	cmd.Stderr = &problems
	out, err := cmd.Output()
	if err != nil {
		u.b.Fatalf("%q: %v\n%s%s", line, err, out, &problems)
	}
	return strings.TrimSpace(string(out))
}

func (u *claudeUsers) runACPX(args ...string) { u.run(u.theirs, slices.Concat(u.acpx, args)...) }

// untilRequest runs a whole turn, and returns how long its first request to the model took to come.
func (u *claudeUsers) untilRequest(turn func()) float64 {
	for len(u.requested) > 0 {
		<-u.requested
	}
	began := time.Now()
	turn()
	return ms(testkit.Receive(u.b, "the first request", u.requested).Sub(began))
}

func BenchmarkAgentStartBesideACPX(b *testing.B) {
	const rounds, prompt = 7, "@say Hello."
	u := newClaudeUsers(b)
	ours := func(sandbox string) func() {
		return func() { u.run(u.ours.Home, binary, "agent", "claude", "--wait", "--sandbox", sandbox, prompt) }
	}
	turns := []func(){ours(api.SandboxWorkspaceWrite), ours(api.SandboxFullAccess), func() { u.runACPX("exec", prompt) }}
	times := make([][]float64, len(turns))
	for range rounds {
		for i, turn := range turns {
			times[i] = append(times[i], u.untilRequest(turn))
		}
	}
	b.Logf("Each round, in ms: confined %.0f, with full access %.0f, acpx %.0f", times[0], times[1], times[2])
	compare(b, "CLI call to Claude's first model request, confined, p50", "ms", median(times[0]), "acpx", median(times[2]), target{most: 1})
	compare(b, "The same with full access", "ms", median(times[1]), "acpx", median(times[2]), target{most: 1})
}

// Each writer's shell notes its process id first.
var writers = []string{"background", "session", "stubborn"}

func writer(name string) string {
	return fmt.Sprintf("echo $$ > %s.pid; while :; do echo x >> %[1]s; sleep 0.1; done", name)
}

// longrein has full access here, so that no namespace ends the processes for it.
func BenchmarkAgentCancelBesideACPX(b *testing.B) {
	prompt := "@start " + writer("background") + "\n" +
		"@run setsid -f sh -c '" + writer("session") + `' >/dev/null 2>&1 </dev/null; trap "" TERM; ` + writer("stubborn")
	u := newClaudeUsers(b)

	id := u.run(u.ours.Home, binary, "agent", "claude", "-q", prompt)
	u.awaitWriters(u.ours.Home)
	u.run(u.ours.Home, binary, "cancel", id)
	u.report("longrein cancel", u.ours.Home, 0)

	// Its cancel does not wait for the work to end, so it is given time.
	const grace = 10 * time.Second
	u.runACPX("sessions", "new")
	u.runACPX("prompt", "--no-wait", prompt)
	u.awaitWriters(u.theirs)
	u.runACPX("cancel")
	u.report("acpx cancel", u.theirs, grace)
	u.runACPX("sessions", "close")
	u.report("acpx sessions close", u.theirs, grace)
	b.ReportMetric(0, "ns/op")
}

func (u *claudeUsers) awaitWriters(h *rig.Home) {
	for _, name := range writers {
		testkit.Until(u.b, "the writer "+name+" has begun", func() bool { return testkit.ReadIfThere(h.Project+"/"+name) != "" })
	}
}

// report prints what still runs in the project, some time after a command.
func (u *claudeUsers) report(command string, h *rig.Home, after time.Duration) {
	time.Sleep(after)
	left := rig.Processes(h.Project)
	delete(left, u.ours.pid)
	maps.DeleteFunc(left, func(_ int, line string) bool { return line == "sleep 0.1" })
	var writing []string
	for _, name := range writers {
		pid := testkit.Must(strconv.Atoi(strings.TrimSpace(testkit.ReadIfThere(h.Project + "/" + name + ".pid"))))
		if rig.Alive(pid) {
			writing = append(writing, name)
		}
	}
	u.b.Logf("%s after %q: the writers %q, and %d processes in all: %.60q", after, command, writing, len(left), slices.Sorted(maps.Values(left)))
}
