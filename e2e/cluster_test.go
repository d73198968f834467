//go:build linux

package e2e

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// startNodes starts servers on one database all at once, with the same providers.
func startNodes(tb testing.TB, databaseURL string, n int, prepare ...func(*user)) (nodes []*user, p *testkit.Providers) {
	p = testkit.NewProviders(tb)
	var starting sync.WaitGroup
	for range n {
		node := newUser(tb, databaseURL)
		node.rig.Set(p.Env()...)
		for _, step := range prepare {
			step(node)
		}
		nodes = append(nodes, node)
	}
	for _, node := range nodes {
		starting.Go(func() { node.serve() })
	}
	starting.Wait()
	return nodes, p
}

// Each node shows a provider its own key, so a test can tell which made a call.
func ownKey(node *user) { node.env["LONGREIN_ANTHROPIC_API_KEY"] = "key-of-" + node.root }

// caller waits for the nth call of a script, and returns the node that made it and the others.
func caller(nodes []*user, p *testkit.Providers, script string, nth int) (made *user, others []*user) {
	testkit.Until(nodes[0], "the provider is called", func() bool { return len(p.Calls(script)) > nth })
	i := slices.IndexFunc(nodes, func(node *user) bool { return p.Calls(script)[nth].Key == "key-of-"+node.root })
	return nodes[i], slices.Delete(slices.Clone(nodes), i, i+1)
}

// freeze keeps a process from running until thaw is called, which may be repeated.
func (u *user) freeze(pid int) (thaw func()) {
	u.Helper()
	_ = syscall.Kill(pid, syscall.SIGSTOP)
	testkit.Until(u, "the process is frozen", func() bool { return strings.HasPrefix(rig.Status(pid, "State"), "T") })
	return sync.OnceFunc(func() { _ = syscall.Kill(pid, syscall.SIGCONT) })
}

func TestNodesActAsOneEvenWithNotificationsCut(t *testing.T) {
	t.Parallel()
	db, dropped := testkit.Muffled(t, testkit.Postgres(t))
	nodes, p := startNodes(t, db, 3, ownKey)
	m := nodes[0].member("m")

	id := m.prompt("@drip half")
	worker, others := caller(nodes, p, "@drip half", 0)
	stopper, watcher := m.at(others[0]), m.at(others[1])
	watcher.says(id, "half")
	waited := make(chan outcome, 1)
	go func() { waited <- watcher.try("wait", id) }()
	stop := stopper.stop("cancel", id).Task.Stop
	m.equal("the witness", *stop.ConfirmedBy, api.ByWorker)
	testkit.Until(t, "the provider is hung up on", func() bool { return p.Calls("@drip half")[0].HungUp })
	m.equal("the wait on a third node", testkit.Receive(t, "the wait", waited).code, 3)

	var seen []api.EventType
	for event, err := range watcher.client.Follow(t.Context(), 1) {
		seen = append(seen, event.Type)
		if err != nil || event.Type == api.EventStopConfirmed {
			break
		}
	}
	m.equal("the events after the first", seen, []api.EventType{"status", "status", "stop_confirmed"})

	// The worker's node signed it. Another node's home and another node's server verify it.
	testkit.WriteFile(t, m.file("receipt"), m.at(worker).run("receipt", id))
	others[0].run("verify", m.file("receipt"))
	watcher.run("verify", m.file("receipt"))

	stream := watcher.follow()
	worker.run("key", "revoke", m.key)
	stopper.asks(401, "GET /api/tasks", "")
	m.contains(testkit.Receive(t, "the end of a stream on another node", stream).Error(), "ended")
	m.equal("notifications were cut", dropped.Load() > 0, true)
}

func TestKilledNodeYieldsItsPromptsAndKeepsItsPinnedTasks(t *testing.T) {
	t.Parallel()
	nodes, p := startNodes(t, testkit.Postgres(t), 3, ownKey, func(node *user) { node.env["LONGREIN_COMMAND_CONCURRENCY"] = "1" })
	const script = "@gate go\n@say done"
	prompt := nodes[0].prompt(script)
	victim, others := caller(nodes, p, script, 0)
	survivor := others[0]
	running := victim.sh("echo >> ran; sleep 300")
	victim.awaitFiles("ran")
	queued, stopped := victim.sh("echo >> queued"), victim.prompt("@gate never", "--output-path", "answer")
	writer, _ := caller(nodes, p, "@gate never", 0)
	victim.equal("a prompt that writes a file stays on its node", writer == victim, true)

	victim.crash()
	go func() { _, _ = survivor.client.Cancel(t.Context(), stopped) }()
	second, _ := caller(nodes, p, script, 1)
	p.Open("go")
	survivor.equal("its attempts", survivor.reaches(prompt, api.Completed).Attempts, 2)
	survivor.equal("the lost call is in the ledger", calls(second.receipt(prompt)), []string{"direct:unknown", "direct:paid"})
	for _, id := range []string{running, queued} {
		survivor.until(id, "says that its node is away", func(t api.Task) bool { return t.Activity != nil && strings.Contains(*t.Activity, "unreachable") })
	}
	survivor.contains(*survivor.show(stopped).Stop.WaitingFor, "unreachable")
	survivor.sh("true", "--wait") // The others' queues have been worked.
	victim.equal("a pinned task ran elsewhere", testkit.Exists(victim.file("queued")), false)

	victim.serve()
	survivor.equal("the one that was running", survivor.reaches(running, api.Failed).Error.Code, api.FailWorkerLost)
	survivor.reaches(queued, api.Completed)
	survivor.reaches(stopped, api.Cancelled)
	victim.equal("how often it ran", victim.read("ran"), "\n")
}

