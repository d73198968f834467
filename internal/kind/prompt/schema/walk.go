package schema

import (
	"net/url"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// A schema is walked as text, since a model writes an object's properties in the order in which they are given.

func field(object gjson.Result, name string) gjson.Result { return object.Get(gjson.Escape(name)) }

func hasAny(object gjson.Result, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return field(object, name).Exists() })
}

// holdsNamed reports whether a keyword's value has a schema under each of its names.
func holdsNamed(keyword string) bool {
	return slices.Contains([]string{"properties", "$defs", "definitions", "patternProperties", "dependentSchemas"}, keyword)
}

// holdsSchemas reports whether a keyword's value is a schema, or a list of them.
func holdsSchemas(keyword string) bool {
	return slices.Contains([]string{
		"items", "prefixItems", "anyOf", "oneOf", "allOf", "not", "if", "then", "else",
		"contains", "propertyNames", "additionalProperties", "unevaluatedItems", "unevaluatedProperties",
	}, keyword)
}

// parts returns a schema with all those within it.
func parts(schema gjson.Result) []gjson.Result {
	if !schema.IsObject() {
		return nil
	}
	all := []gjson.Result{schema}
	for keyword, value := range schema.ForEach {
		switch {
		case holdsNamed(keyword.Str), holdsSchemas(keyword.Str) && value.IsArray():
			for _, inner := range value.ForEach {
				all = append(all, parts(inner)...)
			}
		case holdsSchemas(keyword.Str):
			all = append(all, parts(value)...)
		}
	}
	return all
}

func references(schema gjson.Result) (refs []string) {
	for _, part := range parts(schema) {
		if ref := field(part, "$ref"); ref.Exists() {
			refs = append(refs, ref.Str)
		}
	}
	return refs
}

// resolve follows a JSON pointer.
func (s *Schema) resolve(ref string) gjson.Result {
	pointer, _ := url.PathUnescape(ref) // The schema has been compiled, so its references are sound.
	target := s.root
	for _, step := range strings.Split(pointer, "/")[1:] {
		target = field(target, strings.NewReplacer("~1", "/", "~0", "~").Replace(step))
	}
	return target
}

// recursive reports whether any reference leads back to itself. done is false for those being followed, and true for those that do not.
func (s *Schema) recursive(schema gjson.Result, done map[string]bool) bool {
	for _, ref := range references(schema) {
		finished, seen := done[ref]
		if finished {
			continue
		}
		if seen {
			return true
		}
		done[ref] = false
		if s.recursive(s.resolve(ref), done) {
			return true
		}
		done[ref] = true
	}
	return false
}

func describesObject(schema gjson.Result) bool {
	return hasAny(schema, "properties") || slices.ContainsFunc(field(schema, "type").Array(), func(t gjson.Result) bool { return t.Str == "object" })
}

// isMap reports whether a schema is for an object whose keys it does not list.
func isMap(schema gjson.Result) bool {
	more := field(schema, "additionalProperties")
	listsNone := len(field(schema, "properties").Map()) == 0
	return hasAny(schema, "patternProperties") || describesObject(schema) && listsNone && more.Type != gjson.False
}

func propertyNames(schema gjson.Result) (names []string) {
	for name := range field(schema, "properties").ForEach {
		names = append(names, name.Str)
	}
	return names
}

// impliedType returns, as JSON, the type that follows from the keywords of a schema that names none, or "".
func impliedType(schema gjson.Result) string {
	switch {
	case hasAny(schema, "type", "anyOf", "oneOf", "$ref"):
		return ""
	case hasAny(schema, "const"):
		return typeOfAll([]gjson.Result{field(schema, "const")})
	case hasAny(schema, "enum"):
		return typeOfAll(field(schema, "enum").Array())
	case hasAny(schema, "properties"):
		return `"object"`
	case field(schema, "items").IsObject():
		return `"array"`
	}
	return ""
}

// typeOfAll gives "" if any value is an object or a list.
func typeOfAll(values []gjson.Result) string {
	names := map[gjson.Type]string{gjson.String: `"string"`, gjson.Number: `"number"`, gjson.True: `"boolean"`, gjson.False: `"boolean"`, gjson.Null: `"null"`}
	var types []string
	for _, value := range values {
		if value.Type == gjson.JSON {
			return ""
		}
		if !slices.Contains(types, names[value.Type]) {
			types = append(types, names[value.Type])
		}
	}
	if len(types) > 1 {
		return "[" + strings.Join(types, ",") + "]"
	}
	return strings.Join(types, "")
}
