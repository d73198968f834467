// Package sources is the kind of the job that package upload makes of a folder, or of several sources.
package sources

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/upload"
)

const (
	maxSources = 500_000
	maxLine    = 500
	// leaveAtOnce keeps a transaction short.
	leaveAtOnce = 500
)

// Spec describes the kind.
func Spec(services kind.Services) kind.Spec {
	return kind.Spec{
		Name:          api.KindSources,
		NewInput:      func() any { return new(api.SourcesInput) },
		Result:        api.ContextResult{},
		Work:          work{db: services.DB},
		TakesChildren: true,
	}
}

type work struct{ db store.DB }

// Check implements [kind.Work].
func (work) Check(_ context.Context, sub *kind.Submission) (accepted kind.Accepted, err error) {
	in := sub.Input.(*api.SourcesInput)
	switch {
	case sub.Recurs:
		return accepted, refuse.Invalid("every", `takes one address, and not a folder or several sources. Have a routine run the command: longrein run --every … -- longrein ingest …`)
	case !sub.Hypothetical && !sub.Start.After(time.Now()):
		return accepted, refuse.With(api.CodeInvalid, "a job of sources cannot start before they have been sent. To repeat one, ingest them again.")
	case in.Count < 1 || in.Count > maxSources:
		return accepted, refuse.Invalid("input.count", "is %d, and a job takes 1 to %d sources", in.Count, maxSources)
	case len(in.Unreadable) > upload.MaxUnreadable:
		return accepted, refuse.Invalid("input.unreadable", "has more than %d; give the first of them", upload.MaxUnreadable)
	}
	for why, count := range in.PassedOver {
		if !slices.Contains(upload.Reasons(), why) || count < 0 {
			return accepted, refuse.Invalid("input.passed_over", "%.40q is not a reason with a count; /openapi.json lists them", why)
		}
	}
	in.Title = task.Line(in.Title, maxLine)
	for i, file := range in.Unreadable {
		in.Unreadable[i] = task.Line(file, maxLine)
	}
	return kind.Accepted{Title: in.Title}, nil
}

// Run implements [kind.Work]. The children do the work: this only sees that they have all come, and drops what a folder has lost.
func (w work) Run(ctx context.Context, a kind.Attempt) (any, error) {
	in, err := kind.Decode[api.SourcesInput](a.Task().Input)
	if err != nil {
		return nil, err
	}
	arrived := a.Task().ChildCount()
	if arrived < in.Count {
		return nil, kind.FailForGood(api.FailSourcesMissing, fmt.Sprintf("only %d of its %d sources were sent. Ingest them again", arrived, in.Count))
	}
	err = w.dropGone(ctx, a, in.Folder)
	if ctx.Err() == nil && store.Unavailable(err) {
		return nil, &kind.Later{At: new(time.Now().Add(5 * time.Second)), Why: "waiting for the database"}
	}
	if err != nil {
		return nil, err
	}
	result := api.ContextResult{Title: in.Title, SubjectIDs: []string{}, Artists: []api.ContextArtist{}, Gaps: []api.ContextGap{}}
	if len(in.PassedOver) > 0 {
		result.Warnings = []string{"Passed over " + upload.Describe(in.PassedOver) + "."}
	}
	for _, file := range in.Unreadable {
		result.Gaps = append(result.Gaps, api.ContextGap{Topic: api.TopicPageText, Status: api.CoverageUnavailable, Reason: file})
	}
	// A further attempt excuses the children that have ended, so the engine would not hold these against the job.
	children := a.Task().Job.Children
	if missed := children[api.Failed] + children[api.Partial] + children[api.Cancelled]; missed > 0 && a.Task().Attempts > 1 {
		reason := fmt.Sprintf("%d of its sources were not read whole. List its children to see which.", missed)
		result.Gaps = append(result.Gaps, api.ContextGap{Topic: api.TopicPageText, Status: api.CoverageUnavailable, Reason: reason})
	}
	if len(result.Gaps) > 0 {
		return result, kind.ErrGaps
	}
	return result, nil
}

// dropGone takes the files that a folder no longer has out of the job's collections.
func (w work) dropGone(ctx context.Context, a kind.Attempt, folder string) error {
	if folder == "" {
		return nil
	}
	gone, err := evidence.GoneFromFolder(ctx, w.db.Reader(), a.Task(), folder)
	if err != nil {
		return err
	}
	for some := range slices.Chunk(gone, leaveAtOnce) {
		err := a.Commits().Proceed(ctx, func(ctx context.Context, tx *taskdb.Tx, t *task.Record) error {
			collections, err := evidence.CollectionsOf(ctx, tx, t)
			if err != nil {
				return err
			}
			return evidence.LeaveAll(ctx, tx, t.WorkspaceID, some, t.CreatedAt, collections...)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Recover implements [kind.Work].
func (work) Recover(context.Context, kind.Attempt, time.Time) error {
	return &kind.Later{Why: "starting again, after the daemon went away"}
}
