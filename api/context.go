package api

import "time"

// KindContext gathers evidence from one source.
const KindContext = "context"

// ContextInput is the input of a [KindContext] task. It has a URL, or content.
//
// A task keeps its input in one spelling, and keeps content apart: only its hash
// and its length are shown.
type ContextInput struct {
	URL           string  `json:"url,omitempty" maxLength:"2048" doc:"A web page, a document such as a PDF, or a Spotify track."`
	Content       string  `json:"content,omitempty" doc:"Text, Markdown or HTML, in place of url; at most 25 MiB."`
	ContentBase64 string  `json:"content_base64,omitempty" doc:"The bytes of a file, such as a PDF, in place of url; at most 25 MiB once decoded."`
	Title         string  `json:"title,omitempty" maxLength:"500" doc:"Names content. Content with the same title is a new version of the same source."`
	Encoding      string  `json:"encoding,omitempty" maxLength:"40" doc:"That of a text which is not UTF-8, such as windows-1251. It is detected by default, which a few words are too short for."`
	Topics        []Topic `json:"topics,omitempty" minItems:"1" maxItems:"10" enum:"release_metadata,artist_metadata,catalog_metadata,lyrics,song_summary,artwork_branding,artist_research,artist_brand,era,video_narrative,page_text" doc:"What is wanted: by default the first seven for a track, and page_text for anything else. One that nothing supplies is a gap."`
	Direction     string  `json:"direction,omitempty" maxLength:"4000" doc:"A note that is stored with the request, and never used as evidence."`
	Crawl         bool    `json:"crawl,omitempty" doc:"Also read the pages under url's folder, by their links and the sitemap. The task is then of the kind crawl, with a child for each page."`
	MaxPages      int     `json:"max_pages,omitempty" minimum:"1" maximum:"50000" doc:"The most pages that a crawl asks for; 500 by default."`

	ContentSHA256 string `json:"content_sha256,omitempty" readOnly:"true" doc:"Of the content that was sent."`
	ContentBytes  int    `json:"content_bytes,omitempty" readOnly:"true"`
}

// ContextResult is the result of a [KindContext] task. A page's text is its output.
type ContextResult struct {
	Title              string          `json:"title,omitempty" doc:"The source's own."`
	MediaType          string          `json:"mediaType,omitempty" enum:"text/html,application/pdf,text/markdown,text/plain,application/vnd.openxmlformats-officedocument.wordprocessingml.document,application/vnd.openxmlformats-officedocument.presentationml.presentation,application/vnd.openxmlformats-officedocument.spreadsheetml.sheet,application/epub+zip,application/rss+xml,application/atom+xml,application/json,application/x-ipynb+json"`
	Pages              int             `json:"pages,omitempty" doc:"Only for a PDF, or for slides."`
	SubjectIDs         []string        `json:"subjectIds" doc:"What the evidence is about. A brief sees whatever is current for these."`
	Artists            []ContextArtist `json:"artists"`
	Gaps               []ContextGap    `json:"gaps" doc:"The topics that were asked for and not found. Any one makes the request partial."`
	Warnings           []string        `json:"warnings,omitempty"`
	ProviderCostMicros int64           `json:"providerCostMicros" doc:"0: no source charges."`
	Model              *string         `json:"model" doc:"Null: no model is called."`

	Crawl     *CrawlCounts `json:"crawl,omitempty" doc:"Only for a crawl."`
	Unchanged bool         `json:"unchanged,omitempty" doc:"For a page of a crawl: the site said that it is as it was stored."`
	SameAs    string       `json:"sameAs,omitempty" doc:"For a page of a crawl: the address of another with the same text, under which that is stored."`
	LeadsTo   []string     `json:"leadsTo,omitempty" doc:"For a page of a crawl that only redirects, or frames others: their addresses."`
}

// ContextArtist is an artist whom a track credits.
type ContextArtist struct {
	ProviderID string `json:"providerId"`
	SubjectID  string `json:"subjectId" format:"uuid"`
	ArtistID   string `json:"artistId" format:"uuid" doc:"The same in every workspace."`
	Order      int    `json:"order" doc:"In the credits, from 0."`
}

// ContextGap is a topic that a request asked for and did not get.
type ContextGap struct {
	Topic  Topic    `json:"topic"`
	Status Coverage `json:"status" enum:"unavailable"`
	Reason string   `json:"reason"`
}

