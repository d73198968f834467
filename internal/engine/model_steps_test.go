package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/testkit"
)

func TestPropertyAnySequenceOfStepsFollowsTheModel(t *testing.T) {
	testkit.Slow(t, "runs many random sequences")
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		dir := t.TempDir()
		rapid.Check(t, func(rt *rapid.T) {
			r := newRig(&cluster{TB: underRapid{t, rt}, url: url, dir: dir})
			// With only a few kinds, tasks queue behind each other and go further into what is peculiar to theirs.
			r.kinds = evenly(rt, "kinds", standInKinds, standInKinds[:1], standInKinds[1:2], standInKinds[:2], standInKinds[2:], standInKinds[1:3])
			rt.Repeat(map[string]func(*rapid.T){"step": r.step, "": func(*rapid.T) { r.check() }})
			r.windDown()
		})
	})
}

var stopVerbs = map[string]task.Verb{verbCancel: task.Cancel, verbInterrupt: task.Interrupt, verbContextCancel: task.CancelRequest(api.KindContext)}

// step takes one of the steps that are possible now. The weights keep tasks alive
// for long enough to reach the rarer states.
func (r *rig) step(rt *rapid.T) {
	// A step that no task suits can only be refused, so it gets the lesser weight.
	weigh := func(suits func(*modelTask) bool, weight, otherwise int) int {
		if r.model.where(suits) != nil {
			return weight
		}
		return min(otherwise, len(r.model.tasks))
	}
	exists := func(*modelTask) bool { return true }
	var names []string
	steps := map[string]func(*rapid.T){}
	for _, s := range []struct {
		name   string
		weight int
		take   func(*rapid.T)
	}{
		{"submit", 14, r.submit},
		{"end a worker", weigh((*modelTask).held, 28, 0), r.endWorker},
		{"write", weigh((*modelTask).held, 4, 0), r.write},
		{"send a batch", weigh(canSendBatch, 8, 0), r.sendBatch},
		{"take steers", weigh(canTakeSteers, 6, 0), r.takeSteers},
		{"stop", weigh((*modelTask).live, 12, 6), r.stop},
		{"cancel in bulk", weigh((*modelTask).live, 4, 1), r.cancelAll},
		{"retry", weigh(canRetry, 8, 1), r.retry},
		{"expedite", weigh(canExpedite, 4, 1), r.expedite},
		{"reschedule", weigh(canReschedule, 8, 1), r.reschedule},
		{"steer", weigh(canSteer, 8, 1), r.steer},
		{"pass time", weigh(exists, 6, 0), func(rt *rapid.T) { r.passHours(evenly(rt, "hours", 1, 1, 2, 3)) }},
		{"restart", weigh((*modelTask).held, 3, 1), r.restart},
		{"start work", map[bool]int{false: 20}[r.model.working], func(*rapid.T) { r.startWork() }},
		{"prune", weigh((*modelTask).stopped, 3, 1), r.prune},
		{"read", weigh(exists, 3, 1), r.read},
	} {
		names, steps[s.name] = append(names, slices.Repeat([]string{s.name}, s.weight)...), s.take
	}
	steps[evenly(rt, "step", names...)](rt)
}

func canRetry(t *modelTask) bool      { return t.Status == api.Failed }
func canExpedite(t *modelTask) bool   { return t.Status == api.Scheduled }
func canReschedule(t *modelTask) bool { return t.Status == api.Scheduled || t.Status == api.Queued }
func canSteer(t *modelTask) bool      { return t.kind == api.KindCodex && t.live() }

func canTakeSteers(t *modelTask) bool {
	return t.Status == api.Running && slices.Contains(t.Steers, api.SteerPending)
}

// A deaf worker may send its batch after the stop.
func canSendBatch(t *modelTask) bool { return t.kind == api.KindPrompt && t.held() && !t.remote }

func (r *rig) submit(rt *rapid.T) {
	kindName, text := evenly(rt, "kind", r.kinds...), evenly(rt, "input", "a", "b")
	key := evenly(rt, "key", "", "", "", "k1", "k2", "k3")
	if earlier := r.model.keys[key]; earlier != nil && !oneIn(rt, 3, "other work") {
		kindName, text = earlier.kind, earlier.input
	}
	runAt, deadline, by := r.hourOr(rt, longAgo, 3, "run_at"), r.hourOr(rt, noDeadline, 4, "deadline"), r.member(rt)

	t, wantCreated, refusal := r.model.submit(kindName, text, key, runAt, deadline, by.Account)
	got, created, err := r.node.Submit(r.Context(), by, api.SubmitRequest{
		Kind: kindName, Input: json.RawMessage(asJSON(standInInput{text})), IdempotencyKey: key, RunAt: r.startOf(runAt), Deadline: r.middleOf(deadline),
	})
	if r.refused(err, refusal) {
		return
	}
	r.equal("created", created, wantCreated)
	if created {
		r.real[t] = &realTask{id: got.ID, receipts: map[int]string{}}
	}
	r.equal("whether the task is the key's own, and is pruned", fmt.Sprint(got.ID == r.real[t].id, got.Pruned), fmt.Sprint(true, t.pruned))
	if t.pruned {
		r.equal("the status that a pruned task had", got.Status, t.Status)
	} else {
		r.checkTask(t, got)
	}
}

