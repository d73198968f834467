// Package config reads and edits longrein's settings.
//
// A setting a.b comes from LONGREIN_A_B in the environment, else from
// config.toml, else from a provider's own variable, else from its default. It is
// read each time that it is used, so most changes need no restart.
package config

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/suggest"
)

// The sources of a value, besides an environment variable.
const (
	FromDefault = "default"
	FromFile    = "config.toml"
)

// Info describes a setting.
type Info struct {
	Name    string
	Default string
	Help    string
	Secret  bool         // its value is never shown, logged or put in an error
	Restart bool         // the daemon reads it only when it starts
	Type    reflect.Type // of its value, once that is parsed
	// OnlyIfSet marks a member of a family, which [Config.List] has only while it has a value.
	OnlyIfSet bool

	borrowed []string // other programs' variables, which count after the file
	parse    func(string) (any, error)
	show     func(string) string // if set, it hides the parts of a value that may be secret
}

// plain writes a setting's name with one kind of separator.
var plain = strings.NewReplacer(".", "_", "-", "_")

// Env returns the name of the setting's environment variable.
func (i Info) Env() string {
	return "LONGREIN_" + strings.ToUpper(plain.Replace(i.Name))
}

// Variables returns every environment variable that can hold the setting, the
// strongest first.
func (i Info) Variables() []string { return append([]string{i.Env()}, i.borrowed...) }

// Key is a setting whose value is a T.
type Key[T any] struct{ Info }

var defined []Info

func define[T any](info Info, parse func(string) (T, error)) Key[T] {
	info.Type = reflect.TypeFor[T]()
	info.parse = func(value string) (any, error) { return parse(value) }
	defined = append(defined, info)
	return Key[T]{info}
}

// All describes every setting.
func All() []Info { return slices.Clone(defined) }

// Lookup finds a setting by its name, in any letter case.
func Lookup(name string) (Info, error) {
	agent, ok := agentIn(name)
	if ok && agent == "codex" {
		return Info{}, fmt.Errorf("there is no setting %.60q, since Codex is not run through ACP. Its program is the setting %s", name, CodexBin.Name)
	}
	if ok {
		return AgentCommand(agent).Info, nil
	}
	names := make([]string, len(defined))
	for i, info := range defined {
		if strings.EqualFold(plain.Replace(info.Name), plain.Replace(name)) {
			return info, nil
		}
		names[i] = info.Name
	}
	return Info{}, fmt.Errorf(`there is no setting %.60q. %s"longrein config" lists them all`, name, suggest.Sentence(name, names))
}

// Config is the settings of one home.
type Config struct {
	home   home.Dir
	getenv func(string) string

	mu     sync.Mutex
	source []byte            // the file, when it was last parsed
	values map[string]string // by dotted name
}

// New returns the settings of a home, under an environment.
func New(dir home.Dir, getenv func(string) string) *Config {
	return &Config{home: dir, getenv: getenv}
}

// Get returns the setting's value now.
func (k Key[T]) Get(c *Config) (T, error) {
	value, _, err := k.Sourced(c)
	return value, err
}

// Sourced returns the setting's value now, and where it comes from: [FromFile],
// [FromDefault] or the name of a variable.
func (k Key[T]) Sourced(c *Config) (value T, source string, err error) {
	written, source, err := c.lookup(k.Info)
	if err != nil {
		return value, source, err
	}
	parsed, err := k.parse(written)
	if err != nil {
		return value, source, refuse.With(api.CodeInvalid, "the setting %s, from %s, is wrong: %v. %s", k.Name, source, err, k.HowToSet(source))
	}
	return parsed.(T), source, nil
}

// HowToSet says how to change a value that came from source.
func (i Info) HowToSet(source string) string {
	if source == i.Env() {
		return fmt.Sprintf(`Change or unset %s, and run "longrein daemon restart".`, source)
	}
	if slices.Contains(i.borrowed, source) {
		return fmt.Sprintf(`%s That wins over %s, which the daemon reads again only after "longrein daemon restart".`, i.HowToSet(FromFile), source)
	}
	if i.Secret {
		return fmt.Sprintf(`Run "longrein config set %s -", which reads it from standard input.`, i.Name)
	}
	return fmt.Sprintf(`Run "longrein config set %s VALUE".`, i.Name)
}

func (c *Config) lookup(info Info) (value, source string, err error) {
	if value := strings.TrimSpace(c.getenv(info.Env())); value != "" {
		return value, info.Env(), nil
	}
	values, err := c.file()
	if value := strings.TrimSpace(values[info.Name]); value != "" {
		return value, FromFile, nil
	}
	for _, variable := range info.borrowed {
		if value := strings.TrimSpace(c.getenv(variable)); value != "" {
			return value, variable, err
		}
	}
	return info.Default, FromDefault, err
}

// List returns every setting as it is in force, with secrets hidden.
func (c *Config) List() ([]api.Setting, error) {
	all := c.settings()
	settings := make([]api.Setting, len(all))
	for i, info := range all {
		value, source, err := c.lookup(info)
		if err != nil {
			return nil, err
		}
		if info.Secret && value != "" {
			value = "(set)"
		}
		if _, err := info.parse(value); errors.Is(err, errBaseURL) {
			value = "(not valid)"
		}
		if info.show != nil {
			value = info.show(value)
		}
		settings[i] = api.Setting{Key: info.Name, Value: value, Source: source, Description: info.Help}
	}
	return settings, nil
}

// Unknown returns a warning for each key in the file that is no setting. Such a
// key is no error, since it may belong to another release.
func (c *Config) Unknown() []string {
	values, _ := c.file() // A file that does not parse is reported wherever it is used.
	var warnings []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if _, err := Lookup(name); err != nil {
			warnings = append(warnings, fmt.Sprintf("%s: %v", c.home.Config(), err))
		}
	}
	return warnings
}

// Check returns what is wrong with the settings: that the file cannot be read,
// or else each value that cannot be used. Each error says how to mend it.
func (c *Config) Check() []error {
	if _, err := c.file(); err != nil {
		return []error{err}
	}
	var faults []error
	for _, info := range c.settings() {
		if _, err := (Key[any]{info}).Get(c); err != nil {
			faults = append(faults, err)
		}
	}
	return faults
}
