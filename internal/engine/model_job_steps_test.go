package engine

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

func TestPropertyAnyJobFollowsTheModel(t *testing.T) {
	testkit.Slow(t, "tries many jobs")
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		dir := t.TempDir()
		rapid.Check(t, func(rt *rapid.T) {
			r := newJobRig(&cluster{TB: underRapid{t, rt}, url: url, dir: dir}, evenly(rt, "effects at once", effectsAtOnce, 1, 1, 3))
			defer r.describe()
			rt.Repeat(map[string]func(*rapid.T){"step": r.step, "": func(*rapid.T) { r.check() }})
			r.windDown()
		})
	})
}

func (r *jobRig) step(rt *rapid.T) {
	if len(r.jobs.where((*jobTask).open)) < 2 && oneIn(rt, 2, "more work") || oneIn(rt, 6, "a submission") {
		r.submit(rt)
		return
	}
	var names []string
	steps := map[string]func(){}
	for _, s := range []struct {
		name   string
		weight int
		suits  func(*jobTask) bool
		take   func(*rapid.T, *jobTask)
	}{
		{"end a worker", 12, func(t *jobTask) bool { return t.atWork }, r.endWorker},
		{"retry", 8, func(t *jobTask) bool { return t.status == api.Failed }, r.retry},
		{"its time comes", 5, func(t *jobTask) bool { return t.early && t.status == api.Scheduled }, r.expedite},
		{"stop", 2, (*jobTask).live, r.stop},
		{"stop and crash", 1, (*jobTask).live, r.stopAndCrash},
		{"submit during a stop", 1, canBeParent, r.submitDuringStop},
		{"prune", 1, func(t *jobTask) bool { return t.parent == nil }, r.prune},
	} {
		if suited := r.jobs.where(s.suits); len(suited) > 0 {
			names = append(names, slices.Repeat([]string{s.name}, s.weight)...)
			steps[s.name] = func() { s.take(rt, evenly(rt, "task", suited...)) }
		}
	}
	if names != nil {
		steps[evenly(rt, "step", names...)]()
	}
}

func canBeParent(t *jobTask) bool {
	return t.open() && (t.kind == api.KindGroup || t.kind == api.KindCommand && t.attempts > 0)
}

// draw adds a task to members, with its children if it is a group. Each may come after
// stored tasks, and after earlier members that it is not part of.
func (r *jobRig) draw(rt *rapid.T, parent *jobTask, members *[]*jobTask, levels int) api.SubmitRequest {
	kinds := []string{api.KindPrompt, api.KindPrompt, api.KindCommand, api.KindGroup, api.KindGroup, api.KindGroup}
	t := &jobTask{jobModel: r.jobs, parent: parent, status: api.Scheduled, after: map[*jobTask]api.When{}}
	t.kind = evenly(rt, "kind", kinds[:[]int{3, 4, 6}[levels]]...)
	req := api.SubmitRequest{Kind: t.kind, Input: json.RawMessage(`{"text":"a"}`)}
	if oneIn(rt, 10, "later") {
		t.early = true
		req.RunAt = new(time.Now().Add(time.Hour))
	}
	for range evenly(rt, "dependencies", 0, 0, 1, 1, 1, 2) {
		from := slices.DeleteFunc(slices.Clone(*members), func(other *jobTask) bool { return slices.Contains(parent.line(), other) })
		if len(*members) == 0 || oneIn(rt, 6, "a stored one") {
			from = r.jobs.where(func(other *jobTask) bool { return other.open() || other.status == api.Failed })
		}
		from = slices.DeleteFunc(from, func(other *jobTask) bool { return t.after[other] != "" })
		if len(from) == 0 {
			break
		}
		earlier := evenly(rt, "after", from...)
		t.after[earlier] = evenly(rt, "when", api.WhenCompleted, api.WhenCompleted, api.WhenCompleted, api.WhenFailed, api.WhenEnded)
		name := earlier.id
		if name == "" {
			name = fmt.Sprint("#", slices.Index(*members, earlier))
		}
		req.After = append(req.After, api.Dependency{ID: name, When: t.after[earlier]})
	}
	*members = append(*members, t)
	if t.kind != api.KindGroup {
		if oneIn(rt, 4, "with a retry") {
			t.retries = 1
			req.Retries, req.RetryDelayS = 1, new(3600.0)
		}
		return req
	}
	var children []api.SubmitRequest
	for range evenly(rt, "children", 1, 2, 3, 4) {
		children = append(children, r.draw(rt, t, members, levels-1))
	}
	req.Input = groupOf(children...).Input
	return req
}

