package prompt

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
)

const (
	// pagePatience is how long a group waits for the next page of its rows.
	pagePatience = 10 * time.Minute
	// rarestPoll is for a group that only waits for news of its rows, which wakes it.
	rarestPoll = 5 * time.Minute
)

// tending is one poll of a group.
type tending struct {
	*Rows

	a     kind.Attempt
	group *task.Record
	in    *api.RowsInput
	state groupState

	next     time.Time // of the next poll
	waitsFor []string  // for its activity
	attached []byte    // the group's attachments, once a row has read them
}

// Poll is [kind.Spec.Poll] for such a group. Each step is stored before the next is taken, so a poll can end anywhere.
func (g *Rows) Poll(ctx context.Context, a kind.Attempt) (any, error) {
	t := &tending{Rows: g, a: a, group: a.Task(), next: time.Now().Add(rarestPoll)}
	var inErr, stateErr error
	t.in, inErr = rowsInput(t.group)
	t.state, stateErr = kind.Decode[groupState](t.group.State)
	if err := errors.Join(inErr, stateErr); err != nil {
		return nil, err
	}
	done, err := t.poll(ctx)
	t.keep()
	switch {
	case ctx.Err() != nil:
		return nil, &kind.PollLater{At: time.Now()}
	case done || errors.As(err, new(*api.Failure)) && len(t.state.Batches) == 0:
		return nil, err
	case err != nil:
		t.wait("a fault to pass: "+err.Error(), time.Now().Add(5*time.Second))
	}
	if len(t.waitsFor) > 0 {
		a.Doing("waiting for " + strings.Join(t.waitsFor, "; "))
	}
	return nil, &kind.PollLater{At: t.next}
}

// Recover is [kind.Work.Recover] for such a group.
func (g *Rows) Recover(a kind.Attempt) error {
	g.removeDraft(a.Task())
	return &kind.PollLater{At: time.Now()}
}

func (t *tending) poll(ctx context.Context) (done bool, err error) {
	for _, b := range slices.Clone(t.state.Batches) {
		if err := t.lookAt(ctx, b); err != nil {
			return false, err
		}
	}
	if !t.group.StopsChildren() {
		if whole, err := t.hasAllRows(ctx); !whole {
			return false, err
		}
		if err := t.startRows(ctx); err != nil {
			return false, err
		}
	}
	for _, b := range t.state.Batches {
		t.wait(b.describe(), b.Next)
	}
	switch {
	case len(t.state.Batches) > 0 || t.group.Job.Open > 0:
		return false, nil
	case t.group.Stop != nil:
		return true, nil
	}
	err = t.passOnWarnings(ctx)
	if err == nil {
		err = t.writeFile(ctx)
	}
	return err == nil, err
}

// passOnWarnings keeps a group that completes from hiding that its rows were cut short, or paid the full price.
func (t *tending) passOnWarnings(ctx context.Context) error {
	const warned = ` FROM group_rows r CROSS JOIN tasks t WHERE t.id = r.task_id AND r.group_id = $1 AND t.result LIKE '%"warnings":[%'`
	var count, first int
	err := t.db.Reader().QueryRowContext(ctx, `SELECT count(*), coalesce(min(r.n), 0)`+warned, t.group.ID).Scan(&count, &first)
	if count == 0 || err != nil {
		return err
	}
	var result api.PromptResult
	if err := t.db.Reader().QueryRowContext(ctx, `SELECT t.result`+warned+` AND r.n = $2`, t.group.ID, first).Scan(store.JSON(&result)); err != nil {
		return err
	}
	warning := fmt.Sprintf("%s had a warning. Of row %d: %s", words.Count(count, "row"), first, strings.Join(result.Warnings, "; "))
	t.a.Keep(kind.Progress{Result: api.GroupResult{Warnings: []string{warning}}})
	return nil
}

// hasAllRows fails a group whose sender has gone.
func (t *tending) hasAllRows(ctx context.Context) (bool, error) {
	received := t.group.ChildCount()
	if received == t.in.Count {
		return true, nil
	}
	var lastPage *time.Time
	err := t.db.Reader().QueryRowContext(ctx, `SELECT max(created_at) FROM tasks WHERE id = (SELECT task_id FROM group_rows WHERE group_id = $1 AND n = $2)`,
		t.group.ID, received).Scan(store.NullTime(&lastPage))
	if err != nil {
		return false, err
	}
	if lastPage == nil {
		lastPage = &t.group.CreatedAt
	}
	if time.Since(*lastPage) >= pagePatience {
		return false, kind.Fail(api.FailRowsMissing, fmt.Sprintf("only %d of its %d rows came, so none was started. Repeat the command", received, t.in.Count))
	}
	if usualGap := lastPage.Add(10 * time.Second); time.Now().Before(usualGap) {
		t.next = usualGap
		return false, nil
	}
	t.wait(fmt.Sprintf("the rest of its %d rows to be sent", t.in.Count), lastPage.Add(pagePatience))
	return false, nil
}

func (t *tending) keep() { t.a.Keep(kind.Progress{State: t.state}) }

// wait has the group polled again by a time, and says what for.
func (t *tending) wait(what string, until time.Time) {
	if !slices.Contains(t.waitsFor, what) {
		t.waitsFor = append(t.waitsFor, what)
	}
	if until.Before(t.next) {
		t.next = until
	}
}
