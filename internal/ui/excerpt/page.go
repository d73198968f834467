package excerpt

import (
	"context"
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/text/escape"
)

// Page is the output that follows an offset. It never spans output that is not kept.
type Page struct {
	// Total is the size of the whole output, and Skipped that of what is not kept before the page.
	Total, Skipped int64

	start, end int64 // of the output that was read
	room       int
	lines      []escape.Line
	open       bool // more follows, so the last line may be unfinished
}

// Page returns the output from an offset, with room bytes to show if there are so many.
func (r *Reader) Page(ctx context.Context, id string, offset int64, room int) (*Page, error) {
	p := &Page{end: offset, room: room}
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
	for first, limit := true, firstRead(room); !p.open; first, limit = false, min(limit*growth, maxRead) {
		out, err := r.read(ctx, id, p.end, limit)
		if err != nil {
			return nil, err
		}
		exact, err := out.Bytes() // Unlike the text, they are as far apart as their offsets.
		if err != nil {
			return nil, err
		}
		if first {
			p.start, p.Skipped = out.NextOffset-int64(len(exact)), out.SkippedBytes
		} else if out.SkippedBytes > 0 {
			break
		}
		p.end, p.Total = out.NextOffset, out.TotalBytes
		screen.Write(string(exact))
		if p.end >= p.Total || len(exact) == 0 {
			break
		}
		p.open = r.spent(ctx) || shown+size(screen.Lines()) > room
	}
	for _, line := range screen.Lines() {
		keep(line)
	}
	return p, nil
}

// Within returns the first lines that fit in room bytes, and the offset of the next page.
// It always takes one, and cuts a line only if that is the page's first.
func (p *Page) Within(room int) (text string, next int64) {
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
		return join(lines), p.end
	}
	if ended > 0 {
		taken = ended
	}
	return join(lines[:taken]), p.start + int64(lines[taken].From)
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
