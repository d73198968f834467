// Package ingest is the kind of task that gathers evidence from one source: a page,
// a file or a Spotify track. A crawl, which is a parent of such tasks, is a kind of its own.
package ingest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/evidence/index"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
	"github.com/longrein/longrein/internal/kind/ingest/spotify"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

var (
	// afterLoss stops a source that takes the daemon down with it from being read for ever.
	afterLoss = task.RetryPolicy{Retries: 4}
	// whenBusy gives a server that asks for a short wait that wait, a few times.
	whenBusy = task.RetryPolicy{Retries: 3, LongestWait: time.Minute}
)

// Kind runs [api.KindContext] tasks.
type Kind struct {
	settings *config.Config
	home     home.Dir
	db       store.DB
	meters   kind.Meters
	spotify  spotify.Client
	memory   *budget.Pool
	merging  sync.Mutex
}

func newKind(services kind.Services) *Kind {
	return &Kind{settings: services.Settings, home: services.Home, db: services.DB, meters: services.Meters, memory: budget.NewPool(sourceMemory)}
}

// Spec describes the kind.
func Spec(services kind.Services) kind.Spec {
	return kind.Spec{
		Name:             api.KindContext,
		NewInput:         func() any { return new(api.ContextInput) },
		Result:           api.ContextResult{},
		Work:             newKind(services),
		Timeout:          5 * time.Minute,
		Normalise:        normalise,
		TakesAttachments: true,
		MayPass:          mayPass,
		HandOver: func(input any) string {
			if input.(*api.ContextInput).Crawl {
				return api.KindCrawl
			}
			return ""
		},
	}
}

// mayPass is [kind.Spec.MayPass]. A source that was refused, or cannot be read, would be so again.
func mayPass(failure *api.Failure) bool {
	return slices.Contains([]string{
		fetch.CodeUnreachable, fetch.CodeUnavailable, fetch.CodeTimeout, fetch.CodeEndless, fetch.CodeBrokenReply, fetch.CodeProviderOutage,
		api.FailTimeout, api.FailWorkerLost, api.FailInternal,
	}, failure.Code)
}

// state is what a task's attempts pass on to each other.
type state struct {
	Lost  int `json:"lost,omitempty"`  // attempts whose worker went away
	Waits int `json:"waits,omitempty"` // that the source has asked for
	// Text is the hash of the text that the output has from TextAt on, in whole or in part.
	Text   string `json:"text,omitempty"`
	TextAt int64  `json:"text_at,omitempty"`

	// Start is a crawl's first address, as its site spells it. Delay is what that site asks for before each request.
	Start string        `json:"start,omitempty"`
	Delay time.Duration `json:"delay,omitempty"`
}

// run is one attempt.
type run struct {
	k      *Kind
	a      kind.Attempt
	meter  kind.Meter
	task   *task.Record
	in     api.ContextInput
	state  state
	result api.ContextResult
	memory *budget.Allocation

	found []evidence.Finding
	// missed says, by topic, why a provider that has the topic gave nothing.
	missed map[api.Topic]string
	// wantsNoText is set for a page of a crawl that has nothing to store, and lacks nothing.
	wantsNoText bool
	// calls are those that have begun and not ended.
	calls []ledger.Outcome
}

func (k *Kind) newRun(a kind.Attempt) (*run, error) {
	r := &run{k: k, a: a, task: a.Task(), missed: map[api.Topic]string{}}
	r.result = api.ContextResult{Artists: []api.ContextArtist{}, Gaps: []api.ContextGap{}}
	var inErr, stateErr error
	r.in, inErr = kind.Decode[api.ContextInput](r.task.Input)
	r.state, stateErr = kind.Decode[state](r.task.State)
	return r, errors.Join(inErr, stateErr)
}

func (r *run) keep() { r.a.Keep(kind.Progress{State: r.state}) }

// Run implements [kind.Work]. The evidence appears with the transaction that ends
// the task, so a cancel leaves all of it or none.
func (k *Kind) Run(ctx context.Context, a kind.Attempt) (any, error) {
	r, err := k.newRun(a)
	if err != nil {
		return nil, err
	}
	r.meter = k.meters(ctx, a)
	r.memory = k.memory.Allocation(r.owner())
	defer r.memory.Release()
	if err := r.gather(ctx); err != nil {
		return nil, r.waitOrFail(err)
	}
	findings, err := evidence.Prepare(evidence.Request{
		Workspace: r.task.WorkspaceID, ID: r.task.ID, Title: r.result.Title, URL: r.in.URL, Found: r.found,
	})
	if err != nil {
		return nil, err
	}
	if err := r.stage(ctx, findings); err != nil {
		return nil, err
	}
	k.mergeIndex(ctx, r.task.WorkspaceID)
	a.Commits().OnCompletion(func(ctx context.Context, tx *taskdb.Tx, t *task.Record) error {
		collections, err := evidence.CollectionsOf(ctx, tx, t)
		if err == nil {
			_, err = evidence.Accept(ctx, tx, findings, collections...)
		}
		return err
	})
	r.result.SubjectIDs = findings.SubjectIDs()
	r.noteGaps()
	if len(r.result.Gaps) > 0 {
		return r.result, kind.ErrGaps
	}
	return r.result, nil
}

