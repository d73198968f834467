package httpapi

import (
	"reflect"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

// describeKinds adds to the OpenAPI document what the Go types cannot say: the
// shapes of each kind's input and result, and which objects may be null.
//
// They go in as extensions, which huma prints but does not enforce. The engine
// checks an input against its own kind, and so can say exactly what is wrong.
func (s *Server) describeKinds() {
	registry := s.api.OpenAPI().Components.Schemas
	var kinds []string
	var inputs, results []any
	for _, name := range s.opts.Engine.Kinds().Names() {
		k := s.opts.Engine.Kinds()[name]
		kinds = append(kinds, k.Name)
		inputs = append(inputs, registry.Schema(reflect.TypeOf(k.NewInput()), true, ""))
		results = append(results, registry.Schema(reflect.TypeOf(k.Result), true, ""))
	}
	null := map[string]string{"type": "null"}
	schemas := registry.Map()
	for _, name := range []string{"SubmitRequest", "Task", "Plan", "RoutineRequest", "Routine"} {
		schemas[name].Properties["kind"].Extensions = map[string]any{"examples": kinds}
		schemas[name].Properties["input"].Extensions = map[string]any{"anyOf": inputs}
	}
	schemas["Task"].Properties["input"].Extensions = map[string]any{"anyOf": append(slices.Clone(inputs), null)}
	schemas["Task"].Properties["result"].Extensions = map[string]any{"anyOf": append(results, null)}
	for _, name := range []string{"Task", "Event"} {
		schemas[name].Properties["status"].Extensions = map[string]any{"enum": api.Statuses()}
	}
	schemas["ReceiptReply"].Properties["receipt"].Ref = registry.Schema(reflect.TypeFor[api.Receipt](), true, "").Ref
	for name, fields := range map[string][]string{
		"Task": {"error", "stop", "waiting_on", "question"}, "Receipt": {"stop", "usage"}, "ReceiptUsage": {"carbon"}, "Estimate": {"carbon"},
		"ContextRequest": {"output", "stop"}, "Snapshot": {"brief"},
	} {
		for _, field := range fields {
			object := schemas[name].Properties[field]
			object.Extensions, object.Ref = map[string]any{"anyOf": []any{&huma.Schema{Ref: object.Ref}, null}}, ""
		}
	}
	for _, schema := range schemas {
		for _, property := range schema.Properties {
			if property.Nullable && len(property.Enum) > 0 {
				property.Enum = append(property.Enum, nil)
			}
		}
	}
}

// describeAccess adds the keys, and the choice of workspace, which the server deals
// with before any route.
func (s *Server) describeAccess() {
	doc := s.api.OpenAPI()
	doc.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"bearer": {Type: "http", Scheme: "bearer", Description: "Over TCP, send this or x-api-key, and not both. The socket needs neither."},
		"key":    {Type: "apiKey", In: "header", Name: strings.ToLower(wire.KeyHeader)},
	}
	for path, item := range doc.Paths {
		for _, op := range []*huma.Operation{item.Get, item.Post} {
			if op == nil || path == healthPath || op.Extensions[socketOnlyMark] != nil {
				continue
			}
			op.Security = []map[string][]string{{"bearer": {}}, {"key": {}}}
			if strings.HasPrefix(path, "/api/") {
				op.Parameters = append(op.Parameters, &huma.Param{
					Name: wire.OrganizationParam, In: "query", Schema: &huma.Schema{Type: huma.TypeString},
					Description: "The id or name of an organization to work in, instead of the account's own workspace.",
				})
			}
		}
	}
}

func textResponse(description, mediaType string) map[string]*huma.Response {
	return map[string]*huma.Response{"200": {
		Description: description, Content: map[string]*huma.MediaType{mediaType: {Schema: &huma.Schema{Type: huma.TypeString}}},
	}}
}
