package output

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func TestSpoolIsBoundedWhileTheDatabaseFails(t *testing.T) {
	t.Parallel()
	s := NewSpool(0, make(chan struct{}, 1))
	_, _ = io.WriteString(s, "first")
	s.Done(s.Take(), errors.New("the disk is full"))
	block := []byte(strings.Repeat("x", 1<<20))
	for range 24 {
		_, _ = s.Write(block)
	}
	chunks, held := s.Take(), 0
	for _, c := range chunks {
		held += len(c.data)
	}
	if held < KeptHead+KeptTail || held > KeptHead+KeptTail+MaxChunk || string(chunks[0].data) != "first" || chunks[len(chunks)-1].end != 24<<20+5 {
		t.Errorf("it holds %d bytes in %d chunks", held, len(chunks))
	}
}
