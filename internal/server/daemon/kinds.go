package daemon

import (
	"context"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/engine"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/codex"
	"github.com/longrein/longrein/internal/kind/command"
	"github.com/longrein/longrein/internal/kind/ingest"
	"github.com/longrein/longrein/internal/kind/prompt"
)

// kinds lists every kind of task. A new kind is one more line here.
func (d *daemon) kinds() ([]engine.Registration, error) {
	briefs := func(ctx context.Context, workspace, name string) (id, text string, err error) {
		return evidence.ForPrompt(ctx, d.db.Reader(), workspace, name)
	}
	var all []engine.Registration
	for _, k := range []struct {
		kind        kind.Kind
		concurrency config.Key[int]
	}{
		{command.Kind{}, config.CommandConcurrency},
		{codex.New(d.config, d.opts.Home, briefs), config.CodexConcurrency},
		{prompt.New(d.config, d.opts.Home, d.grid, briefs), config.PromptConcurrency},
		{ingest.New(d.config, d.opts.Home, d.db), config.ContextConcurrency},
	} {
		n, err := k.concurrency.Get(d.config)
		if err != nil {
			return nil, err
		}
		all = append(all, engine.Registration{Kind: k.kind, Concurrency: n})
	}
	return all, nil
}
