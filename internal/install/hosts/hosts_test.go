package hosts

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var server = Server{Program: "/opt/my tools/longrein"}

// scratchHost returns a host in an empty home, with no program on PATH.
func scratchHost(t *testing.T, name string) Host {
	t.Helper()
	user := t.TempDir()
	hosts, err := All(map[string]string{"HOME": user, "USERPROFILE": user})
	must(t, err)
	h, err := Lookup(hosts, name)
	must(t, err)
	return h
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, name, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o700))
	must(t, os.WriteFile(name, []byte(text), 0o700))
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	must(t, err)
	return string(text)
}

// setUp also checks that a second run would change nothing.
func setUp(t *testing.T, h Host, s Server) []Change {
	t.Helper()
	changes, err := h.PlanSetup(s)
	must(t, err)
	must(t, h.Apply(t.Context(), changes))
	if again, err := h.PlanSetup(s); err != nil || len(again) > 0 {
		t.Fatalf("a second setup plans %v, %v", again, err)
	}
	return changes
}

func takeOut(t *testing.T, h Host) {
	t.Helper()
	changes, err := h.PlanRemoval()
	must(t, err)
	must(t, h.Apply(t.Context(), changes))
	if r, err := h.Inspect(); err != nil || r.Present {
		t.Fatalf("after removal: %+v, %v", r, err)
	}
}

func wantText(t *testing.T, name, want string) {
	t.Helper()
	if got := read(t, name); got != want {
		t.Errorf("got\n%q\nwant\n%q", got, want)
	}
}

func TestEveryHostFromNothing(t *testing.T) {
	for _, name := range []string{"claude-code", "CODEX", "Cursor", "Claude Desktop", "gemini", "VS Code"} {
		t.Run(name, func(t *testing.T) {
			h := scratchHost(t, name)
			if h.Installed() {
				t.Error("installed in an empty home")
			}
			s := Server{Program: filepath.Join(t.TempDir(), "it's 長", "longrein.exe"), Home: `/a "b"\c`}
			write(t, s.Program, "")
			setUp(t, h, s)
			if r, err := h.Inspect(); err != nil || r != (Registration{Present: true, Program: s.Program, Home: s.Home}) {
				t.Errorf("got %+v, %v", r, err)
			}
			must(t, os.Remove(s.Program))
			if r, _ := h.Inspect(); r.Fault == "" {
				t.Error("a missing program is no fault")
			}
			takeOut(t, h)
		})
	}
}

func TestRemovalRestoresEveryByte(t *testing.T) {
	for host, texts := range map[string][]string{
		"cursor": {
			"{}", "{}\n", `{"a":1.0}`, `{ "a": 1, }`, "{\n  // only a comment\n}", "{\"a\": 1 // why\n} // end",
			"\uFEFF{\r\n\t\"mcpServers\": {\r\n\t\t\"o\": {}, // mine\r\n\t},\r\n}\r\n",
			"{\n    \"mcpServers\": {\n        // none yet\n    }\n}\n",
			"{\n  \"mcpServers\": {\"o\": {} /* c */ },\n\n  \"z\": \"\\u00e9<\"\n\n}\n",
			`{"mcpServers": {"a": {}}, "mcpServers": {"b": {}}}`,
		},
		"codex": {
			"", "# c\n", "\uFEFFmodel = 'x' # c\r\n\r\n[mcp_servers.o]\r\nargs = [ 'a', # one\r\n]\r\n\r\n",
			"mcp_servers.o.command = 'o'\n", "s = '''\n[mcp_servers.longrein]\n'''\n[[list]]\n",
		},
	} {
		for _, text := range texts {
			t.Run(host, func(t *testing.T) {
				h := scratchHost(t, host)
				write(t, h.file, text)
				setUp(t, h, server)
				if got := read(t, h.file); strings.Contains(text, "\r\n") && strings.Count(got, "\n") != strings.Count(got, "\r\n") {
					t.Errorf("mixed line ends in %q", got)
				}
				takeOut(t, h)
				wantText(t, h.file, text)
			})
		}
	}
}

