// Package httpapi is the HTTP API. It knows who is calling, checks the shape of each
// request, and describes itself in OpenAPI. Every front end (the command line, the MCP
// server and the dashboard) uses the engine only through it.
package httpapi

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/engine"
	"github.com/longrein/longrein/internal/feature/branches"
	"github.com/longrein/longrein/internal/feature/delivery"
	"github.com/longrein/longrein/internal/feature/diffs"
	"github.com/longrein/longrein/internal/feature/notify"
	"github.com/longrein/longrein/internal/feature/quota"
	"github.com/longrein/longrein/internal/feature/receipts"
	"github.com/longrein/longrein/internal/feature/routine"
	"github.com/longrein/longrein/internal/feature/transcripts"
	"github.com/longrein/longrein/internal/install/version"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
)

const jsonType = "application/json"

// Features are those that have routes of their own, or a part in others.
type Features struct {
	Branches    *branches.Branches
	Delivery    *delivery.Delivery
	Diffs       *diffs.Diffs
	Transcripts *transcripts.Transcripts
	Quota       *quota.Quota
	Receipts    *receipts.Receipts
	Routines    *routine.Routines
	Notify      *notify.Notify
}

// Options configures a server.
type Options struct {
	Engine *engine.Engine
	Features
	DB     store.DB
	Daemon Daemon
	Grid   Grid
	// Metrics serves /metrics.
	Metrics http.Handler
	// Local is the identity of whoever reaches the socket.
	Local access.Caller
	// ReceiptKey is the public key of the receipts, in base64.
	ReceiptKey string
	// CanonicalURL gives the one spelling of a source's address.
	CanonicalURL func(string) (string, error)
	// CheckModelsPath refuses a path that a model may not name.
	CheckModelsPath func(field, path string) error
	// Hosts returns the names by which this server may be reached over TCP.
	Hosts func() []string
	Log   *slog.Logger
}

// Server serves the routes: see [Server.Socket], [Server.Network] and [Server.InProcess].
type Server struct {
	opts Options
	mux  *http.ServeMux
	api  huma.API
	// bodyLimits holds the limits above maxBodyBytes, by method and path.
	bodyLimits map[string]int64
	// mounted holds the paths that were given to [Server.Mount].
	mounted map[string]bool
	memory  *budget.Requests
}

// New returns a server.
func New(opts Options) *Server {
	useOurErrors()
	config := huma.DefaultConfig("longrein", version.String())
	config.Info.Description = "Background tasks for AI agents, with a stop that is stored, carried out and confirmed."
	config.CreateHooks, config.DocsPath, config.SchemasPath = nil, "", "" // no $schema links, and no page that loads from elsewhere
	config.RejectUnknownQueryParameters = true

	s := &Server{opts: opts, mux: http.NewServeMux(), bodyLimits: map[string]int64{}, mounted: map[string]bool{}, memory: budget.NewRequests()}
	s.api = humago.New(s.mux, config)
	s.taskRoutes()
	s.controlRoutes()
	s.rowRoutes()
	s.branchRoutes()
	s.routineRoutes()
	s.notifyRoutes()
	s.eventRoutes()
	s.daemonRoutes()
	s.forecastRoutes()
	s.contextRoute()
	s.evidenceRoutes()
	s.accessRoutes()
	s.describeKinds()
	s.describeAccess()
	s.mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		writeError(w, refuse.With(api.CodeNotFound, "there is no route %.10s %.100q; /openapi.json lists them all", r.Method, r.URL.Path))
	})
	return s
}

// Mount serves a front end at a path. Its requests come with a caller, whom
// [Server.InProcess] acts for, and they end if that caller loses access.
func (s *Server) Mount(path string, frontEnd http.Handler) {
	s.mounted[path] = true
	s.mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
		c := callerOf(r.Context())
		ctx, end := context.WithCancel(r.Context())
		defer end()
		if c.Remote() {
			if err := s.checkHost(r); err != nil {
				writeError(w, err)
				return
			}
			go func() {
				if refusal := api.CodeOf(s.opts.Engine.AwaitRefusal(ctx, c)); refusal == api.CodeUnauthenticated || refusal == api.CodeForbidden {
					end()
				}
			}()
		}
		frontEnd.ServeHTTP(w, r.WithContext(context.WithValue(ctx, outerKey{}, ctx)))
	})
}

// body is a request or a reply that is only a JSON body.
type body[T any] struct{ Body T }

// named is a request about one task.
type named struct {
	ID string `path:"id" doc:"The task's id, its 8-digit short id, or its name."`
}

// route registers a handler that answers 200 with a JSON body.
func route[In, Out any](s *Server, op huma.Operation, handle func(context.Context, access.Caller, *In) (Out, error)) {
	register(s, op, func(ctx context.Context, c access.Caller, in *In) (*body[Out], error) {
		out, err := handle(ctx, c, in)
		return &body[Out]{out}, err
	})
}

func register[In, Out any](s *Server, op huma.Operation, handle func(context.Context, access.Caller, *In) (*Out, error)) {
	if op.MaxBodyBytes != 0 {
		s.bodyLimits[op.Method+" "+op.Path] = op.MaxBodyBytes
	}
	op.MaxBodyBytes, op.BodyReadTimeout = cmp.Or(op.MaxBodyBytes, maxBodyBytes), -1 // The server has read the body.
	op.Middlewares = append(op.Middlewares, func(ctx huma.Context, next func(huma.Context)) {
		r, w := humago.Unwrap(ctx)
		c := callerOf(r.Context())
		if err := s.reserveReply(r, c, op.OperationID); err != nil {
			writeError(w, s.publicError(r.Context(), c.Remote(), op.OperationID, err))
			return
		}
		next(ctx)
	})
	huma.Register(s.api, op, func(ctx context.Context, in *In) (*Out, error) {
		c := callerOf(ctx)
		out, err := handle(ctx, c, in)
		if err != nil {
			return nil, (*Error)(s.publicError(ctx, c.Remote(), op.OperationID, err))
		}
		return out, nil
	})
}

func get(path, id, summary, description string) huma.Operation {
	return huma.Operation{Method: http.MethodGet, Path: path, OperationID: id, Summary: summary, Description: description}
}

func post(path, id, summary, description string) huma.Operation {
	op := get(path, id, summary, description)
	op.Method = http.MethodPost
	return op
}

// socketOnlyMark is how the OpenAPI document marks a route that no key may use.
const socketOnlyMark = "x-socket-only"

// socketOnly refuses a route to every key, before it reads the request.
func socketOnly(op huma.Operation) huma.Operation {
	op.Description = strings.TrimSpace(op.Description + " Only on the socket.")
	op.Extensions = map[string]any{socketOnlyMark: true}
	op.Middlewares = huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
		if !callerOf(ctx.Context()).Remote() {
			next(ctx)
			return
		}
		_, w := humago.Unwrap(ctx)
		writeError(w, access.SocketOnly("administration"))
	}}
	return op
}
