package branches

import (
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/taskdb"
)

// turn is an agent's task that has worked on a branch.
type turn struct {
	*taskdb.Row

	result api.CodexResult
}

// turns lists them, the latest first. A review has no commit, and nor has a task that was undone or never got to work.
func (br *branch) turns() (turns []turn) {
	for _, r := range br.tasks {
		result, err := kind.Decode[api.CodexResult](r.Result)
		if err == nil && r.StartedAt != nil && result.Commit != "" {
			turns = append(turns, turn{r, result})
		}
	}
	slices.SortFunc(turns, func(a, b turn) int { return b.StartedAt.Compare(*a.StartedAt) })
	return turns
}

// lastCheck returns the latest turn that had a check, or nil.
func (br *branch) lastCheck() *turn {
	for _, t := range br.turns() {
		if t.result.Check != nil {
			return &t
		}
	}
	return nil
}

// doubt says why the work up to tip is not known to be done, or returns "".
func (br *branch) doubt(tip string) string {
	checked := br.lastCheck()
	switch {
	case checked == nil:
	case checked.result.Check.Commit == "":
		return fmt.Sprintf("task %s %s before a check of its work had ended", checked.ShortID, ending(checked.Status))
	case !checked.result.Check.Passed:
		return fmt.Sprintf("its check failed in task %s", checked.ShortID)
	case checked.result.Check.Commit != tip:
		return fmt.Sprintf("its check passed on %.12s, and the branch has since moved to %.12s", checked.result.Check.Commit, tip)
	default:
		return ""
	}
	last := br.tasks[0]
	if turns := br.turns(); len(turns) > 0 {
		last = turns[0].Row
	}
	if last.Status != api.Completed {
		return fmt.Sprintf("task %s %s before its work was done", last.ShortID, ending(last.Status))
	}
	return ""
}

// warnings names the last task that ran in the worktree, if it failed. Such a command is no check, but may well be the tests.
func (br *branch) warnings() []string {
	var last *taskdb.Row
	for _, r := range br.tasks {
		if r.StartedAt != nil && (last == nil || r.StartedAt.After(*last.StartedAt)) {
			last = r
		}
	}
	if last == nil || last.Status != api.Failed {
		return nil
	}
	return []string{fmt.Sprintf("task %s, the last to run in its worktree, failed", last.ShortID)}
}

func ending(status api.Status) string {
	if status == api.Failed || status == api.Completed {
		return string(status)
	}
	return "was " + string(status)
}