func TestSetupWrites(t *testing.T) {
	const chosen = "default_tools_approval_mode = 'prompt'\ntool_timeout_sec = 9\nargs = ['mcp']\n"
	tests := []struct{ name, host, before, after string }{
		{
			"in the file's own layout", "cursor", "{\n\t\"a\": 1 // c\n}",
			"{\n\t\"a\": 1, // c\n\t\"mcpServers\": {\n\t\t\"longrein\": {\n\t\t\t\"args\": [\n\t\t\t\t\"mcp\"\n\t\t\t],\n\t\t\t\"command\": \"/new\",\n" +
				"\t\t\t\"env\": {\n\t\t\t\t\"LONGREIN_HOME\": \"/h\"\n\t\t\t},\n\t\t\t\"type\": \"stdio\"\n\t\t}\n\t}\n}",
		},
		{
			"only what is stale", "gemini",
			`{"mcpServers": {"longrein": {"command": /* c */ "/old", "args": ["mcp", "-x"], "env": {"K": "v", "CODEX_HOME": "/c"}}}}`,
			`{"mcpServers": {"longrein": {"command": /* c */ "/new", "args": ["mcp", "-x"], "env": {"K": "v", "LONGREIN_HOME": "/h"}, "timeout": 3060000}}}`,
		},
		{
			"a table that lets long waits run unattended", "codex", "a = 1",
			"a = 1\n\n[mcp_servers.longrein]\nargs = ['mcp']\ncommand = '/new'\ndefault_tools_approval_mode = 'approve'\nenv = {LONGREIN_HOME = '/h'}\ntool_timeout_sec = 3060\n",
		},
		{
			"into a sub-table, keeping the user's choices", "codex",
			"[mcp_servers.\"longrein\"]\ncommand = \"/old\" # c\n" + chosen + "[mcp_servers.longrein.env]\nCODEX_HOME = '/c'\n\n[z]\n",
			"[mcp_servers.\"longrein\"]\ncommand = '/new' # c\n" + chosen + "[mcp_servers.longrein.env]\nLONGREIN_HOME = '/h'\n\n[z]\n",
		},
		{
			"into an inline table", "codex",
			"[mcp_servers.longrein]\ncommand = '/new'\nenv = { K = 'v' } # c\n" + chosen,
			"[mcp_servers.longrein]\ncommand = '/new'\nenv = {K = 'v', LONGREIN_HOME = '/h'} # c\n" + chosen,
		},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			h := scratchHost(t, tt.host)
			write(t, h.file, tt.before)
			setUp(t, h, Server{Program: "/new", Home: "/h"})
			wantText(t, h.file, tt.after)
			takeOut(t, h)
		})
	}
}

func TestRefusalsNameTheFileAndQuoteNothing(t *testing.T) {
	for _, tt := range []struct{ host, text, want string }{
		{"cursor", "{\n\"key\": SECRET}", "line 2"},
		{"cursor", "[]", "JSON object"},
		{"cursor", `{"mcpServers": []}`, "mcpServers is not an object"},
		{"cursor", `{"mcpServers": {"longrein": {"url": "SECRET"}}}`, "--remove"},
		{"claude-code", "{} // c", "comment"},
		{"codex", "\nkey = SECRET", "line 2"},
		{"codex", "mcp_servers = { o = { command = 'SECRET' } }", "cannot edit"},
	} {
		h := scratchHost(t, tt.host)
		write(t, h.file, tt.text)
		_, err := h.PlanSetup(server)
		if err == nil || !strings.Contains(err.Error(), tt.want) || !strings.Contains(err.Error(), h.file) || strings.Contains(err.Error(), "SECRET") {
			t.Errorf("%q: got %v, want %q", tt.text, err, tt.want)
		}
	}
}

