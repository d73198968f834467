package prompt

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/task"
)

// afterLimit spaces the pauses of a throttle while no call gets through, for about a quarter of an hour.
var afterLimit = task.RetryPolicy{Retries: 20, FirstWait: time.Second, Factor: 2, LongestWait: time.Minute}

const (
	// holdWorker is the longest that a row waits for a throttle with a worker. Without any such wait, a pause would send every queued row round.
	holdWorker = 5 * time.Second
	// longPause is the longest pause for which a row waits with a worker at all.
	longPause = time.Minute
)

// throttle slows down together this node's rows that call one model. A 429 pauses them all, and halves how
// many may call at once; each round of answers then lets one more call. Its zero value holds nobody back.
type throttle struct {
	mu      sync.Mutex
	calling int
	allowed float64 // 0 for any number
	until   time.Time
	pauses  int // in a row, with no answer between
	round   int // counts all pauses, so that the calls of one round cause one
	freed   chan struct{}
}

// enter waits for a call's turn, and returns the function to tell of its end. That reports whether the
// call met a limit which is the throttle's to wait out. An error is the attempt's outcome.
func (t *throttle) enter(ctx context.Context) (leave func(error) (absorbed bool), err error) {
	patience := time.NewTimer(holdWorker)
	defer patience.Stop()
	for {
		round, pause, freed := t.tryEnter()
		if freed == nil {
			return func(err error) bool { return t.leave(round, err) }, nil
		}
		later := &kind.Later{At: new(time.Now().Add(pause)), Why: "waiting with the other rows, since the provider has asked for fewer calls"}
		if pause > longPause {
			return nil, later
		}
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-patience.C:
			return nil, later
		case <-freed:
		case <-time.After(cmp.Or(pause, holdWorker)):
		}
	}
}

// tryEnter returns no channel if the call may be made.
func (t *throttle) tryEnter() (round int, pause time.Duration, freed <-chan struct{}) {
	t.mu.Lock()
	defer t.mu.Unlock()
	pause = max(time.Until(t.until), 0)
	if pause == 0 && (t.allowed == 0 || t.calling < int(t.allowed)) {
		t.calling++
		return t.round, 0, nil
	}
	if t.freed == nil {
		t.freed = make(chan struct{})
	}
	return 0, pause, t.freed
}

// leave takes the end of a call that began in round.
func (t *throttle) leave(round int, err error) (absorbed bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.freed != nil {
		close(t.freed)
		t.freed = nil
	}
	t.calling--
	if err == nil {
		t.pauses = 0
		if t.allowed > 0 {
			t.allowed += 1 / t.allowed
		}
		return false
	}
	fault := faultOf(err)
	if fault.Code != provider.CodeRateLimited || !fault.Transient {
		return false
	}
	wait, worthWaiting := afterLimit.Next(t.pauses + 1)
	if round == t.round && worthWaiting {
		t.round++
		t.pauses++
		t.allowed = max(1, float64(t.calling+1)/2)
		t.until = time.Now().Add(cmp.Or(fault.RetryAfter, wait))
	}
	return worthWaiting
}

// maxLimited is how often one row meets a limit before it spends its own tries: it may be too large for any minute's allowance.
const maxLimited = 20

// awaitThrottle is [throttle.enter] for the task's model. Only a row has to wait.
func (r *run) awaitThrottle(ctx context.Context) (leave func(error) bool, err error) {
	if r.state.Row == nil || r.state.Row.Limited >= maxLimited {
		return func(error) bool { return false }, nil
	}
	shared, _ := r.k.throttles.LoadOrStore(r.result.Provider+":"+r.result.Model, new(throttle))
	return shared.(*throttle).enter(ctx)
}
