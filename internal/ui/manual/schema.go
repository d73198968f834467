package manual

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// fields returns a row for each property of an object, the required ones first,
// and for those of the objects written out within it.
func fields(object *jsonschema.Schema, prefix string) (rows [][]string) {
	names := slices.Sorted(maps.Keys(object.Properties))
	for _, required := range []bool{true, false} {
		for _, name := range names {
			if slices.Contains(object.Required, name) != required {
				continue
			}
			s := object.Properties[name]
			rows = append(rows, field(prefix+name, required, s))
			rows = append(rows, fields(s, prefix+name+".")...)
			if s.Items != nil {
				rows = append(rows, fields(s.Items, prefix+name+"[].")...)
			}
		}
	}
	return rows
}

func field(name string, required bool, s *jsonschema.Schema) []string {
	name = code(name)
	if required {
		name += ` \*`
	}
	return []string{name, typeOf(s), sentences(prose(s.Description), limits(s))}
}

func typeOf(s *jsonschema.Schema) string {
	var choices []string
	switch {
	case s.Ref != "":
		return link(path.Base(s.Ref), path.Base(s.Ref))
	case len(s.Enum) > 0:
		for _, value := range s.Enum {
			if value == nil {
				choices = append(choices, "null")
			} else {
				choices = append(choices, code(fmt.Sprint(value)))
			}
		}
	case len(s.AnyOf)+len(s.OneOf) > 0:
		for _, choice := range slices.Concat(s.AnyOf, s.OneOf) {
			choices = append(choices, typeOf(choice))
		}
	case s.Type != "":
		return basicType(s.Type, s)
	case len(s.Types) > 0:
		for _, name := range s.Types {
			choices = append(choices, basicType(name, s))
		}
	default:
		return "any"
	}
	last := len(choices) - 1
	if last == 0 {
		return choices[0]
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

func basicType(name string, s *jsonschema.Schema) string {
	switch {
	case name == "array" && s.Items != nil:
		return "list of " + typeOf(s.Items)
	case name == "object" && s.AdditionalProperties != nil && s.AdditionalProperties.Not == nil:
		return "map of " + typeOf(s.AdditionalProperties)
	case name == "string" && s.Format != "":
		return s.Format
	}
	return name
}

func limits(s *jsonschema.Schema) string {
	return sentences(between(s.Minimum, s.Maximum, ""), between(s.MinLength, s.MaxLength, "character"), between(s.MinItems, s.MaxItems, "item"))
}

func between[N int | float64](least, most *N, unit string) string {
	number := func(n N) string { return strconv.FormatFloat(float64(n), 'f', -1, 64) }
	count := func(n N) string {
		if unit != "" && n != 1 {
			return number(n) + " " + unit + "s"
		}
		return sentences(number(n), unit)
	}
	switch {
	case least != nil && most != nil:
		return "From " + number(*least) + " to " + count(*most) + "."
	case least != nil:
		return "At least " + count(*least) + "."
	case most != nil:
		return "At most " + count(*most) + "."
	}
	return ""
}
