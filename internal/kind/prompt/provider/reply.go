package provider

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/api"
)

// reply gathers an answer from any provider, streamed or whole, and judges its end.
type reply struct {
	p        *Provider
	w        io.Writer
	thinking thinkingFilter
	answer   Answer

	reason  string // the provider's word for why the model stopped
	said    bool   // some text has come
	refused bool   // the text is a refusal, whatever the reason says
	ended   bool   // the provider has marked the end, so its counts are final
}

func newReply(p *Provider, call Call, w io.Writer) *reply {
	return &reply{p: p, w: w, thinking: newThinkingFilter(call)}
}

// whole reads the answer in a batch's result. One that did not end well comes with a fault.
func whole(p *Provider, call Call, body string, read func(*reply, gjson.Result) error) (*Answer, *Fault) {
	var text strings.Builder
	r := newReply(p, call, &text)
	err := read(r, gjson.Parse(body))
	r.ended = true
	fault, _ := errors.AsType[*Fault](r.conclude(err)) // With no connection to break, every error is one.
	r.answer.Text = text.String()
	return &r.answer, fault
}

// say passes on a piece of the answer: a string, or a list of parts. Parts of other
// types, such as thinking, are not the answer.
func (r *reply) say(content gjson.Result) error {
	var text strings.Builder
	for _, part := range content.Array() {
		switch part.Get("type").Str {
		case "refusal":
			r.refused = true
			text.WriteString(part.Get("refusal").Str)
		case "", "text", "text_delta", "output_text":
			if !part.Get("thought").Bool() {
				text.WriteString(cmp.Or(part.Str, part.Get("text").Str))
			}
		}
	}
	r.said = r.said || text.Len() > 0
	return r.write(r.thinking.pass(text.String()))
}

func (r *reply) write(text string) error {
	if text == "" {
		return nil
	}
	if _, err := io.WriteString(r.w, text); err != nil {
		return &Fault{Code: api.FailInternal, Message: "the answer could not be stored: " + err.Error(), MayBeBilled: true, cause: err}
	}
	return nil
}

// stop notes a reason. A bad one stands, since some gateways close every stream with "stop".
func (r *reply) stop(reason string) {
	if !noReason(reason) && (r.reason == "" || finishOf(r.reason) == Complete) {
		r.reason = reason
	}
}

// reported returns the error that an event holds, if it holds one.
func (r *reply) reported(event gjson.Result) error {
	detail := event.Get("error")
	if detail.IsObject() || detail.Str != "" || event.Get("type").Str == "error" || event.Get("object").Str == "error" {
		return r.p.midStream(event.Raw)
	}
	return nil
}

// conclude sets the answer's Finish, or returns why it has none. err is how the reading ended.
func (r *reply) conclude(err error) error {
	if writeErr := r.write(r.thinking.rest()); writeErr != nil {
		return writeErr
	}
	if !r.ended && r.answer.Usage != nil {
		r.answer.Usage.Partial = true
	}
	if _, reported := errors.AsType[*Fault](err); reported {
		return err
	}
	switch {
	case !r.ended:
		return cmp.Or(err, io.ErrUnexpectedEOF)
	case r.refused:
		r.answer.Finish = Refusal
	case r.reason == "":
		return r.p.senseless("ended with no finish_reason or stop_reason, so nothing says that the answer is whole")
	case finishOf(r.reason) == "":
		fault := r.p.senseless(fmt.Sprintf("ended with the reason %q, which is not that of a whole answer", r.p.quote(r.reason)))
		fault.Transient = mayPass(r.reason)
		return fault
	default:
		r.answer.Finish = finishOf(r.reason)
	}
	return nil
}
