package engine

import (
	"context"
	"io"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

// refuse makes the database reject, for good, each such write that meets a condition.
func (n *node) refuse(write, condition string) {
	if !n.db.Shared() {
		n.exec(`CREATE TRIGGER refuse BEFORE ` + write + ` WHEN ` + condition + ` BEGIN SELECT RAISE(ABORT, 'refused'); END`)
		return
	}
	n.exec(`CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE EXCEPTION ''refused''; END'`)
	n.exec(`CREATE TRIGGER refuse BEFORE ` + write + ` FOR EACH ROW WHEN (` + condition + `) EXECUTE FUNCTION refuse()`)
}

func titled(title string) func(*api.SubmitRequest) {
	return func(req *api.SubmitRequest) { req.Title = title }
}

func TestOutputThatCanNeverBeStoredFailsItsTask(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		n.refuse("INSERT ON task_output", "TRUE")
		id, h := n.running(n.pinned, puppetInput{})
		_, _ = io.WriteString(h, "refused")
		h.end <- nil
		n.equal("the task", n.settled(id).Error.Code, api.FailInternal)
		n.equal("the next in its slot", n.settled(n.submit("pinned", puppetInput{Quick: true})).Status, api.Completed)
	})
}

func TestTaskThatCanNeverStartHoldsUpNoOther(t *testing.T) {
	for _, status := range []string{"queued", "running"} {
		t.Run("refused as "+status, func(t *testing.T) {
			eachDatabase(t, func(_ *testing.T, n *node) {
				n.refuse("UPDATE ON tasks", "NEW.title = 'bad' AND NEW.status = '"+status+"'")
				bad := n.submit("pinned", puppetInput{Quick: true}, titled("bad"), in(time.Hour))
				good := n.submit("pinned", puppetInput{Quick: true}, in(time.Hour))
				n.skew.Add(int64(2 * time.Hour))
				n.equal("the good task", n.settled(good).Status, api.Completed)
				n.equal("the bad one", n.settled(bad).Error.Code, api.FailInternal)
			})
		})
	}
}

func TestPollThatTheDatabaseRefusedComesAgain(t *testing.T) {
	testkit.Slow(t, "waits for a job that was put off")
	eachDatabase(t, func(t *testing.T, n *node) {
		id := n.submit("movable", puppetInput{})
		testkit.Until(t, "its work is remote", func() bool { return n.count(`SELECT count(*) FROM tasks WHERE status = 'submitted'`) == 1 })
		n.refuse("UPDATE ON tasks", "NEW.claim <> '' AND NEW.title <> 'mended'")
		n.stop(task.Cancel, id)
		testkit.Until(t, "its job is put off", func() bool {
			return n.count(`SELECT count(*) FROM river_job WHERE kind = 'task' AND state = 'scheduled'`) == 1
		})
		n.exec(`UPDATE tasks SET title = 'mended'`)
		n.exec(`UPDATE river_job SET state = 'available', scheduled_at = created_at WHERE kind = 'task' AND state = 'scheduled'`) // Its time has come.
		n.equal("the task that is polled", testkit.Receive(t, "a poll", n.movable.started).Task().ID, id)
	}, impatient, remote)
}

type panicsInRecover struct{ *puppet }

func (panicsInRecover) Recover(context.Context, kind.Attempt, time.Time) error { panic("in Recover") }

func TestPanicInRecoverFailsOnlyItsTask(t *testing.T) {
	t.Parallel()
	c := newCluster(t, "")
	n := c.open("a")
	id := n.submit("pinned", puppetInput{})
	testkit.Must(n.claim(n.jobOf(id), "lost"))
	n.close()
	n = c.start("a", func(o *Options) { o.Kinds["pinned"].Work = panicsInRecover{n.pinned} })
	c.equal("the task", *n.settled(id).Error, api.Failure{Code: api.FailInternal, Message: "panic: in Recover"})
	c.equal("another", n.settled(n.submit("pinned", puppetInput{Quick: true})).Status, api.Completed)
}

func TestFollowUpThatWaitsForAStopHoldsNoSlot(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		first, h := n.running(n.movable, puppetInput{Deaf: true, Thread: "t"})
		n.stop(task.Interrupt, first)
		followUp := n.submit("movable", puppetInput{Quick: true, Thread: "t"})
		n.equal("a task behind it", n.settled(n.submit("movable", puppetInput{Quick: true})).Status, api.Completed)
		waiting := n.get(followUp)
		n.equal("the follow-up", asJSON([]any{waiting.Status, waiting.Activity}), `["queued","waiting until the stop of task `+first[:8]+` is confirmed"]`)
		h.end <- nil
		n.equal("after the confirmation", n.settled(followUp).Status, api.Completed)
	}, impatient, func(o *Options) { o.Kinds["movable"].Concurrency = 2 })
}

func TestStopEndsTheWorkBeforeABusyDatabaseAnswers(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		id, h := n.running(n.pinned, puppetInput{})
		busy := testkit.Must(n.db.Pool().BeginTx(t.Context(), nil))
		testkit.Must(busy.ExecContext(t.Context(), `UPDATE tasks SET late = late`))
		replied := make(chan api.StopReply)
		go func() { replied <- n.stop(task.Cancel, id) }()
		testkit.Receive(t, "the end of the work", h.ctx.Done())
		_ = busy.Rollback()
		reply := testkit.Receive(t, "the reply", replied)
		n.equal("the outcome", reply.Outcome, api.OutcomeCancelled)
		n.equal("confirmed", reply.Task.Settled(), true)
		n.equal("a repeat", n.stop(task.Cancel, id).Outcome, api.AlreadyCancelled)
	})
}
