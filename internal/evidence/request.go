package evidence

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence/terms"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/wire"
)

const (
	minCharacters     = 1000
	defaultCharacters = 12000
	maxCharacters     = 32000
	maxQuestion       = 4000
)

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
	case research && len(terms.NewQuery(req.Question).Clues) == 0:
		return req, refuse.Invalid("question", "has no word or number to look for")
	case req.MaxCharacters < minCharacters || req.MaxCharacters > maxCharacters:
		return req, refuse.Invalid("max_characters", "is %d; give %d to %d", req.MaxCharacters, minCharacters, maxCharacters)
	case len(req.AdditionalRequestIDs) > wire.MaxAdditionalRequests:
		return req, refuse.Invalid("additional_request_ids", "has %d ids, and the limit is %d", len(req.AdditionalRequestIDs), wire.MaxAdditionalRequests)
	}
	if err := task.CheckText("question", req.Question); err != nil {
		return req, err
	}
	return normaliseScope(req)
}

// normaliseScope checks that a request names its evidence in one way.
func normaliseScope(req api.BriefRequest) (api.BriefRequest, error) {
	byID := req.RequestID != "" || len(req.AdditionalRequestIDs) > 0
	switch {
	case req.All && (byID || req.Collection != ""):
		return req, refuse.Invalid("all", "is the whole workspace, so it cannot go with request_id or collection; give one of the three")
	case req.All:
		return req, nil
	case req.Collection != "" && byID:
		return req, refuse.Invalid("collection", "cannot go with request_id; give one of them")
	case req.Collection != "":
		name, err := task.ParseRef(req.Collection)
		if err != nil {
			return req, refuse.Invalid("collection", "%.70q is not a name; give the one that the sources were ingested under", req.Collection)
		}
		req.Collection = name.Short()
		return req, nil
	case req.RequestID == "":
		return req, refuse.Invalid("request_id", "is required, unless collection or all names the evidence")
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
	return req, nil
}
