package engine

import (
	"sync"
)

// A topic names something that may have changed in the database. It carries no
// data: whoever it wakes reads the database again, so a spare wake-up is
// harmless and several may be merged.
type topic string

const (
	topicTimer    topic = "timer"  // a task was scheduled
	topicNodeGone topic = "gone"   // another node's lease ran out
	topicAccess   topic = "access" // a key may have been revoked, or a member removed
)

func topicSettled(taskID string) topic   { return topic("s:" + taskID) }
func topicOutput(taskID string) topic    { return topic("o:" + taskID) }
func topicAttempt(claim string) topic    { return topic("a:" + claim) } // its task was changed by a caller
func topicEvents(workspace string) topic { return topic("e:" + workspace) }
func topicQueue(queue string) topic      { return topic("q:" + queue) }

// topicResults says that a conversation may have a result to take.
func topicResults(workspace, conversation string) topic {
	return topic("r:" + digest(workspace + conversation)[:16])
}

// hub wakes the goroutines of this process that watch a topic.
type hub struct {
	mu       sync.Mutex
	watchers map[topic]map[chan struct{}]bool
}

func newHub() *hub { return &hub{watchers: map[topic]map[chan struct{}]bool{}} }

// watch returns a channel that is signalled after any of the topics is
// published. Watch first and read second, and no change is missed.
func (h *hub) watch(topics ...topic) (woken <-chan struct{}, stop func()) {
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

func (h *hub) publish(topics ...topic) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, t := range topics {
		for ch := range h.watchers[t] {
			nudge(ch)
		}
	}
}

// publishAll is for when messages from other nodes may have been missed.
func (h *hub) publishAll() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, watchers := range h.watchers {
		for ch := range watchers {
			nudge(ch)
		}
	}
}

// nudge signals a channel with a buffer of one, unless it is signalled already.
func nudge(ch chan<- struct{}) {
	select {
	case ch <- struct{}{}:
	default:
	}
}
