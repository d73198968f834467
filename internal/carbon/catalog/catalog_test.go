package catalog

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	today = time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)
	call  = Tokens{Input: 500, Output: 500}
)

func parse(t *testing.T, overrides string) *Catalog {
	t.Helper()
	c, err := Parse([]byte(overrides))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestBuiltInFiguresHaveSources(t *testing.T) {
	c := parse(t, "")
	for _, provider := range c.Providers() {
		if m := c.Lookup(provider, ""); m.Cost(call, false, today) == nil || !strings.Contains(m.energy.source, "class") {
			t.Errorf("the default model %s lacks a price or an energy class", m)
		}
		for name, r := range c.data.Models[provider] {
			if r.InputUSD != nil && c.data.Sources[r.Source] == "" {
				t.Errorf("the price of %s has no source", name)
			}
		}
	}
}

func TestCost(t *testing.T) {
	const unknown = -1
	tests := []struct {
		name, model string
		tokens      Tokens
		batch       bool
		days        int
		want        int64
	}{
		{"list price", "anthropic:claude-sonnet-5", call, false, 0, 6000},
		{"batch is half", "anthropic:claude-sonnet-5", call, true, 0, 3000},
		{"decorated name", "Anthropic:anthropic/Claude-Haiku-4.5-20251001", call, false, 0, 3000},
		{"a cache write costs a quarter more", "openai:gpt-6-sol", Tokens{Input: 3000, CacheWrites: 2000}, false, 0, 7000},
		{"a paid call is never free", "openai:gpt-6-luna", Tokens{Input: 1}, true, 0, 1},
		{"whole amounts are not rounded up", "openai:gpt-6-luna", Tokens{Input: 30}, false, 0, 3},
		{"at the long-prompt limit", "openai:gpt-6-sol", Tokens{Input: 272_000}, false, 0, 544_000},
		{"over it", "openai:gpt-6-sol", Tokens{Input: 300_000}, false, 0, 1_200_000},
		{"a limit of its own", "anthropic:claude-haiku-5-5", Tokens{Input: 200_000}, false, 0, 100_000},
		{"a launch price that has ended", "openai:gpt-5.6-sol", call, false, 0, 17_500},
		{"before a price rise", "gemini:gemini-3.8-flash", call, false, 6, 2250},
		{"after it", "gemini:gemini-3.8-flash", call, false, 7, 4500},
		{"local", "ollama:qwen3:4b", call, false, 0, 0},
		{"not local after all", "ollama:gpt-oss:120b-cloud", call, false, 0, unknown},
		{"a relative's price is not borrowed", "anthropic:claude-sonnet-9", call, false, 0, unknown},
		{"nor another provider's", "gemini:gpt-5", call, false, 0, unknown},
	}
	c := parse(t, "")
	for _, tt := range tests {
		m, err := c.Candidate(tt.model)
		got := int64(unknown)
		if cost := m.Cost(tt.tokens, tt.batch, today.AddDate(0, 0, tt.days)); cost != nil {
			got = *cost
		}
		if err != nil || got != tt.want {
			t.Errorf("%s: got %d, %v; want %d", tt.name, got, err, tt.want)
		}
	}
}

func TestCarbon_SmallCallIsNeitherZeroNorMeasured(t *testing.T) {
	c, grid := parse(t, ""), Grid{"GB", 100}
	got := c.Lookup("ollama", "llama3.2:1b").Carbon(Tokens{Input: 10, Output: 6}, grid)
	if got.Grams != 0.0001 || got.Low != 0.00005 || got.High != 0.00015 || !strings.HasSuffix(got.Source, "estimate for Llama 3.1, scaled to 1B parameters") {
		t.Errorf("got %+v, want an eighth of the 8B estimate", got)
	}
	for model, want := range map[string]float64{"llama3.1": 0.6, "llama3.1:70b-instruct": 3, "x:39b": 1.8, "x:810b": 30, "gemma3:270m": 0.0203} {
		if got := c.Lookup("ollama", model).Carbon(call, grid).EnergyWh; got < 0.99*want || got > 1.01*want {
			t.Errorf("%s takes %v Wh, want %v", model, got, want)
		}
	}
}

func TestCarbon_HostedModelIsNotOnTheCallersGrid(t *testing.T) {
	grid := Grid{"FR", 40}
	got := parse(t, "").Lookup("anthropic", "claude-sonnet-5").Carbon(call, grid)
	if got.EnergyWh != 3.45 || got.Grams != 0.138 || got.High != 3.62 || !strings.Contains(got.Source, "grid is unknown") {
		t.Errorf("got %+v, want a range that reaches a dirty grid", got)
	}
	got = parse(t, `providers.anthropic.region = "fr"`).Lookup("anthropic", "claude-sonnet-5").Carbon(call, grid)
	if got.Low != 0.069 || got.High != 0.207 || strings.Contains(got.Source, "unknown") {
		t.Errorf("with the data centre's grid given, got %+v", got)
	}
	got = parse(t, "").Lookup("openai", "mystery").Carbon(call, grid)
	if !strings.Contains(got.Source, "unknown model") || got.High < 50*got.Grams {
		t.Errorf("for an unknown model, got %+v", got)
	}
}

func TestFile_OverridesWithoutARestart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "models.toml")
	file := Open(path)
	if c, err := file.Load(); err != nil || c.DefaultModel("openai") != "gpt-6-sol" {
		t.Fatalf("with no file: %v", err)
	}
	own := "\ufeff" + `providers.openai.default_model = "mine"
[models.openai]
mine = { input_usd = 1, output_usd = 2, input_wh = 0.001, output_wh = 0.001 }
gpt-6-sol = { input_usd = 1, output_usd = 1 }`
	if err := os.WriteFile(path, []byte(own), 0o600); err != nil {
		t.Fatal(err)
	}
	c, err := file.Load()
	if err != nil {
		t.Fatal(err)
	}
	if m := c.Lookup("openai", ""); *m.Cost(call, true, today) != 750 || m.energy.source != "your models.toml" {
		t.Errorf("the new default is %+v", m)
	}
	if m := c.Lookup("openai", "gpt-6-sol"); *m.Cost(Tokens{Input: 300_000}, false, today) != 300_000 {
		t.Errorf("the new price kept parts of the old: %+v", m)
	}
	if c.Lookup("openai", "gpt-5").Cost(call, false, today) == nil {
		t.Error("a model that was not overridden lost its price")
	}
}

