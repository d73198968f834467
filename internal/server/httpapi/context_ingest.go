package httpapi

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/upload"
	"github.com/longrein/longrein/internal/wire"
)

// ingest submits a context task, or a folder's job. Unlike a replay of any other, that of a failed one runs it again.
func (s *Server) ingest(ctx context.Context, c access.Caller, in api.IngestRequest) (reply wire.RequestReply, err error) {
	if err := evidence.CheckKey(in.IdempotencyKey); err != nil {
		return reply, err
	}
	req := api.SubmitRequest{
		Kind: api.KindContext, Title: in.Title, IdempotencyKey: in.IdempotencyKey, RunAt: in.RunAt, Deadline: in.Deadline,
		Region: in.Region, TimeoutS: in.TimeoutS, Origin: api.Origin{Conversation: c.Conversation},
		Name: in.Name, ParentID: in.ParentID, Independent: in.Independent, After: in.After, Retries: in.Retries, RetryDelayS: in.RetryDelayS,
		MaxCostUSD: in.MaxCostUSD,
	}
	submit := s.submitSource
	if in.Path != "" {
		submit = s.submitPath
	}
	t, err := submit(ctx, c, in, req)
	if id := t.ID; err == nil && t.Status == api.Failed && !t.Pruned {
		t, err = s.opts.Engine.Retry(ctx, c, id, api.RetryRequest{})
		if api.CodeOf(err) == api.CodeConflict { // A cancel, or another replay, came first.
			t, err = s.opts.Engine.Get(ctx, c, id)
		}
	}
	if err == nil {
		reply.Request, err = s.requestOf(ctx, t)
	}
	return reply, err
}

func (s *Server) submitSource(ctx context.Context, c access.Caller, in api.IngestRequest, req api.SubmitRequest) (t api.Task, err error) {
	if in.URL == "" && in.Content+in.ContentBase64 != "" && strings.TrimSpace(in.Title) == "" {
		return t, refuse.Invalid("title", "is required with content, to name the source in citations")
	}
	req.Input, err = upload.Encode(in.ContextInput)
	if err == nil {
		t, _, err = s.opts.Engine.Submit(ctx, c, req)
	}
	return t, err
}

// submitPath reads a file or a folder now, so its tasks can run on any node.
func (s *Server) submitPath(ctx context.Context, c access.Caller, in api.IngestRequest, req api.SubmitRequest) (api.Task, error) {
	in.Path = filepath.Clean(in.Path) // Otherwise "link/.." could be checked as one folder, and listed as another.
	if err := s.checkPath(c, in); err != nil {
		return api.Task{}, err
	}
	source, err := upload.Path(ctx, in.Path, in.Title, proc.Environ())
	var sent upload.Sent
	if err == nil {
		sent, err = upload.Sender{Tasks: callersTasks{s, c}, Options: req, Like: in.ContextInput}.Send(ctx, source)
	}
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = refuse.Invalid("path", "%.200q cannot be read: %v", fault.Path, fault.Err)
	}
	return sent.Task, err
}

func (s *Server) checkPath(c access.Caller, in api.IngestRequest) error {
	switch {
	case c.Remote():
		return access.SocketOnly("path, which names a file on the server,")
	case in.URL+in.Content+in.ContentBase64 != "":
		return refuse.Invalid("path", "url, content and content_base64 each name the source; give one of the four")
	case in.Crawl || in.MaxPages != 0:
		return refuse.Invalid("crawl", "and max_pages are for url; a folder is read whole without them")
	case !filepath.IsAbs(in.Path):
		return refuse.Invalid("path", "%.200q is not absolute; give the whole path", in.Path)
	case c.Model || c.InsideTask != "":
		if err := s.opts.CheckModelsPath("path", in.Path); err != nil {
			return err
		}
	}
	// A pipe or a device might never end.
	if info, err := os.Stat(in.Path); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return refuse.Invalid("path", "%.200q is neither a file nor a folder", in.Path)
	}
	return nil
}

// callersTasks is [upload.Tasks] for one caller.
type callersTasks struct {
	s *Server
	c access.Caller
}

func (t callersTasks) Submit(ctx context.Context, req api.SubmitRequest) (api.Task, bool, error) {
	return t.s.opts.Engine.Submit(ctx, t.c, req)
}

func (t callersTasks) Expedite(ctx context.Context, id string) (api.Task, error) {
	return t.s.opts.Engine.Expedite(ctx, t.c, id)
}

func (t callersTasks) Cancel(ctx context.Context, id string) (api.StopReply, error) {
	return t.s.stop(ctx, t.c, id, task.Cancel)
}
