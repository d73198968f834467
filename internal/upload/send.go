package upload

import (
	"bytes"
	"context"
	"encoding/json"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/longrein/longrein/api"
)

const (
	// sendTime is how long a job waits for its sources. If their sender has gone, it then starts, and fails.
	sendTime = time.Hour
	// sendAtOnce lets several submissions share a commit, and bounds the files that are in memory.
	sendAtOnce = 4
)

// Tasks is where sources are sent.
type Tasks interface {
	Submit(ctx context.Context, req api.SubmitRequest) (t api.Task, created bool, err error)
	Expedite(ctx context.Context, id string) (api.Task, error)
	Cancel(ctx context.Context, id string) (api.StopReply, error)
}

// Sender submits the tasks of a source.
type Sender struct {
	Tasks Tasks
	// Options has all of a request but its kind and input. Its times, order and retries apply to each source of a job.
	Options api.SubmitRequest
	// Like has what all the inputs share.
	Like api.ContextInput
}

// Sent is a source's task.
type Sent struct {
	Task api.Task
	// Created is false if an earlier task has the idempotency key.
	Created bool
	// Parts has the short id of each part of a job.
	Parts []string
}

// request returns that of the source's own task.
func (s Sender) request(source Source) (api.SubmitRequest, error) {
	req := s.Options
	if source.IsJob() {
		req.RunAt = new(time.Now().Add(sendTime))
		req.Deadline, req.After, req.TimeoutS, req.Retries, req.RetryDelayS = nil, nil, 0, 0, nil
	}
	kind, input, err := source.Input(s.Like)
	if err != nil {
		return req, err
	}
	req.Kind = kind
	req.Input, err = Encode(input)
	return req, err
}

// Encode returns an input as JSON. With HTML escaped, a page could take six times its size.
func Encode(input any) (json.RawMessage, error) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(input)
	return encoded.Bytes(), err
}

// Send submits a source. If a job cannot be sent whole, it is cancelled.
func (s Sender) Send(ctx context.Context, source Source) (sent Sent, err error) {
	req, err := s.request(source)
	if err != nil {
		return sent, err
	}
	sent.Task, sent.Created, err = s.Tasks.Submit(ctx, req)
	if err != nil || !sent.Created || !source.IsJob() {
		return sent, err
	}
	id := sent.Task.ID
	sent.Parts, err = s.under(id).sendParts(ctx, source.parts)
	if err == nil {
		sent.Task, err = s.Tasks.Expedite(ctx, id)
	}
	if err != nil {
		_, _ = s.Tasks.Cancel(context.WithoutCancel(ctx), id) // If this fails too, so does the job, when its time comes.
	}
	return sent, err
}

// under returns the sender of a job's parts.
func (s Sender) under(parentID string) Sender {
	o := &s.Options
	o.ParentID = parentID
	o.Name, o.Title, o.IdempotencyKey, o.Independent, o.MaxCostUSD = "", "", "", false, nil
	return s
}

func (s Sender) sendParts(ctx context.Context, parts []Source) ([]string, error) {
	ids := make([]string, len(parts))
	sending, failed := errgroup.WithContext(ctx)
	sending.SetLimit(sendAtOnce)
	for i, part := range parts {
		if failed.Err() != nil {
			break
		}
		sending.Go(func() error {
			sent, err := s.Send(ctx, part)
			ids[i] = sent.Task.ShortID
			return err
		})
	}
	if err := sending.Wait(); err != nil {
		return nil, err
	}
	return ids, ctx.Err()
}
