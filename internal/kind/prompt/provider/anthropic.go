package provider

import (
	"cmp"
	"context"

	"github.com/anthropics/anthropic-sdk-go/v2"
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

func messageParams(call Call) anthropic.MessageNewParams {
	params := anthropic.MessageNewParams{
		Model:     call.Model,
		MaxTokens: cmp.Or(call.MaxTokens, defaultMaxTokens),
		Messages:  []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(call.Prompt))},
	}
	if call.System != "" {
		params.System = []anthropic.TextBlockParam{{Text: call.System}}
	}
	return params
}

func (m messages) stream(ctx context.Context, call Call, r *reply) error {
	params := messageParams(call)
	params.SetExtraFields(map[string]any{"stream": true})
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
}
