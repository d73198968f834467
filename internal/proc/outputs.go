package proc

import (
	"errors"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

// outputs copies what a tree writes to its pipes.
//
// A pipe can outlive the tree, when a process has handed it to a service
// that is not in the tree, as ssh does to a shared connection. So once the tree is gone, each
// pipe is read only for as long as it could still hold the tree's own bytes.
type outputs struct {
	readers, writers []*os.File
	draining         atomic.Bool
	copying          sync.WaitGroup
}

const (
	drainTimeout = 200 * time.Millisecond
	maxPipeBytes = 1 << 20
)

func (o *outputs) pipe(dst io.Writer) (*os.File, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	o.readers, o.writers = append(o.readers, r), append(o.writers, w)
	o.copying.Go(func() {
		defer r.Close()
		buf := make([]byte, 64<<10)
		for late := 0; late <= maxPipeBytes; {
			draining := o.draining.Load()
			if draining {
				_ = r.SetReadDeadline(time.Now().Add(drainTimeout))
			}
			n, err := r.Read(buf)
			// A writer that fails loses the rest; the tree must not block on it.
			_, _ = dst.Write(buf[:n])
			if draining {
				late += n
			}
			if err != nil && (draining || !errors.Is(err, os.ErrDeadlineExceeded)) {
				return
			}
		}
	})
	return w, nil
}

func (o *outputs) closeWriters() {
	for _, w := range o.writers {
		_ = w.Close()
	}
}

func (o *outputs) drain() {
	o.draining.Store(true)
	for _, r := range o.readers {
		_ = r.SetReadDeadline(time.Now().Add(drainTimeout))
	}
	o.copying.Wait()
}
