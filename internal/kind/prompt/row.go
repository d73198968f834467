package prompt

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/output"
)

// A row is a task like any other, except that it waits for its group whenever it is due. The group then gives it an
// earlier row's answer, puts it in a batch, or lets it call directly. While it is in a batch, the group polls for it.

// rowState is the part of a [state] that only a row has.
type rowState struct {
	// Direct is set once its group has let it call for itself.
	Direct bool `json:"direct,omitempty"`
	// Limited counts the 429s that it has waited out with the other rows.
	Limited int `json:"limited,omitempty"`
}

// waitsForGroup is [kind.Spec.WaitsForParent].
func waitsForGroup(t *task.Record) bool {
	s, _ := kind.Decode[state](t.State) // Its own attempt reports one that cannot be read.
	if s.Row == nil {
		return false
	}
	if t.Status == api.Queued {
		return !s.Row.Direct && !s.Answered && s.Batch == nil
	}
	return s.Batch != nil
}

// rowKey is equal for two tasks if the answer of either will do for the other.
func rowKey(t *task.Record, scope string) (string, error) {
	in, inErr := kind.Decode[api.PromptInput](t.Input)
	result, resultErr := kind.Decode[api.PromptResult](t.Result)
	in.Provider, in.Model = result.Provider, result.Model
	in.Via = ""
	in.OutputPath = ""
	in.MaxTokens = 0
	in.CarbonBudgetG = 0
	in.Candidates, in.RouteWeights = nil, nil
	for i, file := range in.Attach {
		if file.MediaType != plainText && !provider.SendsName(in.Provider, file.MediaType) {
			in.Attach[i].Name = ""
		}
	}
	asked, err := json.Marshal([]any{t.WorkspaceID, scope, in})
	return fmt.Sprintf("%.20x", sha256.Sum256(asked)), errors.Join(inErr, resultErr, err)
}

// anyLength stands for no max_tokens, and for an answer that none has cut short.
const anyLength = math.MaxInt32

// answersUpTo is the highest max_tokens under which a task would have got the answer that it has, or 0 if it has none.
func answersUpTo(s *state, result *api.PromptResult, maxTokens int64) int64 {
	switch {
	case !s.Answered:
		return 0
	case result.Finish == string(provider.Complete):
		return anyLength
	}
	return maxTokens
}

// indexRow stores what its group, and any later one, looks a row up by.
func (r *run) indexRow(ctx context.Context, tx *taskdb.Tx, _ *task.Record) error {
	number := 0
	if r.state.Batch != nil {
		number = r.state.Batch.Shared
	}
	return store.Send(ctx, tx, `UPDATE group_rows SET batch = $2, answers_up_to = $3 WHERE task_id = $1`,
		r.task.ID, number, answersUpTo(&r.state, &r.result, r.in.MaxTokens))
}

// takeOver gives the task the answer of an earlier one. It returns [kind.ErrNotNow] if that cannot be read, as when it is being pruned.
func (r *run) takeOver(ctx context.Context, q store.Querier, earlierID string) error {
	earlier, _ := taskdb.LoadOne(ctx, q, taskdb.SelectWithoutInput+`t.id = $1 AND t.workspace_id = $2`, earlierID, r.task.WorkspaceID)
	if earlier == nil {
		return kind.ErrNotNow
	}
	result, resultErr := kind.Decode[api.PromptResult](earlier.Result)
	answer, whole, err := output.ReadWhole(ctx, q, &earlier.Record, result.AnswerOffset)
	if !whole || resultErr != nil || err != nil {
		return kind.ErrNotNow
	}
	text := &answerWriter{run: r}
	text.all.Write(answer)
	text.release()
	r.result.AnswerOffset = r.written - int64(len(answer))
	r.result.AnswerFrom = earlierID
	r.result.Finish = result.Finish
	r.result.CostUSD = new(0.0)
	if result.Finish != string(provider.Complete) {
		r.warn("the answer was cut short by max_tokens; start a task with a higher one for all of it")
	}
	r.state.Answered = true
	return nil
}

// inSharedBatch is the outcome of a row whose group polls for it.
func (r *run) inSharedBatch() error {
	r.a.Keep(kind.Progress{RemoteWork: new(r.remoteWork(""))})
	return &kind.PollLater{At: time.Now()}
}

// concludeVisit is [run.conclude] for a step that the row's group has taken.
func (r *run) concludeVisit(ctx context.Context, err error) error {
	if errors.Is(err, kind.ErrNotNow) || errors.Is(err, kind.ErrOwnWorker) {
		r.keep()
		return err
	}
	switch {
	case !r.task.Live():
		r.keep()
		return nil
	case r.state.Answered && r.state.OutputPath != "":
		r.keep()
		return &kind.Later{Why: "writing its file"}
	}
	return r.conclude(ctx, err)
}
