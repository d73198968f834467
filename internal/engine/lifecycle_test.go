package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/testkit"
)

func keyed(key string) func(*api.SubmitRequest) {
	return func(req *api.SubmitRequest) { req.IdempotencyKey = key }
}

func TestSimultaneousSubmissionsWithOneKeyMakeOneTask(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		req := request("pinned", puppetInput{Thread: "t"})
		req.IdempotencyKey, req.RunAt = "any text, 文", new(time.Now().Add(time.Hour))
		var ids sync.Map
		var made atomic.Int64
		inParallel(16, func() {
			got, created, err := n.Submit(t.Context(), n.me, req)
			ids.Store(got.ID, err)
			if created {
				made.Add(1)
			}
		})
		ids.Range(func(id, err any) bool {
			n.equal("the error", err, nil)
			n.equal("environment files", testkit.Must(os.ReadDir(n.envs.Path(n.me.Workspace, "")))[0].Name(), id)
			return true
		})
		n.equal("tasks made", fmt.Sprint(made.Load(), n.count(`SELECT count(*) FROM tasks`)), "1 1")

		req.Input, req.Title = []byte(` { "deaf": false, "thread": "t" } `), "other details do not matter"
		_, created, err := n.Submit(t.Context(), n.me, req)
		n.equal("the same input, written otherwise", fmt.Sprint(created, err), "false <nil>")
		req.Kind = "movable"
		_, _, err = n.Submit(t.Context(), n.me, req)
		n.equal("another kind", api.CodeOf(err), api.CodeConflict)
	})
}

func TestRetryAppendsToTheSameTask(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		id, h := n.running(n.pinned, puppetInput{}, func(req *api.SubmitRequest) { req.Env = map[string]string{"A": "b"} })
		_, _ = io.WriteString(h, "one ")
		h.end <- errors.New("a fault with \x00 in it")
		n.equal("the error", n.settled(id).Error.Code, api.FailInternal)

		testkit.Must(n.Retry(t.Context(), n.me, id, api.RetryRequest{}))
		h = n.next(n.pinned, id)
		n.equal("its environment", testkit.Must(h.Stored().Env()), "map[A:b LONGREIN_TASK_ID:"+id+"]")
		_, _ = io.WriteString(h, "two")
		h.end <- nil
		got := n.settled(id)
		n.equal("the task", fmt.Sprint(got.Status, got.Attempts, got.Error, string(got.Result)), `completed2 <nil>{"attempt":2}`)
		n.equal("output", testkit.Must(n.Output(t.Context(), n.me, id, api.OutputRequest{})).Text, "one two")
		n.equal("history", n.history(id), "[queued/local running/longrein failed/longrein queued/local running/longrein completed/longrein]")
	})
}

func TestConcurrencyIsPerKindAndTimeoutCountsOnlyRunning(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		_, first := n.running(n.pinned, puppetInput{})
		second := n.submit("pinned", puppetInput{}, func(req *api.SubmitRequest) { req.TimeoutS = 0.05 })
		n.settled(n.submit("movable", puppetInput{Quick: true}, in(100*time.Millisecond)))
		n.equal("past its timeout, with no slot", n.get(second).Status, api.Queued)
		first.end <- nil
		n.equal("once it has run that long", n.settled(second).Error.Code, api.FailTimeout)
	})
}

func TestTaskThatFellDueDuringASleepRunsOnce(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		by := func(d time.Duration) func(*api.SubmitRequest) {
			return func(req *api.SubmitRequest) { req.Deadline = new(time.Now().Add(d)) }
		}
		asleep, h := n.running(n.movable, puppetInput{})
		late := n.submit("movable", puppetInput{Quick: true}, in(time.Hour), by(2*time.Hour))
		inTime := n.submit("movable", puppetInput{Quick: true}, in(time.Hour), by(9*time.Hour))
		notYet := n.submit("movable", puppetInput{Quick: true}, in(9*time.Hour))
		n.skew.Store(int64(8 * time.Hour)) // The timers do not move.
		n.equal("late", fmt.Sprint(n.settled(late).Late, n.settled(inTime).Late), "true false")
		n.equal("history", n.history(late), "[scheduled/local queued/longrein running/longrein completed/longrein]")
		n.equal("attempts, and the one not due", fmt.Sprint(n.movable.quick.Load(), " ", n.get(notYet).Status), "2 scheduled")
		h.end <- nil
		n.equal("the one that was running", fmt.Sprint(n.settled(asleep).Status, n.get(asleep).Attempts), "completed1")
	})
}

