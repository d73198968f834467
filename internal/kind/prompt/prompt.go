// Package prompt is the kind of task that makes one model call, directly or in a
// provider's batch.
package prompt

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/carbon/catalog"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/task"
)

// afterLoss stops a call that takes the daemon down with it from being paid for for ever.
var afterLoss = task.RetryPolicy{Retries: 4}

// Kind runs [api.KindPrompt] tasks.
type Kind struct {
	settings *config.Config
	home     home.Dir
	grid     kind.Grid
	meters   kind.Meters
	sign     kind.Signer
	briefs   kind.Briefs
	models   *catalog.File
	// batches holds the ids of the batches that this node is tending, which a search
	// for another task's lost one can pass over.
	batches sync.Map
	// searches holds this node's searches for lost batches, by ref.
	searches sync.Map
}

// Spec describes the kind.
func Spec(services kind.Services) kind.Spec {
	k := &Kind{
		settings: services.Settings, home: services.Home, grid: services.Grid, briefs: services.Briefs, meters: services.Meters, sign: services.Sign,
		models: catalog.Open(services.Home.Models()),
	}
	return kind.Spec{
		Name:         api.KindPrompt,
		NewInput:     func() any { return new(api.PromptInput) },
		Result:       api.PromptResult{},
		Work:         k,
		Timeout:      15 * time.Minute,
		Placement:    kind.ThisNodeIfAsked,
		TakesInput:   true,
		OutputStart:  answerStart,
		Poll:         k.poll,
		KeyTaken:     fileTaken,
		WritesIn:     outputPath,
		Estimator:    k,
		Quote:        k.quote,
		CheckCap:     k.checkCap,
		MayPass:      mayPass,
		AddToReceipt: addAnswerHash,
	}
}

// state is what a task's attempts and polls pass on to each other.
type state struct {
	// StandIns are the other candidates, best first, as provider:model.
	StandIns []string `json:"stand_ins,omitempty"`
	// OutputPath has its symbolic links resolved, as they were when it was checked.
	OutputPath string `json:"output_path,omitempty"`
	// AnswerHash is that of the answer for OutputPath.
	AnswerHash string `json:"answer_hash,omitempty"`
	// BriefBytes is what the input's brief adds to the prompt, with another task's output once that is known.
	BriefBytes int `json:"brief_bytes,omitempty"`

	Answered bool `json:"answered,omitempty"` // a whole answer is in the output
	Faults   int  `json:"faults,omitempty"`   // passing faults in a row
	Lost     int  `json:"lost,omitempty"`     // attempts whose worker went away

	InLineSince *time.Time `json:"in_line_since,omitempty"` // when it first got no turn to make a batch
	Booked      bool       `json:"booked,omitempty"`        // it has waited for that turn

	Batch    *batch `json:"batch,omitempty"`
	FellBack bool   `json:"fell_back,omitempty"` // a batch will not do, so it calls directly
	// Failure is that of a direct call, held back while the batch may yet answer.
	Failure *api.Failure `json:"failure,omitempty"`
}

// awaitsBatch reports whether the answer is to come from a batch that has been made.
func (s *state) awaitsBatch() bool { return s.Batch != nil && !s.FellBack }

// run is one attempt or poll.
type run struct {
	k      *Kind
	a      kind.Attempt
	meter  kind.Meter
	task   *task.Record
	in     api.PromptInput
	state  state
	result api.PromptResult
	// written is the length of the output, and answer the answer if it came in this run.
	written int64
	answer  *string
	// maxTokens is the input's, unless credits or a cap set the limit.
	maxTokens int64
	brief     string
}

func (k *Kind) newRun(ctx context.Context, a kind.Attempt) (*run, error) {
	r := &run{k: k, a: a, meter: k.meters(ctx, a), task: a.Task()}
	var errs [3]error
	r.in, errs[0] = kind.Decode[api.PromptInput](r.task.Input)
	r.state, errs[1] = kind.Decode[state](r.task.State)
	r.result, errs[2] = kind.Decode[api.PromptResult](r.task.Result)
	r.written, r.maxTokens = r.task.OutputBytes, r.in.MaxTokens
	return r, errors.Join(errs[:]...)
}

