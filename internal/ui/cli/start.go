package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/wire"
)

// startFlags are the flags of every command that starts a task.
type startFlags struct {
	timing
	everyFlags
	jobFlags
	following

	timeout            durationFlag
	title, key, region string
	dryRun             bool
}

// following says how a command reports a task that it has set going.
type following struct {
	wait, quiet bool
	ownExit     bool // exit as the task's program did
}

func (a *app) addStartFlags(cmd *cobra.Command, f *startFlags) {
	f.timeout.bareSeconds = true
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVarP(&f.wait, "wait", "w", false, "stream the output until the task ends; Ctrl-C leaves it running")
	flags.BoolVarP(&f.quiet, "quiet", "q", false, "print only the short id")
	a.addTiming(cmd, &f.timing)
	addEveryFlags(cmd, &f.everyFlags)
	flags.Var(&f.timeout, "timeout", "end an attempt that runs for longer than this, such as 90s or 2h")
	flags.StringVar(&f.title, "title", "", "a line for lists")
	flags.StringVar(&f.region, "region", "", "the electricity grid that --by is planned on, such as GB or texas")
	flags.StringVar(&f.key, "idempotency-key", "", "with the same key and input, return the earlier task instead of starting another")
	flags.BoolVar(&f.dryRun, "dry-run", false, "check the task and say when it would run, but store nothing")
	a.addJobFlags(cmd, &f.jobFlags)
}

func (a *app) request(f *startFlags, kind string, input any) (api.SubmitRequest, error) {
	req, err := client.NewRequest(kind, input)
	req.Title, req.IdempotencyKey, req.Region = f.title, f.key, f.region
	req.RunAt, req.Deadline = f.at.time, f.by.time
	if f.timeout.given != nil {
		req.TimeoutS = f.timeout.given.Seconds()
		if req.TimeoutS == 0 {
			return req, usagef("--timeout must be more than 0; leave it out for the default")
		}
	}
	req.Env, req.Origin = a.taskEnv(), origin()
	return req, cmp.Or(err, f.checkEvery(), f.addTo(&req))
}

func origin() api.Origin {
	dir, _ := os.Getwd() // The origin is recorded only where it is known.
	return api.Origin{Project: dir}
}

// start submits a task and, if asked, follows it.
func (a *app) start(ctx context.Context, f *startFlags, kind string, input any) error {
	req, err := a.request(f, kind, input)
	if err != nil {
		return err
	}
	return a.submit(ctx, f, req)
}

func (a *app) submit(ctx context.Context, f *startFlags, req api.SubmitRequest) error {
	runsPrograms := req.Kind == api.KindCommand || req.Kind == api.KindGroup || words.IsAgentKind(req.Kind)
	for name, value := range req.Env {
		if runsPrograms && !utf8.ValidString(value) {
			a.warn(fmt.Sprintf("the value of %q is not UTF-8, so the task gets it with those bytes replaced", name))
		}
	}
	if f.every != "" {
		return a.makeRoutine(ctx, f, req)
	}
	if f.at.time != nil && a.now().Sub(*f.at.time) > time.Minute {
		a.warn("--at " + a.instant(f.at.time) + " has passed, so the task does not wait")
	}
	if f.dryRun {
		return a.plan(ctx, req, f.quiet)
	}
	t, created, err := a.client.Submit(ctx, req)
	if err != nil {
		return err
	}
	if !created {
		a.stderr.linef("Task %s already has this idempotency key, so nothing new was started.", t.ShortID)
	}
	return a.started(ctx, t, f.following)
}

// started reports a task that a command has just set going.
func (a *app) started(ctx context.Context, t api.Task, how following) error {
	wait := how.wait && !t.Pruned
	switch {
	case how.quiet:
		a.stdout.line(t.ShortID)
	case !wait:
		a.result(wire.TaskReply{Task: t}, func() { a.stdout.line(a.summary(a.stdout, t)) })
		a.sayWhy(t)
		if t.Allows(api.ActionCancel) {
			a.hint("Follow it: longrein logs -f %[1]s    Stop it: longrein cancel %[1]s", t.ShortID)
		} else {
			a.passOnWarnings(t)
		}
		return nil
	}
	// The instant that was chosen is always echoed.
	if t.ScheduledFor != nil && t.Status == api.Scheduled || t.Deadline != nil || wait && words.WaitsForTasks(t) {
		a.stderr.line(a.summary(a.stderr, t))
		a.sayWhy(t)
	}
	if !wait {
		return nil
	}
	return a.followToEnd(ctx, t, how)
}

// sayWhy gives the reason for the start of a task with a deadline.
func (a *app) sayWhy(t api.Task) {
	if t.Deadline != nil && t.Plan != nil && t.Live() && !a.json {
		a.stderr.line(plain(t.Plan.Reason))
	}
}

// followToEnd waits for a task to end, showing its output meanwhile.
func (a *app) followToEnd(ctx context.Context, t api.Task, how following) error {
	var ended api.WaitReply
	var copied outputCopy
	var err error
	if !how.quiet && !a.json {
		var from int64
		if t.Status == api.Queued { // After a retry, the earlier attempts' output is old news.
			from = t.OutputBytes
		}
		copied, err = a.followWork(ctx, t, from)
	}
	if err == nil { // Only a wait tells the daemon that a script has seen how its child ended.
		ended, err = a.await(ctx, api.WaitRequest{IDs: []string{t.ShortID}})
	}
	if err != nil {
		return a.leftRunning(ctx, err, t.ShortID)
	}
	t = ended.Tasks[0]
	if !how.quiet {
		if err := a.printWinnersOutput(ctx, t); err != nil {
			return err
		}
		a.result(wire.TaskReply{Task: t}, func() { a.stderr.line(a.summary(a.stderr, t)) })
		a.printEntrants(ctx, a.stderr, t)
		a.adviseOnSources(ctx, t)
		a.advise(t)
	} else {
		a.passOnWarnings(t)
		a.printQuestion(t)
	}
	if how.ownExit {
		return cmp.Or(a.checkCopy(copied, t), ownVerdict(t))
	}
	return cmp.Or(a.checkCopy(copied, t), verdict(t))
}

// leftRunning turns Ctrl-C during a wait into advice, and passes on any other error.
func (a *app) leftRunning(ctx context.Context, err error, ids ...string) error {
	if ctx.Err() == nil || err == nil {
		return err
	}
	a.stderr.linef("\nOnly the wait has ended; the work goes on. To stop it: longrein cancel %s", plain(strings.Join(ids, " ")))
	return exitPending
}
