// Package acp is the driver that gives one turn to any agent that speaks the Agent Client Protocol.
//
// Each attempt has its own agent process under a supervisor, since no agent's own cancel ends
// all that it started. None of them confines its commands either, so the whole tree runs in a sandbox.
// What sets one agent apart from another is in package catalog.
package acp

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/acp/catalog"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/sandbox"
)

// patience is how long an agent may take over each step.
type patience struct {
	greeting, setUp time.Duration
	// After quiet, a silent agent is no longer shown as working. One that has not answered its prompt by unheard has failed.
	quiet, unheard time.Duration
}

var usualPatience = patience{greeting: 30 * time.Second, setUp: 2 * time.Minute, quiet: 20 * time.Second, unheard: 5 * time.Minute}

// Spec describes the kind [api.KindAgent], for a daemon that is starting.
func Spec(services kind.Services) kind.Spec {
	return agent.Spec(api.KindAgent, func(name string) (agent.Driver, error) {
		profile, err := catalog.Lookup(services.Settings, name)
		return driver{profile: profile, home: services.Home, patience: usualPatience}, err
	}, services)
}

type driver struct {
	profile  catalog.Profile
	home     home.Dir
	patience patience
}

// Name implements [agent.Driver].
func (d driver) Name() string { return d.profile.Title }

// ReportsCost implements [agent.CostReporter].
func (d driver) ReportsCost() bool { return d.profile.ReportsCost }

// Check implements [agent.Driver].
func (d driver) Check(ctx context.Context, in *agent.Input, env map[string]string) error {
	p := d.profile
	switch {
	case in.Effort != "" && len(p.Efforts) == 0:
		return refuse.Invalid("input.effort", "longrein cannot set an effort for %s; leave it out", p.Title)
	case in.Effort != "" && !slices.Contains(p.Efforts, in.Effort):
		return refuse.Invalid("input.effort", "%s has no effort %.40q; use one of %s", p.Title, in.Effort, strings.Join(p.Efforts, ", "))
	case in.Fast && !p.HasFast:
		return refuse.Invalid("input.fast", "longrein knows no fast mode of %s; leave it out", p.Title)
	}
	if _, err := p.Find(env); err != nil || in.Sandbox == api.SandboxFullAccess {
		return err
	}
	err := sandbox.Policy{Writable: []string{in.Cwd}}.Check(ctx, env)
	if unavailable, ok := errors.AsType[*sandbox.UnavailableError](err); ok {
		return refuse.Invalid("input.sandbox", "%s cannot be confined: %v", p.Title, unavailable)
	}
	return err
}

// Run implements [agent.Driver].
func (d driver) Run(ctx context.Context, turn *agent.Turn) error {
	env := turn.Env
	for restarts := 0; ; restarts++ {
		turn.Env = env // A session adds to it.
		s := &session{driver: d, turn: turn, calls: newCalls(), flood: newFloodGate()}
		err := s.run(ctx)
		if !s.exitedAtStart || restarts == d.profile.Restarts || ctx.Err() != nil {
			return err
		}
	}
}
