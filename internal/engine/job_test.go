package engine

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

type tweak = func(*api.SubmitRequest)

var (
	quick   = puppetInput{Quick: true}
	errBoom = kind.Fail("boom", "it broke")
)

func under(parent string) tweak { return func(req *api.SubmitRequest) { req.ParentID = parent } }
func called(name string) tweak  { return func(req *api.SubmitRequest) { req.Name = name } }

func after(id string, when api.When) tweak {
	return func(req *api.SubmitRequest) { req.After = append(req.After, api.Dependency{ID: id, When: when}) }
}

func tweaked(req api.SubmitRequest, tweaks ...tweak) api.SubmitRequest {
	for _, tweak := range tweaks {
		tweak(&req)
	}
	return req
}

func step(name string, in puppetInput, tweaks ...tweak) api.SubmitRequest {
	return tweaked(request("movable", in), append(tweaks, called(name))...)
}

func groupOf(tasks ...api.SubmitRequest) api.SubmitRequest {
	return api.SubmitRequest{Kind: api.KindGroup, Input: testkit.Must(json.Marshal(api.GroupInput{Tasks: tasks}))}
}

func (n *node) send(req api.SubmitRequest, tweaks ...tweak) api.Task {
	n.Helper()
	t, _, err := n.Submit(n.Context(), n.me, tweaked(req, tweaks...))
	if err != nil {
		n.Fatal(err)
	}
	return t
}

// refused checks that a request is refused in these words, and that nothing is stored.
func (n *node) refused(req api.SubmitRequest, words string) {
	n.Helper()
	before := n.count(`SELECT count(*) FROM tasks`)
	_, _, err := n.Submit(n.Context(), n.me, req)
	if api.CodeOf(err) == "" || !strings.Contains(err.Error(), words) {
		n.Errorf("got %v, want a refusal with %q", err, words)
	}
	n.equal("tasks after the refusal", n.count(`SELECT count(*) FROM tasks`), before)
}

// states gives each task's status, with its error's code or the reason for its wait.
func (n *node) states(names ...string) string {
	var states []string
	for _, name := range names {
		t := n.get(name)
		state := string(t.Status)
		if t.Error != nil {
			state += ":" + t.Error.Code
		}
		if t.WaitingOn != nil {
			state += ":" + string(t.WaitingOn.Reason)
		}
		states = append(states, state)
	}
	return strings.Join(states, " ")
}

// finish ends the next attempt, which must be that task's, and waits for that to be stored.
func (n *node) finish(name string, outcome error) {
	n.Helper()
	n.next(n.movable, n.get(name).ID).end <- outcome
	n.settled(name)
}

func (n *node) retry(name string) error {
	_, err := n.Retry(n.Context(), n.me, name, api.RetryRequest{})
	return err
}

func TestParentEndsOnlyWhenItsChildrenHave(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		id, script := n.running(n.pinned, puppetInput{})
		childID, child := n.running(n.pinned, puppetInput{}, under(id)) // It needs the parent's slot.
		script.end <- nil
		testkit.Until(t, "its own work is over", func() bool { return n.count(`SELECT count(*) FROM tasks WHERE claim <> ''`) == 1 })
		n.equal("the parent", asJSON([]any{n.get(id).Status, n.get(id).WaitingOn, n.get(id).Children}),
			`["running",{"reason":"children","ids":["`+childID+`"]},{"running":1}]`)
		child.end <- nil
		n.equal("its end", n.settled(id).Status, api.Completed)
		n.refused(tweaked(request("movable", quick), under(id)), "is completed, and its job takes no more tasks")
	})
}