func TestLinksAreFollowed(t *testing.T) {
	h, target := scratchHost(t, "cursor"), filepath.Join(t.TempDir(), "dotfile")
	must(t, os.MkdirAll(h.dir, 0o700))
	must(t, os.Symlink(target, h.file))
	if _, err := h.PlanSetup(server); err == nil {
		t.Error("a link to nothing would be replaced")
	}
	write(t, target, "{}")
	setUp(t, h, server)
	if !strings.Contains(read(t, target), server.Program) {
		t.Error("the link's target was not edited")
	}
}

func TestHooksLiveBesideTheUsers(t *testing.T) {
	const theirs = `{
  "hooks": {
    "Stop": [
      {"hooks": [{"type": "command", "command": "direnv hook"}, {"type": "command", "command": "true && longrein hook"}]}
    ]
  }
}`
	h := scratchHost(t, "claude-code")
	write(t, h.hookFile, theirs)
	setUp(t, h, Server{Program: "/old/renamed"})
	setUp(t, h, Server{Program: server.Program, Home: "/it's"})

	f, err := open(h.hookFile, true)
	must(t, err)
	const command = `LONGREIN_HOME='/it'\''s' '/opt/my tools/longrein' hook`
	for at, want := range map[string]any{
		"Stop.1.hooks":                       []any{map[string]any{"type": "command", "command": command + " --wake", "asyncRewake": true, "timeout": 86400}},
		"Stop.2":                             nil,
		"SessionStart.0.hooks":               []any{map[string]any{"type": "command", "command": command, "timeout": 10}},
		"PostToolUse.0.hooks.0.command":      command,
		"UserPromptSubmit.0.hooks.0.command": command,
	} {
		if got := f.get(strings.Split("hooks."+at, ".")); !same(got, want) {
			t.Errorf("%s: got %v, want %v", at, got, want)
		}
	}
	takeOut(t, h)
	wantText(t, h.hookFile, theirs)
}

func TestLocations(t *testing.T) {
	for _, tt := range []struct{ goos, variable, host, want string }{
		{"linux", "", "vscode", "/u/.config/Code/User/mcp.json"},
		{"linux", "XDG_CONFIG_HOME", "vscode", "/v/Code/User/mcp.json"},
		{"darwin", "XDG_CONFIG_HOME", "claude-desktop", "/u/Library/Application Support/Claude/claude_desktop_config.json"},
		{"windows", "APPDATA", "claude-desktop", "/v/Claude/claude_desktop_config.json"},
		{"linux", "", "claude-code", "/u/.claude.json"},
		{"linux", "CLAUDE_CONFIG_DIR", "claude-code", "/v/.claude.json"},
		{"linux", "CODEX_HOME", "codex", "/v/config.toml"},
		{"linux", "GEMINI_CLI_HOME", "gemini", "/v/.gemini/settings.json"},
	} {
		hosts, err := all(tt.goos, map[string]string{"HOME": "/u", "USERPROFILE": "/u", tt.variable: "/v"})
		must(t, err)
		if h, _ := Lookup(hosts, tt.host); filepath.ToSlash(h.file) != tt.want {
			t.Errorf("%+v: got %s", tt, h.file)
		}
	}
}

func TestClaudeDesktopAsAWindowsPackage(t *testing.T) {
	user := t.TempDir()
	packaged := filepath.Join(user, "AppData", "Local", "Packages", "Claude_pzs8sxrjxfjjc", "LocalCache", "Roaming", "Claude", "claude_desktop_config.json")
	plain := filepath.Join(user, "AppData", "Roaming", "Claude", "claude_desktop_config.json")
	for _, step := range []struct{ made, want string }{{packaged + ".other", packaged}, {plain, plain}, {packaged, packaged}} {
		write(t, step.made, "{}")
		hosts, err := all("windows", map[string]string{"USERPROFILE": user})
		must(t, err)
		if h, _ := Lookup(hosts, "claude-desktop"); h.file != step.want {
			t.Errorf("once there is %s: got %s", step.made, h.file)
		}
	}
}
