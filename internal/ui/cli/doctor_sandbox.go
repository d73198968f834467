package cli

import (
	"context"
	"errors"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/sandbox"
)

// checkSandbox makes the sandbox that an agent submitted from here would run in.
func (a *app) checkSandbox(ctx context.Context) []check {
	c := check{Name: "sandbox", Status: checkSkipped}
	ceiling, setting, err := config.Sandbox(a.settings(), api.KindAgent)
	if err != nil {
		c.Detail = "the setting cannot be read"
		return []check{c}
	}
	if ceiling == api.SandboxFullAccess {
		c.Detail = "agents run unconfined, since " + setting + " is " + ceiling
		return []check{c}
	}
	err = sandbox.Check(ctx, proc.Environ())
	if err == nil {
		c.Status, c.Detail = checkOK, "it confines agents: a probe write was denied"
		return []check{c}
	}

	// Only agent tasks need it, so it is broken only for someone who has chosen their sandbox.
	c.Status, c.Detail = checkWarning, err.Error()
	if chosen, _ := config.AgentSandbox.Get(a.settings()); chosen != "" {
		c.Status = checkBroken
	}
	if unavailable, ok := errors.AsType[*sandbox.UnavailableError](err); ok {
		c.Detail, c.Fix = unavailable.Cause+". No agent but Codex can run confined", unavailable.Fix
	}
	return []check{c}
}
