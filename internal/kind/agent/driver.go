package agent

import (
	"context"
	"io"

	"github.com/longrein/longrein/api"
)

// Input and Result are the same for every agent.
type (
	// Input is what a task asks of its agent.
	Input = api.CodexInput
	// Result is what a task reports.
	Result = api.CodexResult
)

// Drivers returns the driver for the agent that an input names, in lower case, or refuses that name with an [api.Error].
// The name is "" for a kind that has only one agent.
type Drivers func(agent string) (Driver, error)

// Driver is all that the runtime needs to know of one agent program.
type Driver interface {
	// Name is what messages call the agent, such as "Codex".
	Name() string

	// Check refuses, with an [api.Error], an input that the agent cannot run in env. The input's sandbox is set by then.
	Check(ctx context.Context, in *Input, env map[string]string) error

	// Run starts the agent, gives it one turn or review, and reports what it does to turn.
	// It returns only when no process that it started is left, because that confirms a stop.
	//
	// A nil error means that the agent completed the turn. When ctx ends first, Run ends the
	// agent and returns the context's cause. Any other error is an [api.Failure], or comes from
	// [Turn.WaitForLimit] or [Turn.Lost].
	//
	// An agent that cannot be steered during a turn may leave [Turn.NewSteers] alone: a steer that
	// was not taken starts the next turn.
	Run(ctx context.Context, turn *Turn) error

	// RunConfined runs a program, and not the agent, in turn's sandbox and with no more rights than the agent
	// has there. It returns the program's exit status when no process is left. Its errors are as those of Run.
	RunConfined(ctx context.Context, turn *Turn, argv []string, output io.Writer) (exitCode int, err error)
}

// Cleaner is a [Driver] whose Run has something to remove from the checkout when it ends.
type Cleaner interface {
	// CleanUp does that for a Run in dir whose daemon died. Its processes have ended.
	CleanUp(dir string)
}
