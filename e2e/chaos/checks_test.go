//go:build linux

package chaos

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"slices"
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
	case t.Stop != nil && t.Status != api.Cancelled && t.Status != api.Interrupted:
		s.w.report(undone, "%s was stopped, and is %s", s, asJSON(t))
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
	if s.runsPrograms {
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
	eachFile(s.dir, func(path string, info fs.FileInfo) {
		if info.ModTime().After(confirmed) {
			s.w.report(processed, "%s wrote %s at %s, and is %s", s, path, info.ModTime(), asJSON(s.settled))
		}
	})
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
	if s.kind == api.KindCrawl {
		s.checkPolite(r)
	}
}

// excused reports whether a request may be that of a node which is frozen past its lease.
func (s *story) excused(r *request) bool {
	return !s.isAgent() && s.name != "race" && slices.ContainsFunc(s.w.nodes, func(n *node) bool { return n.vanished.Load() > 0 && (r.node == nil || r.node == n) })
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
	eachFile(dir, func(path string, info fs.FileInfo) {
		text += fmt.Sprintln(path, info.Size(), info.ModTime().UnixNano())
	})
	return text
}

// eachFile passes over git's own files, which the checks' use of git may change.
func eachFile(dir string, take func(path string, info fs.FileInfo)) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		if info, err := entry.Info(); err == nil && !entry.IsDir() {
			take(path, info)
		}
		return nil
	})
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
			left[cmp.Or(w.storyOf(t.Title), w.stories[0])] = func() string { return asJSON(t) }
		}
	}
	return left
}
