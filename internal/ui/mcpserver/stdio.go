package mcpserver

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/longrein/longrein/internal/text/lines"
)

const maxLineBytes = 8 << 20

// ServeStdio serves one host until its input ends. Nothing but the protocol is
// ever written to out.
func (s *Server) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	replies := &lockedWriter{w: out}
	filtered, pass := io.Pipe()
	go func() {
		filterLines(in, pass, replies)
		_ = pass.Close()
	}()
	err := s.mcp.Run(ctx, &mcp.IOTransport{Reader: filtered, Writer: replies})
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// filterLines answers a line that is no message itself. The SDK would end the session.
func filterLines(in io.Reader, pass, replies io.Writer) {
	for line, tooLong := range lines.Read(in, maxLineBytes) {
		line = bytes.TrimSpace(line)
		code, complaint := jsonrpc.CodeInvalidRequest, ""
		switch _, err := jsonrpc.DecodeMessage(line); {
		case tooLong:
			complaint = "the message is over the limit of 8 MiB"
		case len(line) == 0:
			continue
		case !json.Valid(line):
			code, complaint = jsonrpc.CodeParseError, "the line is not JSON"
		case err != nil:
			complaint = "the line is not one JSON-RPC 2.0 message"
		}
		if complaint != "" {
			_, _ = fmt.Fprintf(replies, `{"jsonrpc":"2.0","id":null,"error":{"code":%d,"message":%q}}`+"\n", code, complaint)
		} else if _, err := pass.Write(append(line, '\n')); err != nil {
			return
		}
	}
}

// lockedWriter keeps each message whole. The host's end stays open.
type lockedWriter struct {
	mu sync.Mutex
	w  io.Writer
}

func (l *lockedWriter) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.w.Write(p)
}

func (*lockedWriter) Close() error { return nil }
