package acp

import (
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"
	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/acp/link"
)

// request is something that the agent has asked, and waits for.
type request struct {
	*link.Request

	params gjson.Result
	// call is the tool call that it is about, if it names one.
	call     *call
	withdraw func()
}

// Asked implements [link.Handler].
func (s *session) Asked(asked *link.Request) {
	s.meter(asked.Params)
	r := &request{Request: asked, params: gjson.ParseBytes(asked.Params), withdraw: func() {}}
	switch {
	case r.Method != sdk.ClientMethodSessionRequestPermission && r.Method != sdk.ClientMethodElicitationCreate:
		r.Unknown()
		return
	case !s.mayGrant():
		r.cancel()
		return
	}
	s.requests = append(s.requests, r)
	r.OnWithdrawn = func() { s.drop(r) }
	if r.Method == sdk.ClientMethodElicitationCreate {
		s.fillForm(r)
		return
	}
	r.call = s.callFor(r.params.Get("toolCall"))
	if questions := r.params.Get("toolCall._meta.qwenQuestions"); questions.IsArray() {
		s.answerQwen(r, questions.Array())
		return
	}
	s.decide(r)
}

// mayGrant is false after a stop or a cancel. opencode runs a command that it is allowed even then.
func (s *session) mayGrant() bool {
	select {
	case <-s.stopped:
		return false
	default:
		return s.busy() && !s.prompt.cancelled
	}
}

// decide answers a request for permission, or has a person do so.
func (s *session) decide(r *request) {
	c := r.call
	deny := func(why string) {
		entry := s.entry(c)
		s.close(c, api.Entry{Type: api.EntryDenied, Text: entry.Text, Output: why, Paths: entry.Paths})
		s.refuse(r, r.choose(sdk.PermissionOptionKindRejectOnce))
	}
	allow := func() {
		c.asking = false
		s.show(c)
		s.answer(r, r.choose(sdk.PermissionOptionKindAllowOnce))
	}
	switch {
	case s.forbids(c):
		deny("the sandbox does not let it write there")
	case !r.option(sdk.PermissionOptionKindAllowOnce).Exists():
		deny("it could only be allowed for good")
	case !s.asks():
		allow()
	default:
		c.asking = true
		s.turn.End(c.id, api.Entry{}) // It is not under way.
		r.withdraw = s.turn.Ask(agent.Question{Approval: true, Text: s.describe(c)}, func(reply agent.Reply) {
			if reply.Allowed {
				allow()
				return
			}
			s.close(c, api.Entry{}) // The turn has recorded the denial.
			s.refuse(r, r.choose(sdk.PermissionOptionKindRejectOnce))
		})
	}
}

// describe says what a person would be allowing.
func (s *session) describe(c *call) string {
	entry := s.entry(c)
	switch {
	case entry.Type == api.EntryCommand:
		return "run " + entry.Text
	case entry.Type == api.EntryEdit && c.paths != nil:
		return entry.Text
	}
	return strings.TrimSpace(entry.Text + " " + c.input)
}

func (r *request) option(kind sdk.PermissionOptionKind) gjson.Result {
	return r.params.Get(`options.#(kind=="` + string(kind) + `").optionId`)
}

// choose returns the answer that picks an option. Only those that hold once are ever picked: the others write to the agent's settings.
func (r *request) choose(kind sdk.PermissionOptionKind) link.Object {
	if !r.option(kind).Exists() {
		return link.Object{"outcome": link.Object{"outcome": "cancelled"}}
	}
	return link.Object{"outcome": link.Object{"outcome": "selected", "optionId": r.option(kind).Str}}
}

// cancel gives the answer that decides nothing.
func (r *request) cancel() {
	if r.Method == sdk.ClientMethodElicitationCreate {
		r.Answer(link.Object{"action": "cancel"})
	} else {
		r.Answer(link.Object{"outcome": link.Object{"outcome": "cancelled"}})
	}
}

func (s *session) answer(r *request, result link.Object) {
	if !s.mayGrant() {
		s.drop(r)
		return
	}
	s.forget(r)
	r.Answer(result)
}

func (s *session) refuse(r *request, result link.Object) {
	s.prompt.refused = true
	s.answer(r, result)
}

func (s *session) forget(r *request) {
	s.requests = slices.DeleteFunc(s.requests, func(other *request) bool { return other == r })
}

// drop withdraws a request from whoever was to answer it. What it asked for never ran.
func (s *session) drop(r *request) {
	s.forget(r)
	r.withdraw()
	r.cancel()
	if r.call != nil {
		s.close(r.call, api.Entry{})
	}
}

func (s *session) dropRequests() {
	for len(s.requests) > 0 {
		s.drop(s.requests[len(s.requests)-1]) // The last goes first, so that no other is shown on the way.
	}
}
