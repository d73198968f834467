//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

// setupUser runs the built program in a scratch home, with only bin on PATH.
type setupUser struct {
	*testing.T
	home, bin string
}

func (u setupUser) run(wantCode int, line string, wantParts ...string) {
	u.Helper()
	cmd := exec.Command(binary, strings.Fields(line)...)
	cmd.Env = []string{"HOME=" + u.home, "PATH=" + u.bin}
	said, err := cmd.CombinedOutput()
	if got := cmd.ProcessState.ExitCode(); got != wantCode {
		u.Errorf("%s: exit %d (%v), want %d:\n%s", line, got, err, wantCode, said)
	}
	for _, part := range wantParts {
		if !strings.Contains(string(said), part) {
			u.Errorf("%s: no %q in:\n%s", line, part, said)
		}
	}
}

func (u setupUser) wantNo(name string) {
	u.Helper()
	if _, err := os.Stat(filepath.Join(u.home, name)); err == nil {
		u.Errorf("%s exists", name)
	}
}

func TestSettingUp(t *testing.T) {
	testkit.Slow(t, "runs the built program")
	t.Parallel()
	story := func(name string, tell func(setupUser)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := setupUser{t, t.TempDir(), t.TempDir()}
			t.Cleanup(func() { u.run(0, "daemon stop") })
			tell(u)
		})
	}

	story("setup", func(u setupUser) {
		u.run(2, "setup curser", `Did you mean "cursor"?`)
		u.run(0, "setup Cursor --dry-run", "+ mcpServers.longrein = ", "dry run")
		u.wantNo(".cursor")
		u.run(0, "setup cursor", "Connected Cursor")
		u.run(0, "setup cursor --json", `"changes":[]`)
		u.run(0, "setup cursor --remove", "- mcpServers.longrein")
		u.run(0, "setup cursor --remove", "Nothing changed")

		testkit.WriteFile(u, filepath.Join(u.home, ".claude", "settings.json"), "{")
		u.run(1, "setup claude-code", "settings.json is not valid JSON", "Nothing was changed")
		u.wantNo(".claude.json")
	})

	story("doctor", func(u setupUser) {
		u.run(0, "doctor", "warning", "Run: npm install -g @openai/codex")
		u.run(0, "config set codex.bin absent")
		u.run(1, "doctor", "Run: longrein config set codex.bin PATH")
		u.run(0, "config unset codex.bin")
		testkit.WriteFile(u, filepath.Join(u.bin, "codex"), `#!/bin/sh
read -r line; echo '{"id":1,"result":{"userAgent":"longrein/9.0.0"}}'
read -r line; read -r line; echo '{"id":2,"result":{}}'; read -r line`)
		link := filepath.Join(u.bin, "longrein")
		if err := os.Symlink(binary, link); err != nil {
			u.Fatal(err)
		}
		u.run(0, "doctor", "not connected", "Run: longrein setup codex")
		u.run(0, "setup codex", link)
		u.run(0, "doctor --json", `"ok":true`, "runs "+link)
		if err := os.Remove(link); err != nil {
			u.Fatal(err)
		}
		u.run(1, "doctor", "cannot be run", "Run: longrein setup codex")
		u.run(0, "setup codex", "+ mcp_servers.longrein.command")
		u.run(0, "doctor")

		testkit.WriteFile(u, filepath.Join(u.home, ".longrein", "config.toml"), "retention = 'soon'")
		u.run(1, "doctor", "longrein config set retention")
		u.run(0, "config unset retention")
		u.run(0, "daemon stop")
		testkit.WriteFile(u, filepath.Join(u.home, ".longrein", "longrein.db"), strings.Repeat("no database", 100))
		u.run(1, "doctor", "the daemon cannot start")
	})

	story("install", func(u setupUser) {
		const unit = ".config/systemd/user/longrein.service"
		u.run(0, "daemon install --dry-run", "KillMode=mixed", "enable-linger")
		u.wantNo(unit)
		u.run(1, "daemon install", "Wrote ", "To finish", "systemctl --user enable --now longrein.service")
		testkit.WriteFile(u, filepath.Join(u.bin, "systemctl"), "#!/bin/sh\necho \"$*\" >> \"$HOME/calls\"\n")
		u.run(0, "daemon install", "is up to date", "The service is enabled")
		u.run(0, "daemon install --remove", "Removed ")
		u.wantNo(unit)
		u.run(0, "daemon install --remove", "Nothing changed")
		const want = "--user daemon-reload\n--user enable --now longrein.service\n--user disable longrein.service\n"
		if got, _ := os.ReadFile(filepath.Join(u.home, "calls")); string(got) != want {
			u.Errorf("systemctl got %q, want %q", got, want)
		}
	})
}
