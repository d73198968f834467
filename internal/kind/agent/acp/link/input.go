package link

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"sync"
)

// maxUnsent is far more messages than a program that reads its input falls behind by.
const maxUnsent = 256

// input is the program's standard input. Writing to it never blocks, so a program that stops reading cannot hold up a stop.
type input struct {
	broken context.Context
	fail   context.CancelCauseFunc

	unsent  chan []byte // nil ends the input
	queued  chan struct{}
	awaited sync.Map // the ids of our requests that have no reply yet
}

func newInput(broken context.Context, pipe *os.File, fail context.CancelCauseFunc) *input {
	in := &input{broken: broken, fail: fail, unsent: make(chan []byte, maxUnsent), queued: make(chan struct{}, 1)}
	go in.send(pipe)
	return in
}

func (in *input) send(pipe *os.File) {
	defer pipe.Close()
	for {
		select {
		case message := <-in.unsent:
			if message == nil {
				return
			}
			_, _ = pipe.Write(message) // A program that has gone shows as the end of its output.
		case <-in.broken.Done():
			return
		}
	}
}

// Write takes one whole message from the SDK.
func (in *input) Write(message []byte) (int, error) {
	var sent envelope
	if json.Unmarshal(message, &sent) == nil && sent.ID != nil && sent.Method != "" {
		in.awaited.Store(string(*sent.ID), true)
	}
	in.queue(bytes.Clone(message))
	select {
	case in.queued <- struct{}{}:
	case <-in.broken.Done():
	}
	return len(message), nil
}

func (in *input) queue(message []byte) {
	select {
	case in.unsent <- message:
	default:
		in.fail(Fault("does not read its input"))
	}
}

// awaitMessage returns when the SDK has written the message that it was just given. That keeps messages
// in order, although the SDK writes them on several goroutines: a permission never follows a cancel.
func (in *input) awaitMessage() {
	select {
	case <-in.queued:
	case <-in.broken.Done():
	}
}

// claimReply reports whether id is that of a request which, until now, had no reply.
func (in *input) claimReply(id *json.RawMessage) bool {
	if id == nil {
		return false
	}
	_, awaited := in.awaited.LoadAndDelete(string(*id))
	return awaited
}

func (in *input) close() { in.queue(nil) }
