// Package appserver speaks to one "codex app-server" process: JSON-RPC, a
// message a line, on its standard input and output.
package appserver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/text/lines"
)

const (
	maxLineBytes = 64 << 20
	// maxUnsent is far more messages than a server that reads its input falls behind by.
	maxUnsent = 1024
)

// MethodNotFound is JSON-RPC's code for an unknown method.
const MethodNotFound = -32601

// ErrExited means that the server and all that it started have ended.
var ErrExited = errors.New("codex exited")

// Server is a running app-server and all that it has started.
//
// One goroutine drives it: notifications and replies are handled only inside
// [Server.Call] and [Server.HandleUntil], so handlers need no locks.
type Server struct {
	// OnNotification, if set, gets each notification.
	OnNotification func(method string, params json.RawMessage)
	// OnRequest, if set, gets each of the server's own requests, and reports whether it will [Server.Reply].
	// Any other is declined.
	OnRequest func(id json.RawMessage, method string, params json.RawMessage) (taken bool)
	// OnToolResult, if set, gets the end of each tool call. It may come before the call's item, or after.
	OnToolResult func(*ToolResult)

	tree     *proc.Tree
	incoming chan message
	outgoing chan any
	stderr   tail

	lastID      int
	waiting     map[string]func(json.RawMessage, error) // by request id
	inputClosed bool
}

type message struct {
	ID     json.RawMessage `json:"id,omitempty"`
	Method string          `json:"method,omitempty"`
	Params json.RawMessage `json:"params,omitempty"`
	Result json.RawMessage `json:"result,omitempty"`
	Error  *Error          `json:"error,omitempty"`

	toolResult *ToolResult // set instead of all the rest
}

// Error is the server's refusal of a request. Nearly all have the same code, so
// only the message tells them apart.
type Error struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// Start runs the Codex at path under a supervisor. It must be ended with [Server.Kill].
func Start(path, dir string, env map[string]string, marker string, flags ...string) (*Server, error) {
	stdin, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer stdin.Close()
	output, stdout := io.Pipe()
	log, stderr := io.Pipe()
	s := &Server{incoming: make(chan message), outgoing: make(chan any, maxUnsent), waiting: map[string]func(json.RawMessage, error){}}
	// No grace: by the time that the tree is ended, Codex has had its chance to exit.
	s.tree, err = proc.Start(proc.Spec{
		Path: path, Args: append([]string{path, "app-server"}, flags...), Dir: dir, Env: withLog(env), Marker: marker, Stdin: stdin, Stdout: stdout, Stderr: stderr,
	})
	if err != nil {
		return nil, errors.Join(err, input.Close())
	}
	go s.write(input)
	var reading sync.WaitGroup
	reading.Go(func() { s.read(output) })
	reading.Go(func() { s.readLog(log) })
	go func() {
		<-s.tree.Done()
		_ = stdout.Close()
		_ = stderr.Close()
		reading.Wait()
		close(s.incoming)
	}()
	return s, nil
}

// write has its own goroutine, so a server that stops reading cannot block a stop.
func (s *Server) write(input *os.File) {
	defer input.Close()
	encoder := json.NewEncoder(input)
	for msg := range s.outgoing {
		_ = encoder.Encode(msg) // A server that has gone shows as the end of its output.
	}
}

func (s *Server) read(output io.Reader) {
	for line := range lines.Read(output, maxLineBytes) {
		var msg message
		if json.Unmarshal(line, &msg) == nil {
			s.incoming <- msg
		}
	}
}

func (s *Server) send(msg any) {
	if s.inputClosed {
		return
	}
	select {
	case s.outgoing <- msg:
	default:
		s.tree.Stop()
	}
}

// Send makes a request without waiting. onReply may be nil.
func (s *Server) Send(method string, params any, onReply func(result json.RawMessage, err error)) {
	s.lastID++
	s.waiting[fmt.Sprint(s.lastID)] = onReply
	s.send(map[string]any{"id": s.lastID, "method": method, "params": params})
}

// Call makes a request and decodes its result into result, unless that is nil.
func (s *Server) Call(ctx context.Context, method string, params, result any) error {
	var answered bool
	var refusal error
	s.Send(method, params, func(raw json.RawMessage, err error) {
		answered, refusal = true, err
		if err == nil && result != nil {
			refusal = json.Unmarshal(raw, result)
		}
	})
	if err := s.HandleUntil(ctx, nil, func() bool { return answered }); err != nil {
		return err
	}
	if refusal != nil {
		return fmt.Errorf("%s: %w", method, refusal)
	}
	return nil
}

// HandleUntil handles messages until done returns true. It asks done first, after each
// message, and whenever wake is signalled.
func (s *Server) HandleUntil(ctx context.Context, wake <-chan struct{}, done func() bool) error {
	for !done() {
		select {
		case msg, ok := <-s.incoming:
			if !ok {
				return ErrExited
			}
			s.handle(msg)
		case <-wake:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}

func (s *Server) handle(msg message) {
	switch {
	case msg.toolResult != nil:
		if s.OnToolResult != nil {
			s.OnToolResult(msg.toolResult)
		}
	case msg.Method != "" && msg.ID != nil:
		if s.OnRequest == nil || !s.OnRequest(msg.ID, msg.Method, msg.Params) {
			s.send(decline(msg))
		}
	case msg.Method != "":
		if s.OnNotification != nil {
			s.OnNotification(msg.Method, msg.Params)
		}
	default:
		onReply := s.waiting[string(msg.ID)]
		delete(s.waiting, string(msg.ID))
		if onReply != nil && msg.Error != nil {
			onReply(nil, msg.Error)
		} else if onReply != nil {
			onReply(msg.Result, nil)
		}
	}
}

// Reply answers a request of the server's.
func (s *Server) Reply(id json.RawMessage, result Object) {
	s.send(Object{"id": id, "result": result})
}

// decline answers a request that nobody has taken.
func decline(request message) message {
	refusal, known := map[string]string{
		"item/tool/call":      `{"contentItems":[],"success":false}`,
		"execCommandApproval": `{"decision":"abort"}`,
		"applyPatchApproval":  `{"decision":"abort"}`,
	}[request.Method]
	if !known {
		return message{ID: request.ID, Error: &Error{Code: MethodNotFound, Message: "longrein does not answer " + request.Method}}
	}
	return message{ID: request.ID, Result: json.RawMessage(refusal)}
}

// CountAliveAsKilled counts the processes that are alive as killed, before Codex is asked to end them.
func (s *Server) CountAliveAsKilled() { s.tree.CountAliveAsKilled() }

// CloseInput closes the server's input, which asks it to exit.
func (s *Server) CloseInput() {
	if !s.inputClosed {
		s.inputClosed = true
		close(s.outgoing)
	}
}

// Kill ends whatever is left of the tree, and returns when nothing is. The
// messages that were still on their way are handled first.
func (s *Server) Kill() proc.Exit {
	s.CloseInput()
	s.tree.Stop()
	for msg := range s.incoming {
		s.handle(msg)
	}
	return s.tree.Wait()
}
