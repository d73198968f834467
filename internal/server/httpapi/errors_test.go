package httpapi

import (
	"fmt"
	"io/fs"
	"log/slog"
	"strings"
	"syscall"
	"testing"

	"github.com/longrein/longrein/api"
)

func TestFullDiskIsNoFaultOfOurs(t *testing.T) {
	s := &Server{opts: Options{Log: slog.New(slog.DiscardHandler)}}
	for cause, want := range map[syscall.Errno]api.Code{
		syscall.ENOSPC: api.CodeUnavailable, syscall.EDQUOT: api.CodeUnavailable, syscall.EFBIG: api.CodeUnavailable, syscall.EINVAL: api.CodeInternal,
	} {
		err := fmt.Errorf("try the sandbox: %w", &fs.PathError{Op: "write", Path: "/private/plan", Err: cause})
		if got := s.publicError(t.Context(), false, "submitTask", err); got.Code != want {
			t.Errorf("%v gave %+v, want %s", cause, got, want)
		}
		if got := s.publicError(t.Context(), true, "submitTask", err); got.Code != want || strings.Contains(got.Message, "/private") {
			t.Errorf("%v gave a key's caller %+v, want %s and no path", cause, got, want)
		}
	}
}
