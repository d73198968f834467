package cli

import (
	"context"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/ui/excerpt"
)

// firstTailBytes is how much is read first in the search for the last lines. Each further read is larger.
const firstTailBytes = 16 << 10

// lastLines returns the offset of a task's last n lines. It reads back from the end only as far as they go.
// whole is false if they reach into output that is not kept, and offset is then where the kept end begins.
func lastLines(ctx context.Context, source excerpt.Source, t api.Task, n int) (offset int64, whole bool, err error) {
	if n == 0 {
		return t.OutputBytes, true, nil
	}
	end := t.OutputBytes - 1 // A newline that ends the output begins no line.
	for size := int64(firstTailBytes); end > 0; size = min(4*size, outputPage) {
		start := max(0, end-size)
		newlines, keptFrom, err := findNewlines(ctx, source, t.ID, start, end)
		switch {
		case err != nil:
			return 0, false, err
		case len(newlines) >= n:
			return newlines[len(newlines)-n] + 1, true, nil
		case keptFrom > start:
			return keptFrom, false, nil
		}
		n -= len(newlines)
		end = start
	}
	return 0, true, nil
}

// findNewlines returns the offsets of those from start up to end, but of none before keptFrom, where the last gap ends.
func findNewlines(ctx context.Context, source excerpt.Source, id string, start, end int64) (newlines []int64, keptFrom int64, err error) {
	for offset := start; offset < end; {
		page, err := source.Output(ctx, id, api.OutputRequest{Offset: offset, Limit: int(end - offset)})
		if err != nil {
			return nil, 0, err
		}
		data, err := page.Bytes()
		if err != nil || page.NextOffset <= offset {
			return newlines, keptFrom, err
		}
		first := page.NextOffset - int64(len(data))
		if page.SkippedBytes > 0 {
			newlines, keptFrom = nil, first
		}
		for i, b := range data {
			if b == '\n' {
				newlines = append(newlines, first+int64(i))
			}
		}
		offset = page.NextOffset
	}
	return slices.DeleteFunc(newlines, func(at int64) bool { return at >= end }), keptFrom, nil
}
