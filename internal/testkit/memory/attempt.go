// Package memory has an attempt that keeps in memory what the engine would store, for the tests of kinds.
package memory

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

// Attempt implements [kind.Attempt] for one goroutine. It serves for all of a task's attempts.
type Attempt struct {
	Record  task.Record
	Env     map[string]string
	Scratch string
	// Steers are the pending ones, and Given is the answer to Record.Question, if a test sets one.
	Steers []api.Steer
	Given  *task.Answer

	Output           strings.Builder
	Activities       []string
	Taken            []int
	Entries, Running []api.Entry
	Diff             string

	atEnd []kind.Step
}

// Services adds what takes the transcripts, the diffs and the costs of such attempts.
func Services(services kind.Services) kind.Services {
	services.Transcripts = func(_ context.Context, a kind.Attempt) kind.Transcript { return parts{Attempt: a.(*Attempt)} }
	services.Diffs = diffs{}
	services.Meters = func(_ context.Context, a kind.Attempt) kind.Meter { return meter{a: a.(*Attempt)} }
	return services
}

// Task implements [kind.Attempt].
func (a *Attempt) Task() *task.Record { return &a.Record }

// Marker implements [kind.Attempt].
func (a *Attempt) Marker() string { return a.Record.ID }

// Closing implements [kind.Attempt].
func (*Attempt) Closing() context.Context { return context.Background() }

// Write implements [kind.Attempt].
func (a *Attempt) Write(p []byte) (int, error) { return a.Output.Write(p) }

// Doing implements [kind.Attempt].
func (a *Attempt) Doing(activity string) { a.Activities = append(a.Activities, activity) }

// Killed implements [kind.Attempt].
func (*Attempt) Killed(proc.Killed) {}

// Sync implements [kind.Attempt].
func (*Attempt) Sync(context.Context) error { return nil }

// Keep implements [kind.Attempt].
func (a *Attempt) Keep(p kind.Progress) {
	a.Record.Result = testkit.Must(json.Marshal(p.Result))
	a.Record.State = testkit.Must(json.Marshal(p.State))
	a.Record.Thread = p.Thread
	a.Record.ExclusiveKeys = p.ExclusiveKeys
}

// Stored implements [kind.Attempt].
func (a *Attempt) Stored() kind.Stored { return stored{a: a} }

// Steering implements [kind.Attempt].
func (a *Attempt) Steering() kind.Steering { return parts{Attempt: a} }

// Questions implements [kind.Attempt].
func (a *Attempt) Questions() kind.Questions { return parts{Attempt: a} }

// Tending implements [kind.Attempt]. No task in memory has children.
func (*Attempt) Tending() kind.Tending { return nil }

// Commits implements [kind.Attempt].
func (a *Attempt) Commits() kind.Commits { return commits{a: a} }

// Children implements [kind.Attempt]. Only the engine can start one.
func (*Attempt) Children() kind.Children { return nil }

// End ends the task, and runs the steps that were left for that.
func (a *Attempt) End(ctx context.Context) {
	a.Record.FinishedAt = new(time.Now())
	a.Record.Question = nil
	for _, step := range a.atEnd {
		if err := step(ctx, nil, &a.Record); err != nil {
			panic(err)
		}
	}
	a.atEnd = nil
}

type stored struct {
	kind.Stored

	a *Attempt
}

func (s stored) Env() (map[string]string, error) { return s.a.Env, nil }
func (s stored) Dir() string                     { return s.a.Scratch }

type commits struct {
	kind.Commits

	a *Attempt
}

func (c commits) AtEnd(step kind.Step) { c.a.atEnd = append(c.a.atEnd, step) }

type parts struct{ *Attempt }

func (p parts) Pending() ([]api.Steer, <-chan struct{}) { return slices.Clone(p.Steers), nil }

func (p parts) Took(id int) {
	p.Taken = append(p.Taken, id)
	p.Steers = slices.DeleteFunc(p.Steers, func(steer api.Steer) bool { return steer.ID == id })
}

func (p parts) Ask(q api.Question, _ time.Duration) { p.Record.Question = &q }
func (p parts) Withdraw()                           { p.Record.Question = nil }

func (p parts) Answer() *task.Answer {
	answer := p.Given
	p.Given = nil
	return answer
}

func (p parts) Update(ended, running []api.Entry) {
	p.Entries = append(p.Entries, ended...)
	p.Running = running
}

type diffs struct{}

func (diffs) Offer(context.Context, kind.Attempt, func(context.Context) (string, error)) {}
func (diffs) Keep(a kind.Attempt, diff string)                                           { a.(*Attempt).Diff = diff }

type meter struct {
	kind.Meter

	a *Attempt
}

func (meter) CheckRoom() (*int64, error)          { return nil, nil }
func (m meter) Report(total int64, _ func(error)) { m.a.Record.Cost.Known = &total }
