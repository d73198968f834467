package httpapi

import (
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestReplyThatBreaksOffDoesNotPassForWhole(t *testing.T) {
	s := &Server{opts: Options{Log: slog.New(slog.DiscardHandler)}}
	for _, fault := range []any{http.ErrAbortHandler, "a bug"} {
		transport := s.transport(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, "the first row\n")
			panic(fault)
		}))
		reply, err := transport.RoundTrip(httptest.NewRequest(http.MethodGet, "/", nil))
		if err != nil {
			t.Fatal(err)
		}
		if rows, err := io.ReadAll(reply.Body); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("%v gave %q and %v, want an error", fault, rows, err)
		}
		reply.Body.Close()
	}
}