func (r *jobRig) submit(rt *rapid.T) {
	var parent *jobTask
	if parents := r.jobs.where(canBeParent); len(parents) > 0 && !oneIn(rt, 3, "independent") {
		parent = evenly(rt, "parent", parents...)
	}
	var members []*jobTask
	req := r.draw(rt, parent, &members, 2)
	if parent != nil {
		req.ParentID = parent.id
	}
	_, _, err := r.node.Submit(r.Context(), r.me, req)
	if r.taken(err, parent.takes(members)) {
		r.add(members)
	}
}

// submitDuringStop lets the engine choose which comes first. A child that is taken must be stopped with the rest.
func (r *jobRig) submitDuringStop(rt *rapid.T, parent *jobTask) {
	stopped := evenly(rt, "the stopped one", parent.line()...)
	var submitting sync.WaitGroup
	var err error
	submitting.Go(func() {
		_, _, err = r.node.Submit(r.Context(), r.me, api.SubmitRequest{Kind: api.KindPrompt, Input: json.RawMessage(`{"text":"a"}`), ParentID: parent.id})
	})
	testkit.Must(r.node.Stop(r.Context(), r.me, stopped.id, task.Cancel))
	submitting.Wait()
	if r.taken(err, err == nil && parent.takes(nil)) {
		child := &jobTask{jobModel: r.jobs, kind: api.KindPrompt, parent: parent, status: api.Scheduled}
		r.add([]*jobTask{child})
		r.awaitRest()
		if r.shown[child.id].Attempts > 0 {
			child.start()
		}
	}
	if stopped.live() {
		stopped.cancel()
	}
}

func (r *jobRig) stop(_ *rapid.T, t *jobTask) {
	r.equal("the outcome", testkit.Must(r.node.Stop(r.Context(), r.me, t.id, task.Cancel)).Outcome, api.OutcomeCancelled)
	t.cancel()
}

// stopAndCrash crashes while the stop may still be on its way down.
func (r *jobRig) stopAndCrash(rt *rapid.T, t *jobTask) {
	_ = r.node.Drain(r.Context(), true) // What the stop releases starts after the crash, and not by chance before it.
	r.stop(rt, t)
	r.disk.crashed.Store(true)
	r.closeNode()
	for _, lost := range r.jobs.where(func(t *jobTask) bool { return t.atWork }) {
		lost.endWork(endsLater)
	}
	r.openNode(r.me.Workspace)
	r.awaitNone("effects", `SELECT count(*) FROM pending_effects WHERE workspace_id = $1`)
	clear(r.players)
	r.node.Work()
}

func (r *jobRig) endWorker(rt *rapid.T, t *jobTask) {
	r.end(t, evenly(rt, "how", endsWell, endsFailed))
}

func (r *jobRig) end(t *jobTask, how string) {
	p := r.players[t.id]
	delete(r.players, t.id)
	p.exit <- func() (any, error) { return nil, map[string]error{endsFailed: kind.Fail("broke", "it broke")}[how] }
	r.awaitNone("claim of the worker", `SELECT count(*) FROM tasks WHERE workspace_id = $1 AND claim = '`+p.Marker()+`' AND id = '`+t.id+`'`)
	t.endWork(how)
}

func (r *jobRig) retry(_ *rapid.T, t *jobTask) {
	_, err := r.node.Retry(r.Context(), r.me, t.id, api.RetryRequest{})
	r.taken(err, t.retry())
}

func (r *jobRig) expedite(_ *rapid.T, t *jobTask) {
	testkit.Must(r.node.Expedite(r.Context(), r.me, t.id))
	t.early = false
}

func (r *jobRig) prune(_ *rapid.T, t *jobTask) {
	reply, err := r.node.Prune(r.Context(), r.me, api.PruneRequest{IDs: []string{t.id}})
	r.taken(err, t.over())
	r.equal("tasks pruned", reply.Pruned, t.prune())
}

// windDown shows that nothing waits for ever: with no more than the ends of workers and the passing of time, every task ends.
func (r *jobRig) windDown() {
	for r.check(); len(r.jobs.where((*jobTask).open)) > 0; r.check() {
		atWork := r.jobs.where(func(t *jobTask) bool { return t.atWork })
		early := r.jobs.where(func(t *jobTask) bool { return t.early && t.status == api.Scheduled })
		switch {
		case len(atWork) > 0:
			r.end(atWork[0], endsWell)
		case len(early) > 0:
			r.expedite(nil, early[0])
		default:
			r.Fatalf("%v wait for ever", r.jobs.where((*jobTask).open))
		}
	}
	r.node.auditJobs(r.me)
}
