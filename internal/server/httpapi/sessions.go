package httpapi

import (
	"context"
	"database/sql"
	"net/http"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
)

// SignIn takes a key, and returns the secret of a session that stands for it on every node.
func (s *Server) SignIn(ctx context.Context, key string, expires time.Time) (secret string, refusal *api.Error) {
	c, err := access.Authenticate(ctx, s.opts.DB.Reader(), key)
	if err == nil {
		err = s.opts.DB.Write(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
			secret, err = access.BeginSession(ctx, tx, c.Key, time.Now(), expires)
			return err
		})
	}
	if err != nil {
		return "", s.publicError(ctx, true, "sign in", err)
	}
	return secret, nil
}

// SignOut ends a session on every node, with its waits and streams. It can be repeated.
func (s *Server) SignOut(ctx context.Context, secret string) *api.Error {
	c, err := access.Resume(ctx, s.opts.DB.Reader(), secret, time.Now()) // so that a stranger causes no write
	if err == nil {
		err = s.opts.Engine.ChangeAccess(ctx, c.EndSession)
	}
	if err == nil || api.CodeOf(err) == api.CodeUnauthenticated {
		return nil
	}
	return s.publicError(ctx, true, "sign out", err)
}

// WithSession returns the transport of a front end whose user has signed in. Each request
// checks the session and its key again.
func (s *Server) WithSession(secret string) http.RoundTripper {
	return s.transport(s.handler(func(r *http.Request) (access.Caller, error) {
		return access.Resume(r.Context(), s.opts.DB.Reader(), secret, time.Now())
	}))
}
