package web

import (
	"strings"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

// maxEntrantFiles is how many of an entrant's files stand beside the others'.
const maxEntrantFiles = 12

// verdictCard says how a task's check or race went and where its work is, and offers to merge or discard that.
func verdictCard(req *request, t api.Task) (g.Node, error) {
	if words.Lead(t) == "" {
		return nil, nil
	}
	var f facts
	f.add("Verdict", sentence(words.Verdict(t)))
	f.add("Branch", words.Branch(t))
	buttons, why, err := branchButtons(req, t, "")
	if buttons == nil {
		for _, step := range words.NextSteps(t) {
			f.add(step.Purpose, el("code", step.Command))
		}
	}
	return card("verdict", "Result", buttons, f.list(), why), err
}

// branchButtons is nil if the viewer may neither merge nor discard. If a merge would be refused, why takes the place of its button.
// The forms' ids end in suffix.
func branchButtons(req *request, t api.Task, suffix string) (buttons, why g.Node, err error) {
	if t.BranchState != api.BranchOpen || !t.Settled() {
		return nil, nil, nil
	}
	t, err = req.person.Get(req.ctx, t.ID)
	if err != nil || !t.Allows(api.ActionDiscard) {
		return nil, nil, err
	}
	title := "“" + clip(t.Title, 120) + "”"
	var mergeButton g.Node
	if t.Allows(api.ActionMerge) {
		tried, err := req.person.Merge(req.ctx, t.ID, api.MergeRequest{DryRun: true, Env: req.site.env})
		switch {
		case api.CodeOf(err) == api.CodeConflict:
			why = withCommands(plainly(refusalOf(err)))
		case err != nil:
			return nil, nil, err
		case tried.Outcome == api.AlreadyMerged:
			why = el("p.muted", "There is nothing to merge: ", tried.Into, " already has all of this branch.")
		default:
			consequence := "It goes into " + tried.Checkout + ", and its worktree is removed."
			if others := namesOf(tried.Others, api.BranchOpen); others != "" {
				consequence += " The other entrants are discarded: " + others + "."
			}
			why = g.Map(tried.Warnings, func(warning string) g.Node { return el("p.warning", sentence(warning)) })
			mergeButton = act(taskPath(t)+"/merge", attr("id", "merge"+suffix), confirm("Merge "+title+" into "+tried.Into+"?", consequence, "Merge"),
				el("button.primary", "Merge into ", clip(tried.Into, 24)))
		}
	}
	return el("div.buttons", mergeButton, act(taskPath(t)+"/discard", attr("id", "discard"+suffix),
		confirm("Discard "+title+"?", "Its worktree and branch are removed. Its commits can be had back until the task is pruned, but not its ignored files.", "Discard"),
		el("button.danger", "Discard"))), why, nil
}

// withCommands sets apart the commands that a message quotes, so that they can be copied.
func withCommands(message string) g.Node {
	var parts g.Group
	for {
		before, rest, found := strings.Cut(message, `"longrein `)
		command, after, closed := strings.Cut(rest, `"`)
		if !found || !closed {
			return el("p.reason.lines", parts, clip(message, 4000))
		}
		parts = append(parts, el("span", clip(before, 4000)), el("code.command", "longrein "+command))
		message = after
	}
}

// entrantsCard compares those of a race that has ended. Counting runs git, which is too much for a page that is still being redrawn.
func entrantsCard(req *request, t api.Task) (g.Node, error) {
	if !words.IsRace(t) || !t.Settled() {
		return nil, nil
	}
	entrants, err := req.client.Changes(req.ctx, t.ID)
	if err != nil {
		return aside("entrants", "Entrants", err)
	}
	var columns g.Group
	for _, e := range entrants {
		buttons, why, err := branchButtons(req, e.Task, "-"+e.Task.ShortID)
		if err != nil {
			return nil, err
		}
		var f facts
		f.add("Check", words.Check(e.Check))
		f.add("Changes", el("span.sum", words.Count(e.FileCount, "file"), counts(e.Added, e.Removed)))
		f.add("Took", words.RunTime(e.Task))
		f.add("Cost", money(e.Task.CostUSD))
		shown := e.Files[:min(len(e.Files), maxEntrantFiles)]
		files := g.Map(shown, func(file api.FileChange) g.Node {
			return el("li.sum", link(changes{e.Task, true}.path("/diff", "file", file.Path), el("code", clip(file.Path, 200))), counts(file.Added, file.Removed))
		})
		columns = append(columns, el("li#entrant-"+e.Task.ShortID, g.If(e.Winner, attr("class", "winner")),
			el("header", el("h3", idLink(e.Task.ID), " ", words.Agent(e.Task), g.If(e.Winner, g.Text(" (winner)"))), badge(statusOf(e.Task))),
			f.list(), el("ul", files), more(e.FileCount-len(shown), "files"), why, buttons))
	}
	return card("entrants", "Entrants", nil, el("ol.entrants", columns)), nil
}

func merge(req *request) (string, error) {
	reply, err := req.person.Merge(req.ctx, req.PathValue("id"), api.MergeRequest{Env: req.site.env})
	said := "Merged " + reply.Branch.Name + " into " + reply.Into + "."
	if reply.Outcome == api.AlreadyMerged {
		said = reply.Into + " already has all of " + reply.Branch.Name + "."
	}
	if others := namesOf(reply.Others, api.BranchDiscarded); others != "" {
		said += " Discarded " + others + "."
	}
	return said + keptBranches(append(reply.Others, reply.Branch)), err
}

func discard(req *request) (string, error) {
	reply, err := req.person.Discard(req.ctx, req.PathValue("id"))
	var said string
	if names := namesOf(reply.Branches, api.BranchDiscarded); names != "" {
		said = "Discarded " + names + "."
	}
	if len(reply.Branches) == 1 && reply.Branches[0].Ref != "" {
		said += " Its commits are kept as " + reply.Branches[0].Ref + "."
	}
	return strings.TrimSpace(said + keptBranches(reply.Branches)), err
}

// namesOf lists the branches that are in a state.
func namesOf(branches []api.Branch, state api.BranchState) string {
	var names []string
	for _, branch := range branches {
		if branch.State == state {
			names = append(names, branch.Name)
		}
	}
	return strings.Join(names, ", ")
}

func keptBranches(branches []api.Branch) (said string) {
	for _, branch := range branches {
		if branch.KeptBecause != "" {
			said += " The worktree " + branch.WorktreePath + " is kept: " + strings.TrimSuffix(branch.KeptBecause, ".") + "."
		}
	}
	return said
}
