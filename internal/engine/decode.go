package engine

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/wire"
)

// maxRequestBytes holds the largest prompt even if JSON escapes all of it. Only
// a kind that takes an attachment may be sent more.
const maxRequestBytes = 8 << 20

// decoded is the input of a request, as its kind's own type.
type decoded struct {
	kind       *kind.Spec
	input      any
	attachment []byte
	key        *idempotencyKey
	children   []api.SubmitRequest
}

// decode finds the request's kind, checks that the caller may start it, and
// reads the input into the kind's own type.
func (e *Engine) decode(c access.Caller, req api.SubmitRequest) (in decoded, err error) {
	in.kind, err = e.kinds.Find(req.Kind)
	if err != nil {
		return in, err
	}
	c.InsideTask = cmp.Or(c.InsideTask, req.Env[wire.EnvInsideTask])
	if err := mayStart(c, in.kind); err != nil {
		return in, err
	}
	if c.Remote() && len(req.Env) > 0 {
		return in, access.SocketOnly("env")
	}
	if !in.kind.TakesAttachments && tooLarge(req.Input, req.Env) {
		return in, errInputTooLarge
	}
	in.input = in.kind.NewInput()
	err = decodeInput(req.Input, in.input)
	if err == nil && in.kind.Normalise != nil {
		in.attachment, err = in.kind.Normalise(in.input)
	}
	if err != nil {
		return in, err
	}
	if in.kind.HandOver != nil && in.kind.HandOver(in.input) != "" {
		req.Kind = in.kind.HandOver(in.input)
		return e.decode(c, req)
	}
	if in.attachment == nil && tooLarge(req.Input, req.Env) {
		return in, errInputTooLarge
	}
	if in.attachment != nil {
		kept, _ := json.Marshal(in.input) // What was decoded can be encoded.
		if tooLarge(kept, req.Env) {
			return in, errInputTooLarge
		}
	}
	in.key, err = newIdempotencyKey(c.Workspace, req.IdempotencyKey, in.kind.Name, in.input)
	if in.kind.Children != nil {
		in.children = in.kind.Children(in.input)
	}
	return in, err
}

var errInputTooLarge = refuse.With(api.CodeTooLarge, "input: is over 8 MiB, with its env. A prompt may be at most 1 MiB.")

func tooLarge(input json.RawMessage, env map[string]string) bool {
	size := len(input) + growthWhenStored(input)
	for name, value := range env {
		size += len(name) + len(value)
	}
	return size > maxRequestBytes
}

// growthWhenStored is what encoding adds to an input, by writing "<" as "\u003c".
func growthWhenStored(input json.RawMessage) int {
	return 5 * (bytes.Count(input, []byte("<")) + bytes.Count(input, []byte(">")) + bytes.Count(input, []byte("&")))
}

// decodeInput refuses unknown fields and wrong types by name.
func decodeInput(raw json.RawMessage, input any) error {
	if len(raw) == 0 {
		return refuse.Invalid("input", "is required")
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(input)
	if err == nil {
		return nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return refuse.Invalid(strings.TrimSuffix("input."+wrong.Field, "."), "cannot be a JSON %s; /openapi.json gives its type", wrong.Value)
	}
	// encoding/json has no type for this error.
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return refuse.Invalid("input."+task.Line(strings.Trim(name, `"`), 60), "unknown field; /openapi.json lists the fields of each kind")
	}
	return refuse.Invalid("input", "%v", err)
}
