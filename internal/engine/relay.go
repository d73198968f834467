package engine

import (
	"context"
)

// listen publishes what other nodes send, and connects again when it must.
func (e *Engine) listen(ctx context.Context) {
	for ctx.Err() == nil {
		_ = e.keepTrying(ctx, "listen to other nodes", func() error { // fails only when ctx ends
			connected := false
			err := e.db.Listen(ctx, func() {
				connected = true
				e.node.heard()
				e.tasks.PublishAll()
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
	e.tasks.Receive(message)
}
