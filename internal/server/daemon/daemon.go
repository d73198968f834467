// Package daemon wires longrein together: it takes the home, opens the store,
// registers the kinds, and serves the HTTP API until it is told to stop.
package daemon

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/carbon/feed"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/engine"
	"github.com/longrein/longrein/internal/files/durable"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/install/inherit"
	"github.com/longrein/longrein/internal/install/launch"
	"github.com/longrein/longrein/internal/install/version"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/ingest"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/netx/connlimit"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/receipt"
	"github.com/longrein/longrein/internal/server/httpapi"
	"github.com/longrein/longrein/internal/server/metrics"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/ui/mcpserver"
	"github.com/longrein/longrein/internal/ui/web"
)

const (
	// maxHold bounds how long a client that froze can keep tasks from starting.
	maxHold = 15 * time.Second
	// replyGrace is how long the replies under way have when the daemon exits.
	replyGrace = 2 * time.Second
	// settledAfter is when the garbage of starting is given back. An idle daemon
	// allocates too little to have it collected.
	settledAfter = 10 * time.Second
)

// Options configures a daemon.
type Options struct {
	Home    home.Dir
	Getenv  func(string) string
	Network Network
	// MoreKinds are run besides those in kinds.go, and in just the same way.
	MoreKinds []func(kind.Services) kind.Spec
	// OnDemand is set for a daemon that a command started because it needed one.
	OnDemand bool
	// Echo, if set, gets a copy of the log.
	Echo io.Writer
	// Ready, if set, is called once the socket is served.
	Ready func()
}

type daemon struct {
	opts   Options
	config *config.Config
	log    *slog.Logger
	db     store.DB
	grid   *feed.Service
	info   api.Daemon
	exit   context.CancelCauseFunc
}

// Run serves until ctx ends or a client stops the daemon. It then ends the
// processes of running tasks, and treats those tasks as it would after a crash.
//
// If another daemon serves the home, Run returns [ErrAlreadyRunning].
func Run(ctx context.Context, opts Options) error {
	lock, err := takeHome(ctx, opts.Home)
	if err != nil {
		return err
	}
	defer lock.Close()

	d := &daemon{opts: opts, config: config.New(opts.Home, opts.Getenv)}
	ctx, d.exit = context.WithCancelCause(ctx)
	defer d.exit(nil)
	log, closeLog, err := openLog(opts.Home, d.config, opts.Echo)
	if err != nil {
		return err
	}
	defer closeLog()
	d.log = log
	d.grid = feed.New(feed.Options{Config: d.config, Getenv: opts.Getenv, Log: log})
	defer d.grid.Close()
	go d.watchHome(ctx, lock)

	if err := d.run(ctx); err != nil {
		if opts.Echo == nil { // Otherwise the caller, who reports it, writes to the same place.
			log.Error("cannot start", "error", err)
		}
		return err
	}
	d.log.Info("stopped", "why", context.Cause(ctx))
	return nil
}

func (d *daemon) run(ctx context.Context) error {
	for _, warning := range d.config.Unknown() {
		d.log.Warn(warning)
	}
	if err := proc.KeepImage(string(d.opts.Home)); err != nil {
		d.log.Warn("tasks will not start if this program's file is removed", "error", err)
	}
	network, err := d.listen()
	if err != nil {
		return err
	}
	if network != nil {
		defer network.Close()
	}
	if err := d.openDB(ctx); err != nil {
		return err
	}
	defer d.db.Close()
	go d.watchDatabase(ctx)
	local, err := access.Local(ctx, d.db)
	if err != nil {
		return err
	}
	signer, err := loadSigner(ctx, d.db)
	if err == nil {
		err = receipt.Trust(d.opts.Home, signer.PublicKey())
	}
	if err != nil {
		return fmt.Errorf("load the key that signs receipts: %w", err)
	}
	observer := metrics.New(provider.Names()...)
	e, features, err := d.assemble(ctx, signer, observer)
	if err != nil {
		return err
	}
	defer e.Close()
	d.info = api.Daemon{
		Version: version.String(), PID: os.Getpid(), Home: string(d.opts.Home), Node: e.Node(), Database: d.db.String(),
		OnDemand: d.opts.OnDemand, Flags: d.opts.Network.Flags(), StartedAt: time.Now().UTC(), Restrictions: inherit.Restrictions(),
	}
	apiServer := httpapi.New(httpapi.Options{
		Engine: e, Features: features, DB: d.db, Daemon: d, Grid: d.grid, Metrics: observer.Handler(e), Local: local, Log: d.log,
		CanonicalURL: ingest.Canonical, CheckModelsPath: d.checkModelsPath,
		ReceiptKey: receipt.EncodeKey(signer.PublicKey()), Hosts: func() []string { return network.hosts(d.config) },
	})
	asModel, err := client.New(client.Options{Transport: apiServer.InProcess(), AsModel: true})
	if err != nil {
		return err
	}
	apiServer.Mount("/mcp", mcpserver.Handler(mcpserver.Options{Client: asModel, Log: d.log}))
	return d.serve(ctx, e, apiServer, network)
}