func TestRescheduledTaskWaitsForItsNewTime(t *testing.T) {
	testkit.Slow(t, "waits for a timer")
	eachDatabase(t, func(t *testing.T, n *node) {
		_, blocker := n.running(n.pinned, puppetInput{})
		id := n.submit("pinned", puppetInput{Quick: true})
		move := func(d time.Duration) api.Task {
			return testkit.Must(n.Reschedule(t.Context(), n.me, id, api.RescheduleRequest{RunAt: new(time.Now().Add(d))}))
		}
		n.equal("a queued task, put off", move(time.Hour).Status, api.Scheduled)
		blocker.end <- nil
		n.settled(n.submit("pinned", puppetInput{Quick: true}))
		n.equal("after the queue has been worked", n.get(id).Attempts, 0)
		if due := move(time.Second).ScheduledFor; due != nil && n.settled(id).StartedAt.Before(*due) {
			t.Error("it started early")
		}
	})
}

func TestWaitThatAKindAsksForEndsAtTheHorizon(t *testing.T) {
	t.Parallel()
	n := newCluster(t, "").start("a")
	far := time.Unix(time.Now().UnixMilli(), 0) // JSON has no such year.
	for status, wait := range map[api.Status]error{api.Scheduled: &kind.Later{At: &far}, api.Submitted: &kind.PollLater{At: far}} {
		id, h := n.running(n.movable, puppetInput{})
		h.end <- wait
		testkit.Until(t, "it waits", func() bool { return n.get(id).Status == status })
	}
	n.equal("waits past the horizon", n.count(fmt.Sprint(`SELECT count(*) FROM tasks WHERE wake_at > `, n.now().Add(task.Horizon).UnixMicro())), 0)
}

func TestFollowUpStaysQueuedUntilTheWorkBeforeItHasEnded(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		first, h := n.running(n.movable, puppetInput{Deaf: true, Thread: "t"})
		_, _, err := n.Submit(t.Context(), n.me, request("movable", puppetInput{Thread: "t"}))
		n.equal("a second live task", api.CodeOf(err), api.CodeConflict)
		n.stop(task.Interrupt, first)

		cancelled := n.stop(task.Cancel, n.submit("movable", puppetInput{Thread: "t"})).Task
		n.equal("one that is cancelled as it waits", *cancelled.Stop.ConfirmedBy, api.NotStarted)
		n.equal("whether its prune may clean up after the thread", testkit.Must(endsThread(t.Context(), n.db.Reader(), &taskdb.Row{Record: task.Record{Task: cancelled, Thread: "t"}})), false)
		followUp := n.submit("movable", puppetInput{Thread: "t"})
		n.settled(n.submit("movable", puppetInput{Quick: true}))
		n.equal("while the stop is unconfirmed", n.get(followUp).Status, api.Queued)
		h.end <- nil
		n.next(n.movable, followUp).end <- kind.Fail("x", "y")
		n.settled(followUp)

		n.running(n.movable, puppetInput{Thread: "t"})
		_, err = n.Retry(t.Context(), n.me, followUp, api.RetryRequest{})
		n.equal("a retry beside a later live task", api.CodeOf(err), api.CodeConflict)
	}, impatient)
}

func TestSteerThatArrivesAsTheWorkFinishesGetsAnotherAttempt(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		id, h := n.running(n.movable, puppetInput{})
		_, steered := h.Steering().Pending()
		testkit.Must(n.Steer(t.Context(), n.me, id, "more \x00"))
		testkit.Receive(t, "the steer", steered)
		h.end <- nil // without having taken it
		h = n.next(n.movable, id)
		pending, _ := h.Steering().Pending()
		h.Steering().Took(pending[0].ID)
		h.end <- nil
		result := testkit.Must(kind.Decode[api.CodexResult](n.settled(id).Result))
		n.equal("its fate", result.Steers[0].Status, api.SteerDelivered)
	})
}

