package web

import (
	"io"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

// How much of a diff a page shows.
const (
	maxDiffLines     = 1500
	maxDiffBytes     = 192 << 10
	maxDiffLineBytes = 1000
)

// changesCard shows a settled task's diff. That of a running one is worked out afresh
// each time, so it has a page of its own.
func changesCard(req *request, t api.Task) (g.Node, error) {
	switch {
	case !words.IsAgentKind(t.Kind) || t.StartedAt == nil:
		return nil, nil
	case !t.Settled():
		return card("changes", "Changes", link(taskPath(t)+"/diff", "See the diff so far")), nil
	}
	return diffCard(req, t)
}

func diffPage(req *request) (page, error) {
	t, err := req.client.Get(req.ctx, req.PathValue("id"))
	if err != nil {
		return page{}, err
	}
	diff, err := diffCard(req, t)
	heading := el("header.heading", el("div", el("h1", link(taskPath(t), t.Title)), el("p.muted", el("span", "Its changes as of ", instant(&req.now, asExact)))))
	return page{title: "Changes: " + t.Title, section: "/", pace: still, body: g.Group{heading, diff}}, err
}

func diffCard(req *request, t api.Task) (g.Node, error) {
	diff, err := req.client.Diff(req.ctx, t.ID)
	switch {
	case err != nil:
		return aside("changes", "Changes", err)
	case diff == "":
		return card("changes", "Changes", nil, el("p.muted", "No file has changed.")), nil
	}
	files, rest := splitDiff(diff)
	return card("changes", "Changes", link(taskPath(t)+"/changes.diff", "Download", el("span.unseen", " the diff")),
		g.Map(files, (*fileDiff).draw), more(rest, "lines, which the download has")), nil
}

// fileDiff is one file's part of a diff.
type fileDiff struct {
	name           string
	lines          g.Group
	added, removed int
	inHunk         bool
	before, after  int // the next line's number on each side
}

// splitDiff reads as much of a git diff as a page shows, and counts the lines that are left.
func splitDiff(diff string) (files []*fileDiff, rest int) {
	lines, bytes := 0, 0
	for line := range strings.Lines(diff) {
		if lines >= maxDiffLines || bytes >= maxDiffBytes {
			rest++
			continue
		}
		line = clip(strings.TrimRight(line, "\r\n"), maxDiffLineBytes)
		lines, bytes = lines+1, bytes+len(line)
		if names, starts := strings.CutPrefix(line, "diff --git "); starts || files == nil {
			files = append(files, &fileDiff{name: fileName(names)})
		} else {
			files[len(files)-1].add(line)
		}
	}
	return files, rest
}

// fileName reads "a/NAME b/NAME", where git may have quoted each half. A rename's lines give its names.
func fileName(names string) string {
	second := names[min(len(names), len(names)/2+1):]
	if name, ok := strings.CutPrefix(unquoted(second), "b/"); ok {
		return name
	}
	return names
}

// unquoted takes off git's quotes. Go's other two kinds of quote are part of a name.
func unquoted(name string) string {
	if plain, err := strconv.Unquote(name); err == nil && name[0] == '"' {
		return plain
	}
	return name
}

func (f *fileDiff) add(line string) {
	emit := func(selector string, before, after any) {
		f.lines = append(f.lines, el(selector, el("i", before), el("i", after), el("span", line)))
	}
	switch mark := line[:min(1, len(line))]; {
	case strings.HasPrefix(line, "@@ -"):
		before, after, _ := strings.Cut(line[len("@@ -"):], " +")
		f.inHunk, f.before, f.after = true, leadingNumber(before), leadingNumber(after)
		emit("div.hunk", nil, nil)
	case !f.inHunk:
		if name, ok := strings.CutPrefix(line, "rename to "); ok {
			f.name = unquoted(name)
		}
		if mark != "+" && mark != "-" && !strings.HasPrefix(line, "index ") {
			emit("div.hunk", nil, nil)
		}
	case mark == "+":
		emit("div.added", nil, f.after)
		f.added, f.after = f.added+1, f.after+1
	case mark == "-":
		emit("div.removed", f.before, nil)
		f.removed, f.before = f.removed+1, f.before+1
	case mark == " ":
		emit("div", f.before, f.after)
		f.before, f.after = f.before+1, f.after+1
	default:
		emit("div.hunk", nil, nil)
	}
}

func leadingNumber(text string) int {
	n, _ := strconv.Atoi(text[:len(text)-len(strings.TrimLeft(text, "0123456789"))])
	return n
}

func (f *fileDiff) draw() g.Node {
	return el("details.file", attr("open", ""),
		el("summary", el("code", f.name), el("span.added", "+", f.added), el("span.removed", "−", f.removed)),
		el("div.diff", f.lines))
}

func saveDiff(req *request) (io.WriterTo, error) {
	diff, err := req.client.Diff(req.ctx, req.PathValue("id"))
	return strings.NewReader(diff), err
}
