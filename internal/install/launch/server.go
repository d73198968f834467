package launch

import (
	"errors"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

// serverPatience is how long a wait outlasts a server, or its database, that is away.
const serverPatience = 30 * time.Second

// Patient returns a transport to a team's server, which nothing here can start. A
// wait that was under way outlasts the loss of a node or of the database.
func Patient(server http.RoundTripper) http.RoundTripper { return &patient{server: server} }

type patient struct {
	server  http.RoundTripper
	reached atomic.Bool
}

func (p *patient) RoundTrip(req *http.Request) (*http.Response, error) {
	var giveUp time.Time
	for pause := 50 * time.Millisecond; ; pause = min(2*pause, time.Second) {
		sent := time.Now()
		resp, err := resend(p.server, req)
		if op, ok := errors.AsType[*net.OpError](err); !ok || op.Op != "dial" {
			p.reached.Store(err == nil || time.Since(sent) > time.Second || p.reached.Load())
		}
		if giveUp.IsZero() || time.Since(sent) > serverPatience {
			giveUp = time.Now().Add(serverPatience)
		}
		// A proxy answers 502 or 504 for a node that has gone.
		away := err != nil || resp.StatusCode >= http.StatusBadGateway && resp.StatusCode <= http.StatusGatewayTimeout
		if !away || !isWait(req) || !p.reached.Load() || time.Now().After(giveUp) {
			return resp, err
		}
		if err == nil {
			_ = resp.Body.Close()
		}
		select {
		case <-req.Context().Done():
			return nil, req.Context().Err()
		case <-time.After(pause):
		}
	}
}
