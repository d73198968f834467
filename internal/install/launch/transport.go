package launch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/install/version"
	"github.com/longrein/longrein/internal/wire"
)

const (
	// maxSends bounds how often one request is sent to a daemon that keeps going
	// away. One crash can cost several: a dying daemon's socket still connects.
	maxSends = 12
	// restartPatience is how long a wait outlasts a daemon that was stopped on
	// purpose, in case it is being restarted.
	restartPatience = 3 * time.Second
)

// Transport carries requests to a home's daemon, and starts one if none runs.
// A request that only reads or waits outlasts a crash or a restart. One that starts
// work first replaces an idle daemon that is more restricted than this process.
type Transport struct {
	dir      home.Dir
	inner    *http.Transport
	passive  bool
	reported *atomic.Pointer[string] // the version of the daemon that last answered
}

// NewTransport returns a transport to the daemon of a home.
func NewTransport(dir home.Dir) *Transport {
	return &Transport{dir: dir, reported: new(atomic.Pointer[string]), inner: &http.Transport{
		// A kept connection to a daemon that has since died would fail a request
		// that cannot be sent twice. Connecting to a socket costs microseconds.
		DisableKeepAlives: true,
		DialContext:       func(ctx context.Context, _, _ string) (net.Conn, error) { return dir.Dial(ctx) },
	}}
}

// Passive returns a transport that never starts a daemon: its requests fail with
// [client.ErrNoDaemon].
func (t *Transport) Passive() *Transport {
	passive := *t
	passive.passive = true
	return &passive
}

// Mismatch says that the daemon is another version than this program, and what
// to do about it. It is empty if they are not known to differ, if no daemon
// has answered, or if t is nil.
func (t *Transport) Mismatch() string {
	if t == nil {
		return ""
	}
	theirs := t.reported.Load()
	if theirs == nil || !version.Differ(*theirs, version.String()) {
		return ""
	}
	return fmt.Sprintf(`this is longrein %s, but the daemon is %s. When no task is running, "longrein daemon restart" makes it the installed version.`,
		version.String(), *theirs)
}

// Hold keeps a daemon that is starting from claiming any task until release is
// called. A request that starts a daemon holds for itself; this is for several
// that belong together.
func (t *Transport) Hold() (release func()) {
	// Without the lock there is only no hold, and the request meets the real fault.
	lock := flock.New(t.dir.ClaimLock())
	if t.dir.Ensure() == nil {
		_ = lock.RLock()
	}
	return func() { _ = lock.Close() }
}

// RoundTrip implements [http.RoundTripper].
func (t *Transport) RoundTrip(req *http.Request) (*http.Response, error) {
	ctx := req.Context()
	waits := isWait(req)
	repeatable := waits || req.Method == http.MethodGet
	if !t.passive && startsWork(req) {
		if pid, ok := takeableOffer(t.dir); ok {
			defer t.Hold()()        // until the reply
			_ = t.replace(ctx, pid) // The request goes to whichever daemon there is, or meets the real fault.
		}
	}
	for sends := 1; ; sends++ {
		time.Sleep(time.Duration(max(0, sends-2)) * 10 * time.Millisecond)
		resp, err := t.send(req)
		switch {
		case ctx.Err() != nil || sends == maxSends:
		case home.Vacant(err) && t.passive:
			return nil, fmt.Errorf("%w in %s", client.ErrNoDaemon, t.dir)
		case home.Vacant(err):
			// A wait may be for older work, so it must not hold that up. A routine's "run" waits for its firing.
			if !waits && !strings.HasSuffix(req.URL.Path, "/run") {
				defer t.Hold()() // until the reply
			}
			if err := Start(ctx, t.dir); err != nil {
				return nil, explainSandbox(err)
			}
			continue
		case err != nil && repeatable:
			continue
		case err == nil && waits && resp.StatusCode == http.StatusServiceUnavailable && t.restarted(ctx):
			_ = resp.Body.Close()
			continue
		}
		if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" {
			err = explainSandbox(fmt.Errorf("reach the daemon: %w", err))
		} else if err != nil && ctx.Err() == nil {
			err = fmt.Errorf("the daemon went away before it answered, so the request may or may not have been carried out: %w", err)
		}
		return resp, err
	}
}

// explainSandbox tells an agent why its sandbox keeps it from the daemon, so that it does not look for another way.
func explainSandbox(err error) error {
	id := os.Getenv(wire.EnvInsideTask)
	denied := errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)
	if id == "" || !denied {
		return err
	}
	return fmt.Errorf("this call comes from inside task %.8q, whose sandbox keeps it from longrein (%w). An agent may not start tasks, so do the work directly", id, err)
}

func isWait(req *http.Request) bool {
	return strings.HasSuffix(req.URL.Path, "/wait") || strings.HasSuffix(req.URL.Path, "/deliver") || req.URL.Query().Has("wait_s")
}

// resend sends a request that may have been sent before.
func resend(transport http.RoundTripper, req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	if req.GetBody != nil {
		var err error
		req.Body, err = req.GetBody()
		if err != nil {
			return nil, err
		}
	}
	return transport.RoundTrip(req)
}

func (t *Transport) send(req *http.Request) (*http.Response, error) {
	resp, err := resend(t.inner, req)
	if err == nil {
		t.reported.Store(new(resp.Header.Get(wire.VersionHeader)))
	}
	return resp, err
}

// awaitRestart returns when no [Restart] is under way, since one holds the spawn lock until its daemon serves.
func (t *Transport) awaitRestart(ctx context.Context) {
	ctx, cancel := startLimit(ctx, t.dir)
	defer cancel()
	_ = WithLock(ctx, t.dir.SpawnLock(), func() error { return nil }) // Without the lock there is still restartPatience.
}

// restarted reports whether a healthy daemon answers within restartPatience, once any restart has ended.
func (t *Transport) restarted(ctx context.Context) bool {
	t.awaitRestart(ctx)
	ctx, cancel := context.WithTimeout(ctx, restartPatience)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://longrein/healthz", nil)
	for pause := 20 * time.Millisecond; err == nil; pause = min(2*pause, 250*time.Millisecond) {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(pause):
		}
		if resp, err := t.send(req); err == nil {
			_ = resp.Body.Close()
			if resp.StatusCode == http.StatusOK {
				return true
			}
		}
	}
	return false
}
