package routine_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/clocked"
)

func TestMain(m *testing.M) { os.Exit(testkit.Run(m)) }

// scene is a world, and the node that the test calls.
type scene struct {
	*clocked.World

	n *clocked.Node
}

func eachDatabase(t *testing.T, test func(s *scene)) {
	testkit.EachDatabase(t, func(t *testing.T, url string) { test(newScene(t, url)) })
}

func newScene(t *testing.T, url string) *scene {
	w := clocked.New(t, url)
	return &scene{w, w.Work("a")}
}

func hourly(run api.SubmitRequest) api.RoutineRequest {
	run.Name = "Nightly"
	return api.RoutineRequest{SubmitRequest: run, Recurrence: api.Recurrence{Every: "1h"}}
}

var (
	quick   = clocked.Request(clocked.Plain, clocked.Input{})
	holding = clocked.Request(clocked.Plain, clocked.Input{Hold: true})
)

func (s *scene) try(c access.Caller, req api.RoutineRequest) error {
	_, _, err := s.n.Routines.Create(s.Context(), c, req)
	return err
}

func (s *scene) create(c access.Caller, req api.RoutineRequest) {
	s.Helper()
	if err := s.try(c, req); err != nil {
		s.Fatal(err)
	}
}

func (s *scene) get() api.Routine {
	return testkit.Must(s.n.Routines.Get(s.Context(), s.n.Me, "nightly")).Routine
}

// pass moves the clock on, and waits for the firings that are then due.
func (s *scene) pass(d time.Duration) {
	s.Helper()
	s.Pass(d)
	s.Idle(s.n)
}

// ended waits for the last run's work to end, and returns that run.
func (s *scene) ended() api.Task {
	s.Helper()
	var run api.Task
	testkit.Until(s, "the run ends", func() bool {
		run = testkit.Must(s.n.Get(s.Context(), s.n.Me, s.get().LastRun.TaskID))
		return run.Settled()
	})
	return run
}

func (s *scene) stands(want string) {
	s.Helper()
	r := s.get()
	testkit.Equal(s, "the routine", fmt.Sprintf("%s: %d runs, %d skipped, %d missed", r.Status, r.Runs, r.Skipped, r.Missed), want)
	testkit.Equal(s, "its tasks", len(testkit.Must(s.n.List(s.Context(), s.n.Me, api.ListRequest{RoutineID: r.ID})).Tasks), int(r.Runs))
}

func (s *scene) refused(what string, err error, code api.Code, words string) {
	s.Helper()
	if api.CodeOf(err) != code || !strings.Contains(err.Error(), words) {
		s.Errorf("%s: got %v, want %s with %q", what, err, code, words)
	}
}

func errOf[T any](_ T, err error) error { return err }

func TestEachSlotStartsOneOrdinaryTask(t *testing.T) {
	eachDatabase(t, func(s *scene) {
		req := hourly(clocked.Request(clocked.Command, clocked.Input{Hold: true}))
		req.Every, req.TZ, req.By, req.Env = "weekdays 02:00", "america/new_york", "07:30", map[string]string{"TOKEN": "a-secret"}
		s.create(s.n.Me, req)
		monday := time.Date(2027, 1, 4, 7, 0, 0, 0, time.UTC)
		testkit.Equal(s, "the next three", s.get().Next, []time.Time{monday, monday.AddDate(0, 0, 1), monday.AddDate(0, 0, 2)})

		s.pass(monday.Sub(s.Now()) - time.Second)
		s.stands("active: 0 runs, 0 skipped, 0 missed")
		for day := range 2 {
			s.pass(monday.AddDate(0, 0, day).Sub(s.Now()))
			run := s.Next()
			testkit.Equal(s, "its routine and name", run.Task().RoutineID+run.Task().Name, s.get().ID+"Nightly")
			testkit.Equal(s, "its deadline", *run.Task().Deadline, s.Now().Add(330*time.Minute))
			testkit.Equal(s, "its environment", testkit.Must(run.Stored().Env()), req.Env)
			testkit.Equal(s, "the last run", s.get().LastRun.Status, api.Running)
			run.End <- nil
			s.ended()
		}
		s.stands("active: 2 runs, 0 skipped, 0 missed")
		stored := testkit.Must(store.Column[string](s.Context(), s.n.Tasks().Reader(), `SELECT request || definition || progress FROM routine_requests, routines`))
		testkit.Equal(s, "the database holds the environment", strings.Contains(stored[0], "a-secret"), false)

		testkit.Must(s.n.Prune(s.Context(), s.n.Me, api.PruneRequest{IDs: []string{"nightly"}}))
		testkit.Equal(s, "the last run, once it is pruned", s.get().LastRun.Status, api.Completed)
		testkit.Must(s.n.Routines.Remove(s.Context(), s.n.Me, "nightly"))
		testkit.Equal(s, "environments left", testkit.Must(filepath.Glob(s.n.Home.EnvsOf("routines").Path("*", "*"))), []string{})
	})
}

