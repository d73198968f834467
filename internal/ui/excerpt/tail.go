package excerpt

import (
	"context"
	"fmt"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/escape"
)

// margin keeps out of a tail the first line that was read, which may start inside a code.
const margin = 256

// Tail is the end of a task's output. It can be kept current with [Tail.Add].
type Tail struct {
	// Offset is where the output that has been read ends.
	Offset int64

	room    int
	screen  *escape.Screen
	settled []byte
	cut     bool // something came before settled
	gap     bool // some of the output is not kept
	// starts are those of the attempts that are yet to be marked.
	starts []api.AttemptStart
}

// Tail returns the end of a task's output, with room bytes to show if there are so many.
func (r *Reader) Tail(ctx context.Context, t api.Task, room int) (*Tail, error) {
	var shorter *Tail // from the last try
	for back := firstRead(room); ; back *= growth {
		start := max(0, t.OutputBytes-back)
		tail := newTail(start, room)
		if r.MarksAttempts {
			tail.starts = t.AttemptStarts
		}
		for tail.Offset < t.OutputBytes {
			if shorter != nil && r.spent(ctx) {
				return shorter, nil
			}
			out, err := r.read(ctx, t.ID, tail.Offset, t.OutputBytes-tail.Offset)
			if err != nil {
				return tail, err
			}
			if out.NextOffset <= tail.Offset { // There is no more, as after a restore.
				break
			}
			tail.Add(out)
		}
		if start == 0 || len(tail.settled)+len(tail.Unsettled()) > room+margin {
			return tail, nil
		}
		shorter = tail
		if tail.gap { // Only the output's head is left to read.
			back = t.OutputBytes
		}
	}
}

func newTail(start int64, room int) *Tail {
	t := &Tail{Offset: start, room: room, cut: start > 0}
	t.screen = screenAt(start, t.settle)
	return t
}

func screenAt(offset int64, settle func(escape.Line)) *escape.Screen {
	if offset == 0 {
		return escape.NewScreen(settle)
	}
	return escape.ResumeScreen(settle)
}

func (t *Tail) settle(line escape.Line) {
	t.settled = append(t.settled, line.Text...)
	if keep := t.room + 2*margin; len(t.settled) > 2*keep {
		t.settled = append(t.settled[:0], lastBytes(string(t.settled), keep)...)
		t.cut = true
	}
}

// Add takes the output that was read at t.Offset.
func (t *Tail) Add(out api.Output) {
	if out.SkippedBytes > 0 {
		t.skip(out.SkippedBytes)
	}
	written := 0
	// Each byte that is not UTF-8 is longer in the text, so a mark may then come a little early.
	first := t.Offset + out.SkippedBytes
	for ; len(t.starts) > 0 && t.starts[0].Offset < out.NextOffset; t.starts = t.starts[1:] {
		at := int(t.starts[0].Offset - first)
		if at >= written && at < len(out.Text) && utf8.RuneStart(out.Text[at]) {
			t.screen.Write(out.Text[written:at])
			t.screen.Write(fmt.Sprintf("\n── Attempt %d ──\n", t.starts[0].Attempt))
			written = at
		}
	}
	t.screen.Write(out.Text[written:])
	t.Offset = out.NextOffset
}

// skip marks the place of output that is not kept, if any comes before it.
func (t *Tail) skip(bytes int64) {
	before := t.Unsettled()
	t.screen, t.gap = escape.ResumeScreen(t.settle), true
	if before == "" && len(t.settled) == 0 {
		t.cut = true
		return
	}
	t.settle(escape.Line{Text: fmt.Sprintf("%s\n[%d bytes of output are no longer kept]\n", before, bytes)})
}

// Last returns at most so many bytes from the end of the text, and whether they are all of it.
func (t *Tail) Last(bytes int) (text string, whole bool) {
	all := string(t.settled) + t.Unsettled()
	return lastBytes(all, bytes), !t.cut && len(all) <= bytes
}

// TakeSettled removes and returns the text that can change no more. It reports
// whether that follows on from what was last taken, or from the output's start.
func (t *Tail) TakeSettled() (text string, follows bool) {
	text = lastBytes(string(t.settled), t.room)
	follows = !t.cut && len(text) == len(t.settled)
	t.settled, t.cut = t.settled[:0], false
	return text, follows
}

// Unsettled returns the last lines, which the task may still redraw.
func (t *Tail) Unsettled() string { return join(t.screen.Lines()) }

func lastBytes(text string, bytes int) string {
	start := max(0, len(text)-bytes)
	for start < len(text) && !utf8.RuneStart(text[start]) {
		start++
	}
	return text[start:]
}