func TestStopRunsDownTheTreeAndItsConfirmationComesBackUp(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		top := n.send(groupOf(
			step("done", quick),
			tweaked(groupOf(step("deaf", puppetInput{Deaf: true}), step("cleanup", quick, after("deaf", api.WhenEnded))), called("inner")),
		))
		deaf := n.next(n.movable, n.get("deaf").ID)
		n.settled("done")
		stopped := n.stop(task.Cancel, top.ID).Task
		n.equal("the job", n.states(top.ID, "done", "inner", "deaf", "cleanup"), "cancelled completed cancelled cancelled cancelled")
		n.equal("it is confirmed while a descendant works", stopped.Settled() || n.get("inner").Stop.ConfirmedAt != nil, false)
		n.refused(tweaked(request("movable", quick), under("inner")), "is cancelled")

		deaf.end <- nil
		stop := n.settled(top.ID).Stop
		n.equal("the stop", fmt.Sprint(stop.TasksStopped, " ", *stop.ConfirmedBy), "3 worker")
		n.equal("attempts of the step after it", n.get("cleanup").Attempts, 0)
	}, impatient)
}

func TestStopOfALargeJobStartsNothingMore(t *testing.T) {
	testkit.Slow(t, "stores thousands of tasks")
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		n := newCluster(t, url).open("a", impatient)
		const size = 3 * effectsAtOnce
		inner := groupOf(slices.Repeat([]api.SubmitRequest{request("movable", quick)}, size)...)
		top := n.send(groupOf(inner, inner))
		// On a busy machine the database may not take so much in time, and the refusal then asks for a repeat.
		testkit.Until(t, "the stop is stored", func() bool {
			_, err := n.Stop(t.Context(), n.me, top.ID, task.Cancel)
			return err == nil
		})
		n.close() // What is left of the stop outlasts the daemon.

		n = n.start("a")
		n.equal("tasks stopped", n.settled(top.ID).Stop.TasksStopped, 2*size+2)
		n.equal("tasks that ran", n.movable.quick.Load(), 0)
		n.equal("its children", n.get(top.ID).Children, "map[cancelled:2]")
	})
}

func TestFailedParentStopsItsChildrenFirst(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		id, script := n.running(n.pinned, puppetInput{})
		childID, child := n.running(n.movable, puppetInput{Deaf: true}, under(id))
		script.end <- errBoom
		<-child.ctx.Done()
		n.equal("while the child works", n.states(id, childID), "running:children cancelled")
		child.end <- nil
		n.equal("its end", n.settled(id).Error.Code, "boom")

		// Its next attempt has children of its own.
		n.equal("a retry", n.retry(id), nil)
		n.next(n.pinned, id).end <- nil
		n.equal("the retry's end", n.settled(id).Status, api.Completed)

		slow := n.send(groupOf(step("endless", puppetInput{})), func(req *api.SubmitRequest) { req.TimeoutS = 0.05 })
		n.settled(slow.ID)
		n.equal("a group that timed out", n.states(slow.ID, "endless"), "failed:timeout cancelled")
	})
}

func TestChildsFailureFailsItsParentUnlessSomebodyDealsWithIt(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		handled := n.send(groupOf(step("a", puppetInput{}), step("next", quick, after("a", "")), step("mend", quick, after("a", api.WhenFailed))))
		n.finish("a", errBoom)
		n.settled(handled.ID)
		n.equal("with a sibling for it", n.states(handled.ID, "next", "mend"), "completed failed:dependency_failed completed")

		for waits, want := range map[bool]string{true: "completed", false: "failed:children_failed"} {
			id, script := n.running(n.pinned, puppetInput{})
			child := n.submit("movable", puppetInput{}, under(id))
			n.finish(child, errBoom)
			inside := n.me
			inside.InsideCommand = id
			if waits {
				testkit.Must(n.Wait(t.Context(), inside, api.WaitRequest{IDs: []string{child}}))
			}
			_, err := n.Wait(t.Context(), inside, api.WaitRequest{IDs: []string{id}})
			n.equal("a wait for itself", api.CodeOf(err), api.CodeConflict)
			script.end <- nil
			n.settled(id)
			n.equal("a script", n.states(id), want)
		}

		gaps := n.send(groupOf(step("gaps", puppetInput{})))
		n.finish("gaps", kind.ErrGaps)
		n.equal("with a partial child", n.settled(gaps.ID).Status, api.Partial)
	})
}

