package agent

import (
	"io"
	"strings"
)

// output is where the task's output stands. Each of the agent's messages is a paragraph of it.
type output struct {
	begun     bool   // the task has some output, perhaps from an earlier attempt
	messageID string // the message that is being written
	message   strings.Builder
}

// Say writes the next piece of a message as it comes, since an agent may forget one that is cut off.
func (t *Turn) Say(messageID, piece string) {
	if piece == "" {
		return
	}
	if messageID != t.output.messageID {
		t.EndMessage()
		t.output.messageID = messageID
		if t.output.begun {
			t.write("\n")
		}
	}
	t.output.message.WriteString(piece)
	t.write(piece)
}

// SayAll ends a message, and writes whatever of its text did not come through [Turn.Say].
func (t *Turn) SayAll(messageID, text string) {
	written := ""
	if messageID == t.output.messageID {
		written = t.output.message.String()
	}
	if rest, ok := strings.CutPrefix(text, written); ok {
		t.Say(messageID, rest)
	}
	t.EndMessage()
}

// EndMessage ends the message that is being written, if there is one.
func (t *Turn) EndMessage() {
	text := t.output.message.String()
	if text != "" && !strings.HasSuffix(text, "\n") {
		t.write("\n")
	}
	t.output.messageID = ""
	t.output.message.Reset()
}

func (t *Turn) write(text string) {
	_, _ = io.WriteString(t.run.attempt, text) // An attempt's writes never fail.
	t.output.begun = true
}
