// Package notify tells people when work has ended, or needs them.
//
// A notice is stored in the transaction of its cause, once for each target that asks for
// it, and is deleted when it has arrived. Each has an errand, in its target's line.
package notify

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/files/envdir"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/netx/guard"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// The kinds of errand.
const (
	sendErrand  = "notice"
	watchErrand = "watch"
)

// Options configures the feature.
type Options struct {
	Envs envdir.Dir
	// Guard returns what holds the addresses that came with a key.
	Guard func() (guard.Guard, error)
	// Timeout is how long a target has to take a notice; 15 s by default.
	Timeout time.Duration
	// FirstRetry is the wait after a notice's first failure; 5 s by default. It doubles each time, up to an hour.
	FirstRetry time.Duration
}

// Notify is the feature.
type Notify struct {
	tasks *taskdb.DB
	kinds kind.Set
	opts  Options
}

// New adds the feature.
func New(tasks *taskdb.DB, kinds kind.Set, opts Options) *Notify {
	opts.Timeout = cmp.Or(opts.Timeout, 15*time.Second)
	f := &Notify{tasks: tasks, kinds: kinds, opts: opts}
	retry := task.RetryPolicy{Retries: task.Unlimited, FirstWait: cmp.Or(opts.FirstRetry, 5*time.Second), Factor: 2, LongestWait: time.Hour}
	tasks.Add(taskdb.Hooks{
		AfterSave: f.followTasks,
		Pinned:    []taskdb.PinnedTable{{Name: "notice_targets", Envs: opts.Envs}},
		Errands: []taskdb.ErrandKind{
			// A sender only waits, and there must be enough of them that those which wait in vain hold up nobody.
			{Name: sendErrand, Workers: 5000, Run: f.deliver, Retry: retry},
			{Name: watchErrand, Workers: 4, Run: f.checkStuck, Retry: retry},
		},
	})
	return f
}

// Tell stores a notice for each of its workspace's targets that asks for one of the events.
func (f *Notify) Tell(ctx context.Context, tx *taskdb.Tx, notice api.Notice, events ...api.NoticeEvent) error {
	workspace := notice.Data.WorkspaceID
	targets, err := listening(ctx, tx, workspace, events...)
	if err != nil {
		return err
	}
	for _, t := range targets {
		id := newNoticeID()
		err := store.Send(ctx, tx, `INSERT INTO notices (id, workspace_id, target_id, notice) VALUES ($1, $2, $3, $4)`, id, workspace, t.ID, store.JSON(&notice))
		if err != nil {
			return err
		}
		if err := tx.SetErrand(ctx, taskdb.Errand{Kind: sendErrand, ID: id, Workspace: workspace, At: tx.Now(), Pin: t.pin, Line: t.ID}); err != nil {
			return err
		}
	}
	return nil
}

// newNoticeID gives ids that rise, so that the notices of one instant keep their order.
func newNoticeID() string {
	return "msg_" + strings.ReplaceAll(uuid.Must(uuid.NewV7()).String(), "-", "")
}

// targetsOf is the key under which a transaction remembers a workspace's targets.
type targetsOf string

// listening returns the workspace's targets that ask for one of the events.
func listening(ctx context.Context, tx *taskdb.Tx, workspace string, events ...api.NoticeEvent) ([]*target, error) {
	all, err := taskdb.Memo(tx, targetsOf(workspace), func() ([]*target, error) { return load(ctx, tx, `workspace_id = $1 AND NOT disabled`, workspace) })
	return slices.DeleteFunc(slices.Clone(all), func(t *target) bool {
		return !slices.ContainsFunc(events, func(event api.NoticeEvent) bool { return slices.Contains(t.On, event) })
	}), err
}
