package httpapi

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/wire"
)

const (
	keepAliveS = 15
	// sendTimeout ends the stream of a client that has stopped reading.
	sendTimeout = 30 * time.Second
)

type streamRequest struct {
	LastEventID string `header:"Last-Event-ID" doc:"Resume after this event; 0 for all that are kept. Without it, the stream starts from now."`
}

func (s *Server) eventRoutes() {
	route(s, get("/api/tasks/{id}/events", "getTaskEvents", "Read a task's history",
		"Oldest first, and at most the latest 10,000. Every change of status is an event that says who caused it."),
		func(ctx context.Context, c access.Caller, in *named) (wire.EventsReply, error) {
			events, err := s.opts.Engine.Tasks().Events(ctx, c, in.ID)
			return wire.EventsReply{Events: events}, err
		})

	stream := get("/api/events", "streamEvents", "Follow the workspace's events", "Server-sent events. The data of each is an Event, as JSON.")
	stream.Responses = textResponse("A stream that ends only if the daemon stops, the database is away, or the caller loses access.", "text/event-stream")
	register(s, stream, func(ctx context.Context, c access.Caller, in *streamRequest) (*huma.StreamResponse, error) {
		if err := budget.ReplyOf(ctx).MayWait(); err != nil {
			return nil, err
		}
		after, err := s.opts.Engine.Tasks().LastEvent(ctx, c)
		if in.LastEventID != "" {
			seen, badID := strconv.ParseInt(in.LastEventID, 10, 64)
			if badID != nil || seen < 0 {
				return nil, refuse.Invalid("Last-Event-ID", "is not the id of an event; leave it out to start from now")
			}
			after = min(after, seen) // After a restore, a client may have seen ids that are yet to be used again.
		}
		return &huma.StreamResponse{Body: func(hc huma.Context) {
			hc.SetHeader("Content-Type", "text/event-stream")
			s.stream(ctx, c, hc.BodyWriter().(http.ResponseWriter), after)
		}}, err
	})
}

// stream sends events until either side goes away. Its first message holds only
// an id, so a client that reconnects before any event still misses none.
func (s *Server) stream(ctx context.Context, c access.Caller, w http.ResponseWriter, after int64) {
	control := http.NewResponseController(w)
	for text := fmt.Sprintf("id: %d\n\n", after); ; {
		_ = control.SetWriteDeadline(time.Now().Add(sendTimeout)) // Not every writer has one.
		if _, err := io.WriteString(w, text); err != nil || control.Flush() != nil {
			return
		}
		events, err := s.opts.Engine.Tasks().EventsAfter(ctx, c, after, keepAliveS)
		if err != nil {
			return
		}
		var batch []byte
		for _, event := range events {
			data, err := json.Marshal(event)
			if err != nil {
				return
			}
			batch, after = fmt.Appendf(batch, "id: %d\ndata: %s\n\n", event.ID, data), event.ID
		}
		text = string(batch)
		if text == "" {
			text = ": still here\n\n"
		}
	}
}
