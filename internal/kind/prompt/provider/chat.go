package provider

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/mod/semver"

	"github.com/longrein/longrein/internal/config"
)

const chatPath = "/chat/completions"

// chat is the Chat Completions API, which OpenAI, Gemini and most gateways serve.
type chat struct{ client }

type chatRequest struct {
	Model               string        `json:"model"`
	Messages            []chatMessage `json:"messages"`
	MaxTokens           int64         `json:"max_tokens,omitzero"`
	MaxCompletionTokens int64         `json:"max_completion_tokens,omitzero"`
	ResponseFormat      object        `json:"response_format,omitempty"`
	Stream              bool          `json:"stream,omitzero"`
	StreamOptions       struct {
		IncludeUsage bool `json:"include_usage"`
	} `json:"stream_options,omitzero"`
	PromptCacheOptions struct {
		Mode string `json:"mode"`
	} `json:"prompt_cache_options,omitzero"`
}

type chatMessage struct {
	Role    string   `json:"role"`
	Content any      `json:"content"`
	Images  [][]byte `json:"images,omitempty"` // only in Ollama's own API
}

func chatMessages(system string, user chatMessage) (messages []chatMessage) {
	if system != "" {
		messages = append(messages, chatMessage{Role: "system", Content: system})
	}
	user.Role = "user"
	return append(messages, user)
}

func chatParams(p *Provider, call Call) chatRequest {
	params := chatRequest{Model: call.Model, Messages: chatMessages(call.System, chatMessage{Content: chatContent(p, call)}), ResponseFormat: chatFormat(call.Format)}
	// OpenAI's reasoning models refuse the older field, and not every other server knows the newer.
	if p.Name() == config.OpenAI.Name {
		params.MaxCompletionTokens = call.MaxTokens
	} else {
		params.MaxTokens = call.MaxTokens
	}
	if chargesToCache(p.url, call.Model) {
		params.PromptCacheOptions.Mode = "explicit" // With no breakpoint, nothing is cached.
	}
	return params
}

// chargesToCache reports whether the prompt would by default be cached, at a quarter
// over the list price, for a next turn that never comes. OpenAI does so from
// GPT-5.6 on. Older models refuse the option that prevents it, and so may a gateway.
func chargesToCache(base, model string) bool {
	version, _, _ := strings.Cut(strings.TrimPrefix(model, "gpt-"), "-")
	u, err := url.Parse(base)
	return err == nil && strings.HasSuffix("."+u.Hostname(), ".api.openai.com") && semver.Compare("v"+version, "v5.6") >= 0
}

func (c chat) stream(ctx context.Context, call Call, r *reply) error {
	params := chatParams(c.p, call)
	params.Stream, params.StreamOptions.IncludeUsage = true, true
	for {
		err := c.ask(ctx, chatPath, params, r, readChat)
		if !params.giveWay(err) {
			return err
		}
	}
}

var unknownField = regexp.MustCompile(`(?i)unknown|unrecognized|unsupported|unexpected|extra|not (supported|permitted|allowed)`)

// giveWay changes a request that a gateway has refused, at no cost, for a newer field
// that the call can do without. It reports whether it changed anything.
func (params *chatRequest) giveWay(err error) bool {
	fault, ok := errors.AsType[*Fault](err)
	switch {
	case !ok || fault.Code != CodeRejected || fault.MayBeBilled:
		return false
	case params.StreamOptions.IncludeUsage && (strings.Contains(fault.Message, "stream_options") || strings.Contains(fault.Message, "include_usage")):
		params.StreamOptions.IncludeUsage = false
	case params.MaxCompletionTokens > 0 && strings.Contains(fault.Message, "max_completion_tokens") && unknownField.MatchString(fault.Message):
		params.MaxTokens = params.MaxCompletionTokens
		params.MaxCompletionTokens = 0
	default:
		return false
	}
	return true
}

// readChat reads a chunk of an answer, or a whole one.
func readChat(r *reply, event gjson.Result) error {
	// Every prompt has tokens, so with none nothing was counted.
	if input := event.Get("usage.prompt_tokens").Int(); input > 0 {
		// Gemini counts reasoning in the total alone.
		r.answer.Usage = &Usage{Input: input, Output: max(event.Get("usage.completion_tokens").Int(), event.Get("usage.total_tokens").Int()-input)}
		r.answer.Usage.CacheWrites = cacheWrites(event.Get("usage"), input)
	}

	choice := event.Get("choices.0")
	r.stop(choice.Get("finish_reason").Str)
	// OpenRouter may say "stop" for a reason that it does not know, and gives the original beside it.
	if native := choice.Get("native_finish_reason").Str; finishOf(native) != "" || mayPass(native) {
		r.stop(native)
	}
	message := choice.Get("delta")
	// Some servers repeat the text so far as a message, beside each delta or after the last.
	isWhole := choice.Get("message").IsObject() && !r.said && (!message.IsObject() || r.reason != "" && message.Get("content").String() == "")
	if isWhole {
		message = choice.Get("message")
	}
	r.ended = r.ended || r.reason != "" || isWhole
	r.refused = r.refused || message.Get("refusal").Str != ""
	return cmp.Or(r.say(message.Get("content")), r.say(message.Get("refusal")), r.reported(event), r.reported(choice))
}

// cacheWrites reads the count by OpenAI's name for it, or by Anthropic's, which gateways pass on.
func cacheWrites(usage gjson.Result, input int64) int64 {
	return min(input, max(0, usage.Get("prompt_tokens_details.cache_write_tokens").Int(), usage.Get("cache_creation_input_tokens").Int()))
}
