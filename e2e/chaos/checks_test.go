//go:build linux

package chaos

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// told holds a reply against the earlier ones and, if it is the first to say that
// the work has ended, against the world.
func (s *story) told(t api.Task) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.id != "" && s.id != t.ID {
		s.w.report(runTwice, "%s is also task %s", s, t.ShortID)
		return
	}
	s.id = t.ID
	switch {
	case s.settled != nil && !t.Settled(), s.ended != nil && (t.Status != s.ended.Status || t.Attempts != s.ended.Attempts):
		s.w.report(undone, "%s was %s at attempt %d, and is now %s", s, s.ended.Status, s.ended.Attempts, asJSON(t))
	case s.settled != nil && (!t.UpdatedAt.Equal(s.settled.UpdatedAt) || t.OutputBytes != s.settled.OutputBytes):
		s.w.report(undone, "%s had settled as %s, and is now %s", s, asJSON(s.settled), asJSON(t))
	case s.ended == nil && !t.Status.Live():
		s.ended = &t
	}
	if s.settled == nil && t.Settled() {
		s.settled = &t
		s.w.progress.Add(1)
		s.checkStill()
	}
}

func (s *story) checkStill() {
	if s.kind == api.KindCommand || s.kind == api.KindCodex || s.kind == api.KindGroup {
		if left := rig.Processes(s.dir); len(left) > 0 {
			s.w.report(processed, "%s has %v, and is %s", s, left, asJSON(s.settled))
		}
	}
	if testkit.ReadIfThere(s.dir+"/early") != "" {
		s.w.report(early, "%s", s)
	}
	s.files = listing(s.dir)
	for _, r := range s.requests {
		s.checkClosed(r)
	}
	if s.settled.Stop != nil {
		s.checkStillSince(*s.settled.Stop.ConfirmedAt)
	}
	if s.batch && slices.ContainsFunc(s.w.far.batchesOf(s), func(b testkit.ProviderBatch) bool { return b.End == "" }) {
		s.w.report(called, "%s has a batch under way, and is %s", s, asJSON(s.settled))
	}
}

// checkStillSince covers the time between a confirmation and the reply that told of
// it, which a fault can make long. The daemons are on this machine's clock.
func (s *story) checkStillSince(confirmed time.Time) {
	for _, entry := range testkit.Must(os.ReadDir(s.dir)) {
		if info, err := entry.Info(); err == nil && info.ModTime().After(confirmed) {
			s.w.report(processed, "%s wrote %s at %s, and is %s", s, entry.Name(), info.ModTime(), asJSON(s.settled))
		}
	}
	for _, r := range s.requests {
		if r.openAt.After(confirmed) {
			s.w.report(called, "%s sent %s at %s, and is %s", s, r.what, r.openAt, asJSON(s.settled))
		}
	}
}

// saw notes a request that carries the story's token.
func (s *story) saw(r *request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if now := time.Now(); r.awaited() && !s.excused(r) {
		r.openAt = now
	}
	s.requests = append(s.requests, r)
	if len(s.requests) == 1 {
		close(s.working)
	}
	if s.settled != nil {
		s.checkClosed(r)
	}
}

// excused reports whether a request may be that of a node which is frozen past its lease.
func (s *story) excused(r *request) bool {
	return s.kind != api.KindCodex && slices.ContainsFunc(s.w.nodes, func(n *node) bool { return n.vanished.Load() > 0 && (r.node == nil || r.node == n) })
}

func (s *story) checkClosed(r *request) {
	switch {
	case !r.awaited():
	case s.excused(r):
		s.w.count("requests that a node frozen past its lease still had open")
	default:
		s.w.report(called, "%s awaits %s, and is %s", s, r.what, asJSON(s.settled))
	}
}

func listing(dir string) (text string) {
	for _, entry := range testkit.Must(os.ReadDir(dir)) {
		if info, err := entry.Info(); err == nil {
			text += fmt.Sprintln(entry.Name(), info.Size(), info.ModTime().UnixNano())
		}
	}
	return text
}

func asJSON(value any) string { return string(testkit.Must(json.Marshal(value))) }

// awaitEnds returns when every story is over and no task is live, or none has ended for too long.
func (w *world) awaitEnds() {
	last, since := int64(-1), time.Now()
	for ; w.ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
		w.revive()
		if now := w.progress.Load(); now != last {
			last, since = now, time.Now()
		}
		left := w.unfinished()
		for s, how := range left {
			// Only time can show that a batch whose creation was cut off was never made.
			if limit := patience + map[bool]time.Duration{true: provider.Settle}[s.batch]; time.Since(since) > limit {
				w.report(stuck, "%s: %s", s.token, how())
				since = since.Add(-time.Hour)
			}
		}
		if len(left) == 0 || time.Since(since) > time.Hour {
			return
		}
	}
}

// unfinished returns the stories that are not over, each with a way to describe it.
// Once there are none, it looks for the tasks whose submission was never answered.
func (w *world) unfinished() map[*story]func() string {
	left := map[*story]func() string{}
	for _, s := range w.stories {
		s.locked(func() {
			if id := s.id; !s.over {
				left[s] = func() string {
					t, err := w.nodes[0].Client.In(s.organization).Get(w.ctx, id)
					return fmt.Sprint(asJSON(t), err)
				}
			}
		})
	}
	for _, organization := range organizations {
		if len(left) > 0 {
			break
		}
		live, err := w.nodes[0].Client.In(organization).List(w.ctx, api.ListRequest{Status: "live"})
		if err != nil {
			left[w.stories[0]] = err.Error
		}
		for _, t := range live.Tasks {
			left[w.storyOf(t.Title)] = func() string { return asJSON(t) }
		}
	}
	return left
}

