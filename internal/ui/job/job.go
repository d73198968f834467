// Package job reads a job for the front ends, which show it as one thing. What it reads is bounded, however large the job.
package job

import (
	"context"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

// Lister is a client of the daemon.
type Lister interface {
	List(ctx context.Context, req api.ListRequest) (api.ListReply, error)
}

// List lists tasks as [Fold] does, unless the request picks particular ones.
func List(ctx context.Context, c Lister, req api.ListRequest) (api.ListReply, error) {
	if picks(req) {
		return c.List(ctx, req)
	}
	return Fold(ctx, c, req)
}

// picks reports whether a request looks for particular tasks, which are then listed even if they are children.
func picks(req api.ListRequest) bool {
	stage := slices.Contains([]string{"", "live", "ended"}, strings.ToLower(strings.TrimSpace(req.Status)))
	return !stage || req.Kind != "" || req.Search != "" || req.ParentID != ""
}

// Fold lists tasks without those that have a parent, whose row stands for them. If only children match, it lists those.
func Fold(ctx context.Context, c Lister, req api.ListRequest) (api.ListReply, error) {
	all, err := c.List(ctx, req)
	if err != nil || !slices.ContainsFunc(all.Tasks, func(t api.Task) bool { return t.ParentID != "" }) {
		return all, err
	}
	req.Top = true
	top, err := c.List(ctx, req)
	if err == nil && len(top.Tasks) == 0 {
		return all, nil
	}
	return top, err
}

// Children returns at most limit of a task's children, without their inputs, and how many that leaves out.
// If all fit, they are in the order of their submission. Otherwise those that failed come first, and then the live ones.
func Children(ctx context.Context, c Lister, parent api.Task, limit int) (children []api.Task, omitted int, err error) {
	_, total := words.CountChildren(parent)
	if total == 0 || limit <= 0 {
		return nil, total, nil
	}
	order := []string{""}
	if total > limit {
		order = []string{"failed", "running,submitted", "queued,scheduled", "partial,cancelled,interrupted", "completed"}
	}
	for _, statuses := range order {
		room := limit - len(children)
		if statuses == "failed" { // Many failures must not hide all that is still going on.
			ended, _ := words.CountChildren(parent)
			room -= min(total-ended, limit/2)
		}
		if room == 0 {
			break
		}
		page, err := c.List(ctx, api.ListRequest{ParentID: parent.ID, Status: statuses, Limit: room, WithoutInput: true})
		if err != nil {
			return nil, 0, err
		}
		for _, child := range slices.Backward(page.Tasks) {
			if !slices.ContainsFunc(children, func(t api.Task) bool { return t.ID == child.ID }) { // It can move on between two lists.
				children = append(children, child)
			}
		}
	}
	return children, max(0, total-len(children)), nil
}

// Asking returns at most limit of a task's descendants that wait for an answer.
func Asking(ctx context.Context, c Lister, parent api.Task, limit int) (asking []api.Task, err error) {
	limit = min(limit, parent.ChildQuestions)
	req := api.ListRequest{ParentID: parent.ID, Status: string(api.Running), WithoutInput: true}
	for len(asking) < limit {
		page, err := c.List(ctx, req)
		if err != nil {
			return nil, err
		}
		for _, child := range page.Tasks {
			if child.WaitsForAnswer() && len(asking) < limit {
				asking = append(asking, child)
			}
			below, err := Asking(ctx, c, child, limit-len(asking))
			if err != nil {
				return nil, err
			}
			asking = append(asking, below...)
		}
		if page.NextCursor == nil {
			break
		}
		req.Cursor = *page.NextCursor
	}
	return asking, nil
}
