package api

import "time"

// Purpose says what a [Brief] is for, which decides what goes into it.
type Purpose string

// The purposes of a brief. The first three take whole documents by topic.
const (
	PurposeCreativeDirection Purpose = "creative_direction"
	PurposePlaylistPitch     Purpose = "playlist_pitch"
	PurposeCompanyOnboarding Purpose = "company_onboarding"
	PurposeResearch          Purpose = "research" // the passages that best match a question
)

// Readiness says whether a brief has all the evidence that its purpose calls for.
type Readiness string

// The degrees of readiness.
const (
	ReadinessReady   Readiness = "ready"
	ReadinessPartial Readiness = "partial"
)

// BriefRequest asks for a brief of the evidence that context requests gathered.
type BriefRequest struct {
	RequestID            string   `json:"request_id,omitempty" format:"uuid" doc:"A completed or partial request, or a job of them. Give this, collection or all."`
	AdditionalRequestIDs []string `json:"additional_request_ids,omitempty" maxItems:"9" doc:"More such requests. Repeats are dropped, and the order is kept."`
	Collection           string   `json:"collection,omitempty" doc:"All that was ingested under this name, with the newest text of each source."`
	All                  bool     `json:"all,omitempty" doc:"All of the workspace's sources, with the newest text of each."`
	Purpose              Purpose  `json:"purpose" enum:"creative_direction,playlist_pitch,company_onboarding,research"`
	Question             string   `json:"question,omitempty" maxLength:"4000" doc:"What to find. Purpose research needs it, and no other takes it."`
	MaxCharacters        int      `json:"max_characters,omitempty" minimum:"1000" maximum:"32000" doc:"The limit on text and, separately, on documents, in UTF-16 code units; 12000 by default."`
}

// Brief is saved evidence, cited and cut to a budget. The same request on the
// same evidence always gives the same brief.
type Brief struct {
	RequestID       string            `json:"request_id" format:"uuid"`
	RequestIDs      []string          `json:"request_ids" doc:"Those that were named. Of a collection or a job, those that are cited, or any one if none is."`
	Collection      string            `json:"collection,omitempty"`
	All             bool              `json:"all,omitempty"`
	Purpose         Purpose           `json:"purpose" enum:"creative_direction,playlist_pitch,company_onboarding,research"`
	Question        string            `json:"question,omitempty" doc:"Only for research."`
	Readiness       Readiness         `json:"readiness" enum:"ready,partial" doc:"ready only if it is for every request."`
	Text            string            `json:"text" doc:"The brief, in Markdown."`
	TextCharacters  int               `json:"text_characters" doc:"The length of text, in UTF-16 code units."`
	Characters      int               `json:"characters" doc:"The lengths of the documents as JSON, added up, in UTF-16 code units."`
	Guidance        string            `json:"guidance" doc:"How to use the brief, and what it lacks."`
	MissingTopics   []Topic           `json:"missingTopics" doc:"The topics that at least one request lacks."`
	Documents       []BriefDocument   `json:"documents"`
	Passages        []Passage         `json:"passages,omitzero" doc:"Only for research: what text quotes, the most relevant first. Empty if nothing matches."`
	Gaps            []BriefGap        `json:"gaps"`
	RequestCoverage []RequestCoverage `json:"request_coverage"`
	InputManifest   BriefManifest     `json:"input_manifest"`
	AssessmentScope string            `json:"assessment_scope,omitempty" enum:"selected_saved_context_requests" doc:"Only for company_onboarding."`
	NextSteps       []NextStep        `json:"next_steps,omitempty" doc:"Only for company_onboarding."`
}

// BriefDocument is the current evidence on one subject and topic.
type BriefDocument struct {
	ID               string        `json:"id" format:"uuid"`
	OwnerID          string        `json:"ownerId" format:"uuid" doc:"The workspace."`
	SubjectID        string        `json:"subjectId" format:"uuid"`
	Topic            Topic         `json:"topic"`
	Version          int           `json:"version" doc:"The document's revision, from 1."`
	ResultID         string        `json:"resultId" format:"uuid"`
	Status           string        `json:"status" enum:"accepted"`
	EvidenceKind     EvidenceKind  `json:"evidenceKind" enum:"observation,estimate,interpretation,customer_assertion"`
	Coverage         Coverage      `json:"coverage" enum:"full,partial"`
	Text             string        `json:"text" doc:"The whole content. Empty for research, which quotes passages instead."`
	SourceVersionIDs []string      `json:"sourceVersionIds"`
	Sources          []BriefSource `json:"sources"`
}

