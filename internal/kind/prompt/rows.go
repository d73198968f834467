package prompt

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/rows"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/text/words"
)

// Rows is the work of a group that asks one prompt of many rows. It implements [kind.Rows].
type Rows struct {
	k  *Kind
	db store.DB
}

// NewRows returns that work, for the kind "group" to do.
func NewRows(services kind.Services) *Rows { return &Rows{k: newKind(services), db: services.DB} }

// groupState is what a group's polls pass on to each other.
type groupState struct {
	// OutputPath has its symbolic links resolved, as they were when it was checked.
	OutputPath string `json:"output_path,omitempty"`
	RepeatKey  string `json:"repeat_key,omitempty"`

	// Batches are those that any row is in, and Made counts all that there have been.
	Batches []*sharedBatch `json:"batches,omitempty"`
	Made    int            `json:"made,omitempty"`
	Room    room           `json:"room,omitzero"`
}

func rowsInput(group *task.Record) (*api.RowsInput, error) {
	in, err := kind.Decode[api.GroupInput](group.Input)
	return in.Rows, err
}

// Normalise is [kind.Spec.Normalise] for such a group. Its rows share its attachments.
func (*Rows) Normalise(in *api.RowsInput) ([]byte, error) { return normalise(&in.Prompt) }

// Check is [kind.Work.Check] for such a group.
func (g *Rows) Check(ctx context.Context, sub *kind.Submission, in *api.RowsInput) (accepted kind.Accepted, err error) {
	switch {
	case in.Count < 1 || in.Count > api.MaxRows:
		return accepted, refuse.Invalid("input.rows.count", "must be from 1 to %d; split more rows into several groups", api.MaxRows)
	case in.Prompt.OutputPath != "":
		return accepted, refuse.Invalid("input.rows.prompt.output_path", "would be the same for every row; give rows.output_path")
	case !slices.Contains([]string{"", api.FormatCSV, api.FormatJSONL}, in.Format):
		return accepted, refuse.Invalid("input.rows.format", "no format %.40q; use csv or jsonl", in.Format)
	}
	asked := *sub
	asked.Input = &in.Prompt
	if _, err := g.k.Check(ctx, &asked); err != nil {
		return accepted, err
	}
	var s groupState
	if in.OutputPath != "" {
		s.OutputPath, err = g.checkOutputPath(in, sub)
		if err != nil {
			return accepted, err
		}
	}
	in.Format = cmp.Or(rows.FormatOf(in.OutputPath), in.Format, api.FormatCSV)
	keys := fileKeys(s.OutputPath)
	if in.Digest != "" {
		same := *in
		same.OutputPath = s.OutputPath
		request, _ := json.Marshal([]any{sub.Workspace, same}) // What was decoded can be encoded.
		s.RepeatKey = fmt.Sprintf("rows:%x", sha256.Sum256(request))
		keys = append(keys, s.RepeatKey)
	}
	return kind.Accepted{
		Title: words.Count(in.Count, "row") + ": " + in.Prompt.Prompt, Rows: true, Pinned: s.OutputPath != "",
		Progress: kind.Progress{State: s, ExclusiveKeys: keys},
	}, nil
}

// RepeatKey implements [kind.Rows].
func (*Rows) RepeatKey(group *task.Record) string {
	s, _ := kind.Decode[groupState](group.State) // Check has just encoded it.
	return s.RepeatKey
}

