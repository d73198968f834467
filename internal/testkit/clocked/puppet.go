package clocked

import (
	"context"
	"encoding/json"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/feature/transcripts"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/testkit"
)

// The kinds of puppet, whose attempts do as the test tells them. Each has one slot.
const (
	Plain   = "plain"
	Agent   = api.KindAgent   // It has a transcript and an environment, and a key needs a right for it.
	Command = api.KindCommand // It has an environment, and is only for people.
)

// Input is that of a puppet.
type Input struct {
	Hold bool `json:"hold,omitempty"` // It goes on until the test or a stop ends it.
	Deaf bool `json:"deaf,omitempty"` // Only the test can end it.
	Fail bool `json:"fail,omitempty"`
}

// Request asks for a puppet.
func Request(kindName string, in Input) api.SubmitRequest {
	return api.SubmitRequest{Kind: kindName, Input: testkit.Must(json.Marshal(in))}
}

// Group asks for a group.
func Group(tasks ...api.SubmitRequest) api.SubmitRequest {
	return api.SubmitRequest{Kind: api.KindGroup, Input: testkit.Must(json.Marshal(api.GroupInput{Tasks: tasks}))}
}

// Held is an attempt that waits to be told how to end.
type Held struct {
	kind.Attempt

	Transcript kind.Transcript
	End        chan error
}

// Next waits for a held or deaf puppet to start.
func (w *World) Next() *Held {
	w.Helper()
	held := testkit.Receive(w, "an attempt", w.started)
	w.Cleanup(func() { close(held.End) })
	return held
}

type puppet struct {
	world       *World
	transcripts *transcripts.Transcripts
}

func (w *World) puppets(t *transcripts.Transcripts) []kind.Spec {
	spec := kind.Spec{NewInput: func() any { return new(Input) }, Work: puppet{w, t}, Concurrency: 1}
	plain, agent, command := spec, spec, spec
	plain.Name = Plain
	agent.Name, agent.RunsPrograms, agent.RecordsTranscripts = Agent, true, true
	command.Name, command.RunsPrograms, command.PeopleOnly = Command, true, true
	return []kind.Spec{plain, agent, command}
}

func (p puppet) Check(context.Context, *kind.Submission) (kind.Accepted, error) {
	if refusal := p.world.Refusal.Load(); refusal != nil {
		return kind.Accepted{}, refusal
	}
	return kind.Accepted{Title: "A puppet"}, nil
}

func (p puppet) Run(ctx context.Context, a kind.Attempt) (any, error) {
	in := testkit.Must(kind.Decode[Input](a.Task().Input))
	_, _ = a.Write([]byte("the puppet's output"))
	if in.Fail {
		return nil, kind.Fail("told_to_fail", "the puppet's error message")
	}
	if !in.Hold && !in.Deaf {
		return nil, nil
	}
	held := &Held{a, p.transcripts.Open(ctx, a), make(chan error, 1)}
	p.world.started <- held
	stopped := ctx.Done()
	if in.Deaf {
		stopped = nil
	}
	select {
	case err := <-held.End:
		return nil, err
	case <-stopped:
		return nil, context.Cause(ctx)
	}
}

func (puppet) Recover(context.Context, kind.Attempt, time.Time) error {
	return kind.Fail(api.FailWorkerLost, "its daemon went away")
}
