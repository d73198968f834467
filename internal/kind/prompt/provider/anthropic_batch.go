package provider

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
	"github.com/tidwall/gjson"
)

// creationWindow is how long after a creation began a batch could be its
// work. With no such bound, a busy account would leave a search unsure for ever.
const creationWindow = time.Hour

const anthropicBatchPath = "/v1/messages/batches"

// anthropicBatches is the Message Batches API. It has no files.
type anthropicBatches struct {
	client

	service anthropic.MessageBatchService
}

// newAnthropicBatches makes the one service on its own. The SDK's whole client would
// read credentials and headers from the environment, and link every service.
func newAnthropicBatches(p *Provider, url string) *anthropicBatches {
	return &anthropicBatches{client{sender{p, p.pacer.calls}, url}, anthropic.NewMessageBatchService(
		option.WithBaseURL(url), option.WithHTTPClient(sender{p, p.pacer.calls}), option.WithMaxRetries(0), option.WithoutOpenTelemetry(),
	)}
}

func (*anthropicBatches) upload(context.Context, string, Requests) (string, error) { return "", nil }
func (*anthropicBatches) remove(context.Context, string) error                     { return nil }

func (*anthropicBatches) request(id string, call Call, first bool) []byte {
	request := encode(object{"custom_id": id, "params": messageParams(call)})
	if first {
		return request
	}
	return append([]byte(","), request...)
}

func (a *anthropicBatches) create(ctx context.Context, _, _ string, requests Requests) (string, error) {
	return a.postRequests(ctx, anthropicBatchPath, jsonType, `{"requests":[`, requests, "]}")
}

func (a *anthropicBatches) status(ctx context.Context, id string) (anthropic.MessageBatchProcessingStatus, error) {
	batch, err := a.service.Get(ctx, id, anthropic.MessageBatchGetParams{})
	if err != nil || batch == nil {
		return "", err
	}
	return batch.ProcessingStatus, nil
}

func (a *anthropicBatches) poll(ctx context.Context, id string, take func(Result) bool) (Batch, error) {
	status, err := a.status(ctx, id)
	batch := Batch{Status: string(status), Ended: status == anthropic.MessageBatchProcessingStatusEnded}
	if !batch.Ended {
		return batch, err
	}
	batch.lost(a.p)
	return batch, a.results(ctx, id, take)
}

func (a *anthropicBatches) results(ctx context.Context, id string, take func(Result) bool) error {
	return a.eachLine(ctx, anthropicBatchPath+"/"+url.PathEscape(id)+"/results", func(line gjson.Result) bool {
		return take(Result{ID: line.Get("custom_id").Str, Bytes: len(line.Raw), read: func(call Call) (end Batch) {
			switch result := line.Get("result"); result.Get("type").Str {
			case "succeeded":
				end.Answer, end.Failure = whole(a.p, call, result.Get("message").Raw, readMessage)
			case "errored":
				end.failed(a.p, 0, result.Get("error").Raw)
			case "canceled":
				end.cancelled(a.p)
			case "expired":
				end.expired(a.p)
			default:
				end.lost(a.p)
			}
			return end
		}})
	})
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
		ours := false
		err := a.results(ctx, batch.ID, func(first Result) bool {
			ours = strings.HasPrefix(first.ID, s.Ref)
			return false
		})
		switch {
		case ours:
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
		case n.Processing+n.Succeeded+n.Errored+n.Canceled+n.Expired <= int64(max(s.Count, 1)) && !s.notOurs[batch.ID] && !s.Known(batch.ID):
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
