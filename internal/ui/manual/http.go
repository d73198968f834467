package manual

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// OpenAPI is as much of an OpenAPI document as the reference shows.
type OpenAPI struct {
	Paths      map[string]map[string]operation // by path, and then by method
	Components struct{ Schemas map[string]*jsonschema.Schema }
}

type operation struct {
	Summary, Description string
	SocketOnly           bool `json:"x-socket-only"`
	Parameters           []struct {
		Name, In, Description string
		Required              bool
		Schema                jsonschema.Schema
	}
	RequestBody message
	Responses   map[string]message // by status
}

type message struct {
	Description string
	Content     map[string]struct{ Schema *jsonschema.Schema } // by media type
}

const jsonType = "application/json"

// HTTP returns the reference of the routes, and of the objects that they take and give.
func HTTP(doc OpenAPI) string {
	p := newPage("HTTP routes", "What `/openapi.json` describes. \\* marks a field that is required, or always present. Any route may also answer with an "+link("Error", "Error")+".\n"+
		"[HTTP](../http.md) says how to connect, and what the error codes mean.")
	var index [][]string
	var routes page
	for _, route := range slices.Sorted(maps.Keys(doc.Paths)) {
		for _, method := range slices.Sorted(maps.Keys(doc.Paths[route])) {
			op, name, only := doc.Paths[route][method], strings.ToUpper(method)+" "+route, ""
			if op.SocketOnly {
				only = "yes"
			}
			index = append(index, []string{link(code(name), name), prose(op.Summary), only})
			routes.block("### " + name)
			routes.operation(op, doc.Components.Schemas)
		}
	}
	p.table(index, "Route", "Does", "Socket only")
	p.block("## Routes")
	p.WriteString(routes.String())

	// An object that nothing links to is a request's body, which its route has given.
	objects := map[string]string{}
	for name, s := range doc.Components.Schemas {
		var object page
		object.block("### " + name)
		object.block(prose(s.Description))
		object.table(fields(s, ""), "Field", "Type", "Meaning")
		objects[name] = object.String()
	}
	linking := p.String() + strings.Join(slices.Collect(maps.Values(objects)), "")
	p.block("## Objects")
	for _, name := range slices.Sorted(maps.Keys(objects)) {
		if strings.Contains(linking, link(name, name)) {
			p.WriteString(objects[name])
		}
	}
	return p.String()
}

func (p *page) operation(op operation, named map[string]*jsonschema.Schema) {
	p.block(sentences(prose(op.Summary)+".", op.Description)) // OpenAPI's descriptions are Markdown.
	var rows [][]string
	for _, parameter := range op.Parameters {
		parameter.Schema.Description = parameter.Description
		rows = append(rows, slices.Insert(field(parameter.Name, parameter.Required, &parameter.Schema), 1, parameter.In))
	}
	p.table(rows, "Parameter", "In", "Type", "Meaning")

	if body := op.RequestBody.Content[jsonType].Schema; body != nil {
		if body.Ref != "" {
			body = named[path.Base(body.Ref)]
		}
		p.table(fields(body, ""), "Body", "Type", "Meaning")
		for _, variant := range body.OneOf {
			p.table(fields(variant, ""), "Body of "+code(variant.Title), "Type", "Meaning")
		}
	}

	rows = nil
	for _, status := range slices.Sorted(maps.Keys(op.Responses)) {
		if status == "default" {
			continue
		}
		reply := op.Responses[status]
		gives := codes(slices.Sorted(maps.Keys(reply.Content)))
		if s := reply.Content[jsonType].Schema; s != nil {
			gives = typeOf(s)
		}
		rows = append(rows, []string{status, gives, reply.Description})
	}
	p.table(rows, "Status", "Reply", "Meaning")
}
