package provider

import (
	"bufio"
	"io"
	"os"
	"time"

	"github.com/longrein/longrein/internal/config"
)

// BatchLimits returns how many requests one batch takes at a provider, and how many bytes. The latter leaves room for their envelope.
func BatchLimits(providerName string) (requests int, bytes int64) {
	if providerName == config.Anthropic.Name {
		return 100_000, 255_000_000
	}
	return 50_000, 199_000_000
}

// Requests are those of one batch, encoded. Many wait in a file, since they can be 256 MB.
type Requests struct {
	io.ReaderAt

	Count int
	Bytes int64
}

func (r Requests) reader() io.Reader { return io.NewSectionReader(r, 0, r.Bytes) }

// SendTime is how long the upload or the creation of a batch of this size may take.
func SendTime(bytes int64) time.Duration {
	const slowest = 128 << 10 // bytes a second
	return batchTimeout + time.Duration(bytes/slowest)*time.Second
}

// Spool collects the requests of a batch in a file. It must be closed.
type Spool struct {
	p        *Provider
	file     *os.File
	buffer   *bufio.Writer
	requests Requests
}

// NewSpool makes one in a private directory.
func (p *Provider) NewSpool(dir string) (*Spool, error) {
	file, err := os.CreateTemp(dir, ".batch-*.tmp")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name()) // So a crash leaves nothing. Windows refuses, and Close does it there.
	return &Spool{p: p, file: file, buffer: bufio.NewWriter(file), requests: Requests{ReaderAt: file}}, nil
}

// Add appends a request. Its id must match ^[a-zA-Z0-9_-]{1,64}$, and begin with its batch's ref.
func (s *Spool) Add(id string, call Call) {
	n, _ := s.buffer.Write(s.p.batches.request(id, call, s.requests.Count == 0)) // Flush returns the error.
	s.requests.Count++
	s.requests.Bytes += int64(n)
}

// Requests returns those that have been added.
func (s *Spool) Requests() (Requests, error) { return s.requests, s.buffer.Flush() }

// Close deletes the file.
func (s *Spool) Close() error {
	err := s.file.Close()
	_ = os.Remove(s.file.Name()) // Only on Windows is it still there.
	return err
}
