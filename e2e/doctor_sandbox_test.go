//go:build linux

package e2e

import (
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestDoctorTriesTheSandbox(t *testing.T) {
	t.Parallel()
	bwrap := testkit.Need(t, "LONGREIN_TEST_BWRAP", "bubblewrap")
	u := newUser(t, "")
	words := func(output string) string { return strings.Join(strings.Fields(output), " ") }
	u.env["PATH"] = u.root + "/bin"
	u.contains(words(u.run("doctor")), "warning sandbox", `no "bwrap" on the caller's PATH`, "Run: sudo ")
	u.run("config", "set", "agent.sandbox", "danger-full-access")
	u.contains(words(u.run("doctor")), "skipped sandbox agents run unconfined")
	u.run("config", "set", "agent.sandbox", "workspace-write")
	u.contains(words(u.exits(1, "doctor").stdout), "broken sandbox")
	u.install("bwrap", bwrap)
	u.contains(words(u.run("doctor")), "ok sandbox", "a probe write was denied")
}