func TestDeepJobsFailureNamesItsCause(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		req := step("deepest", puppetInput{})
		for range task.MaxLevels - 1 {
			req = groupOf(req)
		}
		job := n.send(req)
		n.finish("deepest", errBoom)
		deepest := n.settled("deepest")
		cause := ", because task " + deepest.ShortID + " (deepest) failed: " + deepest.Error.Message
		if got := n.settled(job.ID).Error.Message; !strings.HasSuffix(got, cause) {
			n.Errorf("got %q, want it to end with %q", got, cause)
		}
	})
}

func TestRetryOfAJobRetriesOnlyWhatFailed(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		job := n.send(groupOf(step("a", quick), step("b", puppetInput{}, after("a", "")), step("c", quick, after("b", "")), step("d", quick, after("#3", ""))))
		outside := n.submit("movable", quick, after(job.ID, ""))
		for _, retried := range []string{job.ID, "b"} {
			n.finish("b", errBoom)
			n.settled(outside)
			n.equal("after the failure", n.states(job.ID, "c", "d", outside), "failed:children_failed"+strings.Repeat(" failed:dependency_failed", 3))
			n.equal("a retry of what cannot start", api.CodeOf(n.retry("c")), api.CodeConflict)
			n.equal("a retry", n.retry(retried), nil)
			n.equal("after the retry", n.states(job.ID, "c", "d", outside), "running:children"+strings.Repeat(" scheduled:tasks", 3))
		}
		n.finish("b", nil)
		n.equal("what came after", n.settled(outside).Status, api.Completed)
		n.equal("the job", fmt.Sprint(n.get(job.ID).Children, n.get("a").Attempts), "map[completed:4] 1")
	})
}

func TestEachConditionEndsOrRunsAfterEachEnd(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		for end, want := range map[api.Status]string{
			api.Completed: "completed cancelled completed",
			api.Failed:    "failed:dependency_failed completed completed",
			api.Cancelled: "cancelled cancelled completed",
		} {
			id, h := n.running(n.pinned, puppetInput{})
			follow := func() (ids []string) {
				for _, when := range []api.When{api.WhenCompleted, api.WhenFailed, api.WhenEnded} {
					ids = append(ids, n.submit("movable", quick, after(id, when)))
				}
				return ids
			}
			early := follow()
			n.equal("the wait", asJSON(n.get(early[0]).WaitingOn), `{"reason":"tasks","ids":["`+id+`"]}`)
			if end == api.Cancelled {
				n.stop(task.Cancel, id)
			} else {
				h.end <- map[api.Status]error{api.Failed: errBoom}[end]
			}
			n.settled(id)
			for _, ids := range [][]string{early, follow()} {
				for _, id := range ids {
					n.settled(id)
				}
				n.equal("after it is "+string(end), n.states(ids...), want)
			}
		}
	})
}

func TestDependantWaitsUntilTheWorkHasReallyEnded(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		id, h := n.running(n.pinned, puppetInput{Deaf: true})
		next := n.submit("movable", quick, after(id, api.WhenEnded))
		n.stop(task.Cancel, id)
		n.equal("before the stop is confirmed", n.states(next), "scheduled:tasks")
		h.end <- nil
		n.equal("after it", n.settled(next).Status, api.Completed)
	}, impatient)
}