func (r *rig) stop(rt *rapid.T) {
	t, name, by := r.target(rt, func(t *modelTask) bool { return !t.over() || t.Status == api.Failed })
	own := cmp.Or(map[string]string{api.KindCodex: verbInterrupt, api.KindContext: verbContextCancel}[t.kind], verbCancel)
	verb := evenly(rt, "verb", own, own, own, own, verbCancel, verbCancel, verbInterrupt, verbContextCancel)
	for range evenly(rt, "times", 1, 2) {
		outcome, refusal := t.stop(verb, by.Account)
		reply, err := r.node.Stop(r.Context(), by, name, stopVerbs[verb])
		if r.refused(err, refusal) {
			return
		}
		r.equal("the outcome", reply.Outcome, outcome)
		r.checkTask(t, reply.Task)
		r.check()
	}
	r.heedStops(rt)
}

func (r *rig) cancelAll(rt *rapid.T) {
	status := evenly(rt, "status", slices.Concat([]api.Status{"", "", "", "live", api.Failed}, liveInModel)...)
	kindName, by := evenly(rt, "kind", append([]string{"", "", api.KindCommand}, r.kinds...)...), r.member(rt)
	r.cancelInBulk(status, kindName, by)
	r.heedStops(rt)
}

func (r *rig) cancelInBulk(status api.Status, kindName string, by access.Caller) {
	want, refusal := r.model.cancelAll(status, kindName, by.Account)
	got, err := r.node.CancelAll(r.Context(), by, api.CancelAllRequest{All: status == "" && kindName == "", Status: status, Kind: kindName})
	if !r.refused(err, refusal) {
		r.equal("the bulk cancel", asJSON(got), asJSON(want))
	}
}

// heedStops sees that each worker whose task was stopped is told. A deaf one goes on, until some later step ends it.
func (r *rig) heedStops(rt *rapid.T) {
	for _, t := range r.model.where(func(t *modelTask) bool { return t.held() && t.stopped() && !t.worker.knewOfStop }) {
		ctx := r.real[t].player.ctx
		testkit.Receive(r, fmt.Sprint("the worker of ", t, " to hear of its stop"), ctx.Done())
		r.equal("why its context ended", context.Cause(ctx), kind.ErrStopped)
		if !oneIn(rt, 2, fmt.Sprint(t, " is deaf")) {
			t.end(modelEnding{how: endsFailed})
			r.dismiss(t, func() (any, error) { return nil, context.Cause(ctx) })
		}
	}
}

// controlled checks the reply to a control, which is the task as the control left it.
func (r *rig) controlled(t *modelTask, refusal api.Code, got api.Task, err error) {
	if !r.refused(err, refusal) {
		r.checkTask(t, got)
	} else if refusal == api.CodeConflict && !strings.Contains(err.Error(), string(t.Status)) {
		r.Fatalf("the conflict does not say that %v is %s", t, t.Status)
	}
}

func (r *rig) retry(rt *rapid.T) {
	t, name, by := r.target(rt, canRetry)
	got, err := r.node.Retry(r.Context(), by, name, api.RetryRequest{})
	r.controlled(t, t.retry(by.Account), got, err)
}

func (r *rig) expedite(rt *rapid.T) {
	t, name, by := r.target(rt, canExpedite)
	got, err := r.node.Expedite(r.Context(), by, name)
	r.controlled(t, t.expedite(by.Account), got, err)
}

func (r *rig) reschedule(rt *rapid.T) {
	t, name, by := r.target(rt, canReschedule)
	runAt, deadline := r.hourOr(rt, longAgo, 2, "run_at"), r.hourOr(rt, noDeadline, 2, "deadline")
	got, err := r.node.Reschedule(r.Context(), by, name, api.RescheduleRequest{RunAt: r.startOf(runAt), Deadline: r.middleOf(deadline)})
	r.controlled(t, t.reschedule(runAt, deadline, by.Account), got, err)
}

func (r *rig) steer(rt *rapid.T) {
	t, name, by := r.target(rt, canSteer)
	got, err := r.node.Steer(r.Context(), by, name, "and mind the tests")
	r.controlled(t, t.steer(by.Account), got, err)
}

func (r *rig) takeSteers(rt *rapid.T) {
	t := pickTask(rt, r.model.where(canTakeSteers))
	p := r.real[t].player
	pending, more := p.Steering().Pending()
	for ; len(pending) == 0 || pending[len(pending)-1].ID != len(t.Steers); pending, _ = p.Steering().Pending() {
		testkit.Receive(r, fmt.Sprint("the worker of ", t, " to get its steers"), more)
	}
	for _, steer := range pending {
		p.Steering().Took(steer.ID)
	}
	t.settleSteers(api.SteerDelivered)
	r.sync(t)
}

func (r *rig) sync(t *modelTask) { r.refused(r.real[t].player.Sync(r.Context()), "") }

