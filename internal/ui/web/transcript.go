package web

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/excerpt"
)

// How much of a transcript a page shows.
const (
	maxEntries          = 100
	maxEntryTextBytes   = 1000
	maxEntryOutputBytes = 2000
)

// transcriptCard shows the short view of what a task's agent did, and then its latest steps.
func transcriptCard(req *request, t api.Task) (g.Node, error) {
	work := words.Work(t)
	if work == nil {
		return nil, nil
	}
	last, err := excerpt.LastEntries(req.ctx, req.client, t.ID, maxEntries)
	if err != nil {
		return aside("transcript", "Transcript", err)
	}
	earlier := last.Total - int64(len(last.Entries))
	return card("transcript", "Transcript", el("span.muted", work[0]),
		el("ul#work", g.Map(work[1:], func(line string) g.Node { return el("li.warning", sentence(line)) })),
		g.If(earlier > 0, el("p.muted", "The first ", number(earlier), " entries are left out here. To read them: ", el("code", "longrein transcript "+t.ShortID))),
		el("ol#entries.entries", g.Map(slices.Concat(last.Entries, last.Running), entryRow))), nil
}

func entryRow(e api.Entry) g.Node {
	// An entry keeps its id, and so stays unfolded as others come and go.
	id, outcome, tone := fmt.Sprint("#entry-", e.N), words.Outcome(e), ""
	switch {
	case e.N == 0:
		id, outcome, tone = "", "under way", ".running"
	case e.Failed:
		tone = ".failed"
	case e.CutOff || e.Type == api.EntryDenied || e.Type == api.EntryQuestion:
		tone = ".partial"
	}
	element := "span.lines"
	if e.Type == api.EntryCommand {
		element = "code.lines"
	}
	text := el(element, clip(words.Inert(e.Text), maxEntryTextBytes))
	var folded g.Node
	if output := excerpt.StepOutput(e); output != "" {
		folded = el("details", el("summary.muted", "Output"), el("pre.text", attr("tabindex", "0"), excerpt.End(output, maxEntryOutputBytes)))
	}
	return el("li"+id+tone, el("span.type", e.Type), el("div", text, g.If(outcome != "", el("span.outcome", outcome)), folded))
}
