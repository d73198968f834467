package mcpserver

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/suggest"
)

// decode checks a call's arguments against the schema, and reads them into in.
func (s *schema) decode(arguments json.RawMessage, in any) error {
	if len(arguments) == 0 || string(arguments) == "null" {
		arguments = json.RawMessage("{}")
	}
	value, err := s.read("", arguments)
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return json.Unmarshal(encoded, in)
}

// read returns raw as the schema's type. Hosts send numbers, lists and objects
// as strings, and an id of digits as a number; each is taken for what it means.
// Text that is meant as text is never looked into.
func (s *schema) read(path string, raw json.RawMessage) (any, error) {
	var text string
	quoted := json.Unmarshal(raw, &text) == nil
	if !quoted {
		text = string(raw)
	}
	bare := strings.TrimSpace(text)
	switch s.Type {
	case "string":
		if !quoted && !s.holdsJSON && !strings.ContainsAny(bare[:1], "0123456789") {
			return nil, refuse.Invalid(path, "must be a string")
		}
		return s.readText(path, text)
	case "boolean":
		if value, err := strconv.ParseBool(bare); err == nil {
			return value, nil
		}
		return nil, refuse.Invalid(path, "must be true or false, not %.40s", raw)
	case "array":
		return s.readList(path, bare, raw)
	case "object":
		return s.readObject(path, bare, raw)
	default:
		return s.readNumber(path, bare)
	}
}

func (s *schema) readText(path, text string) (any, error) {
	if s.Enum == nil || text == "" {
		return text, nil
	}
	same := strings.NewReplacer("-", "_", " ", "_")
	for _, choice := range s.Enum {
		if strings.EqualFold(same.Replace(choice), same.Replace(strings.TrimSpace(text))) {
			return choice, nil
		}
	}
	return nil, refuse.Invalid(path, "must be one of %s, not %.40q", strings.Join(s.Enum, ", "), text)
}

func (s *schema) readNumber(path, text string) (any, error) {
	n, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || !(math.Abs(n) < 1<<53):
		return nil, refuse.Invalid(path, "must be a number, such as 5, not %.40q", text)
	case s.Type == "integer" && n != math.Trunc(n):
		return nil, refuse.Invalid(path, "must be a whole number, not %v", n)
	case s.Minimum != nil && n < *s.Minimum:
		return nil, refuse.Invalid(path, "must be at least %v", *s.Minimum)
	case s.Maximum != nil && n > *s.Maximum:
		return nil, refuse.Invalid(path, "must be at most %v", *s.Maximum)
	}
	return n, nil
}

func (s *schema) readList(path, text string, raw json.RawMessage) (any, error) {
	var items []json.RawMessage
	if !strings.HasPrefix(text, "[") && text != "" {
		items = append(items, raw) // one item, without its list
	} else if text != "" && json.Unmarshal([]byte(text), &items) != nil {
		return nil, refuse.Invalid(path, `must be a list, such as ["a", "b"]`)
	}
	if s.MaxItems != nil && len(items) > *s.MaxItems {
		return nil, refuse.Invalid(path, "has %d items, and takes at most %d; split the call", len(items), *s.MaxItems)
	}
	values := make([]any, len(items))
	for i, item := range items {
		var err error
		values[i], err = s.Items.read(path+"["+strconv.Itoa(i)+"]", item)
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (s *schema) readObject(path, text string, raw json.RawMessage) (any, error) {
	var fields map[string]json.RawMessage
	if path != "" && len(s.Required) == 1 && !strings.HasPrefix(text, "{") { // its one required field, without the object
		fields = map[string]json.RawMessage{s.Required[0]: raw}
	} else if json.Unmarshal([]byte(text), &fields) != nil {
		return nil, refuse.Invalid(cmp.Or(path, "arguments"), "must be an object")
	}
	within := func(name string) string { return strings.TrimPrefix(path+"."+task.Line(name, 60), ".") }
	known := slices.Sorted(maps.Keys(s.Properties))
	values := map[string]any{}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		property := s.Properties[name]
		if property == nil {
			return nil, refuse.Invalid(within(name), "unknown parameter. %sThe parameters are: %s", suggest.Sentence(name, known), strings.Join(known, ", "))
		}
		if string(fields[name]) == "null" {
			continue
		}
		var err error
		values[name], err = property.read(within(name), fields[name])
		if err != nil {
			return nil, err
		}
	}
	for _, name := range s.Required {
		if values[name] == nil || values[name] == "" {
			return nil, refuse.Invalid(within(name), "is required")
		}
	}
	return values, nil
}