// Requests implements [kind.Rows].
func (*Rows) Requests(group *task.Record, page api.RowsRequest) (requests []api.SubmitRequest, last bool, err error) {
	in, err := rowsInput(group)
	if err != nil {
		return nil, false, err
	}
	if page.Offset+len(page.Rows) > in.Count {
		return nil, false, refuse.Invalid("rows", "go past the group's count of %d; submit a group for all of them", in.Count)
	}
	prompt, promptErr := rows.Parse(in.Prompt.Prompt, in.Columns)
	system, systemErr := rows.Parse(in.Prompt.System, in.Columns)
	pageBytes := 0
	for i, row := range page.Rows {
		if len(row.Cells) != len(in.Columns) {
			return nil, false, refuse.Invalid(fmt.Sprintf("rows[%d].cells", i), "must be one for each of the %d columns", len(in.Columns))
		}
		if row.Task == nil {
			if err := cmp.Or(promptErr, systemErr); err != nil {
				return nil, false, refuse.Invalid("input.prompt", "%v", err)
			}
			row.Task = &api.RowTask{Input: in.Prompt}
			row.Task.Input.Prompt = prompt.Fill(row.Cells, task.MaxPromptBytes)
			row.Task.Input.System = system.Fill(row.Cells, task.MaxPromptBytes)
			row.Task.Title = fmt.Sprintf("Row %d: %s", page.Offset+i+1, task.Line(row.Task.Input.Prompt, 70))
			pageBytes += len(row.Task.Input.Prompt) + len(row.Task.Input.System) + len(in.Prompt.Schema)
		}
		if pageBytes > api.MaxPageBytes {
			return nil, false, refuse.With(api.CodeTooLarge, "rows: their prompts come to over 4 MiB. Send fewer at a time.")
		}
		req, err := rowRequest(group, row.Task)
		if err != nil {
			return nil, false, err
		}
		requests = append(requests, req)
	}
	return requests, page.Offset+len(page.Rows) == in.Count, nil
}

func rowRequest(group *task.Record, own *api.RowTask) (api.SubmitRequest, error) {
	input, err := json.Marshal(own.Input)
	req := api.SubmitRequest{
		Kind: api.KindPrompt, Input: input, Title: own.Title, RunAt: own.RunAt, IdempotencyKey: own.IdempotencyKey,
		Deadline: group.Deadline, Region: group.Region, TimeoutS: group.TimeoutS, Retries: group.Links.Retries,
	}
	if req.Retries > 0 {
		req.RetryDelayS = new(group.Links.RetryDelay.Seconds())
	}
	return req, err
}

const insertRow = `INSERT INTO group_rows (task_id, workspace_id, group_id, n, row_key, batch, answers_up_to, cells) VALUES ($1, $2, $3, $4, $5, 0, $6, $7) ON CONFLICT DO NOTHING`

// Store implements [kind.Rows].
func (*Rows) Store(ctx context.Context, tx *taskdb.Tx, group *task.Record, page api.RowsRequest, tasks []*taskdb.Row) error {
	in, err := rowsInput(group)
	if err != nil {
		return err
	}
	for i, t := range tasks {
		key, err := rowKey(&t.Record, in.Scope)
		if err != nil {
			return err
		}
		row := page.Rows[i]
		if err := store.Send(ctx, tx, insertRow, t.ID, t.WorkspaceID, group.ID, page.Offset+i+1, key, 0, store.JSON(&row.Cells)); err != nil {
			return err
		}
		if row.Task == nil || row.Task.Resumes == "" {
			continue
		}
		if err := indexEarlier(ctx, tx, t.WorkspaceID, row.Task.Resumes, in.Scope); err != nil {
			return err
		}
	}
	return nil
}

// indexEarlier lets rows find a task that is no row itself, as they find each other.
func indexEarlier(ctx context.Context, tx *taskdb.Tx, workspace, id, scope string) error {
	earlier, err := taskdb.LoadOne(ctx, tx, taskdb.SelectWhole+`t.id = $1 AND t.workspace_id = $2 AND t.kind = $3`+tx.Lock(), task.Line(id, 36), workspace, api.KindPrompt)
	if earlier == nil {
		return err
	}
	key, err := rowKey(&earlier.Record, scope)
	if err != nil {
		return err
	}
	in, _ := kind.Decode[api.PromptInput](earlier.Input) // rowKey has read both.
	result, _ := kind.Decode[api.PromptResult](earlier.Result)
	s, err := kind.Decode[state](earlier.State)
	if err != nil {
		return err
	}
	return store.Send(ctx, tx, insertRow, earlier.ID, workspace, "", 0, key, answersUpTo(&s, &result, in.MaxTokens), "[]")
}

// Answered implements [kind.Rows].
func (g *Rows) Answered(ctx context.Context, group *task.Record, tasks []*task.Record) (answered []bool, err error) {
	in, err := rowsInput(group)
	keys := make([]string, len(tasks))
	for i := 0; i < len(tasks) && err == nil; i++ {
		keys[i], err = rowKey(tasks[i], in.Scope)
	}
	if err != nil {
		return nil, err
	}
	twins, err := findTwins(ctx, g.db.Reader(), group, keys, in.Prompt.MaxTokens)
	for _, key := range keys {
		answered = append(answered, twins[key].answered != "")
	}
	return answered, err
}