func (r *run) gather(ctx context.Context) error {
	if trackID(r.in.URL) != "" {
		return r.readTrack(ctx)
	}
	crawl, err := r.crawlState(ctx)
	switch {
	case err == nil && crawl == nil:
		return r.readPage(ctx)
	case err == nil:
		err = r.readCrawled(ctx, crawl.Delay)
	}
	return laterIfDatabaseIsAway(ctx, err)
}

func laterIfDatabaseIsAway(ctx context.Context, err error) error {
	switch {
	case err != nil && ctx.Err() != nil:
		return context.Cause(ctx)
	case store.Unavailable(err):
		return &kind.Later{At: new(time.Now().Add(5 * time.Second)), Why: "waiting for the database"}
	}
	return err
}

// stage stores the bulk of the evidence ahead of the task's end. It waits for a database that is away.
func (r *run) stage(ctx context.Context, findings *evidence.Findings) error {
	for {
		err := evidence.Stage(ctx, r.k.db, findings, r.task.Claim)
		if ctx.Err() == nil && !store.Unavailable(err) {
			return err
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(time.Second):
		}
	}
}

// mergeIndex has each request do a share of the merging, so that briefs stay quick while thousands of pages arrive.
// One at a time is enough. A chore does what is left, and logs an error that lasts.
func (k *Kind) mergeIndex(ctx context.Context, workspace string) {
	if k.merging.TryLock() {
		defer k.merging.Unlock()
		_, _ = index.Merge(ctx, k.db, workspace)
	}
}

func (r *run) noteGaps() {
	for _, topic := range r.in.Topics {
		if r.wantsNoText || slices.ContainsFunc(r.found, func(f evidence.Finding) bool { return f.Topic == topic }) {
			continue
		}
		reason, tried := r.missed[topic]
		if !tried {
			reason = fmt.Sprintf("No provider supplies %s for this source.", topic)
		}
		r.result.Gaps = append(r.result.Gaps, api.ContextGap{Topic: topic, Status: api.CoverageUnavailable, Reason: reason})
	}
}

// waitOrFail waits, holding no worker, only if the source says for how long. Any
// other fault fails the request at once, and a replay or a retry runs it again.
func (r *run) waitOrFail(err error) error {
	defer r.keep()
	busy, ok := errors.AsType[*fetch.Transient](err)
	_, retry := whenBusy.Next(r.state.Waits + 1)
	if ok && retry && busy.RetryAfter > 0 && busy.RetryAfter <= whenBusy.LongestWait {
		r.state.Waits++
		return &kind.Later{At: new(time.Now().Add(busy.RetryAfter)), Why: "the source is busy, and asked for a wait"}
	}
	if errors.As(err, new(*api.Failure)) {
		r.state.Waits, r.state.Lost = 0, 0
	}
	return err
}

// beginCall returns what must precede each request to a provider: it is refused
// once the task is stopped, and recorded otherwise. [run.endCalls] must follow.
func (r *run) beginCall(provider string) func(context.Context) error {
	return func(context.Context) error {
		call := ledger.Call{ID: rand.Text(), Provider: provider, Via: api.ViaDirect}
		err := r.meter.Begin(call, nil)
		if err == nil {
			r.calls = append(r.calls, ledger.Outcome{CallID: call.ID, Provider: provider, Free: true})
		}
		return err
	}
}

// endCalls ends the calls that have begun, the last of them with err.
func (r *run) endCalls(err error) {
	for i, outcome := range r.calls {
		if failure, ok := errors.AsType[*api.Failure](err); ok && i == len(r.calls)-1 {
			outcome.Fault = failure.Code
		}
		r.meter.End(outcome)
	}
	r.calls = nil
}

// Recover implements [kind.Work]. An attempt leaves nothing: its connections, and
// any reader, end with its daemon.
func (k *Kind) Recover(_ context.Context, a kind.Attempt, _ time.Time) error {
	r, err := k.newRun(a)
	if err != nil {
		return err
	}
	r.state.Lost++
	if _, retry := afterLoss.Next(r.state.Lost); !retry {
		return r.waitOrFail(kind.Fail(api.FailWorkerLost, fmt.Sprintf("the daemon went away during %d attempts in a row. Retry the task to read the source again", r.state.Lost)))
	}
	r.keep()
	return &kind.Later{Why: "starting again, after the daemon went away"}
}
