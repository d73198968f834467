package task

import (
	"fmt"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

// LiveStatuses lists the statuses of a task that has yet to end.
func LiveStatuses() []api.Status {
	return slices.DeleteFunc(api.Statuses(), func(s api.Status) bool { return !s.Live() })
}

// ParseStatuses reads a list of statuses separated by commas. "live" and
// "ended" stand for all such statuses.
func ParseStatuses(text string) ([]api.Status, error) {
	var statuses []api.Status
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return r == ',' || r == ' ' }) {
		if word == "canceled" {
			word = string(api.Cancelled)
		}
		var matches []api.Status
		for _, status := range api.Statuses() {
			if word == string(status) || word == "live" && status.Live() || word == "ended" && !status.Live() {
				matches = append(matches, status)
			}
		}
		if len(matches) == 0 {
			return nil, refuse.Invalid("status", "no status %.40q; use live, ended, or any of %s", word,
				strings.ReplaceAll(strings.Trim(fmt.Sprint(api.Statuses()), "[]"), " ", ", "))
		}
		statuses = append(statuses, matches...)
	}
	slices.Sort(statuses)
	return slices.Compact(statuses), nil
}

// BulkStatuses returns the statuses that a bulk cancel takes. A running task is
// taken only when asked for, but one in a provider's batch is taken by default.
func BulkStatuses(asked api.Status) ([]api.Status, error) {
	if asked == "" {
		return []api.Status{api.Scheduled, api.Queued, api.Submitted}, nil
	}
	statuses, err := ParseStatuses(string(asked))
	if err != nil {
		return nil, err
	}
	for _, status := range statuses {
		if !status.Live() {
			return nil, refuse.Invalid("status", "%s tasks have already ended; use scheduled, queued, running or submitted", status)
		}
	}
	return statuses, nil
}

// InBulk reports whether a bulk cancel of these statuses takes t.
func InBulk(t api.Task, statuses []api.Status, req api.CancelAllRequest) bool {
	return slices.Contains(statuses, t.Status) && (req.Kind == "" || strings.EqualFold(req.Kind, t.Kind)) &&
		(req.Conversation == "" || req.Conversation == t.Origin.Conversation)
}
