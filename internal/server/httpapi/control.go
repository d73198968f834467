package httpapi

import (
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/wire"
)

// namedWith is a request about one task that has a body.
type namedWith[T any] struct {
	ID   string `path:"id" doc:"The task's id, or its 8-digit short id."`
	Body T
}

// noFields is the body of a route that needs none, so that a field which is sent
// is refused rather than ignored.
type noFields = *emptyBody

// emptyBody has a name because OpenAPI needs one for it, with no space or brace.
type emptyBody struct{}

const aboutStops = " Every outcome is a success, and a repeat changes nothing. The stop is stored before the reply and cannot be undone. " +
	"The call waits up to 10 s for the work to end; if it has not, stop.confirmed_at is null and stop.waiting_for says why."

// controlRoutes are the routes that change a task.
func (s *Server) controlRoutes() {
	stop := func(verb task.Verb) func(context.Context, access.Caller, *namedWith[noFields]) (api.StopReply, error) {
		return func(ctx context.Context, c access.Caller, in *namedWith[noFields]) (api.StopReply, error) {
			return s.stop(ctx, c, in.ID, verb)
		}
	}
	route(s, post("/api/tasks/{id}/cancel", "cancelTask", "Cancel a task",
		"A live task is cancelled; a cancelled one is already_cancelled; any other is not_cancellable."+aboutStops), stop(task.Cancel))
	route(s, post("/api/tasks/{id}/interrupt", "interruptTask", "Interrupt a task's agent",
		"A live task is interrupted; an interrupted one is already_interrupted; any other is already_finished."+aboutStops), stop(task.Interrupt))

	route(s, post("/api/tasks/cancel", "cancelTasks", "Cancel many tasks",
		"One transaction decides it, and none of the tasks starts afterwards. It takes every live task but running ones, unless given a status."),
		func(ctx context.Context, c access.Caller, in *body[api.CancelAllRequest]) (api.CancelAllReply, error) {
			return s.opts.Engine.CancelAll(ctx, c, in.Body)
		})

	route(s, post("/api/tasks/{id}/steer", "steerTask", "Give a live task's agent more instructions",
		"The steer is stored, and result.steers tells its fate. One sent before the task starts joins its first prompt."),
		func(ctx context.Context, c access.Caller, in *namedWith[wire.SteerRequest]) (wire.TaskReply, error) {
			return taskReply(s.opts.Engine.Steer(ctx, c, in.ID, in.Body.Prompt))
		})

	route(s, post("/api/tasks/{id}/answer", "answerTask", "Answer a task's question",
		"The first answer wins, and a later one is a conflict. A failed task goes on with the answer. For a completed one, the reply has a new task, which continues its thread with the answer."),
		func(ctx context.Context, c access.Caller, in *namedWith[api.AnswerRequest]) (wire.TaskReply, error) {
			return taskReply(s.opts.Engine.Answer(ctx, c, in.ID, in.Body))
		})

	route(s, post("/api/tasks/{id}/retry", "retryTask", "Retry a failed task", "The same id, and the next attempt. Any other status is a conflict."),
		func(ctx context.Context, c access.Caller, in *namedWith[noFields]) (wire.TaskReply, error) {
			return taskReply(s.opts.Engine.Retry(ctx, c, in.ID))
		})

	route(s, post("/api/tasks/{id}/expedite", "expediteTask", "Start a scheduled task now", "Any other status is a conflict."),
		func(ctx context.Context, c access.Caller, in *namedWith[noFields]) (wire.TaskReply, error) {
			return taskReply(s.opts.Engine.Expedite(ctx, c, in.ID))
		})

	route(s, post("/api/tasks/{id}/reschedule", "rescheduleTask", "Give a task a new time",
		"For a scheduled or queued task; any other status is a conflict. A time that is not given stays as it was."),
		func(ctx context.Context, c access.Caller, in *namedWith[api.RescheduleRequest]) (wire.TaskReply, error) {
			return taskReply(s.opts.Engine.Reschedule(ctx, c, in.ID, in.Body))
		})

	route(s, socketOnly(post("/api/tasks/prune", "pruneTasks", "Delete old tasks",
		"Deletes ended tasks with their output and events. Their idempotency keys stay. A task is kept if its worktree is in use, or may hold the only copy of anything.")),
		func(ctx context.Context, c access.Caller, in *body[*api.PruneRequest]) (api.PruneReply, error) {
			return s.opts.Engine.Prune(ctx, c, orZero(in.Body))
		})
}

// orZero reads an optional body.
func orZero[T any](body *T) (value T) {
	if body != nil {
		value = *body
	}
	return value
}

// stop also delivers the task's result, if the caller is the conversation that asked for it.
func (s *Server) stop(ctx context.Context, c access.Caller, id string, verb task.Verb) (api.StopReply, error) {
	defer s.opts.Delivery.WillReply(c, id)()
	reply, err := s.opts.Engine.Stop(ctx, c, id, verb)
	if err == nil {
		s.opts.Delivery.Replied(ctx, c, reply.Task)
	}
	return reply, err
}
