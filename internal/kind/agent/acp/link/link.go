// Package link connects to one program that speaks ACP on its standard input and output.
//
// The SDK does the JSON-RPC. It calls handlers on many goroutines, and queues what it has read
// without a limit in bytes. This package hands it one message at a time, and passes each
// to the one goroutine that drives the [Link], in the order in which they were written.
package link

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"os"
	"sync/atomic"

	sdk "github.com/coder/acp-go-sdk"

	"github.com/longrein/longrein/internal/proc"
)

// ErrExited means that the program and all that it started have ended.
var ErrExited = errors.New("the agent exited")

// Object is a JSON object that is to be sent.
type Object = map[string]any

// Handler takes what the program says of its own accord.
type Handler interface {
	Notified(method string, params json.RawMessage)
	// Asked must see to it that the request is answered, at once or later.
	Asked(request *Request)
}

// Link is a running program and all that it has started. Messages are handled only
// inside [Link.Call] and [Link.Next], so handlers need no locks.
type Link struct {
	handler Handler
	tree    *proc.Tree
	conn    *sdk.Connection
	stderr  tail

	// events carries work to the driving goroutine. Each that a message causes is followed by a signal on taken.
	events chan func()
	taken  chan struct{}
	// broken ends when the link is of no more use, and its cause says why.
	broken context.Context
	fail   context.CancelCauseFunc

	// isRequest says what the message is that the SDK has now, which it does not tell its handler.
	isRequest atomic.Bool

	input *input
	open  int // requests from the program that have no answer yet
}

// Start runs a program under a supervisor, with pipes of its own. It must be ended with [Link.Kill].
func Start(spec proc.Spec, handler Handler) (*Link, error) {
	stdin, pipe, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer stdin.Close()
	l := &Link{handler: handler, events: make(chan func()), taken: make(chan struct{}, 1)}
	output, stdout := io.Pipe()
	spec.Stdin, spec.Stdout, spec.Stderr = stdin, stdout, &l.stderr
	l.tree, err = proc.Start(spec)
	if err != nil {
		return nil, errors.Join(err, pipe.Close())
	}
	l.broken, l.fail = context.WithCancelCause(context.Background())
	l.input = newInput(l.broken, pipe, l.fail)
	fromLink, toSDK := io.Pipe()
	l.conn = sdk.NewConnection(l.handle, l.input, fromLink)
	l.conn.SetLogger(slog.New(slog.DiscardHandler)) // It would log the program's own words.
	go l.read(output, toSDK)
	go func() {
		<-l.tree.Done()
		_ = stdout.Close()
	}()
	return l, nil
}

// deliver has the driving goroutine run event, unless the link breaks first.
func (l *Link) deliver(event func()) {
	select {
	case l.events <- event:
	case <-l.broken.Done():
	}
}

// deliverMessage also lets the next message be read.
func (l *Link) deliverMessage(event func()) {
	l.deliver(event)
	select {
	case l.taken <- struct{}{}:
	case <-l.broken.Done():
	}
}

// Next handles one message. It also returns, with no error, when wake is signalled.
// Once the link is broken it returns [ErrExited] or a [Fault].
func (l *Link) Next(ctx context.Context, wake <-chan struct{}) error {
	select {
	case event := <-l.events:
		event()
	case <-wake:
	case <-l.broken.Done():
		return context.Cause(l.broken)
	case <-ctx.Done():
	}
	return context.Cause(ctx)
}

// Send makes a request without waiting for its reply. A refusal is an [sdk.RequestError].
func (l *Link) Send(method string, params Object, onReply func(result json.RawMessage, err error)) {
	go func() {
		result, err := sdk.SendRequest[json.RawMessage](l.conn, context.Background(), method, params)
		if l.broken.Err() == nil { // Otherwise the error is the SDK's own.
			l.deliverMessage(func() { onReply(result, err) })
		}
	}()
	l.input.awaitMessage()
}

// Call makes a request, and decodes its result into result unless that is nil.
func (l *Link) Call(ctx context.Context, method string, params Object, result any) error {
	var answered bool
	var refusal error
	l.Send(method, params, func(raw json.RawMessage, err error) {
		answered, refusal = true, err
		if err == nil && result != nil && len(raw) > 0 && json.Unmarshal(raw, result) != nil {
			refusal = Fault("answered " + method + " with something that is not ACP")
		}
	})
	for !answered {
		if err := l.Next(ctx, nil); err != nil {
			return err
		}
	}
	return refusal
}

// Notify sends a message that has no reply.
func (l *Link) Notify(method string, params Object) {
	_ = l.conn.SendNotification(context.Background(), method, params) // A program that has gone shows as the end of its output.
	l.input.awaitMessage()
}

// CountAliveAsKilled counts the processes that are alive as killed, before the program is asked to end them.
func (l *Link) CountAliveAsKilled() { l.tree.CountAliveAsKilled() }

// CloseInput closes the program's input, which asks it to exit.
func (l *Link) CloseInput() { l.input.close() }

// Kill ends whatever is left of the tree, and returns when nothing is. It can be repeated.
func (l *Link) Kill() proc.Exit {
	l.CloseInput()
	l.tree.Stop()
	l.fail(ErrExited)
	return l.tree.Wait()
}

// Stderr returns the end of what the program wrote to standard error.
func (l *Link) Stderr() string { return l.stderr.String() }

// Break gives up on a program that has done what no agent does. [Link.Next] then returns the fault.
func (l *Link) Break(fault Fault) { l.fail(fault) }
