package httpapi

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/refuse"
)

const (
	// maxBodyBytes holds the largest prompt even if JSON escapes all of it.
	maxBodyBytes = 8 << 20
	// maxSourceBodyBytes holds the largest source in base64.
	maxSourceBodyBytes = 36 << 20
	// peekBytes is how much of a body of unknown length is read to see whether it is short.
	peekBytes = 16 << 10

	// BodyGrace is the time that any body has. After it, one must keep up slowestBody bytes a second.
	BodyGrace   = 15 * time.Second
	slowestBody = 128 << 10
)

var (
	errTooLarge      = refuse.With(api.CodeTooLarge, "the request is too large. A prompt may be at most 1 MiB, and a source 25 MiB.")
	errTooManyValues = refuse.With(api.CodeTooLarge, "the request has too many values to be read. Shorten its lists, and check that it is UTF-8.")
)

// readBody returns a request's body, once hold has room for all that will be made of
// it. Until there is room for a body of its length, the body is left with its sender.
func (s *Server) readBody(w http.ResponseWriter, r *http.Request, hold *budget.Reservation) ([]byte, error) {
	if r.Body == http.NoBody || r.URL.Path == healthPath { // That needs no key, so it gets no memory.
		return nil, nil
	}
	cost := shape.costToRoute
	if s.mounted[r.URL.Path] {
		cost = shape.costToFrontEnd
	} else if isInProcess(w) { // The front end's own request has room for the text.
		cost = shape.structure
	}
	data, err := receive(w, r, s.bodyLimit(r), func(size int64) error {
		return hold.Set(r.Context(), cost(shape{bytes: size}))
	})
	if err != nil {
		return nil, err
	}
	need := cost(shapeOf(data))
	switch {
	case need > budget.MaxNeed:
		return nil, errTooManyValues
	case hold.Try(need):
		return data, nil
	}
	hold.Force(int64(len(data))) // Bodies that all kept their room while they waited for more would wait for ever.
	return data, hold.Set(r.Context(), need)
}

func (s *Server) bodyLimit(r *http.Request) int64 {
	_, pattern := s.mux.Handler(r)
	return cmp.Or(s.bodyLimits[pattern], maxBodyBytes)
}

// receive reads a body of at most limit bytes, after makeRoom for its size. One whose
// length is unknown is taken to be as long as it may be, unless it ends at once.
func receive(w http.ResponseWriter, r *http.Request, limit int64, makeRoom func(size int64) error) ([]byte, error) {
	if r.ContentLength > limit {
		return nil, errTooLarge
	}
	body := &pacedBody{source: r.Body, control: http.NewResponseController(w)}
	if form, ok := r.Body.(*formBody); ok {
		body.source = form.ReadCloser
	}
	size := r.ContentLength
	if size <= 0 {
		if err := body.readBeyond(peekBytes); err != nil || body.ended {
			return body.data, err
		}
		size = limit
	}
	if err := makeRoom(size); err != nil {
		return nil, err
	}
	if err := body.readBeyond(size); err != nil {
		return nil, err
	}
	switch read := int64(len(body.data)); {
	case read > size:
		return nil, errTooLarge
	case read < size/2:
		return bytes.Clone(body.data), nil
	}
	return body.data, nil
}

// pacedBody gives up on a sender who trickles.
type pacedBody struct {
	source  io.Reader
	control *http.ResponseController
	data    []byte
	ended   bool
}

// readBeyond reads until the body ends, or is longer than size. It leaves no deadline
// to end a wait, since net/http lifts that at the body's end.
func (b *pacedBody) readBeyond(size int64) error {
	b.data = append(make([]byte, 0, size+1), b.data...)
	for due := time.Now().Add(BodyGrace); !b.ended && len(b.data) < cap(b.data); {
		_ = b.control.SetReadDeadline(due) // Not every writer has one.
		n, err := b.source.Read(b.data[len(b.data):cap(b.data)])
		b.data, due = b.data[:len(b.data)+n], due.Add(time.Duration(n)*time.Second/slowestBody)
		switch {
		case errors.Is(err, io.EOF):
			b.ended = true
		case errors.Is(err, os.ErrDeadlineExceeded):
			return refuse.Invalid("body", "came too slowly; send it again, at 128 KiB a second or more")
		case err != nil:
			return refuse.Invalid("body", "broke off before its end; send it again")
		}
	}
	return nil
}

// storedBody is a body that has been read. It lets go of its bytes as it hands them over.
type storedBody struct{ rest []byte }

func (b *storedBody) Read(p []byte) (int, error) {
	n := copy(p, b.rest)
	b.rest = b.rest[n:]
	if len(b.rest) == 0 {
		b.rest = nil
		return n, io.EOF
	}
	return n, nil
}

func (*storedBody) Close() error { return nil }

// take hands over the whole body, without a copy.
func (b *storedBody) take() []byte {
	data := b.rest
	b.rest = nil
	return data
}
