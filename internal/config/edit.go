package config

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gofrs/flock"
	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/longrein/longrein/internal/files/durable"
)

// Set checks a value and writes it to the file. Everything else in the file,
// comments included, stays as it is.
func (c *Config) Set(info Info, value string) error {
	value = strings.TrimSpace(value)
	if value == "" {
		return fmt.Errorf(`%s: the value is empty. To remove the setting, run "longrein config unset %[1]s"`, info.Name)
	}
	parsed, err := info.parse(value)
	if err != nil {
		return fmt.Errorf("%s: %w", info.Name, err)
	}
	switch parsed.(type) {
	case int, []string, string:
	default:
		parsed = value
	}
	line, err := toml.Marshal(map[string]any{"v": parsed})
	if err != nil {
		return fmt.Errorf("%s: %w", info.Name, err)
	}
	return c.edit(info, strings.TrimSpace(strings.TrimPrefix(string(line), "v")))
}

// Unset removes a setting from the file.
func (c *Config) Unset(info Info) error { return c.edit(info, "") }

// edit gives a key an assignment such as "= 4", or removes it if that is empty.
func (c *Config) edit(info Info, assignment string) error {
	if err := c.home.Ensure(); err != nil {
		return err
	}
	lock := flock.New(c.home.ConfigLock())
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()

	source, err := c.read()
	if err != nil {
		return err
	}
	if _, err := c.parse(source); err != nil {
		return err
	}
	edited := splice(source, info.Name, assignment)
	values, err := c.parse(edited)
	if _, isSet := values[info.Name]; err != nil || isSet != (assignment != "") {
		return errors.New(c.home.Config() + " sets " + info.Name + " in a form that this command cannot edit, such as an inline table. Change it in an editor")
	}
	return durable.Replace(c.home.Config(), edited)
}

// splice edits the line that sets name. If there is none, it adds one to the
// deepest table that could hold it.
func splice(source []byte, name, assignment string) []byte {
	newline := "\n"
	if bytes.Contains(source, []byte("\r\n")) {
		newline = "\r\n"
	}
	if len(source) > 0 && !bytes.HasSuffix(source, []byte("\n")) {
		source = append(slices.Clone(source), newline...)
	}
	lineEnd := func(offset int) int { return offset + bytes.IndexByte(source[offset:], '\n') + 1 }

	var parser unstable.Parser
	table, bestTable, insertAt := "", "", 0
	for parser.Reset(source); parser.NextExpression(); {
		node := parser.Expression()
		var parts []string
		keyEnd := 0
		for keys := node.Key(); keys.Next(); {
			parts = append(parts, string(keys.Node().Data))
			keyEnd = int(keys.Node().Raw.Offset + keys.Node().Raw.Length)
		}
		key := strings.Join(parts, ".")
		start, end := int(node.Raw.Offset), int(node.Raw.Offset+node.Raw.Length)
		switch {
		case node.Kind != unstable.KeyValue:
			table = key + "."
			if strings.HasPrefix(name, table) && len(table) > len(bestTable) {
				bestTable, insertAt = table, lineEnd(keyEnd)
			}
		case canonical(table+key) != name:
			if table == bestTable {
				insertAt = lineEnd(end)
			}
		case assignment == "":
			return slices.Concat(source[:bytes.LastIndexByte(source[:start], '\n')+1], source[lineEnd(end):])
		default:
			return slices.Concat(source[:keyEnd], []byte(" "+assignment), source[end:])
		}
	}
	if assignment == "" {
		return source
	}
	return slices.Concat(source[:insertAt], []byte(name[len(bestTable):]+" "+assignment+newline), source[insertAt:])
}
