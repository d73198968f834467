//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// staysWithin checks the most memory that the daemon has had. The race detector multiplies that.
func (u *user) staysWithin(mebibytes int) {
	u.Helper()
	peak := testkit.Must(strconv.Atoi(strings.Fields(rig.Status(u.daemonPID(), "VmHWM"))[0])) >> 10
	u.Logf("the daemon's peak is %d MiB", peak)
	if peak > mebibytes && !slices.Contains(buildFlags, "-race") {
		u.Errorf("the daemon took %d MiB, want at most %d", peak, mebibytes)
	}
}

// parkLarge schedules a prompt of 1 MiB for later.
func (u *user) parkLarge(letter string) string {
	u.Helper()
	req := testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: strings.Repeat(letter, 1<<20)}))
	req.RunAt = new(time.Now().Add(time.Hour))
	t, _, err := u.client.Submit(u.Context(), req)
	if err != nil {
		u.Fatal(err)
	}
	return t.ID
}

// dial sends the start of a request on a connection that stays open. KEY stands for the member's headers.
func (u *user) dial(request string) net.Conn {
	conn := testkit.Must(net.Dial("tcp", strings.TrimPrefix(u.url, "http://")))
	u.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(testkit.Patience))
	_, _ = io.WriteString(conn, strings.NewReplacer("KEY", "HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Api-Key: "+u.key, "\n", "\r\n").Replace(request))
	return conn
}

// statusOn reads no more of a reply than its head.
func statusOn(conn net.Conn) int {
	return testkit.Must(http.ReadResponse(bufio.NewReader(conn), nil)).StatusCode //nolint:bodyclose // Its connection is closed.
}

func TestWaitOnManyLargeTasksGivesEveryStatusInABoundedReply(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		server := newUser(t, db)
		server.withProviders()
		server.serve()
		m := server.member("m")
		var ids []string
		for range 10 {
			ids = append(ids, m.parkLarge("x"))
		}
		m.stop("cancel", ids[9])
		ids = slices.Repeat(ids, 100)

		reply := testkit.Must(m.client.Wait(t.Context(), api.WaitRequest{IDs: ids, TimeoutS: new(0.0)}))
		m.equal("the tasks", len(reply.Tasks), 1000)
		whole := 0
		for i, task := range reply.Tasks {
			want := api.Scheduled
			if i%10 == 9 {
				want = api.Cancelled
			}
			m.equal("a task", []any{task.ID, task.Status}, []any{ids[i], want})
			if len(task.Input) > 1<<20 {
				whole++
			}
		}
		m.equal("the inputs that fit in 8 MiB", whole, 7)
		m.equal("the tasks that are said to lack theirs", reply.Abridged, ids[7:])
		server.staysWithin(256)
	})
}

func TestBodiesOfTinyValuesAreRefusedCheaply(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	server.serve()
	m := server.member("m")
	topics := func(n int) string { return `"topics": [` + strings.Repeat(`"",`, n) + `""]` }
	const ingest = `"action": "ingest", "idempotency_key": "k", "title": "t", "content": "c", `
	m.contains(m.asks(400, "POST /api/context", "{"+ingest+topics(1000)+"}"), "topics")
	m.contains(m.asks(413, "POST /api/context", "{"+ingest+topics(4<<20)+"}"), "too many values")
	m.asks(413, "POST /api/tasks", `{"kind": "context", "input": {`+topics(2<<20)+"}}")
	m.asks(413, "POST /api/tasks", `{"kind": "prompt", "idempotency_key": "k", "input": {"prompt": "`+strings.Repeat("<", 4<<20)+`"}}`)
	m.asks(400, "POST /api/tasks/wait", `{"ids": `+strings.Repeat("[", 100_000))
	m.asks(413, "POST /mcp", "["+strings.Repeat(`{"jsonrpc": "2.0", "id": 1, "method": "tools/list"},`, 5000)+"{}]",
		"Content-Type", "application/json", "Accept", "application/json, text/event-stream")
	m.equal("a flood of headers", statusOn(m.dial("GET /api/me KEY\n"+strings.Repeat("a: b\n", 500)+"\n")), 413)
	server.staysWithin(256)
}

func TestLargeBodiesTakeTurns(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	server.serve()
	m := server.member("m")
	content := strings.Repeat("x", 24<<20)
	var senders sync.WaitGroup
	for i := range 6 {
		senders.Go(func() {
			head := fmt.Sprintf(`{"action": "ingest", "title": "t", "idempotency_key": "k%d", "region": "nowhere", "content": "`, i)
			body := io.MultiReader(strings.NewReader(head), strings.NewReader(content), strings.NewReader(`"}`))
			req := testkit.Must(http.NewRequestWithContext(t.Context(), http.MethodPost, m.url+"/api/context", body))
			if i%2 == 0 { // The others are chunked.
				req.ContentLength = int64(len(head) + len(content) + 2)
			}
			req.Header.Set("X-Api-Key", m.key)
			req.Close = true
			resp, err := http.DefaultTransport.RoundTrip(req)
			if err != nil {
				t.Error(err)
				return
			}
			defer resp.Body.Close()
			// The region is checked once the content has been decoded, and spares the test storing it.
			m.contains(string(testkit.Must(io.ReadAll(resp.Body))), "region")
		})
	}
	senders.Wait()
	server.staysWithin(512)
}

