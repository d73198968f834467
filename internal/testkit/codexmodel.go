package testkit

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// CodexModel is a scripted endpoint of the Responses API, for the real Codex.
//
// Its script is the lines of the latest prompt that start with "@":
//
//	@say TEXT          a message
//	@drip TEXT         the start of a message, which then never ends
//	@gate NAME         nothing, until the test calls Open(NAME)
//	@recall            a message that repeats the thread's prompts
//	@run COMMAND       a shell command, waited for
//	@start COMMAND     a shell command, left running
//	@escalate COMMAND  a shell command that asks to leave the sandbox
//	@patch PATH TEXT   a new file, through apply_patch
//	@ask QUESTION      a question, with the options Red and Blue, that Codex does not wait on
//	@call TOOL JSON    any function tool, as NAME or NAMESPACE.NAME
//	@header NAME VALUE a header of the response, before anything else in it
//	@fail WHAT         an HTTP status, or: context, quota, refresh, limit SECONDS, error STATUS JSON
//
// A script that ends with a tool is followed by a message with the tool's output.
// A prompt with no script gets the one from [CodexModel.Otherwise], or "ok".
type CodexModel struct {
	gates

	URL string

	mu        sync.Mutex
	requests  []CodexRequest
	open      int
	otherwise string
}

// CodexRequest is what the model was asked.
type CodexRequest struct {
	Model, Effort, Tier string
	// Prompt is the latest prompt, and Body the whole request.
	Prompt, Body string
}

// NewCodexModel serves until the test ends.
func NewCodexModel(tb testing.TB) *CodexModel {
	m := &CodexModel{}
	m.URL = serveUntilEnd(tb, m)
	return m
}

// CodexConfig returns a config.toml with which Codex uses the endpoint at url, and
// nothing else on the network. Its provider's table comes last.
func CodexConfig(url string) string {
	return `model_provider = "scripted"
check_for_update_on_startup = false
cli_auth_credentials_store = "file"
analytics.enabled = false
feedback.enabled = false
otel.metrics_exporter = "none"
features = { plugins = false, remote_plugin = false, apps = false, daemon_auto_start = false, daemon_updates = false, in_app_updates = false }
sandbox_workspace_write = { exclude_slash_tmp = true, exclude_tmpdir_env_var = true }

[model_providers.scripted]
name = "scripted"
base_url = "` + url + `/v1"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
`
}

// Requests returns what has been asked so far.
func (m *CodexModel) Requests() []CodexRequest {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.requests)
}

// Asked counts the requests whose latest prompt holds text.
func (m *CodexModel) Asked(text string) int {
	return len(slices.DeleteFunc(m.Requests(), func(r CodexRequest) bool { return !strings.Contains(r.Prompt, text) }))
}

// InFlight counts the requests that are still being answered.
func (m *CodexModel) InFlight() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.open
}

// Otherwise sets the script for prompts that have none.
func (m *CodexModel) Otherwise(script string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.otherwise = script
}

type object = map[string]any

// history is what a request says has happened.
type history struct {
	prompts []string
	outputs []string // of the tools that have been called since the latest prompt
}

func readHistory(items []object) (h history) {
	for _, item := range items {
		kind, _ := item["type"].(string)
		switch text := textOf(item["content"]); {
		case strings.HasSuffix(kind, "_call_output"):
			h.outputs = append(h.outputs, textOf(item["output"]))
		case strings.HasPrefix(text, "<") || strings.HasPrefix(text, "# AGENTS.md"): // Codex's own additions
		case item["role"] == "user" || kind == "agent_message" && strings.Contains(text, "NEW_TASK"):
			h.prompts, h.outputs = append(h.prompts, text), nil
		}
	}
	return h
}

func textOf(content any) string {
	text, _ := content.(string)
	parts, _ := content.([]any)
	for _, part := range parts {
		for _, key := range []string{"text", "encrypted_content"} {
			if piece, ok := part.(object)[key].(string); ok {
				text += piece + "\n"
			}
		}
	}
	return strings.TrimSpace(text)
}

func (m *CodexModel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var raw json.RawMessage
	var body struct {
		Model       string
		Input       []object
		Reasoning   struct{ Effort string }
		ServiceTier string `json:"service_tier"`
	}
	if json.NewDecoder(r.Body).Decode(&raw) != nil || json.Unmarshal(raw, &body) != nil {
		http.NotFound(w, r)
		return
	}
	h := readHistory(body.Input)
	var prompt string
	if len(h.prompts) > 0 {
		prompt = h.prompts[len(h.prompts)-1]
	}
	m.mu.Lock()
	m.requests = append(m.requests, CodexRequest{body.Model, body.Reasoning.Effort, body.ServiceTier, prompt, string(raw)})
	m.open++
	script := steps(prompt)
	if script == nil {
		script = steps(m.otherwise)
	}
	m.mu.Unlock()
	defer func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.open--
	}()
	m.play(&codexReply{w: w}, r, script, h)
}

type step struct{ verb, arg string }

func (s step) isTool() bool {
	return slices.Contains([]string{"run", "start", "escalate", "patch", "ask", "call"}, s.verb)
}

