//go:build linux

package chaos

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

// notified is the one workspace that has a target for its notices.
const notified = "team"

// inbox is that target, a webhook.
type inbox struct {
	w *world

	mu       sync.Mutex
	verifier *standardwebhooks.Webhook
	tries    map[string]int        // by webhook-id
	taken    map[news][]api.Notice // without the repeats
	seen     map[string]bool       // the webhook-id of each of those
	expected map[news]*story
}

// news is what a notice tells: a task's end by its status, and anything else by its type.
type news struct{ what, id string }

func newInbox(w *world) *inbox {
	in := &inbox{w: w, tries: map[string]int{}, taken: map[news][]api.Notice{}, seen: map[string]bool{}, expected: map[news]*story{}}
	server := httptest.NewServer(in)
	w.Cleanup(server.Close)
	in.mu.Lock()
	defer in.mu.Unlock()
	target := testkit.Must(w.nodes[0].Client.In(notified).AddTarget(w.ctx, api.TargetRequest{URL: server.URL}))
	in.verifier = testkit.Must(standardwebhooks.NewWebhook(target.Secret))
	return in
}

// ServeHTTP refuses the first try of every tenth notice.
func (in *inbox) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	var notice api.Notice
	if err := errors.Join(in.verifier.Verify(body, r.Header), json.Unmarshal(body, &notice)); err != nil {
		in.w.report(misnoticed, "%s: %v", body, err)
		return
	}
	told := news{notice.Type, notice.Data.ID}
	if notice.Type == "task.ended" || notice.Type == "task.failed" {
		told.what = notice.Data.Status
	}
	id := r.Header.Get(standardwebhooks.HeaderWebhookID)
	in.tries[id]++
	switch {
	case in.tries[id] == 1 && len(in.tries)%10 == 1:
		w.WriteHeader(http.StatusServiceUnavailable)
	case !in.seen[id]:
		in.seen[id] = true
		in.taken[told] = append(in.taken[told], notice)
		in.w.count("notices: " + notice.Type)
	}
}

// expect notes a notice that must come by the end of the run.
func (in *inbox) expect(s *story, what, id string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if s.organization == notified {
		in.expected[news{what, id}] = s
	}
}

// awaitLast returns when no notice is left to send. A short run does not wait, since a refused one comes again only after seconds.
func (in *inbox) awaitLast() {
	for last, since := -1, time.Now(); in.w.long && in.w.ctx.Err() == nil; time.Sleep(200 * time.Millisecond) {
		in.w.revive()
		pending := testkit.Must(read(in.w, notified, func(ctx context.Context, c *client.Client) ([]api.Target, error) { return c.Targets(ctx) }))[0].Pending
		if pending != last {
			last, since = pending, time.Now()
		}
		if pending == 0 || time.Since(since) > 2*patience {
			return
		}
	}
}

// audit is for each task that has settled.
func (in *inbox) audit(s *story, t api.Task) {
	most := 0
	if t.ParentID == "" && s.organization == notified {
		most = 1 + s.retried
		in.expect(s, string(t.Status), t.ID)
	}
	if s.asked {
		in.expect(s, "task.question", t.ID)
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	notices := in.taken[news{string(t.Status), t.ID}]
	tooSoon := t.Stop != nil && len(notices) > 0 && notices[0].Timestamp.Before(*t.Stop.ConfirmedAt)
	if len(notices) > most || tooSoon {
		in.w.report(misnoticed, "%s has %s, with the notices %s", s, asJSON(t), asJSON(notices))
	}
}

// auditArrivals comes after the audit of every task.
func (in *inbox) auditArrivals() {
	in.mu.Lock()
	defer in.mu.Unlock()
	for told, s := range in.expected {
		if in.w.long && in.taken[told] == nil {
			in.w.report(unnoticed, "%s: %v", s, told)
		}
	}
}
