package provider

import (
	"cmp"
	"context"

	"github.com/tidwall/gjson"
)

const (
	anthropicVersion = "2023-06-01"
	workspaceHeader  = "anthropic-workspace-id"
)

// defaultMaxTokens limits an answer from Anthropic when the call does not. Thinking
// counts towards it, so it is the most that every model from Claude 4 on takes.
const defaultMaxTokens = 32_000

// messages is Anthropic's Messages API.
type messages struct{ client }

func messageParams(call Call) object {
	var content []object
	for _, file := range call.Files {
		block := object{"type": "image", "source": object{"type": "base64", "media_type": file.MediaType, "data": file.base64()}}
		if file.MediaType == PDF {
			block["type"] = "document"
		}
		content = append(content, block)
	}
	content = append(content, object{"type": "text", "text": call.Prompt})
	params := object{"model": call.Model, "max_tokens": cmp.Or(call.MaxTokens, defaultMaxTokens), "messages": []object{{"role": "user", "content": content}}}
	if call.System != "" {
		params["system"] = []object{{"type": "text", "text": call.System}}
	}
	if call.Format != nil {
		params["output_config"] = object{"format": object{"type": "json_schema", "schema": call.Format.Schema}}
	}
	return params
}

func (m messages) stream(ctx context.Context, call Call, r *reply) error {
	params := messageParams(call)
	params["stream"] = true
	return m.ask(ctx, "/v1/messages", params, r, readMessage)
}

// readMessage reads an event of a stream, or a whole message.
func readMessage(r *reply, event gjson.Result) error {
	if err := r.reported(event); err != nil {
		return err
	}
	switch event.Get("type").Str {
	case "message_start":
		countMessage(r, event.Get("message.usage"))
	case "content_block_start":
		return r.say(event.Get("content_block"))
	case "content_block_delta":
		return r.say(event.Get("delta"))
	case "message_delta":
		r.stop(event.Get("delta.stop_reason").Str)
		countMessage(r, event.Get("usage"))
	case "message_stop":
		r.ended = true
	case "message", "":
		if !event.Get("content").Exists() {
			return nil // A gateway may add events of its own.
		}
		r.stop(event.Get("stop_reason").Str)
		countMessage(r, event.Get("usage"))
		r.ended = true
		return r.say(event.Get("content"))
	}
	return nil
}

// countMessage takes counts that are totals so far.
func countMessage(r *reply, usage gjson.Result) {
	if r.answer.Usage == nil && !usage.Get("input_tokens").Exists() {
		return
	}
	known := cmp.Or(r.answer.Usage, new(Usage))
	input := usage.Get("input_tokens").Int() + usage.Get("cache_creation_input_tokens").Int() + usage.Get("cache_read_input_tokens").Int()
	r.answer.Usage = &Usage{Input: max(known.Input, input), Output: max(known.Output, usage.Get("output_tokens").Int())}
	r.answer.Usage.CacheWrites = max(known.CacheWrites, cacheWrites(usage, input))
}
