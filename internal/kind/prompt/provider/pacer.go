package provider

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// limit allows so many calls in any period. A tenth of them may come at once.
type limit struct {
	calls int
	per   time.Duration
}

func (l limit) limiter() *rate.Limiter {
	burst := l.calls / 10
	return rate.NewLimiter(rate.Every(l.per/time.Duration(l.calls-burst)), burst)
}

// limits are those of a batch API. Creations count as calls too.
type limits struct{ calls, creations limit }

var (
	// Anthropic's lowest tier allows 1,000 calls a minute. Creations get half, so
	// that a flood of them leaves room for cancels.
	anthropicLimits = limits{calls: limit{1000, time.Minute}, creations: limit{500, time.Minute}}
	// OpenAI documents only the limit on creations.
	openAILimits = limits{calls: limit{1000, time.Minute}, creations: limit{2000, time.Hour}}
)

// pacer spaces out this process's batch calls to one provider.
type pacer struct {
	calls, creations *rate.Limiter

	mu     sync.Mutex
	booked map[string]time.Time // each workspace's last turn that it had to wait for
}

var pacers sync.Map

func pacerFor(url string, l limits) *pacer {
	type key struct {
		url string
		limits
	}
	shared, _ := pacers.LoadOrStore(key{url, l}, &pacer{calls: l.calls.limiter(), creations: l.creations.limiter(), booked: map[string]time.Time{}})
	return shared.(*pacer)
}

// Turn books the creation of one batch, and returns how long to wait before
// [Provider.Upload] and [Provider.Create]. The other batch calls wait for their own turns.
//
// While a workspace has a turn ahead, it gets no other and must ask again. So
// workspaces alternate, and a task that is cancelled wastes one turn at most.
func (p *Provider) Turn(workspace string) (wait time.Duration, booked bool) {
	return p.pacer.turn(workspace, time.Now())
}

func (p *pacer) turn(workspace string, now time.Time) (wait time.Duration, booked bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.booked[workspace].After(now) {
		return 0, false
	}
	wait = p.creations.ReserveN(now, 1).DelayFrom(now)
	if wait > 0 {
		p.booked[workspace] = now.Add(wait)
	}
	return wait, true
}
