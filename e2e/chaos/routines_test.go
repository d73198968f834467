//go:build linux

package chaos

import (
	"context"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
)

// routine is one that fires each minute, and first within two seconds.
type routine struct {
	*story

	routineID string
	firstSlot time.Time
	asked     int // the runs besides those of its slots that it may have been asked for
}

func (s *story) newRoutine(run api.SubmitRequest) *routine {
	r := &routine{story: s, firstSlot: time.Now().Add(time.Duration(s.r.Int64N(int64(2 * time.Second))))}
	run.IdempotencyKey, run.RunAt = s.token, &r.firstSlot
	s.insist(func(ctx context.Context, n *node, c *client.Client) error {
		run.Env = n.Env
		reply, _, err := c.CreateRoutine(ctx, api.RoutineRequest{SubmitRequest: run, Recurrence: api.Recurrence{Every: "1m"}})
		r.routineID = reply.Routine.ID
		return err
	})
	s.w.count("routines")
	s.idle()
	return r
}

// runs returns them newest first.
func (r *routine) runs() []api.Task {
	return r.list(api.ListRequest{RoutineID: r.routineID, Limit: 1000})
}

func (r *routine) show() (shown api.Routine) {
	r.insist(func(ctx context.Context, _ *node, c *client.Client) error {
		reply, err := c.Routine(ctx, r.routineID)
		shown = reply.Routine
		return err
	})
	return shown
}

// runNow never gives up on a frozen node, which would start the run when it woke.
func (r *routine) runNow() (taken bool) {
	return r.attempt(func(_ context.Context, _ *node, c *client.Client) error {
		r.asked++
		_, err := c.RunRoutine(r.w.ctx, r.routineID)
		return err
	})
}

// playRoutine pauses or removes one around its first slot, or while its run goes on.
func playRoutine(s *story) {
	r := s.newRoutine(s.command(s.lastStep()))
	if !s.stops || s.endless {
		s.until(func() bool { return len(r.runs()) > 0 })
	}
	if runs := r.runs(); s.endless && len(runs) > 0 && r.runNow() && s.get(runs[0].ID).Status.Live() {
		s.w.report(runTwice, "%s took a run while its last was live", s)
	}
	s.pause(2 * time.Second)
	if s.r.IntN(2) == 0 {
		s.insist(func(ctx context.Context, _ *node, c *client.Client) error {
			_, err := c.PauseRoutine(ctx, r.routineID)
			return err
		})
		r.checkHalted("pause")
	}
	r.remove()
}

// playFailingRoutine asks for runs that fail, until five have.
func playFailingRoutine(s *story) {
	const most = 5
	r := s.newRoutine(s.request(s.kind, api.PromptInput{Provider: "openai", Via: api.ViaDirect, Prompt: s.token + "\n@refuse"}))
	s.until(func() bool {
		shown := r.show()
		if shown.Failures < most {
			r.runNow()
		} else if shown.Status != api.RoutinePaused {
			s.w.report(unhalted, "%s is %s", s, asJSON(shown))
		}
		return shown.Failures >= most
	})
	s.w.notices.expect(s, "routine.paused", r.routineID)
	r.remove()
}

// checkHalted is for when a pause or a removal has been answered. It returns the runs, once the first slot is well past.
func (r *routine) checkHalted(by string) []api.Task {
	answered := time.Now()
	r.until(func() bool { return time.Since(r.firstSlot) > time.Second })
	runs := r.runs()
	for _, t := range runs {
		if t.CreatedAt.After(answered) || t.Attempts == 1 && t.StartedAt.After(answered) {
			r.w.report(unhalted, "%s had its %s by %s, and has the run %s", r, by, answered, asJSON(t))
		}
	}
	if slots := 1 + int(time.Since(r.firstSlot)/time.Minute); len(runs) > slots+r.asked {
		r.w.report(runTwice, "%s has %d runs, for %d slots and %d that were asked for", r, len(runs), slots, r.asked)
	}
	return runs
}

// remove makes the last run the story's task, so that it gets the checks that any does.
func (r *routine) remove() {
	r.insist(func(ctx context.Context, _ *node, c *client.Client) error {
		_, err := c.RemoveRoutine(ctx, r.routineID)
		if api.CodeOf(err) == api.CodeNotFound { // A removal whose reply was lost has been taken.
			return nil
		}
		return err
	})
	for i, t := range r.checkHalted("removal") {
		if t.Status.Live() {
			r.w.report(unhalted, "%s was removed, and has the run %s", r, asJSON(t))
		}
		if i == 0 {
			r.told(t)
			r.awaitEnd()
		} else {
			r.earlier = append(r.earlier, t.ID)
		}
	}
}
