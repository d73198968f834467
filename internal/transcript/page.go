package transcript

import (
	"context"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/longrein/longrein/internal/escape"
)

// Page is the output that follows an offset. It never spans output that is not kept.
type Page struct {
	// Total is the size of the whole output, and Skipped that of what is not kept before the page.
	Total, Skipped int64

	source Source
	id     string
	room   int
	lines  []escape.Line
	reads  []read
	length int  // of the text of all reads
	open   bool // more follows, so the last line may be unfinished
}

// read says where a piece of text is stored. A byte that is no text reads as three,
// so the distances in the two can differ.
type read struct {
	from, length int   // in the text of all reads
	offset, end  int64 // in the stored output
	exact        bool  // the distances are the same
}

// Mark is the place in a [Page] where the next one starts.
type Mark int

// Page returns the output from an offset, with room bytes to show if there are so many.
func (r *Reader) Page(ctx context.Context, id string, offset int64, room int) (*Page, error) {
	p := &Page{source: r.source, id: id, room: room}
	shown := 0
	keep := func(line escape.Line) {
		if shown > room {
			p.open = true
			return
		}
		p.lines = append(p.lines, line)
		if !line.Earlier {
			shown += len(line.Text)
		}
	}
	screen := screenAt(offset, keep)
	for limit := firstRead(room); ; limit = min(limit*growth, maxRead) {
		out, err := r.read(ctx, id, offset, limit)
		if err != nil {
			return nil, err
		}
		if p.reads == nil {
			p.Skipped = out.SkippedBytes
		} else if out.SkippedBytes > 0 {
			break
		}
		p.reads = append(p.reads, read{p.length, len(out.Text), offset, out.NextOffset, !strings.ContainsRune(out.Text, utf8.RuneError)})
		p.length += len(out.Text)
		p.Total = out.TotalBytes
		screen.Write(out.Text)
		if out.NextOffset >= out.TotalBytes || out.NextOffset <= offset {
			break
		}
		if r.allowance <= 0 || shown+size(screen.Lines()) > room {
			p.open = true
			break
		}
		offset = out.NextOffset
	}
	for _, line := range screen.Lines() {
		keep(line)
	}
	return p, nil
}

// Within returns the first lines that fit in room bytes, and where the next page starts.
// It always takes one, and cuts a line only if that is the page's first.
func (p *Page) Within(room int) (string, Mark) {
	room = min(room, p.room)
	lines := p.lines
	redrawn := slices.IndexFunc(lines, func(line escape.Line) bool { return !line.Earlier })
	if redrawn > 0 && size(lines[:redrawn]) > room/2 { // An earlier page has these lines.
		lines = lines[redrawn:]
	}
	taken, ended, bytes := 0, 0, 0
	for i, line := range lines {
		bytes += len(line.Text)
		unfinished := p.open && i == len(lines)-1
		if i > 0 && line.From > 0 && (bytes > room || unfinished) {
			break
		}
		taken++
		if strings.HasSuffix(line.Text, "\n") && !line.Earlier {
			ended = taken
		}
	}
	if taken == len(lines) {
		return join(lines), Mark(p.length)
	}
	if ended > 0 {
		taken = ended
	}
	return join(lines[:taken]), Mark(lines[taken].From)
}

// Offset returns a mark's place in the stored output.
func (p *Page) Offset(ctx context.Context, mark Mark) (offset int64, err error) {
	at := p.reads[slices.IndexFunc(p.reads, func(r read) bool { return int(mark) <= r.from+r.length })]
	before := int(mark) - at.from
	if at.exact || before == at.length {
		return at.end - int64(at.length-before), nil
	}
	// Only the daemon knows, so find the shortest read that reaches the mark.
	offset = at.end
	asker := NewReader(p.source, 0)
	sort.Search(int(min(at.end-at.offset, maxRead)), func(shorter int) bool {
		out, failure := asker.read(ctx, p.id, at.offset, int64(shorter+1))
		if failure != nil {
			err = failure
		} else if len(out.Text) >= before {
			offset = min(offset, out.NextOffset)
		}
		return err != nil || len(out.Text) >= before
	})
	return offset, err
}

func size(lines []escape.Line) (bytes int) {
	for _, line := range lines {
		bytes += len(line.Text)
	}
	return bytes
}

func join(lines []escape.Line) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.Text)
	}
	return text.String()
}
