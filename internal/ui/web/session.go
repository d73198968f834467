package web

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

const sessionLife = 30 * 24 * time.Hour

// A session has two parts. The cookie holds its secret, and every window of the browser
// shares that. A page holds its pass, and so says which session it was drawn for. Every request
// needs both, because a browser also sends the cookie to whoever serves the host's other ports.
const passParam = "pass"

var (
	errSignedOut = &api.Error{Code: api.CodeUnauthenticated}
	errWrongPass = refuse.With(api.CodeUnauthenticated, "the page was drawn for an earlier sign-in, which may have been another account’s, so nothing was changed.")
)

// cookie is named for its port, because a browser shares cookies between the ports of a host.
func cookie(r *http.Request, secret string, life time.Duration) *http.Cookie {
	_, port, _ := net.SplitHostPort(r.Host)
	return &http.Cookie{ //nolint:gosec // Loopback has no TLS.
		Name: "longrein" + port, Value: secret, Path: "/", MaxAge: int(life.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: r.TLS != nil || strings.HasPrefix(r.Header.Get("Origin"), "https:"),
	}
}

// secretOf returns what a request's cookie holds, or "".
func secretOf(r *http.Request) string {
	c, err := r.Cookie(cookie(r, "", 0).Name)
	if err != nil {
		return ""
	}
	return c.Value
}

// passOf returns a session's pass, which cannot be worked out from its cookie.
func (s *site) passOf(secret string) string {
	mac := hmac.New(sha256.New, s.passKey[:])
	mac.Write([]byte(secret))
	return hex.EncodeToString(mac.Sum(nil)[:16])
}

// checkPass refuses a request that shows another session's pass, or none.
func (s *site) checkPass(r *http.Request, secret string) error {
	shown := r.URL.Query().Get(passParam)
	if !hmac.Equal([]byte(shown), []byte(s.passOf(secret))) {
		return errWrongPass
	}
	return nil
}

// signOut keeps the cookie unless the session has ended, so that it can be tried again.
func (s *site) signOut(w http.ResponseWriter, r *http.Request) {
	if secret := secretOf(r); secret != "" {
		if err := s.checkPass(r, secret); err != nil {
			s.askToSignIn(w, r, err)
			return
		}
		if refusal := s.end(r.Context(), secret); refusal != nil {
			standalonePage(w, refuse.HTTPStatus(refusal.Code), "You are still signed in", refusal.Message, link("/", "Back to the tasks"))
			return
		}
	}
	http.SetCookie(w, cookie(r, "", -time.Second))
	http.Redirect(w, r, "/", http.StatusSeeOther)
}
