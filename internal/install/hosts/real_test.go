//go:build unix

package hosts

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestMain(m *testing.M) { os.Exit(testkit.Run(m)) }

// realHost returns a host in a scratch home whose program, named by a variable,
// is on PATH and reaches no network. run runs it and returns what it printed.
func realHost(t *testing.T, name, variable string) (h Host, run func(args ...string) string) {
	t.Helper()
	program := testkit.Need(t, variable, "the real "+name)
	h = scratchHost(t, name)
	bin := t.TempDir()
	must(t, os.Symlink(program, filepath.Join(bin, h.program)))
	if node, err := exec.LookPath("node"); err == nil {
		must(t, os.Symlink(node, filepath.Join(bin, "node")))
	}
	h.env["PATH"] = bin + ":/usr/bin:/bin"
	h.env["ANTHROPIC_API_KEY"], h.env["ANTHROPIC_BASE_URL"] = "dummy", "http://127.0.0.1:9"
	for _, off := range []string{"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_AUTOUPDATER", "DISABLE_TELEMETRY"} {
		h.env[off] = "1"
	}
	return h, func(args ...string) string {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), h.command(), args...)
		cmd.Dir = h.env["HOME"] // In a project that is not yet trusted, Claude Code starts no server.
		for key, value := range h.env {
			cmd.Env = append(cmd.Env, key+"="+value)
		}
		said, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", args, err, said)
		}
		return string(said)
	}
}

func wantAll(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("no %q in:\n%s", part, got)
		}
	}
}

func TestRealCodexReadsTheEntry(t *testing.T) {
	h, codex := realHost(t, "codex", "LONGREIN_TEST_CODEX")
	write(t, h.file, `# offline
check_for_update_on_startup = false
analytics.enabled = false
otel.metrics_exporter = "none"
features = { plugins = false, remote_plugin = false, apps = false, daemon_auto_start = false }
model_provider = "stub"
model_providers.stub = { name = "stub", base_url = "http://127.0.0.1:9/v1", wire_api = "responses" }
`)
	codex("mcp", "add", "longrein", "--env", "MINE=kept", "--", "/old/longrein", "mcp")
	setUp(t, h, Server{Program: server.Program, Home: "/h"})
	wantAll(t, codex("mcp", "get", "longrein", "--json"), server.Program, `"LONGREIN_HOME": "/h"`, `"MINE": "kept"`, `"tool_timeout_sec": 3060`)
	takeOut(t, h)
	wantAll(t, codex("mcp", "list", "--json"), "[]")

	setUp(t, h, server)
	wantAll(t, codex("mcp", "get", "longrein"), server.Program, "default_tools_approval_mode: approve")
}

func TestRealClaudeCodeStartsTheServerAndTheHook(t *testing.T) {
	h, claude := realHost(t, "claude-code", "LONGREIN_TEST_CLAUDE")
	dir := filepath.Join(t.TempDir(), "it's here")
	s := Server{Program: filepath.Join(dir, "longrein"), Home: dir}
	write(t, s.Program, "#!/bin/sh\necho \"$*\" >> \"$LONGREIN_HOME/calls\"\n")
	dotfile := filepath.Join(t.TempDir(), "claude.json")
	write(t, dotfile, `{"mine": "kept"}`)
	must(t, os.Symlink(dotfile, h.file))

	if changes := setUp(t, h, server); changes[0].Command == nil {
		t.Error("the host's own command was not used")
	}
	setUp(t, h, s)
	wantAll(t, read(t, dotfile), `"mine": "kept"`, s.Program)
	wantAll(t, claude("mcp", "get", "longrein"), "User config", s.Program)
	claude("--init-only")
	wantAll(t, read(t, filepath.Join(dir, "calls")), "mcp\n", "hook\n")

	takeOut(t, h)
	wantAll(t, claude("mcp", "list"), "No MCP servers")
	wantText(t, h.hookFile, "{}\n")
}
