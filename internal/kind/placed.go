package kind

import "github.com/longrein/longrein/internal/task"

// Placed is a kind whose tasks write somewhere on this machine. A prune removes
// nothing that holds the place of a task which has yet to end.
type Placed interface {
	// Place returns that directory or file as an absolute path, or "" if the task has none.
	Place(t *task.Record) string
}
