package budget

import "context"

// maxReplyNeed leaves room for the other calls of a request. A reply that takes more is counted once it is made.
const maxReplyNeed = largePool / 4

// Reply is the memory for one call's reply. It travels in the call's context, since
// only the code that loads a reply knows its size. Sizes are those of its JSON.
//
// A nil Reply, as [ReplyOf] gives outside a request, has room for anything.
type Reply struct {
	hold   *Hold
	copies int64
	lean   bool
}

type replyKey struct{}

// NewReply returns the memory for a reply that will be held so many times over.
func (t *Tab) NewReply(copies int64, stop bool) *Reply {
	return &Reply{hold: t.Hold(stop), copies: copies}
}

// WithReply returns a context that carries reply.
func WithReply(ctx context.Context, reply *Reply) context.Context {
	return context.WithValue(ctx, replyKey{}, reply)
}

// ReplyOf returns the reply that ctx carries.
func ReplyOf(ctx context.Context) *Reply {
	reply, _ := ctx.Value(replyKey{}).(*Reply)
	return reply
}

func (r *Reply) need(size int64) int64 { return max(r.hold.bytes, min(size*r.copies, maxReplyNeed)) }

// Reserve waits until there is room for a reply of this size, or returns a refusal.
// It must not be called with a transaction or a query open.
func (r *Reply) Reserve(ctx context.Context, size int64) error {
	if r == nil {
		return nil
	}
	return r.hold.Set(ctx, r.need(size))
}

// Try is [Reply.Reserve] without the wait.
func (r *Reply) Try(size int64) bool { return r == nil || r.hold.Try(r.need(size)) }

// Made says what size the reply has turned out to have.
func (r *Reply) Made(size int64) { r.hold.Force(size * r.copies) }

// MakeLean says that the call goes ahead without room for a task's input.
func (r *Reply) MakeLean() { r.lean = true }

// Lean reports whether the reply must leave a task's input out.
func (r *Reply) Lean() bool { return r != nil && r.lean }

// MayWait returns a refusal if the request has come when its workspace has no
// connection to spare. A stop may always wait for its confirmation.
func (r *Reply) MayWait() error {
	if r == nil || r.hold.stop {
		return nil
	}
	return r.hold.tab.mayNotWait
}

// Pause gives the room back while the call waits for something else. resume waits for it again.
func (r *Reply) Pause() (resume func(context.Context) error) {
	if r == nil || r.hold.stop {
		return func(context.Context) error { return nil }
	}
	bytes := r.hold.bytes
	r.hold.Force(0)
	return func(ctx context.Context) error { return r.hold.Set(ctx, bytes) }
}
