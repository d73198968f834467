package cli

import (
	"context"
	"iter"

	"golang.org/x/sync/semaphore"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
)

// How far reading may get ahead of printing.
const (
	maxBytesAhead = 256 << 20
	maxPagesAhead = 4096
)

// fetchedPage is a page of output, or the error that came in its place.
type fetchedPage struct {
	api.Output

	last bool
	err  error
}

func (p fetchedPage) size() int64 { return int64(len(p.Text) + len(p.Base64)) }

// readAhead yields a task's output: what there is now or, if req waits, all of it.
// It reads at the task's pace and not the caller's, since only the end of a long
// output is kept, and a slow pipe would otherwise miss the middle.
func readAhead(ctx context.Context, c *client.Client, id string, req api.OutputRequest) iter.Seq2[fetchedPage, error] {
	return func(yield func(fetchedPage, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		pages := make(chan fetchedPage, maxPagesAhead)
		room := semaphore.NewWeighted(maxBytesAhead)
		go func() {
			defer close(pages)
			fetchPages(ctx, c, id, req, func(page fetchedPage) bool {
				if room.Acquire(ctx, page.size()) != nil {
					return false
				}
				select {
				case pages <- page:
					return true
				case <-ctx.Done():
					return false
				}
			})
		}()
		for page := range pages {
			room.Release(page.size())
			if ctx.Err() != nil {
				break
			}
			if !yield(page, page.err) || page.last {
				return
			}
		}
		yield(fetchedPage{}, context.Cause(ctx))
	}
}

func fetchPages(ctx context.Context, c *client.Client, id string, req api.OutputRequest, pass func(fetchedPage) bool) {
	end := int64(-1)
	for {
		out, err := c.Output(ctx, id, req)
		if end < 0 {
			end = out.TotalBytes
		}
		last := err != nil || out.Done || req.WaitS == 0 && out.NextOffset >= end
		if !pass(fetchedPage{Output: out, last: last, err: err}) || last {
			return
		}
		req.Offset = max(req.Offset, out.NextOffset)
	}
}
