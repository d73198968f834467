package httpapi

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/install/version"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/wire"
)

const healthPath = "/healthz"

type callerKey struct{}

func callerOf(ctx context.Context) access.Caller { return ctx.Value(callerKey{}).(access.Caller) }

// Socket returns the handler for the socket, whose every caller is the local account.
func (s *Server) Socket() http.Handler {
	return s.handler(func(*http.Request) (access.Caller, error) { return s.opts.Local, nil })
}

// Network returns the handler for TCP, where every caller needs a key.
func (s *Server) Network() http.Handler {
	return s.handler(func(r *http.Request) (access.Caller, error) {
		if r.URL.Path == healthPath {
			return access.Caller{Key: "none"}, nil // It belongs nowhere, and has no rights.
		}
		if err := s.checkOrigin(r); err != nil {
			return access.Caller{}, err
		}
		key, err := keyOf(r.Header)
		if err != nil {
			return access.Caller{}, err
		}
		return access.Authenticate(r.Context(), s.opts.DB.Reader(), key)
	})
}

// handler does what all requests share, once identify has said who is calling.
func (s *Server) handler(identify func(*http.Request) (access.Caller, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set(wire.VersionHeader, version.String())
		w.Header().Set("Cache-Control", "private, no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		ctx := r.Context()
		r = r.Clone(ctx)
		c, err := identify(r)
		untrusted := err != nil || c.Remote()
		if err == nil {
			c, err = s.chooseWorkspace(r, c)
		}
		if err == nil {
			if strings.HasPrefix(r.URL.Path, "/api/") {
				r.Header.Set("Content-Type", jsonType) // whatever "curl -d" calls it
			}
			c.Model = r.Header.Get(wire.CallerHeader) == wire.CallerModel
			c.Conversation, _ = url.QueryUnescape(r.Header.Get(wire.ConversationHeader)) // One that is garbled matches no task.
			if !isInProcess(w) {                                                         // A front end's caller has been placed, and its own headers tell only of the daemon.
				c = placeCaller(r, c)
			}
			err = s.serveWithin(w, r.WithContext(context.WithValue(ctx, callerKey{}, c)), c)
		}
		if err != nil {
			refusal := s.publicError(ctx, untrusted, "admit", err)
			s.opts.Log.Debug("refused a request", "from", r.RemoteAddr, "account", c.Account, "code", refusal.Code)
			writeError(w, refusal)
		}
	})
}

// keyOf returns the one key that a request shows.
func keyOf(header http.Header) (string, error) {
	const how = `Send one key, as "Authorization: Bearer KEY" or as "x-api-key: KEY".`
	bearer, plain := header.Values("Authorization"), header.Values(wire.KeyHeader)
	switch {
	case len(bearer)+len(plain) == 0:
		return "", refuse.With(api.CodeUnauthenticated, "this server needs a key. %s The longrein command reads it from LONGREIN_API_KEY.", how)
	case len(bearer)+len(plain) > 1:
		return "", refuse.With(api.CodeUnauthenticated, "the request has more than one header for its key. %s", how)
	case len(plain) == 1:
		return plain[0], nil
	}
	if words := strings.Fields(bearer[0]); len(words) == 2 && strings.EqualFold(words[0], "Bearer") {
		return words[1], nil
	}
	return "", refuse.With(api.CodeUnauthenticated, "the Authorization header holds no bearer key. %s", how)
}

// chooseWorkspace acts on the query's organization, and takes it out of the query.
func (s *Server) chooseWorkspace(r *http.Request, c access.Caller) (access.Caller, error) {
	query := r.URL.Query()
	chosen := query[wire.OrganizationParam]
	if len(chosen) == 0 {
		return c, nil
	}
	query.Del(wire.OrganizationParam)
	r.URL.RawQuery = query.Encode()
	switch {
	case r.URL.Path == healthPath:
		return c, nil
	case len(chosen) > 1 || strings.TrimSpace(chosen[0]) == "":
		return c, refuse.Invalid(wire.OrganizationParam, "must name one organization; leave it out for the account's own workspace")
	}
	return c.Enter(r.Context(), s.opts.DB.Reader(), chosen[0])
}

// checkOrigin refuses a request that a page of another site made a browser send.
func (s *Server) checkOrigin(r *http.Request) *api.Error {
	origin := r.Header.Get("Origin")
	if origin == "" {
		return nil
	}
	if u, err := url.Parse(origin); err == nil && u.Host != "" {
		if strings.EqualFold(u.Host, r.Host) {
			return s.checkHost(r)
		}
		// A proxy may have rewritten the Host.
		if u.Port() == "" && s.named(u.Hostname()) {
			return nil
		}
	}
	return refuse.With(api.CodeForbidden, "a page from %.100q may not call this server.", origin)
}

// checkHost refuses a name that somebody else may have pointed at this server.
func (s *Server) checkHost(r *http.Request) *api.Error {
	host, _, err := net.SplitHostPort(r.Host)
	if err != nil {
		host = strings.Trim(r.Host, "[]")
	}
	if _, err := netip.ParseAddr(host); err == nil || strings.EqualFold(host, "localhost") || s.named(host) {
		return nil
	}
	return refuse.With(api.CodeForbidden, `this server does not go by the name %.100q. If it should, run "longrein config set server_names NAME" there.`, host)
}

func (s *Server) named(host string) bool {
	host = strings.TrimSuffix(host, ".")
	_, parent, _ := strings.Cut(host, ".")
	return slices.ContainsFunc(s.opts.Hosts(), func(name string) bool {
		return strings.EqualFold(name, host) || strings.EqualFold(name, "*."+parent)
	})
}

// CheckSite refuses a browser's request whose Host or Origin is not this server's.
func (s *Server) CheckSite(r *http.Request) *api.Error {
	return cmp.Or(s.checkHost(r), s.checkOrigin(r))
}
