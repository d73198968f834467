// Package wire holds what the client, the front ends and the HTTP API agree on, and a
// caller of the client never sees: headers, envelopes and lists of choices.
package wire

import "strings"

// Headers that longrein's own clients exchange with the daemon.
const (
	// VersionHeader holds the daemon's version, on every reply.
	VersionHeader = "Longrein-Version"
	// CallerHeader is [CallerModel] on a request that a model chose to make.
	// Such a request has fewer rights than one from a person.
	CallerHeader = "Longrein-Caller"
	// CallerModel is the one value of [CallerHeader].
	CallerModel = "model"
	// ConversationHeader names, percent-encoded, the host conversation that will see
	// the reply. A wait or a stop that returns that conversation's own task delivers its result.
	ConversationHeader = "Longrein-Conversation"
	// InsideHeader carries, percent-encoded, the caller's [EnvInsideTask].
	InsideHeader = "Longrein-Inside-Task"
	// CommandHeader carries, percent-encoded, the caller's [EnvTaskID].
	CommandHeader = "Longrein-Task-Id"
)

const (
	// KeyHeader carries a key, in place of "Authorization: Bearer".
	KeyHeader = "X-Api-Key"
	// OrganizationParam is the query parameter that makes a request work in an
	// organization's workspace, named by its id or its name.
	OrganizationParam = "organization_id"
	// KeyPrefix starts every key. The key's id, "_" and a secret follow it.
	KeyPrefix = "lr_"
)

// The variables that point a client at a team's server.
const (
	EnvURL          = "LONGREIN_URL"
	EnvAPIKey       = "LONGREIN_API_KEY" //nolint:gosec // It is only a name.
	EnvOrganization = "LONGREIN_ORG"
)

// EnvInsideTask holds the id of the task that a process is part of, if that task is
// sealed: it may not set other work going, which would outlive its stop.
const EnvInsideTask = "LONGREIN_INSIDE_TASK"

// EnvTaskID holds the id of the command task that a process is part of. A task that it submits is that one's child.
const EnvTaskID = "LONGREIN_TASK_ID"

// KeyID returns the id within a whole key. Any other text is returned as it is.
func KeyID(keyOrID string) string {
	rest, whole := strings.CutPrefix(keyOrID, KeyPrefix)
	if whole {
		rest, _, _ = strings.Cut(rest, "_")
	}
	return rest
}
