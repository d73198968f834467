package mcpserver

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/job"
	"github.com/longrein/longrein/internal/ui/view"
)

type waitInput struct {
	IDs     []string `json:"ids,omitempty" maxItems:"50" doc:"Ids or names of any tasks."`
	Timeout float64  `json:"timeout,omitempty" minimum:"0" doc:"Seconds; 45 by default, and at most 3000."`
	Mode    string   `json:"mode,omitempty" enum:"all,any" doc:"all by default."`

	IgnoreQuestions bool `json:"ignore_questions,omitempty" doc:"Wait on through a question, as while the user decides."`
}

type waitReply struct {
	Listing

	TimedOut bool `json:"timed_out"`
}

func (c *call) waitFor(ctx context.Context, in waitInput) (reply waitReply, err error) {
	if len(in.IDs) == 0 {
		owed, err := c.client.List(ctx, api.ListRequest{Conversation: c.conversation, Undelivered: true, Limit: view.MaxTasks})
		if err != nil || len(owed.Tasks) == 0 {
			reply.Tasks, reply.Note = []view.Task{}, c.note("This conversation has no live task, and no result that it has not had.")
			return reply, err
		}
		for _, t := range slices.Backward(owed.Tasks) {
			in.IDs = append(in.IDs, t.ID)
		}
		if owed.NextCursor != nil {
			reply.Note = "This conversation has more tasks than these: call again."
		}
	}
	waited, err := c.wait(ctx, api.WaitRequest{IDs: in.IDs, Mode: api.WaitMode(in.Mode), Questions: !in.IgnoreQuestions}, cmp.Or(in.Timeout, defaultWaitS))
	if err != nil {
		return reply, err
	}
	reply.TimedOut = waited.TimedOut
	if !in.IgnoreQuestions {
		waited.Tasks = c.withAsking(ctx, waited.Tasks)
	}
	if reply.TimedOut {
		reply.Note = "Still running: the wait timed out, and stopped nothing. Call again, or carry on with other work."
	} else if !in.IgnoreQuestions && slices.ContainsFunc(waited.Tasks, func(t api.Task) bool { return t.WaitsForAnswer() }) {
		reply.Note = "The wait ended early, because a task has a question: do what its question.next says. Until it is answered, a wait without ignore_questions returns at once."
	}
	reply.Listing = c.listing(c.views(ctx, waited.Tasks, view.Detail{}), reply.Note)
	return reply, nil
}

// withAsking adds the descendants of some tasks that wait for an answer, as far as a reply has room.
func (c *call) withAsking(ctx context.Context, tasks []api.Task) []api.Task {
	all := slices.Clone(tasks)
	for _, t := range tasks {
		asking, _ := job.Asking(ctx, c.client, t, view.MaxTasks-len(all)) // The view still counts them.
		for _, child := range asking {
			if !slices.ContainsFunc(all, func(other api.Task) bool { return other.ID == child.ID }) {
				all = append(all, child)
			}
		}
	}
	return all
}

type statusInput struct {
	Reading

	IDs             []string `json:"ids,omitempty" maxItems:"50" doc:"Ids or names of any tasks."`
	ParentID        string   `json:"parent_id,omitempty" doc:"Without ids: list this task's children."`
	Include         []string `json:"include,omitempty" enum:"transcript,diff" doc:"With ids: add the latest steps, or the changes."`
	TranscriptAfter *int64   `json:"transcript_after,omitempty" minimum:"0" doc:"Give the transcript from after this n."`
}

func (c *call) status(ctx context.Context, in statusInput) (Listing, error) {
	detail := in.detail()
	detail.Transcript = slices.Contains(in.Include, "transcript") || in.TranscriptAfter != nil
	detail.TranscriptAfter = in.TranscriptAfter
	detail.Diff = slices.Contains(in.Include, "diff")
	switch {
	case len(in.IDs) > 0:
		now, err := c.wait(ctx, api.WaitRequest{IDs: in.IDs}, 0)
		return c.listing(c.views(ctx, now.Tasks, detail), ""), err
	case detail.Transcript || detail.Diff:
		return Listing{}, refuse.Invalid("ids", "is required for a transcript or a diff; call without include to find an id")
	case in.ParentID != "":
		return c.children(ctx, in.ParentID)
	}
	return c.projectsTasks(ctx)
}

func (c *call) children(ctx context.Context, id string) (Listing, error) {
	parent, err := c.client.Get(ctx, id)
	if err != nil {
		return Listing{}, err
	}
	children, omitted, err := job.Children(ctx, c.client, parent, 20)
	var note string
	if omitted > 0 {
		note = fmt.Sprintf("There are %d more; check_queue_status pages through them all.", omitted)
	}
	return c.listing(c.withoutOutput(ctx, children), note), err
}

// projectsTasks lists the project's tasks of every agent, the live ones first.
func (c *call) projectsTasks(ctx context.Context) (Listing, error) {
	const recent = 15
	kinds, err := c.client.Kinds(ctx)
	if err != nil {
		return Listing{}, err
	}
	kinds = slices.DeleteFunc(kinds, func(kind string) bool { return !words.IsAgentKind(kind) })
	live, moreLive, err := c.newest(ctx, kinds, "live", view.MaxTasks-recent)
	if err != nil {
		return Listing{}, err
	}
	ended, moreEnded, err := c.newest(ctx, kinds, "ended", recent)
	if err != nil {
		return Listing{}, err
	}
	// A task that ends between the two lists is in both, and never in neither.
	live = slices.DeleteFunc(live, func(t api.Task) bool {
		return slices.ContainsFunc(ended, func(later api.Task) bool { return later.ID == t.ID })
	})
	var note string
	if moreLive || moreEnded {
		note = "There are older tasks; check_queue_status pages through them all."
	}
	return c.listing(c.withoutOutput(ctx, slices.Concat(live, ended)), note), nil
}

// newest returns the project's newest tasks of some kinds, and whether there are more.
func (c *call) newest(ctx context.Context, kinds []string, status string, limit int) (tasks []api.Task, more bool, err error) {
	for _, kind := range kinds {
		page, err := c.client.List(ctx, api.ListRequest{Kind: kind, Project: c.opts.Project, Status: status, Limit: limit})
		if err != nil {
			return nil, false, err
		}
		tasks = append(tasks, page.Tasks...)
		more = more || page.NextCursor != nil
	}
	slices.SortStableFunc(tasks, func(a, b api.Task) int { return b.CreatedAt.Compare(a.CreatedAt) })
	return tasks[:min(len(tasks), limit)], more || len(tasks) > limit, nil
}
