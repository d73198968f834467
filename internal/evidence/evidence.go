// Package evidence keeps what context requests found, and compiles it into cited briefs.
//
// A source has versions, whose text never changes. A result says that a version
// is evidence on a subject and a topic. A document points at the current result
// for one subject and topic, and its revision rises whenever that changes. A
// request has subjects, and sees whatever is current for them. A collection has the
// documents that were ingested under one name. All of these belong to one workspace, and outlive the tasks that found them.
//
// Transactions lock sources, then subjects, then documents, each in sorted
// order, and then the workspace, so none can deadlock with another.
package evidence

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/google/uuid"
	"golang.org/x/text/unicode/norm"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// The statuses of a result.
const (
	accepted  = "accepted"
	stale     = "stale" // a newer fetch was already current
	withdrawn = "withdrawn"
)

const maxTitle = 500

// SubjectKind says what sort of thing a [Subject] is.
type SubjectKind string

// The kinds of subject, with what names each.
const (
	Recording SubjectKind = "recording" // its ISRC
	Release   SubjectKind = "release"   // the provider's id
	Artist    SubjectKind = "artist"    // the provider's id
	Page      SubjectKind = "page"      // a page, PDF or file, which [Prepare] names after its source
)

// Subject is what evidence is about.
type Subject struct {
	Kind SubjectKind
	Name string
}

// ID returns the subject's id, which differs between workspaces. The ids of
// pages come from [Findings.SubjectIDs].
func (s Subject) ID(workspace string) string {
	if s.Kind == Recording {
		s.Name = strings.ToUpper(strings.ReplaceAll(s.Name, "-", ""))
	}
	return derivedID("subject", workspace, string(s.Kind), s.Name)
}

// ResourceID returns the UUID of what a canonical URL names. It is the same in every workspace.
func ResourceID(canonicalURL string) string {
	return uuid.NewSHA1(uuid.NameSpaceURL, []byte(canonicalURL)).String()
}

func documentID(subjectID string, topic api.Topic) string {
	return derivedID("document", subjectID, string(topic))
}

func derivedID(parts ...string) string {
	return uuid.NewHash(sha256.New(), uuid.Nil, []byte(strings.Join(parts, "\x00")), 8).String()
}

// charge counts bytes towards a workspace's share of storage or, if negative, gives them back.
func charge(ctx context.Context, tx store.Querier, workspace string, bytes int64) error {
	return store.Send(ctx, tx, `UPDATE workspaces SET stored_bytes = stored_bytes + $2 WHERE id = $1`, workspace, bytes)
}

func cleanTitle(title string) string { return norm.NFC.String(task.Line(title, maxTitle)) }

// identity tells the sources of one kind apart: by URL or, without one, by title.
// It is a hash because PostgreSQL cannot index the longest URLs.
func identity(url, title string) string {
	if url == "" {
		return Digest([]byte("title " + cleanTitle(title)))
	}
	return Digest([]byte("url " + url))
}

// Digest is the SHA-256 of data, in hex.
func Digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
