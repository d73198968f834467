package fetch

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/netx/guard"
	"github.com/longrein/longrein/internal/testkit"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var loopback = Options{AllowHosts: []string{"127.0.0.1"}}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func wantFailure(t *testing.T, err error, code string, transient bool) (message string) {
	t.Helper()
	failure, ok := errors.AsType[*api.Failure](err)
	if !ok || failure.Code != code {
		t.Fatalf("got %#v (%v), want code %s", failure, err, code)
	}
	if _, got := errors.AsType[*Transient](err); got != transient {
		t.Errorf("%s: transient is %v", failure.Message, got)
	}
	return failure.Message
}

func packed(w http.ResponseWriter, size int) {
	w.Header().Set("Content-Encoding", "gzip")
	z := testkit.Must(gzip.NewWriterLevel(w, gzip.BestSpeed))
	_, _ = z.Write(make([]byte, size))
	_ = z.Close()
}

func TestGetFollowsRedirectsWithTheirCookies(t *testing.T) {
	site := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if _, err := r.Cookie("seen"); err != nil {
			http.SetCookie(w, &http.Cookie{Name: "seen", Value: "1"})
			http.Redirect(w, r, "/moved?page=2#top", http.StatusFound)
			return
		}
		w.Header().Set("Content-Type", "text/plain; charset=gbk")
		_, _ = io.WriteString(w, r.UserAgent())
	})
	page, err := Get(t.Context(), site, loopback)
	if err != nil || string(page.Data) != userAgent() || page.ContentType != "text/plain; charset=gbk" || page.URL != site+"/moved?page=2" {
		t.Errorf("got %+v, %v", page, err)
	}
}

func TestGetKeepsAnAddressFromTheSiteThatItRedirectsTo(t *testing.T) {
	other := serve(t, func(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, r.Referer()) })
	site := serve(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, other, http.StatusFound) })
	if page, err := Get(t.Context(), site+"/report?token=secret", loopback); err != nil || len(page.Data) > 0 {
		t.Errorf("the other site was told %q: %v", page.Data, err)
	}
}

func TestGetTakesASourceAtTheLimit(t *testing.T) {
	page, err := Get(t.Context(), serve(t, func(w http.ResponseWriter, _ *http.Request) { packed(w, MaxBytes) }), loopback)
	if err != nil || len(page.Data) != MaxBytes {
		t.Errorf("got %d bytes, %v", len(page.Data), err)
	}
}

func TestGetFails(t *testing.T) {
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "secret", code) }
	}
	redirect := func(to string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, strings.ReplaceAll(to, "HOST", r.Host), http.StatusFound)
		}
	}
	flood := func(w http.ResponseWriter, r *http.Request) {
		for chunk := bytes.Repeat([]byte("x"), 1<<20); r.Context().Err() == nil; {
			_, _ = w.Write(chunk)
		}
	}
	silence := func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
	tests := []struct {
		name           string
		handler        http.HandlerFunc
		stall, timeout time.Duration
		code           string
		transient      bool
	}{
		{name: "404", handler: status(404), code: CodeNotFound},
		{name: "410", handler: status(410), code: CodeNotFound},
		{name: "403", handler: status(403), code: CodeRejected},
		{name: "a redirect to nowhere", handler: status(302), code: CodeRejected},
		{name: "429", handler: status(429), code: CodeUnavailable, transient: true},
		{name: "503", handler: status(503), code: CodeUnavailable, transient: true},
		{name: "a redirect loop", handler: redirect("/again"), code: CodeRedirectLoop},
		{name: "a redirect to another scheme", handler: redirect("ftp://HOST/secret"), code: CodeBadRedirect},
		{name: "a redirect with a password", handler: redirect("http://me:secret@HOST/"), code: CodeBadRedirect},
		{name: "a flood", handler: flood, code: CodeTooLarge},
		{name: "a small reply that unpacks past the limit", code: CodeUnpacksTooLarge, handler: func(w http.ResponseWriter, _ *http.Request) {
			packed(w, MaxBytes+1)
		}},
		{name: "a length past the limit, before any of the body", code: CodeTooLarge, handler: func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Length", strconv.Itoa(MaxBytes+1))
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		}},
		{name: "no answer within the stall", handler: silence, stall: 100 * time.Millisecond, timeout: 24 * time.Hour, code: CodeTimeout, transient: true},
		{name: "no answer within the timeout", handler: silence, stall: 24 * time.Hour, timeout: 100 * time.Millisecond, code: CodeTimeout, transient: true},
		{name: "a body cut short", code: CodeBrokenReply, transient: true, handler: func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "100")
			_, _ = io.WriteString(w, "secret")
		}},
		{name: "a reply that is not HTTP", code: CodeBrokenReply, transient: true, handler: func(w http.ResponseWriter, _ *http.Request) {
			conn, _, _ := w.(http.Hijacker).Hijack()
			_, _ = io.WriteString(conn, "secret\r\n\r\n")
			_ = conn.Close()
		}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			page, err := Get(t.Context(), serve(t, tt.handler)+"/?key=secret", Options{AllowHosts: loopback.AllowHosts, Stall: tt.stall, Timeout: tt.timeout})
			if message := wantFailure(t, err, tt.code, tt.transient); strings.Contains(message, "secret") || page.Data != nil {
				t.Errorf("got %d bytes and %q", len(page.Data), message)
			}
		})
	}
}

