package testkit

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// AgentModel is a scripted endpoint for the real Claude, Gemini, opencode and Qwen.
// It speaks Anthropic's Messages, Gemini's generateContent and OpenAI's Chat Completions.
//
// Its script is the lines that start with "@", in the latest prompt that has any.
// The first seven steps mean what they do to [CodexModel]:
//
//	@say TEXT         a message
//	@drip TEXT        the start of a message, which then never ends
//	@gate NAME        nothing, until the test calls Open(NAME)
//	@recall           a message that repeats the thread's prompts
//	@run COMMAND      a shell command, waited for
//	@start COMMAND    a shell command, left running
//	@patch PATH TEXT  a new file, through the agent's own tool
//	@think TEXT       a thought
//	@ask QUESTION     a question for the user, with the choices Red and Blue
//	@call TOOL JSON   any tool
//	@cut              the end of the response, for want of tokens
//	@fail WHAT        an HTTP status, or: limit SECONDS
//
// A script that ends with a tool is followed by a message with the tool's output. With no
// script the answer is "ok". A response uses 100 tokens of input and 20 of output.
type AgentModel struct {
	gates

	URL string

	mu       sync.Mutex
	requests []AgentRequest
}

// AgentRequest is what the model was asked, other than for a title or the like.
type AgentRequest struct {
	Model string
	// Prompt is the latest prompt that has a script, and Body the whole request.
	Prompt, Body string
}

// NewAgentModel serves until the test ends.
func NewAgentModel(tb testing.TB) *AgentModel {
	m := &AgentModel{}
	m.URL = serveUntilEnd(tb, m)
	return m
}

// Requests returns what has been asked so far.
func (m *AgentModel) Requests() []AgentRequest {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.requests)
}

// conversation is a request, in whichever API it came.
type conversation struct {
	history

	model string
	tools []string
}

// heard adds text from the user. Text without a script is the agent's own addition.
func (c *conversation) heard(text string) {
	if steps(text) != nil {
		c.prompts, c.outputs = append(c.prompts, text), nil
	}
}

// dialect reads a request of one API, and writes its response.
type dialect interface {
	read(body []byte) conversation
	begin()
	say(text string)
	think(text string)
	call(tool string, input object)
	end(how responseEnd)
	// refusal is the body of an error. A limit resets in so many seconds, if that is not 0.
	refusal(status, resetsIn int) object
}

// responseEnd is why a response ends.
type responseEnd int

const (
	finished responseEnd = iota
	calledTool
	outOfTokens
)

func (m *AgentModel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var d dialect
	switch path := r.URL.Path; {
	case strings.HasSuffix(path, "/messages"):
		d = &anthropicDialect{w: w}
	case strings.HasSuffix(path, "/chat/completions"):
		d = openAIDialect{w}
	case strings.HasSuffix(strings.ToLower(path), "generatecontent"):
		d = geminiDialect{w, path}
	}
	var body json.RawMessage
	if d == nil || json.NewDecoder(r.Body).Decode(&body) != nil {
		http.NotFound(w, r)
		return
	}
	c := d.read(body)
	script := []step{{"say", "A title"}}
	if len(c.tools) > 0 {
		prompt := last(c.prompts)
		script = stillToDo(steps(prompt), c.outputs)
		m.mu.Lock()
		m.requests = append(m.requests, AgentRequest{c.model, prompt, string(body)})
		m.mu.Unlock()
	}
	if script[0].verb == "fail" {
		refuseRequest(w, d, script[0].arg)
		return
	}
	m.play(d, r, script, c)
}

func last(texts []string) string { return strings.Join(texts[max(0, len(texts)-1):], "") }

// stillToDo returns the steps after the last tool that has answered.
func stillToDo(script []step, outputs []string) []step {
	for done := len(outputs); done > 0 && len(script) > 0; script = script[1:] {
		if script[0].isTool() || script[0].verb == "ask" {
			done--
		}
	}
	if len(script) == 0 {
		return []step{{"say", cmp.Or(last(outputs), "ok")}}
	}
	return script
}

func (m *AgentModel) play(d dialect, r *http.Request, script []step, c conversation) {
	d.begin()
	for _, s := range script {
		switch s.verb {
		case "say":
			d.say(s.arg)
		case "think":
			d.think(s.arg)
		case "recall":
			d.say(strings.Join(c.prompts, "\n--\n"))
		case "drip":
			d.say(s.arg)
			<-r.Context().Done()
			return
		case "gate":
			select {
			case <-m.gate(s.arg):
			case <-r.Context().Done():
				return
			}
		case "cut":
			d.end(outOfTokens)
			return
		default:
			d.call(agentTool(s, c.tools))
			d.end(calledTool)
			return
		}
	}
	d.end(finished)
}

func refuseRequest(w http.ResponseWriter, d dialect, what string) {
	status, resetsIn := http.StatusTooManyRequests, 0
	if seconds, ok := strings.CutPrefix(what, "limit "); ok {
		resetsIn = Must(strconv.Atoi(seconds))
		w.Header().Set("Retry-After", seconds)
	} else {
		status = Must(strconv.Atoi(what))
	}
	body := d.refusal(status, resetsIn)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

// agentTool returns the call that carries out a step, for the agent that offers these tools.
func agentTool(s step, offered []string) (name string, input object) {
	whichever := func(names ...string) string {
		return names[max(0, slices.IndexFunc(names, func(name string) bool { return slices.Contains(offered, name) }))]
	}
	first, rest, _ := strings.Cut(s.arg, " ")
	switch s.verb {
	case "call":
		_ = json.Unmarshal([]byte(rest), &input)
		return first, input
	case "ask":
		choices := []object{{"label": "Red", "description": "warm"}, {"label": "Blue", "description": "cool"}}
		question := object{"question": s.arg, "header": "Colour", "options": choices, "multiSelect": false}
		return whichever("AskUserQuestion", "ask_user_question"), object{"questions": []object{question}}
	case "patch":
		name = whichever("write_file", "Write", "write")
		if name == "write" {
			return name, object{"filePath": first, "content": rest + "\n"}
		}
		return name, object{"file_path": first, "content": rest + "\n"}
	}
	name, input = whichever("run_shell_command", "Bash", "bash"), object{"command": s.arg, "description": "A scripted command"}
	switch {
	case name == "run_shell_command":
		input["is_background"] = s.verb == "start"
	case name == "Bash":
		input["run_in_background"] = s.verb == "start"
	case s.verb == "start": // opencode leaves that to the shell.
		input["command"] = "(" + s.arg + ") >/dev/null 2>&1 &"
	}
	return name, input
}
