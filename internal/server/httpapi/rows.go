package httpapi

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/wire"
)

type resultsRequest struct {
	ID      string `path:"id" doc:"The task's id, its 8-digit short id, or its name."`
	Format  string `query:"format" enum:"csv,jsonl" doc:"By default the group's own."`
	Preview int    `query:"preview" minimum:"1" maximum:"1000" doc:"Give only this many rows, the failed ones first."`
}

// rowRoutes are those of a group that asks one prompt of many rows.
func (s *Server) rowRoutes() {
	add := post("/api/tasks/{id}/rows", "addRows", "Send a page of a group's rows",
		"For a group whose input has rows. Each row becomes a task, and none starts before the last has come. After 10 minutes without a page, the group fails.")
	add.MaxBodyBytes = maxSourceBodyBytes
	route(s, add, func(ctx context.Context, c access.Caller, in *namedWith[api.RowsRequest]) (api.RowsReply, error) {
		return s.opts.Engine.AddRows(ctx, c, in.ID, in.Body)
	})

	plan := post("/api/tasks/plan-rows", "planRows", "Preview a page of a group's rows", "Nothing is stored. The plan of the last page is that of the whole group.")
	plan.MaxBodyBytes = maxSourceBodyBytes
	route(s, plan, func(ctx context.Context, c access.Caller, in *body[api.PlanRowsRequest]) (wire.PlanReply, error) {
		plan, err := s.opts.Engine.PlanRows(ctx, c, in.Body)
		return wire.PlanReply{Plan: plan}, err
	})

	read := get("/api/tasks/{id}/results", "getTaskResults", "Read a group's rows with their answers",
		"At any time, and in the order of the input: each row's columns, the answer's fields or answer, status, error and cost_usd.")
	read.Responses = textResponse("CSV, or JSON Lines as application/x-ndjson. The connection is broken off if not all of it can be sent.", "text/csv")
	register(s, read, func(ctx context.Context, c access.Caller, in *resultsRequest) (*huma.StreamResponse, error) {
		results, err := s.opts.Engine.Results(ctx, c, in.ID, in.Format)
		return &huma.StreamResponse{Body: func(hc huma.Context) {
			hc.SetHeader("Content-Type", results.MediaType)
			reader := slowReader{hc.BodyWriter().(http.ResponseWriter), func() error { return c.Recheck(ctx, s.opts.DB.Reader()) }}
			write := results.Write
			if in.Preview > 0 {
				write = func(ctx context.Context, w io.Writer) error { return results.Preview(ctx, w, in.Preview) }
			}
			if err := write(ctx, reader); err != nil {
				panic(http.ErrAbortHandler) // A reply that ended cleanly would pass for all the rows.
			}
		}}, err
	})
}

// slowReader is a reply that is long in coming. It ends if its caller loses access, or stops reading.
type slowReader struct {
	w       http.ResponseWriter
	allowed func() error
}

func (r slowReader) Write(p []byte) (int, error) {
	if err := r.allowed(); err != nil {
		return 0, err
	}
	control := http.NewResponseController(r.w)
	_ = control.SetWriteDeadline(time.Now().Add(sendTimeout)) // Not every writer has one.
	defer control.SetWriteDeadline(time.Time{})               //nolint:errcheck // As above.
	return r.w.Write(p)
}
