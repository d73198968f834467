package output

import (
	"slices"
	"sync"
	"time"

	"github.com/longrein/longrein/internal/taskdb"
)

const (
	// spoolFull is how much output may wait before its writer is slowed down.
	spoolFull = 512 << 10
	// spoolPatience is how long a writer waits for a database that does not answer.
	spoolPatience = time.Second
)

// Spool holds an attempt's output until it is stored.
//
// It slows a fast writer to the database's pace. While the database is failing
// it does not, because the task must go on; it then keeps no more than the
// stored output would.
type Spool struct {
	dirty chan<- struct{} // signalled when there is something to take
	full  chan struct{}   // signalled when a writer waits
	room  chan struct{}   // signalled when chunks have been dealt with

	writing sync.Mutex
	begun   []byte // the start of a character whose end is yet to be written

	mu      sync.Mutex
	chunks  []Chunk
	sealed  int // so many chunks may have been stored as they are, and must not grow
	waiting int // bytes in chunks
	total   int64
	failing bool
}

// NewSpool returns a spool for output that begins at offset start. It signals dirty when there is something to take.
func NewSpool(start int64, dirty chan<- struct{}) *Spool {
	return &Spool{total: start, dirty: dirty, full: make(chan struct{}, 1), room: make(chan struct{}, 1)}
}

// Write keeps the bytes as they are. A character is never split between two
// chunks, so that a reader of text never gets half of one.
func (s *Spool) Write(p []byte) (int, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	data := p
	if len(s.begun) > 0 {
		data = slices.Concat(s.begun, p)
	}
	whole := len(data) - unfinishedCharacter(data)
	s.begun = slices.Clone(data[whole:])
	for rest := data[:whole]; len(rest) > 0; {
		size := characterStart(rest, min(len(rest), MaxChunk))
		s.add(rest[:size])
		rest = rest[size:]
	}
	return len(p), nil
}

// Close passes on a last character that was cut short.
func (s *Spool) Close() {
	s.writing.Lock()
	defer s.writing.Unlock()
	if len(s.begun) > 0 {
		s.add(s.begun)
		s.begun = nil
	}
}

func (s *Spool) add(text []byte) {
	s.waitForRoom()
	s.mu.Lock()
	defer s.mu.Unlock()
	// The kept head ends at a chunk's edge, so that the middle can be dropped by chunks.
	if cut := int(KeptHead - s.total); s.total < KeptHead && cut < len(text) {
		cut = characterEnd(text, cut)
		s.append(text[:cut])
		text = text[cut:]
	}
	s.append(text)
	for i := slices.IndexFunc(s.chunks, Chunk.pastHead); i >= 0 && s.chunks[i].end <= s.total-KeptTail; {
		s.waiting -= len(s.chunks[i].data)
		s.chunks = slices.Delete(s.chunks, i, i+1)
		if i < s.sealed {
			s.sealed--
		}
	}
	taskdb.Signal(s.dirty)
}

func (s *Spool) append(text []byte) {
	if len(text) == 0 {
		return
	}
	n := len(s.chunks)
	if n == s.sealed || len(s.chunks[n-1].data)+len(text) > MaxChunk || s.total >= KeptHead && !s.chunks[n-1].pastHead() {
		s.chunks = append(s.chunks, Chunk{})
	}
	s.total += int64(len(text))
	s.waiting += len(text)
	last := &s.chunks[len(s.chunks)-1]
	last.data = append(last.data, text...)
	last.end = s.total
}

func (s *Spool) waitForRoom() {
	for {
		s.mu.Lock()
		wait := s.waiting >= spoolFull && !s.failing
		s.mu.Unlock()
		if !wait {
			return
		}
		taskdb.Signal(s.full)
		select {
		case <-s.room:
		case <-time.After(spoolPatience):
			s.mu.Lock()
			s.failing = true
			s.mu.Unlock()
		}
	}
}

// Take returns the chunks to store. Each call must be followed by Done.
func (s *Spool) Take() []Chunk {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sealed = len(s.chunks)
	return slices.Clone(s.chunks)
}

// Done forgets the chunks that were taken, unless storing them failed.
func (s *Spool) Done(taken []Chunk, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer taskdb.Signal(s.room)
	s.failing = err != nil
	if s.failing || len(taken) == 0 {
		return
	}
	for _, c := range s.chunks[:s.sealed] {
		s.waiting -= len(c.data)
	}
	s.chunks = slices.Delete(s.chunks, 0, s.sealed)
	s.sealed = 0
}

// Full is signalled when a writer waits for its output to be stored.
func (s *Spool) Full() <-chan struct{} { return s.full }
