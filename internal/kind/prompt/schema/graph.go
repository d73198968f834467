package schema

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// The library follows references without limit, so a schema of a few lines could take it for ever, or overflow
// the stack. A graph says beforehand how much work a value of some depth can be.

// maxSteps is how many schemas may be applied to one value and a chain of values within it.
const maxSteps = 10_000

// graph holds every part of a schema by its JSON pointer.
type graph map[string]*jsonschema.Schema

// role says to what a keyword applies its schemas.
type role int

const (
	toNothing role = iota // they are only referred to
	toSame                // all of them, to the value itself
	toInner               // all of them, to a value within it
	toOneEach             // at most one of them, to each value within it
)

type keyword struct {
	role    role
	schemas map[string]*jsonschema.Schema // by what they add to the pointer
}

func keywords(s *jsonschema.Schema) (all []keyword) {
	add := func(r role, name string, schemas map[string]*jsonschema.Schema) {
		byStep := map[string]*jsonschema.Schema{}
		for key, inner := range schemas {
			if inner != nil {
				byStep[name+"/"+strings.NewReplacer("~", "~0", "/", "~1").Replace(key)] = inner
			}
		}
		all = append(all, keyword{r, byStep})
	}
	numbered := func(list []*jsonschema.Schema) map[string]*jsonschema.Schema {
		byIndex := map[string]*jsonschema.Schema{}
		for i, inner := range list {
			byIndex[strconv.Itoa(i)] = inner
		}
		return byIndex
	}
	add(toNothing, "/$defs", s.Defs)
	add(toNothing, "/definitions", s.Definitions)
	add(toNothing, "", map[string]*jsonschema.Schema{"contentSchema": s.ContentSchema})
	add(toSame, "/allOf", numbered(s.AllOf))
	add(toSame, "/anyOf", numbered(s.AnyOf))
	add(toSame, "/oneOf", numbered(s.OneOf))
	add(toSame, "/dependentSchemas", s.DependentSchemas)
	add(toSame, "/dependencies", s.DependencySchemas)
	add(toSame, "", map[string]*jsonschema.Schema{"not": s.Not, "if": s.If, "then": s.Then, "else": s.Else})
	add(toOneEach, "/properties", s.Properties)
	add(toOneEach, "/prefixItems", numbered(s.PrefixItems))
	add(toOneEach, "/items", numbered(s.ItemsArray))
	add(toInner, "/patternProperties", s.PatternProperties)
	add(toInner, "", map[string]*jsonschema.Schema{
		"items": s.Items, "additionalItems": s.AdditionalItems, "contains": s.Contains, "unevaluatedItems": s.UnevaluatedItems,
		"additionalProperties": s.AdditionalProperties, "propertyNames": s.PropertyNames, "unevaluatedProperties": s.UnevaluatedProperties,
	})
	return all
}

// newGraph refuses a schema with a type that does not exist, or a reference to anything but a part of itself.
func newGraph(root *jsonschema.Schema) (graph, error) {
	g := graph{}
	g.add("#", root)
	for _, pointer := range slices.Sorted(maps.Keys(g)) {
		s := g[pointer]
		for _, name := range append(slices.Clone(s.Types), s.Type) {
			if !slices.Contains([]string{"", "object", "array", "string", "number", "integer", "boolean", "null"}, name) {
				return nil, fmt.Errorf("has the type %.40q at %.100s; use object, array, string, number, integer, boolean or null", name, pointer)
			}
		}
		switch {
		case s.DynamicRef != "":
			return nil, errors.New("has a $dynamicRef, which no provider takes. Use $ref")
		case s.Ref != "" && !strings.HasPrefix(s.Ref, "#"):
			return nil, fmt.Errorf("refers to %.100q, and may refer to no file or URL. Copy that part into its $defs", s.Ref)
		case s.Ref != "" && g.target(s) == nil:
			return nil, fmt.Errorf(`refers to %.100q, which is no part of it. Write a reference as "#/$defs/NAME"`, s.Ref)
		}
	}
	return g, nil
}

func (g graph) add(pointer string, s *jsonschema.Schema) {
	g[pointer] = s
	s.ID = "" // One would change what the references within it mean.
	for _, k := range keywords(s) {
		for step, inner := range k.schemas {
			g.add(pointer+step, inner)
		}
	}
}

func (g graph) target(s *jsonschema.Schema) *jsonschema.Schema {
	pointer, _ := url.PathUnescape(s.Ref) // "" is no part's.
	return g[pointer]
}

// fits reports whether a value that is nested so deep can be checked in maxSteps.
func (g graph) fits(depth int) bool {
	type visit struct {
		schema *jsonschema.Schema
		depth  int
	}
	known := map[visit]int{}
	var steps func(s *jsonschema.Schema, depth int) int
	steps = func(s *jsonschema.Schema, depth int) int {
		if s == nil || depth == 0 {
			return 0
		}
		if n, seen := known[visit{s, depth}]; seen {
			return n
		}
		known[visit{s, depth}] = maxSteps // if it leads back to itself
		total := 1 + steps(g.target(s), depth)
		for _, k := range keywords(s) {
			most := 0
			for _, inner := range k.schemas {
				switch k.role {
				case toSame:
					total += steps(inner, depth)
				case toInner:
					total += steps(inner, depth-1)
				case toOneEach:
					most = max(most, steps(inner, depth-1))
				case toNothing:
				}
			}
			total += most
		}
		known[visit{s, depth}] = min(total, maxSteps)
		return min(total, maxSteps)
	}
	return steps(g["#"], depth) < maxSteps
}
