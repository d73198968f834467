package engine

import (
	"fmt"
	"strings"

	"pgregory.net/rapid"

	"github.com/longrein/longrein/internal/access"
)

// evenly draws one of the choices. rapid's own draws favour the first few, which would undo the weights.
func evenly[T any](rt *rapid.T, label string, choices ...T) T {
	return rapid.Custom(func(rt *rapid.T) T {
		i := 0
		for range 10 {
			i *= 2
			if rapid.Bool().Draw(rt, "bit") {
				i++
			}
		}
		return choices[i*len(choices)>>10]
	}).Draw(rt, label)
}

func oneIn(rt *rapid.T, n int, label string) bool {
	return evenly(rt, label, append(make([]bool, n-1), true)...)
}

// target mostly draws a task that suits a step, and otherwise any, even a pruned one.
// The name is any that the task answers to.
func (r *rig) target(rt *rapid.T, suits func(*modelTask) bool) (t *modelTask, name string, by access.Caller) {
	from := r.model.where(suits)
	if from == nil || oneIn(rt, 4, "any task") {
		from = r.model.tasks
	}
	t = pickTask(rt, from)
	name = r.real[t].id
	if oneIn(rt, 4, "by its short id, in capitals") {
		name = strings.ToUpper(name[:8])
	}
	return t, name, r.member(rt)
}

func pickTask(rt *rapid.T, from []*modelTask) *modelTask { return evenly(rt, "task", from...) }

// GoString keeps rapid's account of a sequence short.
func (t *modelTask) GoString() string { return fmt.Sprint(t, ", ", t.Status) }

func (r *rig) member(rt *rapid.T) access.Caller {
	return r.members[rapid.IntRange(0, len(r.members)-1).Draw(rt, "member")]
}

// hourOr draws an hour near the present once in n times, and otherwise gives none.
func (r *rig) hourOr(rt *rapid.T, none, n int, label string) int {
	if !oneIn(rt, n, "with "+label) {
		return none
	}
	return r.model.hour + evenly(rt, label+", in hours", 1, 1, 2, 4, 0, -1)
}