// trickle is a server whose reply has a body of size bytes at first, and as many again after each pause.
type trickle struct {
	size  int
	pause time.Duration
}

func (s trickle) RoundTrip(r *http.Request) (*http.Response, error) {
	body, w := io.Pipe()
	go func() {
		for {
			_, _ = w.Write(make([]byte, s.size))
			select {
			case <-time.After(s.pause):
			case <-r.Context().Done():
				w.CloseWithError(r.Context().Err())
				return
			}
		}
	}()
	return &http.Response{StatusCode: http.StatusOK, Body: body, Request: r}, nil
}

// A busy machine would make any of these look like another, so they run on a bubble's clock.
func TestBodyThatGetsNowhereIsGivenUpOn(t *testing.T) {
	for name, tt := range map[string]struct {
		server trickle
		after  time.Duration
		code   string
	}{
		"a drip":          {trickle{1, time.Second}, defaultStall, CodeEndless},
		"a steady stream": {trickle{minProgress, time.Second}, defaultTimeout, CodeEndless},
		"a stall":         {trickle{1, time.Hour}, defaultStall, CodeTimeout},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithCancelCause(t.Context())
				began, pace := time.Now(), watchPace(defaultStall, defaultTimeout, cancel)
				defer pace.stop()
				request := testkit.Must(http.NewRequestWithContext(ctx, http.MethodGet, "http://docs.test/", nil))
				_, err := download(&http.Client{Transport: tt.server}, request, pace, Options{})
				testkit.Equal(t, "the download's error", err, context.Canceled)
				testkit.Equal(t, "the time that it took", time.Since(began), tt.after)
				wantFailure(t, explain(context.Cause(ctx), request.Host), tt.code, tt.code == CodeTimeout)
			})
		})
	}
}

func TestGetCannotConnect(t *testing.T) {
	untrusted := httptest.NewUnstartedServer(http.NotFoundHandler())
	untrusted.Config.ErrorLog = log.New(io.Discard, "", 0)
	untrusted.StartTLS()
	defer untrusted.Close()
	_, err := Get(t.Context(), untrusted.URL, loopback)
	wantFailure(t, err, CodeUnreachable, false)

	_, err = Get(t.Context(), strings.Replace(serve(t, http.NotFound), "http:", "https:", 1), loopback)
	wantFailure(t, err, CodeUnreachable, false)

	_, err = Get(t.Context(), testkit.RefusingURL(t), loopback)
	wantFailure(t, err, CodeUnreachable, true)
}

func TestRetryAfter(t *testing.T) {
	for header, want := range map[string]time.Duration{
		"": 0, "7": 7 * time.Second, "-1": 0, "soon": 0, "NaN": 0, "1e99": 24 * time.Hour,
		"Mon, 02 Mar 2026 10:01:30 GMT": 90 * time.Second, "Mon, 02 Mar 2026 09:00:00 GMT": 0,
	} {
		_, err := Get(t.Context(), serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Date", "Mon, 02 Mar 2026 10:00:00 GMT")
			w.Header().Set("Retry-After", header)
			w.WriteHeader(http.StatusTooManyRequests)
		}), loopback)
		if transient, ok := errors.AsType[*Transient](err); !ok || transient.RetryAfter != want {
			t.Errorf("Retry-After: %s gave %+v, want %v", header, transient, want)
		}
	}
}