func TestParse_NamesTheFault(t *testing.T) {
	for overrides, want := range map[string]string{
		"[models.openai.x]\ninput = 1":                    "line 2: there is no key",
		"\n[models.openai.x":                              "line 2",
		"models.openai.x.input_usd = 1":                   "both input_usd and output_usd",
		"models.openai.x = {input_usd=-1, output_usd=1}":  "0 or more",
		"models.openai.x = {input_wh=nan, output_wh=1}":   "0 or more",
		`models.openai.x.class = "huge"`:                  "not one of",
		"models.antropic.x = {input_usd=1, output_usd=1}": `Did you mean "anthropic"?`,
		`providers.openai.region = "US-TEX-ERC"`:          `Did you mean "US-TEX-ERCO"?`,
	} {
		if _, err := Parse([]byte(overrides)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", overrides, err, want)
		}
	}
}

func TestRoute(t *testing.T) {
	c := parse(t, "")
	tests := []struct {
		name       string
		candidates string // a star marks a batch
		weights    *Weights
		want       []int // positions, best first
	}{
		{"default weights", "anthropic:claude-opus-5 openai:gpt-6-luna anthropic:claude-sonnet-5", nil, []int{1, 2, 0}},
		{"cost alone", "anthropic:claude-haiku-4-5 ollama:llama3.1:405b", &Weights{Cost: 7}, []int{1, 0}},
		{"carbon alone", "ollama:llama3.1:405b anthropic:claude-haiku-4-5", &Weights{Carbon: 1}, []int{1, 0}},
		{"latency alone", "*openai:gpt-6-luna openai:gpt-6-sol ollama:llama3.1", &Weights{Latency: 1}, []int{2, 1, 0}},
		{"a batch is cheaper", "openai:gpt-6-sol *anthropic:claude-sonnet-5", nil, []int{1, 0}},
		{"a tie goes to the first", "openai:gpt-6-sol anthropic:claude-sonnet-5", nil, []int{0, 1}},
		{"whichever that is", "anthropic:claude-sonnet-5 openai:gpt-6-sol", nil, []int{0, 1}},
		{"unknown price is not free", "openai:mystery anthropic:claude-fable-5-1", &Weights{Cost: 1}, []int{1, 0}},
	}
	for _, tt := range tests {
		var candidates []Candidate
		for text := range strings.FieldsSeq(tt.candidates) {
			text, batch := strings.CutPrefix(text, "*")
			m, err := c.Candidate(text)
			if err != nil {
				t.Fatal(err)
			}
			candidates = append(candidates, Candidate{m, batch})
		}
		got, reason, err := Route(candidates, tt.weights, call, today)
		if err != nil || !slices.EqualFunc(got, tt.want, func(m Model, i int) bool { return m.String() == candidates[i].Model.String() }) {
			t.Errorf("%s: got %q, %v", tt.name, reason, err)
		}
	}
	for _, w := range []Weights{{}, {Carbon: 2, Cost: -1}} {
		if _, err := w.normalize(); err == nil {
			t.Errorf("the weights %v were accepted", w)
		}
	}
	for _, text := range []string{"gpt-5", "openai:", "opnai:gpt-5"} {
		if _, err := c.Candidate(text); err == nil {
			t.Errorf("the candidate %q was accepted", text)
		}
	}
}

func TestDocumentedOverridesWork(t *testing.T) {
	page, err := os.ReadFile("../../../docs/carbon.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```toml")
	example, _, _ = strings.Cut(example, "```")
	c := parse(t, example)
	if m := c.Lookup("anthropic", ""); m.Name != "claude-haiku-4-5" || m.Region != "US-MIDA-PJM" {
		t.Errorf("the default is %s in %q", m, m.Region)
	}
	if got := c.Lookup("ollama", "qwen3:4b").Carbon(call, Grid{}); got.EnergyWh != 0.35 {
		t.Errorf("got %+v, want 0.35 Wh", got)
	}
}

func TestNoDefaultModelIsRetiring(t *testing.T) {
	c := parse(t, "")
	for _, provider := range c.Providers() {
		if m := c.Lookup(provider, ""); !m.Retires.IsZero() {
			t.Errorf("%s retires on %s", m, m.Retires)
		}
	}
}

func TestRoute_RetiredModelComesLast(t *testing.T) {
	c := parse(t, "")
	candidates := []Candidate{{Model: c.Lookup("openai", "gpt-4o-mini-2024-07-18")}, {Model: c.Lookup("openai", "gpt-6-sol")}}
	for at, want := range map[time.Time]string{today: "gpt-4o-mini-2024-07-18", today.AddDate(0, 1, 0): "gpt-6-sol"} {
		ranked, reason, err := Route(candidates, nil, call, at)
		if err != nil || ranked[0].Name != want || strings.Contains(reason, "retired from 2027-01-14") != at.After(today) {
			t.Errorf("on %s: got %v, %q, %v; want %s", at, ranked, reason, err, want)
		}
	}
}