func TestRetriesBackOffAndDependantsWaitThroughThem(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		twice := func(req *api.SubmitRequest) { req.Retries = 2 }
		id, h := n.running(n.movable, puppetInput{}, twice)
		next := n.submit("movable", quick, after(id, ""))
		for _, wait := range []time.Duration{10 * time.Second, 20 * time.Second} {
			h.end <- errBoom
			testkit.Until(t, "it waits", func() bool { return n.get(id).Status == api.Scheduled })
			n.equal("the wait", n.get(id).ScheduledFor.Sub(n.get(id).UpdatedAt), wait)
			n.equal("the dependant", n.states(next), "scheduled:tasks")
			testkit.Must(n.Expedite(t.Context(), n.me, id))
			h = n.next(n.movable, id)
		}
		h.end <- errBoom
		n.settled(next)
		n.equal("at last", n.states(id, next), "failed:boom failed:dependency_failed")

		hopeless, h := n.running(n.movable, puppetInput{}, twice)
		h.end <- kind.Fail(api.FailBudget, "no money")
		n.equal("attempts at an error that cannot pass", n.settled(hopeless).Attempts, 1)
	})
}

func TestLongChainFailsAndWaitsAgainInParts(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		const length = 20
		chain := []api.SubmitRequest{step("first", puppetInput{})}
		for i := 1; i < length; i++ {
			chain = append(chain, tweaked(request("movable", quick), after(fmt.Sprint("#", i), "")))
		}
		job := n.send(groupOf(chain...))
		n.finish("first", errBoom)
		n.equal("the failed job", n.settled(job.ID).Children, fmt.Sprintf("map[failed:%d]", length))
		n.equal("a retry", n.retry(job.ID), nil)
		n.finish("first", nil)
		n.equal("the job", n.settled(job.ID).Children, fmt.Sprintf("map[completed:%d]", length))
	}, func(o *Options) { o.EffectsAtOnce = 3 })
}

func TestGroupHoldsItsChildrenUntilItStarts(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		earlier := n.submit("movable", puppetInput{})
		job := n.send(groupOf(tweaked(groupOf(step("leaf", quick)), called("inner"))), after(earlier, ""))
		n.equal("at first", n.states(job.ID, "inner", "leaf"), "scheduled:tasks scheduled:tasks scheduled:tasks")
		n.finish(earlier, errBoom)
		n.equal("after a failure", n.states(job.ID, "inner", "leaf"), strings.TrimSpace(strings.Repeat("failed:dependency_failed ", 3)))
		n.equal("a retry", n.retry(earlier), nil)
		n.finish(earlier, nil)
		n.settled(job.ID)
		n.equal("at last", n.states(job.ID, "inner", "leaf"), "completed completed completed")

		late := n.send(groupOf(step("late", quick)), after(n.stop(task.Cancel, n.submit("movable", quick, in(time.Hour))).Task.ID, ""))
		n.equal("after one that was cancelled already", n.states(late.ID, "late")+fmt.Sprint(" ", late.Settled()), "cancelled cancelled true")

		timed := n.send(groupOf(step("timed", quick)), in(time.Hour))
		n.equal("before its time", n.states(timed.ID, "timed"), "scheduled:time scheduled:tasks")
		testkit.Must(n.Expedite(t.Context(), n.me, timed.ID))
		n.equal("after it", n.settled(timed.ID).Children, "map[completed:1]")
	})
}