func steps(script string) (all []step) {
	for line := range strings.Lines(script) {
		if line, ok := strings.CutPrefix(strings.TrimSpace(line), "@"); ok {
			verb, arg, _ := strings.Cut(line, " ")
			all = append(all, step{verb, arg})
		}
	}
	return all
}

// play goes on from the last tool that has answered, up to the next tool.
func (m *CodexModel) play(reply *codexReply, r *http.Request, script []step, h history) {
	for done := len(h.outputs); done > 0 && len(script) > 0; script = script[1:] {
		if script[0].isTool() {
			done--
		}
	}
	if len(script) == 0 {
		script = []step{{"say", cmp.Or(strings.Join(h.outputs[max(0, len(h.outputs)-1):], ""), "ok")}}
	}
	for _, s := range script {
		switch s.verb {
		case "say":
			reply.message(s.arg, true)
		case "recall":
			reply.message(strings.Join(h.prompts, "\n--\n"), true)
		case "drip":
			reply.message(s.arg, false)
			<-r.Context().Done()
			return
		case "gate":
			select {
			case <-m.gate(s.arg):
			case <-r.Context().Done():
				return
			}
		case "header":
			name, value, _ := strings.Cut(s.arg, " ")
			reply.w.Header().Set(name, value)
		case "fail":
			reply.fail(s.arg)
			return
		default:
			reply.event("response.output_item.done", object{"item": toolCall(s)})
		}
		if s.isTool() {
			break
		}
	}
	reply.event("response.completed", object{"response": object{"id": rand.Text(), "usage": object{
		"input_tokens": 70, "input_tokens_details": object{"cached_tokens": 10},
		"output_tokens": 30, "output_tokens_details": object{"reasoning_tokens": 4}, "total_tokens": 100,
	}}})
}

func toolCall(s step) object {
	call := object{"type": "function_call", "call_id": rand.Text(), "name": "exec_command"}
	args := object{"cmd": s.arg, "login": false, "yield_time_ms": 30_000}
	first, rest, _ := strings.Cut(s.arg, " ")
	switch s.verb {
	case "call":
		if namespace, name, ok := strings.Cut(first, "."); ok {
			call["namespace"], first = namespace, name
		}
		call["name"], call["arguments"] = first, rest
		return call
	case "ask":
		call["name"] = "request_user_input_async"
		args = object{"questions": []object{{"title": s.arg, "options": []string{"Red", "Blue"}}}}
	case "start":
		args["yield_time_ms"] = 250
	case "escalate":
		args["sandbox_permissions"], args["justification"] = "require_escalated", "the script says so"
	case "patch":
		args["cmd"] = "apply_patch <<'END'\n*** Begin Patch\n*** Add File: " + first + "\n+" + rest + "\n*** End Patch\nEND"
	}
	call["arguments"] = string(Must(json.Marshal(args)))
	return call
}

type codexReply struct{ w http.ResponseWriter }

func (c *codexReply) event(kind string, fields object) { sendEvent(c.w, kind, fields) }

// sendEvent writes a server-sent event whose data names its type too.
func sendEvent(w http.ResponseWriter, kind string, fields object) {
	fields["type"] = kind
	w.Header().Set("Content-Type", "text/event-stream")
	_, _ = fmt.Fprintf(w, "event: %s\ndata: %s\n\n", kind, Must(json.Marshal(fields)))
	_ = http.NewResponseController(w).Flush()
}

func (c *codexReply) message(text string, whole bool) {
	item := object{"type": "message", "role": "assistant", "id": "msg_" + rand.Text(), "content": []object{}}
	c.event("response.output_item.added", object{"item": item})
	c.event("response.output_text.delta", object{"item_id": item["id"], "delta": text})
	if whole {
		item["content"] = []object{{"type": "output_text", "text": text}}
		c.event("response.output_item.done", object{"item": item})
	}
}

func (c *codexReply) fail(arg string) {
	what, detail, _ := strings.Cut(arg, " ")
	status, _ := strconv.Atoi(what)
	fault := object{"message": cmp.Or(detail, "scripted failure")}
	switch what {
	case "context", "quota":
		fault["code"] = map[string]string{"context": "context_length_exceeded", "quota": "insufficient_quota"}[what]
		c.event("response.failed", object{"response": object{"id": rand.Text(), "error": fault}})
		return
	case "error":
		code, fields, _ := strings.Cut(detail, " ")
		status, fault = Must(strconv.Atoi(code)), object{"message": "scripted failure"}
		_ = json.Unmarshal([]byte(fields), &fault)
	case "refresh":
		status, fault["message"] = http.StatusUnauthorized, "Your access token could not be refreshed because your refresh token was already used."
	case "limit":
		reset := time.Now().Unix() + int64(Must(strconv.Atoi(detail)))
		status, fault = http.StatusTooManyRequests, object{"type": "usage_limit_reached", "resets_at": reset}
		c.w.Header().Set("X-Codex-Primary-Used-Percent", "100")
		c.w.Header().Set("X-Codex-Primary-Window-Minutes", "300")
		c.w.Header().Set("X-Codex-Primary-Reset-At", strconv.FormatInt(reset, 10))
	}
	c.w.Header().Set("Content-Type", "application/json")
	c.w.WriteHeader(status)
	_ = json.NewEncoder(c.w).Encode(object{"error": fault})
}
