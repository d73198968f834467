// Package branches compares, merges and discards the branches of tasks' worktrees.
//
// A merge or a discard keeps the commits under a ref, then stores what became of the branch,
// and only then removes anything. So it loses nothing wherever it is cut short, and a repeat finishes it.
package branches

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// maxListed bounds the lists of files in a reply.
const maxListed = 100

// Engine is what the feature needs of the engine.
type Engine interface {
	HoldWorktree(ctx context.Context, path string) (release func(), user string, err error)
	Submit(ctx context.Context, c access.Caller, req api.SubmitRequest) (t api.Task, created bool, err error)
	Stop(ctx context.Context, c access.Caller, name string, verb task.Verb) (api.StopReply, error)
	Present(c access.Caller, r *taskdb.Row) api.Task
}

// Diffs gives what one task has changed.
type Diffs interface {
	Get(ctx context.Context, c access.Caller, name string) (string, error)
}

// Branches is the feature.
type Branches struct {
	tasks  *taskdb.DB
	kinds  kind.Set
	engine Engine
	diffs  Diffs
}

// New returns the feature. Its [Hooks] must have been added.
func New(tasks *taskdb.DB, kinds kind.Set, engine Engine, diffs Diffs) *Branches {
	return &Branches{tasks: tasks, kinds: kinds, engine: engine, diffs: diffs}
}

// Hooks refuses to retry a task whose branch has been merged or discarded.
func Hooks() taskdb.Hooks {
	return taskdb.Hooks{Allow: func(_ context.Context, _ store.Querier, r *taskdb.Row) error { return r.CheckBranchOpen() }}
}

// branch is a worktree's, with the tasks that worked there.
type branch struct {
	*kind.Worktree

	// named is the task that the caller knows it by, and tasks lists them all, beginning with the one that made it.
	named *taskdb.Row
	tasks []*taskdb.Row
	// end is nil while it is open.
	end *task.BranchEnd
}

func (b *Branches) find(ctx context.Context, c access.Caller, name string) (*taskdb.Row, error) {
	return taskdb.Find(ctx, b.tasks.Reader(), taskdb.SelectWithoutInput, c.Workspace, name, "")
}

// worktreeOf returns nil for a task that has none.
func (b *Branches) worktreeOf(r *taskdb.Row) *kind.Worktree {
	if of := b.kinds.Of(&r.Record).Worktree; of != nil {
		return of(&r.Record)
	}
	return nil
}

// load reads the branch that a task works on.
func (b *Branches) load(ctx context.Context, r *taskdb.Row) (*branch, error) {
	br := &branch{Worktree: b.worktreeOf(r), named: r}
	switch {
	case br.Worktree == nil:
		return nil, refuse.Invalid("id", "task %s has no worktree, and so no branch; name one that was started with a worktree", r.Label())
	case r.Pin != b.tasks.Node:
		return nil, refuse.With(api.CodeConflict, "the worktree of task %s is on node %s. Run the command there.", r.Label(), r.Pin)
	}
	// The first release did not store a task's worktree apart. Its tasks are found by the thread of the one that the worktree is named after.
	var err error
	br.tasks, err = taskdb.Load(ctx, b.tasks.Reader(), taskdb.SelectWithoutInput+`t.workspace_id = $1 AND t.id IN (
			SELECT CAST($2 AS TEXT) UNION SELECT id FROM tasks WHERE worktree = $3 AND worktree <> ''
			UNION SELECT id FROM tasks WHERE workspace_id = $1 AND short_id = $5
			UNION SELECT id FROM tasks WHERE workspace_id = $1 AND thread <> '' AND thread IN (
				SELECT CAST($4 AS TEXT) UNION SELECT thread FROM tasks WHERE workspace_id = $1 AND short_id = $5))
		ORDER BY t.short_id <> $5, t.created_at`, r.WorkspaceID, r.ID, br.Path, r.Thread, br.Branch[strings.LastIndexByte(br.Branch, '/')+1:])
	if err != nil {
		return nil, err
	}
	if len(br.tasks) == 0 {
		return nil, refuse.With(api.CodeNotFound, "task %s has just been pruned.", r.Label())
	}
	br.end = br.tasks[0].BranchEnd
	return br, nil
}

