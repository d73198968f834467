package ingest

import (
	"context"

	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/task"
)

const (
	// sourceMemory is shared by the sources that are being read.
	sourceMemory = 256 << 20
	// sourceCopies is how often a source is held on its way to becoming evidence.
	sourceCopies = 5
	// A source of up to smallSource never waits: the kind's concurrency bounds those.
	smallSource = 1 << 20
)

// reserveMemory waits until there is memory to read a source of this size. [Kind.Run] gives it back.
func (r *run) reserveMemory(ctx context.Context, size int) error {
	need := int64(size) * sourceCopies
	if size <= smallSource || r.memory.Try(need) {
		return nil
	}
	r.a.Doing("waiting for other large sources to be read")
	return r.memory.Take(ctx, need, task.Horizon) // The attempt has its own time limit.
}

// countGrowth counts a text that has turned out larger than its source, as that of a PDF may.
func (r *run) countGrowth(source, text int) {
	r.memory.Add(int64(max(0, text-source)) * sourceCopies)
}

func (r *run) owner() budget.Owner {
	return budget.Owner{Workspace: r.task.WorkspaceID, Account: r.task.CreatedBy}
}
