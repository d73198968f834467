//go:build linux

package chaos

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/longrein/longrein/internal/testkit/rig"
)

var guardsFlag = flag.Bool("guards", false, "build the program with each guard broken, and see that a run finds that")

// guard is a line of the program that keeps a promise, and a way to break it.
type guard struct {
	name, file, line, broken string
	want                     finding
	postgres                 bool
	// plot and faults are those that test it, and tasks is the size of its first run: 20 by default.
	plot   string
	faults []string
	tasks  int
	// backstop is a second line that would refuse the result, and so is broken too.
	backstop *guard
}

// childsReceipt keeps a parent from ending before a child has its receipt.
var childsReceipt = &guard{file: "feature/receipts/children.go", line: "&child); err != nil {", broken: "&child); err != nil && signed != nil {"}

var guards = []guard{
	{
		name: "a write is answered only if it was committed", file: "store/groupcommit.go", plot: "prompt", tasks: 100,
		line: "w.err = err\n", broken: "_ = w\n", want: lost, faults: []string{"a daemon's full disk"},
	},
	{
		name: "a key stands for one task", file: "engine/submit.go", plot: "prompt", tasks: 50,
		line: "m.key.bind(ctx, tx, r.ID)", broken: "error(nil)", want: runTwice,
	},
	{
		name: "a finish loses to a stop", file: "task/attempt.go", plot: "prompt",
		line: "r.confirm(end, now)", broken: "r.conclude(end, now); r.confirm(end, now)", want: undone,
	},
	{
		name: "a row is locked before it is changed", file: "store/postgres.go", plot: "prompt", tasks: 200,
		line: `" FOR UPDATE OF " + table`, broken: `" FOR KEY SHARE OF " + table`, want: undone, postgres: true,
	},
	{
		name: "only the worker confirms the stop of work under way", file: "task/stop.go", plot: "prompt", tasks: 100,
		line: `case r.Claim != "":`, broken: "case false:", want: called,
	},
	{
		name: "a stop is not confirmed while a provider has its batch", file: "task/stop.go", plot: "batch",
		line: `case r.RemoteWork != "":`, broken: "case false:", want: called,
	},
	{
		name: "a stop is confirmed only after those of its descendants", file: "task/stop.go", plot: "group",
		line: "if r.Job.Open > 0 {", broken: "if false {", want: processed, backstop: childsReceipt,
	},
	{
		name: "a parent ends only when its children have", file: "task/parent.go", plot: "script",
		line: "if len(r.Job.Children) == 0 ||", broken: "if true ||", want: processed, backstop: childsReceipt,
	},
	{
		name: "a task waits for those that it comes after", file: "task/record.go", plot: "group",
		line: "if len(r.Job.Awaiting) > 0 {", broken: "if false {", want: early,
	},
	{
		name: "a supervisor ends every descendant", file: "proc/supervisor_unix.go", plot: "command",
		line: "_ = k.killAll(context.Background(), spec.Grace, proof)", broken: "_, _ = proof, syscall.Kill(-root, syscall.SIGKILL)", want: processed,
	},
	{
		name: "the daemon sweeps up after a dead supervisor", file: "proc/control_unix.go", plot: "command",
		line: "killed, _ := killByMarker(context.Background(), c.spec.Marker, min(c.spec.Grace, Grace)) // fails only when its context ends", broken: "killed := Killed{}", want: processed,
		faults: []string{"kill -9 of supervisors"},
	},
	{
		name: "the next daemon sweeps up after both", file: "proc/control_unix.go", plot: "command",
		line: "return killByMarker(ctx, marker, Grace)", broken: "return Killed{}, nil", want: processed, faults: []string{"kill -9 of a daemon and its supervisors"},
	},
	{
		name: "a call is in the ledger before it is made", file: "kind/prompt/direct.go", plot: "prompt",
		line:   "r.meter.Begin(call, r.price(call.Via)); err != nil {\n\t\tleave(err)\n\t\treturn err\n\t}",
		broken: "ctx.Err(); err != nil { return err }; defer r.meter.Begin(call, nil)", want: unrecorded,
	},
	{
		name: "a creation whose reply was lost is looked for", file: "kind/prompt/batch.go", plot: "batch",
		line: "case !faultOf(err).MayBeBilled:", broken: "case true:", want: batchTwice,
	},
	{
		name: "a lost command is not run again", file: "kind/command/command.go", plot: "command",
		line: `return lost("the daemon stopped")`, broken: "return &kind.Later{}", want: runTwice, faults: []string{"kill -9 of a daemon"},
	},
	{
		name: "a daemon settles the attempts that it lost", file: "engine/recover.go", plot: "command",
		line: "range lost {", broken: "range lost[:0] {", want: stuck, faults: []string{"kill -9 of a daemon"},
	},
	{
		name: "a job that was fetched and lost is replaced", file: "engine/recover.go", plot: "prompt", tasks: 400,
		line: "if err != nil || !e.stranded.Load() {", broken: "if true {", want: stuck, faults: []string{"kill -9 of a daemon", "SIGTERM to a daemon"},
	},

	// Partitions.
	{
		name: "a node that cannot renew its lease hangs up", file: "engine/node.go", plot: "prompt", tasks: 100, postgres: true, faults: []string{"a silent partition past the lease"},
		line: "a.cancel(errLeaseLost)", broken: "_ = a", want: called,
	},
	{
		name: "a take-over whose reply was lost is found again", file: "engine/recover.go", plot: "prompt", tasks: 100, postgres: true,
		line: `prefix+"%"`, broken: `""`, want: stuck, faults: []string{"lost replies as a dead node's lease ends"},
	},

	// Jobs.
	{
		name: "a stopped job takes no child", file: "task/parent.go", plot: "group", tasks: 6,
		line: "if r.Live() && !r.StopsChildren() {", broken: "if true {", want: undone,
	},
	{
		name: "a parent fails for a child that did", file: "task/parent.go", plot: "group",
		line: "own.Failure == nil && blame.Failed > 0 && !anyEntrantCompleted", broken: "false && anyEntrantCompleted", want: hidden,
	},
	{
		name: "a parent has its children's cost", file: "task/tally.go", plot: "capped", tasks: 6,
		line: "r.Cost.Known = new(orZero(r.Cost.Known) + *t.known)", broken: "r.Cost.Known = t.known", want: miscounted,
	},
	{
		name: "a receipt commits to those of the children", file: "feature/receipts/children.go", plot: "capped", tasks: 2,
		line: `hash.Write([]byte(child.Signature + "\n"))`, broken: "", want: miscounted,
	},
	{
		name: "a task starts only if its condition holds", file: "task/after.go", plot: "chain", tasks: 6,
		line: "string(when) == string(r.Status):", broken: "true:", want: early,
	},
	{
		name: "retries have a limit", file: "task/attempt.go", plot: "chain", tasks: 10,
		line: "Next(r.Job.Failures + 1)", broken: "Next(r.Job.Failures)", want: runTwice,
	},
	{
		name: "a task gets the output that it asks for", file: "engine/inputfrom.go", plot: "chain", tasks: 6,
		line: `return data, "", err`, broken: `return data[:0], "", err`, want: lost,
	},
	{
		name: "a call waits for room under its cap", file: "feature/billing/caps.go", plot: "capped", tasks: 6,
		line: "full != nil {", broken: "full != nil && false {", want: overspent,
	},
	{
		name: "one live task has a name", file: "task/name.go", plot: "namesakes",
		line: "if r.Name == \"\" {\n\t\treturn r.ExclusiveKeys", broken: "if true { return r.ExclusiveKeys", want: nameTwice,
	},

	// Agents and races.
	{
		name: "a transcript is stored", file: "feature/transcripts/writer.go", plot: "codex", tasks: 2,
		line: "s.save(ctx, tx, r, this.ended)", broken: "s.save(ctx, tx, r, nil)", want: lost,
	},
	{
		name: "an agent is confined", file: "kind/agent/acp/launch.go", plot: "claude", tasks: 1,
		line: "if s.confined() {", broken: "if false {", want: escaped,
	},
	{
		name: "the first answer wins", file: "task/question.go", plot: "claude", tasks: 1,
		line: "r.DropQuestion(by, detail, now)", broken: "_ = detail", want: answeredTwice,
	},
	{
		name: "a worktree is set up before its agent starts", file: "kind/agent/setup.go", plot: "race", tasks: 1,
		line: `case r.in.Setup == "":`, broken: "case true:", want: early,
	},
	{
		name: "a task completes only if its check passed", file: "kind/agent/check.go", plot: "race", tasks: 1,
		line: "r.result.Check.Passed = !entry.Failed", broken: "r.result.Check.Passed = true", want: hidden,
	},
	{
		name: "changes in a worktree are committed", file: "kind/agent/checkout.go", plot: "race", tasks: 1,
		line: "r.commit(ctx)", broken: "", want: lost,
	},
	{
		name: "a winner stops the other entrants", file: "task/parent.go", plot: "race", tasks: 1,
		line: `r.failing() || r.Job.Winner != ""`, broken: "r.failing()", want: unhalted,
	},

	// Routines and notices.
	{
		name: "a slot starts one run", file: "feature/routine/rules.go", plot: "routine", tasks: 2,
		line: "r.nextAt = due.next", broken: "r.nextAt = due.from.Add(time.Millisecond); r.Open = nil", want: runTwice,
	},
	{
		name: "runs do not overlap", file: "feature/routine/control.go", plot: "routine", tasks: 10,
		line: "if len(r.Open) > 0 && r.Overlap == api.OverlapSkip {", broken: "if false {", want: runTwice,
	},
	{
		name: "a paused routine starts no run", file: "feature/routine/control.go", plot: "routine", tasks: 40,
		line: `r.halt(api.RoutinePaused, c.Account+" paused it")`, broken: "", want: unhalted,
	},
	{
		name: "a removal stops the live run", file: "feature/routine/control.go", plot: "routine", tasks: 10,
		line: "f.stopRuns(ctx, tx, c, r, `true`)", broken: "f.stopRuns(ctx, tx, c, r, `false`)", want: unhalted,
	},
	{
		name: "five failures pause a routine", file: "feature/routine/rules.go", plot: "failing routine", tasks: 1,
		line: "r.Failures >= maxFailures {", broken: "false {", want: unhalted,
	},
	{
		name: "a refused notice is sent again", file: "feature/notify/deliver.go", plot: "prompt",
		line: "done := failed == nil ||", broken: "done := true ||", want: unnoticed,
	},
	{
		name: "a notice is for a whole job", file: "feature/notify/causes.go", plot: "capped", tasks: 10,
		line: `case r.ParentID != "" || !r.Closes():`, broken: "case !r.Closes():", want: misnoticed,
	},
	{
		name: "a notice waits until the work has ended", file: "feature/notify/causes.go", plot: "command",
		line: "|| !r.Closes():", broken: "|| r.Live() || !r.Before.Live():", want: misnoticed,
	},

	// Rows.
	{
		name: "rows share a batch", file: "kind/prompt/rows_batch.go", plot: "rows", tasks: 2,
		line: "b.Rows < requests &&", broken: "b.Rows < min(requests, 1) &&", want: unshared,
	},
	{
		name: "a result goes to its own row", file: "kind/prompt/rows_take.go", plot: "rows", tasks: 2,
		line: "results[int64(row.n)].For", broken: "results[int64(row.n%2+1)].For", want: lost,
	},
	{
		name: "no row starts before the last has come", file: "kind/prompt/rows_poll.go", plot: "rows", tasks: 6,
		line: "if received == t.in.Count {", broken: "if received > 0 {", want: early,
	},
	{
		name: "a repeat takes over earlier answers", file: "kind/prompt/rows_start.go", plot: "rows", tasks: 6,
		line: `case twins.answered != "":`, broken: "case false:", want: paidTwice,
	},
	{
		name: "a shared batch whose reply was lost is looked for", file: "kind/prompt/rows_send.go", plot: "rows", tasks: 10,
		line: "case faultOf(err).MayBeBilled:", broken: "case false:", want: called,
	},

	// Crawls and folders.
	{
		name: "a crawl obeys robots.txt", file: "kind/ingest/crawl/frontier.go", plot: "crawl", tasks: 4,
		line: "case !f.robots.Allows(link):", broken: "case false:", want: impolite,
	},
	{
		name: "a crawl stays in its folder", file: "kind/ingest/crawl/folder.go", plot: "crawl", tasks: 4,
		line: `if !strings.HasPrefix(u.Path+"/", f.root.Path) {`, broken: "if false {", want: impolite,
	},
	{
		name: "a host is sent four requests at most", file: "kind/ingest/crawl/hosts.go", plot: "crawl", tasks: 4,
		line: "semaphore.NewWeighted(AtOnce)", broken: "semaphore.NewWeighted(100)", want: impolite,
	},
	{
		name: "a crawl follows every link", file: "kind/ingest/crawl.go", plot: "crawl", tasks: 4,
		line: "c.frontier.Read(page.address, visit.Links,", broken: "c.frontier.Read(page.address, visit.Links[:len(visit.Links)/2],", want: hidden,
	},
	{
		name: "equal pages are stored once", file: "kind/ingest/crawlpage.go", plot: "crawl", tasks: 4,
		line: `if v.Fingerprint != "" {`, broken: "if false {", want: storedTwice,
	},
	{
		name: "a folder that came in part does not complete", file: "kind/sources/sources.go", plot: "sources", tasks: 10,
		line: "if arrived < in.Count {", broken: "if false {", want: hidden,
	},
}

