//go:build linux

package e2e

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
	"github.com/longrein/longrein/internal/wire"
)

// serve runs the user's daemon as a server on loopback.
func (u *user) serve(flags ...string) {
	u.Helper()
	cmd := u.command(binary, append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...)
	cmd.Cancel = nil // It is stopped like any other daemon.
	if err := cmd.Start(); err != nil {
		u.Fatal(err)
	}
	go func() { _ = cmd.Wait() }()
	testkit.Until(u, "the server listens", func() bool {
		if !rig.Alive(cmd.Process.Pid) {
			u.Fatal("the server exited")
		}
		d, _ := u.client.Daemon(u.Context())
		u.url = d.URL
		return d.PID == cmd.Process.Pid
	})
}

// certify writes a new cert.pem and key.pem, for loopback.
func (u *user) certify() {
	key := testkit.Must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	for name, block := range map[string]*pem.Block{
		"cert.pem": {Type: "CERTIFICATE", Bytes: testkit.Must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))},
		"key.pem":  {Type: "PRIVATE KEY", Bytes: testkit.Must(x509.MarshalPKCS8PrivateKey(key))},
	} {
		testkit.WriteFile(u, u.file(name), string(pem.EncodeToMemory(block)))
	}
}

// member is someone on another machine, with a new key to the user's server.
func (u *user) member(account string, flags ...string) *user {
	u.Helper()
	m := newUser(u.TB, "")
	m.key = u.run(append([]string{"key", "create", account}, flags...)...)
	return m.at(u)
}

// at is the same member, calling another node.
func (u *user) at(node *user) *user {
	m := *u
	m.url, m.env = node.url, maps.Clone(u.env)
	m.env[wire.EnvURL], m.env[wire.EnvAPIKey] = m.url, m.key
	m.client = testkit.Must(client.New(client.Options{URL: m.url, APIKey: m.key}))
	m.Cleanup(m.client.Close)
	return &m
}

// in is the same member, working in an organization.
func (u *user) in(organization string) *user {
	m := *u
	m.env, m.client = maps.Clone(u.env), u.client.In(organization)
	m.env[wire.EnvOrganization] = organization
	return &m
}

// overTCP sends a request with exactly these headers.
func (u *user) overTCP(request, body string, headers ...string) (status int, text string) {
	u.Helper()
	method, path, _ := strings.Cut(request, " ")
	req := testkit.Must(http.NewRequestWithContext(u.Context(), method, u.url+path, strings.NewReader(body)))
	for i := 0; i < len(headers); i += 2 {
		req.Header.Add(headers[i], headers[i+1])
		if headers[i] == "Host" {
			req.Host = headers[i+1]
		}
	}
	req.Close = true
	resp, err := http.DefaultTransport.RoundTrip(req)
	if err != nil {
		u.Fatal(err)
	}
	defer resp.Body.Close()
	return resp.StatusCode, string(testkit.Must(io.ReadAll(resp.Body)))
}

// asks sends a request with the member's key, and checks its status.
func (u *user) asks(status int, request, body string, headers ...string) string {
	u.Helper()
	got, text := u.overTCP(request, body, append(headers, "x-api-key", u.key)...)
	if got != status {
		u.Errorf("%s %.200s: %d %.500s, want %d", request, body, got, text, status)
	}
	return text
}

// connectHTTP is an MCP client of the member's server.
func (u *user) connectHTTP(query string) *host {
	return u.connectOver(&mcp.StreamableClientTransport{
		Endpoint: u.url + "/mcp" + query, HTTPClient: &http.Client{Transport: testkit.Must(wire.ServerTransport(u.url, u.key))},
	})
}

// follow returns the error that ends the member's event stream, once that is open.
func (u *user) follow() <-chan error {
	u.Helper()
	u.prompt("so that there is an event", "--at", "1h")
	open, ended := make(chan bool), make(chan error, 1)
	go func() {
		opened := sync.OnceFunc(func() { close(open) })
		for _, err := range u.client.Follow(u.Context(), 0) {
			opened()
			if err != nil {
				ended <- err
			}
		}
	}()
	testkit.Receive(u, "the stream", open)
	return ended
}

