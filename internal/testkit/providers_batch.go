package testkit

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// BatchEnd is a way for a batch to end.
type BatchEnd string

// The ways for a batch to end.
const (
	// BatchAnswered plays the script, also if a cancel is winding down.
	BatchAnswered BatchEnd = "answered"
	// BatchErrored fails the request: at OpenAI, "completed" with only an error file.
	BatchErrored         BatchEnd = "errored"
	BatchCancelled       BatchEnd = "cancelled"
	BatchExpired         BatchEnd = "expired"
	BatchExpiredAnswered BatchEnd = "expired after its answer"
	// BatchInvalid fails validation: at Anthropic, the same as BatchErrored.
	BatchInvalid BatchEnd = "invalid"
)

// ProviderBatch is a batch of one request at [Providers].
type ProviderBatch struct {
	ID, Provider, Ref string
	ModelCall
	Foreign bool
	Cancels int      // how many cancels it has had
	End     BatchEnd // "" until it ends

	created time.Time
	fields  object // more of OpenAI's batch object
	result  string // Anthropic's
}

// Batches returns every batch, the oldest first.
func (p *Providers) Batches() (batches []ProviderBatch) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, b := range p.batches {
		batches = append(batches, *b)
	}
	return batches
}

// Files returns the ids of the files that OpenAI holds.
func (p *Providers) Files() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Sorted(maps.Keys(p.files))
}

// Foreign starts somebody else's batch in the same account, and returns its id.
func (p *Providers) Foreign(provider string) string {
	b := &ProviderBatch{Provider: provider, Ref: "somebody-else", Foreign: true, fields: object{}}
	p.locked(func() { p.add(b) })
	return b.ID
}

// Adopt takes over a batch that another [Providers] had under way.
func (p *Providers) Adopt(b ProviderBatch) {
	b.created, b.fields = time.Now(), object{}
	p.locked(func() { p.batches = append(p.batches, &b) })
}

// End ends a batch, unless it has ended.
func (p *Providers) End(id string, how BatchEnd) { p.locked(func() { p.end(p.batch(id), how) }) }

func (p *Providers) add(b *ProviderBatch) {
	b.ID, b.created = "batch_"+rand.Text(), time.Now()
	p.batches = append(p.batches, b)
}

func (p *Providers) batch(id string) *ProviderBatch {
	if i := slices.IndexFunc(p.batches, func(b *ProviderBatch) bool { return b.ID == id }); i >= 0 {
		return p.batches[i]
	}
	return nil
}

func (p *Providers) store(content string) string {
	id := "file-" + rand.Text()
	p.files[id] = content
	return id
}

func (p *Providers) end(b *ProviderBatch, how BatchEnd) {
	if b.End != "" {
		return
	}
	b.End = how
	status, body := b.response()
	if b.Provider == "anthropic" {
		result := object{"type": "errored", "error": body}
		switch status {
		case 0:
			result = object{"type": map[BatchEnd]string{BatchCancelled: "canceled", BatchExpired: "expired"}[how]}
		case http.StatusOK:
			result = object{"type": "succeeded", "message": body}
		}
		b.result = b.line(object{"result": result})
		return
	}
	response := object{"response": object{"status_code": status, "body": body}, "error": nil}
	switch {
	case how == BatchInvalid:
		b.fields["errors"] = object{"data": []object{{"code": "invalid_request", "message": "scripted failure", "line": 1}}}
	case status == 0:
		b.fields["error_file_id"] = p.store(b.line(object{"response": nil, "error": object{"code": "batch_" + how, "message": "not run"}}))
	case status == http.StatusOK:
		b.fields["output_file_id"], b.fields["request_counts"] = p.store(b.line(response)), object{"total": 1, "completed": 1}
	default:
		b.fields["error_file_id"] = p.store(b.line(response))
	}
}

// response is what the request of an ended batch got. Its status is 0 if it never ran.
func (b *ProviderBatch) response() (int, object) {
	switch b.End {
	case BatchCancelled, BatchExpired:
		return 0, nil
	case BatchErrored, BatchInvalid:
		return http.StatusBadRequest, errorBody(scriptedFailure("400"))
	}
	for _, s := range steps(b.Prompt) {
		if s.verb == "fail" {
			status, message := scriptedFailure(strings.Fields(s.arg)[0])
			return status, errorBody(status, message)
		}
	}
	return http.StatusOK, wholeAnswer(b.Provider, b.ModelCall)
}

func (b *ProviderBatch) line(fields object) string {
	fields["custom_id"] = b.Ref
	return string(Must(json.Marshal(fields))) + "\n"
}

// status returns the batch's status in Anthropic's words, and in OpenAI's.
func (b *ProviderBatch) status() (anthropic, openai string) {
	switch {
	case b.End == "" && b.Cancels == 0:
		return "in_progress", "in_progress"
	case b.End == "":
		return "canceling", "cancelling"
	case b.End == BatchExpired || b.End == BatchExpiredAnswered:
		return "ended", "expired"
	case b.End == BatchInvalid:
		return "ended", "failed"
	case b.End == BatchCancelled || b.fields["cancelling_at"] != nil:
		return "ended", "cancelled"
	default:
		return "ended", "completed"
	}
}

