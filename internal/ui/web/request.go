package web

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/text/words"
)

// maxPromptBytes is how much of a prompt or a command a page shows.
const maxPromptBytes = 8 << 10

// requestCard shows what a task was asked to do, and what its kind reports of it.
func requestCard(req *request, t api.Task) g.Node {
	var f facts
	var text string
	switch t.Kind {
	case api.KindCommand:
		in, out := decoded[api.CommandInput](t.Input), decoded[api.CommandResult](t.Result)
		text = proc.ShellLine(in.Argv)
		f.add("Directory", req.shortPath(in.Cwd))
		if in.In != "" {
			f.add("In the worktree of", idLink(in.In))
		}
		if out.ExitCode != nil {
			f.add("Exit status", *out.ExitCode)
		}
		f.add("Signal", out.Signal)
		if out.ProcessesKilled > 0 {
			f.add("Left behind", number(out.ProcessesKilled)+", which longrein ended")
		}
	case api.KindCodex, api.KindAgent:
		in, out := decoded[api.AgentInput](t.Input), words.AgentResult(t)
		if words.Work(t) == nil { // Otherwise the conversation begins with it.
			text = promptOf(t)
		}
		f.add("Agent", in.Agent)
		f.add("Directory", req.shortPath(in.Cwd))
		f.add("Sandbox", in.Sandbox)
		if in.Ask {
			f.add("Questions", "It waits for answers")
		}
		f.add("Model", out.Model)
		f.add("Effort", in.Effort)
		f.add("Branch", out.Branch)
		f.add("Worktree", req.shortPath(out.WorktreePath))
		f.addBriefs(in.BriefID, in.BriefIDs, in.Collection)
	case api.KindPrompt:
		in, out := decoded[api.PromptInput](t.Input), decoded[api.PromptResult](t.Result)
		text = in.Prompt
		f.add("System", clip(in.System, 1000))
		f.add("Model", strings.TrimSpace(out.Provider+" "+out.Model))
		f.add("Routing", out.Routing)
		f.add("Batch", out.BatchID)
		f.add("Finish", spaced(out.Finish))
		f.add("Answer file", in.OutputPath)
		f.addBriefs(in.BriefID, in.BriefIDs, in.Collection)
	case api.KindContext, api.KindCrawl:
		in, out := decoded[api.ContextInput](t.Input), decoded[api.ContextResult](t.Result)
		text = in.Direction
		if in.URL != "" {
			f.add("Address", linkOut(in.URL))
		} else {
			f.add("Content", in.Title+", "+size(int64(in.ContentBytes)))
		}
		f.add("Title", out.Title)
		f.add("Type", out.MediaType)
		for _, gap := range out.Gaps {
			f.add("Gap: "+spaced(gap.Topic), gap.Reason)
		}
	case api.KindGroup:
		rows := decoded[api.GroupInput](t.Input).Rows
		if rows == nil { // Its children are what it was asked to do.
			return nil
		}
		text = rows.Prompt.Prompt
		f.add("System", clip(rows.Prompt.System, 1000))
		f.add("Model", strings.TrimSpace(rows.Prompt.Provider+" "+rows.Prompt.Model))
		f.add("Results file", req.shortPath(rows.OutputPath))
	default:
		f.addFields(t.Input)
		f.addFields(t.Result)
	}
	return card("request", "Request", nil, g.If(text != "", el("pre.text", attr("tabindex", "0"), clip(text, maxPromptBytes))), f.list())
}

// shortPath writes the viewer's home as "~", if the dashboard runs on their machine.
func (req *request) shortPath(path string) string {
	home := req.site.env["HOME"]
	if below, ok := strings.CutPrefix(path, home+"/"); ok && home != "" {
		return "~/" + below
	}
	return path
}

// addFields shows an input or a result of a kind that has no view of its own.
func (f *facts) addFields(object json.RawMessage) {
	fields := decoded[map[string]json.RawMessage](object)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		text := cmp.Or(decoded[string](fields[name]), string(fields[name])) // Only a string loses its quotes.
		f.add(sentence(spaced(name)), clip(text, 1000))
	}
}

func (f *facts) addBriefs(first string, more []string, collection string) {
	for _, id := range append([]string{first}, more...) {
		if id != "" {
			f.add("Brief", link("/context/briefs/"+id, el("code", id)))
		}
	}
	f.add("Collection", collection)
}
