package acp

import (
	"context"
	"encoding/json"
	"time"

	sdk "github.com/coder/acp-go-sdk"
	"golang.org/x/time/rate"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/acp/link"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/sandbox"
)

// How long an agent has to save its history before it is killed.
const (
	// stopStep is for each of a cancel and an exit, when a turn is cut short.
	stopStep    = 400 * time.Millisecond
	exitTimeout = 1500 * time.Millisecond
)

// session is one agent process, and the one turn that it is given. A turn may take several prompts.
type session struct {
	driver

	turn   *agent.Turn
	link   *link.Link
	policy sandbox.Policy // if it is confined
	meta   link.Object
	// stopped is closed by a stop, after which nothing is allowed.
	stopped <-chan struct{}

	// exitedAtStart is set if the agent exited by itself before it answered the greeting.
	exitedAtStart bool

	greeted  bool
	canSteer bool
	id       string
	models   []string // that it offers

	prompt *prompt // the latest, or nil before the first
	// started is set once the session is known to have the first message.
	started  bool
	steers   steers
	speech   speech
	calls    calls
	requests []*request // that wait for a person
	flood    *rate.Limiter
}

// run has the agent do the turn. When it returns, no process is left.
func (s *session) run(ctx context.Context) error {
	s.turn.Doing("starting " + s.profile.Title)
	s.stopped = ctx.Done()
	release, err := s.start(ctx)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if err != nil {
		return kind.Fail(api.FailStart, err.Error())
	}
	defer release()
	defer s.link.Kill() // for a panic; it can be repeated

	err = s.setUp(ctx)
	if err == nil {
		err = s.converse(ctx)
	}
	exit := s.end(ctx)
	if err == nil { // A turn that ended by itself just as a timeout or a shutdown came still counts.
		return nil
	}
	return s.explain(ctx, err, exit)
}

// end stops everything that the agent has started, and returns when nothing is left.
// It runs after a normal turn too, because commands outlive their turn.
func (s *session) end(ctx context.Context) proc.Exit {
	wait := func(limit time.Duration, done func() bool) {
		step, cancel := context.WithTimeout(context.WithoutCancel(ctx), limit)
		defer cancel()
		for !done() {
			if s.link.Next(step, nil) != nil {
				return // Whatever happened, the next step follows.
			}
		}
	}
	if ctx.Err() != nil {
		s.link.CountAliveAsKilled()
	}
	limit := exitTimeout
	if s.busy() {
		// Without a cancel, Gemini takes the end of its input for the end of a command, and goes on.
		s.cancel()
		wait(stopStep, func() bool { return !s.busy() })
		limit = stopStep
	}
	if s.prompt != nil { // Before that there is nothing to save.
		s.link.CloseInput()
		wait(limit, func() bool { return false })
	}
	exit := s.link.Kill()
	s.turn.Killed(exit.Killed)
	s.sayHeld()
	return exit
}

// Notified implements [link.Handler].
func (s *session) Notified(method string, params json.RawMessage) {
	// A session that is loaded first repeats all its history, and a command's output may come as fast as it likes.
	exempt := s.id != "" && s.prompt == nil
	if method == sdk.ClientMethodSessionUpdate && s.prompt != nil {
		exempt = s.updated(params)
	}
	if !exempt {
		s.meter(params)
	}
}

// newFloodGate lets through far more than a model can write: 1,000 messages or KiB a second, after a first 50,000.
func newFloodGate() *rate.Limiter { return rate.NewLimiter(1000, 50_000) }

func (s *session) meter(message []byte) {
	if !s.flood.AllowN(time.Now(), 1+len(message)>>10) {
		s.link.Break(link.Fault("flooded its output"))
	}
}
