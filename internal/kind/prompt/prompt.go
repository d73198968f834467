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
	// throttles holds a throttle for each provider:model that rows have called.
	throttles sync.Map
}

func newKind(services kind.Services) *Kind {
	return &Kind{
		settings: services.Settings, home: services.Home, grid: services.Grid, briefs: services.Briefs, meters: services.Meters, sign: services.Sign,
		models: catalog.Open(services.Home.Models()),
	}
}

// Spec describes the kind.
func Spec(services kind.Services) kind.Spec {
	k := newKind(services)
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

		Normalise:         normalise,
		TakesAttachments:  true,
		MayHaveAttachment: hasAttachment,
		WaitsForParent:    waitsForGroup,
	}
}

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
	// These are set by prepare.
	brief, attachedText string
	files               []provider.File
	format              *provider.Format
	// misfit says how the answer fails to fit the schema.
	misfit error
}

func (k *Kind) newRun(ctx context.Context, a kind.Attempt) (*run, error) {
	r := &run{k: k, a: a, meter: k.meters(ctx, a), task: a.Task()}
	var errs [3]error
	r.in, errs[0] = kind.Decode[api.PromptInput](r.task.Input)
	r.state, errs[1] = kind.Decode[state](r.task.State)
	r.result, errs[2] = kind.Decode[api.PromptResult](r.task.Result)
	r.written, r.maxTokens = r.task.OutputBytes, r.in.MaxTokens
	if r.state.Row != nil || r.state.Batch != nil { // A row may be waiting for the answer of a stopped task that is none itself.
		a.Commits().AtEnd(r.indexRow)
	}
	return r, errors.Join(errs[:]...)
}

func (r *run) keep() { r.a.Keep(kind.Progress{Result: r.result, State: r.state}) }

func (r *run) call() provider.Call {
	return provider.Call{Model: r.result.Model, System: r.in.System, Prompt: r.brief + r.attachedText + r.in.Prompt, MaxTokens: r.maxTokens, Files: r.files, Format: r.format}
}

// prepare reads all that goes with the prompt. Its error is the attempt's outcome.
func (r *run) prepare(ctx context.Context, groupFiles *[]byte) (err error) {
	r.format, err = formatFor(&r.in, r.result.Provider)
	if err != nil {
		return kind.Fail(api.FailStart, err.Error())
	}
	r.brief, err = r.k.briefs.Preface(ctx, r.a, kind.WantedByPrompt(&r.in))
	if err != nil {
		return err
	}
	return r.loadAttachments(ctx, groupFiles)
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
	err = r.prepare(ctx, new([]byte))
	if err == nil && r.task.Links.InputFrom != "" {
		err = r.estimateAgain(ctx)
	}
	if err != nil {
		return err
	}
	switch {
	case !r.wantsBatch() || !provider.Batches(p.Name()):
		return r.callDirectly(ctx, p)
	case r.state.Row != nil: // It has been given a later deadline.
		r.state.Row.Direct = false
		return &kind.Later{Why: "waiting for its group's next batch"}
	}
	return r.submit(ctx, p)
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
		r.state.Faults = 0
		r.state.Lost = 0
		r.state.Booked = false
		r.state.Failure = nil
		r.state.AskedAgain = false
		if r.state.Row != nil {
			r.state.Row = new(rowState)
		}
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
