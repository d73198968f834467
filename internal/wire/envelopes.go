package wire

import (
	"cmp"
	"encoding/json"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
)

// TaskReply holds one task.
type TaskReply struct {
	Task api.Task `json:"task"`
}

// PlanReply holds a plan.
type PlanReply struct {
	Plan api.Plan `json:"plan"`
}

// EventsReply holds a task's history, oldest first.
type EventsReply struct {
	Events []api.Event `json:"events"`
}

// DiffReply holds what a task changed.
type DiffReply struct {
	Diff   string `json:"diff" doc:"A git diff, empty if nothing changed. One over 16 MiB ends early, with a line that says so."`
	Base64 []byte `json:"base64,omitempty" doc:"The diff's exact bytes, only if they are not UTF-8."`
}

// NewDiffReply keeps the bytes that JSON's text would lose, so that the diff still applies.
func NewDiffReply(diff string) DiffReply {
	if utf8.ValidString(diff) {
		return DiffReply{Diff: diff}
	}
	return DiffReply{Diff: diff, Base64: []byte(diff)}
}

// Exact returns the diff as git wrote it.
func (r DiffReply) Exact() string { return cmp.Or(string(r.Base64), r.Diff) }

// ReceiptReply holds a signed [api.Receipt]. It stays JSON, because decoding it would
// drop any signed field that this build does not know.
type ReceiptReply struct {
	Receipt json.RawMessage `json:"receipt"`
}

// StatsReply holds the stats.
type StatsReply struct {
	Stats api.Stats `json:"stats"`
}

// KindsReply names the kinds of task that a server runs.
type KindsReply struct {
	Kinds []string `json:"kinds"`
}

// SteerRequest sends an [api.Steer].
type SteerRequest struct {
	Prompt string `json:"prompt"`
}

// Health is the reply of /healthz.
type Health struct {
	Status string `json:"status" enum:"ok"`
}

// DaemonReply holds a daemon.
type DaemonReply struct {
	Daemon api.Daemon `json:"daemon"`
}

// SettingsReply holds every setting.
type SettingsReply struct {
	Settings []api.Setting `json:"settings"`
}

// BackupReply holds one backup.
type BackupReply struct {
	Backup api.Backup `json:"backup"`
}

// KeysReply holds every key, oldest first.
type KeysReply struct {
	Keys []api.Key `json:"keys"`
}

// OrganizationRequest asks for an organization.
type OrganizationRequest struct {
	Name string `json:"name"`
}

// MembersRequest names accounts to add to an organization, or to remove.
type MembersRequest struct {
	Accounts []string `json:"accounts" minItems:"1" maxItems:"1000"`
}

// OrganizationReply holds one organization.
type OrganizationReply struct {
	Organization api.Organization `json:"organization"`
}

// OrganizationsReply holds organizations, by name.
type OrganizationsReply struct {
	Organizations []api.Organization `json:"organizations"`
}

// ReleaseRequest gives a workspace back its unsettled credits.
type ReleaseRequest struct {
	Workspace string `json:"workspace" doc:"The name or id of an account or an organization."`
}

// CreditsReply holds one balance.
type CreditsReply struct {
	Credits api.Credits `json:"credits"`
}

// SourceReply holds one source.
type SourceReply struct {
	Source api.Source `json:"source"`
}

// ContextAction selects what POST /api/context does.
type ContextAction string

// The actions of POST /api/context.
const (
	ActionIngest    ContextAction = "ingest"     // takes an [api.IngestRequest]
	ActionRead      ContextAction = "read"       // takes a [RequestRef]
	ActionBrief     ContextAction = "brief"      // takes an [api.BriefRequest]
	ActionSaveBrief ContextAction = "save_brief" // takes an [api.SaveBriefRequest]
	ActionReadBrief ContextAction = "read_brief" // takes a [BriefRef]
	ActionCancel    ContextAction = "cancel"     // takes a [RequestRef]
)

// RequestRef names a context request.
type RequestRef struct {
	RequestID string `json:"request_id" format:"uuid" doc:"The request's id, or its first 8 digits."`
}

// BriefRef names a saved brief.
type BriefRef struct {
	BriefID string `json:"brief_id" format:"uuid" doc:"The snapshot's id, or its first 8 digits."`
}

// RequestReply holds one context request.
type RequestReply struct {
	Request api.ContextRequest `json:"request"`
}

// SnapshotReply holds one snapshot.
type SnapshotReply struct {
	Snapshot api.Snapshot `json:"snapshot"`
}

// TargetsReply lists where notices go.
type TargetsReply struct {
	Targets []api.Target `json:"targets"`
}

// NodesReply lists the nodes.
type NodesReply struct {
	Nodes []api.Node `json:"nodes"`
}
