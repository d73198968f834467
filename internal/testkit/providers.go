package testkit

import (
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// Providers is a scripted endpoint for Anthropic, OpenAI, Gemini and Ollama, with
// the batch APIs of the first two.
//
// A call's script is the lines of its prompt that start with "@":
//
//	@say TEXT                    a piece of the answer
//	@drip TEXT                   a piece of the answer, which then never ends
//	@gate NAME                   nothing, until the test calls Open(NAME)
//	@fail WHAT [TIMES [AFTER]]   an HTTP status, or "quota", for the first TIMES calls
//	                             with this prompt (0 for all), with Retry-After: AFTER.
//	                             Once text has been sent, an error inside the stream
//	@echo-key                    a 401 that quotes the whole key
//	@cut                         the connection breaks
//	@eof                         the reply ends cleanly, without its end marker
//	@refuse, @max_tokens         the reason for which the answer ends
//	@finish REASON               any other reason, in the provider's own words
//	@silent                      the answer has no text
//	@spoil [TIMES]               the first TIMES answers (0 for all) begin with words that are no JSON
//	@no-usage                    the answer has no token counts
//
// A script that says nothing answers "ok". Every answer counts [InputTokens] and
// [OutputTokens]. In a batch, @say, @fail, @refuse, @max_tokens, @finish, @silent,
// @spoil and @no-usage make the result, and these apply as well:
//
//	@create-fail WHAT [TIMES [AFTER]]  the creation is refused, as with @fail
//	@create-lose [TIMES]               the connection breaks, and no batch is made
//	@create-drop                       the batch is made, and the connection breaks
//	@create-hold NAME                  the batch is made, and the reply waits for Open(NAME)
//	@instant                           the batch is answered as soon as it is made
//	@linger                            a cancel winds down until the test calls End
type Providers struct {
	gates

	url string

	mu          sync.Mutex
	requests    []*ProviderRequest
	tries       map[string]int // by step and prompt
	key         string
	outages     map[string]int // a status, by operation
	batches     []*ProviderBatch
	files       map[string]string
	answered    map[string]int    // by prompt
	known       map[string]string // answers, by words of their prompts
	queueTokens int
}

// The token counts of every answer from [Providers].
const (
	InputTokens  = 70
	OutputTokens = 30
)

// ProviderKey is the key that [Providers.Env] sets.
const ProviderKey = "dummy-provider-key"

// ProviderRequest is a request that [Providers] has had.
type ProviderRequest struct {
	Provider string
	// Op is stream, upload, create, poll, list, cancel, results or delete.
	Op     string
	Key    string
	Header http.Header
	Body   string
	// ModelCall is set for stream and create.
	ModelCall
	Open   bool // it is still being answered
	HungUp bool // the client left while the reply was held up
}

// ModelCall is what a model was asked.
type ModelCall struct {
	Model, System, Prompt string
	MaxTokens             int
}

// exchange is one request, and the means to answer it.
type exchange struct {
	*ProviderRequest
	w     http.ResponseWriter
	r     *http.Request
	batch []BatchRequest // of a creation
}

// NewProviders serves until the test ends.
func NewProviders(tb testing.TB) *Providers {
	p := &Providers{tries: map[string]int{}, outages: map[string]int{}, files: map[string]string{}, answered: map[string]int{}, known: map[string]string{}}
	mux := http.NewServeMux()
	for _, route := range []struct {
		pattern, op string
		serve       func(exchange)
	}{
		{"POST /anthropic/v1/messages", "stream", p.stream},
		{"POST /openai/v1/chat/completions", "stream", p.stream},
		{"POST /gemini/v1beta/openai/chat/completions", "stream", p.stream},
		{"POST /ollama/api/chat", "stream", p.stream},
		{"POST /anthropic/v1/messages/batches", "create", p.create},
		{"GET /anthropic/v1/messages/batches", "list", p.list},
		{"GET /anthropic/v1/messages/batches/{id}", "poll", p.withBatch(p.poll)},
		{"POST /anthropic/v1/messages/batches/{id}/cancel", "cancel", p.withBatch(p.cancel)},
		{"GET /anthropic/v1/messages/batches/{id}/results", "results", p.withBatch(p.results)},
		{"POST /openai/v1/batches", "create", p.create},
		{"GET /openai/v1/batches", "list", p.list},
		{"GET /openai/v1/batches/{id}", "poll", p.withBatch(p.poll)},
		{"POST /openai/v1/batches/{id}/cancel", "cancel", p.withBatch(p.cancel)},
		{"POST /openai/v1/files", "upload", p.upload},
		{"GET /openai/v1/files/{id}/content", "results", p.file},
		{"DELETE /openai/v1/files/{id}", "delete", p.file},
	} {
		mux.Handle(route.pattern, p.handler(route.op, route.serve))
	}
	server := httptest.NewServer(mux)
	tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	p.url = server.URL
	return p
}

// URL returns a provider's base URL.
func (p *Providers) URL(provider string) string { return p.url + "/" + provider }

// Env returns the variables that point every provider here, with [ProviderKey].
func (p *Providers) Env() (env []string) {
	for _, name := range []string{"anthropic", "openai", "gemini", "ollama"} {
		prefix := "LONGREIN_" + strings.ToUpper(name)
		env = append(env, prefix+"_BASE_URL="+p.URL(name), prefix+"_API_KEY="+ProviderKey)
	}
	return env
}

// Requests returns the requests so far for an operation, or for all if op is "".
func (p *Providers) Requests(op string) (requests []ProviderRequest) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, r := range p.requests {
		if op == "" || r.Op == op {
			requests = append(requests, *r)
		}
	}
	return requests
}