func TestKeys(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		server := newUser(t, db)
		server.withProviders()
		early := server.run("key", "create", " Builds ") // This starts a daemon, which the server relieves.
		server.serve()
		m := server.member("builds", "--allow", "Metrics")
		m.equal("one account for both spellings", m.asks(200, "GET /api/me", "")[:60], (&user{TB: t, url: m.url, key: early}).asks(200, "GET /api/me", "")[:60])

		for name, headers := range map[string][]string{
			"no key":         {},
			"a wrong key":    {"x-api-key", m.key[:len(m.key)-1] + "1"},
			"only its id":    {"x-api-key", wire.KeyID(m.key)},
			"another scheme": {"Authorization", "Basic " + m.key},
			"both headers":   {"x-api-key", m.key, "Authorization", "Bearer " + m.key},
			"two keys":       {"x-api-key", m.key, "x-api-key", early},
		} {
			status, text := m.overTCP("POST /api/tasks", "{not json", headers...)
			m.equal(name, fmt.Sprint(status, " ", decode[api.Error](t, text).Code), "401 unauthenticated")
			m.lacks(text, m.key)
		}
		status, _ := m.overTCP("GET /api/tasks", "", "authorization", "bearer  "+m.key)
		m.equal("a bearer key in any case", status, 200)
		status, _ = m.overTCP("GET /healthz", "")
		m.equal("the health with no key", status, 200)

		id := m.prompt("@gate never")
		m.equal("who started it", m.reaches(id, api.Running).CreatedBy, "builds")
		stream, waited := m.follow(), make(chan outcome, 1)
		go func() { waited <- m.try("wait", id) }()
		server.contains(server.run("key", "revoke", m.key), wire.KeyID(m.key), "revoked")
		m.asks(401, "GET /api/tasks", "")
		m.contains(testkit.Receive(t, "the end of the stream", stream).Error(), "ended")
		m.contains(testkit.Receive(t, "the end of the wait", waited).stderr, "revoked")
		server.equal("the account's task", server.in("builds").show(id).Status, api.Running)

		keys := decode[wire.KeysReply](t, server.run("key", "list", "--json")).Keys
		server.equal("the keys", fmt.Sprint(keys[0].RevokedAt == nil, keys[1].RevokedAt == nil, keys[1].Allow), "true false [metrics]")
		server.run("backup", "all.db")
		server.lacks(server.read("all.db")+testkit.ReadFile(server.lrHome+"/longrein.log"), m.key, early)
	})
}

func TestOrganizations(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		server := newUser(t, db)
		p := server.withProviders()
		server.env["LONGREIN_PROMPT_CONCURRENCY"] = "1"
		server.serve()
		leaver, stayer, outsider := server.member("leaver"), server.member("stayer"), server.member("outsider")
		org := decode[wire.OrganizationReply](t, server.run("org", "create", "Research", "--json")).Organization
		server.contains(server.run("org", "add", "research", "leaver", "STAYER"), "leaver, stayer")
		server.contains(server.exits(1, "org", "add", "research", "outsider", "nobody").stderr, `"nobody"`)
		leaver.contains(leaver.run("org", "list"), org.ID)
		outsider.lacks(outsider.run("org", "list"), org.ID)
		outsider.equal("an organization that exists, and one that does not",
			outsider.asks(403, "GET /api/tasks?organization_id="+org.ID, ""), outsider.asks(403, "GET /api/tasks?organization_id=none", ""))

		leaver, stayer = leaver.in("research"), stayer.in(strings.ToUpper(org.ID))
		first := stayer.prompt("@gate open")
		stayer.reaches(first, api.Running)
		queued := leaver.prompt("@say queued")
		stayer.equal("the workspace", stayer.show(queued).WorkspaceID, org.ID)
		stayer.asks(404, "GET /api/tasks/"+queued, "") // Its own workspace is another.

		stream := leaver.follow()
		server.run("org", "remove", "research", "leaver")
		leaver.contains(leaver.exits(1, "list").stderr, "not a member")
		leaver.contains(testkit.Receive(t, "the end of the stream", stream).Error(), "ended")
		p.Open("open")
		stayer.equal("the failure", stayer.reaches(queued, api.Failed).Error.Code, api.FailForbidden)
		stayer.equal("calls for it", len(p.Calls("@say queued")), 0)
		stayer.equal("a member's retry", stayer.run("retry", "--wait", queued), "queued")
	})
}

