package prompt

import (
	"context"
	"io"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/memory"
)

type unstorable struct{ memory.Attempt }

func (*unstorable) Sync(context.Context) error { return io.ErrShortWrite }

func TestTaskDoesNotCompleteWithoutItsFile(t *testing.T) {
	r := &run{a: new(unstorable), state: state{OutputPath: "/answer.txt"}, answer: new("ok")}
	testkit.Equal(t, "the outcome", r.publish(t.Context()), io.ErrShortWrite)
}
