package link

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	sdk "github.com/coder/acp-go-sdk"
)

const (
	// maxLineBytes is just under the SDK's own limit.
	maxLineBytes = 10<<20 - 1024
	// maxNoiseBytes is how much may come between two messages, such as a banner or a log.
	maxNoiseBytes  = 64 << 10
	maxStderrBytes = 4 << 10
)

// Fault says what a program did that no agent does. It completes a sentence that starts with the program's name.
type Fault string

func (f Fault) Error() string { return string(f) }

// envelope is a message without its content. It takes no line that the SDK would drop.
type envelope struct {
	Version string            `json:"jsonrpc"`
	ID      *json.RawMessage  `json:"id"`
	Method  string            `json:"method"`
	Error   *sdk.RequestError `json:"error"`
}

// read passes the program's messages to the SDK, each when the last has been taken.
func (l *Link) read(output *io.PipeReader, toSDK *io.PipeWriter) {
	context.AfterFunc(l.broken, func() {
		_ = output.Close()
		_ = toSDK.Close()
	})
	lines := bufio.NewScanner(output)
	lines.Buffer(nil, maxLineBytes)
	for noise := 0; lines.Scan() && l.broken.Err() == nil; {
		line := lines.Bytes()
		noise += len(line) + 1
		if l.pass(line, toSDK) {
			noise = 0
		} else if noise > maxNoiseBytes {
			l.fail(Fault(fmt.Sprintf("wrote over %d KiB that is not ACP", maxNoiseBytes>>10)))
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		l.fail(Fault("wrote a line of over 10 MiB"))
	}
	l.fail(ErrExited)
}

// pass reports whether a line was a message that somebody took. Any other is kept with standard error.
func (l *Link) pass(line []byte, toSDK io.Writer) bool {
	var message envelope
	if json.Unmarshal(line, &message) != nil || message.Method == "" && !l.input.claimReply(message.ID) {
		_, _ = l.stderr.Write(append(bytes.Clone(line[:min(len(line), maxStderrBytes)]), '\n'))
		return false
	}
	l.isRequest.Store(message.ID != nil)
	_, _ = toSDK.Write(line) // It fails only once the link is broken.
	_, _ = toSDK.Write([]byte{'\n'})
	if message.Method == sdk.ProtocolMethodCancelRequest && message.ID == nil {
		return false // The SDK takes this one itself.
	}
	select {
	case <-l.taken:
	case <-l.broken.Done():
	}
	return true
}

// tail keeps the end of what is written to it.
type tail struct {
	mu   sync.Mutex
	text []byte
}

func (t *tail) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text = append(t.text, p...)
	t.text = t.text[max(0, len(t.text)-maxStderrBytes):]
	return len(p), nil
}

func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return strings.TrimSpace(string(t.text))
}
