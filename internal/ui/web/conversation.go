package web

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/excerpt"
)

// How much of a thread a page shows. The rest is a link away.
const (
	maxTurns = 100
	// nearTurns is how many turns on each side of the page's own are shown in full.
	nearTurns         = 4
	maxEntries        = 150
	maxEntriesNearby  = 40
	maxMessageBytes   = 32 << 10
	maxEntryTextBytes = 2000
	maxStepOutput     = 4000
)

// conversationCard shows the thread that an agent's task is a turn of. It is nil for a task that has only its output to show.
func conversationCard(req *request, t api.Task) (g.Node, error) {
	work := words.Work(t)
	if !words.IsAgentKind(t.Kind) || work == nil && t.Settled() && t.OutputBytes > 0 {
		return nil, nil
	}
	turns, complete, err := threadOf(req, t)
	if err != nil {
		return nil, err
	}
	own := slices.IndexFunc(turns, func(turn api.Task) bool { return turn.ID == t.ID })
	var drawn g.Group
	for i, turn := range turns {
		node := el("li#turn-"+turn.ShortID+".far", link(taskPath(turn), clip(turn.Title, 120)), badge(statusOf(turn)))
		if i >= own-nearTurns && i <= own+nearTurns {
			node, err = drawTurn(req, turn, i == own, len(turns) > 1)
		}
		if err != nil {
			return aside("transcript", "Conversation", err)
		}
		drawn = append(drawn, node)
	}
	tools := el("span.muted", cmp.Or(work...), g.If(t.OutputBytes > 0, g.Group{g.Text(" · "), link(taskPath(t)+"/output.txt", "Download", el("span.unseen", " what it said"))}))
	return card("transcript", "Conversation", tools,
		el("ul#work", g.Map(work[min(1, len(work)):], func(line string) g.Node { return el("li.warning", sentence(line)) })),
		g.If(!complete, el("p.muted", "Only the latest ", maxTurns, " turns are listed.")),
		el("ol#thread", drawn)), nil
}

// threadOf lists the turns of a task's thread in order, with the task itself, and reports whether those are all.
func threadOf(req *request, t api.Task) (turns []api.Task, complete bool, err error) {
	in := decoded[api.CodexInput](t.Input)
	thread := cmp.Or(words.AgentResult(t).ThreadID, in.ThreadID)
	if thread == "" && in.Continue != "" { // It has yet to join the thread.
		followed, _ := req.client.Get(req.ctx, in.Continue) // That may have been pruned.
		thread = words.AgentResult(followed).ThreadID
	}
	var list api.ListReply
	if thread != "" {
		list, err = req.client.List(req.ctx, api.ListRequest{ThreadID: thread, Limit: maxTurns, WithoutInput: true})
	}
	turns = append(slices.DeleteFunc(list.Tasks, func(turn api.Task) bool { return turn.ID == t.ID }), t)
	slices.SortFunc(turns, func(a, b api.Task) int { return a.CreatedAt.Compare(b.CreatedAt) })
	return turns, list.NextCursor == nil, err
}

