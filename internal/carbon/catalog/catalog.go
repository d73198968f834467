// Package catalog knows what model calls cost and roughly how much carbon they
// emit, and chooses between models on that. Its figures are all in models.toml.
package catalog

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/redact"
)

//go:embed models.toml
var builtIn []byte

// Catalog is the built-in figures under the user's own. It never changes.
type Catalog struct{ data data }

// data is a models.toml. Its dates and the sources of its prices are only for its reader.
type data struct {
	AsOf    string            `toml:"as_of"`
	Sources map[string]string `toml:"sources"`
	Energy  struct {
		Source       string           `toml:"source"`
		PUE          float64          `toml:"pue"`
		Margin       float64          `toml:"margin"`
		CleanestGrid float64          `toml:"cleanest_grid"`
		DirtiestGrid float64          `toml:"dirtiest_grid"`
		Classes      map[string]class `toml:"classes"`
	} `toml:"energy"`
	Providers map[string]provider       `toml:"providers"`
	Models    map[string]map[string]row `toml:"models"`
}

type class struct {
	InputWh  float64  `toml:"input_wh"`
	OutputWh float64  `toml:"output_wh"`
	Families []string `toml:"families"`
	Billions float64  `toml:"billions"`
}

type provider struct {
	DefaultModel string  `toml:"default_model"`
	BatchFactor  float64 `toml:"batch_factor"`
	Local        bool    `toml:"local"`
	Region       string  `toml:"region"`
}

type row struct {
	InputUSD  *float64        `toml:"input_usd"`
	OutputUSD *float64        `toml:"output_usd"`
	Tiers     []tier          `toml:"tiers"`
	Source    string          `toml:"source"`
	Retires   *toml.LocalDate `toml:"retires"`
	Class     string          `toml:"class"`
	InputWh   *float64        `toml:"input_wh"`
	OutputWh  *float64        `toml:"output_wh"`
}

type tier struct {
	From             toml.LocalDate `toml:"from"`
	AboveInputTokens int64          `toml:"above_input_tokens"`
	InputUSD         *float64       `toml:"input_usd"`
	OutputUSD        *float64       `toml:"output_usd"`
}

// File is the user's models.toml, which need not exist. It is safe for concurrent use.
type File struct {
	path string

	mu      sync.Mutex
	source  []byte
	catalog *Catalog
}

// Open returns the file at path. Nothing is read yet.
func Open(path string) *File { return &File{path: path} }

// Load returns the catalog as the file stands now, so an edit needs no restart.
// A fault in the file is an [api.Error] that gives the line but not the path, since
// it can reach a caller with a key.
func (f *File) Load() (*Catalog, error) {
	source, err := os.ReadFile(f.path)
	if err == nil {
		source, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), source)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, refuse.With(api.CodeInvalid, "models.toml, in the daemon's home, cannot be read: %v", redact.Path(err))
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.catalog == nil || !bytes.Equal(source, f.source) {
		catalog, err := Parse(source)
		if err != nil {
			return nil, refuse.With(api.CodeInvalid, "models.toml, in the daemon's home, is wrong: %v. Mend it in an editor, or delete it.", err)
		}
		f.source, f.catalog = source, catalog
	}
	return f.catalog, nil
}

// Parse returns the built-in catalog with overrides, which may be empty, laid over it.
func Parse(overrides []byte) (*Catalog, error) {
	// The overrides are decoded alone first, so that a fault has its own line number.
	if err := toml.NewDecoder(bytes.NewReader(overrides)).DisallowUnknownFields().Decode(new(data)); err != nil {
		return nil, locate(err)
	}
	var tree, own map[string]any
	if err := errors.Join(toml.Unmarshal(builtIn, &tree), toml.Unmarshal(overrides, &own)); err != nil {
		return nil, err
	}
	overlay(tree, own)
	c := new(Catalog)
	merged, err := toml.Marshal(tree)
	if err == nil {
		err = toml.Unmarshal(merged, &c.data)
	}
	if err != nil {
		return nil, err
	}
	if err := c.data.check(); err != nil {
		return nil, err
	}
	return c, nil
}

func locate(err error) error {
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := strict.Errors[0].Position()
		return fmt.Errorf("line %d: there is no key %s (a model's name needs quotes if it has a dot)", line, strings.Join(strict.Errors[0].Key(), "."))
	}
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := fault.Position()
		return fmt.Errorf("line %d: %s", line, strings.TrimPrefix(fault.Error(), "toml: "))
	}
	return err
}

func overlay(tree, own map[string]any) {
	if _, repriced := own["input_usd"]; repriced { // The tiers belong to the price that is replaced.
		delete(tree, "tiers")
	}
	for key, value := range own {
		under, isTable := tree[strings.ToLower(key)].(map[string]any)
		if over, ok := value.(map[string]any); ok && isTable {
			overlay(under, over)
		} else {
			tree[key] = value
		}
	}
}

// Providers returns the providers' names in alphabetical order.
func (c *Catalog) Providers() []string { return slices.Sorted(maps.Keys(c.data.Providers)) }

// DefaultModel returns the model for a call that names none, or "" if there is no such provider.
func (c *Catalog) DefaultModel(provider string) string {
	return c.data.Providers[strings.ToLower(provider)].DefaultModel
}
