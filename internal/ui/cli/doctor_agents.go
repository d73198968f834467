package cli

import (
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/kind/agent/acp/catalog"
	"github.com/longrein/longrein/internal/proc"
)

// checkAgents looks for each agent that speaks ACP, as a task submitted from here would.
// It starts none, since each takes seconds.
func (a *app) checkAgents() (checks []check) {
	settings := a.settings()
	for _, name := range catalog.Names(settings) {
		checks = append(checks, checkAgent(settings, name))
	}
	return checks
}

func checkAgent(settings *config.Config, name string) check {
	c := check{Name: "agent " + name, Status: checkSkipped}
	profile, err := catalog.Lookup(settings, name)
	if err != nil {
		c.Detail = "its setting cannot be read"
		return c
	}
	path, err := profile.Find(proc.Environ())
	switch {
	case err == nil:
		c.Status, c.Detail = checkOK, path
	case profile.Configured: // An agent is broken only for someone who has named it.
		c.Status, c.Detail = checkBroken, err.Error()
	default:
		c.Detail, c.Fix = "it is not installed, or not on your PATH", profile.InstallCommand()
	}
	return c
}
