package prompt

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/schema"
	"github.com/longrein/longrein/internal/rows"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb/output"
)

// Results implements [kind.Rows].
func (g *Rows) Results(group *task.Record, format string) (kind.Results, error) {
	in, err := rowsInput(group)
	if err != nil {
		return kind.Results{}, err
	}
	table := &resultTable{q: g.db.Reader(), groupID: group.ID, in: in, format: cmp.Or(format, in.Format), hasFailures: group.Job.Children[api.Failed] > 0}
	if in.Prompt.Schema != nil {
		compiled, err := schema.Compile(in.Prompt.Schema)
		if err != nil {
			return kind.Results{}, err
		}
		table.fields = compiled.Fields()
	}
	results := kind.Results{MediaType: "text/csv; charset=utf-8", Write: table.write, Preview: table.preview}
	if table.format == api.FormatJSONL {
		results.MediaType = "application/x-ndjson"
	}
	return results, nil
}

// resultTable is a group's rows with their answers.
type resultTable struct {
	q       store.Querier
	groupID string
	in      *api.RowsInput
	format  string
	fields  []string // of an answer; none if it is one cell

	hasFailures bool
}

// resultRow is one of them, without its answer.
type resultRow struct {
	n        int
	cells    []json.RawMessage
	answered bool
	task     task.Record // only the fields that are selected
	result   api.PromptResult
}

func (t *resultTable) write(ctx context.Context, w io.Writer) error {
	return t.writeSome(ctx, w, math.MaxInt, `true`)
}

func (t *resultTable) preview(ctx context.Context, w io.Writer, most int) error {
	const failed = `r.task_id IN (SELECT id FROM tasks WHERE parent_id = $1 AND parent_id <> '' AND status = 'failed')`
	if !t.hasFailures {
		return t.writeSome(ctx, w, most, `true`)
	}
	return t.writeSome(ctx, w, most, failed, `t.status <> 'failed'`)
}

// writeSome writes the rows that meet each condition in turn, up to so many in all.
func (t *resultTable) writeSome(ctx context.Context, w io.Writer, most int, conditions ...string) error {
	answer := t.fields
	if answer == nil {
		answer = []string{"answer"}
	}
	out := rows.NewWriter(w, t.format, slices.Concat(t.in.Columns, answer, []string{"status", "error", "cost_usd"}))
	for last := 0; most > 0 && len(conditions) > 0; {
		page, err := t.pageAfter(ctx, last, conditions[0])
		if err != nil {
			return err
		}
		if len(page) == 0 {
			last, conditions = 0, conditions[1:]
		}
		for _, row := range page[:min(len(page), most)] {
			last = row.n
			answer, err := t.answerCells(ctx, row)
			if err == nil {
				err = out.Write(slices.Concat(row.cells, answer, row.outcomeCells()))
			}
			if err != nil {
				return err
			}
		}
		most -= len(page)
	}
	return out.Flush()
}

var errPageFull = errors.New("the page is full")

// pageAfter holds no connection while its rows are written, however slowly they are read.
func (t *resultTable) pageAfter(ctx context.Context, last int, condition string) (page []*resultRow, err error) {
	size := 0
	err = store.Each(ctx, t.q, func(found *sql.Rows) error {
		row := new(resultRow)
		r := &row.task
		var cells []byte
		err := found.Scan(&row.n, &cells, &row.answered, &r.ID, (*string)(&r.Status), &r.OutputBytes, store.JSON(&r.Error), store.JSON(&r.Cost), store.JSON(&row.result))
		if err := cmp.Or(err, json.Unmarshal(cells, &row.cells)); err != nil {
			return err
		}
		page = append(page, row)
		size += len(cells)
		if size >= pageBytes {
			return errPageFull
		}
		return nil
	}, `SELECT r.n, r.cells, r.answers_up_to > 0, t.id, t.status, t.output_bytes, t.error, t.cost, t.result
		FROM group_rows r CROSS JOIN tasks t WHERE t.id = r.task_id AND r.group_id = $1 AND r.n > $2 AND `+condition+` ORDER BY r.n`+pageLimit, t.groupID, last)
	if errors.Is(err, errPageFull) {
		err = nil
	}
	return page, err
}

// answerCells has an answer that came after its row was stopped too.
func (t *resultTable) answerCells(ctx context.Context, row *resultRow) ([]json.RawMessage, error) {
	cells := make([]json.RawMessage, max(len(t.fields), 1))
	if !row.answered {
		return cells, nil
	}
	answer, _, err := output.ReadWhole(ctx, t.q, &row.task, row.result.AnswerOffset)
	switch {
	case t.in.Prompt.Schema == nil:
		cells[0] = rows.Cell(string(answer))
	case t.fields == nil:
		cells[0] = answer
	default:
		var object map[string]json.RawMessage
		_ = json.Unmarshal(answer, &object) // The schema may allow other values, which have no fields.
		for i, name := range t.fields {
			cells[i] = object[name]
		}
	}
	return cells, err
}

// outcomeCells are its status, its error and its cost. An answer that max_tokens cut short has that as its error.
func (row *resultRow) outcomeCells() []json.RawMessage {
	var fault, cost json.RawMessage
	if failure := row.task.Error; failure != nil {
		fault = rows.Cell(failure.Code + ": " + failure.Message)
	} else if row.answered && row.result.Finish == "max_tokens" {
		fault = rows.Cell(api.FailCutShort + ": the answer was cut short by max_tokens")
	}
	if row.task.Cost.Known != nil || row.result.AnswerFrom != "" {
		cost = strconv.AppendFloat(nil, float64(row.task.Cost.Spent())/1e6, 'f', -1, 64)
	}
	return []json.RawMessage{rows.Cell(string(row.task.Status)), fault, cost}
}
