package httpapi

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/wire"
)

type submitted struct {
	Status int
	Body   wire.TaskReply
}

type planRequest struct {
	Hypothetical bool `query:"hypothetical" doc:"Plan it even if its provider has no key."`
	Body         api.SubmitRequest
}

type receiptRequest struct {
	ID      string `path:"id" doc:"The task's id, its 8-digit short id, or its name."`
	Attempt int    `query:"attempt" minimum:"1" maximum:"1000000000" doc:"The receipt of an earlier attempt that failed, instead of the latest."`
}

type statsRequest struct {
	Since time.Time `query:"since" doc:"Only tasks and calls from this time on."`
}

type outputRequest struct {
	ID string `path:"id" doc:"The task's id, its 8-digit short id, or its name."`
	api.OutputRequest
}

type transcriptRequest struct {
	ID string `path:"id" doc:"The task's id, its 8-digit short id, or its name."`
	api.TranscriptRequest
}

// taskRoutes are the routes that start tasks and read them.
func (s *Server) taskRoutes() {
	submit := post("/api/tasks", "submitTask", "Start a task",
		"The task is stored before the reply is sent. A task that cannot work is refused here, with the reason.")
	submit.DefaultStatus, submit.MaxBodyBytes = http.StatusCreated, maxSourceBodyBytes
	register(s, submit, func(ctx context.Context, c access.Caller, in *body[api.SubmitRequest]) (*submitted, error) {
		t, created, err := s.opts.Engine.Submit(ctx, c, in.Body)
		out := &submitted{Status: http.StatusOK, Body: wire.TaskReply{Task: t}}
		if created {
			out.Status = http.StatusCreated
		}
		return out, err
	})
	responses := s.api.OpenAPI().Paths[submit.Path].Post.Responses
	responses["200"] = &huma.Response{Description: "The earlier task with this idempotency_key.", Content: responses["201"].Content}

	plan := post("/api/tasks/plan", "planTask", "Preview a task", "Checks a submission and says when and how it would run, with its estimated cost and carbon. Nothing is stored.")
	plan.MaxBodyBytes = submit.MaxBodyBytes
	route(s, plan,
		func(ctx context.Context, c access.Caller, in *planRequest) (wire.PlanReply, error) {
			plan, err := s.opts.Engine.Plan(ctx, c, in.Body, in.Hypothetical)
			return wire.PlanReply{Plan: plan}, err
		})

	route(s, get("/api/tasks", "listTasks", "List tasks", "Newest first."),
		func(ctx context.Context, c access.Caller, in *api.ListRequest) (api.ListReply, error) {
			return s.opts.Engine.List(ctx, c, *in)
		})

	route(s, get("/api/tasks/{id}", "getTask", "Show a task", ""),
		func(ctx context.Context, c access.Caller, in *named) (wire.TaskReply, error) {
			return taskReply(s.opts.Engine.Get(ctx, c, in.ID))
		})

	route(s, get("/api/tasks/{id}/output", "getTaskOutput", "Read a task's output",
		"Output only grows. Its first 1 MiB and last 15 MiB are kept, and offsets never shift."),
		func(ctx context.Context, c access.Caller, in *outputRequest) (api.Output, error) {
			return s.opts.Engine.Output(ctx, c, in.ID, in.OutputRequest)
		})

	route(s, get("/api/tasks/{id}/transcript", "getTaskTranscript", "Read what a task's agent did",
		"Every message, command, edit, question and refusal, in the order in which they ended. The first 1 MiB and the last 15 MiB are kept."),
		func(ctx context.Context, c access.Caller, in *transcriptRequest) (api.Transcript, error) {
			return s.opts.Transcripts.Read(ctx, c, in.ID, in.TranscriptRequest)
		})

	route(s, get("/api/tasks/{id}/diff", "getTaskDiff", "Read what a task's agent changed",
		"In a git repository it includes what shell commands wrote, and leaves out what was already changed before the task."),
		func(ctx context.Context, c access.Caller, in *diffRequest) (wire.DiffReply, error) {
			get := s.opts.Diffs.Get
			if in.Branch {
				get = s.opts.Branches.Diff
			}
			diff, err := get(ctx, c, in.ID)
			return wire.NewDiffReply(diff), err
		})

	route(s, get("/api/tasks/{id}/receipt", "getTaskReceipt", "Read a task's signed receipt",
		"A conflict until the task has ended and none of its work goes on. A receipt never changes."),
		func(ctx context.Context, c access.Caller, in *receiptRequest) (wire.ReceiptReply, error) {
			signed, err := s.opts.Receipts.Get(ctx, c, in.ID, in.Attempt)
			return wire.ReceiptReply{Receipt: signed}, err
		})

	route(s, get("/api/kinds", "listKinds", "List the kinds of task", "Those that this server runs, whether or not the caller may start them."),
		func(context.Context, access.Caller, *struct{}) (wire.KindsReply, error) {
			return wire.KindsReply{Kinds: s.opts.Engine.Kinds().Names()}, nil
		})

	route(s, get("/api/stats", "getStats", "Sum tasks, cost and carbon", "From the usage ledger, which outlives pruned tasks."),
		func(ctx context.Context, c access.Caller, in *statsRequest) (reply wire.StatsReply, err error) {
			var since *time.Time
			if !in.Since.IsZero() {
				since = new(in.Since.UTC())
				if since.Year() < 0 || since.Year() > 9999 {
					return reply, refuse.Invalid("since", "has no RFC 3339 form in UTC; check the year")
				}
			}
			reply.Stats, err = s.stats(ctx, c, since)
			return reply, err
		})

	route(s, post("/api/tasks/deliver", "deliverTasks", "Take a conversation's results",
		"Returns the tasks that a conversation asked for and has not been given since they ended or asked a question, and marks them as given."),
		func(ctx context.Context, c access.Caller, in *body[api.DeliveryRequest]) (api.DeliveryReply, error) {
			return s.opts.Delivery.Take(ctx, c, in.Body, s.opts.Engine.Present)
		})

	route(s, post("/api/tasks/delivered", "endDelivery", "Say whether results arrived", "For results that /api/tasks/deliver gave with offer."),
		func(ctx context.Context, c access.Caller, in *body[api.DeliveredRequest]) (emptyBody, error) {
			return emptyBody{}, s.opts.Delivery.EndOffer(ctx, c, in.Body)
		})

	route(s, post("/api/tasks/wait", "waitForTasks", "Wait for tasks",
		"Returns when the tasks have ended and any stop is confirmed. A timeout is no error, and neither it nor a dropped connection affects a task."),
		func(ctx context.Context, c access.Caller, in *body[api.WaitRequest]) (api.WaitReply, error) {
			return s.wait(ctx, c, in.Body)
		})
}

