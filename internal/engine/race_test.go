package engine

import (
	"encoding/json"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// race starts one whose entrants are a, b and c, and returns their attempts. Only b can win.
func (n *node) race() (id string, entrants map[string]*held) {
	var in api.GroupInput
	in.Race = true
	for _, name := range []string{"a", "b", "c"} {
		in.Tasks = append(in.Tasks, step(name, puppetInput{Worktree: name, Wins: name == "b", Deaf: true}))
	}
	id = n.send(api.SubmitRequest{Kind: api.KindGroup, Input: testkit.Must(json.Marshal(in))}).ID
	entrants = map[string]*held{}
	for range in.Tasks {
		h := testkit.Receive(n.TB, "an entrant", n.movable.started)
		entrants[h.Task().Name] = h
	}
	return id, entrants
}

func TestRaceEndsWhenItsWinnersRivalsHaveStopped(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		id, entrants := n.race()
		entrants["a"].end <- errBoom
		n.settled("a")
		entrants["b"].end <- nil
		<-entrants["c"].ctx.Done()
		n.equal("while a rival works", n.states(id, "c"), "running:children cancelled")
		entrants["c"].end <- nil
		n.equal("its result", string(n.settled(id).Result), `{"winner":"`+n.get("b").ID+`"}`)
		n.equal("its end", n.states(id)+": "+n.get("c").Stop.Reason, "completed: task "+n.get("b").ShortID+" won the race")
	})
}

func TestRaceFailsOnlyIfEveryEntrantDoes(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		for last, want := range map[error]string{nil: "completed", errBoom: "failed:children_failed"} {
			id, entrants := n.race()
			entrants["a"].end <- errBoom
			entrants["b"].end <- errBoom
			entrants["c"].end <- last
			n.equal("its result", string(n.settled(id).Result), "")
			n.equal("its end", n.states(id), want)
		}
		n.refused(api.SubmitRequest{Kind: api.KindGroup, Input: []byte(`{"race": true, "tasks": [{"kind": "movable", "input": {}}]}`)}, "cannot enter a race")
	})
}

func TestTasksTakeTurnsInAWorktree(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		n.submit("pinned", puppetInput{Worktree: "w"}, called("owner"))
		job := n.send(groupOf(step("first", puppetInput{In: "owner"}), step("second", puppetInput{In: "owner"}), step("third", puppetInput{In: "owner"})))
		n.equal("while the owner is live", n.states("first"), "scheduled:tasks")
		n.next(n.pinned, n.get("owner").ID).end <- errBoom
		for _, name := range []string{"first", "second", "third"} {
			h := n.next(n.movable, n.get(name).ID)
			testkit.Until(t, "the others wait", func() bool {
				return n.count(`SELECT count(*) FROM tasks WHERE status = 'queued' AND waits_for = ''`) == 0
			})
			n.equal("tasks at work", n.count(`SELECT count(*) FROM tasks WHERE claim <> ''`), 1)
			h.end <- nil
		}
		n.equal("the job", n.settled(job.ID).Status, api.Completed)
		n.refused(request("movable", puppetInput{In: job.ID}), "has no worktree")
	})
}
