//go:build !linux

package proc

import (
	"errors"
	"io"
	"os"
)

// stderrWatch needs inotify. Without it, the writers of one pipe cannot be told apart.
type stderrWatch struct{}

func (*outputs) watchedPipe(io.Writer, string) (stdout, stderr *os.File, err error) {
	return nil, nil, errors.ErrUnsupported
}

func (*stderrWatch) sawWrite() bool { return false }
func (*stderrWatch) close()         {}