// drawTurn shows what was asked, and what the agent then said and did.
func drawTurn(req *request, t api.Task, own, several bool) (_ g.Node, err error) {
	most, before := int64(maxEntries), int64(0)
	if own {
		before, _ = strconv.ParseInt(req.URL.Query().Get("before"), 10, 64)
	} else {
		most = maxEntriesNearby
		t, err = req.client.Get(req.ctx, t.ID) // for its prompt
		if err != nil {
			return nil, err
		}
	}
	var steps api.Transcript
	if before > 1 {
		after := max(0, before-1-most)
		steps, err = req.client.Transcript(req.ctx, t.ID, api.TranscriptRequest{After: after, Limit: int(before - 1 - after)})
		steps.Running, steps.Writing = nil, ""
	} else {
		steps, err = excerpt.LastEntries(req.ctx, req.client, t.ID, int(most))
	}
	if err != nil {
		return nil, err
	}

	var rows g.Group
	attempt := 1
	for i, e := range steps.Entries {
		if i == 0 && e.N > 1 {
			rows = append(rows, el("li.gap", link(withQuery(taskPath(t), "before", strconv.FormatInt(e.N, 10)), "Show what came before: ", words.Count(int(e.N-1), "step"))))
		}
		if e.Attempt > attempt {
			attempt = e.Attempt
			rows = append(rows, el("li.gap", "Attempt ", attempt))
		}
		rows = append(rows, entryRow(t, e))
	}
	if n := len(steps.Entries); n > 0 && steps.Entries[n-1].N < steps.Total && before > 1 {
		rows = append(rows, el("li.gap", link(withQuery(taskPath(t), "before", strconv.FormatInt(steps.Entries[n-1].N+most+1, 10)), "Show what came after")))
	}
	for _, e := range steps.Running {
		rows = append(rows, entryRow(t, e))
	}
	if steps.Writing != "" {
		rows = append(rows, el("li.message", markdown(steps.Writing)))
	}

	heading := el("header", link(taskPath(t), g.If(own, attr("aria-current", "page")), clip(t.Title, 120)), badge(statusOf(t)))
	list := "ol.entries"
	if own {
		list = "ol#entries.entries"
	}
	return el("li#turn-"+t.ShortID, g.If(several, heading), el(list, el("li.asked", el("span.unseen", "Asked: "), el("p.lines", clip(promptOf(t), maxPromptBytes))), rows, unsentSteers(t))), nil
}

func promptOf(t api.Task) string {
	in := decoded[api.CodexInput](t.Input)
	if in.Review != nil {
		return "Review: " + spaced(cmp.Or(in.Review.Scope, "uncommitted")) + " " + in.Review.Value
	}
	return in.Prompt
}

// unsentSteers are those that the agent has not had, and that so have no entry.
func unsentSteers(t api.Task) g.Node {
	unsent := slices.DeleteFunc(words.AgentResult(t).Steers, func(s api.Steer) bool { return s.Status == api.SteerDelivered })
	return g.Map(unsent[max(0, len(unsent)-maxEntriesNearby):], func(s api.Steer) g.Node {
		return el("li.asked", el("p.lines", clip(s.Prompt, maxEntryTextBytes)), el("p.muted", "Steer, ", spaced(s.Status)))
	})
}

func entryRow(t api.Task, e api.Entry) g.Node {
	// An entry keeps its id, and so stays unfolded as others come and go.
	id, outcome, tone := fmt.Sprint("#entry-", t.ShortID, "-", e.N), words.Outcome(e), ""
	switch {
	case e.N == 0:
		id, outcome, tone = "", "under way", ".running"
	case e.Type == api.EntryMessage:
		return el("li"+id+".message", markdown(e.Text))
	case e.Type == api.EntrySteer || e.Type == api.EntryAnswer:
		return el("li"+id+".asked", el("p.lines", clip(e.Text, maxPromptBytes)), el("p.muted", sentence(string(e.Type))))
	case e.Failed:
		tone = ".failed"
	case e.CutOff || e.Type == api.EntryDenied || e.Type == api.EntryQuestion:
		tone = ".partial"
	case e.Type == api.EntryCheck:
		tone = ".completed"
	}
	if outcome == "" && e.ExitCode != nil {
		outcome = fmt.Sprint("exit ", *e.ExitCode)
	}
	element := "span.lines"
	if slices.Contains([]api.EntryType{api.EntryCommand, api.EntryCheck, api.EntrySetup}, e.Type) {
		element = "code.lines"
	}
	line := g.Group{el(element, clip(words.Inert(e.Text), maxEntryTextBytes)), g.If(outcome != "", el("span.outcome", outcome))}
	body := el("div", line)
	if output := excerpt.StepOutput(e); output != "" {
		body = el("details", el("summary", line), el("pre.text", attr("tabindex", "0"), "\n", excerpt.End(output, maxStepOutput)))
	}
	return el("li"+id+".step"+tone, el("span.type", e.Type), body)
}