func taskReply(t api.Task, err error) (wire.TaskReply, error) { return wire.TaskReply{Task: t}, err }

// maxModels bounds a reply, since a caller may name any number of models.
const maxModels = 1000

// stats sums the workspace's tasks and model calls since a time, or all of them for nil.
func (s *Server) stats(ctx context.Context, c access.Caller, since *time.Time) (stats api.Stats, err error) {
	stats.Since = since
	from := *cmp.Or(since, new(time.UnixMicro(0)))
	stats.Total, stats.Models, err = ledger.Sum(ctx, s.opts.DB.Reader(), c.Workspace, from)
	if err != nil {
		return stats, err
	}
	stats.Models = stats.Models[:min(len(stats.Models), maxModels)]
	stats.Routines, err = s.opts.Routines.Stats(ctx, c)
	if err != nil {
		return stats, err
	}
	stats.Live, stats.Tasks, err = s.opts.Engine.Counts(ctx, c, from)
	return stats, err
}

// wait also delivers the results that its reply holds, if the caller is the conversation that asked for them.
func (s *Server) wait(ctx context.Context, c access.Caller, req api.WaitRequest) (api.WaitReply, error) {
	defer s.opts.Delivery.WillReply(c, req.IDs...)()
	reply, err := s.opts.Engine.Wait(ctx, c, req)
	lacksResult := func(t api.Task) bool { return t.Result == nil && slices.Contains(reply.Abridged, t.ID) }
	s.opts.Delivery.Replied(ctx, c, slices.DeleteFunc(slices.Clone(reply.Tasks), lacksResult)...)
	return reply, err
}