func TestMissedSlotsMakeOneLateRun(t *testing.T) {
	eachDatabase(t, func(s *scene) {
		s.create(s.n.Me, hourly(quick))
		s.n.Exit()
		s.Pass(150*time.Hour + 30*time.Minute)
		s.n = s.Work("a")
		s.pass(0)
		s.ended()
		s.stands("active: 1 runs, 0 skipped, 150 missed")
		testkit.Equal(s, "the next slot", s.get().Next[0], s.Now().Add(30*time.Minute))
		stats := testkit.Must(s.n.Routines.Stats(s.Context(), s.n.Me))
		testkit.Equal(s, "the stats", *stats, api.RoutineStats{Statuses: map[api.RoutineStatus]int{api.RoutineActive: 1}, Missed: 150})
	})
}

func TestOverlap(t *testing.T) {
	for overlap, want := range map[api.Overlap]string{"": "active: 1 runs, 3 skipped, 0 missed", "Queue": "active: 2 runs, 2 skipped, 0 missed"} {
		t.Run(string(overlap), func(t *testing.T) {
			eachDatabase(t, func(s *scene) {
				req := hourly(clocked.Request(clocked.Plain, clocked.Input{Deaf: true}))
				req.Overlap = overlap
				s.create(s.n.Me, req)
				s.pass(time.Hour)
				first := s.Next()
				s.pass(time.Hour)
				s.pass(time.Hour)
				// A run counts as live until its stop is confirmed.
				go s.n.Stop(s.Context(), s.n.Me, "nightly", task.Cancel) //nolint:errcheck // The status shows it.
				testkit.Until(s, "the stop is stored", func() bool { return s.get().LastRun.Status == api.Cancelled })
				s.pass(time.Hour)
				testkit.Equal(s, "runs meanwhile", s.get().Runs, 1)

				first.End <- nil
				testkit.Until(s, "the stop is confirmed", func() bool {
					return testkit.Must(s.n.Get(s.Context(), s.n.Me, first.Task().ID)).Stop.ConfirmedAt != nil
				})
				s.pass(0)
				s.stands(want)
				if overlap != "" {
					s.Next()
				}
			})
		})
	}
}

func TestFiveFailuresInARowPauseIt(t *testing.T) {
	eachDatabase(t, func(s *scene) {
		s.create(s.n.Me, hourly(holding))
		for _, ending := range "FFFF.FFFF" {
			s.pass(time.Hour)
			s.Next().End <- map[rune]error{'F': errors.New("no")}[ending]
			s.ended()
		}
		s.stands("active: 9 runs, 0 skipped, 0 missed")

		// The fifth is one that cannot even be submitted.
		s.Refusal.Store(refuse.Invalid("input.cwd", "there is no such directory"))
		s.pass(time.Hour)
		failed := s.ended()
		testkit.Equal(s, "its error", *failed.Error, api.Failure{Code: api.FailStart, Message: "cwd: there is no such directory"})
		testkit.Equal(s, "what the routine shows", s.get().LastRun.Error, failed.Error)
		s.refused("a retry", errOf(s.n.Retry(s.Context(), s.n.Me, failed.ID, api.RetryRequest{})), api.CodeConflict, "never accepted")
		s.pass(5 * time.Hour)
		s.stands("paused: 10 runs, 0 skipped, 0 missed")
		testkit.Equal(s, "why", s.get().Reason, "5 runs in a row have failed")

		s.Refusal.Store(nil)
		testkit.Must(s.n.Routines.Resume(s.Context(), s.n.Me, "nightly"))
		s.pass(time.Hour)
		s.Next().End <- errors.New("no")
		s.ended()
		s.stands("active: 11 runs, 0 skipped, 0 missed")
	})
}

