package link

import (
	"context"
	"encoding/json"

	sdk "github.com/coder/acp-go-sdk"
)

// maxOpen is how many of a program's requests may wait for an answer. Each is kept in memory.
const maxOpen = 64

// Request is something that the program has asked.
type Request struct {
	Method string
	Params json.RawMessage
	// OnWithdrawn, if set, is called when the program takes back a request that has no answer. It must still get one.
	OnWithdrawn func()

	link     *Link
	answered bool
	answer   chan any // a result, or an [sdk.RequestError]
}

// Answer gives the request its result, unless it has had one. What is sent later follows that on the wire.
func (r *Request) Answer(result Object) { r.settle(result) }

// Unknown answers that longrein has no such method.
func (r *Request) Unknown() { r.settle(sdk.NewMethodNotFound(r.Method)) }

func (r *Request) settle(answer any) {
	if r.answered {
		return
	}
	r.answered = true
	r.link.open--
	r.answer <- answer
	r.link.input.awaitMessage()
}

// handle is called by the SDK, for a request or a notification.
func (l *Link) handle(ctx context.Context, method string, params json.RawMessage) (any, *sdk.RequestError) {
	if !l.isRequest.Load() {
		l.deliverMessage(func() { l.handler.Notified(method, params) })
		return nil, nil
	}
	r := &Request{Method: method, Params: params, link: l, answer: make(chan any, 1)}
	l.deliverMessage(func() { l.asked(r) })
	for withdrawn := ctx.Done(); ; withdrawn = nil {
		select {
		case answer := <-r.answer:
			if refusal, ok := answer.(*sdk.RequestError); ok {
				return nil, refusal
			}
			return answer, nil
		case <-withdrawn:
			go l.deliver(r.withdrawn)
		case <-l.broken.Done():
			return nil, sdk.NewRequestCancelled(nil)
		}
	}
}

func (l *Link) asked(r *Request) {
	l.open++
	if l.open > maxOpen {
		l.fail(Fault("asked far too many things at once"))
		return
	}
	l.handler.Asked(r)
}

func (r *Request) withdrawn() {
	if !r.answered && r.OnWithdrawn != nil {
		r.OnWithdrawn()
	}
}
