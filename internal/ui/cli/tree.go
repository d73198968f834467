package cli

import (
	"context"
	"fmt"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/job"
)

// How many tasks a tree shows: of one parent, and in all.
const (
	maxTreeChildren = 20
	maxTreeTasks    = 100
)

// printTree prints a task's descendants, a line each.
func (a *app) printTree(ctx context.Context, t api.Task) error {
	a.stdout.line(a.stdout.paint(bold, words.Label(t)))
	room := maxTreeTasks
	return a.printBranches(ctx, t, "", &room)
}

// printBranches takes the tasks that it prints from room.
func (a *app) printBranches(ctx context.Context, parent api.Task, indent string, room *int) error {
	children, omitted, err := job.Children(ctx, a.client, parent, min(maxTreeChildren, *room))
	if err != nil {
		return err
	}
	*room -= len(children)
	for i, child := range children {
		branch, below := "├─ ", "│  "
		if i == len(children)-1 && omitted == 0 {
			branch, below = "└─ ", "   "
		}
		a.stdout.line(a.stdout.fit(indent + branch + a.summary(a.stdout, child)))
		if err := a.printBranches(ctx, child, indent+below, room); err != nil {
			return err
		}
	}
	if omitted > 0 {
		a.stdout.line(indent + "└─ " + a.stdout.paint(dim, fmt.Sprintf("and %d more: longrein list --parent %s", omitted, parent.ShortID)))
	}
	return nil
}
