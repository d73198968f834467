package config

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/redact"
)

// whereItIs stands for the file's path, in errors that can reach a caller with a key.
const whereItIs = `On the daemon's machine, "longrein config path" says where it is.`

func (c *Config) file() (map[string]string, error) {
	source, err := c.read()
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if !bytes.Equal(source, c.source) {
		values, err := c.parse(source)
		if err != nil {
			return nil, err
		}
		c.source, c.values = source, values
	}
	return c.values, nil
}

func (c *Config) read() ([]byte, error) {
	source, err := os.ReadFile(c.home.Config())
	if err == nil {
		// Windows editors save with a byte order mark, and some as UTF-16.
		source, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), source)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, refuse.With(api.CodeInvalid, "%s cannot be read: %v. %s", FromFile, redact.Path(err), whereItIs)
	}
	return source, nil
}

func (c *Config) parse(source []byte) (map[string]string, error) {
	var tree map[string]any
	if err := toml.Unmarshal(source, &tree); err != nil {
		// The parser's own words can quote the line, which may hold a secret.
		where := "a key or table is defined twice"
		if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, column := fault.Position()
			where = fmt.Sprintf("see line %d, column %d. Text must be in quotes, and each key may appear once", line, column)
		}
		return nil, refuse.With(api.CodeInvalid, "%s is not valid TOML: %s. Mend it in an editor. %s", FromFile, where, whereItIs)
	}
	values := map[string]string{}
	flatten(values, "", tree)
	return values, nil
}

// flatten writes each value as its environment variable would hold it.
func flatten(values map[string]string, prefix string, tree map[string]any) {
	for key, value := range tree {
		name := canonical(prefix + key)
		switch value := value.(type) {
		case map[string]any:
			flatten(values, name+".", value)
		case []any:
			encoded, _ := json.Marshal(value) // What cannot be encoded reads as not set.
			values[name] = string(encoded)
		default:
			values[name] = fmt.Sprint(value)
		}
	}
}

// canonical returns the name of the setting that a key in the file stands for.
func canonical(key string) string {
	if info, err := Lookup(key); err == nil {
		return info.Name
	}
	return key
}
