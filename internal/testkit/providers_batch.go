package testkit

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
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
	// BatchHalfAnswered is a cancel that came after the first half of the requests had been answered.
	BatchHalfAnswered BatchEnd = "cancelled half-way"
	// batchOverQueue fails validation at OpenAI, for more tokens than the account may queue.
	batchOverQueue BatchEnd = "over the queue"
)

// ProviderBatch is a batch at [Providers]. Ref and ModelCall are those of its first request, whose script is the batch's.
type ProviderBatch struct {
	ID, Provider, Ref string
	ModelCall
	Rest    []BatchRequest // the requests after the first
	Foreign bool
	Cancels int      // how many cancels it has had
	End     BatchEnd // "" until it ends

	created time.Time
	fields  object // more of OpenAI's batch object
	result  string // Anthropic's
	counts  map[string]int
}

// BatchRequest is one request of a batch.
type BatchRequest struct {
	Ref string
	ModelCall
}

// Requests returns all of the batch's.
func (b *ProviderBatch) Requests() []BatchRequest {
	return append([]BatchRequest{{b.Ref, b.ModelCall}}, b.Rest...)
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

// end gives the results in reverse, since a provider keeps no order.
func (p *Providers) end(b *ProviderBatch, how BatchEnd) {
	if b.End != "" {
		return
	}
	b.End, b.counts = how, map[string]int{}
	switch {
	case how == batchOverQueue:
		message := fmt.Sprintf("Enqueued token limit reached for %s in organization org-1. Limit: %d enqueued tokens.", b.Model, p.queueTokens)
		b.fields["errors"] = object{"data": []object{{"code": "token_limit_exceeded", "message": message}}}
		return
	case how == BatchInvalid && b.Provider == "openai":
		b.fields["errors"] = object{"data": []object{{"code": "invalid_request", "message": "scripted failure", "line": 1}}}
		return
	}
	var answers, others strings.Builder
	requests := b.Requests()
	for i, request := range slices.Backward(requests) {
		own := how
		if how == BatchHalfAnswered && i >= len(requests)/2 {
			own = BatchCancelled
		}
		state, line := p.result(b.Provider, request, own)
		b.counts[state]++
		line["custom_id"] = request.Ref
		file := &others
		if state == "succeeded" {
			file = &answers
		}
		_ = json.NewEncoder(file).Encode(line)
	}
	if b.Provider == "anthropic" {
		b.result = others.String() + answers.String()
		return
	}
	if answers.Len() > 0 {
		b.fields["output_file_id"] = p.store(answers.String())
		b.fields["request_counts"] = object{"total": len(requests), "completed": b.counts["succeeded"]}
	}
	if others.Len() > 0 {
		b.fields["error_file_id"] = p.store(others.String())
	}
}

// result returns what became of a request, in Anthropic's word, and its line in the provider's results.
func (p *Providers) result(provider string, request BatchRequest, how BatchEnd) (state string, line object) {
	status, body := p.response(provider, request.ModelCall, how)
	state, result := "errored", object{"error": body}
	line = object{"response": object{"status_code": status, "body": body}, "error": nil}
	switch status {
	case 0:
		state, result = map[BatchEnd]string{BatchCancelled: "canceled", BatchExpired: "expired"}[how], object{}
		line = object{"response": nil, "error": object{"code": "batch_" + how, "message": "not run"}}
	case http.StatusOK:
		state, result = "succeeded", object{"message": body}
	}
	if provider == "anthropic" {
		result["type"] = state
		line = object{"result": result}
	}
	return state, line
}

// response is what a request of an ended batch got. Its status is 0 if it never ran.
func (p *Providers) response(provider string, call ModelCall, how BatchEnd) (int, object) {
	switch how {
	case BatchCancelled, BatchExpired:
		return 0, nil
	case BatchErrored, BatchInvalid:
		return http.StatusBadRequest, errorBody(scriptedFailure("400"))
	}
	for _, s := range steps(call.Prompt) {
		if fields := append(strings.Fields(s.arg), "", ""); s.verb == "fail" && p.count(call, s, fields[1]) {
			status, message := scriptedFailure(fields[0])
			return status, errorBody(status, message)
		}
	}
	p.answered[call.Prompt]++
	return http.StatusOK, p.wholeAnswer(provider, call)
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
	case b.End == BatchInvalid || b.End == batchOverQueue:
		return "ended", "failed"
	case b.End == BatchCancelled || b.End == BatchHalfAnswered || b.fields["cancelling_at"] != nil:
		return "ended", "cancelled"
	default:
		return "ended", "completed"
	}
}

func (b *ProviderBatch) object() object {
	anthropic, openai := b.status()
	if b.Provider == "anthropic" {
		counts := b.counts
		if b.End == "" {
			counts = map[string]int{"processing": 1 + len(b.Rest)}
		}
		return object{"id": b.ID, "type": "message_batch", "processing_status": anthropic, "created_at": b.created, "request_counts": counts}
	}
	all := object{"id": b.ID, "object": "batch", "status": openai, "created_at": b.created.Unix()}
	maps.Copy(all, b.fields)
	return all
}

// readCreation returns the requests in a creation. One that has none gets an empty one.
func (p *Providers) readCreation(x exchange) (requests []BatchRequest) {
	type request struct {
		CustomID     string `json:"custom_id"`
		Params, Body json.RawMessage
	}
	var creation struct {
		Requests    []request
		InputFileID string `json:"input_file_id"`
	}
	_ = json.Unmarshal([]byte(x.Body), &creation)
	for line := range strings.Lines(p.files[creation.InputFileID]) {
		var r request
		_ = json.Unmarshal([]byte(line), &r)
		creation.Requests = append(creation.Requests, request{CustomID: r.CustomID, Params: r.Body})
	}
	for _, r := range creation.Requests {
		requests = append(requests, BatchRequest{r.CustomID, readCall(r.Params)})
	}
	if requests == nil {
		return []BatchRequest{{}}
	}
	return requests
}

// LimitQueue has OpenAI fail a batch that takes the account past so many queued tokens, at four bytes each.
func (p *Providers) LimitQueue(tokens int) { p.locked(func() { p.queueTokens = tokens }) }

func (p *Providers) queueIsOverfull() bool {
	queued := 0
	for _, b := range p.batches {
		for _, request := range b.Requests() {
			if b.End == "" && b.Provider == "openai" {
				queued += len(request.Prompt) / 4
			}
		}
	}
	return queued > p.queueTokens
}

func (p *Providers) create(x exchange) {
	b := &ProviderBatch{Provider: x.Provider, Ref: x.batch[0].Ref, ModelCall: x.ModelCall, Rest: x.batch[1:]}
	if b.Ref == "" || json.Unmarshal([]byte(x.Body), &b.fields) != nil {
		x.fail(http.StatusBadRequest, "the batch has no request")
		return
	}
	delete(b.fields, "requests")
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
		if p.queueTokens > 0 && p.queueIsOverfull() {
			p.end(b, batchOverQueue)
		}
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