func (b *ProviderBatch) object() object {
	anthropic, openai := b.status()
	if b.Provider == "anthropic" {
		state := "processing"
		if b.End != "" {
			var line struct{ Result struct{ Type string } }
			_ = json.Unmarshal([]byte(b.result), &line) // It was encoded here.
			state = line.Result.Type
		}
		return object{"id": b.ID, "type": "message_batch", "processing_status": anthropic, "created_at": b.created, "request_counts": object{state: 1}}
	}
	all := object{"id": b.ID, "object": "batch", "status": openai, "created_at": b.created.Unix()}
	maps.Copy(all, b.fields)
	return all
}

// readCreation returns the request in a creation. Its ref is "" if it has none.
func (p *Providers) readCreation(x exchange) (ref string, call ModelCall) {
	type request struct {
		CustomID     string `json:"custom_id"`
		Params, Body json.RawMessage
	}
	var creation struct {
		Requests    [1]request
		InputFileID string `json:"input_file_id"`
	}
	_ = json.Unmarshal([]byte(x.Body), &creation)
	r := creation.Requests[0]
	if x.Provider == "openai" {
		_ = json.Unmarshal([]byte(p.files[creation.InputFileID]), &r)
		r.Params = r.Body
	}
	return r.CustomID, readCall(r.Params)
}

func (p *Providers) create(x exchange) {
	b := &ProviderBatch{Provider: x.Provider}
	p.locked(func() { b.Ref, b.ModelCall = p.readCreation(x) })
	if b.Ref == "" || json.Unmarshal([]byte(x.Body), &b.fields) != nil {
		x.fail(http.StatusBadRequest, "the batch has no request")
		return
	}
	script := steps(b.Prompt)
	for _, s := range script {
		if s.verb == "create-lose" && p.due(x, s, s.arg) {
			panic(http.ErrAbortHandler)
		}
		if s.verb == "create-fail" {
			if status, message := p.failure(x, s); status != 0 {
				x.fail(status, message)
				return
			}
		}
	}
	var made object
	p.locked(func() {
		p.add(b)
		made = b.object()
		if scripted(script, "instant") {
			p.end(b, BatchAnswered)
		}
	})
	for _, s := range script {
		if s.verb == "create-drop" || s.verb == "create-hold" && !p.wait(x, p.gate(s.arg)) {
			panic(http.ErrAbortHandler)
		}
	}
	x.reply(http.StatusOK, made)
}

// withBatch serves a request about one batch, under the lock.
func (p *Providers) withBatch(serve func(exchange, *ProviderBatch)) func(exchange) {
	return func(x exchange) {
		p.mu.Lock()
		defer p.mu.Unlock()
		if b := p.batch(x.r.PathValue("id")); b != nil && b.Provider == x.Provider {
			serve(x, b)
		} else {
			x.fail(http.StatusNotFound, "no such batch")
		}
	}
}

func (*Providers) poll(x exchange, b *ProviderBatch) { x.reply(http.StatusOK, b.object()) }

func (p *Providers) cancel(x exchange, b *ProviderBatch) {
	b.Cancels++
	if b.End != "" {
		x.fail(http.StatusConflict, "the batch has ended")
		return
	}
	b.fields["cancelling_at"] = time.Now().Unix()
	x.reply(http.StatusOK, b.object())
	if !scripted(steps(b.Prompt), "linger") {
		p.end(b, BatchCancelled)
	}
}

func (*Providers) results(x exchange, b *ProviderBatch) {
	if b.End == "" {
		x.fail(http.StatusBadRequest, "the batch has not ended")
		return
	}
	_, _ = io.WriteString(x.w, b.result)
}

func (p *Providers) list(x exchange) {
	p.mu.Lock()
	defer p.mu.Unlock()
	query := x.r.URL.Query()
	limit, _ := strconv.Atoi(query.Get("limit"))
	after := cmp.Or(query.Get("after"), query.Get("after_id"))
	page, data := object{"has_more": false}, []object{}
	for _, b := range slices.Backward(p.batches) {
		switch {
		case b.Provider != x.Provider:
		case after != "":
			if b.ID == after {
				after = ""
			}
		case len(data) == cmp.Or(limit, 20):
			page["has_more"] = true
		default:
			data, page["last_id"] = append(data, b.object()), b.ID
		}
	}
	page["data"] = data
	x.reply(http.StatusOK, page)
}

func (p *Providers) upload(x exchange) {
	x.r.Body = io.NopCloser(strings.NewReader(x.Body))
	file, _, err := x.r.FormFile("file")
	if err != nil || x.r.FormValue("purpose") != "batch" {
		x.fail(http.StatusBadRequest, "this is no file for a batch")
		return
	}
	defer file.Close()
	p.locked(func() {
		x.reply(http.StatusOK, object{"id": p.store(string(Must(io.ReadAll(file)))), "object": "file"})
	})
}

// file serves or deletes a file.
func (p *Providers) file(x exchange) {
	p.mu.Lock()
	defer p.mu.Unlock()
	id := x.r.PathValue("id")
	switch content, ok := p.files[id]; {
	case !ok:
		x.fail(http.StatusNotFound, "no such file")
	case x.Op == "delete":
		delete(p.files, id)
		x.reply(http.StatusOK, object{"id": id, "object": "file", "deleted": true})
	default:
		_, _ = io.WriteString(x.w, content)
	}
}
