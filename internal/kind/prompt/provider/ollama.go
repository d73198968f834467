package provider

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"net/http"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// ollama is Ollama's own chat API. Only there can it be told not to cut a prompt.
type ollama struct {
	client

	// compatible is for a proxy that passes on only Chat Completions.
	compatible chat
}

type ollamaRequest struct {
	Model    string          `json:"model"`
	Messages []chatMessage   `json:"messages"`
	Format   json.RawMessage `json:"format,omitempty"`
	Stream   bool            `json:"stream"`
	// By default, Ollama drops a part of a prompt that does not fit its context window,
	// and shifts the prompt out of the window as the answer grows.
	Truncate bool `json:"truncate"`
	Shift    bool `json:"shift"`
	Options  struct {
		NumPredict int64 `json:"num_predict"`
	} `json:"options,omitzero"`
}

var overWindow = regexp.MustCompile(`(exceeds|longer than) .*context`)

func (o ollama) stream(ctx context.Context, call Call, r *reply) error {
	user := chatMessage{Content: call.Prompt}
	for _, image := range call.Files {
		user.Images = append(user.Images, image.Data)
	}
	params := ollamaRequest{Model: call.Model, Messages: chatMessages(call.System, user), Stream: true}
	if call.Format != nil {
		params.Format = call.Format.Schema
	}
	params.Options.NumPredict = call.MaxTokens
	err := o.ask(ctx, "/api/chat", params, r, readOllama)
	fault, refused := errors.AsType[*Fault](err)
	proxied := refused && (fault.HTTPStatus == http.StatusNotFound || fault.HTTPStatus == http.StatusMethodNotAllowed)
	if proxied {
		err = o.compatible.stream(ctx, call, r)
		fault, refused = errors.AsType[*Fault](err)
	}

	const advice = "Shorten it, or raise OLLAMA_CONTEXT_LENGTH where Ollama runs"
	switch usage := r.answer.Usage; {
	case refused && overWindow.MatchString(fault.Message):
		fault.Code, fault.Transient = CodePromptTooLong, false
		fault.Message = "the prompt does not fit Ollama's context window. " + advice + ". " + fault.Message
	case !refused && usage != nil && (tooFew(usage.Input, call) || proxied && o.wasCut(ctx, call, usage.Input)):
		return &Fault{Code: CodePromptTooLong, MayBeBilled: true, Message: fmt.Sprintf(
			"Ollama read only %d tokens of the prompt, having cut it to fit its context window. %s", usage.Input, advice)}
	}
	return err
}

func readOllama(r *reply, event gjson.Result) error {
	if err := r.reported(event); err != nil {
		return err
	}
	if event.Get("done").Bool() {
		r.ended = true
		r.stop(event.Get("done_reason").Str)
	}
	if input := event.Get("prompt_eval_count").Int(); input > 0 {
		r.answer.Usage = &Usage{Input: input, Output: event.Get("eval_count").Int()}
	}
	return r.say(event.Get("message.content"))
}

// tooFew reports whether a call has more tokens than were read, by any tokenizer. It
// catches a server that was not told, or does not know how, to leave the prompt whole.
func tooFew(read int64, call Call) bool {
	const (
		// A count under the smallest window is of what a cache lacked.
		smallestWindow = 256
		// longestToken is in bytes of letters and digits, and far over the mean of any language.
		longestToken = 16
	)
	var least int64
	for word := range strings.FieldsSeq(call.System + " " + call.Prompt) {
		letters := 0
		for _, r := range word {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				letters += utf8.RuneLen(r)
			}
		}
		least += int64(max(1, letters/longestToken))
	}
	return read >= smallestWindow && read < least
}

// fillsWindow reports whether a count is just what Ollama cuts to in a window of a usual size.
func fillsWindow(read int64) bool {
	const smallestUsual = 2048
	window := read + read%2 // Some versions leave room for one token.
	return window >= smallestUsual && bits.OnesCount64(uint64(window)) == 1
}

// wasCut judges a call that went through Chat Completions. A count that is a round number may be a window that
// somebody chose, or chance. To tell which, it has a longer prompt counted: only a cut gives the same count again.
func (o ollama) wasCut(ctx context.Context, call Call, read int64) bool {
	if fillsWindow(read) {
		return true
	}
	if window := read + read%2; window%256 != 0 && window%500 != 0 {
		return false
	}
	call.Prompt += strings.Repeat(" and so on", 4)
	call.MaxTokens = 1
	longer := newReply(o.p, call, io.Discard)
	_ = o.compatible.stream(ctx, call, longer) // Without a count, nothing speaks against the answer.
	return longer.answer.Usage != nil && longer.answer.Usage.Input == read
}
