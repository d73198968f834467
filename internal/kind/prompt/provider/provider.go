// Package provider calls model providers, directly or through their batch APIs.
//
// It never repeats a request that may have been billed, and takes nothing from the
// environment except through the settings. A call that fails returns a [*Fault].
package provider

import (
	"context"
	"io"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/suggest"
)

// Call is one request to a model.
type Call struct {
	Model, System, Prompt string
	// MaxTokens of 0 leaves the limit to the provider or, at Anthropic, which
	// demands one, means [defaultMaxTokens].
	MaxTokens int64
	Files     []File
	Format    *Format // nil for any text
}

// Answer is what a model gave.
type Answer struct {
	Text   string // only from a batch
	Finish Finish // empty if the answer did not end, or not in a known way
	Usage  *Usage // nil if unknown
	// MayBeCut is set if the count of input tokens suggests that the model saw only a part of the prompt.
	MayBeCut bool
}

// Usage counts the tokens of a call. Output includes reasoning.
type Usage struct {
	Input, Output int64
	// CacheWrites is the part of Input that was written to a cache, which a gateway may do unasked.
	CacheWrites int64
	// Partial says that the answer broke off, so that more may have been billed.
	Partial bool
}

// Provider is one provider, with the key and URL that were in force when it was
// opened. Opening is cheap: do it for each use, so that a new key takes effect.
type Provider struct {
	settings config.Provider
	// credential is the setting that key came from, and keySource where that was set.
	credential     config.Key[string]
	key, keySource string
	workspace      string // at Anthropic
	// url is the base URL without its query, which may hold a secret.
	url, query string

	streams streamAPI
	batches batchAPI // nil if it has none
	pacer   *pacer
}

type streamAPI interface {
	// stream makes the call, and passes what comes back to r.
	stream(ctx context.Context, call Call, r *reply) error
}

// Names lists the providers.
func Names() (names []string) {
	for _, p := range config.Providers() {
		names = append(names, p.Name)
	}
	return names
}

// Open returns the provider of that name, in any letter case. It sends nothing.
// An unknown name, a missing key or a bad setting is an [api.CodeInvalid] error.
func Open(settings *config.Config, name string) (*Provider, error) {
	i := slices.Index(Names(), strings.ToLower(name))
	if i < 0 {
		return nil, refuse.Invalid("input.provider", "there is no provider %.40q. %sThe providers are %s", name, suggest.Sentence(name, Names()), strings.Join(Names(), ", "))
	}
	p := &Provider{settings: config.Providers()[i]}
	if err := p.read(settings); err != nil {
		return nil, err
	}

	switch root := strings.TrimSuffix(p.url, "/v1"); p.Name() {
	case config.Anthropic.Name:
		p.pacer = pacerFor(root, anthropicLimits)
		p.streams = messages{newClient(p, root)}
		p.batches = newAnthropicBatches(p, root)
	case config.OpenAI.Name:
		p.pacer = pacerFor(root, openAILimits)
		p.streams = chat{newClient(p, p.versioned())}
		p.batches = newOpenAIBatches(p, p.versioned())
	case config.Gemini.Name:
		p.streams = chat{newClient(p, geminiPath.ReplaceAllString(root, "")+"/v1beta/openai")}
	default:
		p.streams = ollama{client: newClient(p, root), compatible: chat{newClient(p, p.versioned())}}
	}
	return p, nil
}

// read takes the provider's settings as they are now.
func (p *Provider) read(settings *config.Config) (err error) {
	p.credential = p.settings.Credential(settings)
	p.key, p.keySource, err = p.credential.Sourced(settings)
	if err != nil {
		return err
	}
	if p.key == "" && p.Name() != config.Ollama.Name {
		return refuse.Invalid("input.provider", "there is no key for %s. %s", p.settings.Title, p.credential.HowToSet(p.keySource))
	}
	base, err := p.settings.BaseURL.Get(settings)
	if err != nil {
		return err
	}
	base, p.query, _ = strings.Cut(base, "?")
	p.url = strings.TrimSuffix(base, chatPath) // A gateway's console shows the whole address.
	if p.Name() == config.Anthropic.Name {
		p.workspace, err = config.AnthropicWorkspaceID.Get(settings)
	}
	return err
}

var (
	geminiPath  = regexp.MustCompile(`/v1beta(/openai)?$`)
	versionPath = regexp.MustCompile(`/v\d\w*(/|$)`)
	azurePath   = regexp.MustCompile(`/deployments/[^/]+$|/models$`)
)

// azure reports whether the base URL gives its version in the query, as Azure's do.
func (p *Provider) azure() bool { return strings.Contains("&"+p.query, "&api-version=") }

// versioned adds /v1 to the base URL, unless that names a version: a gateway's may do so anywhere.
func (p *Provider) versioned() string {
	u, err := url.Parse(p.url)
	if err == nil && (versionPath.MatchString(u.Path) || p.azure() && azurePath.MatchString(u.Path)) {
		return p.url
	}
	return p.url + "/v1"
}

// Name returns the provider's name, in lower case.
func (p *Provider) Name() string { return p.settings.Name }

// Stream makes one request, and writes the text to w as it comes. It hangs up as
// soon as ctx ends. With an error, the answer holds what was known by then.
//
// An answer that the provider has ended in a known way is a success, whatever happens
// to the connection afterwards, unless the provider reports an error. Any other is a fault.
func (p *Provider) Stream(ctx context.Context, call Call, w io.Writer) (Answer, error) {
	r := newReply(p, call, w)
	err := p.billable(ctx, func(ctx context.Context) error { return r.conclude(p.streams.stream(ctx, call, r)) })
	return r.answer, err
}
