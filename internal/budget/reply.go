package budget

import "context"

// maxReplyNeed leaves memory for the other calls of a request. A reply that takes more is counted once it is made.
const maxReplyNeed = largePool / 4

// Reply is the memory for one call's reply. It travels in the call's context, since
// only the code that loads a reply knows its size. Sizes are those of its JSON.
//
// A nil Reply, as [ReplyOf] gives outside a request, allows any size.
type Reply struct {
	reservation *Reservation
	copies      int64
	omitsInput  bool
}

type replyKey struct{}

// NewReply returns the memory for a reply that will be held so many times over.
func (r *Request) NewReply(copies int64, stop bool) *Reply {
	return &Reply{reservation: r.Reservation(stop), copies: copies}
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

func (r *Reply) need(size int64) int64 {
	return max(r.reservation.bytes, min(size*r.copies, maxReplyNeed))
}

// Reserve waits until there is memory for a reply of this size, or returns a refusal.
// It must not be called with a transaction or a query open.
func (r *Reply) Reserve(ctx context.Context, size int64) error {
	if r == nil {
		return nil
	}
	return r.reservation.Set(ctx, r.need(size))
}

// Try is [Reply.Reserve] without the wait.
func (r *Reply) Try(size int64) bool { return r == nil || r.reservation.Try(r.need(size)) }

// Made says what size the reply has turned out to have.
func (r *Reply) Made(size int64) { r.reservation.Force(size * r.copies) }

// OmitInput says that the call goes ahead without memory for a task's input.
func (r *Reply) OmitInput() { r.omitsInput = true }

// OmitsInput reports whether the reply must leave a task's input out.
func (r *Reply) OmitsInput() bool { return r != nil && r.omitsInput }

// MayWait returns a refusal if the request has come when its workspace has no
// connection to spare. A stop may always wait for its confirmation.
func (r *Reply) MayWait() error {
	if r == nil || r.reservation.stop {
		return nil
	}
	return r.reservation.request.mayNotWait
}

// Pause gives the memory back while the call waits for something else. resume waits for it again.
func (r *Reply) Pause() (resume func(context.Context) error) {
	if r == nil || r.reservation.stop {
		return func(context.Context) error { return nil }
	}
	bytes := r.reservation.bytes
	r.reservation.Force(0)
	return func(ctx context.Context) error { return r.reservation.Set(ctx, bytes) }
}
