package httpapi

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/feature/routine"
)

type namedRoutine struct {
	ID string `path:"id" doc:"The routine's id, its 8-digit short id, or its name."`
}

type routineControl struct {
	ID   string `path:"id" doc:"The routine's id, its 8-digit short id, or its name."`
	Body noFields
}

type routineMade struct {
	Status int
	Body   api.RoutineReply
}

// routineRoutes are the routes for work that recurs.
func (s *Server) routineRoutes() {
	routines := s.opts.Routines
	create := post("/api/routines", "createRoutine", "Make a routine",
		"It takes what starts a task, and every. That task is checked now, and started at each scheduled time. The name and the idempotency_key are the routine's, and run_at is the earliest time of the first run.")
	create.DefaultStatus, create.MaxBodyBytes = http.StatusCreated, routine.MaxRequestBytes
	register(s, create, func(ctx context.Context, c access.Caller, in *body[api.RoutineRequest]) (*routineMade, error) {
		reply, created, err := routines.Create(ctx, c, in.Body)
		out := &routineMade{Status: http.StatusOK, Body: reply}
		if created {
			out.Status = http.StatusCreated
		}
		return out, err
	})
	responses := s.api.OpenAPI().Paths[create.Path].Post.Responses
	responses["200"] = &huma.Response{Description: "A dry run, or the earlier routine with this idempotency_key.", Content: responses["201"].Content}

	route(s, get("/api/routines", "listRoutines", "List routines", "Newest first."),
		func(ctx context.Context, c access.Caller, in *api.RoutinesRequest) (api.RoutinesReply, error) {
			return routines.List(ctx, c, *in)
		})

	type handler func(context.Context, access.Caller, string) (api.RoutineReply, error)
	withRoom := func(ctx context.Context, c access.Caller, id string, handle handler) (api.RoutineReply, error) {
		if err := budget.ReplyOf(ctx).Reserve(ctx, routines.Size(ctx, c, id)); err != nil {
			return api.RoutineReply{}, err
		}
		return handle(ctx, c, id)
	}
	route(s, get("/api/routines/{id}", "getRoutine", "Show a routine", "/api/tasks?routine_id= lists its runs."),
		func(ctx context.Context, c access.Caller, in *namedRoutine) (api.RoutineReply, error) {
			return withRoom(ctx, c, in.ID, routines.Get)
		})
	for _, control := range []struct {
		action, summary, description string
		handle                       handler
	}{
		{"pause", "Pause a routine", "Once it has answered, no run starts: one that is yet to start is cancelled. One that is under way goes on.", routines.Pause},
		{"resume", "Resume a routine", "It goes on from its next scheduled time. One that a model made no longer ends, if a person resumes it.", routines.Resume},
		{"run", "Start a run of a routine now", "Its schedule stays as it is. While a run is live this is a conflict, unless overlap is queue.", routines.Run},
		{"remove", "Remove a routine", "It also stops a live run, and waits up to 10 s for its work to end. Earlier runs are kept.", routines.Remove},
	} {
		route(s, post("/api/routines/{id}/"+control.action, control.action+"Routine", control.summary, control.description),
			func(ctx context.Context, c access.Caller, in *routineControl) (api.RoutineReply, error) {
				return withRoom(ctx, c, in.ID, control.handle)
			})
	}
}
