package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/longrein/longrein/internal/text/suggest"
)

// Tokens is the size of a call.
type Tokens struct {
	Input, Output int64
	// CacheWrites is the part of Input that was written to the provider's cache.
	CacheWrites int64
}

// cacheWriteSurcharge is what OpenAI and Anthropic add to the price of such a token.
const cacheWriteSurcharge = 0.25

// Model is what is known of one model, which may be nothing but its name.
type Model struct {
	Provider string
	Name     string // as it was asked for
	Local    bool   // it runs on the user's own machine
	// Region is the grid of the provider's data centre, if the user has said which.
	Region string
	// Retires is when the provider stops serving it; zero if it has not said.
	Retires time.Time

	prices      []tier
	batchFactor float64
	energy      energy
}

// String returns the model as provider:name.
func (m Model) String() string { return m.Provider + ":" + m.Name }

// Retired reports whether the provider has stopped serving the model by some time.
func (m Model) Retired(at time.Time) bool { return !m.Retires.IsZero() && !at.Before(m.Retires) }

// Lookup describes any model of a provider, the default one if name is empty.
// Letter case, a vendor's prefix and a date at the end do not matter. A price is
// never borrowed from a model with a similar name.
func (c *Catalog) Lookup(provider, name string) Model {
	provider = strings.ToLower(provider)
	p := c.data.Providers[provider]
	m := Model{Provider: provider, Name: cmp.Or(name, p.DefaultModel), Region: p.Region, batchFactor: p.BatchFactor}
	// Ollama sends a model whose tag ends in "cloud" to its own servers.
	m.Local = p.Local && !strings.HasSuffix(strings.ToLower(m.Name), "cloud")

	r := find(c.data.Models[provider], m.Name)
	switch {
	case r.InputUSD != nil:
		m.prices = append([]tier{{InputUSD: r.InputUSD, OutputUSD: r.OutputUSD}}, r.Tiers...)
	case m.Local:
		m.prices = []tier{{InputUSD: new(0.0), OutputUSD: new(0.0)}}
	}
	if r.Retires != nil {
		m.Retires = r.Retires.AsTime(time.UTC)
	}
	m.energy = c.energyOf(m, r)
	return m
}

// Candidate reads provider:model, split at the first colon.
func (c *Catalog) Candidate(text string) (Model, error) {
	provider, name, _ := strings.Cut(text, ":")
	provider, name = strings.TrimSpace(provider), strings.TrimSpace(name)
	if name == "" {
		return Model{}, fmt.Errorf("%.80q is not of the form provider:model", text)
	}
	if c.DefaultModel(provider) == "" {
		return Model{}, fmt.Errorf("there is no provider %.40q. %sThe providers are %s",
			provider, suggest.Sentence(provider, c.Providers()), strings.Join(c.Providers(), ", "))
	}
	return c.Lookup(provider, name), nil
}

var decoration = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^.*/|[-@:](latest|\d{8}|\d{4}-\d\d-\d\d)$`)
})

func plainName(name string) string {
	return strings.ReplaceAll(decoration().ReplaceAllString(strings.ToLower(name), ""), ".", "-")
}

func find(rows map[string]row, name string) row {
	if r, ok := rows[name]; ok {
		return r
	}
	plain := plainName(name)
	for _, listed := range slices.Sorted(maps.Keys(rows)) {
		if strings.EqualFold(strings.ReplaceAll(listed, ".", "-"), plain) {
			return rows[listed]
		}
	}
	return row{}
}

// Cost returns the list price of a call made at some time, in millionths of a US
// dollar, rounded up so that no paid call is free. It is nil if the price is unknown.
func (m Model) Cost(tokens Tokens, batch bool, at time.Time) *int64 {
	if len(m.prices) == 0 {
		return nil
	}
	price := m.prices[0]
	for _, t := range m.prices[1:] {
		if (t.AboveInputTokens == 0 || tokens.Input > t.AboveInputTokens) && !at.Before(t.From.AsTime(time.UTC)) {
			price = t
		}
	}
	// Dollars per million tokens are millionths of a dollar per token.
	input := float64(tokens.Input) + cacheWriteSurcharge*float64(tokens.CacheWrites)
	micros := input**price.InputUSD + float64(tokens.Output)**price.OutputUSD
	if batch && m.batchFactor > 0 {
		micros *= m.batchFactor
	}
	const noise = 1e-6 // Floating point makes 30 x 0.1 a little over 3.
	return new(int64(math.Ceil(micros - noise)))
}
