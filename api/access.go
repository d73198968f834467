package api

import (
	"time"
)

// The rights that a key has only if it is given them.
const (
	AllowCodex   = KindCodex // start Codex under codex.roots
	AllowAgent   = KindAgent // start any other agent there
	AllowMetrics = "metrics" // read /metrics
)

// Workspace holds the tasks, evidence and credits of an account or an organization.
type Workspace struct {
	ID           string `json:"id" format:"uuid"`
	Name         string `json:"name"`
	Organization bool   `json:"organization"`
}

// Identity is who the server takes a caller for.
type Identity struct {
	Account       Workspace   `json:"account"`
	Workspace     Workspace   `json:"workspace" doc:"The one that this request works in."`
	Organizations []Workspace `json:"organizations" doc:"Those that the account is a member of."`
	KeyID         *string     `json:"key_id" doc:"Null on the socket, which has every right."`
	Allow         []string    `json:"allow"`
	ReceiptKey    string      `json:"receipt_key" doc:"The Ed25519 key that this server's receipts verify with, in base64."`
}

// Key describes a key, and never holds it.
type Key struct {
	ID        string     `json:"id" doc:"The part of the key between its first two underscores."`
	Account   string     `json:"account"`
	Allow     []string   `json:"allow"`
	CreatedAt time.Time  `json:"created_at"`
	RevokedAt *time.Time `json:"revoked_at"`
}

// KeyRequest asks for a new key.
type KeyRequest struct {
	Account string   `json:"account" doc:"It is made if it does not exist."`
	Allow   []string `json:"allow,omitempty" maxItems:"16" doc:"codex, metrics or both."`
}

// KeyReply holds one key.
type KeyReply struct {
	Key    Key    `json:"key"`
	Secret string `json:"secret,omitempty" doc:"The key itself. Only its creation returns it."`
}

// Organization is a workspace that accounts share.
type Organization struct {
	ID      string   `json:"id" format:"uuid"`
	Name    string   `json:"name"`
	Members []string `json:"members"`
}

// Credits is a workspace's balance, in millionths of a US dollar.
type Credits struct {
	Workspace       Workspace `json:"workspace"`
	Metered         bool      `json:"metered" doc:"False until the first grant. A workspace that is not metered has no limit."`
	GrantedMicros   int64     `json:"granted_micros"`
	SpentMicros     int64     `json:"spent_micros"`
	HeldMicros      int64     `json:"held_micros" doc:"The most that the calls under way can cost."`
	UnsettledMicros int64     `json:"unsettled_micros" doc:"The most that ended calls of unknown cost can have cost."`
	AvailableMicros int64     `json:"available_micros" doc:"What was granted, less the other three."`
}

// GrantRequest adds to a workspace's credits.
type GrantRequest struct {
	Workspace      string `json:"workspace" doc:"The name or id of an account or an organization."`
	Micros         int64  `json:"micros" minimum:"0" maximum:"1000000000000000" doc:"Millionths of a US dollar. 0 only starts the metering."`
	IdempotencyKey string `json:"idempotency_key,omitempty" maxLength:"256" doc:"A repeat with the same key grants nothing more."`
}

// BackupRequest asks for a copy of the database.
type BackupRequest struct {
	Path string `json:"path" doc:"A new file on the daemon's machine, as an absolute path."`
}

// Backup describes a backup that was written or restored.
type Backup struct {
	Path  string `json:"path"`
	Tasks int64  `json:"tasks"`
	Live  int64  `json:"live" doc:"How many of the tasks had not ended."`

	Routines int64 `json:"routines,omitempty" doc:"How many routines were active."`
}
