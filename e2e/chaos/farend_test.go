//go:build linux

package chaos

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"

	"github.com/longrein/longrein/internal/testkit"
)

// farEnd is all that lies across the network: model providers, the agents' models and a
// web site. It notes each request under the task whose token it carries.
type farEnd struct {
	w         *world
	providers *testkit.Providers
	codex     *testkit.CodexModel
	claude    *testkit.AgentModel
	site      string

	dropping, stalling atomic.Bool
	open               sync.Map // of *request
}

// request is one that the far end has had.
type request struct {
	conn net.Conn
	node *node // nil if unknown
	what string
	// openAt is when it came, unless its sender had already hung up or is excused.
	openAt time.Time
	// answered is set before the last of the reply is sent.
	answered atomic.Bool
}

type connKey struct{}

func newFarEnd(w *world) *farEnd {
	f := &farEnd{w: w, providers: testkit.NewProviders(w), codex: testkit.NewCodexModel(w), claude: testkit.NewAgentModel(w)}
	site := http.NewServeMux()
	site.HandleFunc("/page/", page)
	w.addCrawledPages(site)
	f.site = f.serve(nil, site)
	go f.endBatches()
	return f
}

// listen returns the address at which one node reaches every model.
func (f *farEnd) listen(n *node) string {
	transport := &http.Transport{MaxIdleConnsPerHost: 64}
	f.w.Cleanup(transport.CloseIdleConnections)
	providers := testkit.Must(url.Parse(f.providers.URL("")))
	mux := http.NewServeMux()
	mux.Handle("/codex/", f.codex)
	mux.Handle("/claude/", f.claude)
	mux.Handle("/", &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(providers) }, Transport: transport, ErrorLog: log.New(io.Discard, "", 0),
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	})
	return f.serve(n, mux)
}

func page(w http.ResponseWriter, r *http.Request) {
	wait, _ := time.ParseDuration(r.URL.Query().Get("wait"))
	select {
	case <-time.After(wait):
		w.Header().Set("Content-Type", "text/plain")
		fmt.Fprintln(w, "This is the page at", r.URL.Path)
	case <-r.Context().Done():
	}
}

func (f *farEnd) serve(n *node, next http.Handler) string {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		req := &request{conn: r.Context().Value(connKey{}).(net.Conn), node: n, what: r.Method + " " + r.URL.Path}
		f.open.Store(req, true)
		defer f.open.Delete(req)
		if s := f.w.storyOf(r.URL.Path + string(body)); s != nil {
			s.saw(req)
		}
		defer req.answered.Store(true)
		next.ServeHTTP(&troubled{w, f, r.Context(), req}, r)
	}))
	server.Config.ConnContext = func(ctx context.Context, conn net.Conn) context.Context {
		return context.WithValue(ctx, connKey{}, conn)
	}
	server.Start()
	f.w.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

// troubled holds up or breaks a reply after the work behind it has been done.
type troubled struct {
	http.ResponseWriter

	f   *farEnd
	ctx context.Context
	req *request
}

func (t *troubled) Unwrap() http.ResponseWriter { return t.ResponseWriter }

func (t *troubled) Write(p []byte) (int, error) {
	for t.f.stalling.Load() && t.ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
	if t.f.dropping.Load() {
		_ = t.req.conn.Close()
	}
	// A client may go on as soon as it has what it came for.
	if t.Header().Get("Content-Type") != "text/event-stream" {
		t.req.answered.Store(true)
	}
	return t.ResponseWriter.Write(p)
}

// trouble turns on dropping or stalling.
func (f *farEnd) trouble(on *atomic.Bool) (mend func()) {
	on.Store(true)
	if f.dropping.Load() {
		for req := range f.open.Range {
			_ = req.(*request).conn.Close()
		}
	}
	return func() { on.Store(false) }
}

// awaited reports whether the client is still waiting for the reply. It asks the
// kernel, which on loopback knows of a hang-up at once, however busy the server is.
func (r *request) awaited() bool {
	raw, err := r.conn.(*net.TCPConn).SyscallConn()
	polled := []unix.PollFd{{Events: unix.POLLRDHUP}}
	if err == nil {
		err = raw.Control(func(fd uintptr) {
			for polled[0].Fd = int32(fd); ; {
				if _, err := unix.Poll(polled, 0); err == nil {
					return
				}
			}
		})
	}
	return err == nil && polled[0].Revents == 0 && !r.answered.Load()
}

func (r *request) paid() bool {
	return r.what == "POST /anthropic/v1/messages" || r.what == "POST /openai/v1/chat/completions"
}

// endBatches answers each batch a second or two after it was made.
func (f *farEnd) endBatches() {
	for seen := 0; ; {
		batches := f.providers.Batches()
		select {
		case <-f.w.ctx.Done():
			return
		case <-time.After(time.Second):
		}
		for _, b := range batches[seen:] {
			f.providers.End(b.ID, testkit.BatchAnswered)
		}
		seen = len(batches)
	}
}

func (f *farEnd) batchesOf(s *story) (own []testkit.ProviderBatch) {
	for _, b := range f.providers.Batches() {
		if strings.Contains(b.Prompt, s.token) {
			own = append(own, b)
		}
	}
	return own
}

// answersTo counts, by prompt, the whole answers that a story has had from the providers.
func (f *farEnd) answersTo(s *story) map[string]int {
	answered := f.providers.Answered()
	maps.DeleteFunc(answered, func(prompt string, _ int) bool { return !strings.Contains(prompt, s.token) })
	return answered
}
