package schema

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/tidwall/gjson"
)

// Fit returns an answer as it fits, or says how it fails to. A model may change the letter case
// of a value from an enum or a const, even in structured output, so that gets the schema's spelling back.
func (s *Schema) Fit(answer string) (string, error) {
	err := s.Check(answer)
	if err == nil || errors.Is(err, errNotJSON) || errors.Is(err, errTooDeep) {
		return answer, err
	}
	respelled := s.graph.respell(gjson.Parse(answer), []*jsonschema.Schema{s.graph["#"]})
	if err := s.Check(respelled); err != nil {
		return answer, err
	}
	return respelled, nil
}

// respell works on the text, so that the order of keys and the digits of numbers stay as they are.
func (g graph) respell(value gjson.Result, schemas []*jsonschema.Schema) string {
	schemas = g.applying(schemas)
	var inner []string
	switch {
	case value.IsObject():
		for key, member := range value.ForEach {
			inner = append(inner, key.Raw+":"+g.respell(member, forProperty(schemas, key.Str)))
		}
		return "{" + strings.Join(inner, ",") + "}"
	case value.IsArray():
		for i, item := range value.Array() {
			inner = append(inner, g.respell(item, forItem(schemas, i)))
		}
		return "[" + strings.Join(inner, ",") + "]"
	case value.Type == gjson.String:
		if known := spellings(schemas, value.Str); len(known) == 1 && known[0] != value.Str {
			return string(gjson.AppendJSONString(nil, known[0]))
		}
	}
	return value.Raw
}

// applying returns schemas with all that they may apply to the same value, each once.
func (g graph) applying(schemas []*jsonschema.Schema) (all []*jsonschema.Schema) {
	seen := map[*jsonschema.Schema]bool{nil: true}
	for i := 0; i < len(schemas); i++ {
		if s := schemas[i]; !seen[s] {
			seen[s] = true
			all = append(all, s)
			schemas = append(schemas, slices.Concat(s.AllOf, s.AnyOf, s.OneOf, []*jsonschema.Schema{g.target(s), s.Then, s.Else})...)
		}
	}
	return all
}

func forProperty(schemas []*jsonschema.Schema, name string) (found []*jsonschema.Schema) {
	for _, s := range schemas {
		before := len(found)
		if listed := s.Properties[name]; listed != nil {
			found = append(found, listed)
		}
		for pattern, inner := range s.PatternProperties {
			if matches, _ := regexp.MatchString(pattern, name); matches { // It has been compiled before.
				found = append(found, inner)
			}
		}
		if len(found) == before {
			found = append(found, s.AdditionalProperties)
		}
	}
	return found
}

func forItem(schemas []*jsonschema.Schema, i int) (found []*jsonschema.Schema) {
	for _, s := range schemas {
		if placed := slices.Concat(s.PrefixItems, s.ItemsArray); i < len(placed) {
			found = append(found, placed[i])
		} else {
			found = append(found, s.Items, s.AdditionalItems)
		}
	}
	return found
}

// spellings returns the ways in which schemas allow a text, whatever its letter case.
func spellings(schemas []*jsonschema.Schema, text string) (known []string) {
	takesAnyText := func(s *jsonschema.Schema) bool {
		return s != nil && s.Type == "string" && s.Enum == nil && s.Const == nil && s.Ref == ""
	}
	for _, s := range schemas {
		allowed := slices.Clip(s.Enum)
		if s.Const != nil {
			allowed = append(allowed, *s.Const)
		}
		if slices.ContainsFunc(slices.Concat(s.AnyOf, s.OneOf), takesAnyText) {
			allowed = append(allowed, text)
		}
		for _, value := range allowed {
			if spelling, ok := value.(string); ok && strings.EqualFold(spelling, text) && !slices.Contains(known, spelling) {
				known = append(known, spelling)
			}
		}
	}
	return known
}