func (r *rig) say(rt *rapid.T, t *modelTask) {
	text := rapid.StringOfN(rapid.RuneFrom([]rune("a\n\x00é語🙂")), 1, 5, -1).Draw(rt, "text")
	t.write(text)
	testkit.Must(io.WriteString(r.real[t].player, text))
}

func (r *rig) write(rt *rapid.T) {
	t := pickTask(rt, r.model.where((*modelTask).held))
	r.say(rt, t)
	r.sync(t)
}

func (r *rig) sendBatch(rt *rapid.T) {
	t := pickTask(rt, r.model.where(canSendBatch))
	r.setRemote(t, true)
	r.sync(t)
}

func (r *rig) setRemote(t *modelTask, remote bool) {
	t.remote = remote
	r.real[t].player.Keep(kind.Progress{RemoteWork: new(map[bool]string{true: "its batch"}[remote])})
}

func (r *rig) endWorker(rt *rapid.T) {
	t := pickTask(rt, r.model.where((*modelTask).held))
	ways := []string{endsWell, endsFailed, endsFailed, endsLater}
	switch t.kind {
	case api.KindContext:
		ways = append(ways, endsPartial)
	case api.KindPrompt:
		ways = append(ways, endsAway, endsAway, endsAway)
	}
	e := modelEnding{how: evenly(rt, "how", ways...), code: "broke"}
	switch {
	case e.how == endsAway:
		e.hour = r.model.hour + evenly(rt, "hours to the poll", 0, 0, 1, 2)
		r.setRemote(t, true)
	case t.remote && (t.worker.poll || oneIn(rt, 3, "its batch has ended")): // An attempt may leave its batch winding down.
		r.setRemote(t, false)
	}
	if e.how == endsLater {
		e.hour = r.hourOr(rt, longAgo, 2, "a wait")
	}
	if oneIn(rt, 3, "with last words") {
		r.say(rt, t)
	}
	r.end(t, e)
}

// end gives each ending a result of its own and a last step, to tell whether it won wholly or lost wholly.
func (r *rig) end(t *modelTask, e modelEnding) {
	var outcome error
	switch e.how {
	case endsPartial:
		outcome = kind.ErrGaps
	case endsFailed:
		outcome = kind.Fail(e.code, "it broke")
	case endsLater:
		outcome = &kind.Later{At: r.startOf(e.hour), Why: "it is at a limit"}
	case endsAway:
		outcome = &kind.PollLater{At: *r.startOf(e.hour)}
	}
	var stepRan atomic.Bool
	r.real[t].player.Commits().OnCompletion(func(context.Context, *taskdb.Tx, *task.Record) error {
		stepRan.Store(true)
		return nil
	})
	r.endings++
	e.result = r.endings
	r.dismiss(t, func() (any, error) { return map[string]int{"ending": e.result}, outcome })
	t.end(e)
	r.equal(fmt.Sprint("whether the last step of ", t, " ran"), stepRan.Load(), t.Status == api.Completed || t.Status == api.Partial)
}

// restart leaves a node that serves callers but claims nothing yet, as after an automatic start.
func (r *rig) restart(rt *rapid.T) {
	r.disk.crashed.Store(rapid.Bool().Draw(rt, "by a crash"))
	r.closeNode()
	r.equal("workers that nothing called for", len(r.stage.entered), 0)
	r.model.restart()
	r.openNode(r.stage.workspace)
}

func (r *rig) prune(rt *rapid.T) {
	hours, dryRun := evenly(rt, "older than, in hours", 0, 1, 2), oneIn(rt, 4, "dry run")
	// Half an hour less, as the real clock is a little way into each of the model's hours.
	got, err := r.node.Prune(r.Context(), r.member(rt), api.PruneRequest{OlderThanS: new(max(0, float64(hours)*3600-1800)), DryRun: dryRun})
	r.refused(err, "")
	r.equal("the prune", asJSON(got), asJSON(r.model.prune(hours, dryRun)))
}

func (r *rig) read(rt *rapid.T) {
	t, name, _ := r.target(rt, func(t *modelTask) bool { return t.output != "" })
	r.checkReads(t, name, rapid.IntRange(1, 8).Draw(rt, "bytes in a page"))
	r.checkWait(t, pickTask(rt, r.model.tasks), evenly(rt, "mode", api.WaitAll, api.WaitAny))
	r.checkList(evenly(rt, "status", append(api.Statuses(), "", "live", "ended")...), evenly(rt, "kind", append(standInKinds, "", "")...),
		rapid.IntRange(1, 3).Draw(rt, "tasks in a page"))
}

// windDown shows that, from any state, a cancel of everything leaves each task with its receipt.
func (r *rig) windDown() {
	r.cancelInBulk("live", "", r.members[0])
	if !r.model.working {
		r.startWork()
	}
	for r.check(); r.model.where(func(t *modelTask) bool { return !t.over() }) != nil; r.check() {
		held := r.model.where((*modelTask).held)
		if held == nil {
			r.passHours(2)
		}
		for _, t := range held {
			r.setRemote(t, false)
			r.end(t, modelEnding{how: endsWell})
		}
	}
	for _, t := range r.model.tasks {
		r.checkReads(t, r.real[t].id, 0)
	}
}
