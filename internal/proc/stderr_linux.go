package proc

import (
	"errors"
	"io"
	"os"
	"path"

	"golang.org/x/sys/unix"
)

// stderrWatch tells whether a tree wrote to standard error, though that shares a pipe with
// standard output. Two pipes would tell as well, but they would lose the order of the writes.
//
// The pipe is a FIFO with two names, and each stream opens one. The name for standard output
// is then removed, and IN_EXCL_UNLINK makes inotify report only the writes through the other.
type stderrWatch struct {
	dir     string
	inotify int
}

// watchedPipe copies both streams to dst, and keeps its FIFO in a new directory under parent.
func (o *outputs) watchedPipe(dst io.Writer, parent string) (stdout, stderr *os.File, err error) {
	w, err := newStderrWatch(parent)
	if err != nil {
		return nil, nil, err
	}
	reader, stdout, stderr, err := w.open()
	if err != nil {
		w.close()
		return nil, nil, err
	}
	o.watch = w
	o.writers = append(o.writers, stdout, stderr)
	o.copy(dst, reader)
	return stdout, stderr, nil
}

func newStderrWatch(parent string) (*stderrWatch, error) {
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(parent, "pipe")
	if err != nil {
		return nil, err
	}
	inotify, err := unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK)
	if err != nil {
		return nil, errors.Join(err, os.Remove(dir))
	}
	return &stderrWatch{dir: dir, inotify: inotify}, nil
}

func (w *stderrWatch) open() (reader, stdout, stderr *os.File, err error) {
	outName, errName := path.Join(w.dir, "stdout"), path.Join(w.dir, "stderr")
	if err := unix.Mkfifo(errName, 0o600); err != nil {
		return nil, nil, nil, err
	}
	if err := os.Link(errName, outName); err != nil {
		return nil, nil, nil, err
	}
	reader, err = os.OpenFile(outName, os.O_RDONLY|unix.O_NONBLOCK, 0) // Without a reader, the next two would block.
	if err != nil {
		return nil, nil, nil, err
	}
	stdout, outErr := os.OpenFile(outName, os.O_WRONLY, 0)
	stderr, errErr := os.OpenFile(errName, os.O_WRONLY, 0)
	_, watchErr := unix.InotifyAddWatch(w.inotify, errName, unix.IN_MODIFY|unix.IN_EXCL_UNLINK|unix.IN_ONESHOT)
	modeErr := os.Chmod(errName, 0o200) // Any other reader would take the output away.
	if err := errors.Join(outErr, errErr, watchErr, modeErr, os.Remove(outName)); err != nil {
		return nil, nil, nil, errors.Join(err, reader.Close(), stdout.Close(), stderr.Close())
	}
	return reader, stdout, stderr, nil
}

// sawWrite must be called once the tree has ended.
func (w *stderrWatch) sawWrite() bool {
	var event [unix.SizeofInotifyEvent]byte
	n, _ := unix.Read(w.inotify, event[:]) // It fails if there is no event.
	return n > 0
}

func (w *stderrWatch) close() {
	_ = os.RemoveAll(w.dir)                   // What is left goes with its parent.
	go func() { _ = unix.Close(w.inotify) }() // The kernel takes milliseconds over this.
}