func TestWait(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		one, first := n.running(n.movable, puppetInput{})
		two, second := n.running(n.movable, puppetInput{})
		wait := func(ctx context.Context, mode api.WaitMode, seconds float64) <-chan string {
			result := make(chan string, 1)
			go func() {
				reply, err := n.Wait(ctx, n.me, api.WaitRequest{IDs: []string{one, two}, Mode: mode, TimeoutS: &seconds})
				if err != nil {
					result <- err.Error()
					return
				}
				result <- fmt.Sprint(reply.Tasks[0].Status, " ", reply.Tasks[1].Status, " ", reply.TimedOut)
			}()
			return result
		}
		ctx, abandon := context.WithCancel(t.Context())
		abandoned, all, anyOne := wait(ctx, api.WaitAll, 3600), wait(t.Context(), api.WaitAll, 3600), wait(t.Context(), api.WaitAny, 3600)
		n.equal("a short wait", <-wait(t.Context(), api.WaitAny, 0.01), "running running true")
		abandon()
		testkit.Receive(t, "the abandoned wait", abandoned)
		second.end <- nil
		n.equal("any", testkit.Receive(t, "a wait", anyOne), "running completed false")
		first.end <- nil
		n.equal("all", testkit.Receive(t, "a wait", all), "completed completed false")
	})
}

func TestListPagesNewestFirst(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		var want, got []string
		for i := range 7 {
			id := n.submit([]string{"movable", "pinned"}[i%2], puppetInput{}, in(time.Hour))
			want = slices.Insert(want, 0, id)
		}
		req := api.ListRequest{Limit: 3}
		for pages := 1; ; pages++ {
			page := testkit.Must(n.List(t.Context(), n.me, req))
			for _, listed := range page.Tasks {
				got = append(got, listed.ID)
			}
			if page.NextCursor == nil {
				n.equal("pages", pages, 3)
				break
			}
			req.Cursor = *page.NextCursor
			n.submit("movable", puppetInput{}, in(time.Hour)) // A newer task shifts nothing.
		}
		n.equal("tasks", got, want)
		n.stop(task.Cancel, want[1])
		n.equal("filtered", len(testkit.Must(n.List(t.Context(), n.me, api.ListRequest{Status: "Live, failed", Kind: "pinned"})).Tasks), 2)
	})
}

func TestAnotherWorkspaceSeesNothing(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		n.exec(`INSERT INTO workspaces (id, name, organization) VALUES ('other', 'other', false)`)
		ctx, other := t.Context(), access.Caller{Account: "other", Workspace: "other"}
		id, _ := n.running(n.movable, puppetInput{Thread: "t"}, keyed("k"))
		_, getErr := n.Get(ctx, other, id)
		_, stopErr := n.Stop(ctx, other, id, task.Cancel)
		_, outputErr := n.Output(ctx, other, id, api.OutputRequest{})
		_, eventsErr := n.tasks.Events(ctx, other, id)
		for _, err := range []error{getErr, stopErr, outputErr, eventsErr} {
			n.equal("the error", err, task.Ref(id).NotFound())
		}
		n.equal("its list", len(testkit.Must(n.List(ctx, other, api.ListRequest{})).Tasks), 0)
		n.equal("its events", len(testkit.Must(n.tasks.EventsAfter(ctx, other, 0, 0))), 0)
		n.equal("its bulk cancel", testkit.Must(n.CancelAll(ctx, other, api.CancelAllRequest{Status: "live"})), api.CancelAllReply{})
		req := request("movable", puppetInput{Thread: "t"})
		req.IdempotencyKey = "k"
		_, created, err := n.Submit(ctx, other, req)
		n.equal("the same key and thread there", fmt.Sprint(created, err), "true <nil>")
	})
}