// audit compares all that longrein now says with all the evidence.
func (w *world) audit() {
	for _, n := range w.nodes {
		if crash := testkit.ReadIfThere(n.Dir + "/longrein.crash"); crash != "" {
			w.report(faulty, "a daemon crashed: %.3000s", crash)
		}
	}
	if left := rig.Processes(w.dir); len(left) > 0 && w.findings[stuck] == nil {
		w.report(processed, "at the end there are %v", left)
	}
	listed := map[*story]bool{}
	for _, organization := range organizations {
		c := w.nodes[0].Client.In(organization)
		evidence := map[*story]bool{}
		for cursor := new(""); cursor != nil; {
			page := testkit.Must(c.Sources(w.Context(), api.PageRequest{Limit: 1000, Cursor: *cursor}))
			for _, source := range page.Sources {
				evidence[w.storyOf(*source.URL)] = true
			}
			cursor = page.NextCursor
		}
		for cursor := new(""); cursor != nil; {
			page := testkit.Must(c.List(w.Context(), api.ListRequest{Limit: 1000, Cursor: *cursor}))
			for _, t := range page.Tasks {
				s := w.storyOf(t.Title)
				if t.ParentID != "" {
					s.auditDescendant(t)
					continue
				}
				listed[s] = true
				s.told(t)
				if t.Settled() {
					s.auditWork(t, evidence[s])
					s.auditCalls(t)
				}
			}
			cursor = page.NextCursor
		}
		credits, spent := testkit.Must(c.Credits(w.Context())), testkit.Must(c.Stats(w.Context(), time.Time{})).Total.CostUSD
		if credits.Metered && w.findings[stuck] == nil && (credits.HeldMicros != 0 || spent == nil || int64(*spent*1e6+0.5) != credits.SpentMicros) {
			w.report(unrecorded, "the credits are %s, and the ledger has $%s", asJSON(credits), asJSON(spent))
		}
	}
	for _, s := range w.stories {
		if !listed[s] && s.id != "" {
			w.report(lost, "%s is not listed", s)
		}
	}
}

func (s *story) auditWork(t api.Task, hasEvidence bool) {
	w, outcome := s.w, string(t.Status)
	if t.Error != nil {
		outcome += ", " + t.Error.Code
		if t.Error.Code == api.FailInternal {
			w.report(faulty, "%s: %s", s, t.Error.Message)
		}
	}
	w.count("tasks: " + t.Kind + " " + outcome)
	if t.Stop != nil {
		w.count("stops confirmed by: " + string(*t.Stop.ConfirmedBy))
	}
	if now := listing(s.dir); now != s.files {
		w.report(processed, "%s had %q, and now has %q", s, s.files, now)
	}
	if starts := len(testkit.ReadIfThere(s.dir + "/starts")); starts > 1+s.retried || starts > t.Attempts {
		w.report(runTwice, "%s started %d times, with %d attempts and %d retries", s, starts, t.Attempts, s.retried)
	}
	completed, answer := t.Status == api.Completed, testkit.ReadIfThere(s.dir+"/answer")
	if t.Stop != nil && (hasEvidence || answer != "") {
		w.report(undone, "%s lost to a stop, and yet left its result", s)
	}
	if !completed || s.kind == api.KindGroup {
		return
	}
	// After a crash Codex is asked to go on, and its script is not played again.
	output := testkit.Must(w.nodes[0].Client.In(s.organization).Output(w.Context(), t.ID, api.OutputRequest{})).Text
	if !strings.Contains(output, s.token) && s.kind != api.KindCodex || s.writesFile && answer != s.token || s.kind == api.KindContext && !hasEvidence {
		w.report(lost, "%s completed with the output %q, the file %q, and evidence: %v", s, output, answer, hasEvidence)
	}
}

// auditCalls reads the ledger through the receipt, which lists each call that may have been billed.
func (s *story) auditCalls(t api.Task) {
	signed, err := s.w.nodes[0].Client.In(s.organization).Receipt(s.w.Context(), t.ID, 0)
	var receipt api.Receipt
	if err != nil || json.Unmarshal(signed, &receipt) != nil || receipt.Status != t.Status {
		s.w.report(lost, "%s is %s, and its receipt is %s (%v)", s, t.Status, signed, err)
		return
	}
	if s.kind != api.KindPrompt {
		return
	}
	paid := 0
	s.locked(func() {
		paid = len(slices.DeleteFunc(slices.Clone(s.requests), func(r *request) bool { return !r.paid() }))
	})
	if s.batch {
		batches := s.w.far.batchesOf(s)
		if len(batches) > 1+s.retried {
			s.w.report(batchTwice, "%s has %d batches after %d retries", s, len(batches), s.retried)
		}
		for _, b := range batches {
			s.w.count("batches")
			if b.End != testkit.BatchCancelled {
				paid++
			}
		}
	}
	for range paid {
		s.w.count("paid calls")
	}
	if paid > len(receipt.Usage.Calls) {
		s.w.report(unrecorded, "%s made %d calls, and its receipt is %s", s, paid, signed)
	}
}