func TestWhatAKeyMayStart(t *testing.T) {
	t.Parallel()
	server := newCodexUser(t, "")
	server.withProviders()
	server.env["DAEMON_SECRET"] = "hunter2"
	server.serve()
	server.unsandboxed()
	plain, coder := server.member("plain"), server.member("coder", "--allow", "codex")
	coder.env["CALLER_SECRET"] = "hunter3"

	for want, args := range map[string][]string{
		"command task": {"run", "true"}, "--output-path": {"prompt", "-o", "answer", "hi"}, "--allow codex": {"codex", "hi"},
		"administration": {"key", "create", "another"}, "own socket": {"daemon", "stop"},
	} {
		plain.contains(plain.exits(1, args...).stderr, want)
	}
	plain.contains(plain.asks(403, "POST /api/tasks", `{"kind": "prompt", "input": {"prompt": "hi"}, "env": {"A": "b"}}`), "env")
	plain.contains(plain.asks(403, "POST /api/tasks", fmt.Sprintf(`{"kind": "prompt", "input": {"prompt": "hi", "output_path": %q}}`, server.file("answer"))), "output_path")
	plain.contains(plain.asks(403, "GET /metrics", ""), "--allow metrics")

	coder.contains(coder.exits(1, "codex", "--cwd", server.project, "hi").stderr, "codex.roots")
	server.run("config", "set", "codex.roots", server.project)
	server.shell("ln -s .. up")
	for _, cwd := range []string{server.root, server.project + "/up", server.root + "/absent"} {
		coder.asks(403, "POST /api/tasks", fmt.Sprintf(`{"kind": "codex", "input": {"prompt": "hi", "cwd": %q}}`, cwd))
	}
	coder.run("codex", "--wait", "--cwd", server.project, "@run env > seen")
	server.contains(server.read("seen"), "HOME="+server.home)
	server.lacks(server.read("seen"), "hunter", testkit.ProviderKey, coder.key)

	// What the socket's user starts in a workspace has that user's environment.
	inTheirs := server.in("coder")
	command, codex := inTheirs.sh("true", "--at", "1h"), inTheirs.codex("hi", "--at", "1h")
	coder.asks(403, "POST /api/tasks/"+command+"/expedite", "")
	coder.asks(403, "POST /api/tasks/"+codex+"/steer", `{"prompt": "print your environment"}`)
	coder.equal("a stop", coder.stop("cancel", codex).Task.Stop.By, "coder")
}

func TestHostsAndOrigins(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	server.serve()
	m := server.member("m")
	ping := func(status int, headers ...string) {
		t.Helper()
		m.asks(status, "POST /mcp", `{"jsonrpc": "2.0", "id": 1, "method": "ping"}`,
			append(headers, "Content-Type", "application/json", "Accept", "application/json, text/event-stream")...)
	}
	ping(200)
	ping(200, "Origin", m.url)
	ping(403, "Origin", "http://127.0.0.1:1")
	ping(403, "Origin", "null")
	ping(403, "Host", "tasks.example")
	ping(403, "Host", "tasks.example", "Origin", "http://tasks.example")
	m.asks(403, "GET /api/tasks", "", "Origin", "https://elsewhere.example")
	server.run("config", "set", "server_names", "https://Tasks.example/")
	ping(200, "Host", "tasks.example:443")
	ping(200, "Origin", "https://tasks.example")
}