func TestGuardsMatchTheSource(t *testing.T) {
	t.Parallel()
	byPackage := map[string][]guard{}
	for _, g := range guards {
		byPackage[filepath.Dir(g.file)] = append(byPackage[filepath.Dir(g.file)], g)
		if !slices.ContainsFunc(plots, func(p plot) bool { return p.name == g.plot }) {
			t.Errorf("there is no plot %q", g.plot)
		}
		for _, name := range g.faults {
			if !slices.ContainsFunc(faults, func(f fault) bool { return f.name == name }) {
				t.Errorf("there is no fault %q", name)
			}
		}
	}
	for dir, own := range byPackage {
		t.Run(dir, func(t *testing.T) {
			broken := overlay(t, own)
			if testing.Short() {
				return
			}
			if said, err := exec.CommandContext(t.Context(), "go", "build", "-gcflags=-N -l -dwarf=false", broken, "../../internal/"+dir).CombinedOutput(); err != nil {
				t.Errorf("with its guards broken, the package does not compile: %v\n%s", err, said)
			}
		})
	}
}

func TestBrokenGuardIsFound(t *testing.T) {
	if !*guardsFlag {
		t.Skip(`"make chaos" runs it`)
	}
	t.Parallel()
	dir := t.TempDir()
	if err := rig.Build(dir+"/longrein", "v1.0.0-broken", overlay(t, guards)); err != nil {
		t.Fatal(err)
	}
	for _, g := range guards {
		t.Run(g.name, func(t *testing.T) {
			t.Parallel()
			broken := filepath.Join(dir, g.folder(), "longrein")
			if err := errors.Join(os.Mkdir(filepath.Dir(broken), 0o755), os.Link(dir+"/longrein", broken)); err != nil {
				t.Fatal(err)
			}
			g.search(t, broken)
		})
	}
}

// search makes runs, each twice the size of the last, until one finds what the guard prevents.
func (g guard) search(t *testing.T, broken string) {
	t.Helper()
	const rounds = 4
	p := plan{
		binary: broken, postgres: g.postgres, seed: *seedFlag, tasks: cmp.Or(g.tasks, 20), long: true,
		onlyPlots: []string{g.plot}, onlyFaults: g.faults, until: g.want,
	}
	if g.faults == nil {
		p.onlyFaults = []string{"stalled provider connections"}
	}
	var findings map[finding][]string
	for range rounds {
		p.faults = 1 + p.tasks/20
		t.Run(fmt.Sprint(p.tasks, " tasks"), func(t *testing.T) {
			w := newWorld(t, p)
			w.run()
			findings = w.findings
		})
		if found := findings[g.want]; found != nil {
			t.Logf("%s: %.200s", g.want, found[0])
			return
		}
		p.seed++
		p.tasks *= 2
	}
	t.Errorf("no run found that %s; the last found %.2000v", g.want, findings)
}
