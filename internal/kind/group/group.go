// Package group is the kind of task that is only a parent to others.
package group

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/words"
)

// Spec describes the kind.
func Spec(kind.Services) kind.Spec {
	return kind.Spec{
		Name:          api.KindGroup,
		NewInput:      func() any { return new(api.GroupInput) },
		Result:        api.GroupResult{},
		Work:          work{},
		TakesChildren: true,
		Children:      takeChildren,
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

type work struct{}

// Check implements [kind.Work].
func (work) Check(_ context.Context, sub *kind.Submission) (kind.Accepted, error) {
	in := sub.Input.(*api.GroupInput)
	if len(in.Tasks) == 0 {
		return kind.Accepted{}, refuse.Invalid("input.tasks", "is required; give at least one task")
	}
	if in.Race {
		return kind.Accepted{Title: "A race of " + words.Count(len(in.Tasks), "task"), Race: true}, nil
	}
	return kind.Accepted{Title: "A group of " + words.Count(len(in.Tasks), "task")}, nil
}

var errNoWork = errors.New("a group has no work of its own")

// Run implements [kind.Work].
func (work) Run(context.Context, kind.Attempt) (any, error) { return nil, errNoWork }

// Recover implements [kind.Work].
func (work) Recover(context.Context, kind.Attempt, time.Time) error { return errNoWork }