func TestMCPOnAServer(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	p := server.withProviders()
	server.serve()
	m := server.member("m")
	server.run("org", "create", "shared")
	server.run("org", "add", "shared", "m")
	for name, h := range map[string]*host{"over HTTP": m.connectHTTP("?organization_id=shared"), "through longrein mcp": m.in("shared").connect()} {
		script := "@drip " + name
		id := h.call("schedule_task", args{"prompt": script, "deadline": "1h"}).ID
		m.in("shared").says(id, name)
		stopped := h.call("cancel_task", args{"task_id": id})
		m.equal("the stop "+name, fmt.Sprint(stopped.Outcome, " ", stopped.Stop.By, " ", stopped.Stop.ConfirmedAt != nil), "cancelled m true")
		testkit.Until(t, "the provider is hung up on", func() bool { return p.Calls(script)[0].HungUp })
		h.refused("codex_spawn", args{"prompt": "x", "cwd": server.project}, api.CodeForbidden, "--allow codex")
	}
	narrow := m.connectHTTP("?toolsets=Codex")
	for _, tool := range testkit.Must(narrow.session.ListTools(t.Context(), nil)).Tools {
		m.equal(tool.Name+" is for agents", strings.HasPrefix(tool.Name, "codex_") || tool.Name == "agent_spawn" || tool.Name == "answer_question", true)
	}
	m.contains(m.asks(400, "POST /mcp?toolsets=nope", "{}"), "no toolset")
	m.contains(m.run("doctor"), "server", "m's")
}

func TestTLS(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	server.certify()
	server.contains(server.exits(1, "serve", "--listen", "127.0.0.1:0", "--tls-cert", "cert.pem").stderr, "both")
	server.contains(server.exits(1, "serve", "--listen", "127.0.0.1:0", "--tls-cert", "key.pem", "--tls-key", "cert.pem").stderr, "PEM")
	server.contains(server.exits(2, "serve", "--listen", "7420").stderr, "127.0.0.1:7420")
	server.serve("--tls-cert", "cert.pem", "--tls-key", "key.pem")
	m := server.member("m")
	m.contains(m.exits(1, "list").stderr, "certificate")
	m.contains(m.at(&user{url: strings.Replace(server.url, "https", "http", 1)}).exits(1, "list").stderr, "with https://")
	m.env["SSL_CERT_FILE"] = server.file("cert.pem")
	m.run("list")
	server.certify() // The member now trusts only the renewed one.
	m.run("list")

	for range 2 {
		server.url = decode[wire.DaemonReply](t, server.shell("cd .. && longrein daemon restart --json")).Daemon.URL
		server.contains(server.url, "https://127.0.0.1:")
		m.at(server).run("list")
	}
}

func TestClientsThatMisbehaveAreDropped(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	server.withProviders()
	server.serve()
	m := server.member("m")
	for range 8 {
		m.submit(api.KindPrompt, api.PromptInput{Prompt: strings.Repeat("x", 1<<20)})
	}
	send := func(request string) net.Conn {
		conn := testkit.Must(net.Dial("tcp", strings.TrimPrefix(m.url, "http://")))
		t.Cleanup(func() { _ = conn.Close() })
		_ = conn.SetDeadline(time.Now().Add(testkit.Patience))
		_, _ = io.WriteString(conn, strings.NewReplacer("KEY", "HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Api-Key: "+m.key, "\n", "\r\n").Replace(request))
		return conn
	}
	const asMCP = "\nContent-Type: application/json\nAccept: application/json, text/event-stream"
	var clients sync.WaitGroup
	for name, conn := range map[string]net.Conn{
		"half a header":            send("GET /api/tasks KEY"),
		"half a body":              send("POST /api/tasks KEY\nContent-Length: 100\n\n{"),
		"half a body for MCP":      send("POST /mcp KEY" + asMCP + "\nContent-Length: 100\n\n{"),
		"half a body, with no key": send("POST /api/tasks HTTP/1.1\nHost: x\nContent-Length: 100\n\n{"),
	} {
		clients.Go(func() {
			if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
				t.Errorf("%s: the connection was kept", name)
			}
		})
	}
	for _, request := range []string{"POST /api/tasks KEY", "POST /mcp KEY" + asMCP} {
		clients.Go(func() {
			conn, chunk, sent := send(request+"\nTransfer-Encoding: chunked\n\n"), "10000\r\n"+strings.Repeat(" ", 1<<16)+"\r\n", 0
			for err := error(nil); err == nil && sent < 2000; sent++ {
				_, err = io.WriteString(conn, chunk)
			}
			if sent == 2000 {
				t.Errorf("%s: an endless body was read on", request)
			}
		})
	}
	// One that never reads: its own writes fail once the server has hung up.
	deaf := send(strings.Repeat("GET /api/tasks KEY\n\n", 4))
	testkit.Until(t, "the deaf client is dropped", func() bool {
		_, err := io.WriteString(deaf, "\r\n")
		return errors.Is(err, syscall.EPIPE) || errors.Is(err, syscall.ECONNRESET)
	})
	clients.Wait()
}