func TestSlowCallersHoldUpNeitherAStopNorAnotherWorkspace(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	server.withProviders()
	server.serve()
	greedy, other := server.member("greedy"), server.member("other")
	large, huge := greedy.parkLarge("x"), greedy.parkLarge("<")
	// The daemon says "continue" when it has made room for a body.
	upload := "POST /api/context KEY\nContent-Length: 37000000\nExpect: 100-continue\n\n"
	first := greedy.dial(upload)
	greedy.equal("the first upload", statusOn(first), 100)
	_, _ = first.Write(make([]byte, 30<<20)) // That earns it four minutes, so whatever waits for it fails the test.
	for range 50 {
		greedy.dial(upload)
		greedy.dial("GET /api/tasks KEY\n\n")
	}
	other.show(other.parkLarge("x"))
	other.equal("another workspace's upload", statusOn(other.dial(upload)), 100)
	greedy.asks(200, "GET /healthz", "")
	greedy.prompt("a small one", "--at", "1h")
	greedy.equal("a stop", greedy.stop("cancel", large).Outcome, api.OutcomeCancelled)
	// As JSON, this one is more than a workspace has for the replies to its stops.
	stopped := greedy.stop("cancel", huge)
	greedy.equal("a stop with no room", []any{stopped.Outcome, stopped.Task.Settled(), string(stopped.Task.Input)}, []any{api.OutcomeCancelled, true, "null"})
	server.staysWithin(512)
}

func TestEachWorkspaceHasAShareOfTheConnections(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	server.withProviders()
	server.env["LONGREIN_WORKSPACE_MAX_CONNECTIONS"] = "3"
	server.serve()
	greedy, other := server.member("greedy"), server.member("other")
	server.run("org", "create", "shared")
	server.run("org", "add", "shared", "greedy", "other")
	own, theirs := greedy.prompt("a", "--at", "1h"), other.prompt("b", "--at", "1h")
	const stream = "GET /api/events KEY\n\n"
	var streams []net.Conn
	testkit.Until(t, "three streams are open", func() bool { // An earlier request may still have its seat.
		if conn := greedy.dial(stream); statusOn(conn) == 200 {
			streams = append(streams, conn)
		}
		return len(streams) == 3
	})

	greedy.contains(greedy.asks(429, "GET /api/events", ""), "workspace.max_connections")
	greedy.asks(429, "GET /api/events?organization_id=shared", "")
	greedy.asks(429, "POST /api/tasks/wait", fmt.Sprintf(`{"ids": [%q]}`, own))
	greedy.asks(429, "GET /api/tasks/"+own+"/output?wait_s=60", "")
	overMCP := greedy.connectHTTP("")
	overMCP.refused("codex_wait", args{"ids": []string{own}}, api.CodeQueueFull, "share")
	greedy.asks(200, "GET /api/tasks", "")
	greedy.equal("its own stop", overMCP.call("cancel_task", args{"task_id": own}).Outcome, api.OutcomeCancelled)
	other.equal("another's stream", statusOn(other.dial("GET /api/events?organization_id=shared KEY\n\n")), 200)
	other.equal("another's stop", other.stop("cancel", theirs).Outcome, api.OutcomeCancelled)

	_ = streams[0].Close()
	testkit.Until(t, "the seat is free again", func() bool { return statusOn(greedy.dial(stream)) == 200 })
}

func TestNoCrowdOfConnectionsKeepsOthersOut(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	server.withProviders()
	// With so few descriptors, the daemon keeps 384 connections.
	server.shell("ulimit -n 512; longrein serve --listen 127.0.0.1:0 >/dev/null 2>&1 &")
	testkit.Until(t, "the server listens", func() bool {
		d, _ := server.client.Daemon(t.Context())
		server.url = d.URL
		return d.URL != ""
	})
	greedy, other := server.member("greedy"), server.member("other")
	id := other.prompt("b", "--at", "1h")
	for _, request := range []string{"GET /api/events KEY\n\n", "GET /api/me KEY\n\n", "", "GET /healthz HTTP/1.1\n"} {
		for range 520 {
			greedy.dial(request)
		}
		other.asks(200, "GET /healthz", "")
		other.equal("a stream", statusOn(other.dial("GET /api/events KEY\n\n")), 200)
	}
	other.equal("a stop", other.stop("cancel", id).Outcome, api.OutcomeCancelled)
}
