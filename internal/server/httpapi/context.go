package httpapi

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/wire"
)

// action is one variant of the body of POST /api/context.
type action struct {
	name    wire.ContextAction
	summary string
	in, out reflect.Type
	run     func(ctx context.Context, c access.Caller, body []byte) (any, error)
	schema  *huma.Schema
}

func newAction[In, Out any](name wire.ContextAction, summary string, handle func(context.Context, access.Caller, In) (Out, error)) *action {
	return &action{
		name: name, summary: summary, in: reflect.TypeFor[In](), out: reflect.TypeFor[Out](),
		run: func(ctx context.Context, c access.Caller, body []byte) (any, error) {
			var in In
			if err := json.Unmarshal(body, &in); err != nil {
				if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok { // The schema lets 2000.0 pass for an integer.
					return nil, refuse.Invalid(wrong.Field, "must be a whole number, written with digits alone")
				}
				return nil, refuse.Invalid("body", "%.200v", err)
			}
			return handle(ctx, c, in)
		},
	}
}

// varyingReply has a status and a body that depend on the action.
type varyingReply struct {
	Status int
	Body   any
}

// contextRoute is POST /api/context. It checks a body against the variant that its
// action names, since a failed oneOf could not say which field is at fault.
func (s *Server) contextRoute() {
	actions := []*action{
		newAction(wire.ActionIngest, "Gather evidence from a source, in the background.", s.ingest),
		newAction(wire.ActionRead, "Read a request.", s.readRequest),
		newAction(wire.ActionBrief, "Compile a cited brief from saved evidence. Nothing is called or stored.", s.brief),
		newAction(wire.ActionSaveBrief, "Compile a brief, and keep it as a snapshot.", s.saveBrief),
		newAction(wire.ActionReadBrief, "Read a snapshot. It is never compiled again.", s.readBrief),
		newAction(wire.ActionCancel, "Cancel a request for good.", s.cancelRequest),
	}
	op := post("/api/context", "context", "Ingest, read, brief, save_brief, read_brief or cancel a Context request", "")
	op.MaxBodyBytes = maxSourceBodyBytes
	register(s, op, func(ctx context.Context, c access.Caller, _ *struct{}) (*varyingReply, error) {
		body := takeBody(ctx)
		chosen, organization, err := s.chooseAction(actions, body)
		if err == nil && organization != nil {
			c, err = c.Enter(ctx, s.opts.DB.Reader(), *organization)
		}
		if err != nil {
			return contextRefusal(err)
		}
		reply := &varyingReply{Status: http.StatusOK}
		reply.Body, err = chosen.run(ctx, c, body)
		if err != nil {
			return contextRefusal(err)
		}
		if chosen.name == wire.ActionIngest {
			reply.Status = http.StatusAccepted
		}
		return reply, nil
	})
	s.describeContext(s.api.OpenAPI().Paths[op.Path].Post, actions)
}

func (s *Server) chooseAction(actions []*action, body []byte) (chosen *action, organization *string, err error) {
	var fields map[string]any
	if json.Unmarshal(body, &fields) != nil || fields == nil {
		return nil, nil, refuse.Invalid("body", `is not a JSON object, such as {"action": "read", "request_id": "…"}`)
	}
	var names []string
	for _, a := range actions {
		names = append(names, string(a.name))
		if fields["action"] == string(a.name) {
			chosen = a
		}
	}
	if chosen == nil {
		return nil, nil, refuse.Invalid("action", "must be one of %s", strings.Join(names, ", "))
	}
	// huma would take a name in any letter case, and so would encoding/json.
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if property := chosen.schema.Properties[name]; property == nil {
			return nil, nil, refuse.Invalid(issuePath(name), "unknown field; the action %s takes %s",
				chosen.name, strings.Join(slices.Sorted(maps.Keys(chosen.schema.Properties)), ", "))
		}
	}
	var result huma.ValidateResult
	huma.Validate(s.api.OpenAPI().Components.Schemas, chosen.schema, huma.NewPathBuffer(nil, 0), huma.ModeWriteToServer, fields, &result)
	if len(result.Errors) > 0 {
		return nil, nil, invalidBecause(result.Errors)
	}
	if name, given := fields[wire.OrganizationParam].(string); given {
		organization = &name
	}
	return chosen, organization, nil
}

// contextRefusal words an error for this route, whose fields have no "input" around
// them, and where what is not found is a 409.
func contextRefusal(err error) (*varyingReply, error) {
	original, ok := errors.AsType[*api.Error](err)
	if !ok {
		return nil, err
	}
	refusal := refuse.Flat(original)
	if refusal.Code == api.CodeNotFound {
		return &varyingReply{Status: http.StatusConflict, Body: refusal}, nil
	}
	return nil, refusal
}