func TestJobThatCannotWorkIsRefusedWhole(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		n.refused(groupOf(step("a", quick, after("c", "")), step("b", quick, after("A", "")), step("c", quick, after("b", ""))), "a waits for c waits for b waits for a")
		n.refused(groupOf(step("a", quick, after("a", ""))), "has a cycle")
		n.refused(groupOf(step("a", quick, after("inner", "")), tweaked(groupOf(step("b", quick, after("a", ""))), called("inner"))), "has a cycle")
		n.refused(tweaked(groupOf(step("a", quick, after("job", ""))), called("job")), "input.tasks[0].after[0].id: this task is part of task")
		n.refused(groupOf(step("a", quick), step("A", quick)), "input.tasks[1].name")
		n.refused(groupOf(step("a", quick), step("b", quick, after("nothing", ""))), `no task "nothing"`)
		n.refused(groupOf(step("a", quick), step("b", quick, after("#0", ""))), "whose tasks are #1 to #2")
		longOrigin := func(req *api.SubmitRequest) { req.Origin.Conversation = strings.Repeat("x", 257) }
		n.refused(groupOf(step("a", quick, longOrigin)), "input.tasks[0].origin.conversation: is over 256")
		n.refused(step("0123ABCD", quick), "looks like an id")

		parent, _ := n.running(n.pinned, puppetInput{}, called("Parent"))
		n.refused(groupOf(step("free", quick), step("parent", quick)), "has that name")
		n.refused(tweaked(request("movable", quick), under(parent), after(parent, "")), "is part of task")
		waiter := n.send(groupOf(step("waiter", quick, after(parent, ""))))
		n.refused(tweaked(request("movable", quick), under(parent), after(waiter.ID, "")), "That is a cycle")
		n.refused(tweaked(request("movable", quick), under("waiter")), "cannot be a parent")

		for range task.MaxLevels - 1 {
			parent = n.submit("pinned", quick, under(parent), in(time.Hour))
		}
		n.refused(tweaked(request("movable", quick), under(parent)), "--independent")
	})
}

func TestNameMeansTheLiveTaskOrElseTheNewest(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		first := n.submit("movable", puppetInput{}, called("Build"))
		n.finish("build", errBoom)
		second := n.submit("movable", quick, called("BUILD"), after("build", api.WhenEnded))
		n.settled(second)
		n.equal("the newest", n.get(" build ").ID, second)
		n.equal("a retry of the first", n.retry(first), nil)
		n.equal("the live one", n.get("build").ID, first)

		n.next(n.movable, first)
		anew := testkit.Must(n.Again(t.Context(), n.me, "build", api.AgainRequest{}))
		n.equal("after again", fmt.Sprint(n.get(first).Stop.ConfirmedAt != nil, n.get("build").ID == anew.ID, anew.ID != first), "true true true")
	})
}

func TestChildrenStartBeforeOtherTasks(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		_, holder := n.running(n.pinned, puppetInput{})
		top := n.submit("pinned", puppetInput{})
		job := n.send(groupOf(tweaked(request("pinned", puppetInput{}), called("first"))))
		second := n.submit("pinned", puppetInput{}, under(job.ID))
		holder.end <- nil
		for _, id := range []string{n.get("first").ID, second, top} {
			n.next(n.pinned, id).end <- nil
		}
	})
}

func TestModelCannotReachACommandThroughAJob(t *testing.T) {
	peopleOnly := func(o *Options) { o.Kinds["pinned"].PeopleOnly = true }
	eachDatabase(t, func(t *testing.T, n *node) {
		model := n.me
		model.Model = true
		forbidden := func(what string, _ any, err error) { n.equal(what, api.CodeOf(err), api.CodeForbidden) }

		later := n.submit("movable", puppetInput{}, in(time.Hour))
		n.submit("pinned", quick, after(n.submit("movable", quick, after(later, "")), ""))
		got, err := n.Expedite(t.Context(), model, later)
		forbidden("expediting what it waits for", got, err)
		testkit.Must(n.Expedite(t.Context(), n.me, later))
		n.finish(later, errBoom)
		got, err = n.Retry(t.Context(), model, later, api.RetryRequest{})
		forbidden("retrying that", got, err)

		timed := n.send(groupOf(request("pinned", puppetInput{})), in(time.Hour))
		got, err = n.Expedite(t.Context(), model, timed.ID)
		forbidden("expediting its group", got, err)
		testkit.Must(n.Expedite(t.Context(), n.me, timed.ID))
		command := testkit.Receive(t, "the command", n.pinned.started)
		got, _, err = n.Submit(t.Context(), model, tweaked(request("movable", quick), under(command.Task().ID)))
		forbidden("giving it a child", got, err)
		command.end <- errBoom
		n.settled(timed.ID)
		got, err = n.Retry(t.Context(), model, timed.ID, api.RetryRequest{})
		forbidden("retrying its group", got, err)
		got, err = n.Again(t.Context(), model, timed.ID, api.AgainRequest{})
		forbidden("repeating its group", got, err)
		got, _, err = n.Submit(t.Context(), model, groupOf(request("pinned", quick)))
		forbidden("a group with one", got, err)
	}, peopleOnly)
}

