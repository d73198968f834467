package provider

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
)

// creationWindow is how long after a creation began a batch could be its
// work. With no such bound, a busy account would leave a search unsure for ever.
const creationWindow = time.Hour

// anthropicBatches is the Message Batches API. It has no files.
type anthropicBatches struct {
	p       *Provider
	service anthropic.MessageBatchService
}

// newAnthropicBatches makes the one service on its own. The SDK's whole client would
// read credentials and headers from the environment, and link every service.
func newAnthropicBatches(p *Provider, url string) *anthropicBatches {
	return &anthropicBatches{p, anthropic.NewMessageBatchService(
		option.WithBaseURL(url), option.WithHTTPClient(sender{p, p.pacer.calls}), option.WithMaxRetries(0), option.WithoutOpenTelemetry(),
	)}
}

func (*anthropicBatches) upload(context.Context, string, Call) (string, error) { return "", nil }
func (*anthropicBatches) remove(context.Context, string) error                 { return nil }

func (a *anthropicBatches) create(ctx context.Context, ref, _ string, call Call) (string, error) {
	params := messageParams(call)
	batch, err := a.service.New(ctx, anthropic.MessageBatchNewParams{Requests: []anthropic.MessageBatchNewParamsRequest{{
		CustomID: ref,
		Params:   anthropic.MessageBatchNewParamsRequestParams{Model: params.Model, MaxTokens: params.MaxTokens, System: params.System, Messages: params.Messages},
	}}})
	if err != nil || batch == nil {
		return "", err
	}
	return batch.ID, nil
}

func (a *anthropicBatches) status(ctx context.Context, id string) (anthropic.MessageBatchProcessingStatus, error) {
	batch, err := a.service.Get(ctx, id, anthropic.MessageBatchGetParams{})
	if err != nil || batch == nil {
		return "", err
	}
	return batch.ProcessingStatus, nil
}

func (a *anthropicBatches) poll(ctx context.Context, id, ref string, call Call) (Batch, error) {
	status, err := a.status(ctx, id)
	batch := Batch{Status: string(status), Ended: status == anthropic.MessageBatchProcessingStatusEnded}
	if !batch.Ended {
		return batch, err
	}
	result, err := a.result(ctx, id, ref)
	switch result.Type {
	case "succeeded":
		batch.Answer, batch.Failure = whole(a.p, call, result.Message.RawJSON(), readMessage)
	case "errored":
		batch.failed(a.p, 0, result.Error.RawJSON())
	case "canceled":
		batch.cancelled(a.p)
	case "expired":
		batch.expired(a.p)
	default:
		batch.lost(a.p)
	}
	return batch, err
}

// result returns the result for ref in an ended batch. It has no type if there is none.
func (a *anthropicBatches) result(ctx context.Context, id, ref string) (anthropic.MessageBatchResultUnion, error) {
	lines := a.service.ResultsStreaming(ctx, id, anthropic.MessageBatchResultsParams{})
	defer lines.Close()
	for lines.Next() {
		if line := lines.Current(); line.CustomID == ref {
			return line.Result, nil
		}
	}
	return anthropic.MessageBatchResultUnion{}, lines.Err()
}

func (a *anthropicBatches) stopping(ctx context.Context, id string) (bool, error) {
	status, err := a.status(ctx, id)
	return status == anthropic.MessageBatchProcessingStatusEnded || status == anthropic.MessageBatchProcessingStatusCanceling, err
}

func (a *anthropicBatches) cancel(ctx context.Context, id string) error {
	_, err := a.service.Cancel(ctx, id, anthropic.MessageBatchCancelParams{})
	return err
}

func (a *anthropicBatches) find(ctx context.Context, s *Search) (string, Presence, error) {
	suspects, err := a.suspects(ctx, s)
	if err != nil {
		return "", Unsure, err
	}
	if s.notOurs == nil {
		s.notOurs = map[string]bool{}
	}
	presence := Absent
	for _, batch := range suspects {
		if batch.ProcessingStatus != anthropic.MessageBatchProcessingStatusEnded {
			presence = Unsure
			continue
		}
		switch result, err := a.result(ctx, batch.ID, s.Ref); {
		case result.Type != "":
			return batch.ID, Found, nil
		case notFound(err): // Its results are gone, and with them the proof either way.
			presence = Unsure
		case err != nil:
			return "", Unsure, err
		default:
			s.notOurs[batch.ID] = true
		}
	}
	return "", presence, nil
}

// suspects lists the batches that could still be ours, the likeliest first.
func (a *anthropicBatches) suspects(ctx context.Context, s *Search) (suspects []anthropic.MessageBatch, err error) {
	params := anthropic.MessageBatchListParams{Limit: anthropic.Int(pageSize)}
	if s.tooNew != "" {
		params.AfterID = anthropic.String(s.tooNew)
	}
	list := a.service.ListAutoPaging(ctx, params)
	for list.Next() && !list.Current().CreatedAt.Before(s.Since.Add(-clockSkew)) { // newest first
		batch := list.Current()
		switch n := batch.RequestCounts; {
		case !batch.CreatedAt.Before(s.Since.Add(creationWindow)):
			s.tooNew = batch.ID
		case n.Processing+n.Succeeded+n.Errored+n.Canceled+n.Expired <= 1 && !s.notOurs[batch.ID] && !s.Known(batch.ID):
			suspects = append(suspects, batch)
		}
	}
	if fault, ok := errors.AsType[*Fault](list.Err()); ok && !fault.Transient {
		s.tooNew = "" // That batch may have been deleted.
	}
	slices.SortFunc(suspects, func(x, y anthropic.MessageBatch) int {
		return cmp.Compare(x.CreatedAt.Sub(s.Since).Abs(), y.CreatedAt.Sub(s.Since).Abs())
	})
	return suspects, list.Err()
}
