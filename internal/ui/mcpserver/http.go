package mcpserver

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/longrein/longrein/internal/wire"
)

// httpConversation starts the conversation of a host that names none. A stateless
// server cannot tell an account's hosts apart, so they share one.
const httpConversation = "mcp-http-"

type serverKey struct{}

// Handler serves the tools over Streamable HTTP. It keeps nothing between requests,
// so any node can answer any of them. The query's toolsets narrows the tools.
//
// opts.Client must act for the caller of the request whose context it is given.
// Checking that caller, and the Host and Origin, is left to whoever mounts this.
func Handler(opts Options) http.Handler {
	var servers sync.Map // by toolsets, of which there are few combinations
	streamable := mcp.NewStreamableHTTPHandler(func(r *http.Request) *mcp.Server { return r.Context().Value(serverKey{}).(*Server).mcp },
		&mcp.StreamableHTTPOptions{Stateless: true, PropagateRequestCancellation: true, DisableLocalhostProtection: true, MaxRequestBodyBytes: maxLineBytes})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		narrowed := opts
		narrowed.Toolsets = toolsetNames(r.URL.Query()["toolsets"])
		name := strings.Join(narrowed.Toolsets, ",")
		server, ok := servers.Load(name)
		if !ok {
			made, err := New(narrowed) // With no WakeCodex, it has nothing to close.
			if err != nil {
				http.Error(w, "toolsets: "+err.Error(), http.StatusBadRequest)
				return
			}
			made.unnamed = ""
			server, _ = servers.LoadOrStore(name, made)
		}
		streamable.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), serverKey{}, server)))
	})
}

// conversationOf names the conversation that a call comes from.
func (s *Server) conversationOf(ctx context.Context, req *mcp.CallToolRequest, thread string) (string, error) {
	var sent string
	if req.Extra != nil {
		sent = req.Extra.Header.Get(wire.ConversationHeader)
	}
	if known := cmp.Or(thread, sent, s.opts.Conversation(), s.unnamed); known != "" {
		return known, nil
	}
	me, err := s.opts.Client.Me(ctx)
	return httpConversation + me.Account.Name, err
}
