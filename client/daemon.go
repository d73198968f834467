package client

import (
	"context"
	"net/http"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

// Daemon describes the daemon.
func (c *Client) Daemon(ctx context.Context) (api.Daemon, error) {
	reply, err := call[wire.DaemonReply](ctx, c, http.MethodGet, "/api/daemon", nil)
	return reply.Daemon, err
}

// StopDaemon asks the daemon to exit, and returns before it has.
func (c *Client) StopDaemon(ctx context.Context, req api.ShutdownRequest) (api.Daemon, error) {
	reply, err := call[wire.DaemonReply](ctx, c, http.MethodPost, "/api/daemon/stop", req)
	return reply.Daemon, err
}

// Settings returns the daemon's settings, with secrets hidden.
func (c *Client) Settings(ctx context.Context) ([]api.Setting, error) {
	reply, err := call[wire.SettingsReply](ctx, c, http.MethodGet, "/api/settings", nil)
	return reply.Settings, err
}

// Backup has the daemon write its whole database to a new file.
func (c *Client) Backup(ctx context.Context, req api.BackupRequest) (api.Backup, error) {
	reply, err := call[wire.BackupReply](ctx, c, http.MethodPost, "/api/backup", req)
	return reply.Backup, err
}

// Nodes lists the daemons that share the database.
func (c *Client) Nodes(ctx context.Context) ([]api.Node, error) {
	reply, err := call[wire.NodesReply](ctx, c, http.MethodGet, "/api/nodes", nil)
	return reply.Nodes, err
}

// RetireNode declares a node gone for good, and ends the tasks that waited for it.
func (c *Client) RetireNode(ctx context.Context, id string) (api.RetireReply, error) {
	return call[api.RetireReply](ctx, c, http.MethodPost, "/api/nodes/"+segment(id)+"/retire", nil)
}
