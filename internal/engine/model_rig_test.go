package engine

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
)

// underRapid sends a cluster's failures to rapid, which shrinks the sequence. Each is
// fatal: once the engine and the model differ, nothing that follows means anything.
type underRapid struct {
	testing.TB

	t *rapid.T
}

func (u underRapid) Cleanup(fn func())                 { u.t.Cleanup(fn) }
func (u underRapid) Logf(format string, args ...any)   { u.t.Logf(format, args...) }
func (u underRapid) Fatal(args ...any)                 { u.t.Fatal(args...) }
func (u underRapid) Fatalf(format string, args ...any) { u.t.Fatalf(format, args...) }
func (u underRapid) Errorf(format string, args ...any) { u.t.Fatalf(format, args...) }

// rig keeps a real node in step with a [model]. A new database takes long, so each
// sequence has only a new organization.
type rig struct {
	*cluster

	model     *model
	real      map[*modelTask]*realTask
	members   []access.Caller
	kinds     []string  // that are submitted
	epoch     time.Time // the model's hour 0
	lastEvent int64
	endings   int

	tweaks    []func(*Options)
	node      *node
	stage     *stage
	disk      *crashable
	closeNode func()
}

// realTask is what the engine has shown of a task so far.
type realTask struct {
	id       string
	player   *player
	events   []string
	receipts map[int]string // by their place in the model's list
	// The model's task and the engine's, at the last check.
	modelWas, was string
}

func newRig(c *cluster, tweaks ...func(*Options)) *rig {
	r := &rig{cluster: c, tweaks: tweaks, model: &model{keys: map[string]*modelTask{}}, real: map[*modelTask]*realTask{}, epoch: time.Now()}
	r.openNode("")
	r.node.as("ann")
	var org api.Organization
	err := r.node.ChangeAccess(c.Context(), func(ctx context.Context, tx store.Querier) (err error) {
		org, err = access.CreateOrganization(ctx, tx, rand.Text())
		if err == nil {
			_, err = access.SetMembers(ctx, tx, org.ID, []string{"ann"}, true)
		}
		return err
	})
	if err != nil {
		c.Fatal(err)
	}
	r.stage.workspace = org.ID
	r.members = []access.Caller{{Account: "ann", Workspace: org.ID}, {Account: access.LocalAccount, Workspace: org.ID}}
	r.startWork()
	return r
}

func (r *rig) openNode(workspace string) {
	s := &stage{workspace: workspace, entered: make(chan *player, 1000), closing: make(chan struct{})}
	n := r.open("a", impatient, func(o *Options) {
		r.disk = &crashable{DB: o.Tasks.SQL}
		o.Tasks.SQL = r.disk
		s.now = o.Tasks.Clock
		clear(o.Kinds)
		o.Kinds.Add(s.kinds()...)
		for _, tweak := range r.tweaks {
			tweak(o)
		}
	})
	r.node, r.stage, r.closeNode = n, s, sync.OnceFunc(func() {
		_ = n.Drain(n.living, true) // A stopped worker now ends, and no task may start in its slot.
		close(s.closing)
		n.close()
	})
	r.Cleanup(r.closeNode)
}

func (r *rig) startWork() {
	r.model.working = true
	r.node.Work()
}

// startOf returns when one of the model's hours begins, or nil for [longAgo].
func (r *rig) startOf(hour int) *time.Time {
	if hour == longAgo {
		return nil
	}
	return new(r.epoch.Add(time.Duration(hour) * time.Hour).UTC().Truncate(time.Microsecond))
}

// middleOf returns a deadline that passes when the model's clock leaves an hour, or nil for [noDeadline].
func (r *rig) middleOf(hour int) *time.Time {
	if hour == noDeadline {
		return nil
	}
	return new(r.startOf(hour).Add(30 * time.Minute))
}

// passHours moves both clocks on. The timer would take up to a second to notice, so a
// task is scheduled in another workspace, which wakes it.
func (r *rig) passHours(hours int) {
	r.skew.Add(int64(time.Duration(hours) * time.Hour))
	r.node.stop(stopVerbs[verbCancel], r.node.submit(api.KindContext, puppetInput{}, in(10*365*24*time.Hour)))
	for _, t := range r.model.pass(hours) {
		testkit.Until(r, fmt.Sprint(t, " falls due"), func() bool { return r.get(t).Status != api.Scheduled })
	}
}

func (r *rig) get(t *modelTask) api.Task {
	return testkit.Must(r.node.Get(r.Context(), r.members[0], r.real[t].id))
}

func (r *rig) taskWithID(id string) *modelTask {
	i := slices.IndexFunc(r.model.tasks, func(t *modelTask) bool { return r.real[t].id == id })
	if i < 0 {
		r.Fatalf("the engine has a task that was never accepted")
	}
	return r.model.tasks[i]
}

// admitWorkers waits for each worker that the model expects, and refuses any other.
func (r *rig) admitWorkers() {
	for {
		wanting := r.model.where((*modelTask).wantsWorker)
		if wanting == nil && len(r.stage.entered) == 0 {
			return
		}
		p := testkit.Receive(r, fmt.Sprint("a worker for one of ", wanting), r.stage.entered)
		t := r.taskWithID(p.Task().ID)
		if !slices.Contains(wanting, t) {
			r.Fatalf("%v, which is %s, got a worker", t, t.Status)
		}
		t.begin()
		r.real[t].player = p
		r.equal(fmt.Sprint("whether ", t, " is only polled"), p.poll, t.worker.poll)
	}
}

// dismiss has a task's worker return, and waits until the engine has stored that. Some
// ends change nothing that a caller can see, so it looks for the claim itself.
func (r *rig) dismiss(t *modelTask, exit func() (any, error)) {
	p := r.real[t].player
	p.exit <- exit
	testkit.Until(r, fmt.Sprint("the worker lets go of ", t), func() bool {
		return r.node.count(`SELECT count(*) FROM tasks WHERE id = '`+r.real[t].id+`' AND claim = '`+p.Marker()+`'`) == 0
	})
}
