package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

// checkOrder refuses a draft whose members wait for each other in a ring.
func (d *Draft) checkOrder() error {
	if len(d.members) == 1 {
		return nil
	}
	w := walk{members: map[string]*member{}, needs: map[moment][]moment{}, done: map[moment]bool{}}
	for _, m := range d.members {
		start, end := moment{m.row.ID, true}, moment{m.row.ID, false}
		w.members[m.row.ID] = m
		w.needs[end] = append(w.needs[end], start)
		if m.parent != nil {
			parentEnd := moment{m.parent.row.ID, false}
			w.needs[parentEnd] = append(w.needs[parentEnd], end)
		}
		for _, dep := range m.row.Links.After {
			w.needs[start] = append(w.needs[start], moment{dep.ID, dep.When == task.WhenStarted})
		}
	}
	return w.visit(moment{taskID: d.members[0].row.ID})
}

// walk is a search through what the moments of a draft wait for.
type walk struct {
	members map[string]*member
	needs   map[moment][]moment
	path    []moment
	done    map[moment]bool // false for those on the path
}

func (w *walk) visit(m moment) error {
	done, seen := w.done[m]
	if done {
		return nil
	}
	if seen {
		return w.refusal(w.path[slices.Index(w.path, m):])
	}
	w.done[m] = false
	w.path = append(w.path, m)
	for _, needed := range w.needs[m] {
		if err := w.visit(needed); err != nil {
			return err
		}
	}
	w.path = w.path[:len(w.path)-1]
	w.done[m] = true
	return nil
}

func (w *walk) refusal(ring []moment) *api.Error {
	var names []string
	for _, m := range ring {
		member := w.members[m.taskID]
		names = append(names, cmp.Or(member.row.Name, member.path, "the group"))
	}
	names = slices.Compact(names)
	if len(names) > 1 && names[0] == names[len(names)-1] {
		names = names[:len(names)-1]
	}
	return refuse.Invalid("input.tasks", "has a cycle, so none of these could ever start: %s. Take one of their after out",
		task.Line(strings.Join(append(names, names[0]), " waits for "), 500))
}
