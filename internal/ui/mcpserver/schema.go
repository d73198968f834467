package mcpserver

import (
	"reflect"
	"slices"

	"github.com/danielgtaylor/huma/v2"
)

// schema is the part of JSON Schema that every host and model takes: one type a
// node, items on every array, and no references or combinators.
type schema struct {
	Type                 string             `json:"type"`
	Description          string             `json:"description,omitempty"`
	Enum                 []string           `json:"enum,omitempty"`
	Minimum              *float64           `json:"minimum,omitempty"`
	Maximum              *float64           `json:"maximum,omitempty"`
	Items                *schema            `json:"items,omitempty"`
	MaxItems             *int               `json:"maxItems,omitempty"`
	Properties           map[string]*schema `json:"properties,omitzero"`
	Required             []string           `json:"required,omitempty"`
	AdditionalProperties *bool              `json:"additionalProperties,omitempty"`

	// holdsJSON marks a string of JSON. Not every host takes an object whose properties are open, but many send one.
	holdsJSON bool
}

// folded names the parts of a reply that few tasks have, and that say what they are when they come.
func folded() []string {
	return []string{"entrants", "question", "routine", "routines", "runs", "total", "transcript", "waiting_on"}
}

// outline is a reply's schema as a host gets it: names and types, without meanings or the insides of
// folded parts. Most tools return a task, so each word of its schema would be listed over a dozen times.
func (s *schema) outline(fold bool) *schema {
	short := &schema{Type: s.Type, Enum: s.Enum}
	if s.Items != nil {
		short.Items = s.Items.outline(fold)
	}
	if s.Properties != nil {
		short.Properties = map[string]*schema{}
	}
	if fold {
		return short
	}
	short.Required = s.Required
	for name, property := range s.Properties {
		short.Properties[name] = property.outline(slices.Contains(folded(), name))
	}
	return short
}

// schemaFor reads the same struct tags as the OpenAPI document.
func schemaFor[T any]() *schema {
	registry := huma.NewMapRegistry("#/", func(t reflect.Type, _ string) string { return t.String() })
	var plain func(*huma.Schema) *schema
	plain = func(h *huma.Schema) *schema {
		description := h.Description
		if h.Ref != "" {
			h = registry.SchemaFromRef(h.Ref)
		}
		s := &schema{Type: h.Type, Description: description, Minimum: h.Minimum, Maximum: h.Maximum, MaxItems: h.MaxItems, Required: h.Required}
		s.holdsJSON = h.Format == "json"
		for _, choice := range h.Enum {
			s.Enum = append(s.Enum, choice.(string))
		}
		if h.Items != nil {
			s.Items = plain(h.Items)
		}
		if h.Type == huma.TypeObject {
			s.Properties = map[string]*schema{}
		}
		for name, property := range h.Properties {
			s.Properties[name] = plain(property)
		}
		return s
	}
	s := plain(registry.Schema(reflect.TypeFor[T](), true, ""))
	if _, varies := any(new(T)).(varyingReply); varies {
		s.Required = nil
	}
	return s
}

// varyingReply marks a reply that has one set of fields or another.
type varyingReply interface{ varies() }
