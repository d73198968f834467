// Package toy is the smallest kind of task: it says a word, and then ends as it is told to.
// It is an example to start a kind from, and lets a test run tasks that need no program.
package toy

import (
	"context"
	"fmt"
	"time"

	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
)

// Name is the kind's name.
const Name = "toy"

// Input is the input of a toy task.
type Input struct {
	Word string `json:"word" doc:"What to say."`
	Hold bool   `json:"hold,omitempty" doc:"Then go on until it is stopped."`
	Fail bool   `json:"fail,omitempty" doc:"Then fail, on the first attempt."`
}

// Result is the result of a toy task.
type Result struct {
	Bytes int `json:"bytes" doc:"How long the word was."`
}

// Spec describes the kind.
func Spec(kind.Services) kind.Spec {
	return kind.Spec{Name: Name, NewInput: func() any { return new(Input) }, Result: Result{}, Work: work{}, Concurrency: 1}
}

type work struct{}

// Check implements [kind.Work].
func (work) Check(_ context.Context, sub *kind.Submission) (kind.Accepted, error) {
	in := sub.Input.(*Input)
	if in.Word == "" {
		return kind.Accepted{}, refuse.Invalid("input.word", "is required; give the word to say")
	}
	return kind.Accepted{Title: "Say " + in.Word}, nil
}

// Run implements [kind.Work].
func (work) Run(ctx context.Context, a kind.Attempt) (any, error) {
	in, err := kind.Decode[Input](a.Task().Input)
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(a, "I say %s\n", in.Word)
	switch {
	case in.Hold:
		<-ctx.Done()
		return nil, context.Cause(ctx)
	case in.Fail && a.Task().Attempts == 1:
		return nil, kind.Fail("told_to_fail", "it was told to fail")
	}
	return Result{Bytes: len(in.Word)}, nil
}

// Recover implements [kind.Work]. A toy leaves nothing behind, so it can run again.
// A kind that starts programs must end them here, with proc.KillByMarker.
func (work) Recover(context.Context, kind.Attempt, time.Time) error {
	return &kind.Later{Why: "the daemon stopped"}
}
