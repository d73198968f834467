package cli

import (
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/when"
	"github.com/longrein/longrein/internal/text/words"
)

func (s *stream) status(status api.Status) string {
	return s.paint(map[api.Status]colour{
		api.Scheduled: blue, api.Queued: blue, api.Running: cyan, api.Submitted: cyan, api.Completed: green,
		api.Partial: yellow, api.Failed: red, api.Cancelled: purple, api.Interrupted: purple,
	}[status], string(status))
}

func localTime(t time.Time) string { return t.Local().Format("Mon 2006-01-02 15:04:05 MST") }

// instant writes a time in full, on the user's clock, and how far off it is.
func (a *app) instant(t *time.Time) string {
	if t == nil {
		return ""
	}
	return localTime(*t) + " (" + a.relative(*t) + ")"
}

func (a *app) relative(t time.Time) string {
	if ahead := t.Sub(a.now()); ahead > 0 {
		return "in " + when.Short(ahead)
	}
	return when.Short(a.now().Sub(t)) + " ago"
}

// summary is a task on one line: which it is, where it stands, and why.
func (a *app) summary(s *stream, t api.Task) string {
	line := s.paint(bold, words.Label(t)) + " " + s.status(t.Status)
	if detail := a.statusDetail(t); detail != "" {
		line += " " + plain(detail)
	}
	if lead := words.Lead(t); lead != "" {
		line += " · " + plain(lead)
	}
	if children := words.Progress(t); children != "" {
		line += " · children: " + children
	}
	if needs := words.Needs(t); needs != "" {
		line += " · " + s.paint(yellow, needs)
	}
	if work := words.Work(t); work != nil && !t.Live() {
		line += " · " + plain(strings.Join(work, "; "))
	}
	if t.Title != "" {
		line += s.paint(dim, " · "+plain(t.Title))
	}
	return line
}

// statusDetail is what follows a task's status in a sentence.
func (a *app) statusDetail(t api.Task) string {
	var parts []string
	switch {
	case t.Pruned:
		return "earlier, and since pruned"
	case t.Stop != nil:
		return "(" + words.Proof(t.Stop) + ")"
	case t.Error != nil:
		return "(" + t.Error.Code + "): " + a.failureText(t.Error)
	case words.WaitsForTime(t):
		parts = append(parts, "for "+a.instant(t.ScheduledFor))
	case words.WaitsForTasks(t) && t.Activity == nil:
		parts = append(parts, "and waiting for "+words.WaitingOn(t))
		if t.Status == api.Scheduled && t.ScheduledFor != nil {
			parts = append(parts, "not before "+a.instant(t.ScheduledFor))
		}
	case t.Status == api.Running && t.StartedAt != nil:
		parts = append(parts, "for "+when.Short(a.now().Sub(*t.StartedAt)))
	case t.FinishedAt != nil && t.StartedAt != nil:
		parts = append(parts, "in "+when.Short(t.FinishedAt.Sub(*t.StartedAt)))
	}
	if n := len(words.Warnings(t)); n > 0 && !t.Live() {
		parts = append(parts, "with "+words.Count(n, "warning"))
	}
	if t.Late {
		parts = append(parts, "after its deadline")
	} else if t.Deadline != nil && t.Live() {
		parts = append(parts, "to finish by "+a.instant(t.Deadline))
	}
	if t.Activity != nil && !t.WaitsForAnswer() {
		parts = append(parts, *t.Activity)
	}
	return strings.Join(parts, ", ")
}
