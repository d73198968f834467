// Package excerpt reads a task's output as a terminal would show it. Sizes are
// those of the text that is shown, and offsets are those of the stored output.
package excerpt

import (
	"context"
	"time"

	"github.com/longrein/longrein/api"
)

const (
	// growth is how much more is read each time that too little is shown.
	growth  = 16
	maxRead = 1 << 20
	// spare is left before a deadline, for the rest of the reply.
	spare = 2 * time.Second
)

// Source is where output is stored: a client of the daemon.
type Source interface {
	Output(ctx context.Context, id string, req api.OutputRequest) (api.Output, error)
}

// Reader reads the output for one reply. Many bytes can show as few, so it reads
// on until it has enough to show, or has used up its allowance or its time.
type Reader struct {
	// MarksAttempts puts a line in a [Tail] where each later attempt begins.
	MarksAttempts bool

	source    Source
	allowance int
}

// NewReader returns a reader that looks no further than it must once it has read so many bytes.
func NewReader(source Source, allowance int) *Reader {
	return &Reader{source: source, allowance: allowance}
}

func (r *Reader) read(ctx context.Context, id string, offset, limit int64) (api.Output, error) {
	out, err := r.source.Output(ctx, id, api.OutputRequest{Offset: offset, Limit: int(min(limit, maxRead))})
	r.allowance -= len(out.Text)
	return out, err
}

// spent reports whether the search for more to show must stop.
func (r *Reader) spent(ctx context.Context) bool {
	deadline, limited := ctx.Deadline()
	return r.allowance <= 0 || limited && time.Until(deadline) < spare
}

// firstRead is enough to fill so much room, unless most of the output is codes or is overwritten.
func firstRead(room int) int64 { return int64(2*room + 1024) }
