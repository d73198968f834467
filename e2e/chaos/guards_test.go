//go:build linux

package chaos

import (
	"flag"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

var guardsFlag = flag.Bool("guards", false, "build the program with each guard broken, and see that a run finds that")

// guard is a line of the program that keeps a promise, and a way to break it.
type guard struct {
	name, file, line, broken string
	want                     finding
	postgres                 bool
	faults                   []string // those that test it
}

var guards = []guard{
	{
		name: "a write is answered only if it was committed", file: "store/groupcommit.go",
		line: "w.err = err\n", broken: "_ = w\n", want: lost, faults: []string{"a daemon's full disk"},
	},
	{
		name: "a key stands for one task", file: "engine/submit.go",
		line: "m.key.bind(ctx, tx, r.ID)", broken: "error(nil)", want: runTwice,
	},
	{
		name: "a finish loses to a stop", file: "task/attempt.go",
		line: "r.confirm(end, now)", broken: "r.conclude(end, now); r.confirm(end, now)", want: undone,
	},
	{
		name: "a row is locked before it is changed", file: "store/postgres.go",
		line: `" FOR UPDATE OF " + table`, broken: `" FOR KEY SHARE OF " + table`, want: undone, postgres: true,
	},
	{
		name: "only the worker confirms the stop of work under way", file: "task/stop.go",
		line: `case r.Claim != "":`, broken: "case false:", want: called,
	},
	{
		name: "a stop is not confirmed while a provider has its batch", file: "task/stop.go",
		line: `case r.RemoteWork != "":`, broken: "case false:", want: called,
	},
	{
		name: "a stop is confirmed only after those of its descendants", file: "task/stop.go",
		line: "if r.Job.Open > 0 {", broken: "if false {", want: processed,
	},
	{
		name: "a parent ends only when its children have", file: "task/parent.go",
		line: "if len(r.Job.Children) == 0 ||", broken: "if true ||", want: processed,
	},
	{
		name: "a task waits for those that it comes after", file: "task/record.go",
		line: "if len(r.Job.Awaiting) > 0 {", broken: "if false {", want: early,
	},
	{
		name: "a supervisor ends every descendant", file: "proc/supervisor_unix.go",
		line: "_ = k.killAll(context.Background(), spec.Grace, proof)", broken: "_, _ = proof, syscall.Kill(-root, syscall.SIGKILL)", want: processed,
	},
	{
		name: "the daemon sweeps up after a dead supervisor", file: "proc/control_unix.go",
		line: "killed, _ := killByMarker(context.Background(), c.spec.Marker, min(c.spec.Grace, Grace)) // fails only when its context ends", broken: "killed := Killed{}", want: processed,
		faults: []string{"kill -9 of supervisors"},
	},
	{
		name: "the next daemon sweeps up after both", file: "proc/control_unix.go",
		line: "return killByMarker(ctx, marker, Grace)", broken: "return Killed{}, nil", want: processed, faults: []string{"kill -9 of a daemon and its supervisors"},
	},
	{
		name: "a call is in the ledger before it is made", file: "kind/prompt/direct.go",
		line:   "r.meter.Begin(call, r.price(call.Via)); err != nil {\n\t\tleave(err)\n\t\treturn err\n\t}",
		broken: "ctx.Err(); err != nil { return err }; defer r.meter.Begin(call, nil)", want: unrecorded,
	},
	{
		name: "a creation whose reply was lost is looked for", file: "kind/prompt/batch.go",
		line: "case !faultOf(err).MayBeBilled:", broken: "case true:", want: batchTwice, faults: []string{"dropped provider connections"},
	},
	{
		name: "a lost command is not run again", file: "kind/command/command.go",
		line: `return lost("the daemon stopped")`, broken: "return &kind.Later{}", want: runTwice, faults: []string{"kill -9 of a daemon"},
	},
	{
		name: "a daemon settles the attempts that it lost", file: "engine/recover.go",
		line: "range lost {", broken: "range lost[:0] {", want: stuck, faults: []string{"kill -9 of a daemon"},
	},
	{
		name: "a job that was fetched and lost is replaced", file: "engine/recover.go",
		line: "if err != nil || !e.stranded.Load() {", broken: "if true {", want: stuck, faults: []string{"kill -9 of a daemon", "SIGTERM to a daemon"},
	},
}

// path is the guard's file.
func (g guard) path() string { return testkit.Must(filepath.Abs("../../internal/" + g.file)) }

// overlay writes the guard's file with its line broken, and returns the build flag that puts it in place.
func (g guard) overlay(t *testing.T) string {
	t.Helper()
	source := testkit.ReadIfThere(g.path())
	if n := strings.Count(source, g.line); n != 1 {
		t.Fatalf("internal/%s has %q %d times, want once. If the code has changed or moved, mend its entry in guards", g.file, g.line, n)
	}
	dir := t.TempDir()
	testkit.WriteFile(t, dir+"/broken.go", strings.Replace(source, g.line, g.broken, 1))
	testkit.WriteFile(t, dir+"/overlay.json", asJSON(map[string]any{"Replace": map[string]string{g.path(): dir + "/broken.go"}}))
	return "-overlay=" + dir + "/overlay.json"
}

func TestGuardsMatchTheSource(t *testing.T) {
	t.Parallel()
	for _, g := range guards {
		t.Run(g.name, func(t *testing.T) {
			overlay := g.overlay(t)
			for _, name := range g.faults {
				if !slices.ContainsFunc(faults, func(f fault) bool { return f.name == name }) {
					t.Errorf("there is no fault %q", name)
				}
			}
			if testing.Short() {
				return
			}
			if said, err := exec.CommandContext(t.Context(), "go", "build", overlay, filepath.Dir(g.path())).CombinedOutput(); err != nil {
				t.Errorf("with the line broken, its package does not compile: %v\n%s", err, said)
			}
		})
	}
}

func TestBrokenGuardIsFound(t *testing.T) {
	if !*guardsFlag {
		t.Skip(`"make chaos" runs it`)
	}
	t.Parallel()
	for _, g := range guards {
		t.Run(g.name, func(t *testing.T) {
			t.Parallel()
			broken := t.TempDir() + "/longrein"
			if err := rig.Build(broken, "v1.0.0-broken", g.overlay(t)); err != nil {
				t.Fatal(err)
			}
			if g.faults == nil {
				g.faults = []string{"stalled provider connections"}
			}
			w := newWorld(t, plan{binary: broken, postgres: g.postgres, seed: *seedFlag, tasks: 1000, faults: 20, only: g.faults, until: g.want})
			w.run()
			if w.findings[g.want] == nil {
				t.Fatalf("the run did not find that %s; it found %.2000v", g.want, w.findings)
			}
			t.Logf("%s: %.200s", g.want, w.findings[g.want][0])
		})
	}
}
