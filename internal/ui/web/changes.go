package web

import (
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/words"
)

// How much of a diff a page shows. A file that it leaves out has pages of its own.
const (
	maxFiles     = 500
	maxDiffLines = 1500
	maxDiffBytes = 192 << 10
	maxFileLines = 400
	// unfoldedLines is how many lines are in view before any file is unfolded by hand.
	unfoldedLines = 120
)

// changes is the diff of one turn, or of all that its branch holds.
type changes struct {
	task     api.Task
	ofBranch bool
}

// changesOf shows a branch unless the address asks for the turn, since the branch is what a merge takes.
func changesOf(req *request, t api.Task) changes {
	return changes{t, t.BranchState != "" && t.Settled() && req.URL.Query().Get("of") != "turn"}
}

func (c changes) path(suffix string, query ...string) string {
	of := "turn"
	if c.ofBranch {
		of = "branch"
	}
	return withQuery(taskPath(c.task)+suffix, append(query, "of", of)...)
}

func (c changes) read(req *request) (string, error) {
	if c.ofBranch {
		return req.client.BranchDiff(req.ctx, c.task.ID)
	}
	return req.client.Diff(req.ctx, c.task.ID)
}

// changesCard shows a settled task's diff. That of a running one is worked out afresh
// each time, so it has a page of its own.
func changesCard(req *request, t api.Task) (g.Node, error) {
	switch {
	case !words.IsAgentKind(t.Kind) || t.StartedAt == nil:
		return nil, nil
	case !t.Settled():
		return card("changes", "Changes", link(taskPath(t)+"/diff", "See the diff so far")), nil
	}
	return changesOf(req, t).card(req, "")
}

func diffPage(req *request) (page, error) {
	t, err := req.client.Get(req.ctx, req.PathValue("id"))
	if err != nil {
		return page{}, err
	}
	var diff g.Node
	if name := req.URL.Query().Get("file"); name != "" {
		diff, err = changesOf(req, t).fileCard(req, name)
	} else {
		diff, err = changesOf(req, t).card(req, "/diff")
	}
	heading := el("header.heading", el("div", el("h1", link(taskPath(t), t.Title)), el("p.muted", el("span", "Its changes as of ", instant(&req.now, asExact)))))
	return page{title: "Changes: " + t.Title, section: "/", pace: still, body: g.Group{heading, diff}}, err
}

// card lists every file, on the page whose path ends in suffix.
func (c changes) card(req *request, suffix string) (g.Node, error) {
	diff, err := c.read(req)
	if err != nil {
		return aside("changes", "Changes", err)
	}
	files := splitDiff(diff)
	var drawn g.Group
	var added, removed, lines, bytes, unfolded int
	named := map[string]bool{}
	for i, f := range files {
		added, removed = added+f.added, removed+f.removed
		named[f.name] = true
		if i >= maxFiles {
			continue
		}
		if f.lines > maxFileLines || lines+f.lines > maxDiffLines || bytes+len(f.text) > maxDiffBytes {
			drawn = append(drawn, fileBox(f, i, false, el("p.elsewhere", link(c.path("/diff", "file", f.name), "Show its ", number(f.lines), " lines"))))
			continue
		}
		lines, bytes = lines+f.lines, bytes+len(f.text)
		open := unfolded+f.lines <= unfoldedLines
		if open {
			unfolded += f.lines
		}
		drawn = append(drawn, fileBox(f, i, open, f.drawLines(0, f.lines)))
	}
	touched, why, err := c.touched(req)
	if err != nil {
		return nil, err
	}
	unseen := slices.DeleteFunc(touched, func(name string) bool { return named[name] })
	sum := el("p.muted.sum", "No file has changed.")
	if len(files)+len(unseen) > 0 {
		sum = el("p.muted.sum", words.Count(len(files)+len(unseen), "file"), counts(added, removed))
	}
	tools := el("span.tools", c.switcher(suffix), g.If(diff != "", link(c.path("/changes.diff"), "Download", el("span.unseen", " the diff"))))
	return card("changes", "Changes", tools, sum, drawn, more(len(files)-maxFiles, "files, which the download has"), g.Map(unseen[:min(len(unseen), maxFiles)], func(name string) g.Node {
		return el("p.file.unwatched", el("code", clip(name, 500)), el("span.muted", why))
	})), nil
}

// touched lists the files that the agent is known to have changed, and says why the diff may lack one.
func (c changes) touched(req *request) (files []string, why string, err error) {
	if !c.ofBranch {
		return words.AgentResult(c.task).FilesChanged, "changed, but ignored by git or outside the repository, so it has no diff", nil
	}
	turns, _, err := threadOf(req, c.task)
	for _, turn := range turns {
		files = append(files, words.AgentResult(turn).FilesChanged...)
	}
	slices.Sort(files)
	return slices.Compact(files), "changed, but not on the branch: ignored by git, or undone later", err
}

// switcher chooses between the turn and the branch.
func (c changes) switcher(suffix string) g.Node {
	option := func(ofBranch bool, name string) g.Node {
		return link(changes{c.task, ofBranch}.path(suffix)+"#changes", g.If(ofBranch == c.ofBranch, attr("aria-current", "true")), name)
	}
	return g.If(c.task.BranchState != "" && c.task.Settled(), el("span.switch", option(true, "Whole branch"), option(false, "This turn")))
}

// fileCard shows one file, a stretch at a time.
func (c changes) fileCard(req *request, name string) (g.Node, error) {
	diff, err := c.read(req)
	if err != nil {
		return nil, err
	}
	files := splitDiff(diff)
	found := slices.IndexFunc(files, func(f *fileDiff) bool { return f.name == name })
	if found < 0 {
		return nil, refuse.With(api.CodeNotFound, "these changes have no file %.200q.", name)
	}
	f := files[found]
	from, _ := strconv.Atoi(req.URL.Query().Get("from"))
	from = min(max(from, 0), f.lines)
	var next *string
	if from+maxDiffLines < f.lines {
		next = new(strconv.Itoa(from + maxDiffLines))
	}
	return card("changes", "Changes", link(c.path("/diff"), "All files"), fileBox(f, found, true, f.drawLines(from, from+maxDiffLines)),
		pager(req.URL.Query().Get("from"), next, func(from string) string { return c.path("/diff", "file", name, "from", from) })), nil
}

func fileBox(f *fileDiff, place int, open bool, content g.Node) g.Node {
	id := fmt.Sprintf("#file-%d-%x", place, crc32.ChecksumIEEE([]byte(f.name)))
	return el("details"+id+".file", g.If(open, attr("open", "")), el("summary", el("code", clip(f.name, 500)), counts(f.added, f.removed)), content)
}

func counts(added, removed int) g.Node {
	return g.Group{el("span.added", "+", number(added)), el("span.removed", "−", number(removed))}
}

func saveDiff(req *request) (io.WriterTo, error) {
	t, err := req.client.Get(req.ctx, req.PathValue("id"))
	if err != nil {
		return nil, err
	}
	diff, err := changes{t, req.URL.Query().Get("of") == "branch"}.read(req)
	return strings.NewReader(diff), err
}
