package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/group"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
)

// jobRig keeps a real node in step with a [jobModel].
type jobRig struct {
	*rig

	jobs    *jobModel
	me      access.Caller
	players map[string]*player
	shown   map[string]api.Task // as the engine last came to rest
}

// resumed is work that goes on after a crash.
type resumed struct{ kind.Work }

func (resumed) Recover(context.Context, kind.Attempt, time.Time) error {
	return &kind.Later{Why: "lost"}
}

func newJobRig(c *cluster, effectsAtOnce int) *jobRig {
	r := &jobRig{players: map[string]*player{}, rig: newRig(c, func(o *Options) {
		o.EffectsAtOnce = effectsAtOnce
		o.Kinds[api.KindCommand].TakesChildren = true
		delete(o.Kinds, api.KindCodex)
		for _, k := range o.Kinds {
			k.Concurrency, k.Work, k.Poll = 200, resumed{k.Work}, nil
		}
		o.Kinds.Add(group.Spec(kind.Services{}))
	})}
	r.me = r.members[1]
	r.jobs = &jobModel{chose: func(t *jobTask) api.Status { return r.shown[t.id].Status }}
	return r
}

// describe logs each task as the model has it, and as the engine last showed it.
func (r *jobRig) describe() {
	for _, t := range r.jobs.tasks {
		got := r.shown[t.id]
		r.Logf("%v of %v after %v: %s %s; the engine: %s %v", t, t.parent, t.after, t.status, t.code, got.Status, cmp.Or(got.Error, new(api.Failure)).Code)
	}
}

// taken checks that a call was taken or refused as the model expects, and reports which.
func (r *jobRig) taken(err error, want bool) bool {
	if err != nil && api.CodeOf(err) == "" || (err == nil) != want {
		r.Logf("the error: %v", err)
		r.Fatalf("the call is taken: %v, want %v", err == nil, want)
	}
	return want
}

// add gives the model the tasks that were stored last.
func (r *jobRig) add(members []*jobTask) {
	stored := slices.DeleteFunc(r.node.all(r.me), func(t api.Task) bool { return r.shown[t.ID].ID != "" })
	r.equal("new tasks", len(stored), len(members))
	for i, t := range members {
		t.id = stored[i].ID
		r.jobs.tasks = append(r.jobs.tasks, t)
		if t.parent != nil {
			t.parent.children = append(t.parent.children, t)
		}
	}
}

func (r *jobRig) countOwn(query string) int {
	return testkit.Must(store.Column[int](r.Context(), r.node.db.Reader(), query, r.me.Workspace))[0]
}

func (r *jobRig) awaitNone(what, query string) {
	testkit.Until(r, "there is no "+what, func() bool { return r.countOwn(query) == 0 })
}

// awaitRest returns when the engine has nothing left to do by itself.
func (r *jobRig) awaitRest() {
	// It is one query, since a claim that is stopped before its work ends by itself, and that has effects.
	const claimsAtRest = `SELECT CASE WHEN EXISTS (SELECT 1 FROM pending_effects WHERE workspace_id = $1)
		OR EXISTS (SELECT 1 FROM tasks WHERE workspace_id = $1 AND status = 'queued') THEN -1
		ELSE (SELECT count(*) FROM tasks WHERE workspace_id = $1 AND claim <> '') END`
	testkit.Until(r, "no effect or queued task is left, and each claim has its worker", func() bool {
		for len(r.stage.entered) > 0 {
			p := <-r.stage.entered
			r.players[p.Task().ID] = p
		}
		return len(r.players) == r.countOwn(claimsAtRest)
	})
	r.shown = map[string]api.Task{}
	for _, t := range r.node.all(r.me) {
		r.shown[t.ID] = t
	}
}

func (r *jobRig) check() {
	r.awaitRest()
	for _, t := range r.jobs.where(func(t *jobTask) bool { return t.atWork && r.players[t.id] == nil && r.shown[t.id].Stop != nil }) {
		t.atWork = false // It was stopped between its claim and its work.
	}
	r.jobs.settle()
	receipts := map[string]int{}
	for _, id := range testkit.Must(store.Column[string](r.Context(), r.node.db.Reader(), `SELECT task_id FROM receipts WHERE workspace_id = $1`, r.me.Workspace)) {
		receipts[id]++
	}
	const facts = "%s %q, attempts %d, over %v, at work %v, receipts %d, children %v"
	kept := r.jobs.where(func(*jobTask) bool { return true })
	r.equal("tasks", len(r.shown), len(kept))
	for _, t := range kept {
		got, children := r.shown[t.id], map[api.Status]int{}
		for _, child := range t.children {
			children[child.status]++
		}
		r.equal(t.String(),
			fmt.Sprintf(facts, got.Status, cmp.Or(got.Error, new(api.Failure)).Code, got.Attempts, got.Settled(), r.players[t.id] != nil, receipts[t.id], got.Children),
			fmt.Sprintf(facts, t.status, t.code, t.attempts, t.over(), t.atWork, t.ends, children))
		if t.unbegun() && t.doom() != nil {
			r.Fatalf("%v waits for what cannot come", t)
		}
		// If a group's condition and its child's failed in one step, either may have ended first.
		if t.confirmed && (t.attempts > 0 || got.Stop.Reason == "") {
			r.equal(fmt.Sprint("the tasks stopped with ", t), got.Stop.TasksStopped, t.tasksStopped())
		}
		if t.atWork && t.status == api.Cancelled {
			testkit.Receive(r, fmt.Sprint("the worker of ", t, " to hear of its stop"), r.players[t.id].ctx.Done())
		}
	}
}

// all returns a workspace's tasks, the oldest first.
func (n *node) all(c access.Caller) (tasks []api.Task) {
	for cursor := new(""); cursor != nil; {
		page := testkit.Must(n.List(n.Context(), c, api.ListRequest{Limit: 1000, Cursor: *cursor}))
		tasks, cursor = append(tasks, page.Tasks...), page.NextCursor
	}
	slices.Reverse(tasks)
	return tasks
}

// auditJobs holds the order of a workspace's events against the promises, once all its tasks have ended.
func (n *node) auditJobs(c access.Caller) {
	tasks, children := map[string]api.Task{}, map[string]map[api.Status]int{}
	for _, t := range n.all(c) {
		tasks[t.ID] = t
		if children[t.ParentID] == nil {
			children[t.ParentID] = map[api.Status]int{}
		}
		children[t.ParentID][t.Status]++
	}
	for _, t := range tasks {
		n.equal("a parent's counts", t.Children, children[t.ID])
	}
	latest, confirmed := map[string]api.Status{}, map[string]bool{}
	for last, more := int64(0), true; more; {
		events := testkit.Must(n.tasks.EventsAfter(n.Context(), c, last, 0))
		more = len(events) > 0
		for _, event := range events {
			last = event.ID
			t := tasks[event.TaskID]
			starts := event.Type == api.EventStatus && event.Status == api.Running && t.Kind != api.KindGroup
			for id := t.ParentID; id != ""; id = tasks[id].ParentID {
				if confirmed[id] || latest[id] == api.Cancelled && (starts || event.Type == api.EventStatus && event.From == "") {
					n.Errorf("a descendant became %s after the stop of its ancestor (confirmed: %v)", event.Status, confirmed[id])
				}
			}
			latest[t.ID] = event.Status
			confirmed[t.ID] = event.Type == api.EventStopConfirmed
		}
	}
}
