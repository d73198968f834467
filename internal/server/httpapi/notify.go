package httpapi

import (
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/wire"
)

type targetControl struct {
	ID   string `path:"id" doc:"The target's id."`
	Body noFields
}

// notifyRoutes are the routes that say where notices go.
func (s *Server) notifyRoutes() {
	route(s, post("/api/notify", "addTarget", "Add a target for notices", "A key may add only a URL with a public address. No reply ever holds the URL or the command."),
		func(ctx context.Context, c access.Caller, in *body[api.TargetRequest]) (api.TargetReply, error) {
			return s.opts.Notify.Add(ctx, c, in.Body)
		})
	route(s, get("/api/notify", "listTargets", "List the targets for notices", "Each with its last delivery or error."),
		func(ctx context.Context, c access.Caller, _ *struct{}) (wire.TargetsReply, error) {
			targets, err := s.opts.Notify.List(ctx, c)
			return wire.TargetsReply{Targets: targets}, err
		})
	route(s, post("/api/notify/{id}/test", "testTarget", "Send a test notice", "It is sent now, and once. If it does not arrive, the reply is still a 200, and its target has the error."),
		func(ctx context.Context, c access.Caller, in *targetControl) (api.TargetReply, error) {
			return s.opts.Notify.Test(ctx, c, in.ID)
		})
	route(s, post("/api/notify/{id}/remove", "removeTarget", "Remove a target for notices", "The notices that wait for it are dropped."),
		func(ctx context.Context, c access.Caller, in *targetControl) (api.TargetReply, error) {
			return s.opts.Notify.Remove(ctx, c, in.ID)
		})
}
