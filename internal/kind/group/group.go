// Package group is the kind of task that is only a parent to others.
package group

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
)

// Spec describes the kind.
func Spec(services kind.Services) kind.Spec {
	rows := prompt.NewRows(services)
	return kind.Spec{
		Name:          api.KindGroup,
		NewInput:      func() any { return new(api.GroupInput) },
		Result:        api.GroupResult{},
		Work:          work{rows},
		TakesChildren: true,
		Children:      takeChildren,

		// The rest is for a group of rows.
		Rows:              rows,
		Poll:              rows.Poll,
		Placement:         kind.ThisNodeIfAsked,
		KeyTaken:          rows.KeyTaken,
		WritesIn:          rows.OutputPath,
		Normalise:         work{rows}.normalise,
		TakesAttachments:  true,
		MayHaveAttachment: func(t *task.Record) bool { return t.Links.Tends },
	}
}

// takeChildren leaves out of the group what each child keeps for itself: an
// environment holds secrets, and an input must go when its source is withdrawn.
func takeChildren(input any) []api.SubmitRequest {
	in := input.(*api.GroupInput)
	children := slices.Clone(in.Tasks)
	for i := range in.Tasks {
		in.Tasks[i].Input = nil
		in.Tasks[i].Env = nil
	}
	return children
}

type work struct{ rows *prompt.Rows }

func (w work) normalise(input any) ([]byte, error) {
	if in := input.(*api.GroupInput); in.Rows != nil {
		return w.rows.Normalise(in.Rows)
	}
	return nil, nil
}

// Check implements [kind.Work].
func (w work) Check(ctx context.Context, sub *kind.Submission) (kind.Accepted, error) {
	in := sub.Input.(*api.GroupInput)
	if in.Rows != nil && (len(in.Tasks) > 0 || in.Race) {
		return kind.Accepted{}, refuse.Invalid("input.rows", "cannot go with tasks or race; give one of them")
	}
	if in.Rows != nil && sub.Recurs {
		return kind.Accepted{}, refuse.Invalid("input.rows", "cannot go with every, since nobody would send a run its rows; make a routine of the command that does")
	}
	if in.Rows != nil {
		return w.rows.Check(ctx, sub, in.Rows)
	}
	if len(in.Tasks) == 0 {
		return kind.Accepted{}, refuse.Invalid("input.tasks", "is required; give at least one task")
	}
	if in.Race {
		return kind.Accepted{Title: "A race of " + words.Count(len(in.Tasks), "task"), Race: true}, nil
	}
	return kind.Accepted{Title: "A group of " + words.Count(len(in.Tasks), "task")}, nil
}

var errNoWork = errors.New("a group has no attempts of its own")

// Run implements [kind.Work].
func (work) Run(context.Context, kind.Attempt) (any, error) { return nil, errNoWork }

// Recover implements [kind.Work].
func (w work) Recover(_ context.Context, a kind.Attempt, _ time.Time) error { return w.rows.Recover(a) }
