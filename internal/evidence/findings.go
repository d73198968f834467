package evidence

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence/index"
	"github.com/longrein/longrein/internal/task"
)

// Request is a context request that is about to end completed or partial.
type Request struct {
	Workspace, ID string
	Title, URL    string
	// Found is empty if every topic is a gap.
	Found []Finding
}

// Finding is what one source said about one subject and topic.
type Finding struct {
	Subject Subject
	Topic   api.Topic

	SourceKind api.SourceKind
	// URL is canonical, or empty for content that was sent directly. Such content
	// is a new version of the source with the same title.
	URL, Title string

	// Raw is what the provider sent, if it is worth keeping. No brief quotes it.
	Raw []byte
	// Text is the normalised content, in UTF-8. It alone, with PageStarts, says
	// whether the source has changed, since a raw reply differs at every fetch.
	Text string
	// PageStarts holds, for a PDF, the offset in Text of each page, empty ones included.
	PageStarts []int

	Coverage     api.Coverage
	EvidenceKind api.EvidenceKind
	RetrievedAt  time.Time
	PublishedAt  *time.Time
}

// Findings is a [Request] that is ready for [Accept].
type Findings struct {
	request    Request
	subjectIDs []string
	byDocument []prepared
}

type prepared struct {
	Finding

	identity, sha256      string
	subjectID, documentID string

	// stagedID is the version in which [Stage] has stored the first stagedBytes of the text.
	stagedID    string
	stagedBytes int
	// parts is the index of a text that is too small to be staged.
	parts []index.NewPart
}

func (p prepared) version(id, workspace string) version {
	v := version{id: id, workspace: workspace, topic: p.Topic}
	for _, start := range p.PageStarts {
		v.pageStarts = append(v.pageStarts, int64(start))
	}
	return v
}

// indexIfSmall fills p.parts.
func (p *prepared) indexIfSmall() error {
	if len(p.Text) > smallText {
		return nil
	}
	return p.version("", "").eachPart(strings.NewReader(p.Text), func(part index.NewPart) error {
		p.parts = append(p.parts, part)
		return nil
	})
}

// sourceKey is the same for the findings that share a source.
func (p prepared) sourceKey() string { return p.identity + string(p.SourceKind) }

// Prepare checks, hashes and indexes what a request found. It takes time in step with the
// text and uses no database, so call it before the transaction.
func Prepare(req Request) (*Findings, error) {
	if req.Workspace == "" || req.ID == "" {
		return nil, errors.New("prepare evidence: the request needs a workspace and an id")
	}
	if err := task.CheckText("url", req.URL); err != nil {
		return nil, fmt.Errorf("prepare evidence: %w", err)
	}
	req.Title = cleanTitle(req.Title)
	f := &Findings{request: req, subjectIDs: []string{}}
	for _, found := range req.Found {
		found.Title = cleanTitle(found.Title)
		if err := found.check(); err != nil {
			return nil, fmt.Errorf("prepare evidence on %s: %w", found.Topic, err)
		}
		p := prepared{Finding: found, identity: identity(found.URL, found.Title), sha256: found.Hash()}
		if p.Subject.Kind == Page {
			p.Subject.Name = p.pageName()
		}
		if len(p.Raw) == 0 || string(p.Raw) == p.Text {
			p.Raw = nil
		}
		p.RetrievedAt = *task.Instant(&p.RetrievedAt)
		p.subjectID = p.Subject.ID(req.Workspace)
		p.documentID = documentID(p.subjectID, p.Topic)
		if err := p.indexIfSmall(); err != nil {
			return nil, err
		}
		f.byDocument = append(f.byDocument, p)
		if !slices.Contains(f.subjectIDs, p.subjectID) {
			f.subjectIDs = append(f.subjectIDs, p.subjectID)
		}
	}
	slices.SortStableFunc(f.byDocument, func(a, b prepared) int { return strings.Compare(a.documentID, b.documentID) })
	return f, nil
}

// SubjectIDs returns the findings' subjects, each once, in order.
func (f *Findings) SubjectIDs() []string { return slices.Clone(f.subjectIDs) }

// pageName names a page after its URL, so an earlier request sees a later fetch.
//
// A title is weaker: nothing tells an edit of README.md from another README.md.
// So each content that was sent is a subject of its own, and a request is always
// answered from the bytes that it brought.
func (p prepared) pageName() string {
	if p.URL != "" {
		return p.URL
	}
	return p.Title + "\n" + p.sha256
}

func (f Finding) check() error {
	switch {
	case f.Subject.Kind == "" || f.Subject.Name == "" && f.Subject.Kind != Page:
		return errors.New("it has no subject")
	case f.Topic == "" || f.SourceKind == "" || f.Coverage == "" || f.EvidenceKind == "" || f.RetrievedAt.IsZero():
		return errors.New("it needs a topic, a source kind, a coverage, an evidence kind and a time of retrieval")
	case f.URL == "" && f.Title == "":
		return errors.New("its source has neither a URL nor a title")
	case !utf8.ValidString(f.Text):
		return errors.New("its text is not UTF-8")
	}
	previous := 0
	for i, start := range f.PageStarts {
		if start < previous || start > len(f.Text) || start < len(f.Text) && !utf8.RuneStart(f.Text[start]) {
			return fmt.Errorf("page %d cannot start at byte %d", i+1, start)
		}
		previous = start
	}
	return errors.Join(task.CheckText("url", f.URL), task.CheckText("subject", f.Subject.Name))
}

// Hash is the same for findings that would be one version of a source.
func (f Finding) Hash() string {
	hash := sha256.New()
	for _, chunk := range chunks(f.Text) {
		hash.Write(chunk)
	}
	for _, start := range f.PageStarts {
		fmt.Fprintf(hash, "\xff%d", start) // No text has this byte.
	}
	return hex.EncodeToString(hash.Sum(nil))
}
