// Package codex is the driver that gives Codex one turn or review.
//
// Each attempt has its own app-server under a supervisor, on the user's own
// Codex login and settings. That is the only way to stop it for certain: Codex's
// interrupt reaches neither its shell commands nor its sub-agents.
package codex

import (
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/task"
)

// afterStartRace says how often Codex is started again. Processes that share a
// Codex home can race to set it up, or to refresh its login.
var afterStartRace = task.RetryPolicy{Retries: 1}

// Spec describes the kind [api.KindCodex], for a daemon that is starting.
func Spec(services kind.Services) kind.Spec {
	return agent.Spec(api.KindCodex, func(string) (agent.Driver, error) { return driver{settings: services.Settings}, nil }, services)
}

type driver struct {
	settings *config.Config
}

// Name implements [agent.Driver].
func (driver) Name() string { return "Codex" }

// Check implements [agent.Driver].
func (d driver) Check(_ context.Context, _ *agent.Input, env map[string]string) error {
	_, err := appserver.Find(d.settings, env)
	return err
}

// Run implements [agent.Driver].
func (d driver) Run(ctx context.Context, turn *agent.Turn) error {
	for tries := 1; ; tries++ {
		s := newSession(d.settings, turn)
		err := s.run(ctx)
		_, retry := afterStartRace.Next(tries)
		if !retry || ctx.Err() != nil || !s.lostStartRace(err) {
			return err
		}
	}
}