// IngestRequest asks for evidence about a source.
type IngestRequest struct {
	ContextInput

	Path           string     `json:"path,omitempty" doc:"The absolute path of a file or a folder, in place of url; only on the socket. A folder's request is a job, with a request for each file."`
	IdempotencyKey string     `json:"idempotency_key" doc:"1 to 128 characters from A-Z a-z 0-9 . _ : - . The same key with the same input returns the same request, and runs it again if it failed; with another input it is a conflict."`
	RunAt          *time.Time `json:"run_at,omitempty" doc:"Do not start before this."`
	Deadline       *time.Time `json:"deadline,omitempty" doc:"Start at the lowest-carbon time that still finishes by this."`
	Region         string     `json:"region,omitempty" maxLength:"64" doc:"The electricity grid that deadline is planned on."`
	TimeoutS       float64    `json:"timeout_s,omitempty" doc:"The longest that one attempt may run; 300 by default."`

	// These are as in a [SubmitRequest].
	Name        string       `json:"name,omitempty" doc:"Stands for the request's id."`
	ParentID    string       `json:"parent_id,omitempty" doc:"A live group or command for it to join."`
	Independent bool         `json:"independent,omitempty" doc:"Do not make it a child of the command that this call comes from."`
	After       []Dependency `json:"after,omitempty" doc:"Start only when these tasks have ended as each says."`
	MaxCostUSD  *float64     `json:"max_cost_usd,omitempty" doc:"As for any task, though reading a source costs nothing."`
	Retries     int          `json:"retries,omitempty" doc:"How often a failed attempt is tried again."`
	RetryDelayS *float64     `json:"retry_delay_s,omitempty" doc:"The wait before the first of those, in seconds; 10 by default."`
}

// SaveBriefRequest asks for a brief to be compiled and kept.
type SaveBriefRequest struct {
	BriefRequest

	IdempotencyKey string `json:"idempotency_key" doc:"1 to 128 characters from A-Z a-z 0-9 . _ : - . It stands for the brief that comes out: an equal one returns the same snapshot, and any other is a conflict."`
}

// ContextRequest is a [KindContext] task, as POST /api/context shows it.
type ContextRequest struct {
	ID               string         `json:"id" format:"uuid" doc:"Also the id of its task."`
	OwnerID          string         `json:"owner_id" format:"uuid" doc:"The workspace."`
	CreatedBy        string         `json:"created_by" format:"uuid" doc:"The account that asked."`
	ResourceID       string         `json:"resource_id" format:"uuid" doc:"The same for every request with this URL, or this content."`
	IdempotencyKey   *string        `json:"idempotency_key" doc:"Null for a task that was started without one."`
	InputFingerprint string         `json:"input_fingerprint" doc:"The SHA-256 of input as RFC 8785 JSON, in hexadecimal."`
	Input            RequestInput   `json:"input"`
	Status           Status         `json:"status" enum:"queued,running,completed,partial,failed,cancelled" doc:"A scheduled task reads as queued."`
	WorkflowID       *string        `json:"workflow_id" doc:"Always null."`
	Revision         int            `json:"revision" doc:"Always 0."`
	LeaseExpiresAt   *time.Time     `json:"lease_expires_at" doc:"While it runs: when this attempt times out."`
	Error            *string        `json:"error" doc:"\"CODE: advice\". A failed request keeps it when it is cancelled."`
	CreatedAt        time.Time      `json:"created_at"`
	UpdatedAt        time.Time      `json:"updated_at"`
	Output           *ContextResult `json:"output" doc:"Null unless the request is completed or partial."`
	Stop             *Stop          `json:"stop"`
}

// RequestInput is the input of a [ContextRequest], in its one spelling.
type RequestInput struct {
	ContextInput

	OrganizationID string `json:"organization_id,omitempty" format:"uuid"`
}

// CancelRequestReply is the answer to the action cancel.
type CancelRequestReply struct {
	Outcome Outcome        `json:"outcome" enum:"cancelled,already_cancelled,not_cancellable"`
	Request ContextRequest `json:"request"`
}

// FailBriefUnavailable is the [Failure] code of a task whose brief_id cites a
// source that was withdrawn before the task started.
const FailBriefUnavailable = "brief_unavailable"
