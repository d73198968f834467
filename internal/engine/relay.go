package engine

import (
	"context"
	"strings"
)

// Topics reach other nodes as one message: the sender, then the topics, apart
// by spaces. Too many for a message are sent as everyTopic.
const (
	everyTopic      = "*"
	maxMessageBytes = 7900
)

func (e *Engine) message(topics []topic) string {
	var text strings.Builder
	text.WriteString(e.opts.Node)
	for _, t := range topics {
		text.WriteString(" " + string(t))
		if text.Len() > maxMessageBytes {
			return e.opts.Node + " " + everyTopic
		}
	}
	return text.String()
}

// listen publishes what other nodes send, and connects again when it must.
func (e *Engine) listen(ctx context.Context) {
	for ctx.Err() == nil {
		_ = e.keepTrying(ctx, "listen to other nodes", func() error { // fails only when ctx ends
			connected := false
			err := e.db.Listen(ctx, func() {
				connected = true
				e.node.heard()
				e.hub.publishAll()
			}, e.receive)
			if connected {
				return nil // The next try starts with the shortest pause.
			}
			return err
		})
	}
}

func (e *Engine) receive(message string) {
	e.node.heard()
	sender, topics, _ := strings.Cut(message, " ")
	switch {
	case sender == e.opts.Node:
	case topics == everyTopic:
		e.hub.publishAll()
	default:
		for t := range strings.FieldsSeq(topics) {
			e.hub.publish(topic(t))
		}
	}
}
