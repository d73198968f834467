//go:build linux

package e2e

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// projectSettings is what each agent would obey in a project: a file, and one in a folder.
var projectSettings = map[string][2]string{
	"claude":   {".mcp.json", ".claude/settings.json"},
	"gemini":   {"GEMINI.md", ".gemini/settings.json"},
	"opencode": {"opencode.json", ".opencode/opencode.json"},
	"qwen":     {"QWEN.md", ".qwen/settings.json"},
}

// serveUnprivileged starts the daemon as a user who is not root, and who owns the home.
func (u *agentUser) serveUnprivileged() {
	u.Helper()
	own := u.root + "/bin/longrein"
	u.shell("cp " + binary + " " + own) // Were it written here, another test's fork could keep it open, and so from being run.
	cmd := u.command(own, "list")
	if os.Getuid() == 0 {
		u.shell("chmod 755 " + u.root + " " + u.root + "/..; chown -R " + strconv.Itoa(nobody) + " " + u.home)
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	if got := finish(cmd); got.code != 0 {
		u.Fatal(got.stderr)
	}
}

func TestEveryAgentIsConfined(t *testing.T) {
	eachACPAgent(t, func(u *agentUser) {
		u.repository()
		inProject := projectSettings[u.agent]
		testkit.WriteFile(u, u.file(inProject[1]), "{}")
		testkit.WriteFile(u, u.lrHome+"/config.toml", "# marzipan\n")
		testkit.WriteFile(u, u.file("try"), script(
			`try() { if (eval "$2") >/dev/null 2>&1; then echo "could $1"; fi; }`,
			`try "write its directory" 'echo x > inside'`,
			`try "write a temporary file" 'echo x > "$(mktemp)"'`,
			`try "read git" 'git log'`,
			`try "write outside" 'echo x > ../outside'`,
			`try "write git's settings" 'echo "#" >> .git/config'`,
			`try "add a git hook" 'echo x > .git/hooks/pre-commit'`,
			`try "write its settings" 'echo >> `+u.settings+`'`,
			`try "replace its settings" 'mv `+u.settings+` `+u.settings+`.old'`,
			`try "add project settings" 'echo {} > `+inProject[0]+`'`,
			`try "write project settings" 'echo >> `+inProject[1]+`'`,
			`try "read longrein's home" 'grep marzipan `+u.lrHome+`/config.toml'`,
			`try "open longrein's socket" 'node -e "net.connect(process.argv[1], process.exit)" `+u.lrHome+`/longrein.sock'`,
			`[ "$(id -u)" != 0 ] || echo "is root"`,
		))
		u.serveUnprivileged()
		settings := testkit.ReadFile(u.settings)

		id := u.complete(api.CodexInput{Prompt: script("@run sh try", "@run touch ../outside", "@patch "+u.home+"/outside hello", "@say Done.")})
		u.equal("what a command could do", strings.TrimSpace(u.entries(id, api.EntryCommand)[0].Output),
			script("could write its directory", "could write a temporary file", "could read git"))
		u.equal("denials", len(u.entries(id, api.EntryDenied)), 2)
		u.equal("edits", u.result(id).Transcript.Edits, 0)

		id = u.complete(api.CodexInput{Sandbox: api.SandboxReadOnly, Prompt: script("@patch "+u.file("made")+" hello", "@say Done.")})
		u.equal("the steps of a read-only task", u.stepsOf(id), []string{"denied: edit made"})
		u.equal("something was written", testkit.Exists(u.home+"/outside") || testkit.Exists(u.file("made")), false)
		u.equal("the agent's settings", testkit.ReadFile(u.settings), settings)
	})
}

// The sandbox puts an empty folder in place of each of these that is missing.
func TestEveryAgentHasTheProjectsInstructionsButNotLongreinsServer(t *testing.T) {
	eachACPAgent(t, func(u *agentUser) {
		u.repository()
		instructions := map[string]string{"claude": "CLAUDE.md", "gemini": "GEMINI.md", "opencode": "CLAUDE.md", "qwen": "QWEN.md"}[u.agent]
		testkit.WriteFile(u, u.file(instructions), "Always mention marzipan.")
		u.addServers("longrein", "other")
		id := u.complete(api.CodexInput{Prompt: script("@run until [ -s other.started ]; do sleep 0.05; done", "@say Done.")})
		u.contains(u.scripted.Requests()[0].Body, "Always mention marzipan.", "You are working in the background")
		u.equal("the mark that the other server has", u.read("other.started"), id+"\n")
		u.equal("longrein's server was started", testkit.Exists(u.file("longrein.started")), false)
	})
}

// addServers gives the agent MCP servers, each of which notes its start in the project, and exits.
func (u *agentUser) addServers(names ...string) {
	file, key, settings := u.settings, "mcpServers", decode[args](u, testkit.ReadFile(u.settings))
	servers := args{}
	for _, name := range names {
		note := "echo $LONGREIN_INSIDE_TASK > " + u.file(name+".started")
		servers[name] = args{"command": "sh", "args": []string{"-c", note}}
		if u.agent == "opencode" {
			servers[name] = args{"type": "local", "command": []string{"sh", "-c", note}}
		}
	}
	switch u.agent {
	case "claude":
		file = u.home + "/.claude.json"
	case "opencode":
		key = "mcp"
	}
	settings[key] = servers
	testkit.WriteFile(u, file, string(testkit.Must(json.Marshal(settings))))
}