func TestModelCannotHideAFailureThatHoldsACommandBack(t *testing.T) {
	peopleOnly := func(o *Options) { o.Kinds["pinned"].PeopleOnly = true }
	eachDatabase(t, func(t *testing.T, n *node) {
		model := n.me
		model.Model = true
		join := func(sibling string, when api.When) api.Code {
			_, _, err := n.Submit(t.Context(), model, tweaked(request("movable", quick), under("checks"), after(sibling, when)))
			return api.CodeOf(err)
		}
		n.send(groupOf(tweaked(request("pinned", quick), called("tests"), in(time.Hour)), step("call", quick, in(time.Hour))), called("checks"))
		n.equal("handling a command's failure", join("tests", api.WhenFailed), api.CodeForbidden)
		n.equal("handling its end", join("tests", api.WhenEnded), api.CodeForbidden)
		n.equal("handling another's failure", join("call", api.WhenFailed), api.Code(""))

		n.submit("pinned", quick, after("checks", ""))
		n.equal("the same, when a command comes after the job", join("call", api.WhenFailed), api.CodeForbidden)
		n.equal("only following a command", join("tests", api.WhenCompleted), api.Code(""))
	}, peopleOnly)
}

func TestConversationHearsOfTheWholeJobAndOfAnyQuestion(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		job := n.send(groupOf(step("done", quick), groupOf(step("asker", puppetInput{}))), func(req *api.SubmitRequest) { req.Origin.Conversation = "chat" })
		take := func() (ids []string) {
			for _, got := range testkit.Must(n.delivery.Take(t.Context(), n.me, api.DeliveryRequest{Conversation: "chat", Questions: true}, n.Present)).Tasks {
				ids = append(ids, got.ID)
			}
			return ids
		}
		n.settled("done")
		asker := n.next(n.movable, n.get("asker").ID)
		n.equal("after a child's end", take(), "[]")
		n.ask(asker, "q", api.QuestionText)
		n.equal("after a question", take(), []string{asker.Task().ID})
		n.equal("the job's questions", testkit.Must(n.Wait(t.Context(), n.me, api.WaitRequest{IDs: []string{job.ID}, Questions: true})).Tasks[0].ChildQuestions, 1)
		asker.end <- nil
		n.equal("its questions at the end", n.settled(job.ID).ChildQuestions, 0)
		n.equal("after the job's end", take(), []string{job.ID})
	})
}

func TestJobIsPrunedWhole(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		prune := func(ids ...string) string {
			req := api.PruneRequest{IDs: ids}
			if ids == nil {
				req.OlderThanS = new(0.0)
			}
			reply, err := n.Prune(t.Context(), n.me, req)
			return fmt.Sprint(reply.Pruned, len(reply.Kept), api.CodeOf(err))
		}
		job := n.send(groupOf(step("done", quick), groupOf(step("slow", puppetInput{}))))
		n.settled("done")
		n.equal("while it is live", prune()+", "+prune(job.ID)+", "+prune("done"), "0 0, 0 0conflict, 0 0conflict")
		n.finish("slow", nil)
		waiter := n.submit("movable", quick, after("done", ""), in(time.Hour))
		n.equal("while a task needs part of it", prune(), "0 1")
		n.stop(task.Cancel, waiter)
		n.equal("by its id", prune(job.ID), "4 0")
		n.equal("what is left", n.count(`SELECT count(*) FROM tasks`), 1)
	})
}
