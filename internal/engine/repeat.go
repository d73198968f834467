package engine

import (
	"context"
	"encoding/json"
	"strconv"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/taskdb"
)

// repeater turns a stored task back into a request, and a group's children with it.
type repeater struct {
	e        *Engine
	caller   access.Caller
	children map[string][]*taskdb.Row
	// positions gives each child's place in the request, as "#N".
	positions map[string]string
	// withKeys has the ids of the children that have a name, or another exclusive key.
	withKeys []string
}

// load reads a group's descendants, and refuses a caller who may not start them all.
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
	p.children[r.ID] = children
	for _, child := range children {
		p.positions[child.ID] = "#" + strconv.Itoa(len(p.positions)+1)
		if len(child.Keys()) > 0 {
			p.withKeys = append(p.withKeys, child.ID)
		}
		if err := p.load(ctx, child); err != nil {
			return err
		}
	}
	return nil
}

// request keeps the order among a group's tasks, and the task that an input comes from. It drops times, and waits for any other task.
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
