package launch

import (
	"errors"
	"io/fs"
	"strings"
	"syscall"
	"testing"

	"github.com/longrein/longrein/internal/wire"
)

func TestAnAgentIsToldWhyItCannotReachTheDaemon(t *testing.T) {
	for _, tt := range []struct {
		task  string
		cause error
		told  bool
	}{{"3f9c1a7e", syscall.EROFS, true}, {"3f9c1a7e", syscall.EPERM, true}, {"3f9c1a7e", syscall.ENOSPC, false}, {"", syscall.EPERM, false}} {
		t.Setenv(wire.EnvInsideTask, tt.task)
		err := explainSandbox(&fs.PathError{Op: "open", Path: "spawn.lock", Err: tt.cause})
		if strings.Contains(err.Error(), "may not start tasks") != tt.told || !errors.Is(err, tt.cause) {
			t.Errorf("in task %q, %v gave: %v", tt.task, tt.cause, err)
		}
	}
}