func TestFullWorkspaceRefusesMore(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		n.exec(`UPDATE workspaces SET live_tasks = $1`, 999_999)
		last := n.submit("pinned", puppetInput{}, in(time.Hour))
		_, _, err := n.Submit(t.Context(), n.me, request("pinned", puppetInput{}))
		n.equal("one more", api.CodeOf(err), api.CodeQueueFull)
		n.equal("tasks and environments", fmt.Sprint(n.count(`SELECT count(*) FROM tasks`), len(testkit.Must(os.ReadDir(n.envs.Path(n.me.Workspace, ""))))), "1 1")
		n.stop(task.Cancel, last)
		n.submit("pinned", puppetInput{}, in(time.Hour))
	})
}

func TestFollowerOfEventsMissesNone(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		const tasks = 100
		var submitting sync.WaitGroup
		submitting.Go(func() { inParallel(tasks, func() { n.submit("movable", puppetInput{Quick: true}) }) })
		defer submitting.Wait()
		for last := int64(0); last < 3*tasks; {
			events := testkit.Must(n.tasks.EventsAfter(t.Context(), n.me, last, testkit.Patience.Seconds()))
			for _, event := range events {
				last++
				if event.ID != last {
					t.Fatalf("event %d came after %d", event.ID, last-1)
				}
			}
			if len(events) == 0 {
				t.Fatalf("nothing came after event %d", last)
			}
		}
	})
}

func TestRetention(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		c := newCluster(t, url)
		n := c.start("a")
		old, h := n.running(n.pinned, puppetInput{}, keyed("k"))
		_, _ = io.WriteString(h, "text")
		h.end <- kind.Fail("code", "text")
		n.settled(old)
		for range prunePage {
			n.stop(task.Cancel, n.submit("movable", puppetInput{}, in(time.Hour)))
		}
		live := n.submit("pinned", puppetInput{}, in(1000*time.Hour))
		c.skew.Store(int64(48 * time.Hour))
		recent := n.settled(n.submit("movable", puppetInput{Quick: true})).ID
		n.close()
		orphan := n.envs.Path(n.me.Workspace, "of a submission that crashed")
		testkit.WriteFile(t, orphan, "{}")
		_ = os.Chtimes(orphan, time.Time{}, time.Now().Add(-time.Hour))

		n = c.open("a")
		// It has run for those two days.
		n.exec(`INSERT INTO retention_clocks (node, at) VALUES ('a', $1) ON CONFLICT (node) DO UPDATE SET at = excluded.at`, n.now().UnixMicro())
		n.close()
		n = c.start("a", func(o *Options) { o.Retention = func() (time.Duration, error) { return 24 * time.Hour, nil } })
		testkit.Until(t, "the house has been kept", func() bool { return !testkit.Exists(orphan) })
		c.equal("what is left", fmt.Sprint(n.count(`SELECT count(*) FROM tasks`), " ", n.get(live).Status, " ", n.get(recent).Status), "2 scheduled completed")
		c.equal("output and events", fmt.Sprint(n.count(`SELECT count(*) FROM task_output`), n.count(`SELECT count(*) FROM events`)), "0 4")
		c.equal("environments", fmt.Sprint(testkit.Exists(n.envs.Path(n.me.Workspace, old)), testkit.Exists(n.envs.Path(n.me.Workspace, live))), "false true")
		c.equal("its key", n.submit("pinned", puppetInput{}, keyed("k")), old)
		c.equal("text that the key kept", n.count(`SELECT count(*) FROM idempotency_keys WHERE remains LIKE '%text%'`), 0)
	})
}

func TestStatsCountATaskWhenItEnds(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		c := newCluster(t, url)
		n := c.start("a")
		n.settled(n.submit("movable", puppetInput{Quick: true}))
		deferred := n.submit("movable", puppetInput{}, in(1000*time.Hour))
		n.submit("movable", puppetInput{}, in(1000*time.Hour))
		c.skew.Store(int64(48 * time.Hour))
		n.stop(task.Cancel, deferred)
		_, counts, err := n.Counts(t.Context(), n.me, n.now().Add(-24*time.Hour))
		c.equal("counting", err, nil)
		c.equal("the last day", fmt.Sprint(counts), "map[cancelled:1 scheduled:1]")
	})
}
