package acp

import (
	"cmp"
	"context"
	"io"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/acp/catalog"
)

// RunConfined implements [agent.Driver].
func (d driver) RunConfined(ctx context.Context, turn *agent.Turn, argv []string, output io.Writer) (int, error) {
	spec, err := turn.Program(argv, output)
	if err != nil {
		return 0, err
	}
	s := &session{driver: d, turn: turn}
	confined, release, err := s.confine(ctx, catalog.Place{Dir: turn.Dir, Env: turn.Env, Confined: true}, spec)
	if err != nil {
		return 0, cmp.Or(context.Cause(ctx), kind.Fail(api.FailStart, err.Error()))
	}
	defer release()
	return turn.RunToEnd(ctx, confined)
}
