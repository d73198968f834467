// Package routine starts a task at each slot of a schedule.
//
// A routine has one errand, for its next slot. The transaction that stores a run also
// moves the routine on to the slot after it, so each slot fires once, whatever crashes.
package routine

import (
	"context"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/files/envdir"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

const errandName = "routine"

// Engine is what routines need of the engine.
type Engine interface {
	Rehearse(ctx context.Context, c access.Caller, req api.SubmitRequest) (task.Rehearsal, error)
	SubmitUnattended(ctx context.Context, c access.Caller, req api.SubmitRequest, refusal error, step func(context.Context, *taskdb.Tx) (bool, error)) error
	MayControl(c access.Caller, kindName, createdBy string) error
	Get(ctx context.Context, c access.Caller, name string) (api.Task, error)
	StopIn(ctx context.Context, tx *taskdb.Tx, c access.Caller, r *taskdb.Row, verb task.Verb) (api.Outcome, error)
	Stop(ctx context.Context, c access.Caller, name string, verb task.Verb) (api.StopReply, error)
}

// Options configures the feature.
type Options struct {
	Envs envdir.Dir
	// Zone returns the name of the daemon's time zone, or "" if it has none.
	Zone func() string
	// RebootAdvice says how to have the daemon started after a reboot, or is "" if it will be.
	RebootAdvice func() string
	// CheckRoom refuses to store more bytes in a workspace that has no room for them.
	CheckRoom func(ctx context.Context, q store.Querier, account, workspace string, more int64) error
	// Tell stores a notice for the targets that ask for one of the events.
	Tell func(ctx context.Context, tx *taskdb.Tx, notice api.Notice, events ...api.NoticeEvent) error
}

// Routines is the feature.
type Routines struct {
	// Engine must be set before the engine works.
	Engine Engine

	tasks *taskdb.DB
	opts  Options
}

// New adds the feature.
func New(tasks *taskdb.DB, opts Options) *Routines {
	f := &Routines{tasks: tasks, opts: opts}
	tasks.Add(taskdb.Hooks{
		Allow:     keepNames,
		AfterSave: f.followRuns,
		Restored:  pauseRestored,
		Pinned:    []taskdb.PinnedTable{{Name: "routines", Envs: opts.Envs}},
		Errands: []taskdb.ErrandKind{{
			Name: errandName, Workers: 8, Run: f.fire,
			Retry: task.RetryPolicy{Retries: task.Unlimited, FirstWait: time.Second, Factor: 2, LongestWait: time.Minute},
		}},
	})
	return f
}

// topic says that a routine has started a run.
func topic(id string) taskdb.Topic { return taskdb.Topic("n:" + id) }
