package provider

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"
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

func (o *openAIBatches) upload(ctx context.Context, ref string, call Call) (string, error) {
	var body bytes.Buffer // Writing to it cannot fail.
	form := multipart.NewWriter(&body)
	_ = form.WriteField("purpose", "batch")
	_ = form.WriteField("expires_after[anchor]", "created_at")
	_ = form.WriteField("expires_after[seconds]", strconv.Itoa(int(uploadLife.Seconds())))
	part, _ := form.CreateFormFile("file", "longrein-"+ref+".jsonl")
	_ = json.NewEncoder(part).Encode(map[string]any{"custom_id": ref, "method": http.MethodPost, "url": batchEndpoint, "body": chatParams(o.p, call)})
	_ = form.Close()

	var file struct{ ID string }
	err := o.call(ctx, http.MethodPost, "/files", form.FormDataContentType(), body.Bytes(), &file)
	if err == nil && file.ID == "" {
		err = errors.New("it names no file")
	}
	return file.ID, err
}

func (o *openAIBatches) remove(ctx context.Context, file string) error {
	return o.call(ctx, http.MethodDelete, "/files/"+url.PathEscape(file), "", nil, new(any))
}

func (o *openAIBatches) create(ctx context.Context, ref, file string, _ Call) (string, error) {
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

// resultLine is a line of an output file or an error file.
type resultLine struct {
	CustomID string `json:"custom_id"`
	Response struct {
		StatusCode int             `json:"status_code"`
		Body       json.RawMessage `json:"body"`
	} `json:"response"`
	Error openAIError `json:"error"`
}

func (o *openAIBatches) poll(ctx context.Context, id, ref string, call Call) (Batch, error) {
	remote, err := o.get(ctx, id)
	if err != nil {
		return Batch{}, err
	}
	batch := Batch{Status: remote.Status, Ended: remote.ended()}
	if !batch.Ended {
		return batch, nil
	}
	results := slices.DeleteFunc([]string{remote.OutputFileID, remote.ErrorFileID}, func(file string) bool { return file == "" })
	batch.Files = append([]string{remote.InputFileID}, results...)
	line, err := o.result(ctx, results, ref)
	switch {
	case err != nil:
	case line.Response.StatusCode == http.StatusOK:
		batch.Answer, batch.Failure = whole(o.p, call, string(line.Response.Body), readChat)
	case line.Response.StatusCode != 0:
		batch.failed(o.p, line.Response.StatusCode, string(line.Response.Body))
	case remote.RequestCounts.Completed > 0:
		batch.lost(o.p)
	case remote.Status == "cancelled":
		batch.cancelled(o.p)
	case remote.Status == "expired":
		batch.expired(o.p)
	case remote.Status == "failed":
		var cause openAIError
		if len(remote.Errors.Data) > 0 {
			cause = remote.Errors.Data[0]
		}
		batch.neverRan(o.p, CodeBatchFailed, "failed validation: "+o.p.quote(cause.Message))
		batch.Failure.Transient = cause.Code == "token_limit_exceeded" // The account's queue is full.
	case line.CustomID != "":
		batch.failed(o.p, 0, line.Error.Code+": "+line.Error.Message)
	default:
		batch.lost(o.p)
	}
	return batch, err
}

// result returns the first line for ref in the files, or an empty one.
func (o *openAIBatches) result(ctx context.Context, files []string, ref string) (resultLine, error) {
	for _, file := range files {
		if line, err := o.resultIn(ctx, file, ref); !errors.Is(err, io.EOF) {
			return line, err
		}
	}
	return resultLine{}, nil
}

// resultIn returns [io.EOF] if the file has no line for ref.
func (o *openAIBatches) resultIn(ctx context.Context, file, ref string) (resultLine, error) {
	content, err := o.send(ctx, http.MethodGet, "/files/"+url.PathEscape(file)+"/content", "", nil)
	if errors.Is(err, io.EOF) { // The connection closed, which says nothing of the file.
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		return resultLine{}, err
	}
	defer content.Body.Close()
	for lines := json.NewDecoder(content.Body); ; {
		var line resultLine
		if err := lines.Decode(&line); err != nil || line.CustomID == ref {
			return line, err
		}
	}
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