func TestNoRunStartsAfterAPause(t *testing.T) {
	for name, run := range map[string]api.SubmitRequest{"a task": holding, "a group": clocked.Group(holding, holding)} {
		t.Run(name, func(t *testing.T) {
			eachDatabase(t, func(s *scene) {
				_, _, err := s.n.Submit(s.Context(), s.n.Me, holding)
				inTheSlot := testkit.Must(s.Next(), err)
				s.create(s.n.Me, hourly(run))
				s.pass(time.Hour)
				paused := testkit.Must(s.n.Routines.Pause(s.Context(), s.n.Me, "nightly"))
				testkit.Equal(s, "the run that was yet to start", fmt.Sprint(paused.Stopped[0].Status, " ", *paused.Stopped[0].Stop.ConfirmedBy), "cancelled not_started")
				inTheSlot.End <- nil
				s.pass(3 * time.Hour)
				s.stands("paused: 1 runs, 0 skipped, 0 missed")

				// A run that is asked for starts even so, and one that is under way outlasts a pause, but not a removal.
				asked := testkit.Must(s.n.Routines.Run(s.Context(), s.n.Me, "nightly")).Task
				s.Next()
				s.refused("another run", errOf(s.n.Routines.Run(s.Context(), s.n.Me, "nightly")), api.CodeConflict, asked.ShortID)
				testkit.Equal(s, "stopped by a pause", len(testkit.Must(s.n.Routines.Pause(s.Context(), s.n.Me, "nightly")).Stopped), 0)
				stopped := testkit.Must(s.n.Routines.Remove(s.Context(), s.n.Me, "nightly")).Stopped[0]
				testkit.Equal(s, "stopped by a removal", fmt.Sprint(stopped.ID, stopped.Status, stopped.Settled()), fmt.Sprint(asked.ID, api.Cancelled, true))
				s.refused("the routine", errOf(s.n.Routines.Get(s.Context(), s.n.Me, "nightly")), api.CodeNotFound, "no routine")
			})
		})
	}
}

func TestPauseAndRemoveRaceWithFiringsOnThreeNodes(t *testing.T) {
	t.Parallel()
	s := newScene(t, testkit.Postgres(t))
	nodes := []*clocked.Node{s.n, s.Work("b"), s.Work("c")}
	const routines = 30
	for i := range routines {
		req := hourly(quick)
		req.Name = fmt.Sprint("r", i)
		s.create(s.n.Me, req)
	}
	started := func(name string) int {
		query := `SELECT count(*) FROM tasks WHERE name = $1 AND (attempts > 0 OR finished_at IS NULL)`
		return testkit.Must(store.Column[int](s.Context(), s.n.Tasks().Reader(), query, name))[0]
	}
	s.Pass(time.Hour)
	atAnswer := map[string]int{}
	for i := range routines {
		name, n := fmt.Sprint("r", i), nodes[i%3]
		if i%2 == 0 {
			testkit.Must(n.Routines.Pause(s.Context(), n.Me, name))
		} else {
			testkit.Must(n.Routines.Remove(s.Context(), n.Me, name))
		}
		atAnswer[name] = started(name)
	}
	s.pass(time.Hour)
	for name, want := range atAnswer {
		if got := started(name); got != want || got > 1 {
			t.Errorf("%s had started %d runs when it was stopped, and has now started %d", name, want, got)
		}
	}
}

func TestRoutineOfAModelEndsAfterSevenDays(t *testing.T) {
	s := newScene(t, "")
	model := s.n.Me
	model.Model = true
	req := hourly(quick)
	req.Every = "1d"
	s.create(model, req)
	for range 7 {
		testkit.Must(s.n.Routines.Resume(s.Context(), model, "nightly")) // That gains it nothing.
		s.pass(24 * time.Hour)
		s.ended()
	}
	s.pass(24 * time.Hour)
	s.stands("ended: 7 runs, 0 skipped, 0 missed")
	s.refused("its resuming", errOf(s.n.Routines.Resume(s.Context(), model, "nightly")), api.CodeForbidden, "only a person")
	s.refused("its running", errOf(s.n.Routines.Run(s.Context(), model, "nightly")), api.CodeForbidden, "only a person")

	testkit.Must(s.n.Routines.Resume(s.Context(), s.n.Me, "nightly"))
	s.pass(30 * 24 * time.Hour)
	s.stands("active: 8 runs, 0 skipped, 29 missed")
}

func TestNothingIsMadeUpForAfterTheEnd(t *testing.T) {
	s := newScene(t, "")
	model := s.n.Me
	model.Model = true
	s.create(model, hourly(quick))
	s.pass(8 * 24 * time.Hour)
	s.stands("ended: 0 runs, 0 skipped, 168 missed")
}

