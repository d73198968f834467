package branches

import (
	"context"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// turn is an agent's task that has worked on a branch.
type turn struct {
	*taskdb.Row

	result api.CodexResult
}

// turns lists those of the worktree's own tasks that made a commit, the latest first.
func (br *branch) turns() []turn {
	return turnsAmong(br.tasks, func(t turn) bool { return t.result.Commit != "" })
}

// everyTurn lists all that may have left work on the branch, the latest first. That includes an agent whose commit
// failed, since the user may have made it, and one that only had its cwd in the worktree.
func (b *Branches) everyTurn(ctx context.Context, br *branch) ([]turn, error) {
	first := br.tasks[0]
	rows, err := taskdb.Load(ctx, b.tasks.Reader(), taskdb.SelectWhole+`t.workspace_id = $1 AND t.created_at >= $2 AND t.kind IN ($3, $4) AND t.result LIKE $5`,
		first.WorkspaceID, store.Time(&first.CreatedAt), api.KindCodex, api.KindAgent, "%"+br.Branch+"%")
	return turnsAmong(rows, func(t turn) bool {
		in, _ := kind.Decode[api.CodexInput](t.Input) // If it cannot be read, the task counts.
		// A review changes nothing, and a merge that is not committed is undone.
		return t.result.Branch == br.Branch && (t.result.Commit != "" || in.Review == nil && in.Resolve == "")
	}), err
}

func turnsAmong(rows []*taskdb.Row, counts func(turn) bool) (turns []turn) {
	for _, r := range rows {
		result, err := kind.Decode[api.CodexResult](r.Result)
		if err == nil && r.StartedAt != nil && counts(turn{r, result}) {
			turns = append(turns, turn{r, result})
		}
	}
	slices.SortFunc(turns, func(a, b turn) int { return b.StartedAt.Compare(*a.StartedAt) })
	return turns
}

// lastCheck returns the latest of the turns that had a check, or nil.
func lastCheck(turns []turn) *turn {
	for _, t := range turns {
		if t.result.Check != nil {
			return &t
		}
	}
	return nil
}

// doubt says why the work of the turns, up to tip, is not known to be done, or returns "".
func (br *branch) doubt(turns []turn, tip string) string {
	checked := lastCheck(turns)
	switch {
	case checked == nil:
	case checked.result.Commit == "":
		return fmt.Sprintf("task %s %s without committing its work, so no check has passed on that", checked.ShortID, ending(checked.Status))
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
	if len(turns) > 0 {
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
