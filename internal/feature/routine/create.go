package routine

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/receipt"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/text/schedule"
	"github.com/longrein/longrein/internal/text/when"
)

const (
	// MaxRequestBytes bounds what a routine keeps, and reads at each firing.
	MaxRequestBytes = 8 << 20
	// rowBytes is what a routine counts towards its workspace's storage besides its request.
	rowBytes = 2048
	maxTries = 5
)

// Create stores a routine, once it has checked that its task could start. If the
// request repeats an idempotency key, it returns the earlier routine with created false.
func (f *Routines) Create(ctx context.Context, c access.Caller, req api.RoutineRequest) (reply api.RoutineReply, created bool, err error) {
	for range maxTries {
		reply, created, err = f.create(ctx, c, req)
		if !store.Duplicate(err) { // An id, a name or a key was taken meanwhile. The next try says which.
			break
		}
	}
	return reply, created, err
}

func (f *Routines) create(ctx context.Context, c access.Caller, req api.RoutineRequest) (reply api.RoutineReply, created bool, err error) {
	r, err := f.define(c, req)
	if err != nil {
		return reply, false, err
	}
	earlier, err := r.earlier(ctx, f.tasks.Reader())
	if err != nil {
		return reply, false, err
	}
	if earlier != nil {
		reply, err = f.Get(ctx, c, earlier.id)
		return reply, false, err
	}

	// A run stands alone, even if a script made its routine.
	run := req.SubmitRequest
	run.Name, run.IdempotencyKey, run.RunAt, run.Independent = r.name, "", nil, true
	plan, err := f.rehearse(ctx, c, r, run)
	if err != nil {
		return reply, false, err
	}
	run.Kind, run.Env = r.Kind, nil
	kept, err := json.Marshal(run)
	if err != nil {
		return reply, false, err
	}
	r.Bytes = int64(rowBytes + len(kept))
	if err := f.opts.CheckRoom(ctx, f.tasks.Reader(), c.Account, c.Workspace, r.Bytes); err != nil {
		return reply, false, err
	}
	reply = api.RoutineReply{Routine: r.public(), Estimate: plan.Estimate, Warnings: f.warnings(c, r)}
	reply.Routine.Input = run.Input
	if req.DryRun {
		return reply, false, nil
	}
	return reply, true, f.store(ctx, r, kept, req.Env)
}

// define checks what a request says of the routine itself.
func (f *Routines) define(c access.Caller, req api.RoutineRequest) (r *routine, err error) {
	now := f.tasks.Now()
	r = &routine{id: uuid.NewString(), workspace: c.Workspace, name: strings.TrimSpace(req.Name), key: req.IdempotencyKey, createdAt: now, status: api.RoutineActive}
	r.CreatedBy = c.Account
	r.Owner = c.Standing()
	if c.Model {
		r.EndsAt = new(now.Add(modelsSpan))
	}
	if err := cmp.Or(checkStandsAlone(req), task.CheckText("idempotency_key", r.key), task.CheckTimes(req.RunAt, nil, now)); err != nil {
		return nil, err
	}
	if req.Name != "" {
		if err := task.CheckName(r.name); err != nil {
			return nil, err
		}
	}
	if err := r.setRecurrence(req.Recurrence, f.opts.Zone()); err != nil {
		return nil, err
	}
	r.nextAt = r.schedule.First(now.Truncate(time.Second), task.Instant(req.RunAt))
	if !r.lastsUntil(r.nextAt) {
		return nil, refuse.Invalid("every", "never fires in the 7 days that a model's routine lasts; start one task with run_at, or ask the user to make the routine")
	}
	if err := r.checkBy(); err != nil {
		return nil, err
	}
	var input any
	_ = json.Unmarshal(req.Input, &input) // That evens out how it is written. The rehearsal refuses one that cannot be read.
	asked, err := json.Marshal([]any{strings.ToLower(req.Kind), input, r.Recurrence})
	if err == nil {
		r.Hash, err = receipt.HashInput(asked)
	}
	return r, err
}

func checkStandsAlone(req api.RoutineRequest) error {
	const alone = "cannot go with every, since each run of a routine stands alone. To give a run several steps, make it a script or a group"
	switch {
	case req.Deadline != nil:
		return refuse.Invalid("deadline", "is one instant, and a routine's counts from each firing; give by, such as 4h")
	case req.ParentID != "":
		return refuse.Invalid("parent_id", alone)
	case len(req.After) > 0:
		return refuse.Invalid("after", alone)
	case req.InputFrom != "":
		return refuse.Invalid("input_from", alone)
	}
	return nil
}

