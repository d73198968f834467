package excerpt

import (
	"context"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/escape"
	"github.com/longrein/longrein/internal/text/words"
)

// TranscriptSource reads transcripts, as the client does.
type TranscriptSource interface {
	Transcript(ctx context.Context, id string, req api.TranscriptRequest) (api.Transcript, error)
}

// LastEntries returns a transcript with only its latest entries, at most so many.
func LastEntries(ctx context.Context, c TranscriptSource, id string, most int) (api.Transcript, error) {
	first, err := c.Transcript(ctx, id, api.TranscriptRequest{Limit: 1})
	if err != nil || first.Total <= 1 {
		return first, err
	}
	last := api.Transcript{NextAfter: max(0, first.Total-int64(most))}
	for last.NextAfter < first.Total {
		page, err := c.Transcript(ctx, id, api.TranscriptRequest{After: last.NextAfter, Limit: int(first.Total - last.NextAfter)})
		if err != nil || len(page.Entries) == 0 {
			return last, err
		}
		if page.Skipped == 0 { // Otherwise what was read is not next to what follows.
			page.Entries = append(last.Entries, page.Entries...)
		}
		last = page
	}
	return last, nil
}

// StepOutput returns what a terminal would show of a step's output.
func StepOutput(e api.Entry) string {
	return strings.Trim(words.Inert(expandTabs(escape.Shown(e.Output))), "\n")
}

func expandTabs(text string) string { return strings.ReplaceAll(text, "\t", "    ") }

// Start returns the first so many bytes of a text, and shows that there were more.
func Start(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

// End returns the last so many bytes of a text, and shows that there were more.
func End(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return "…" + strings.ToValidUTF8(text[len(text)-limit:], "")
}
