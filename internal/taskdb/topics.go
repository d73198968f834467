package taskdb

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/budget"
)

// A Topic names something that may have changed in the database. It carries no
// data: whoever it wakes reads the database again, so a spare wake-up is
// harmless and several may be merged. It has no spaces.
type Topic string

// The topics that stand for themselves.
const (
	TopicTimer    Topic = "timer"   // a task was scheduled
	TopicNodeGone Topic = "gone"    // another node's lease ran out
	TopicEffects  Topic = "effects" // a task's change has effects on others that are yet to be stored
	TopicErrands  Topic = "errands" // an errand may be due
	TopicAccess   Topic = "access"  // a key may have been revoked, or a member removed
)

// TopicSettled says that a task has ended, and none of its work goes on.
func TopicSettled(taskID string) Topic { return Topic("s:" + taskID) }

// TopicOutput says that a task has more output.
func TopicOutput(taskID string) Topic { return Topic("o:" + taskID) }

// TopicAsked says that a live task, or a descendant of it, has a new question.
func TopicAsked(taskID string) Topic { return Topic("k:" + taskID) }

// TopicAttempt says that a caller has changed the task of the attempt with this claim.
func TopicAttempt(claim string) Topic { return Topic("a:" + claim) }

// TopicEvents says that a workspace has new events.
func TopicEvents(workspace string) Topic { return Topic("e:" + workspace) }

// TopicQueue says that a queue has new jobs.
func TopicQueue(queue string) Topic { return Topic("q:" + queue) }

// hub holds the goroutines of this process that watch each topic.
type hub struct {
	mu       sync.Mutex
	watchers map[Topic]map[chan struct{}]bool
}

// Watch returns a channel that is signalled after any of the topics is
// published. Watch first and read second, and no change is missed.
func (db *DB) Watch(topics ...Topic) (woken <-chan struct{}, stop func()) {
	h := &db.hub
	ch := make(chan struct{}, 1)
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, t := range topics {
		if h.watchers[t] == nil {
			h.watchers[t] = map[chan struct{}]bool{}
		}
		h.watchers[t][ch] = true
	}
	return ch, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		for _, t := range topics {
			delete(h.watchers[t], ch)
			if len(h.watchers[t]) == 0 {
				delete(h.watchers, t)
			}
		}
	}
}

// Publish wakes the watchers on this node only. [Tx.Publish] reaches every node.
func (db *DB) Publish(topics ...Topic) {
	db.hub.mu.Lock()
	defer db.hub.mu.Unlock()
	for _, t := range topics {
		for ch := range db.hub.watchers[t] {
			Signal(ch)
		}
	}
}

// PublishAll is for when messages from other nodes may have been missed.
func (db *DB) PublishAll() {
	db.hub.mu.Lock()
	defer db.hub.mu.Unlock()
	for _, watchers := range db.hub.watchers {
		for ch := range watchers {
			Signal(ch)
		}
	}
}

// Signal wakes a channel with a buffer of one, unless it is signalled already.
func Signal(ch chan<- struct{}) {
	select {
	case ch <- struct{}{}:
	default:
	}
}

// Topics reach other nodes as one message: the sender, then the topics, apart
// by spaces. Too many for a message are sent as everyTopic.
const (
	everyTopic      = "*"
	maxMessageBytes = 7900
)

// Message encodes topics for other nodes.
func (db *DB) Message(topics []Topic) string {
	var text strings.Builder
	text.WriteString(db.Node)
	for _, t := range topics {
		text.WriteString(" " + string(t))
		if text.Len() > maxMessageBytes {
			return db.Node + " " + everyTopic
		}
	}
	return text.String()
}

// Receive publishes the topics in another node's message.
func (db *DB) Receive(message string) {
	sender, topics, _ := strings.Cut(message, " ")
	switch {
	case sender == db.Node:
	case topics == everyTopic:
		db.PublishAll()
	default:
		for t := range strings.FieldsSeq(topics) {
			db.Publish(Topic(t))
		}
	}
}

// NoLimit is the longest wait there is.
const NoLimit = time.Duration(1<<63 - 1)

// EndWaits makes every wait look once more, and then end with [ErrShuttingDown].
func (db *DB) EndWaits() { db.closeOnce.Do(func() { close(db.closing) }) }

// Until calls done now, and again each time that one of the topics is
// published. It returns false if limit passes first.
//
// The caller's access is checked after each look, so nothing that happens after a
// revocation is ever seen with the revoked key. Between looks, its reply holds no memory.
func (db *DB) Until(ctx context.Context, c access.Caller, limit time.Duration, topics []Topic, done func(context.Context) (bool, error)) (bool, error) {
	if c.Remote() {
		topics = append(topics, TopicAccess)
	}
	woken, unwatch := db.Watch(topics...)
	defer unwatch()
	timeout := time.NewTimer(limit)
	defer timeout.Stop()
	reply := budget.ReplyOf(ctx)
	for closing := false; ; {
		ok, err := done(ctx)
		if err == nil {
			err = c.Recheck(ctx, db.Reader())
		}
		if ok || err != nil {
			return ok, err
		}
		if closing {
			return false, ErrShuttingDown
		}
		if limit == 0 {
			return false, nil
		}
		if err := reply.MayWait(); err != nil {
			return false, err
		}
		resume := reply.Pause()
		select {
		case <-woken:
		case <-timeout.C:
			return false, resume(ctx)
		case <-ctx.Done():
			return false, context.Cause(ctx)
		case <-db.closing:
			closing = true // Closing ends tasks, so look once more.
		}
		if err := resume(ctx); err != nil {
			return false, err
		}
	}
}
