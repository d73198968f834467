package engine

import (
	"context"
	"encoding/json"
	"strconv"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// Again starts a task's work anew, as a new task that starts at once. If the old one is live, it is cancelled
// first, but only once the new one is known to be acceptable. The two never work at the same time.
func (e *Engine) Again(ctx context.Context, c access.Caller, name string, req api.AgainRequest) (api.Task, error) {
	old, err := taskdb.Find(ctx, e.db.Reader(), taskdb.SelectWhole, c.Workspace, name, "")
	if err != nil {
		return api.Task{}, err
	}
	repeat := repeater{e: e, caller: c, positions: map[string]string{}}
	if err := repeat.load(ctx, old); err != nil {
		return api.Task{}, err
	}
	anew, err := repeat.request(old)
	if err != nil {
		return api.Task{}, err
	}
	if old.RoutineID != "" { // The name is its routine's, and the new task is no run of that.
		anew.Name = ""
	}
	anew.Origin, anew.Env, anew.Independent = req.Origin, req.Env, req.Independent
	if err := e.checkNotOwnJob(ctx, c, []string{old.ID}); err != nil {
		return api.Task{}, refuse.With(api.CodeConflict, "this call comes from inside task %s, and would be stopped with it. Start the work as an independent task instead.", old.Label())
	}
	in, err := e.decode(c, anew)
	if err == nil {
		_, err = e.design(ctx, c, in, anew, false)
	}
	if err != nil {
		return api.Task{}, err
	}
	if !old.Settled() {
		stopped, err := e.Stop(ctx, c, old.ID, task.Cancel)
		if err != nil {
			return api.Task{}, err
		}
		if !stopped.Task.Settled() {
			return api.Task{}, refuse.With(api.CodeConflict, "task %s is stopped, but waits for %s, so nothing was started. Repeat this when its stop is confirmed.",
				old.Label(), *stopped.Task.Stop.WaitingFor)
		}
	}
	t, _, err := e.Submit(ctx, c, anew)
	return t, err
}

// repeater turns a stored task back into a request, and a group's children with it.
type repeater struct {
	e        *Engine
	caller   access.Caller
	children map[string][]*taskdb.Row
	// positions gives each child's place in the request, as "#N".
	positions map[string]string
}

func (p *repeater) load(ctx context.Context, r *taskdb.Row) error {
	if err := p.e.mayControl(p.caller, r); err != nil || !p.e.hasNoWork(&r.Record) {
		return err
	}
	if r.Links.Tends {
		return refuse.With(api.CodeConflict, "task %s is a group of rows. Repeat the command that made it, which pays for no answer twice.", r.Label())
	}
	children, err := taskdb.Load(ctx, p.e.db.Reader(), taskdb.SelectWhole+childOf+` ORDER BY t.created_at, t.id LIMIT $2`, r.ID, maxGroupTasks-len(p.positions)+1)
	if err != nil {
		return err
	}
	if len(p.positions)+len(children) > maxGroupTasks {
		return refuse.With(api.CodeTooLarge, "task %s has more than the %d tasks that a group takes at once. Submit them anew.", r.Label(), maxGroupTasks)
	}
	if p.children == nil {
		p.children = map[string][]*taskdb.Row{}
	}
	p.children[r.ID] = children
	for _, child := range children {
		p.positions[child.ID] = "#" + strconv.Itoa(len(p.positions)+1)
		if err := p.load(ctx, child); err != nil {
			return err
		}
	}
	return nil
}

// request keeps the order among a group's tasks, and the task that an input comes from. Times and other waits are of the past.
func (p *repeater) request(r *taskdb.Row) (api.SubmitRequest, error) {
	shown := r.Public()
	req := api.SubmitRequest{
		Kind: r.Kind, Input: r.Input, Name: r.Name, Title: r.Title, Region: r.Region, TimeoutS: r.TimeoutS, Detach: r.Detach,
		Retries: r.Links.Retries, MaxCostUSD: shown.MaxCostUSD, InputFrom: r.Links.InputFrom,
	}
	if req.Retries > 0 {
		req.RetryDelayS = new(r.Links.RetryDelay.Seconds())
	}
	for _, dep := range shown.After {
		position, inGroup := p.positions[dep.ID]
		isInput := dep.ID == r.Links.InputFrom
		if inGroup {
			dep.ID = position
		}
		if isInput {
			req.InputFrom = dep.ID
		}
		if inGroup || isInput {
			req.After = append(req.After, dep)
		}
	}
	if !p.e.hasNoWork(&r.Record) {
		return req, nil
	}
	group := api.GroupInput{Race: r.Links.Race}
	for _, child := range p.children[r.ID] {
		childReq, err := p.request(child)
		if err != nil {
			return req, err
		}
		group.Tasks = append(group.Tasks, childReq)
	}
	var err error
	req.Input, err = json.Marshal(group)
	return req, err
}
