package codex

import (
	"context"
	"errors"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/proc"
)

// How long each step waits for Codex. When one runs out, the next step follows,
// and the last needs nothing from Codex.
const (
	setUpTimeout     = 2 * time.Minute
	interruptTimeout = 1500 * time.Millisecond
	cleanTimeout     = 300 * time.Millisecond
	unhurriedClean   = 3 * time.Second
	exitTimeout      = 1500 * time.Millisecond
)

// session is one app-server process, and the one turn that it is given.
type session struct {
	settings *config.Config
	turn     *agent.Turn

	server  *appserver.Server
	opened  bool   // it has answered the handshake
	sandbox string // that of the turn
	thread  string
	seen    seen
	ending  bool // what is still under way is being ended
}

func newSession(settings *config.Config, turn *agent.Turn) *session {
	return &session{settings: settings, turn: turn, seen: seen{
		commands: map[string]string{}, usage: map[string]appserver.Usage{}, limits: map[string]appserver.Limit{},
		edits: map[string]api.Entry{}, noEntry: map[string]bool{}, begun: map[string]bool{}, withdraw: map[string]func(){},
	}}
}

// run has Codex do the turn. When it returns, no process is left.
func (s *session) run(ctx context.Context) error {
	s.turn.Doing("starting Codex")
	if err := s.startServer(); err != nil {
		return err
	}
	s.server.OnNotification = s.notified
	s.server.OnRequest = s.requested
	s.server.OnToolResult = s.toolEnded
	defer s.server.Kill() // for a panic; it can be repeated

	err := s.work(ctx)
	exit := s.end(ctx)
	s.turn.EndMessage()
	// A turn that ended by itself just as a timeout or a shutdown came still counts.
	if s.seen.ended != nil && s.seen.ended.Status == "completed" {
		return s.checkTaken()
	}
	return s.explain(ctx, err, exit)
}

func (s *session) startServer(flags ...string) error {
	path, err := appserver.Find(s.settings, s.turn.Env)
	if err == nil {
		s.server, err = appserver.Start(path, s.turn.Dir, s.turn.Env, s.turn.Marker, flags...)
	}
	if err != nil {
		return kind.Fail(api.FailStart, err.Error())
	}
	return nil
}

// work returns when the turn has ended, or cannot go on.
func (s *session) work(ctx context.Context) error {
	if err := s.setUp(ctx); err != nil {
		return err
	}
	err := s.server.HandleUntil(ctx, s.turn.Changed(), func() bool {
		s.turn.PassAnswers(ctx)
		s.sendSteers()
		return s.seen.ended != nil || s.seen.unreachable != nil
	})
	switch {
	case err != nil:
		return err
	case s.seen.ended == nil:
		return s.seen.unreachable
	case s.seen.ended.Status == "completed":
		return nil
	}
	return s.turnFailure(ctx)
}

// end stops everything that Codex has started, gently where it can be, and
// returns when nothing is left. It runs after a normal turn too, because commands
// and sub-agents outlive their turn.
func (s *session) end(ctx context.Context) proc.Exit {
	s.ending = true
	step := func(limit time.Duration, done func() bool) {
		stepCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), limit)
		defer cancel()
		_ = s.server.HandleUntil(stepCtx, nil, done) // Whatever happened, the next step follows.
	}
	if ctx.Err() != nil {
		s.server.CountAliveAsKilled()
	}
	if s.seen.asked && s.seen.ended == nil {
		// With a turn's id, an interrupt that comes before the turn is active is
		// refused and the turn runs on. An empty id means whichever turn there is.
		refused := false
		s.server.Send("turn/interrupt", appserver.Object{"threadId": s.thread, "turnId": ""}, func(_ appserver.Raw, err error) { refused = err != nil })
		step(interruptTimeout, func() bool { return refused || s.seen.ended != nil })
	}
	// A sandboxed command that is still open when Codex exits leaves empty
	// directories in the project. Any other is quicker to kill.
	if s.sandbox == api.SandboxFullAccess {
		clear(s.seen.commands)
	}
	cleaned := map[string]bool{}
	clean := func() bool {
		for _, thread := range s.seen.commands {
			if !cleaned[thread] {
				cleaned[thread] = true
				s.server.Send("thread/backgroundTerminals/clean", appserver.Object{"threadId": thread}, nil)
			}
		}
		return len(s.seen.commands) == 0
	}
	// Unless a stop is waiting, a busy machine gets more time for that.
	unhurried, cancel := context.WithTimeout(ctx, unhurriedClean)
	defer cancel()
	_ = s.server.HandleUntil(unhurried, nil, clean)
	step(cleanTimeout, clean)
	s.server.CloseInput()
	step(exitTimeout, func() bool { return false })
	exit := s.server.Kill()
	s.turn.Killed(exit.Killed)
	return exit
}

// lostStartRace reports whether the session failed, before doing any work, in a
// way that another process starting at the same moment can cause.
func (s *session) lostStartRace(err error) bool {
	failure, ok := errors.AsType[*api.Failure](err)
	if !ok || s.seen.worked {
		return false
	}
	return failure.Code == api.FailCodexExited && !s.opened || aboutTokenRefresh(failure.Message)
}
