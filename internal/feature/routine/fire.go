package routine

import (
	"cmp"
	"context"
	"database/sql"
	"errors"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// fire is a routine's errand. It is safe to repeat, and to run on two nodes at once.
func (f *Routines) fire(ctx context.Context, id string) error {
	seen, err := loadOne(ctx, f.tasks.Reader(), `id = $1`, id)
	if seen == nil {
		return err
	}
	req, err := seen.request(ctx, f.tasks.Reader())
	if errors.Is(err, sql.ErrNoRows) { // It has just been removed.
		return nil
	} else if err != nil {
		return err
	}
	now := f.tasks.Now()
	due := seen.due(now) // After a long absence that takes too long for a transaction.
	owner := seen.Owner.In(seen.workspace)
	owner.Routine, owner.RoutineNotes = id, seen.Notes
	req.Title = cmp.Or(req.Title, seen.Title)
	req.Deadline = seen.deadlineOfRun(due, now)
	refusal := cmp.Or(checkOwner(ctx, f.tasks.Reader(), owner), f.addEnv(seen, &req))

	return f.Engine.SubmitUnattended(ctx, owner, req, refusal, func(ctx context.Context, tx *taskdb.Tx) (bool, error) {
		r, err := f.lock(ctx, tx, seen.workspace, id)
		if r == nil {
			return false, err
		}
		was := r.status
		start := r.fire(due, now)
		return start, f.saveAndTell(ctx, tx, r, was)
	})
}

func checkOwner(ctx context.Context, q store.Querier, owner access.Caller) error {
	err := owner.Recheck(ctx, q)
	if api.CodeOf(err) == "" {
		return err
	}
	return refuse.With(api.CodeForbidden, "the key that its routine runs with has been revoked, or %s has left the organization. Resume the routine with a key that works", owner.Account)
}

func (f *Routines) addEnv(r *routine, req *api.SubmitRequest) (err error) {
	if r.pin == "" {
		return nil
	}
	req.Env, err = f.opts.Envs.Load(r.workspace, r.id)
	if err != nil {
		return refuse.With(api.CodeConflict, "the environment that its routine was made with is not on this node. Remove the routine, and make it again")
	}
	return nil
}

// followRuns keeps each routine up to date with its runs.
func (f *Routines) followRuns(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	for _, run := range rows {
		opens := run.IsNew() || run.BecomesLive()
		if run.RoutineID == "" || !opens && !run.Closes() {
			continue
		}
		r, err := f.lock(ctx, tx, run.WorkspaceID, run.RoutineID)
		if err != nil {
			return err
		}
		if r == nil {
			continue
		}
		was := r.status
		if opens {
			r.opened(&run.Task, run.IsNew())
			tx.Publish(topic(r.id))
		}
		if run.Closes() {
			r.closed(&run.Task)
		}
		if err := f.saveAndTell(ctx, tx, r, was); err != nil {
			return err
		}
	}
	return nil
}

// saveAndTell saves a routine, with a notice if it has halted by itself.
func (f *Routines) saveAndTell(ctx context.Context, tx *taskdb.Tx, r *routine, was api.RoutineStatus) error {
	if err := r.save(ctx, tx); err != nil || r.status == was {
		return err
	}
	notice := api.Notice{Type: "routine." + string(r.status), Timestamp: tx.Now(), Data: api.NoticeData{
		ID: r.id, RoutineID: r.id, WorkspaceID: r.workspace, Name: r.name, Title: r.Title, Status: string(r.status),
		Headline: "Routine " + r.label() + " has " + string(r.status) + ": " + r.Reason,
	}}
	if r.status == api.RoutineEnded {
		return f.opts.Tell(ctx, tx, notice, api.OnEnded)
	}
	if r.Last != nil && r.Last.Error != nil {
		notice.Data.ErrorCode = r.Last.Error.Code
	}
	return f.opts.Tell(ctx, tx, notice, api.OnEnded, api.OnFailed)
}

// keepNames keeps a routine's name for its runs.
func keepNames(ctx context.Context, q store.Querier, t *taskdb.Row) error {
	if !t.BecomesLive() {
		return nil
	}
	return checkNameFree(ctx, q, t.WorkspaceID, t.Name, t.RoutineID)
}

// checkNameFree refuses a name that any routine has but the one with this id.
func checkNameFree(ctx context.Context, q store.Querier, workspace, name, id string) error {
	if name == "" {
		return nil
	}
	holder, err := loadOne(ctx, q, `workspace_id = $1 AND lower(name) = lower($2) AND name <> '' AND id <> $3`, workspace, name, id)
	if holder == nil {
		return err
	}
	return refuse.With(api.CodeConflict, "name: routine %s has that name, and is %s. Choose another name, or remove that routine.", holder.label(), holder.status)
}

// pauseRestored keeps a backup from starting what may have been paused or removed since it was made.
func pauseRestored(ctx context.Context, tx *taskdb.Tx, resume bool) error {
	if resume {
		return nil
	}
	all, err := load(ctx, tx, `true`)
	for i := 0; i < len(all) && err == nil; i++ {
		r := all[i]
		r.Waiting = false
		if r.status == api.RoutineActive {
			r.halt(api.RoutinePaused, "it was restored from a backup")
		}
		err = r.save(ctx, tx)
	}
	return err
}
