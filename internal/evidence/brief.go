package evidence

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/wire"
)

const (
	compilerVersion = "context-brief-v1"

	minCharacters     = 1000
	defaultCharacters = 12000
	maxCharacters     = 32000
	maxQuestion       = 4000

	// maxTries bounds how often a brief is compiled while its evidence keeps changing.
	maxTries = 5
)

// Compile makes a brief from the evidence that is current for the requests, which
// are named by id or short id. It only reads the database, and the same evidence
// always gives the same brief.
//
// For the first request that has no accepted evidence it returns an [*UnknownRequestError].
func Compile(ctx context.Context, q store.Querier, workspace string, req api.BriefRequest) (api.Brief, error) {
	return untilSettled(func() (api.Brief, error) {
		c, err := compile(ctx, q, workspace, req)
		if err != nil {
			return api.Brief{}, err
		}
		return c.brief, nil
	})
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
	q       store.Querier
	budget  int
	records []record
	stored  []*document
	brief   api.Brief
}

func compile(ctx context.Context, q store.Querier, workspace string, req api.BriefRequest) (*compiler, error) {
	req, err := normalise(req)
	if err != nil {
		return nil, err
	}
	c := &compiler{q: q, budget: req.MaxCharacters}
	c.records, err = loadRecords(ctx, q, workspace, append([]string{req.RequestID}, req.AdditionalRequestIDs...))
	if err != nil {
		return nil, err
	}
	c.stored, err = loadDocuments(ctx, q, workspace, c.records)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, r := range c.records {
		ids = append(ids, r.id)
	}
	c.brief = api.Brief{
		RequestID: ids[0], RequestIDs: ids, Purpose: req.Purpose, Question: req.Question, Readiness: api.ReadinessReady,
		MissingTopics: []api.Topic{}, Documents: []api.BriefDocument{}, Gaps: []api.BriefGap{},
		InputManifest: api.BriefManifest{
			CompilerVersion: compilerVersion, RequestIDs: ids, ExcludedTopics: []api.Topic{}, Documents: []api.ManifestDocument{},
		},
	}
	if req.Purpose == api.PurposeResearch {
		err = c.research(ctx)
	} else {
		err = c.byTopic(ctx, *outlineOf(req.Purpose))
	}
	c.brief.TextCharacters = length(c.brief.Text)
	return c, err
}

// normalise checks a request, and applies its defaults.
func normalise(req api.BriefRequest) (api.BriefRequest, error) {
	req.MaxCharacters = cmp.Or(req.MaxCharacters, defaultCharacters)
	req.Question = strings.TrimSpace(req.Question)
	switch research := req.Purpose == api.PurposeResearch; {
	case !research && outlineOf(req.Purpose) == nil:
		return req, refuse.Invalid("purpose", "is %.40q; use research, creative_direction, playlist_pitch or company_onboarding", req.Purpose)
	case research && req.Question == "":
		return req, refuse.Invalid("question", "is empty; purpose research needs to know what to find")
	case !research && req.Question != "":
		return req, refuse.Invalid("question", "is only for purpose research; use that purpose, or leave the question out")
	case utf8.RuneCountInString(req.Question) > maxQuestion:
		return req, refuse.Invalid("question", "is longer than %d characters; shorten it", maxQuestion)
	case research && len(newQuery(req.Question).terms) == 0:
		return req, refuse.Invalid("question", "has no word or number to look for")
	case req.MaxCharacters < minCharacters || req.MaxCharacters > maxCharacters:
		return req, refuse.Invalid("max_characters", "is %d; give %d to %d", req.MaxCharacters, minCharacters, maxCharacters)
	case len(req.AdditionalRequestIDs) > wire.MaxAdditionalRequests:
		return req, refuse.Invalid("additional_request_ids", "has %d ids, and the limit is %d", len(req.AdditionalRequestIDs), wire.MaxAdditionalRequests)
	}
	ids := append([]string{req.RequestID}, req.AdditionalRequestIDs...)
	for i, id := range ids {
		ref, ok := parseRef(id)
		switch {
		case !ok && i == 0:
			return req, refuse.Invalid("request_id", "%.60q is not an id", id)
		case !ok:
			return req, refuse.Invalid("additional_request_ids", "%.60q is not an id", id)
		}
		ids[i] = string(ref)
	}
	req.RequestID, req.AdditionalRequestIDs = ids[0], ids[1:]
	return req, task.CheckText("question", req.Question)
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

// cover adds a request's coverage, which follows from its gaps.
func (c *compiler) cover(r record, gaps []api.BriefGap) api.RequestCoverage {
	coverage := api.RequestCoverage{RequestID: r.id, Readiness: api.ReadinessReady, MissingTopics: []api.Topic{}}
	for _, gap := range gaps {
		gap.RequestID = r.id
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
	c.brief.RequestCoverage = append(c.brief.RequestCoverage, coverage)
	return coverage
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
