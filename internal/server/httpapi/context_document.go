package httpapi

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

const okText = "read gives {request}; brief gives the brief; save_brief and read_brief give {snapshot}.\n\n" +
	"cancel gives {outcome, request}, and every outcome is a success:\n\n" +
	"- A queued, running or failed request is `cancelled`. A repeat is `already_cancelled`. A completed or partial request is `not_cancellable`, and is not changed.\n" +
	"- The returned request is the same record that `read` returns, and never holds the claim token.\n" +
	"- A cancelled request is never claimed again, and there is no un-cancel: to do the work, ingest with a new idempotency_key.\n" +
	"- Work already dispatched, even by an ingest that raced the cancel, ends with no further provider call. " +
	"A fetch under way is aborted, and `stop.confirmed_at` says when it had ended.\n" +
	"- A failed request keeps its saved error.\n" +
	"- Credits, provider settlement and accepted evidence do not change."

const conflictText = "`not_found`: the id is unknown, or belongs to another workspace; the two cannot be told apart. " +
	"Send the organization_id that the request or brief was made with.\n\n" +
	"`not_ready`: a brief names a request that is not completed or partial.\n\n" +
	"`conflict`: the idempotency_key stands for another input or another brief, or the url is a video's."

// describeContext documents POST /api/context, and gives each action the schema that it is checked against.
func (s *Server) describeContext(op *huma.Operation, actions []*action) {
	registry := s.api.OpenAPI().Components.Schemas
	ref := func(t reflect.Type) *huma.Schema { return registry.Schema(t, true, "") }
	body, replies := &huma.Schema{Type: huma.TypeObject}, new(huma.Schema)
	lines := []string{"One JSON object, selected by `action`:\n"}
	for _, a := range actions {
		a.schema = a.variant(registry)
		body.OneOf = append(body.OneOf, a.schema)
		lines = append(lines, fmt.Sprintf("- `%s`: %s", a.name, a.summary))
		if out := ref(a.out); !slices.ContainsFunc(replies.AnyOf, func(s *huma.Schema) bool { return s.Ref == out.Ref }) {
			replies.AnyOf = append(replies.AnyOf, out)
		}
	}
	op.Description = strings.Join(lines, "\n")
	op.RequestBody = &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{jsonType: {Schema: body, Examples: contextExamples()}}}

	refusal := ref(reflect.TypeFor[Error]())
	for status, response := range map[string]struct {
		text   string
		schema *huma.Schema
	}{
		"200": {okText, replies},
		"202": {"ingest was accepted. A replay gives the same request, whatever its status, and runs it again only if it failed.", ref(reflect.TypeFor[wire.RequestReply]())},
		"400": {"The body is not JSON, breaks its schema, or names a source that cannot be read.", refusal},
		"401": {"There is no key, a wrong one, or more than one.", refusal},
		"403": {"The caller is not a member of organization_id.", refusal},
		"409": {conflictText, refusal},
		"413": {"The content is over 25 MiB.", refusal},
	} {
		op.Responses[status] = &huma.Response{Description: response.text, Content: map[string]*huma.MediaType{jsonType: {Schema: response.schema}}}
	}
}

func (a *action) variant(registry huma.Registry) *huma.Schema {
	s := huma.SchemaFromType(registry, a.in)
	s.Title, s.Description, s.Required = string(a.name), a.summary, append([]string{"action"}, s.Required...)
	maps.DeleteFunc(s.Properties, func(_ string, property *huma.Schema) bool { return property.ReadOnly })
	s.Properties["action"] = &huma.Schema{Type: huma.TypeString, Enum: []any{string(a.name)}, Extensions: map[string]any{"const": a.name}}
	s.Properties[wire.OrganizationParam] = &huma.Schema{
		Type: huma.TypeString, MinLength: new(1),
		Description: "The id or name of an organization to work in, instead of the account's own workspace. Send the same on every later call.",
	}
	for _, property := range s.Properties {
		if property.Format == "uuid" { // It is printed but not enforced, since a short id will do.
			property.Format, property.Extensions = "", map[string]any{"format": "uuid"}
		}
	}
	s.PrecomputeMessages()
	return s
}

func contextExamples() map[string]*huma.Example {
	const first, second, saved = "3f9c1a7e-5b1d-4c0e-9a52-7d1e0c6b8f44", "b20d6e91-0c47-4f3a-8e15-92c4a7d3f608", "7c51e0aa-2f86-4d19-b7c3-5e08a1f49d62"
	type fields = map[string]any
	return map[string]*huma.Example{
		"twoSongBrief": {Summary: "One brief from two tracks", Value: fields{
			"action": wire.ActionBrief, "request_id": first, "additional_request_ids": []string{second}, "purpose": api.PurposePlaylistPitch, "max_characters": 8000,
		}},
		"saveBrief": {Summary: "Keep the passages that answer a question", Value: fields{
			"action": wire.ActionSaveBrief, "request_id": first, "purpose": api.PurposeResearch, "question": "When is a stop confirmed?", "idempotency_key": "stops-1",
		}},
		"readBrief":     {Summary: "Read a saved brief", Value: fields{"action": wire.ActionReadBrief, "brief_id": saved}},
		"cancelRequest": {Summary: "Cancel a request", Value: fields{"action": wire.ActionCancel, "request_id": first}},
	}
}
