package web

import (
	"context"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
)

const (
	// quietFor lets a burst of events be one change.
	quietFor    = 200 * time.Millisecond
	keepAlive   = 20 * time.Second
	sendTimeout = 30 * time.Second
	// maxStreams is half of the connections that a browser makes to one host, for all its windows.
	maxStreams = 3
)

// streams counts those that each session has open. Beyond the limit, a page is sent how things stand, and asks again.
type streams struct {
	mu   sync.Mutex
	open map[string]int // by pass
}

// take reports whether a request may stay open. If so, it counts until release is called.
func (s *streams) take(req *request) (release func(), ok bool) {
	if req.ProtoMajor > 1 { // All of its requests share one connection.
		return func() {}, true
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	pass := req.place.pass
	if s.open[pass] >= maxStreams {
		return func() {}, false
	}
	if s.open == nil {
		s.open = map[string]int{}
	}
	s.open[pass]++
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.open[pass]--
		if s.open[pass] == 0 {
			delete(s.open, pass)
		}
	}, true
}

// eventStream begins a reply of server-sent events, and returns what sends one.
func eventStream(w http.ResponseWriter) (send func(text string)) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	control := http.NewResponseController(w)
	return func(text string) {
		_ = control.SetWriteDeadline(time.Now().Add(sendTimeout)) // A write that fails ends the request's context.
		_, _ = io.WriteString(w, text+"\n\n")
		_ = control.Flush()
	}
}

// live tells a page, by server-sent events, when to draw itself again. Its first
// "changed" comes once the daemon's own stream is open, so that nothing is missed.
// It ends when that stream does.
func (s *site) live(w http.ResponseWriter, r *http.Request) {
	send := eventStream(w)
	req, err := s.authenticate(r)
	if err != nil {
		send("data: refused")
		return
	}
	release, ok := s.streams.take(req)
	defer release()
	if !ok {
		send("data: ask again")
		return
	}
	changed, ended := make(chan struct{}, 1), make(chan struct{})
	go func() {
		defer close(ended)
		follow(req, r.URL.Query().Get("task"), changed)
	}()
	for {
		select {
		case <-ended:
			if s.refused(r) {
				send("data: refused")
			}
			return
		case <-changed:
			send("data: changed")
			time.Sleep(quietFor)
		case <-time.After(keepAlive):
			send(": still here")
		}
	}
}

// refused reports whether a request has lost its access. A stream does not say why it ends.
func (s *site) refused(r *http.Request) bool {
	req, err := s.authenticate(r)
	if err == nil {
		_, err = req.client.Me(req.ctx)
	}
	return err != nil && refusalOf(err).Code != api.CodeUnavailable
}

// follow signals when the stream opens, and at each event of the task, or of any task.
func follow(req *request, task string, changed chan<- struct{}) {
	signal := func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	}
	for event, err := range req.client.Follow(context.WithValue(req.ctx, onOpen{}, signal), client.FromNow) {
		if err != nil {
			return
		}
		if task == "" || task == event.TaskID {
			signal()
		}
	}
}

// onOpen is the key of a function in a request's context.
type onOpen struct{}

// noticing calls a request's [onOpen] function, if it has one, when its reply begins well.
type noticing struct{ transport http.RoundTripper }

func (n noticing) RoundTrip(r *http.Request) (*http.Response, error) {
	resp, err := n.transport.RoundTrip(r)
	if notice, ok := r.Context().Value(onOpen{}).(func()); ok && err == nil && resp.StatusCode == http.StatusOK {
		notice()
	}
	return resp, err
}
