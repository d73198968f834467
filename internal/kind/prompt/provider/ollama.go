package provider

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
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

	switch usage := r.answer.Usage; {
	case refused && overWindow.MatchString(fault.Message):
		fault.Code, fault.Transient = CodePromptTooLong, false
		fault.Message = "the prompt does not fit Ollama's context window. " + windowAdvice + ". " + fault.Message
	case refused || usage == nil:
	case tooFew(usage.Input, call) || proxied && fillsWindow(usage.Input):
		return PromptWasCut(usage.Input)
	default:
		r.answer.MayBeCut = proxied && isRound(usage.Input)
	}
	return err
}

const windowAdvice = "Shorten it, or raise OLLAMA_CONTEXT_LENGTH where Ollama runs"

// PromptWasCut is the fault of a call of whose prompt Ollama read only so many tokens.
func PromptWasCut(read int64) *Fault {
	message := fmt.Sprintf("Ollama read only %d tokens of the prompt, having cut it to fit its context window. %s", read, windowAdvice)
	return &Fault{Code: CodePromptTooLong, MayBeBilled: true, Message: message}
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

// windowFor returns the window that would cut a prompt to so many tokens. Some versions leave room for one more.
func windowFor(read int64) int64 { return read + read%2 }

// fillsWindow reports whether a count is just what Ollama cuts to in a window of a usual size.
func fillsWindow(read int64) bool {
	const smallestUsual = 2048
	window := windowFor(read)
	return window >= smallestUsual && bits.OnesCount64(uint64(window)) == 1
}

// isRound reports whether a count may be that of a window which somebody chose. It may also be chance.
func isRound(read int64) bool { return windowFor(read)%256 == 0 || windowFor(read)%500 == 0 }
