package httpapi

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/receipt"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/wire"
)

const maxRequestError = 1000

func (s *Server) readRequest(ctx context.Context, c access.Caller, in wire.RequestRef) (reply wire.RequestReply, err error) {
	if err := s.resolveNames(ctx, c, &in.RequestID); err != nil {
		return reply, err
	}
	t, err := s.findRequest(ctx, c, "request_id", in.RequestID)
	if err == nil {
		reply.Request, err = s.requestOf(ctx, t)
	}
	return reply, err
}

func (s *Server) cancelRequest(ctx context.Context, c access.Caller, in wire.RequestRef) (reply api.CancelRequestReply, err error) {
	if err := s.resolveNames(ctx, c, &in.RequestID); err != nil {
		return reply, err
	}
	if err := checkRequestID("request_id", in.RequestID); err != nil {
		return reply, err
	}
	var stopped api.StopReply
	for _, kind := range wire.IngestKinds() {
		stopped, err = s.stop(ctx, c, in.RequestID, task.CancelRequest(kind))
		if api.CodeOf(err) != api.CodeNotFound {
			break
		}
	}
	if api.CodeOf(err) == api.CodeNotFound {
		return reply, noSuchRequest("request_id")
	}
	reply.Outcome = stopped.Outcome
	if err == nil {
		reply.Request, err = s.requestOf(ctx, stopped.Task)
	}
	return reply, err
}

func (s *Server) brief(ctx context.Context, c access.Caller, in api.BriefRequest) (api.Brief, error) {
	return whenReady(ctx, s, c, in, func(in api.BriefRequest) (api.Brief, error) {
		return evidence.Compile(ctx, s.opts.DB, c.Workspace, in)
	})
}

func (s *Server) saveBrief(ctx context.Context, c access.Caller, in api.SaveBriefRequest) (wire.SnapshotReply, error) {
	if err := s.opts.Quota.Check(ctx, s.opts.DB.Reader(), c.Account, c.Workspace, 0); err != nil {
		return wire.SnapshotReply{}, err
	}
	saved, err := whenReady(ctx, s, c, in.BriefRequest, func(brief api.BriefRequest) (api.Snapshot, error) {
		return evidence.Save(ctx, s.opts.DB, c.Workspace, in.IdempotencyKey, brief)
	})
	return wire.SnapshotReply{Snapshot: saved}, err
}

func (s *Server) readBrief(ctx context.Context, c access.Caller, in wire.BriefRef) (reply wire.SnapshotReply, err error) {
	if err := checkRequestID("brief_id", in.BriefID); err != nil {
		return reply, err
	}
	err = budget.ReplyOf(ctx).Reserve(ctx, briefBytes)
	if err == nil {
		reply.Snapshot, err = evidence.Read(ctx, s.opts.DB.Reader(), c.Workspace, in.BriefID)
	}
	return reply, err
}

// whenReady compiles a brief and, if one of its requests has no evidence, asks that
// request's task why.
func whenReady[T any](ctx context.Context, s *Server, c access.Caller, in api.BriefRequest, compile func(api.BriefRequest) (T, error)) (none T, _ error) {
	refs := []*string{&in.RequestID}
	for i := range in.AdditionalRequestIDs {
		refs = append(refs, &in.AdditionalRequestIDs[i])
	}
	if err := s.resolveNames(ctx, c, refs...); err != nil {
		return none, err
	}
	if err := budget.ReplyOf(ctx).Reserve(ctx, briefBytes); err != nil {
		return none, err
	}
	for ended := ""; ; {
		compiled, err := compile(in)
		unknown, ok := errors.AsType[*evidence.UnknownRequestError](err)
		if !ok {
			return compiled, err
		}
		field := "request_id"
		if i := slices.IndexFunc(in.AdditionalRequestIDs, unknown.Names); !unknown.Names(in.RequestID) {
			field = fmt.Sprintf("additional_request_ids[%d]", i)
		}
		t, err := s.findRequest(ctx, c, field, unknown.ID)
		switch {
		case err != nil && t.Kind != api.KindGroup:
			return compiled, err
		case t.Status != api.Completed && t.Status != api.Partial:
			return compiled, notReady(field, t)
		case unknown.ID == ended:
			return compiled, refuse.With(api.CodeNotReady, "%s: job %s has no evidence, or all of it was withdrawn. Show it to see its sources.", field, t.ShortID)
		}
		ended = unknown.ID // It has done so since.
	}
}

