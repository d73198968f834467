package mcpserver

import (
	"context"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// effect is what a tool does to the world, for its annotations.
type effect uint8

const (
	readsOnly effect = 1 << iota
	destructive
	repeatable
	openWorld
)

// about is what a model is told of a tool.
type about struct {
	name, title, description string
	effect                   effect
}

type tool struct {
	about

	input, output *schema
	run           func(context.Context, *call) (any, error)
}

// newTool takes a tool's schemas from the types of its handler.
func newTool[In, Out any](a about, handle func(*call, context.Context, In) (Out, error)) tool {
	t := tool{about: a, input: schemaFor[In](), output: schemaFor[Out]()}
	t.input.AdditionalProperties = new(false)
	t.run = func(ctx context.Context, c *call) (any, error) {
		var in In
		if err := t.input.decode(c.req.Params.Arguments, &in); err != nil {
			return nil, err
		}
		return handle(c, ctx, in)
	}
	return t
}

func (t tool) describe() *mcp.Tool {
	return &mcp.Tool{
		Name: t.name, Title: t.title, Description: t.description, InputSchema: t.input, OutputSchema: t.output,
		Annotations: &mcp.ToolAnnotations{
			Title:           t.title,
			ReadOnlyHint:    t.effect&readsOnly != 0,
			IdempotentHint:  t.effect&repeatable != 0,
			DestructiveHint: new(t.effect&destructive != 0),
			OpenWorldHint:   new(t.effect&openWorld != 0),
		},
	}
}