func TestRoutineWidensNoRight(t *testing.T) {
	s := newScene(t, "")
	model, sealed, key := s.n.Me, s.n.Me, s.Member(s.n, "m")
	model.Model, sealed.InsideTask = true, "a task"
	command, agent := clocked.Request(clocked.Command, clocked.Input{}), clocked.Request(clocked.Agent, clocked.Input{})
	s.refused("a key's agent", s.try(key, hourly(agent)), api.CodeForbidden, "--allow agent")
	s.refused("a sealed task's anything", s.try(sealed, hourly(quick)), api.CodeForbidden, "inside task")

	key.Workspace = s.n.Me.Workspace // as in an organization
	for _, run := range []api.SubmitRequest{command, clocked.Group(quick, clocked.Group(command))} {
		for _, c := range []access.Caller{model, sealed, key} {
			s.refused("making one of commands", s.try(c, hourly(run)), api.CodeForbidden, "")
			s.create(s.n.Me, hourly(run))
			testkit.Must(s.n.Routines.Pause(s.Context(), c, "nightly"))
			s.refused("resuming it", errOf(s.n.Routines.Resume(s.Context(), c, "nightly")), api.CodeForbidden, "")
			s.refused("running it", errOf(s.n.Routines.Run(s.Context(), c, "nightly")), api.CodeForbidden, "")
			testkit.Must(s.n.Routines.Remove(s.Context(), s.n.Me, "nightly"))
		}
	}
}

func TestRevokedKeyFailsAtTheFiring(t *testing.T) {
	s := newScene(t, "")
	old, fresh := s.Member(s.n, "m"), s.Member(s.n, "m")
	s.create(old, hourly(quick))
	s.Revoke(s.n, old)
	s.n.Me = fresh
	s.pass(time.Hour)
	testkit.Equal(s, "its error", s.ended().Error.Code, api.FailForbidden)
	operator := fresh
	operator.Key = ""
	s.refused("resuming it with no key", errOf(s.n.Routines.Resume(s.Context(), operator, "nightly")), api.CodeForbidden, "a key that works")
	testkit.Must(s.n.Routines.Resume(s.Context(), fresh, "nightly"))
	s.pass(time.Hour)
	testkit.Equal(s, "the run with the new key", s.ended().Status, api.Completed)

	large := hourly(quick)
	large.Name, large.Input = "", []byte("{"+strings.Repeat(`"hold":false,`, 100_000)+`"fail":false}`)
	s.refused("one past the workspace's share", s.try(fresh, large), api.CodeStorageFull, "share of storage")
}

func TestBadRequests(t *testing.T) {
	s := newScene(t, "")
	for words, change := range map[string]func(*api.RoutineRequest){
		"every: ":           func(r *api.RoutineRequest) { r.Every = "10s" },
		"tz: ":              func(r *api.RoutineRequest) { r.TZ = "Mars/Olympus" },
		"overlap: ":         func(r *api.RoutineRequest) { r.Overlap = "allow" },
		`by: "2027-06-01"`:  func(r *api.RoutineRequest) { r.By = "2027-06-01" },
		`by: "today 23:00"`: func(r *api.RoutineRequest) { r.By = "today 23:00" },
		"deadline: ":        func(r *api.RoutineRequest) { r.Deadline = new(s.Now().Add(time.Hour)) },
		"after: ":           func(r *api.RoutineRequest) { r.After = []api.Dependency{{ID: "x"}} },
		"name: ":            func(r *api.RoutineRequest) { r.Name = "two words" },
		"kind: ":            func(r *api.RoutineRequest) { r.Kind = "none" },
		"input.tasks[0].env: ": func(r *api.RoutineRequest) {
			child := quick
			child.Env = map[string]string{"TOKEN": "a-secret"}
			r.SubmitRequest = clocked.Group(child)
		},
	} {
		req := hourly(quick)
		change(&req)
		s.refused(words, s.try(s.n.Me, req), api.CodeInvalid, words)
	}
	dry := hourly(quick)
	dry.DryRun = true
	s.create(s.n.Me, dry)
	testkit.Equal(s, "routines stored", len(testkit.Must(s.n.Routines.List(s.Context(), s.n.Me, api.RoutinesRequest{})).Routines), 0)
}