func notReady(field string, t api.Task) error {
	advice := "Ask again when it has ended."
	if t.Status == api.Failed {
		advice = fmt.Sprintf("It failed with %s: %s", t.Error.Code, t.Error.Message)
	} else if !t.Live() {
		advice = "Ingest the source again, with a new key."
	}
	err := refuse.With(api.CodeNotReady, "%s: request %s is %s, and a brief needs it completed or partial. %s", field, t.ShortID, t.Status, advice)
	err.Retryable = t.Live()
	return err
}

// resolveNames replaces each that is a task's name with its id. Any other text stays, to be checked as an id.
func (s *Server) resolveNames(ctx context.Context, c access.Caller, refs ...*string) error {
	for _, ref := range refs {
		if task.CheckName(strings.TrimSpace(*ref)) != nil {
			continue
		}
		t, err := s.opts.Engine.Get(ctx, c, *ref)
		if err == nil {
			*ref = t.ID
		} else if api.CodeOf(err) != api.CodeNotFound {
			return err
		}
	}
	return nil
}

func checkRequestID(field, id string) error {
	if ref, err := task.ParseRef(id); err != nil || !ref.IsID() {
		return refuse.Invalid(field, "%.60q is not an id; give the whole UUID, or its first 8 digits", id)
	}
	return nil
}

// noSuchRequest is the same, word for word, whatever the id and whoever has it.
func noSuchRequest(field string) error {
	return refuse.With(api.CodeNotFound,
		"%s: this workspace has no such request, or has pruned it. Check the id, and send the organization_id that the request was made with.", field)
}

// findRequest looks as a wait does, and so delivers a result that a conversation is owed.
func (s *Server) findRequest(ctx context.Context, c access.Caller, field, id string) (api.Task, error) {
	if err := checkRequestID(field, id); err != nil {
		return api.Task{}, err
	}
	t, err := s.opts.Engine.Get(ctx, c, id)
	if api.CodeOf(err) == api.CodeNotFound || err == nil && !slices.Contains(wire.IngestKinds(), t.Kind) {
		return t, noSuchRequest(field)
	}
	if err == nil {
		s.opts.Delivery.Replied(ctx, c, t)
	}
	return t, err
}

// requestOf shows a context task in the shape of a request.
func (s *Server) requestOf(ctx context.Context, t api.Task) (api.ContextRequest, error) {
	r := api.ContextRequest{ID: t.ID, OwnerID: t.WorkspaceID, Status: t.Status, CreatedAt: t.CreatedAt, UpdatedAt: t.UpdatedAt, Stop: t.Stop}
	creator, err := access.Find(ctx, s.opts.DB.Reader(), t.CreatedBy)
	if err != nil {
		return r, err
	}
	r.CreatedBy = creator.ID
	if creator.ID != t.WorkspaceID {
		r.Input.OrganizationID = t.WorkspaceID
	}
	if err := json.Unmarshal(t.Input, &r.Input.ContextInput); err != nil {
		return r, err
	}
	r.ResourceID = evidence.ResourceID(cmp.Or(r.Input.URL, "sha256:"+r.Input.ContentSHA256))
	if t.IdempotencyKey != "" {
		r.IdempotencyKey = &t.IdempotencyKey
	}
	if t.Error != nil {
		r.Error = new(task.Line(t.Error.Code+": "+t.Error.Message, maxRequestError))
	}
	switch {
	case t.Status == api.Scheduled:
		r.Status = api.Queued
	case t.Status == api.Running && t.TimeoutS > 0:
		r.LeaseExpiresAt = new(t.StartedAt.Add(time.Duration(t.TimeoutS * float64(time.Second))))
	case t.Result != nil && !t.Live():
		err = json.Unmarshal(t.Result, &r.Output)
	}
	input, encodeErr := json.Marshal(r.Input)
	if err := errors.Join(err, encodeErr); err != nil {
		return r, err
	}
	r.InputFingerprint, err = receipt.HashInput(input)
	return r, err
}
