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
	watch            *stderrWatch // nil if there is none
}

const (
	drainTimeout = 200 * time.Millisecond
	maxPipeBytes = 1 << 20
)

// open returns what a tree gets as its standard output and standard error.
func (o *outputs) open(spec Spec) (stdout, stderr *os.File, err error) {
	if spec.Stderr == nil && spec.PipeDir != "" {
		stdout, stderr, err = o.watchedPipe(spec.Stdout, spec.PipeDir)
		if err == nil { // Otherwise the program still runs, and its exit says that nothing is known.
			return stdout, stderr, nil
		}
	}
	stdout, err = o.pipe(spec.Stdout)
	if err != nil || spec.Stderr == nil {
		return stdout, stdout, err
	}
	stderr, err = o.pipe(spec.Stderr)
	return stdout, stderr, err
}

// endWatch returns [Exit.WroteStderr].
func (o *outputs) endWatch() *bool {
	if o.watch == nil {
		return nil
	}
	defer o.watch.close()
	return new(o.watch.sawWrite())
}

func (o *outputs) pipe(dst io.Writer) (*os.File, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	o.writers = append(o.writers, w)
	o.copy(dst, r)
	return w, nil
}

func (o *outputs) copy(dst io.Writer, r *os.File) {
	o.readers = append(o.readers, r)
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
			timedOut := errors.Is(err, os.ErrDeadlineExceeded)
			if timedOut && draining {
				copyWaiting(dst, r)
			}
			if err != nil && (draining || !timedOut) {
				return
			}
		}
	})
}

// copyWaiting copies what a pipe holds now. A read whose deadline passed before it began, as on a busy machine, has not looked.
func copyWaiting(dst io.Writer, r *os.File) {
	if waiting, _ := PeekPipe(r); !waiting {
		return
	}
	_ = r.SetReadDeadline(time.Time{})
	buf := make([]byte, maxPipeBytes)
	n, _ := r.Read(buf)
	_, _ = dst.Write(buf[:n])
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