func TestNamesKeysAndPages(t *testing.T) {
	eachDatabase(t, func(s *scene) {
		req := hourly(quick)
		req.IdempotencyKey = "once"
		s.create(s.n.Me, req)
		again, created, err := s.n.Routines.Create(s.Context(), s.n.Me, req)
		testkit.Equal(s, "a repeat", fmt.Sprint(again.Routine.ID, created, err), fmt.Sprint(s.get().ID, false, nil))
		req.Every = "2h"
		s.refused("its key", s.try(s.n.Me, req), api.CodeConflict, "idempotency_key")
		s.refused("its name", s.try(s.n.Me, hourly(quick)), api.CodeConflict, "has that name")
		other := quick
		other.Name = "NIGHTLY"
		_, _, err = s.n.Submit(s.Context(), s.n.Me, other)
		s.refused("its name on a task", err, api.CodeConflict, "routine "+s.get().ShortID)

		s.Pass(time.Second)
		later := api.RoutineRequest{SubmitRequest: quick, Recurrence: api.Recurrence{Every: "1h"}}
		later.RunAt = new(s.Now().Add(time.Minute))
		s.create(s.n.Me, later)
		first := testkit.Must(s.n.Routines.List(s.Context(), s.n.Me, api.RoutinesRequest{Limit: 1}))
		testkit.Equal(s, "the first slot of one with a start", first.Routines[0].Next[0], *later.RunAt)
		second := testkit.Must(s.n.Routines.List(s.Context(), s.n.Me, api.RoutinesRequest{Limit: 1, Cursor: *first.NextCursor}))
		testkit.Equal(s, "the second page", fmt.Sprint(second.Routines[0].Name, second.NextCursor == nil), "Nightlytrue")
		testkit.Equal(s, "those in the next half hour", len(testkit.Must(s.n.Routines.Upcoming(s.Context(), s.n.Me, s.Now().Add(30*time.Minute)))), 1)
	})
}

func TestRoutineOfProgramsStaysOnItsNode(t *testing.T) {
	t.Parallel()
	s := newScene(t, testkit.Postgres(t))
	owner := s.n
	s.create(owner.Me, hourly(clocked.Request(clocked.Command, clocked.Input{})))
	s.n = s.Work("b")
	asked := testkit.Must(s.n.Routines.Run(s.Context(), s.n.Me, "nightly"))
	if asked.Task == nil { // It is slow, which is no fault.
		s.pass(0)
	}
	testkit.Equal(s, "a run that another node asked for", s.ended().Status, api.Completed)

	owner.Exit()
	s.Pass(time.Hour)
	testkit.Must(s.n.Tasks().SQL.Pool().ExecContext(s.Context(), `UPDATE nodes SET seen_at = 0 WHERE id = 'a'`))
	testkit.Must(s.n.Retire(s.Context(), "a"))
	s.pass(0)
	testkit.Equal(s, "its run once that node is retired", s.ended().Error.Message, "the environment that its routine was made with is not on this node. Remove the routine, and make it again")
}

func TestResumeKeepsTheSlotsInStep(t *testing.T) {
	s := newScene(t, "")
	s.create(s.n.Me, hourly(quick))
	testkit.Must(s.n.Routines.Pause(s.Context(), s.n.Me, "nightly"))
	s.pass(150 * time.Minute)
	next := testkit.Must(s.n.Routines.Resume(s.Context(), s.n.Me, "nightly")).Routine.Next[0]
	testkit.Equal(s, "its next slot", next.Sub(clocked.Start), 3*time.Hour)
}

func TestRunThatIsPastItsSlotsDeadlineDoesNotWaitForTheNext(t *testing.T) {
	s := newScene(t, "")
	req := hourly(quick)
	req.Every, req.By = "02:00", "07:30"
	s.create(s.n.Me, req)
	s.pass(20 * time.Hour)
	testkit.Equal(s, "the late run has a deadline", s.ended().Deadline != nil, false)
	s.pass(19 * time.Hour)
	testkit.Equal(s, "the next one's", s.ended().Deadline.UTC().Format(time.DateTime), "2027-01-03 07:30:00")
}

func TestPauseCancelsARunThatWaitsForARetry(t *testing.T) {
	s := newScene(t, "")
	req := hourly(clocked.Request(clocked.Plain, clocked.Input{Fail: true}))
	req.Retries = 3
	s.create(s.n.Me, req)
	s.pass(time.Hour)
	testkit.Until(s, "it waits for a retry", func() bool { return s.get().LastRun.Status == api.Scheduled })
	stopped := testkit.Must(s.n.Routines.Pause(s.Context(), s.n.Me, "nightly")).Stopped
	testkit.Equal(s, "the runs that were cancelled", len(stopped), 1)
}