// BriefSource is a source version that a document rests on.
type BriefSource struct {
	VersionID   string    `json:"versionId" format:"uuid"`
	URL         *string   `json:"url" doc:"Null for content that was sent directly."`
	Title       string    `json:"title,omitempty" doc:"Only for a page or a file, or where there is no URL."`
	RetrievedAt time.Time `json:"retrievedAt"`
}

// Passage is a quotation from a source version.
type Passage struct {
	DocumentID  string  `json:"documentId" format:"uuid"`
	VersionID   string  `json:"versionId" format:"uuid"`
	URL         *string `json:"url" doc:"Null for content that was sent directly."`
	Title       string  `json:"title,omitempty"`
	Page        int     `json:"page,omitempty" doc:"Of a PDF, from 1."`
	Heading     string  `json:"heading,omitempty" doc:"The headings above the passage, the outermost first."`
	StartByte   int64   `json:"startByte" doc:"Where text starts in the version's text."`
	EndByte     int64   `json:"endByte" doc:"The first byte after it."`
	Text        string  `json:"text" doc:"Exactly those bytes."`
	TableHeader string  `json:"tableHeader,omitempty" doc:"The head of the table that text starts inside."`
}

// BriefGap is evidence that a brief lacks, or has only in part.
type BriefGap struct {
	RequestID string   `json:"requestId" format:"uuid"`
	Topic     Topic    `json:"topic"`
	SubjectID *string  `json:"subjectId" format:"uuid" doc:"Null if the whole topic is missing."`
	Status    Coverage `json:"status" enum:"unavailable,partial"`
	Reason    string   `json:"reason"`
}

// RequestCoverage says how well a brief covers one request.
type RequestCoverage struct {
	RequestID     string    `json:"requestId" format:"uuid"`
	Readiness     Readiness `json:"readiness" enum:"ready,partial" doc:"ready if the request has no gap."`
	MissingTopics []Topic   `json:"missingTopics"`
}

// BriefManifest says what a brief was compiled from, and how.
type BriefManifest struct {
	CompilerVersion string             `json:"compilerVersion"`
	Method          string             `json:"method" enum:"saved_evidence_selection,bm25_passage_ranking"`
	RequestIDs      []string           `json:"requestIds"`
	ExcludedTopics  []Topic            `json:"excludedTopics" doc:"Stored topics that the purpose does not use, sorted."`
	Documents       []ManifestDocument `json:"documents"`
}

// ManifestDocument names one document of a brief exactly.
type ManifestDocument struct {
	DocumentID       string   `json:"documentId" format:"uuid"`
	ResultID         string   `json:"resultId" format:"uuid"`
	SubjectID        string   `json:"subjectId" format:"uuid"`
	Topic            Topic    `json:"topic"`
	Version          int      `json:"version"`
	SourceVersionIDs []string `json:"sourceVersionIds"`
}

// NextStep says what to do about one request of a company_onboarding brief.
type NextStep struct {
	RequestID string  `json:"requestId" format:"uuid"`
	Action    string  `json:"action" enum:"review_assessment_coverage,review_available_evidence"`
	Topics    []Topic `json:"topics" doc:"The topics that are missing."`
}

// SnapshotState says whether a saved brief may still be read.
type SnapshotState string

// The states of a snapshot.
const (
	SnapshotSaved       SnapshotState = "saved"
	SnapshotUnavailable SnapshotState = "unavailable" // a source that it cites was withdrawn
)

// SnapshotHead is what a saved brief and its line in a list share.
type SnapshotHead struct {
	ID         string        `json:"id" format:"uuid"`
	CreatedAt  time.Time     `json:"created_at"`
	Purpose    Purpose       `json:"purpose" enum:"creative_direction,playlist_pitch,company_onboarding,research"`
	State      SnapshotState `json:"state" enum:"saved,unavailable" doc:"unavailable once a source that it cites is withdrawn."`
	Superseded bool          `json:"superseded" doc:"A document that it cites has changed since, or a file that it cites has a newer version."`
}

// Snapshot is a saved brief. It is never compiled again.
type Snapshot struct {
	SnapshotHead

	Brief *Brief `json:"brief" doc:"Null if the snapshot is unavailable."`
}

// SnapshotSummary is a snapshot in a list.
type SnapshotSummary struct {
	SnapshotHead

	Title      string   `json:"title" doc:"The question, or else the title or URL of the first request."`
	RequestIDs []string `json:"request_ids"`
}

// SnapshotsReply is a page of snapshots, newest first.
type SnapshotsReply struct {
	Snapshots  []SnapshotSummary `json:"snapshots"`
	NextCursor *string           `json:"next_cursor" doc:"Null on the last page."`
}
