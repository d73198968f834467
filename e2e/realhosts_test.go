//go:build linux

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// jsonLines is a program that is spoken to in JSON, a value a line.
type jsonLines struct {
	*user

	in  io.WriteCloser
	out chan string
}

func (u *user) speakTo(cmd *exec.Cmd) *jsonLines {
	p := &jsonLines{user: u, in: testkit.Must(cmd.StdinPipe()), out: make(chan string, 10_000)}
	lines := bufio.NewScanner(testkit.Must(cmd.StdoutPipe()))
	lines.Buffer(nil, 64<<20)
	if err := cmd.Start(); err != nil {
		u.Fatal(err)
	}
	go func() {
		defer close(p.out)
		for lines.Scan() {
			p.out <- lines.Text()
		}
	}()
	u.Cleanup(func() {
		_ = p.in.Close()
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
	return p
}

func (p *jsonLines) send(value any) { _ = json.NewEncoder(p.in).Encode(value) }

// next returns the next line that holds text.
func (p *jsonLines) next(text string) string {
	p.Helper()
	for {
		line := testkit.Receive(p, "a line with "+text, p.out)
		if line == "" {
			p.Fatalf("the program ended before a line with %s", text)
		}
		if strings.Contains(line, text) {
			return line
		}
	}
}

// conversation is one of a real host. turn waits for its next turn to end, and
// returns what the host gave the model in it.
type conversation struct {
	say  func(text string)
	turn func() string
}

func (u *user) claudeConversation() conversation {
	p := u.speakTo(u.command(u.root+"/bin/claude", "-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose",
		"--allowedTools", "mcp__longrein", "--model", "claude-sonnet-5"))
	return conversation{
		say:  func(text string) { p.send(args{"type": "user", "message": args{"role": "user", "content": text}}) },
		turn: func() string { return decode[struct{ Result string }](u, p.next(`"type":"result"`)).Result },
	}
}

func (u *user) codexConversation() conversation {
	p := u.speakTo(u.command(u.root+"/bin/codex", "app-server"))
	p.send(args{"id": 1, "method": "initialize", "params": args{"clientInfo": args{"name": "test", "version": "1"}}})
	p.send(args{"id": 2, "method": "thread/start", "params": args{"cwd": u.project, "config": args{"mcp_servers.longrein.required": true}}})
	thread := decode[struct {
		Result struct{ Thread struct{ ID string } }
	}](u, p.next(`{"id":2,`)).Result.Thread.ID
	return conversation{
		say: func(text string) {
			p.send(args{"id": 3, "method": "turn/start", "params": args{"threadId": thread, "input": []args{{"type": "text", "text": text}}}})
		},
		turn: func() string {
			prompts := strings.Split(p.next(`"turn/completed"`), `\n--\n`)
			return prompts[len(prompts)-1]
		},
	}
}

func (u *user) claudeIsSetUp() {
	u.withClaude()
	u.run("setup", "claude-code")
}

func (u *user) withClaude() {
	u.install("claude", testkit.Need(u, "LONGREIN_TEST_CLAUDE", "the real Claude Code"))
	u.env["ANTHROPIC_API_KEY"], u.env["ANTHROPIC_BASE_URL"] = "dummy", testkit.NewClaudeModel(u)
	for _, off := range []string{"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_AUTOUPDATER", "DISABLE_TELEMETRY"} {
		u.env[off] = "1"
	}
}

// wakes has two conversations each start a task and go idle, and checks that each
// is woken for its own, once.
func (u *user) wakes(tool string, conversations [2]conversation, evidence func(api.Task) string) {
	var tasks [2]api.Task
	for i, c := range conversations {
		c.say(fmt.Sprintf(`@call %s {"prompt": "@gate %d\n@say Answer %[2]d.", "title": "Task %[2]d"}`, tool, i))
		c.turn()
		tasks[i] = testkit.Must(u.client.List(u.Context(), api.ListRequest{})).Tasks[0]
		u.equal("the newest task", tasks[i].Title, fmt.Sprint("Task ", i))
	}
	for _, i := range []int{1, 0} {
		u.model.Open(fmt.Sprint(i))
		woken := conversations[i].turn()
		u.contains(woken, tasks[i].ShortID, "completed", evidence(tasks[i]))
		u.lacks(woken, tasks[1-i].ShortID)
	}
	for _, c := range conversations {
		c.say("Anything else?")
		next := c.turn()
		u.contains(next, "Anything else?")
		u.lacks(next, tasks[0].ShortID, tasks[1].ShortID)
	}
}

func TestClaudeCodeIsWokenWithItsResultOnce(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.claudeIsSetUp()
	first, second := u.claudeConversation(), u.claudeConversation()
	answer := func(t api.Task) string { return "Answer" + strings.TrimPrefix(t.Title, "Task") }
	u.wakes("mcp__longrein__codex_spawn", [2]conversation{first, second}, answer)

	// "/clear" begins a new conversation, but keeps the MCP server.
	first.say("/clear")
	first.turn()
	first.say(`@call mcp__longrein__codex_spawn {"prompt": "@gate cleared\n@say After the clear."}`)
	first.turn()
	u.model.Open("cleared")
	u.contains(first.turn(), "After the clear.")
}

func TestCodexIsWokenWithItsResultOnce(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.model.Otherwise("@recall")
	u.run("setup", "codex")
	conversations := [2]conversation{u.codexConversation(), u.codexConversation()}
	u.wakes("mcp__longrein.codex_spawn", conversations, func(api.Task) string { return "codex_status" })

	// The notice held no output; that comes by a tool.
	conversations[0].say(`@call mcp__longrein.codex_wait {}`)
	said := conversations[0].turn()
	u.contains(said, "Answer 0.")
	u.lacks(said, "Answer 1.")
}

func TestOfficialTypeScriptClientsCallEveryTool(t *testing.T) {
	t.Parallel()
	modules := testkit.Need(t, "LONGREIN_TEST_NODE_MODULES", "the TypeScript MCP clients")
	for client, revision := range map[string]string{"sdk": "legacy", "client": "2026-07-28"} {
		t.Run(client, func(t *testing.T) {
			t.Parallel()
			u := newCodexUser(t, "")
			u.repository()
			u.withProviders()
			u.withGrid(5)
			u.shell("ln -s " + modules + " ../node_modules")
			testkit.WriteFile(t, u.home+"/client.mjs", testkit.ReadFile("testdata/client.mjs"))
			u.equal("what it reports", u.shell("node ../client.mjs "+client), "every tool answered on "+revision)
		})
	}
}

func TestDoctorChecksTheRealCodex(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.contains(u.run("doctor"), u.root+"/bin/codex 0.", "needs no login")
	u.addCodexConfig("requires_openai_auth = true")
	u.contains(u.exits(1, "doctor").stdout, "Run: codex login")
}
