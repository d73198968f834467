package cli

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/files/durable"
	"github.com/longrein/longrein/internal/install/inherit"
	"github.com/longrein/longrein/internal/install/version"
	"github.com/longrein/longrein/internal/proc"
)

// checkStatus is the outcome of a check. Only checkBroken fails the command.
type checkStatus string

const (
	checkOK      checkStatus = "ok"
	checkSkipped checkStatus = "skipped"
	checkWarning checkStatus = "warning"
	checkBroken  checkStatus = "broken"
)

// check is one finding of the doctor.
type check struct {
	Name   string      `json:"name"`
	Status checkStatus `json:"status"`
	Detail string      `json:"detail"`
	// Fix is the command that mends it, unless Detail already says what to do.
	Fix string `json:"fix,omitempty"`
}

func anyBroken(checks []check) bool {
	return slices.ContainsFunc(checks, func(c check) bool { return c.Status == checkBroken })
}

func (a *app) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Check that everything works, and say how to mend what does not",
		Long: `Check the home, the settings, the daemon, the database, Codex, the other agents, their sandbox and each host,
and say how to mend each fault. It starts the daemon if none runs, and exits with 1 if something is broken.

With LONGREIN_URL, it checks that server and the key instead of the daemon.`,
		Args: arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx := cmd.Context()
			var checks []check
			if a.transport == nil {
				checks = append([]check{a.checkServer(ctx)}, a.checkHosts()...)
			} else {
				checks = slices.Concat([]check{a.checkHome()}, a.checkSettings(), a.checkDaemon(ctx), a.checkCodex(ctx), a.checkAgents(), a.checkSandbox(ctx), a.checkHosts())
			}
			if ctx.Err() != nil {
				return ctx.Err()
			}
			a.result(map[string]any{"ok": !anyBroken(checks), "checks": checks}, func() { a.printChecks(checks) })
			if anyBroken(checks) {
				return exitError
			}
			return nil
		},
	}
}

func (a *app) printChecks(checks []check) {
	colours := map[checkStatus]colour{checkOK: green, checkSkipped: dim, checkWarning: yellow, checkBroken: red}
	var rows [][]string
	for _, c := range checks {
		rows = append(rows, []string{a.stdout.paint(colours[c.Status], string(c.Status)), c.Name, plain(c.Detail)})
		if c.Fix != "" {
			rows = append(rows, []string{"", "", "Run: " + a.stdout.paint(bold, plain(c.Fix))})
		}
	}
	for _, line := range columns(rows) {
		a.stdout.line(line)
	}
}

func (a *app) checkHome() check {
	dir := string(a.home)
	if err := a.home.Ensure(); err != nil {
		return check{Name: "home", Status: checkBroken, Detail: err.Error()}
	}
	probe := filepath.Join(dir, "longrein.probe-"+rand.Text())
	if err := durable.Create(probe, make([]byte, 64<<10)); err != nil {
		return check{Name: "home", Status: checkBroken, Detail: fmt.Sprintf("it cannot be written: %v. Free some space on its disk, or mend its permissions", err)}
	}
	_ = os.Remove(probe) // It has just been made.
	if info, err := os.Stat(dir); err == nil && runtime.GOOS != "windows" && info.Mode().Perm() != 0o700 {
		return check{
			Name: "home", Status: checkWarning, Fix: proc.ShellLine([]string{"chmod", "700", dir}),
			Detail: fmt.Sprintf("%s has mode %o, and should be yours alone", dir, info.Mode().Perm()),
		}
	}
	return check{Name: "home", Status: checkOK, Detail: dir}
}

func (a *app) checkSettings() (checks []check) {
	for _, err := range a.settings().Check() {
		checks = append(checks, check{Name: "settings", Status: checkBroken, Detail: err.Error()})
	}
	for _, warning := range a.settings().Unknown() {
		checks = append(checks, check{Name: "settings", Status: checkWarning, Detail: warning})
	}
	if checks == nil {
		return []check{{Name: "settings", Status: checkOK, Detail: a.home.Config()}}
	}
	return checks
}

func (a *app) checkServer(ctx context.Context) check {
	me, err := a.client.Me(ctx)
	if err != nil {
		return check{Name: "server", Status: checkBroken, Detail: err.Error()}
	}
	return check{Name: "server", Status: checkOK, Detail: fmt.Sprintf("it knows the key as %s's, working in the workspace of %s", me.Account.Name, me.Workspace.Name)}
}

// checkDaemon also checks the database, which only the daemon opens.
func (a *app) checkDaemon(ctx context.Context) []check {
	const restart = "longrein daemon restart"
	// Listing the settings needs a daemon and no database; describing it needs both.
	_, startErr := a.client.Settings(ctx)
	d, err := a.passive.Daemon(ctx)
	switch {
	case err != nil && startErr != nil:
		return []check{
			{Name: "daemon", Status: checkBroken, Detail: startErr.Error()},
			{Name: "database", Status: checkSkipped, Detail: "it is checked through the daemon"},
		}
	case err != nil:
		return []check{
			{Name: "daemon", Status: checkOK, Detail: "running"},
			{Name: "database", Status: checkBroken, Detail: fmt.Sprintf("%v; see %s", err, a.home.Log()), Fix: restart},
		}
	}
	daemon := check{Name: "daemon", Status: checkOK, Detail: fmt.Sprintf("version %s, pid %d", d.Version, d.PID)}
	if version.Differ(d.Version, version.String()) {
		daemon.Status, daemon.Fix = checkWarning, restart
		daemon.Detail += ", but this is longrein " + version.String()
	}
	checks := []check{daemon}
	if len(d.Restrictions) > 0 {
		checks = append(checks, checkRestrictions(d.Restrictions))
	}
	return append(checks, check{Name: "database", Status: checkOK, Detail: d.Database})
}

// checkRestrictions passes only those that come with the container that this command is in too.
func checkRestrictions(daemon []api.Restriction) check {
	c := check{Name: "restrictions", Status: checkWarning, Detail: "the daemon and every task have: " + inWords(daemon)}
	switch {
	case len(inherit.Beyond(daemon, inherit.Restrictions())) > 0:
		c.Fix = "longrein daemon restart"
	case slices.ContainsFunc(daemon, func(r api.Restriction) bool { return !r.Usual }):
		c.Detail += `. So has this command; run "longrein daemon restart" from a shell that has not`
	default:
		c.Status = checkOK
	}
	return c
}
