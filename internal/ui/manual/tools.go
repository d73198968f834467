package manual

import (
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// Toolset is a name that "mcp --toolsets" takes, and the tools that it then lists.
type Toolset struct {
	Name  string
	Tools []Tool
}

// Tool has the form of an entry of a reply to tools/list.
type Tool struct {
	Name, Title, Description  string
	Annotations               mcp.ToolAnnotations
	InputSchema, OutputSchema *jsonschema.Schema
}

// taskView is the heading of the fields that most replies share.
const taskView = "The task view"

// Tools returns the reference of the MCP tools. The reply of the tool named viewer
// is the view of a task, which is then given once and not under each tool.
func Tools(sets []Toolset, viewer string) string {
	p := newPage("MCP tools", "Each tool as a model is told of it, with the meaning of each field of its reply. \\* marks a field that is required, or always present.\n"+
		"[MCP](../mcp.md) says how replies are cut, what a model may do, and how results come back.")
	var index, view [][]string
	for _, set := range sets {
		for _, tool := range set.Tools {
			index = append(index, []string{code(set.Name), link(code(tool.Name), tool.Name), prose(tool.Title), hints(tool.Annotations)})
			if tool.Name == viewer {
				view = fields(tool.OutputSchema, "")
			}
		}
	}
	p.table(index, "Toolset", "Tool", "Does", "Hints")
	for _, set := range sets {
		for _, tool := range set.Tools {
			p.block("## " + tool.Name)
			p.block(prose(tool.Description))
			p.table(fields(tool.InputSchema, ""), "Parameter", "Type", "Meaning")
			p.reply(tool.OutputSchema, view)
		}
	}
	p.block("## " + taskView)
	p.table(view, "Field", "Type", "Meaning")
	return p.String()
}

// reply describes a tool's reply by what it has beside the view.
func (p *page) reply(s *jsonschema.Schema, view [][]string) {
	holdsView := func(s *jsonschema.Schema) bool { return s != nil && s.Properties["task_id"] != nil }
	s = s.CloneSchemas()
	for _, property := range s.Properties {
		if holdsView(property.Items) {
			property.Items.Properties = nil
			property.Description = sentences(property.Description, "Each is "+link("the task view", taskView)+".")
		}
	}
	rows := fields(s, "")
	if holdsView(s) {
		rows = slices.DeleteFunc(rows, func(row []string) bool {
			return slices.ContainsFunc(view, func(shared []string) bool { return slices.Equal(unmarked(row), unmarked(shared)) })
		})
		ending := "."
		if len(rows) > 0 {
			ending = ", with:"
		}
		p.block("The reply is " + link("the task view", taskView) + ending)
	}
	p.table(rows, "Reply", "Type", "Meaning")
}

// unmarked is a field's row without its mark, which a dry run takes from every field.
func unmarked(row []string) []string {
	return append([]string{strings.TrimSuffix(row[0], ` \*`)}, row[1:]...)
}

func hints(a mcp.ToolAnnotations) string {
	var held []string
	for _, hint := range []struct {
		name string
		set  *bool
	}{{"read-only", &a.ReadOnlyHint}, {"destructive", a.DestructiveHint}, {"idempotent", &a.IdempotentHint}, {"open-world", a.OpenWorldHint}} {
		if hint.set == nil || *hint.set { // MCP takes the two that are optional as true.
			held = append(held, hint.name)
		}
	}
	return strings.Join(held, ", ")
}
