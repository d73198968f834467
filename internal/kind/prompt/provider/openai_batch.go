package provider

import (
	"context"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

const (
	refTag        = "longrein_ref"
	batchEndpoint = "/v1/chat/completions"
	// uploadLife ends an upload that nobody deletes, as when its reply was lost.
	uploadLife = 7 * 24 * time.Hour
)

// openAIBatches is OpenAI's Batch API, with the files that it reads and writes.
type openAIBatches struct{ client }

func newOpenAIBatches(p *Provider, url string) *openAIBatches {
	return &openAIBatches{client{sender{p, p.pacer.calls}, url}}
}

type openAIBatch struct {
	ID, Status    string
	CreatedAt     int64                   `json:"created_at"`
	InputFileID   string                  `json:"input_file_id"`
	OutputFileID  string                  `json:"output_file_id"`
	ErrorFileID   string                  `json:"error_file_id"`
	RequestCounts struct{ Completed int } `json:"request_counts"`
	Errors        struct{ Data []openAIError }
	Metadata      map[string]any
}

type openAIError struct{ Code, Message string }

func (b *openAIBatch) ended() bool {
	return slices.Contains([]string{"completed", "failed", "expired", "cancelled"}, b.Status)
}

func (o *openAIBatches) request(id string, call Call, _ bool) []byte {
	return append(encode(object{"custom_id": id, "method": http.MethodPost, "url": batchEndpoint, "body": chatParams(o.p, call)}), '\n')
}

func (o *openAIBatches) upload(ctx context.Context, ref string, requests Requests) (string, error) {
	var envelope strings.Builder // Writing to it cannot fail.
	form := multipart.NewWriter(&envelope)
	_ = form.WriteField("purpose", "batch")
	_ = form.WriteField("expires_after[anchor]", "created_at")
	_ = form.WriteField("expires_after[seconds]", strconv.Itoa(int(uploadLife.Seconds())))
	_, _ = form.CreateFormFile("file", "longrein-"+ref+".jsonl")
	head := envelope.String()
	_ = form.Close()
	file, err := o.postRequests(ctx, "/files", form.FormDataContentType(), head, requests, envelope.String()[len(head):])
	if err == nil && file == "" {
		err = errors.New("it names no file")
	}
	return file, err
}

func (o *openAIBatches) remove(ctx context.Context, file string) error {
	return o.call(ctx, http.MethodDelete, "/files/"+url.PathEscape(file), "", nil, new(any))
}

func (o *openAIBatches) create(ctx context.Context, ref, file string, _ Requests) (string, error) {
	var batch struct{ ID string }
	err := o.call(ctx, http.MethodPost, "/batches", jsonType, encode(map[string]any{
		"input_file_id": file, "endpoint": batchEndpoint, "completion_window": "24h", "metadata": map[string]string{refTag: ref},
	}), &batch)
	return batch.ID, err
}

func (o *openAIBatches) get(ctx context.Context, id string) (batch openAIBatch, err error) {
	err = o.call(ctx, http.MethodGet, "/batches/"+url.PathEscape(id), "", nil, &batch)
	return batch, err
}

func (o *openAIBatches) poll(ctx context.Context, id string, take func(Result) bool) (Batch, error) {
	remote, err := o.get(ctx, id)
	batch := Batch{Status: remote.Status, Ended: remote.ended()}
	if err != nil || !batch.Ended {
		return batch, err
	}
	results := slices.DeleteFunc([]string{remote.OutputFileID, remote.ErrorFileID}, func(file string) bool { return file == "" })
	batch.Files = append([]string{remote.InputFileID}, results...)
	answers, more := 0, true
	for i := 0; i < len(results) && more && err == nil; i++ {
		err = o.eachLine(ctx, "/files/"+url.PathEscape(results[i])+"/content", func(line gjson.Result) bool {
			if line.Get("response.status_code").Int() == http.StatusOK {
				answers++
			}
			more = take(Result{ID: line.Get("custom_id").Str, Bytes: len(line.Raw), read: func(call Call) Batch { return o.read(&remote, line, call) }})
			return more
		})
	}
	if answers < remote.RequestCounts.Completed || !o.endedEarly(&remote, &batch) {
		batch.lost(o.p)
	}
	return batch, err
}

// read says what became of the request of one line in an output file or an error file.
func (o *openAIBatches) read(remote *openAIBatch, line gjson.Result, call Call) (end Batch) {
	status, body := int(line.Get("response.status_code").Int()), line.Get("response.body").Raw
	switch {
	case status == http.StatusOK:
		end.Answer, end.Failure = whole(o.p, call, body, readChat)
	case status != 0:
		end.failed(o.p, status, body)
	case !o.endedEarly(remote, &end):
		end.failed(o.p, 0, line.Get("error.code").Str+": "+line.Get("error.message").Str)
	}
	return end
}

var queueLimit = regexp.MustCompile(`Limit: ([\d,]+) enqueued`)

// endedEarly reports whether the batch ended before all its requests had run, and if so records why.
func (o *openAIBatches) endedEarly(remote *openAIBatch, end *Batch) bool {
	switch remote.Status {
	case "cancelled":
		end.cancelled(o.p)
	case "expired":
		end.expired(o.p)
	case "failed":
		var cause openAIError
		if len(remote.Errors.Data) > 0 {
			cause = remote.Errors.Data[0]
		}
		end.neverRan(o.p, CodeBatchFailed, "failed validation: "+o.p.quote(cause.Message))
		end.QueueFull = cause.Code == "token_limit_exceeded"
		end.Failure.Transient = end.QueueFull
		if stated := queueLimit.FindStringSubmatch(cause.Message); stated != nil {
			end.QueueTokens, _ = strconv.ParseInt(strings.ReplaceAll(stated[1], ",", ""), 10, 64) // 0 if it is no number
		}
	}
	return end.NeverRan
}

func (o *openAIBatches) stopping(ctx context.Context, id string) (bool, error) {
	batch, err := o.get(ctx, id)
	return batch.ended() || batch.Status == "cancelling", err
}

func (o *openAIBatches) cancel(ctx context.Context, id string) error {
	return o.call(ctx, http.MethodPost, "/batches/"+url.PathEscape(id)+"/cancel", "", nil, new(any))
}

func (o *openAIBatches) find(ctx context.Context, s *Search) (string, Presence, error) {
	for after := ""; ; {
		var page struct {
			Data    []openAIBatch // newest first
			HasMore bool          `json:"has_more"`
		}
		if err := o.call(ctx, http.MethodGet, fmt.Sprint("/batches?limit=", pageSize, after), "", nil, &page); err != nil {
			return "", Unsure, err
		}
		for _, batch := range page.Data {
			if batch.Metadata[refTag] == s.Ref {
				return batch.ID, Found, nil
			}
			page.HasMore = page.HasMore && batch.CreatedAt >= s.Since.Add(-clockSkew).Unix()
			after = "&after=" + url.QueryEscape(batch.ID)
		}
		if !page.HasMore || len(page.Data) == 0 {
			return "", Absent, nil
		}
	}
}
