package httpapi

import (
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/wire"
)

type namedSource struct {
	Source string `path:"source" doc:"The source's id, its 8-digit short id, its URL or, if it has none, its title."`
}

type versionText struct {
	Version string `path:"version" doc:"The version's id, as a brief cites it, or its first 8 digits."`
	api.SourceTextRequest
}

// evidenceRoutes are the routes to what context requests have gathered.
func (s *Server) evidenceRoutes() {
	db := s.opts.DB
	route(s, get("/api/sources", "listSources", "List sources", "Newest first, withdrawn ones included."),
		func(ctx context.Context, c access.Caller, in *api.PageRequest) (api.SourcesReply, error) {
			return evidence.Sources(ctx, db.Reader(), c.Workspace, *in)
		})

	route(s, get("/api/sources/{source}", "getSource", "Show a source and its versions", ""),
		func(ctx context.Context, c access.Caller, in *namedSource) (reply wire.SourceReply, err error) {
			reply.Source, err = evidence.Source(ctx, db.Reader(), c.Workspace, s.sourceName(in))
			return reply, err
		})

	route(s, post("/api/sources/{source}/withdraw", "withdrawSource", "Withdraw a source",
		"No brief quotes it again, its text is deleted from its versions and from the output of the tasks that read it, and snapshots that cite it become unavailable. It cannot be undone, and is safe to repeat."),
		func(ctx context.Context, c access.Caller, in *namedSource) (api.WithdrawReply, error) {
			return s.withdraw(context.WithoutCancel(ctx), c, s.sourceName(in))
		})

	route(s, get("/api/versions/{version}/text", "getVersionText", "Read the text of a source's version", "Its offsets are those that briefs cite."),
		func(ctx context.Context, c access.Caller, in *versionText) (api.SourceText, error) {
			return evidence.Text(ctx, db.Reader(), c.Workspace, in.Version, in.SourceTextRequest)
		})

	route(s, get("/api/briefs", "listBriefs", "List saved briefs", "Newest first. The action read_brief of /api/context reads one."),
		func(ctx context.Context, c access.Caller, in *api.PageRequest) (api.SnapshotsReply, error) {
			return evidence.List(ctx, db.Reader(), c.Workspace, *in)
		})
}

// withdraw takes several transactions. If it is cut short, a repeat does the rest.
func (s *Server) withdraw(ctx context.Context, c access.Caller, source string) (api.WithdrawReply, error) {
	reply, err := evidence.Withdraw(ctx, s.opts.DB, c.Workspace, source)
	if err != nil {
		return reply, err
	}
	readIt, err := evidence.ReadersOf(ctx, s.opts.DB.Reader(), reply.Source.ID)
	if err != nil {
		return reply, err
	}
	if err := s.opts.Engine.WithdrawOutputs(ctx, c, api.KindContext, readIt); err != nil {
		return reply, err
	}
	return reply, s.opts.DB.Reclaim(ctx)
}

func (s *Server) sourceName(in *namedSource) string {
	if url, err := s.opts.CanonicalURL(in.Source); err == nil {
		return url
	}
	return in.Source
}
