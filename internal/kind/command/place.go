package command

import (
	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
)

// Place implements [kind.Placed].
func (Kind) Place(t *task.Record) string {
	in, _ := kind.Decode[api.CommandInput](t.Input) // A task whose input cannot be read never starts.
	return in.Cwd
}
