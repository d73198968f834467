//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/longrein/longrein/api"
)

func TestAModelOrdersTasksAndSeesAJobAsOne(t *testing.T) {
	u := newIdleUser(t)
	h := u.connect()
	u.run("list")
	job := u.group(api.SubmitRequest{Name: "job"}, "sleep 300")
	first := h.spawnLater(args{"name": "first", "parent_id": "job", "retries": 2})
	second := h.spawnLater(args{"after": []any{"first", args{"id": "job", "when": "ended"}}, "input_from": "first"})
	u.equal("the first", fmt.Sprint(first.Name, " ", first.ParentID, " ", u.show("first").Retries), "first "+job+" 2")
	u.contains(second.WaitingOn.For, "task "+first.ID+" to complete", "task "+job+" to end")
	h.refused("codex_spawn", args{"prompt": "x", "max_cost_usd": 1}, api.CodeInvalid, "max_cost_usd")

	listed := h.call("check_queue_status", args{}).Tasks
	u.equal("the entries", len(listed), 2)
	u.contains(listed[1].Children, "2 children: 1 scheduled")
	u.equal("the entries of one kind", len(h.call("check_queue_status", args{"kind": "codex"}).Tasks), 2)
	for _, tool := range []string{"check_queue_status", "codex_status"} {
		u.equal("the children by "+tool, len(h.call(tool, args{"parent_id": "job"}).Tasks), 2)
	}
	u.equal("those cancelled", h.call("cancel_all", args{"kind": "codex", "status": "live"}).Cancelled, 2)
	u.equal("others' groups that cancel_all takes", h.call("cancel_all", args{"kind": "group", "status": "live"}).Cancelled, 0)
	u.equal("those stopped with the job", h.call("cancel_task", args{"task_id": "job"}).Stop.TasksStopped, 1)
}

func TestHookSaysHowAJobsChildrenEnded(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.run("list")
	id := u.group(api.SubmitRequest{Origin: api.Origin{Conversation: "one"}}, "true", "true", "false")
	u.reaches(id, api.Failed)
	u.contains(u.hook("one", "UserPromptSubmit").stdout, "1 task that you started", "Task "+id+" had 3 children: 2 completed, 1 failed")
}

func TestDashboardShowsAJobAsOneThing(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	ship := u.run("run", "-q", "--name", "ship", "--max-cost", "5", "--title", "Ship the release", "--shell", `
		longrein run --name lint --wait -- true
		longrein run --name build --title '<b>Build</b>' -- sleep 300
		longrein run --name publish --after lint --input-from build -- cat`)
	u.until(ship, "it has its children", func(t api.Task) bool { return t.Children[api.Scheduled] == 1 })
	build, publish := u.reaches("build", api.Running).ShortID, u.show("publish").ShortID
	b := u.browse(u.dashboard())
	b.open("/")
	b.sees("#task-"+ship, "ship", "1/3 ended")
	b.misses("#task-" + build)
	b.inspect("job-row")
	b.open("/?status=queued,scheduled")
	b.sees("#task-"+publish, "part of "+ship, "Waiting for task "+build+" to complete")
	b.open("/?parent=ship")
	b.sees("#task-"+build, "<b>Build</b>")
	b.misses("#task-" + ship)
	b.open("/schedule")
	b.sees("#planned", "Scheduled tasks")

	b.open("/tasks/PUBLISH")
	b.await(`location.pathname.split("/").pop()`, publish)
	b.sees("#after", build+", which must complete, and gives its input", "waiting")
	b.inspect("job-child")
	b.click("#heading .parent a")
	b.sees("#children", "1/3 ended", "<b>Build</b>", "publish")
	b.inspect("job")
	b.agree("#cancel button")
	b.sees("#proof", "Stopped, and confirmed", "2 tasks", "no task of this job")
	b.sees("#task-"+build, "cancelled", "which it is part of, was stopped")
	b.inspect("job-stopped")
}
