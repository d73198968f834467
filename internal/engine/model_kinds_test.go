package engine

import (
	"context"
	"database/sql"
	"errors"
	"sync/atomic"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

var standInKinds = []string{api.KindPrompt, api.KindCodex, api.KindContext, api.KindCommand}

// stage is where the workers of one node wait to be told what to do. They do nothing
// unasked, not even at a stop, so between two steps of a test nothing moves.
type stage struct {
	workspace string
	now       func() time.Time
	entered   chan *player
	closing   chan struct{}
}

// player is an attempt or a poll.
type player struct {
	kind.Attempt

	ctx  context.Context
	poll bool
	exit chan func() (any, error)
}

func (s *stage) play(ctx context.Context, a kind.Attempt, poll bool) (any, error) {
	if a.Task().WorkspaceID != s.workspace { // A sequence that failed has left it behind.
		a.Keep(kind.Progress{RemoteWork: new("")})
		return nil, kind.Fail("left_behind", "")
	}
	p := &player{a, ctx, poll, make(chan func() (any, error), 1)}
	s.entered <- p
	select {
	case exit := <-p.exit:
		return exit()
	case <-s.closing:
		<-ctx.Done()
		return nil, context.Cause(ctx)
	}
}

// kinds returns a stand-in for each real kind, with a single slot.
func (s *stage) kinds() []kind.Spec {
	prompt, codex := s.spec(api.KindPrompt), s.spec(api.KindCodex)
	prompt.Poll = func(ctx context.Context, a kind.Attempt) (any, error) { return s.play(ctx, a, true) }
	codex.CheckSteer = func(*task.Record) error { return nil }
	codex.Interruptible = true
	return []kind.Spec{prompt, codex, s.spec(api.KindContext), s.spec(api.KindCommand)}
}

func (s *stage) spec(name string) kind.Spec {
	spec := kind.Spec{Name: name, NewInput: func() any { return new(standInInput) }, Work: standIn{s, name}, Concurrency: 1}
	if name == api.KindCodex || name == api.KindCommand {
		spec.Placement = kind.ThisNode
		spec.RunsPrograms = true
	}
	return spec
}

// standIn treats a lost attempt as the real kind with its name does.
type standIn struct {
	*stage

	name string
}

type standInInput struct {
	Text string `json:"text"`
}

func (k standIn) Check(context.Context, *kind.Submission) (kind.Accepted, error) {
	return kind.Accepted{Title: k.name}, nil
}

func (k standIn) Run(ctx context.Context, a kind.Attempt) (any, error) { return k.play(ctx, a, false) }

func (k standIn) Recover(_ context.Context, a kind.Attempt, _ time.Time) error {
	switch {
	case a.Task().RemoteWork != "":
		return &kind.PollLater{At: k.now()}
	case k.name == api.KindCommand:
		return kind.Fail(api.FailWorkerLost, "lost")
	}
	return &kind.Later{Why: "lost"}
}

// crashable drops every write once its node has crashed, so closing the node stores nothing.
// It reports no error, which a closing engine would spend its grace on.
type crashable struct {
	store.DB

	crashed atomic.Bool
}

func (c *crashable) Write(ctx context.Context, fn store.TxFunc) error {
	if !c.crashed.Load() {
		return c.DB.Write(ctx, fn)
	}
	// It is run and rolled back. A batch that is not run takes none of its writes, and is begun again without end.
	_ = c.DB.Write(ctx, func(ctx context.Context, tx *sql.Tx) error { return errors.Join(fn(ctx, tx), sql.ErrTxDone) })
	return nil
}