func (r *run) keep() { r.a.Keep(kind.Progress{Result: r.result, State: r.state}) }

func (r *run) call() provider.Call {
	return provider.Call{Model: r.result.Model, System: r.in.System, Prompt: r.brief + r.in.Prompt, MaxTokens: r.maxTokens}
}

// Run implements [kind.Work].
func (k *Kind) Run(ctx context.Context, a kind.Attempt) (any, error) {
	r, err := k.newRun(ctx, a)
	if err != nil {
		return nil, err
	}
	a.Commits().AtEnd(removeUnlessCompleted)
	switch {
	case r.state.Answered:
	case r.state.awaitsBatch(): // A restore failed it, and it has been retried.
		err = r.lookAtBatch(ctx)
	default:
		err = r.ask(ctx)
	}
	return nil, r.conclude(ctx, err)
}

func (r *run) ask(ctx context.Context) error {
	p, err := r.open()
	if err != nil {
		return kind.Fail(api.FailStart, err.Error())
	}
	r.brief, err = r.k.briefs.Preface(ctx, r.a, kind.WantedByPrompt(&r.in))
	if err == nil && r.task.Links.InputFrom != "" {
		err = r.estimateAgain(ctx)
	}
	if err != nil {
		return err
	}
	if r.wantsBatch() && provider.Batches(p.Name()) {
		return r.submit(ctx, p)
	}
	return r.callDirectly(ctx, p)
}

// open returns the task's provider or, if that has since lost its key, the next candidate's.
func (r *run) open() (*provider.Provider, error) {
	p, err := provider.Open(r.k.settings, r.result.Provider)
	if err == nil || r.state.Batch != nil {
		return p, err
	}
	for _, standIn := range r.state.StandIns {
		name, model, _ := strings.Cut(standIn, ":")
		if other, err := provider.Open(r.k.settings, name); err == nil {
			r.result.Routing = fmt.Sprintf("%s stands in for %s:%s, which has no key.", standIn, r.result.Provider, r.result.Model)
			r.result.Provider, r.result.Model = name, model
			return other, nil
		}
	}
	return nil, err
}

// conclude turns how an attempt or a poll went into the task's outcome.
func (r *run) conclude(ctx context.Context, err error) error {
	defer r.keep()
	failure, failed := errors.AsType[*api.Failure](err)
	switch {
	case r.state.Answered:
		return r.publish(ctx)
	case failed && r.state.Batch != nil:
		r.state.Failure = failure
		return &kind.PollLater{At: time.Now()}
	case failed: // A retry starts afresh.
		r.state.Faults, r.state.Lost, r.state.Booked, r.state.Failure = 0, 0, false, nil
	}
	return err
}

// Recover implements [kind.Work]. A call that was under way stays in the ledger
// with an unknown cost.
func (k *Kind) Recover(ctx context.Context, a kind.Attempt, _ time.Time) error {
	r, err := k.newRun(ctx, a)
	if err != nil {
		return err
	}
	a.Commits().AtEnd(removeUnlessCompleted)
	// Whatever was being done about a batch, the next poll finds out where it stands.
	if r.state.Batch != nil && (!r.state.FellBack || r.task.Status != api.Running) {
		a.Keep(kind.Progress{RemoteWork: new(r.remoteWork(""))})
		return &kind.PollLater{At: time.Now()}
	}
	r.state.Lost++
	if _, retry := afterLoss.Next(r.state.Lost); !retry && !r.state.Answered {
		return r.conclude(ctx, kind.Fail(api.FailWorkerLost, fmt.Sprintf("the daemon went away during %d calls in a row. Retry the task to call again", r.state.Lost)))
	}
	r.keep()
	return &kind.Later{Why: "calling again, after the daemon went away"}
}
