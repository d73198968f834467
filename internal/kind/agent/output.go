package agent

import (
	"crypto/sha256"
	"hash"
	"io"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/redact"
)

// output is where the task's output stands. Each of the agent's messages is a paragraph of it, and an entry of the transcript.
type output struct {
	message *message
}

// message is one that is being written.
type message struct {
	id string
	// Its text so far is known by its length and hash, since it has no limit.
	length   int
	sum      hash.Hash
	endsLine bool
	secrets  *redact.Stream
	// rest is the part that has no entry yet. It began at restAt.
	rest   strings.Builder
	restAt time.Time
}

// Say writes the next piece of a message as it comes, since an agent may forget one that is cut off.
// The task's secrets are masked. A message ends at a piece with another id, or at [Turn.EndMessage].
func (t *Turn) Say(messageID, piece string) {
	if piece == "" {
		return
	}
	t.endThought()
	if t.output.message == nil || t.output.message.id != messageID {
		t.EndMessage()
		t.output.message = &message{id: messageID, sum: sha256.New(), secrets: redact.NewStream(t.Env), restAt: time.Now()}
		if t.run.spoke || t.run.task.OutputBytes > 0 {
			t.write("\n")
		}
	}
	m := t.output.message
	m.length += len(piece)
	_, _ = io.WriteString(m.sum, piece) // A hash's writes never fail.
	t.extendMessage(m.secrets.Pass(piece))
	if fillsEntry(m.rest.String()) {
		t.recordMessage()
	} else {
		t.store()
	}
}

// extendMessage writes text that has been masked.
func (t *Turn) extendMessage(text string) {
	if text == "" {
		return
	}
	m := t.output.message
	m.endsLine = strings.HasSuffix(text, "\n")
	m.rest.WriteString(text)
	t.write(text)
}

// SayAll ends a message, and writes whatever of its text did not come through [Turn.Say].
func (t *Turn) SayAll(messageID, text string) {
	if m := t.output.message; m == nil || m.id != messageID {
		t.Say(messageID, text)
	} else if m.begins(text) {
		t.Say(messageID, text[m.length:])
	}
	t.EndMessage()
}

// begins reports whether the message so far is the start of text.
func (m *message) begins(text string) bool {
	return m.length <= len(text) && sha256.Sum256([]byte(text[:m.length])) == [sha256.Size]byte(m.sum.Sum(nil))
}

// EndMessage ends the message that is being written, if there is one.
func (t *Turn) EndMessage() {
	m := t.output.message
	if m == nil {
		return
	}
	t.extendMessage(m.secrets.End())
	if !m.endsLine {
		t.write("\n")
	}
	t.recordMessage()
	t.output.message = nil
}

// recordMessage gives an entry to the part of the message that has none.
func (t *Turn) recordMessage() {
	m := t.output.message
	entry := t.unfinishedMessage()
	m.rest.Reset()
	m.restAt = time.Now()
	if entry != nil {
		t.store(*entry)
	}
}

// unfinishedMessage returns that part as an entry, or nil if there is none.
func (t *Turn) unfinishedMessage() *api.Entry {
	m := t.output.message
	if m == nil || strings.TrimSpace(m.rest.String()) == "" {
		return nil
	}
	return new(t.tidy(api.Entry{Type: api.EntryMessage, Text: m.rest.String(), At: m.restAt}))
}

func (t *Turn) write(text string) {
	_, _ = io.WriteString(t.run.attempt, text) // An attempt's writes never fail.
	t.run.spoke = true
}