func (d *daemon) openDB(ctx context.Context) error {
	url, err := config.DatabaseURL.Get(d.config)
	if err == nil {
		d.db, err = store.Open(ctx, url, d.opts.Home.Database())
	}
	return err
}

// start serves a listener, until the server that it returns is shut down.
func (d *daemon) start(listener net.Listener, handler http.Handler, connContext func(context.Context, net.Conn) context.Context) *http.Server {
	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: httpapi.BodyGrace, IdleTimeout: time.Minute, MaxHeaderBytes: 64 << 10,
		ErrorLog: slog.NewLogLogger(d.log.Handler(), slog.LevelWarn), ConnContext: connContext,
	}
	go func() { d.exit(server.Serve(listener)) }()
	return server
}

// serve closes the engine before the listeners, so that callers who wait on a task
// hear how it ended.
func (d *daemon) serve(ctx context.Context, e *engine.Engine, apiServer *httpapi.Server, network *network) error {
	socket, err := d.opts.Home.Listen()
	if err != nil {
		return err
	}
	var servers []*http.Server
	if network != nil {
		secret, err := loadSeed(ctx, d.db, cookieSeed)
		if err != nil {
			return err
		}
		d.info.URL = network.url
		servers = append(servers, d.start(network, apiServer.Limit(web.ForTeam(apiServer, [32]byte(secret), apiServer.Network())), connlimit.Context))
	}
	servers = append(servers, d.start(socket, apiServer.Socket(), apiServer.SocketContext))
	d.log.Info("serving", "version", d.info.Version, "node", d.info.Node, "socket", d.opts.Home.Socket(), "url", d.info.URL, "database", d.info.Database)
	if d.opts.Ready != nil {
		d.opts.Ready()
	}

	// The clients that were waiting for this daemon go first: one of them may be
	// cancelling a task that is due.
	holdCtx, cancel := context.WithTimeout(ctx, maxHold)
	_ = launch.WithLock(holdCtx, d.opts.Home.ClaimLock(), func() error { return nil })
	cancel()
	e.Work()
	defer time.AfterFunc(settledAfter, debug.FreeOSMemory).Stop()
	<-ctx.Done()

	e.Close()
	graceCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), replyGrace)
	defer cancel()
	for _, server := range servers {
		if server.Shutdown(graceCtx) != nil {
			_ = server.Close() // Shutdown has already reported on the listener.
		}
	}
	if !errors.Is(context.Cause(ctx), errHomeGone) {
		_ = os.Remove(d.opts.Home.Socket()) // A stale socket does no harm.
	}
	return nil
}

func (d *daemon) Describe() api.Daemon             { return d.info }
func (d *daemon) Settings() ([]api.Setting, error) { return d.config.List() }
func (d *daemon) Exit()                            { d.exit(errors.New("a client asked")) }

// nodeID returns the home's lasting name in a shared database. A database of
// its own has only one node, so the file can be moved to another home.
func nodeID(dir home.Dir, db store.DB) (string, error) {
	if !db.Shared() {
		return engine.SoleNode, nil
	}
	stored, err := os.ReadFile(dir.NodeID())
	if errors.Is(err, fs.ErrNotExist) {
		id := make([]byte, 6)
		rand.Read(id)
		stored = hex.AppendEncode(nil, id)
		err = durable.Replace(dir.NodeID(), stored)
	}
	return strings.TrimSpace(string(stored)), err
}