func TestFrozenNodeCommitsNothingWhenItWakes(t *testing.T) {
	t.Parallel()
	nodes, p := startNodes(t, testkit.Postgres(t), 3, ownKey)
	const script = "@gate go\n@say answer"
	// Each node will hold a task that another finishes, or one that is cancelled meanwhile.
	moved := nodes[0].prompt(script)
	frozen, others := caller(nodes, p, script, 0)
	var cancelled string
	for i := 0; cancelled == ""; i++ {
		other := fmt.Sprintf("@gate go\n@say late\n%d", i)
		id := frozen.prompt(other)
		if made, _ := caller(nodes, p, other, 0); made == frozen {
			cancelled = id
		} else {
			frozen.stop("cancel", id)
		}
	}
	thaw, awake := frozen.freeze(frozen.daemonPID()), others[0]
	defer thaw()
	p.Open("go") // Both answers now wait in its sockets.

	// A transaction that it was frozen in keeps its locks for as long as a stop waits for them.
	testkit.Until(t, "the stop is stored", func() bool { return awake.try("cancel", cancelled).code != 1 })
	awake.equal("the witness", *awake.reaches(cancelled, api.Cancelled).Stop.ConfirmedBy, api.ByLease)
	awake.reaches(moved, api.Completed)
	state := func() (all string) {
		for _, id := range []string{moved, cancelled} {
			all += awake.run("show", "--json", id) + awake.run("logs", id) + awake.run("receipt", id) + awake.answers(200, "GET /api/tasks/"+id+"/events", "")
		}
		return all
	}
	before := state()
	thaw()
	frozen.prompt("it works again", "--wait", "--output-path", "answer")
	frozen.run("daemon", "stop") // Whatever its old attempts had to store, they have tried.
	awake.equal("the tasks", state(), before)
	awake.equal("the answers", awake.run("logs", moved)+awake.run("logs", cancelled), "answer")
}

func TestPostgresRestartsUnderLoad(t *testing.T) {
	t.Parallel()
	postgres := testkit.NewPostgresServer(t)
	nodes, p := startNodes(t, postgres.URL, 3)
	m := nodes[0].member("m")

	var mu sync.Mutex
	accepted := map[string]api.Status{} // what each must end as; "" for either
	var refused atomic.Int64
	var done atomic.Bool
	ok := func(err error) bool {
		if refusal, is := err.(*api.Error); is && refusal.Code == api.CodeUnavailable && refusal.Retryable { //nolint:errorlint // The client does not wrap it.
			refused.Add(1)
			m.lacks(refusal.Message, "longrein-pg")
		} else if err != nil {
			t.Errorf("a call failed with %#v", err)
		}
		return err == nil
	}
	var load sync.WaitGroup
	for i := range 6 {
		here, there := m.at(nodes[i%3]).client, m.at(nodes[(i+1)%3]).client
		load.Go(func() {
			for n := 0; !done.Load(); n++ {
				script := []string{"@say a", "@gate never"}[n%2]
				task, _, err := here.Submit(t.Context(), testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: script})))
				if !ok(err) {
					continue
				}
				want := api.Completed
				for n%2 == 1 && want != api.Cancelled {
					if _, err := there.Cancel(t.Context(), task.ID); ok(err) {
						want = api.Cancelled
					}
				}
				mu.Lock()
				accepted[task.ID] = want
				mu.Unlock()
			}
		})
	}
	progress := func() {
		count := func() int {
			mu.Lock()
			defer mu.Unlock()
			return len(accepted)
		}
		goal := count() + 40
		testkit.Until(t, "more tasks are accepted", func() bool { return count() >= goal })
	}
	for range 2 {
		progress()
		postgres.Crash()
		goal := refused.Load() + 20
		testkit.Until(t, "calls are refused", func() bool { return refused.Load() >= goal })
		status, _ := m.overTCP("GET /healthz", "")
		m.equal("the health", status, 503)
		postgres.Start()
	}
	progress()
	done.Store(true)
	load.Wait()

	for _, id := range slices.Sorted(maps.Keys(accepted)) {
		m.reaches(id, accepted[id])
	}
	// A submission whose reply was lost may have been stored too.
	for _, status := range []string{"queued", "running"} {
		m.run("cancel", "--all", "--status", status)
	}
	testkit.Until(t, "no call is open", func() bool {
		return !slices.ContainsFunc(p.Requests("stream"), func(r testkit.ProviderRequest) bool { return r.Open })
	})
	for _, node := range nodes {
		node.prompt("each node still works", "--wait", "--output-path", "answer")
	}
}

func TestThreadStaysOnItsNode(t *testing.T) {
	t.Parallel()
	db := testkit.Postgres(t)
	first, second := newCodexUser(t, db), newCodexUser(t, db)
	thread := first.result(first.codex("@say hi", "--wait")).ThreadID
	second.contains(second.exits(1, "codex", "--thread-id", thread, "go on").stderr, "is kept on node", testkit.ReadFile(first.lrHome+"/longrein.node"))
}
