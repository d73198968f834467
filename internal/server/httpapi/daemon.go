package httpapi

import (
	"context"
	"path/filepath"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/wire"
)

// Daemon is the process that runs the server.
type Daemon interface {
	Describe() api.Daemon
	Settings() ([]api.Setting, error)
	// Backup writes the database to a new file.
	Backup(ctx context.Context, path string) (api.Backup, error)
	// Exit begins a clean exit, and returns at once.
	Exit()
}

type namedNode struct {
	Node string `path:"node" doc:"The node's id."`
	Body noFields
}

func (s *Server) daemonRoutes() {
	route(s, get(healthPath, "getHealth", "Check the daemon", "200 if the daemon can read its database, and 503 if not. It needs no key."),
		func(ctx context.Context, _ access.Caller, _ *struct{}) (wire.Health, error) {
			_, err := s.opts.Engine.Tasks().LastEvent(ctx, s.opts.Local)
			return wire.Health{Status: "ok"}, err
		})

	route(s, socketOnly(get("/api/daemon", "getDaemon", "Describe the daemon", "")),
		func(ctx context.Context, c access.Caller, _ *struct{}) (reply wire.DaemonReply, err error) {
			reply.Daemon = s.opts.Daemon.Describe()
			reply.Daemon.Live, err = s.opts.Engine.Live(ctx, c)
			return reply, err
		})

	route(s, socketOnly(post("/api/daemon/stop", "stopDaemon", "Stop the daemon", "A conflict while tasks run, unless force is set. The daemon exits after the reply.")),
		func(ctx context.Context, _ access.Caller, in *body[*api.ShutdownRequest]) (wire.DaemonReply, error) {
			if err := s.opts.Engine.Drain(ctx, orZero(in.Body).Force); err != nil {
				return wire.DaemonReply{}, err
			}
			s.opts.Daemon.Exit()
			return wire.DaemonReply{Daemon: s.opts.Daemon.Describe()}, nil
		})

	route(s, socketOnly(get("/api/nodes", "listNodes", "List the nodes", "")),
		func(ctx context.Context, _ access.Caller, _ *struct{}) (wire.NodesReply, error) {
			nodes, err := s.opts.Engine.Nodes(ctx)
			return wire.NodesReply{Nodes: nodes}, err
		})

	route(s, socketOnly(post("/api/nodes/{node}/retire", "retireNode", "Retire a node that is gone for good",
		"Its live pinned tasks fail, and their stops are confirmed on the caller's word. A node that is up is a conflict.")),
		func(ctx context.Context, _ access.Caller, in *namedNode) (api.RetireReply, error) {
			return s.opts.Engine.Retire(ctx, in.Node)
		})

	route(s, socketOnly(get("/api/settings", "listSettings", "List the settings in force", "Secrets are never returned.")),
		func(context.Context, access.Caller, *struct{}) (wire.SettingsReply, error) {
			settings, err := s.opts.Daemon.Settings()
			return wire.SettingsReply{Settings: settings}, err
		})

	route(s, socketOnly(post("/api/backup", "writeBackup", "Write a backup", "The whole database at one instant, as a SQLite file, whichever database is in use.")),
		func(ctx context.Context, _ access.Caller, in *body[api.BackupRequest]) (reply wire.BackupReply, err error) {
			if !filepath.IsAbs(in.Body.Path) {
				return reply, refuse.Invalid("path", "%q is relative, and the daemon does not know to what; give an absolute path", in.Body.Path)
			}
			reply.Backup, err = s.opts.Daemon.Backup(ctx, in.Body.Path)
			return reply, err
		})

	metrics := get("/metrics", "getMetrics", "Read the metrics", "Of all workspaces. A key must be allowed metrics.")
	metrics.Responses = textResponse("In Prometheus's text format.", "text/plain")
	register(s, metrics, func(_ context.Context, c access.Caller, _ *struct{}) (*huma.StreamResponse, error) {
		return &huma.StreamResponse{Body: func(hc huma.Context) {
			r, w := humago.Unwrap(hc)
			s.opts.Metrics.ServeHTTP(w, r)
		}}, c.Require(api.AllowMetrics)
	})
}
