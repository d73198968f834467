package api

import "time"

// Topic says what a piece of evidence tells about its subject.
type Topic string

// The topics of evidence.
const (
	TopicPageText          Topic = "page_text" // the text of a page, PDF or file
	TopicRecordingMetadata Topic = "recording_metadata"
	TopicReleaseMetadata   Topic = "release_metadata"
	TopicArtistMetadata    Topic = "artist_metadata"
	TopicCatalogMetadata   Topic = "catalog_metadata"
	TopicLyrics            Topic = "lyrics"
	TopicSongSummary       Topic = "song_summary"
	TopicArtworkBranding   Topic = "artwork_branding"
	TopicArtistResearch    Topic = "artist_research"
	TopicArtistBrand       Topic = "artist_brand"
	TopicEra               Topic = "era"
	TopicVideoNarrative    Topic = "video_narrative"
	TopicCompanyInput      Topic = "company_input"
	TopicSongwriterInput   Topic = "songwriter_input"
	TopicReleaseLocator    Topic = "release_locator"
)

// SourceKind says what sort of thing a [Source] is.
type SourceKind string

// The kinds of source.
const (
	SourceProviderMetadata SourceKind = "provider_metadata"
	SourceAudio            SourceKind = "audio"
	SourceLyrics           SourceKind = "lyrics"
	SourceArtwork          SourceKind = "artwork"
	SourceWeb              SourceKind = "web"
	SourceSocial           SourceKind = "social"
	SourceCustomer         SourceKind = "customer" // content that the caller sent
)

// EvidenceKind says how a piece of evidence is known.
type EvidenceKind string

// The kinds of evidence.
const (
	EvidenceObservation       EvidenceKind = "observation"
	EvidenceEstimate          EvidenceKind = "estimate"
	EvidenceInterpretation    EvidenceKind = "interpretation"
	EvidenceCustomerAssertion EvidenceKind = "customer_assertion"
	EvidenceCreativeProposal  EvidenceKind = "creative_proposal" // stored, but never current
)

// Coverage says how much of its topic a piece of evidence covers.
type Coverage string

// The degrees of coverage. Briefs use only the first two.
const (
	CoverageFull        Coverage = "full"
	CoveragePartial     Coverage = "partial"
	CoverageUnknown     Coverage = "unknown"
	CoverageUnavailable Coverage = "unavailable"
)

// Source is a place that evidence came from.
type Source struct {
	ID            string          `json:"id" format:"uuid"`
	ShortID       string          `json:"short_id" doc:"The first 8 digits of id. Either one names the source."`
	Kind          SourceKind      `json:"kind" enum:"provider_metadata,audio,lyrics,artwork,web,social,customer"`
	URL           *string         `json:"url" doc:"Null for content that was sent directly, which its title identifies."`
	Title         string          `json:"title" doc:"That of the newest version."`
	CreatedAt     time.Time       `json:"created_at"`
	WithdrawnAt   *time.Time      `json:"withdrawn_at"`
	Versions      []SourceVersion `json:"versions" doc:"The most recently retrieved first: at most 20 in a list, and 1000 otherwise."`
	TotalVersions int             `json:"total_versions"`
	RequestID     string          `json:"request_id,omitempty" format:"uuid" doc:"The request that read its newest text, which a brief can name. Lists leave it out."`
}

// SourceVersion is one content that a source has had. Its text never changes.
type SourceVersion struct {
	ID              string     `json:"id" format:"uuid"`
	Title           string     `json:"title"`
	SHA256          string     `json:"sha256" doc:"Of the text and, for a PDF, of where its pages start, in hexadecimal."`
	Bytes           int64      `json:"bytes" doc:"The length of the text."`
	Pages           int        `json:"pages,omitempty" doc:"Only for a PDF."`
	RetrievedAt     time.Time  `json:"retrieved_at" doc:"Of the fetch that stored this content."`
	LastRetrievedAt time.Time  `json:"last_retrieved_at" doc:"Of the newest fetch that gave the same content."`
	PublishedAt     *time.Time `json:"published_at"`
	RemovedAt       *time.Time `json:"removed_at" doc:"When the text was deleted, because the source was withdrawn."`
}

// PageRequest selects a page of a list. Its fields travel in the query.
type PageRequest struct {
	Limit  int    `query:"limit" minimum:"1" maximum:"1000" doc:"At most this many; 50 by default."`
	Cursor string `query:"cursor" doc:"The next_cursor of the page before."`
}

// SourcesReply is a page of sources, newest first, withdrawn ones included.
type SourcesReply struct {
	Sources    []Source `json:"sources"`
	NextCursor *string  `json:"next_cursor" doc:"Null on the last page."`
}

// SourceTextRequest selects a page of a version's text. Its fields travel in the query.
type SourceTextRequest struct {
	Offset int64 `query:"offset" minimum:"0" doc:"The first byte wanted. One inside a character moves on to the next character."`
	Limit  int   `query:"limit" minimum:"1" maximum:"1048576" doc:"At most this many bytes, but always one whole character; 65536 by default."`
}

// SourceText is a page of a version's text.
type SourceText struct {
	SourceID   string `json:"source_id" format:"uuid"`
	Text       string `json:"text"`
	NextOffset int64  `json:"next_offset"`
	TotalBytes int64  `json:"total_bytes"`
	Done       bool   `json:"done" doc:"This page reaches the end of the text."`
}

// The outcomes of withdrawing a source.
const (
	OutcomeWithdrawn Outcome = "withdrawn"
	AlreadyWithdrawn Outcome = "already_withdrawn"
)

// WithdrawReply is the answer to withdrawing a source.
type WithdrawReply struct {
	Outcome          Outcome `json:"outcome" enum:"withdrawn,already_withdrawn"`
	Source           Source  `json:"source"`
	DocumentsEmptied int     `json:"documents_emptied" doc:"Documents whose current content came from the source until this call."`
}

// FailIdentityConflict is the [Failure] code of a context request whose source
// now names another recording than it did before.
const FailIdentityConflict = "identity_conflict"
