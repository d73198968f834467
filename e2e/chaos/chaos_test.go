//go:build linux

// Package chaos runs thousands of tasks on real daemons while it kills, freezes
// and starves them, and holds what happens against the promises.
//
// It judges by outside evidence: what clients were told, what the far end of the
// network saw, which processes live and which files change. It never opens the
// database. A seed fixes the tasks and the faults, though not their timing.
package chaos

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

var (
	binary string

	seedFlag       = flag.Uint64("seed", 1, "picks the tasks and the faults")
	tasksFlag      = flag.Int("tasks", 200, "how many tasks to submit, not counting their descendants")
	faultsFlag     = flag.Int("faults", 14, "how many faults to cause")
	longFlag       = flag.Bool("long", false, "add the tasks and the faults that are costly, or that a busy machine can upset")
	onlyPlotsFlag  = flag.String("only-plots", "", "choose among these plots, separated by commas")
	onlyFaultsFlag = flag.String("only-faults", "", "choose among these faults, separated by commas")
)

func TestMain(m *testing.M) { rig.Main(m, &binary) }

func TestChaos(t *testing.T) {
	testkit.Slow(t, "runs real daemons for a minute")
	t.Parallel()
	for _, database := range []string{"sqlite", "postgres"} {
		t.Run(database, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, plan{
				binary: binary, postgres: database == "postgres", seed: *seedFlag, tasks: *tasksFlag, faults: *faultsFlag,
				long: *longFlag, onlyPlots: names(*onlyPlotsFlag), onlyFaults: names(*onlyFaultsFlag),
			})
			w.run()
			for _, broken := range slices.Sorted(maps.Keys(w.findings)) {
				examples := w.findings[broken]
				t.Errorf("%s, %d times:\n%s", broken, len(examples), strings.Join(examples[:min(len(examples), 5)], "\n"))
			}
			for _, name := range slices.Sorted(maps.Keys(w.counts)) {
				t.Logf("%6d %s", w.counts[name], name)
			}
		})
	}
}

func names(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
}

// A finding is a way to break a promise.
type finding string

const (
	lost          finding = "an accepted task or its result was lost"
	undone        finding = "an answered stop or a reported end was undone"
	processed     finding = "a process lived or a file changed after the end was confirmed"
	called        finding = "a request or a batch was open after the end was confirmed"
	unrecorded    finding = "a paid call is missing from the ledger"
	batchTwice    finding = "a batch was created twice"
	runTwice      finding = "work was started again unasked"
	early         finding = "work started before its condition held"
	hidden        finding = "a task completed, and hid a failure"
	miscounted    finding = "a parent's counts, cost or receipt are not those of its children"
	overspent     finding = "a cap on cost was passed"
	nameTwice     finding = "two live tasks had one name"
	answeredTwice finding = "a question took two answers"
	escaped       finding = "a confined agent wrote outside its directory"
	unhalted      finding = "a race or a routine went on when it should have halted"
	misnoticed    finding = "a notice was wrong, or came too soon"
	unnoticed     finding = "a notice never came"
	paidTwice     finding = "an answered row was paid for again"
	unshared      finding = "the rows of a group did not share a batch"
	impolite      finding = "a crawl asked for what it may not, or for too much at once"
	storedTwice   finding = "equal pages were both stored"
	stuck         finding = "a task is stuck"
	faulty        finding = "longrein reported a fault of its own"
)

type plan struct {
	binary        string
	postgres      bool
	seed          uint64
	tasks, faults int
	long          bool
	// onlyPlots and onlyFaults, if set, name those to choose from.
	onlyPlots, onlyFaults []string
	// until, if set, ends the run as soon as it is found.
	until finding
}

// world is one run.
type world struct {
	plan
	*testing.T

	ctx      context.Context
	end      context.CancelFunc
	dir      string // holds a directory for each task
	nodes    []*node
	database *testkit.PostgresServer
	far      *farEnd
	notices  *inbox
	stories  []*story
	callCost float64      // of one answer from Anthropic, in dollars
	begun    atomic.Int64 // counts the stories
	progress atomic.Int64 // counts the tasks that have been seen to end

	mu       sync.Mutex
	findings map[finding][]string
	counts   map[string]int
}

// The workspaces that tasks are spread over. The last pays with credits.
var organizations = []string{"", "team", "metered"}

func newWorld(t *testing.T, p plan) *world {
	w := &world{plan: p, T: t, dir: t.TempDir(), findings: map[finding][]string{}, counts: map[string]int{}}
	w.ctx, w.end = context.WithCancel(t.Context())
	for i, plot := range w.choosePlots() {
		w.stories = append(w.stories, newStory(w, i, plot))
	}
	w.far = newFarEnd(w)
	w.startNodes()
	w.learnCallCost()
	w.notices = newInbox(w)
	return w
}

func (w *world) random(stream int) *rand.Rand { return rand.New(rand.NewPCG(w.seed, uint64(stream))) }

// deal returns n of the choices in a random order: each of them once, if there is room, and the rest by weight.
func deal[T any](r *rand.Rand, n int, choices []T, weight func(T) int) []T {
	var pool []T
	for _, choice := range choices {
		pool = append(pool, slices.Repeat([]T{choice}, weight(choice))...)
	}
	all := slices.Clone(choices)
	for len(all) < n {
		all = append(all, pool[r.IntN(len(pool))])
	}
	r.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all[:n]
}

// allows reports whether a plot or a fault is part of the run.
func (p plan) allows(only []string, name string, long bool) bool {
	return (p.long || !long) && (len(only) == 0 || slices.Contains(only, name))
}

func (w *world) report(what finding, format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.ctx.Err() == nil {
		w.findings[what] = append(w.findings[what], fmt.Sprintf(format, args...))
	}
	if what == w.until {
		w.end()
	}
}

func (w *world) count(name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.counts[name]++
}

// clients is how many stories are told at once, not counting those that only wait.
const clients = 32

func (w *world) run() {
	var telling sync.WaitGroup
	defer telling.Wait()
	defer w.end()
	// The faults let the stories begin, so that the two keep pace with each other.
	turns, busy := make(chan *story, w.tasks), make(chan struct{}, clients)
	telling.Go(func() {
		for s := range turns {
			busy <- struct{}{}
			w.begun.Add(1)
			telling.Go(func() { s.tell(sync.OnceFunc(func() { <-busy })) })
		}
	})
	w.causeFaults(turns)
	w.awaitEnds()
	w.notices.awaitLast()
	if w.ctx.Err() == nil {
		w.audit()
	}
}
