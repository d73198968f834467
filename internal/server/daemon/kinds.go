package daemon

import (
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent/acp"
	"github.com/longrein/longrein/internal/kind/agent/codex"
	"github.com/longrein/longrein/internal/kind/command"
	"github.com/longrein/longrein/internal/kind/group"
	"github.com/longrein/longrein/internal/kind/ingest"
	"github.com/longrein/longrein/internal/kind/prompt"
	"github.com/longrein/longrein/internal/kind/sources"
)

// kinds lists every kind of task. A new kind is one more line here.
var kinds = []func(kind.Services) kind.Spec{
	command.Spec,
	codex.Spec,
	acp.Spec,
	prompt.Spec,
	ingest.Spec,
	ingest.CrawlSpec,
	sources.Spec,
	group.Spec,
}
