package evidence

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
)

const (
	compilerVersion = "context-brief-v1"

	// compileTimeout keeps a database that hangs from hanging the caller.
	compileTimeout = time.Minute
	// maxTries bounds how often a brief is compiled while its evidence keeps changing.
	maxTries = 5
)

// Compile makes a brief from the evidence that is current for a collection, or for requests and jobs, which are
// named by id or short id. It stores nothing but an index that it needs, and the same evidence always gives the same brief.
//
// For the first id that has no accepted evidence it returns an [*UnknownRequestError].
func Compile(ctx context.Context, db store.DB, workspace string, req api.BriefRequest) (api.Brief, error) {
	c, err := untilSettled(func() (*compiler, error) { return compile(ctx, db, workspace, req) })
	if err != nil {
		return api.Brief{}, err
	}
	return c.brief, nil
}

// untilSettled runs try again if the evidence changed under it.
func untilSettled[T any](try func() (T, error)) (value T, err error) {
	for range maxTries {
		value, err = try()
		if !errors.Is(err, errChanged) {
			return value, err
		}
	}
	return value, refuse.With(api.CodeUnavailable, "the evidence changed each time that the brief was compiled. Try again.")
}

// compiler is one brief in the making.
type compiler struct {
	q           store.Querier
	workspace   string
	budget      int
	records     []record
	collections []collection
	stored      []*document // of the records
	brief       api.Brief
}

// compile reads the evidence as it is at one instant. If some of that has no index, it makes one and returns errChanged.
func compile(ctx context.Context, db store.DB, workspace string, req api.BriefRequest) (*compiler, error) {
	req, err := normalise(req)
	if err != nil {
		return nil, err
	}
	c := &compiler{workspace: workspace, budget: req.MaxCharacters}
	reading, cancel := context.WithTimeout(ctx, compileTimeout)
	defer cancel()
	err = db.Snapshot(reading, func(q store.Querier) error {
		c.q = q
		return c.compile(reading, req)
	})
	if lacking, ok := errors.AsType[*unindexedError](err); ok {
		return nil, cmp.Or(indexStored(ctx, db, lacking.versionIDs), errChanged)
	}
	return c, err
}

func (c *compiler) compile(ctx context.Context, req api.BriefRequest) error {
	err := c.loadScope(ctx, req)
	if err == nil && req.Purpose != api.PurposeResearch {
		err = c.addTracks(ctx)
	}
	if err == nil {
		c.stored, err = loadDocuments(ctx, c.q, c.workspace, c.records)
	}
	if err != nil {
		return err
	}
	b := &c.brief
	*b = api.Brief{
		Collection: req.Collection, All: req.All, Purpose: req.Purpose, Question: req.Question, Readiness: api.ReadinessReady,
		MissingTopics: []api.Topic{}, Documents: []api.BriefDocument{}, Gaps: []api.BriefGap{},
		InputManifest: api.BriefManifest{CompilerVersion: compilerVersion, ExcludedTopics: []api.Topic{}, Documents: []api.ManifestDocument{}},
	}
	if req.Purpose == api.PurposeResearch {
		err = c.research(ctx)
	} else {
		err = c.byTopic(ctx, *outlineOf(req.Purpose))
	}
	if err != nil {
		return err
	}
	b.RequestID, b.InputManifest.RequestIDs, b.TextCharacters = b.RequestIDs[0], b.RequestIDs, length(b.Text)
	return c.assessJobs(ctx)
}

// title is what a list calls the brief.
func (c *compiler) title() string {
	if c.brief.Question != "" {
		return c.brief.Question
	}
	return cmp.Or(c.brief.Collection, c.records[0].title)
}

// documentBudget is how much of the budget a JSON array of documents has left.
type documentBudget int

// newDocumentBudget counts the opening bracket. Each document brings a comma or the closing one.
func newDocumentBudget(budget int) documentBudget { return documentBudget(budget - 1) }

// take reports whether a document fits, and if so counts it.
func (b *documentBudget) take(d *document) bool {
	need := documentBudget(jsonLength(d.BriefDocument) + 1)
	if need > *b {
		return false
	}
	*b -= need
	return true
}

func (c *compiler) cite(d *document) {
	c.brief.Documents = append(c.brief.Documents, d.BriefDocument)
	c.brief.Characters += jsonLength(d.BriefDocument)
	c.brief.InputManifest.Documents = append(c.brief.InputManifest.Documents, api.ManifestDocument{
		DocumentID: d.ID, ResultID: d.ResultID, SubjectID: d.SubjectID, Topic: d.Topic, Version: d.Version, SourceVersionIDs: d.SourceVersionIDs,
	})
}

// cover makes a request one of the brief's, and adds its coverage, which follows from its gaps.
func (c *compiler) cover(requestID string, gaps []api.BriefGap) api.RequestCoverage {
	coverage := api.RequestCoverage{RequestID: requestID, Readiness: api.ReadinessReady, MissingTopics: []api.Topic{}}
	for _, gap := range gaps {
		gap.RequestID = requestID
		c.brief.Gaps = append(c.brief.Gaps, gap)
		coverage.Readiness, c.brief.Readiness = api.ReadinessPartial, api.ReadinessPartial
		if gap.Status != api.CoverageUnavailable {
			continue
		}
		coverage.MissingTopics = append(coverage.MissingTopics, gap.Topic)
		if !slices.Contains(c.brief.MissingTopics, gap.Topic) {
			c.brief.MissingTopics = append(c.brief.MissingTopics, gap.Topic)
		}
	}
	c.brief.RequestIDs = append(c.brief.RequestIDs, requestID)
	c.brief.RequestCoverage = append(c.brief.RequestCoverage, coverage)
	return coverage
}

// assessJobs adds a gap for each collection whose last job is under way, or did not complete.
func (c *compiler) assessJobs(ctx context.Context) error {
	b := &c.brief
	for _, from := range c.collections {
		job, err := lastJob(ctx, c.q, c.workspace, from.name)
		if err != nil {
			return err
		}
		if reason := job.fellShort(); reason != "" {
			b.Gaps = append(b.Gaps, api.BriefGap{RequestID: b.RequestID, Topic: api.TopicPageText, Status: api.CoveragePartial, Reason: reason})
			b.Readiness = api.ReadinessPartial
		}
	}
	return nil
}

func missing(topic api.Topic, reason string) api.BriefGap {
	return api.BriefGap{Topic: topic, Status: api.CoverageUnavailable, Reason: reason}
}

// incomplete returns a gap for each document that covers only part of its topic.
func incomplete(documents []*document) []api.BriefGap {
	var gaps []api.BriefGap
	for _, d := range documents {
		if d.Coverage == api.CoveragePartial {
			gaps = append(gaps, api.BriefGap{
				Topic: d.Topic, SubjectID: &d.SubjectID, Status: api.CoveragePartial, Reason: "The evidence covers only part of this topic.",
			})
		}
	}
	return gaps
}