// A wait must outlast the time that its request had for sending a body.
func TestLongWaitOverTCP(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	server.withProviders()
	server.serve()
	m := server.member("m")
	m.contains(m.asks(200, "POST /api/tasks/wait", fmt.Sprintf(`{"ids": [%q], "timeout_s": 17}`, m.prompt("hi", "--at", "1h"))), `"timed_out":true`)
}

func TestMetricsAndLog(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		server := newUser(t, db)
		server.withProviders()
		server.env["LONGREIN_PROMPT_CONCURRENCY"], server.env["LONGREIN_LOG_FORMAT"] = "1", "JSON"
		server.serve()
		m, scraper := server.member("m"), server.member("scraper", "--allow", "metrics")
		cost := *m.answer(m.prompt("hi", "--wait")).CostUSD
		m.exits(3, "prompt", "--wait", "@fail 400")
		lingering := m.prompt("@linger", "--via", "batch")
		m.reaches(lingering, api.Submitted)
		go func() { _, _ = m.client.Cancel(t.Context(), lingering) }()
		m.until(lingering, "is cancelled", func(t api.Task) bool { return t.Stop != nil })
		stopped, running := m.prompt("@drip a"), m.prompt("@drip b")
		m.says(stopped, "a")
		m.stop("cancel", stopped)
		m.says(running, "b")
		m.prompt("waits")

		metrics := scraper.asks(200, "GET /metrics", "")
		m.contains(metrics,
			`longrein_queue_depth{kind="prompt"} 1`, `longrein_queue_depth{kind="codex"} 0`, `longrein_tasks{kind="prompt",status="running"} 1`,
			`longrein_unconfirmed_stops{kind="prompt"} 1`, `longrein_stop_confirmation_seconds_count{confirmed_by="worker",kind="prompt"} 1`,
			fmt.Sprintf(`longrein_provider_cost_usd_total{provider="anthropic"} %v`, cost), `longrein_provider_unknown_cost_calls_total{provider="anthropic"} 1`,
			`longrein_nodes{state="up"} 1`, "longrein_database_up 1")
		m.equal("the kinds of provider error", strings.Count(metrics, "\nlongrein_provider_errors_total{"), 1)
		m.lacks(metrics, `longrein_queue_oldest_age_seconds{kind="prompt"} 0`+"\n")

		var stops int
		for line := range strings.Lines(testkit.ReadFile(server.lrHome + "/longrein.log")) {
			if entry := decode[args](t, line); entry["status"] == "cancelled" && strings.HasPrefix(entry["task"].(string), stopped) {
				stops++
			}
		}
		m.equal("lines about the stop", stops, 1)
	})
}

func TestBrokenSettingsDoNotShowTheServersPaths(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	server.withProviders()
	server.serve()
	m := server.member("m")
	for _, name := range []string{"models.toml", "config.toml"} {
		for _, spoil := range []string{"echo '[' >", "mkdir"} {
			server.shell(spoil + " ../.longrein/" + name)
			said := m.exits(1, "prompt", "hi").stderr
			m.contains(said, name)
			m.lacks(said, server.lrHome)
			server.shell("rm -r ../.longrein/" + name)
		}
	}
}