func TestGetRefusesLoopbackUnlessAllowed(t *testing.T) {
	var reached atomic.Int32
	private := serve(t, func(http.ResponseWriter, *http.Request) { reached.Add(1) })
	byName := strings.Replace(private, "127.0.0.1", "localhost", 1)
	front := serve(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, private, http.StatusFound) })
	onlyFront := Options{AllowHosts: []string{strings.TrimPrefix(front, "http://")}}

	for _, address := range []string{private, byName, front} {
		_, err := Get(t.Context(), address, onlyFront)
		if message := wantFailure(t, err, CodeAddressRefused, false); !strings.Contains(message, "context.allow_hosts") {
			t.Errorf("the message does not name the setting: %s", message)
		}
	}
	if reached.Load() != 0 {
		t.Fatal("a refused address was reached")
	}
	if _, err := Get(t.Context(), byName, Options{AllowHosts: []string{"LocalHost"}}); err != nil || reached.Load() != 1 {
		t.Errorf("an allowed host: %v", err)
	}
}

// net/http never sends loopback through a proxy, so only the transport can show this.
func TestALineHasNoProxy(t *testing.T) {
	conns := newConnections(t.Context(), guard.Guard(nil).Control)
	defer conns.closeAll()
	if conns.transport.Proxy != nil {
		t.Error("a proxy would dial past the guard")
	}
}

func TestACancelClosesTheConnection(t *testing.T) {
	stopped := errors.New("stopped")
	for name, tt := range map[string]struct{ scheme, says string }{
		"in the handshake":  {"https", ""},
		"before the answer": {"http", ""},
		"in the body":       {"http", "HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nthe start"},
	} {
		for caller, call := range map[string]func(context.Context, string) error{
			"Get": func(ctx context.Context, url string) error { _, err := Get(ctx, url, loopback); return err },
			"Call": func(ctx context.Context, url string) error {
				_, err := Provider{}.Call(ctx, Request{URL: url})
				return err
			},
		} {
			t.Run(caller+" "+name, func(t *testing.T) {
				listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
				defer listener.Close()
				ctx, cancel := context.WithCancelCause(t.Context())
				returned := make(chan error)
				go func() { returned <- call(ctx, tt.scheme+"://"+listener.Addr().String()) }()
				conn := testkit.Must(listener.Accept())
				defer conn.Close()
				testkit.Must(conn.Read(make([]byte, 1)))
				testkit.Must(io.WriteString(conn, tt.says))

				cancel(stopped)
				if err := testkit.Receive(t, "the return", returned); !errors.Is(err, stopped) {
					t.Errorf("got %v, want the context's cause", err)
				}
				_ = conn.SetReadDeadline(time.Now().Add(testkit.Patience))
				if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
					t.Error("the connection is still open")
				}
			})
		}
	}
}

func TestAProviderCallFollowsNoRedirectAndReadsNoFlood(t *testing.T) {
	var requests atomic.Int32
	site := serve(t, func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		if r.URL.Path == "/flood" {
			packed(w, maxReplyBytes+1)
			return
		}
		http.Redirect(w, r, "/elsewhere", http.StatusFound)
	})
	p := Provider{Name: "Test", Setting: "test.base_url"}
	reply := testkit.Must(p.Call(t.Context(), Request{URL: site, Authorization: "Bearer dummy"}))
	wantFailure(t, p.Refusal(reply), CodeProviderRejected, false)
	if requests.Load() != 1 {
		t.Errorf("%d requests", requests.Load())
	}
	_, err := p.Call(t.Context(), Request{URL: site + "/flood"})
	wantFailure(t, err, CodeProviderInvalid, false)
	_, err = p.Call(t.Context(), Request{URL: "no address"})
	wantFailure(t, err, CodeProviderRejected, false)
}
