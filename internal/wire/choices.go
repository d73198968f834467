package wire

import "github.com/longrein/longrein/api"

// MaxSourceBytes is the most that a source may hold.
const MaxSourceBytes = 25 << 20

// MaxAdditionalRequests is how many requests a brief takes besides its first.
const MaxAdditionalRequests = 9

// Rights lists all that a key can be allowed.
func Rights() []string { return []string{api.AllowCodex, api.AllowAgent, api.AllowMetrics} }

// Sandboxes lists the sandboxes, from the one that allows least.
func Sandboxes() []string {
	return []string{api.SandboxReadOnly, api.SandboxWorkspaceWrite, api.SandboxFullAccess}
}

// ReviewScopes lists the scopes of an [api.Review].
func ReviewScopes() []string {
	return []string{api.ReviewUncommitted, api.ReviewBaseBranch, api.ReviewCommit, api.ReviewCustom}
}

// RequestTopics lists the topics that a request may ask for.
func RequestTopics() []api.Topic {
	return []api.Topic{
		api.TopicReleaseMetadata, api.TopicArtistMetadata, api.TopicCatalogMetadata, api.TopicLyrics, api.TopicSongSummary, api.TopicArtworkBranding,
		api.TopicArtistResearch, api.TopicArtistBrand, api.TopicEra, api.TopicVideoNarrative, api.TopicPageText,
	}
}

// IngestKinds lists the kinds of task that gather evidence, from one source or from several.
func IngestKinds() []string { return []string{api.KindContext, api.KindSources, api.KindCrawl} }