// hold is load for a branch that is to be changed. No task works there until release is called.
func (b *Branches) hold(ctx context.Context, r *taskdb.Row) (br *branch, release func(), err error) {
	br, err = b.load(ctx, r)
	if err != nil {
		return nil, nil, err
	}
	release, user, err := b.engine.HoldWorktree(ctx, br.Path)
	if user != "" {
		err = refuse.With(api.CodeConflict, "task %s works in %s, or is about to. Wait for that task, or cancel it.", user, br.Path)
	}
	if err != nil {
		return nil, nil, err
	}
	// Whoever held it before may have changed it.
	br, err = b.load(ctx, r)
	if err != nil {
		release()
	}
	return br, release, err
}

// entrants lists those of a race.
func (b *Branches) entrants(ctx context.Context, race *taskdb.Row) ([]*taskdb.Row, error) {
	return taskdb.Load(ctx, b.tasks.Reader(), taskdb.SelectWithoutInput+`t.parent_id = $1 AND t.parent_id <> '' ORDER BY t.created_at, t.id`, race.ID)
}

// chosen returns the task that stands for r: of a race, the entrant that was merged, or else the winner.
func (b *Branches) chosen(ctx context.Context, r *taskdb.Row) (*taskdb.Row, error) {
	if !r.Links.Race {
		return r, nil
	}
	entrants, err := b.entrants(ctx, r)
	if err != nil {
		return nil, err
	}
	found := slices.IndexFunc(entrants, func(e *taskdb.Row) bool { return e.BranchEnd != nil && e.BranchEnd.State == api.BranchMerged })
	if found < 0 {
		found = slices.IndexFunc(entrants, func(e *taskdb.Row) bool { return e.ID == r.Job.Winner })
	}
	if found < 0 {
		return nil, refuse.With(api.CodeConflict, `the race %s has no winner. Compare its entrants with "longrein diff --stat %s", and name one.`, r.Label(), r.ShortID)
	}
	return entrants[found], nil
}

// close stores what became of a branch, once its commits are safe.
func (b *Branches) close(ctx context.Context, c access.Caller, br *branch, repo *git.Repo, end task.BranchEnd) error {
	if end.Tip != "" {
		if err := br.Keep(ctx, repo, end.Tip); err != nil {
			return err
		}
	}
	br.end = &end
	return b.store(ctx, c, end, br.tasks...)
}

func (b *Branches) store(ctx context.Context, c access.Caller, end task.BranchEnd, rows ...*taskdb.Row) error {
	var ids []string
	for _, r := range rows {
		ids = append(ids, r.ID)
	}
	return b.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		those := new(taskdb.Filter)
		those.Where = `t.id IN ` + store.In(&those.Args, ids)
		return tx.Update(ctx, those, func(r *taskdb.Row) { r.EndBranch(end, c.Account, b.tasks.Now()) })
	})
}

// public returns the branch as a reply has it.
func (br *branch) public() api.Branch {
	public := api.Branch{TaskID: br.named.ID, Name: br.Branch, WorktreePath: br.Path, State: api.BranchOpen}
	if br.end != nil {
		public.State = br.end.State
	}
	if br.end != nil && br.end.Tip != "" {
		public.Ref = br.KeptRef()
	}
	return public
}

// refusal words what git, or the state of the user's files, has against an action.
func refusal(action string, br *branch, err error) error {
	if err == nil || api.CodeOf(err) != "" || errors.Is(err, context.Canceled) {
		return err
	}
	return refuse.With(api.CodeConflict, "cannot %s %s: %v", action, br.Branch, err)
}

func firstFiles(files []string) []string { return files[:min(len(files), maxListed)] }