func (r *routine) setRecurrence(given api.Recurrence, localZone string) (err error) {
	r.Every = task.Line(given.Every, len(given.Every))
	r.By = task.Line(given.By, len(given.By))
	r.Overlap = cmp.Or(api.Overlap(strings.ToLower(strings.TrimSpace(string(given.Overlap)))), api.OverlapSkip)
	if r.Overlap != api.OverlapSkip && r.Overlap != api.OverlapQueue {
		return refuse.Invalid("overlap", "there is no choice %.40q; use skip or queue", given.Overlap)
	}
	zone := cmp.Or(strings.TrimSpace(given.TZ), localZone)
	r.zone, err = schedule.Zone(cmp.Or(zone, "UTC"))
	if err != nil {
		return refuse.Invalid("tz", "%v", err)
	}
	r.TZ = r.zone.String()
	r.schedule, err = schedule.Parse(r.Every, r.zone)
	if err != nil {
		return refuse.Invalid("every", "%v", err)
	}
	if zone == "" && r.schedule.UsesClock() {
		return refuse.Invalid("tz", "is needed, since this system does not name its time zone; give one such as Europe/London")
	}
	return nil
}

// checkBy refuses a deadline that would not follow every firing.
func (r *routine) checkBy() error {
	if r.By == "" {
		return nil
	}
	// By the last of these, any date has passed.
	for _, firing := range []time.Time{r.nextAt, r.schedule.Next(r.nextAt), r.nextAt.Add(task.Horizon)} {
		deadline, err := when.Recurring(r.By, firing.In(r.zone))
		if err != nil || !deadline.After(firing) || strings.Contains(strings.ToLower(r.By), "today") {
			return refuse.Invalid("by", "%.40q does not count from each firing; give a delay such as 4h, or a time such as 07:30", r.By)
		}
	}
	return nil
}

// deadline is that of a run which is fired at a time, or nil.
func (r *routine) deadline(firing time.Time) *time.Time {
	deadline, err := when.Recurring(r.By, firing.In(r.zone))
	if err != nil { // It has none.
		return nil
	}
	return &deadline
}

// deadlineOfRun is nil for a run that is not to wait: one that somebody asked for, or one that is later than its slot's own deadline.
func (r *routine) deadlineOfRun(due dueSlots, now time.Time) *time.Time {
	slot := due.last
	if r.Waiting {
		slot = r.WaitingSlot
	}
	if slot == nil || r.By == "" || !r.deadline(*slot).After(now) {
		return nil
	}
	return r.deadline(now)
}

// earlier returns the routine that has r's idempotency key, or nil. It refuses r if another has its name.
func (r *routine) earlier(ctx context.Context, q store.Querier) (*routine, error) {
	other, err := loadOne(ctx, q, `workspace_id = $1 AND given_key = $2 AND given_key <> ''`, r.workspace, r.key)
	switch {
	case err != nil:
		return nil, err
	case other == nil:
		return nil, checkNameFree(ctx, q, r.workspace, r.name, r.id)
	case other.Hash != r.Hash:
		return nil, refuse.With(api.CodeConflict, "idempotency_key: routine %s already has this key, with other work or times. Use a new key for a new routine.", other.label())
	}
	return other, nil
}

// rehearse checks the first run, and completes the routine with what that shows.
func (f *Routines) rehearse(ctx context.Context, c access.Caller, r *routine, run api.SubmitRequest) (api.Plan, error) {
	r.Notes = map[string]string{}
	c.Routine, c.RoutineNotes = r.id, r.Notes
	run.RunAt, run.Deadline = &r.nextAt, r.deadline(r.nextAt)
	rehearsal, err := f.Engine.Rehearse(ctx, c, run)
	r.Kind, r.Title, r.Kinds, r.pin = rehearsal.Plan.Kind, rehearsal.Plan.Title, rehearsal.Kinds, rehearsal.Pin
	return rehearsal.Plan, err
}

func (f *Routines) store(ctx context.Context, r *routine, request []byte, env map[string]string) error {
	if r.pin != "" {
		if err := f.opts.Envs.Save(r.workspace, env, r.id); err != nil {
			return refuse.With(api.CodeUnavailable, "the routine was not made, because its environment could not be stored: %v", err)
		}
	}
	err := f.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error { return r.insert(ctx, tx, request) })
	if err != nil && !store.Unavailable(err) { // Otherwise the commit may have happened, and a sweep decides.
		f.opts.Envs.Remove(r.workspace, r.id)
	}
	return err
}

func (f *Routines) warnings(c access.Caller, r *routine) (warnings []string) {
	if r.EndsAt != nil {
		warnings = append(warnings, `It ends after 7 days, unless the user runs "longrein routine resume `+r.shortID()+`".`)
	}
	if deadline := r.deadline(r.nextAt); deadline != nil && deadline.After(r.schedule.Next(r.nextAt)) {
		warnings = append(warnings, "A run may wait for its deadline until after the next one is due, which then finds it live.")
	}
	if advice := f.opts.RebootAdvice(); advice != "" && !c.Remote() {
		warnings = append(warnings, advice)
	}
	return warnings
}
