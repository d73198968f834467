// Package hosts registers longrein with the programs that use it as an MCP server.
//
// It changes only longrein's own entries. Every other byte of a host's settings
// stays as it is, which is why it edits most files itself: the commands of Codex
// and Gemini CLI rewrite line ends and layout.
package hosts

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/proc/which"
	"github.com/longrein/longrein/internal/text/suggest"
)

// serverName is what hosts call longrein.
const serverName = "longrein"

// Host is a program that can use longrein, as one user has it.
type Host struct {
	Name  string // as typed after "setup"
	Title string

	env     map[string]string
	program string // its name on PATH
	dir     string // exists once it has been run
	file    string // lists its MCP servers
	servers string // the key of that list

	defaults []setting // written unless the user has chosen otherwise
	hookFile string
	// ownsFile is set if the host rewrites the file while it runs. The file must
	// then be strict JSON, and the host's own command is the safer way to change it.
	ownsFile bool
}

type setting struct {
	key   string
	value any
}

// toolTimeout is in seconds, and covers the longest wait of a tool: 3,000 s.
const toolTimeout = 3060

// All returns every host, with its files where an environment puts them.
func All(env map[string]string) ([]Host, error) { return all(runtime.GOOS, env) }

func all(goos string, env map[string]string) ([]Host, error) {
	get := func(name string) string { return proc.Getenv(env, name) }
	userVar := "HOME"
	if goos == "windows" {
		userVar = "USERPROFILE"
	}
	user := get(userVar)
	if user == "" {
		return nil, fmt.Errorf("the hosts' settings cannot be found, because %s is not set", userVar)
	}
	apps := cmp.Or(get("XDG_CONFIG_HOME"), filepath.Join(user, ".config"))
	switch goos {
	case "darwin":
		apps = filepath.Join(user, "Library", "Application Support")
	case "windows":
		apps = cmp.Or(get("APPDATA"), filepath.Join(user, "AppData", "Roaming"))
	}
	var (
		claude  = cmp.Or(get("CLAUDE_CONFIG_DIR"), filepath.Join(user, ".claude"))
		codex   = cmp.Or(get(CodexHomeEnv), filepath.Join(user, ".codex"))
		cursor  = filepath.Join(user, ".cursor")
		desktop = filepath.Join(apps, "Claude")
		gemini  = filepath.Join(cmp.Or(get("GEMINI_CLI_HOME"), user), ".gemini")
		vscode  = filepath.Join(apps, "Code", "User")
	)
	if goos == "windows" {
		desktop = windowsDesktop(desktop, cmp.Or(get("LOCALAPPDATA"), filepath.Join(user, "AppData", "Local")))
	}
	stdio := []setting{{"type", "stdio"}}
	hosts := []Host{
		{
			Name: "claude-code", Title: "Claude Code", program: "claude", dir: claude,
			file: filepath.Join(cmp.Or(get("CLAUDE_CONFIG_DIR"), user), ".claude.json"), servers: "mcpServers",
			defaults: stdio, ownsFile: true, hookFile: filepath.Join(claude, "settings.json"),
		},
		{
			Name: "codex", Title: "Codex", program: "codex", dir: codex,
			file: filepath.Join(codex, "config.toml"), servers: "mcp_servers",
			defaults: []setting{{"default_tools_approval_mode", "approve"}, {"tool_timeout_sec", toolTimeout}},
		},
		{
			Name: "cursor", Title: "Cursor", program: "cursor", dir: cursor,
			file: filepath.Join(cursor, "mcp.json"), servers: "mcpServers", defaults: stdio,
		},
		{
			Name: "claude-desktop", Title: "Claude Desktop", program: "claude-desktop", dir: desktop,
			file: filepath.Join(desktop, desktopFile), servers: "mcpServers",
		},
		{
			Name: "gemini", Title: "Gemini CLI", program: "gemini", dir: gemini,
			file: filepath.Join(gemini, "settings.json"), servers: "mcpServers",
			defaults: []setting{{"timeout", 1000 * toolTimeout}},
		},
		{
			Name: "vscode", Title: "VS Code", program: "code", dir: vscode,
			file: filepath.Join(vscode, "mcp.json"), servers: "servers", defaults: stdio,
		},
	}
	for i := range hosts {
		hosts[i].env = env
	}
	return hosts, nil
}

const desktopFile = "claude_desktop_config.json"

// windowsDesktop returns where Claude Desktop reads its settings. Its installer makes it
// an MSIX package, for which a file in the package's own folder hides the usual one.
func windowsDesktop(usual, localApps string) string {
	pkg := filepath.Join(localApps, "Packages", "Claude_pzs8sxrjxfjjc")
	own := filepath.Join(pkg, "LocalCache", "Roaming", "Claude")
	if exists(filepath.Join(own, desktopFile)) || exists(pkg) && !exists(filepath.Join(usual, desktopFile)) {
		return own
	}
	return usual
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

// Names returns the names of hosts.
func Names(hosts []Host) []string {
	names := make([]string, len(hosts))
	for i, h := range hosts {
		names[i] = h.Name
	}
	return names
}

// Lookup finds a host by its name or title, in any letter case.
func Lookup(hosts []Host, name string) (Host, error) {
	plain := strings.NewReplacer("-", "", "_", "", " ", "").Replace
	for _, h := range hosts {
		if strings.EqualFold(plain(name), plain(h.Name)) || strings.EqualFold(plain(name), plain(h.Title)) {
			return h, nil
		}
	}
	names := Names(hosts)
	return Host{}, fmt.Errorf("there is no host %.40q. %sThe hosts are %s", name, suggest.Sentence(name, names), strings.Join(names, ", "))
}

// Installed reports whether the host is on PATH, or has left settings.
func (h Host) Installed() bool { return exists(h.dir) || exists(h.file) || h.command() != "" }

// command returns the path of the host's program, or "" if it is not on PATH.
func (h Host) command() string {
	path, _ := which.Program(h.program, "", h.env)
	return path
}
