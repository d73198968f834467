package evidence

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
)

// outline is the plan of a brief that takes whole documents.
type outline struct {
	title, objective string
	topics           []api.Topic // the most wanted first
}

// outlineOf returns nil for a purpose that has none.
func outlineOf(purpose api.Purpose) *outline {
	switch purpose {
	case api.PurposeCreativeDirection:
		return &outline{"Creative direction brief", "Ground a creative direction in what is known of the songs and their artists.", []api.Topic{
			api.TopicSongSummary, api.TopicLyrics, api.TopicArtworkBranding, api.TopicArtistResearch,
			api.TopicRecordingMetadata, api.TopicReleaseMetadata, api.TopicArtistMetadata,
		}}
	case api.PurposePlaylistPitch:
		return &outline{"Playlist pitch brief", "Support a pitch to playlist editors with facts that can be checked.", []api.Topic{
			api.TopicCatalogMetadata, api.TopicSongSummary, api.TopicArtistResearch,
			api.TopicRecordingMetadata, api.TopicReleaseMetadata, api.TopicArtistMetadata,
		}}
	case api.PurposeCompanyOnboarding:
		return &outline{"Company onboarding brief", "Review what these requests show of a company's artists and catalog.", []api.Topic{
			api.TopicCompanyInput, api.TopicSongwriterInput, api.TopicArtistMetadata, api.TopicCatalogMetadata,
			api.TopicRecordingMetadata, api.TopicReleaseMetadata, api.TopicReleaseLocator,
		}}
	}
	return nil
}

// byTopic fills the brief with whole documents. None is ever cut.
func (c *compiler) byTopic(ctx context.Context, o outline) error {
	taken, err := c.take(ctx, o.topics)
	if err != nil {
		return err
	}
	text := preamble(o.title, o.objective)
	for i, d := range taken {
		section := fmt.Sprintf("\n## %s, subject %s\n\nCoverage: %s. Kind: %s.\n\n%s\nSource versions: %s\n",
			d.Topic, d.SubjectID, d.Coverage, d.EvidenceKind, quote(d.Text), d.source().VersionID)
		if length(text)+length(section) > c.budget {
			taken = taken[:i]
			break
		}
		text += section
		c.cite(d)
	}
	if len(taken) == 0 {
		text += "\nThere is no evidence for this purpose, or none that fits.\n"
	}
	c.brief.Text = text
	c.assess(o.topics, taken)
	return nil
}

// take returns, with its text, each document on the topics that still fits, the most wanted first.
func (c *compiler) take(ctx context.Context, topics []api.Topic) ([]*document, error) {
	wanted := keep(usable(c.stored), func(d *document) bool { return slices.Contains(topics, d.Topic) })
	slices.SortFunc(wanted, func(a, b *document) int {
		return cmp.Or(slices.Index(topics, a.Topic)-slices.Index(topics, b.Topic), b.Version-a.Version, cmp.Compare(a.ID, b.ID))
	})
	var taken []*document
	forDocuments := newDocumentBudget(c.budget)
	for _, d := range wanted {
		// A code unit is at most three bytes, so a longer text need not be read.
		if d.bytes > 3*int64(forDocuments) {
			continue
		}
		text, err := appendText(ctx, c.q, nil, d.source().VersionID, 0, d.bytes)
		if err != nil {
			return nil, err
		}
		d.Text = string(text)
		if forDocuments.take(d) {
			taken = append(taken, d)
		}
	}
	return taken, nil
}

// assess says what the brief lacks, given the documents that are left in it.
func (c *compiler) assess(topics []api.Topic, taken []*document) {
	b := &c.brief
	for _, r := range c.records {
		var gaps []api.BriefGap
		for _, topic := range topics {
			found := keep(r.about(taken), func(d *document) bool { return d.Topic == topic })
			if len(found) == 0 {
				gaps = append(gaps, missing(topic, "Nothing on this topic was collected, or it did not fit."))
			}
			gaps = append(gaps, incomplete(found)...)
		}
		coverage := c.cover(r.id, gaps)
		if b.Purpose == api.PurposeCompanyOnboarding {
			step := api.NextStep{RequestID: r.id, Action: "review_available_evidence", Topics: coverage.MissingTopics}
			if len(step.Topics) > 0 {
				step.Action = "review_assessment_coverage"
			}
			b.AssessmentScope = "selected_saved_context_requests"
			b.NextSteps = append(b.NextSteps, step)
		}
	}
	slices.SortFunc(b.MissingTopics, func(x, y api.Topic) int { return slices.Index(topics, x) - slices.Index(topics, y) })

	excluded := b.InputManifest.ExcludedTopics
	for _, d := range c.stored {
		if !slices.Contains(topics, d.Topic) {
			excluded = append(excluded, d.Topic)
		}
	}
	slices.Sort(excluded)
	b.InputManifest.Method, b.InputManifest.ExcludedTopics = "saved_evidence_selection", slices.Compact(excluded)

	b.Guidance = "Rest each claim on a document, and cite its source version. Where there is a gap, say so rather than guess."
	if slices.Contains(b.InputManifest.ExcludedTopics, api.TopicPageText) {
		b.Guidance += " This purpose leaves pages and files out: use purpose research, with a question, for those."
	}
}
