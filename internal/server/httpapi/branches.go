package httpapi

import (
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
)

type diffRequest struct {
	ID     string `path:"id" doc:"The task's id, its 8-digit short id, or its name."`
	Branch bool   `query:"branch" doc:"Give all that the branch of its worktree holds against its base, even after a merge or a discard. Of a race, the winner's."`
}

// branchRoutes are the routes about the branch of a task's worktree.
func (s *Server) branchRoutes() {
	route(s, get("/api/tasks/{id}/changes", "getTaskChanges", "Count a task's changed files and lines",
		"In a worktree it counts all that the branch holds against its base. A race has one entry for each entrant."),
		func(ctx context.Context, c access.Caller, in *named) (api.ChangesReply, error) {
			changes, err := s.opts.Branches.Changes(ctx, c, in.ID)
			return api.ChangesReply{Changes: changes}, err
		})

	route(s, socketOnly(post("/api/tasks/{id}/merge", "mergeTask", "Merge a task's branch",
		"Merges it into the checkout and branch that the task began from, and removes its worktree. Of a race it takes the winner, or the entrant "+
			"that is named, and discards the rest. A refusal is a conflict, and changes nothing. It is safe to repeat.")),
		func(ctx context.Context, c access.Caller, in *namedWith[*api.MergeRequest]) (api.MergeReply, error) {
			return s.opts.Branches.Merge(ctx, c, in.ID, orZero(in.Body))
		})

	route(s, socketOnly(post("/api/tasks/{id}/discard", "discardTask", "Discard a task's branch",
		"Removes its worktree and branch, or all those of a race. The commits are kept until the task is pruned. It is safe to repeat.")),
		func(ctx context.Context, c access.Caller, in *namedWith[noFields]) (api.DiscardReply, error) {
			return s.opts.Branches.Discard(ctx, c, in.ID)
		})
}
