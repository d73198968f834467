package prompt

import (
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
)

// Place implements [kind.Placed].
func (*Kind) Place(t *task.Record) string {
	s, _ := kind.Decode[state](t.State) // A task whose state cannot be read never starts.
	return s.OutputPath
}