// Calls returns the direct calls whose prompt holds text.
func (p *Providers) Calls(text string) []ProviderRequest {
	return slices.DeleteFunc(p.Requests("stream"), func(r ProviderRequest) bool { return !strings.Contains(r.Prompt, text) })
}

// Answered counts, by prompt, the answers that have been given to their end, directly or in a batch.
func (p *Providers) Answered() map[string]int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return maps.Clone(p.answered)
}

// Knows gives the answer to any prompt that holds some words, and whose script says nothing.
func (p *Providers) Knows(words, answer string) { p.locked(func() { p.known[words] = answer }) }

// usualAnswer is that of a script that says nothing. It needs p.mu.
func (p *Providers) usualAnswer(call ModelCall) string {
	for words, answer := range p.known {
		if strings.Contains(call.Prompt, words) {
			return answer
		}
	}
	return "ok"
}

// AcceptOnly answers any other key with a 401 that quotes it. "" accepts all again.
func (p *Providers) AcceptOnly(key string) { p.locked(func() { p.key = key }) }

// Outage answers every request for an operation with a status, until that is set to 0.
func (p *Providers) Outage(op string, status int) { p.locked(func() { p.outages[op] = status }) }

func (p *Providers) locked(fn func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	fn()
}

func (p *Providers) handler(op string, serve func(exchange)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return
		}
		x := exchange{w: w, r: r, ProviderRequest: &ProviderRequest{
			Provider: strings.Split(r.URL.Path, "/")[1], Op: op, Header: r.Header, Body: string(body), Open: true,
			Key: cmp.Or(r.Header.Get("X-Api-Key"), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")),
		}}
		var key string
		var outage int
		p.locked(func() {
			switch op {
			case "stream":
				x.ModelCall = readCall(body)
			case "create":
				x.batch = p.readCreation(x)
				x.ModelCall = x.batch[0].ModelCall
			}
			p.requests, key, outage = append(p.requests, x.ProviderRequest), p.key, p.outages[op]
		})
		defer p.locked(func() { x.Open = false })
		switch {
		case key != "" && x.Key != key:
			x.refuseKey()
		case outage != 0:
			x.fail(outage, "scripted outage")
		default:
			serve(x)
		}
	}
}

// wait holds the reply up until a gate opens, and reports whether the client is still there.
func (p *Providers) wait(x exchange, gate <-chan struct{}) bool {
	select {
	case <-gate:
		return true
	case <-x.r.Context().Done():
		p.locked(func() { x.HungUp = true })
		return false
	}
}

// due counts a try of a step, and reports whether it is among the first so many.
func (p *Providers) due(x exchange, s step, times string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.count(x.ModelCall, s, times)
}

// spoils reports whether a call's answer is to be spoilt. It needs p.mu.
func (p *Providers) spoils(call ModelCall) bool {
	return slices.ContainsFunc(steps(call.Prompt), func(s step) bool { return s.verb == "spoil" && p.count(call, s, s.arg) })
}

// count is [Providers.due] for a caller that has p.mu.
func (p *Providers) count(call ModelCall, s step, times string) bool {
	key := s.verb + " " + s.arg + "\n" + call.Prompt
	p.tries[key]++
	limit, _ := strconv.Atoi(times)
	return limit == 0 || p.tries[key] <= limit
}

// failure reads the arguments of a step such as @fail. Its status is 0 once it is spent.
func (p *Providers) failure(x exchange, s step) (status int, message string) {
	what, rest, _ := strings.Cut(s.arg, " ")
	times, after, _ := strings.Cut(rest, " ")
	if !p.due(x, s, times) {
		return 0, ""
	}
	if after != "" {
		x.w.Header().Set("Retry-After", after)
	}
	return scriptedFailure(what)
}

func scriptedFailure(what string) (status int, message string) {
	if what == "quota" {
		return http.StatusTooManyRequests, "insufficient_quota"
	}
	return Must(strconv.Atoi(what)), "scripted failure"
}

func readCall(body []byte) (call ModelCall) {
	var request struct {
		Model               string
		System              any
		Messages            []object
		MaxTokens           int `json:"max_tokens"`
		MaxCompletionTokens int `json:"max_completion_tokens"`
		Options             struct {
			NumPredict int `json:"num_predict"`
		}
	}
	_ = json.Unmarshal(body, &request) // What is not a call has no prompt.
	call = ModelCall{Model: request.Model, System: textOf(request.System), MaxTokens: cmp.Or(request.MaxTokens, request.MaxCompletionTokens, request.Options.NumPredict)}
	for _, message := range request.Messages {
		if message["role"] == "system" {
			call.System = textOf(message["content"])
		} else {
			call.Prompt = textOf(message["content"])
		}
	}
	return call
}

func (x exchange) reply(status int, body any) {
	x.w.Header().Set("Content-Type", "application/json")
	x.w.WriteHeader(status)
	_ = json.NewEncoder(x.w).Encode(body)
}

func (x exchange) fail(status int, message string) {
	var body any = errorBody(status, message)
	if x.Provider == "gemini" {
		body = []any{body}
	}
	x.reply(status, body)
}

func (x exchange) refuseKey() { x.fail(http.StatusUnauthorized, "Incorrect API key provided: "+x.Key) }

func errorBody(status int, message string) object {
	kind := map[int]string{
		400: "invalid_request_error", 401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error", 529: "overloaded_error",
	}[status]
	return object{"type": "error", "error": object{"type": cmp.Or(kind, "api_error"), "message": message}}
}
