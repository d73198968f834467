package engine

import (
	"fmt"
	"slices"

	"github.com/anishathalye/porcupine"

	"github.com/longrein/longrein/api"
)

// The operations of a history, besides the stops. The last two are the worker's.
const (
	opSubmit     = "submit"
	opCancelAll  = "cancel all"
	opRetry      = "retry"
	opExpedite   = "expedite"
	opReschedule = "reschedule"
	opGet        = "get"
	opEvents     = "events"
	opBegin      = "begin"
	opEnd        = "end"
)

type opCall struct {
	op      string
	input   string // of a submit
	later   bool   // a submit has a run_at
	attempt int    // that begins or ends
	how     string // it ends
}

type opReply struct {
	Refusal   api.Code    `json:",omitzero"`
	Created   bool        `json:",omitzero"`
	Outcome   api.Outcome `json:",omitzero"`
	Cancelled int         `json:",omitzero"`
	Task      taskView    `json:",omitzero"`
	History   string      `json:",omitzero"`
}

type taskView struct {
	ID       string
	Status   api.Status
	Attempts int
	Result   int       `json:",omitzero"` // the attempt whose result it has
	HasError bool      `json:",omitzero"`
	Stop     modelStop `json:",omitzero"`
}

// keyState is all that there is under one idempotency key. Like [model], it owes nothing to package task.
type keyState struct {
	taskView

	input   string
	held    bool
	history string
}

var oneKey = porcupine.Model{
	Init: func() any { return keyState{} },
	Step: func(state, call, reply any) (bool, any) {
		s, got := state.(keyState), reply.(opReply)
		want, possible := s.apply(call.(opCall), got.Task.ID)
		return possible && got == want, s
	},
}

// apply returns the reply that a call must get. newID is the id for a task that it creates.
func (s *keyState) apply(c opCall, newID string) (reply opReply, possible bool) {
	switch c.op {
	case opSubmit:
		return s.submit(c, newID), true
	case verbCancel, verbInterrupt:
		return opReply{Outcome: s.stop(c.op)}, true
	case opCancelAll:
		if s.Status == api.Scheduled || s.Status == api.Queued {
			s.stop(verbCancel)
			reply.Cancelled = 1
		}
	case opRetry:
		return s.control(api.Queued, api.Failed), true
	case opExpedite:
		return s.control(api.Queued, api.Scheduled), true
	case opReschedule:
		return s.control(api.Scheduled, api.Scheduled, api.Queued), true
	case opGet:
		reply.Task = s.taskView
	case opEvents:
		reply.History = s.history
	case opBegin:
		return reply, s.begin(c.attempt)
	case opEnd:
		return reply, s.end(c.attempt, c.how)
	}
	return reply, true
}

func (s *keyState) become(status api.Status) {
	if status != s.Status {
		s.history += fmt.Sprintf("%s>%s ", s.Status, status)
		s.Status = status
	}
}

func (s *keyState) submit(c opCall, newID string) opReply {
	switch {
	case s.ID != "" && s.input != c.input:
		return opReply{Refusal: "conflict"}
	case s.ID != "":
		return opReply{Task: s.taskView}
	case c.later:
		s.become(api.Scheduled)
	default:
		s.become(api.Queued)
	}
	s.ID, s.input = newID, c.input
	return opReply{Created: true, Task: s.taskView}
}

func (s *keyState) control(to api.Status, from ...api.Status) opReply {
	if !slices.Contains(from, s.Status) {
		return opReply{Refusal: "conflict"}
	}
	s.HasError = false
	s.become(to)
	return opReply{Task: s.taskView}
}

func (s *keyState) stop(verb string) api.Outcome {
	outcome, becomes := promisedStop(verb, s.Status)
	if becomes != "" {
		s.Stop = modelStop{By: "local", Was: s.Status}
		s.become(becomes)
		if !s.held {
			s.confirm("not_started")
		}
	}
	return outcome
}

func (s *keyState) confirm(witness api.Witness) {
	s.Stop.ConfirmedBy = witness
	s.history += "stop_confirmed "
}

func (s *keyState) begin(attempt int) (possible bool) {
	if s.Status != api.Queued || attempt != s.Attempts+1 {
		return false
	}
	s.Attempts, s.held = attempt, true
	s.become(api.Running)
	return true
}

// end takes "" for an attempt that the engine dropped before its kind saw it, which only a stop allows.
func (s *keyState) end(attempt int, how string) (possible bool) {
	if !s.held || attempt != s.Attempts {
		return false
	}
	s.held = false
	if s.Stop.Was != "" {
		s.confirm("worker")
		return true
	}
	s.Result, s.HasError = attempt, how == endsFailed
	s.become(map[string]api.Status{endsWell: api.Completed, endsFailed: api.Failed, endsLater: api.Queued}[how])
	return how != ""
}
