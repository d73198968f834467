//go:build linux

package bench

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

var (
	jobSize   = flag.Int("job", 10_000, "how many tasks a large job has")
	jobRounds = flag.Int("job-rounds", 3, "how often each side of a comparison of jobs takes its turn")
)

func prompts(n int, text string) []api.SubmitRequest {
	return slices.Repeat([]api.SubmitRequest{testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: text}))}, n)
}

func chained(tasks []api.SubmitRequest) []api.SubmitRequest {
	for i := 1; i < len(tasks); i++ {
		tasks[i].After = []api.Dependency{{ID: fmt.Sprint("#", i)}}
	}
	return tasks
}

func (d *daemon) group(tasks []api.SubmitRequest) string {
	req := testkit.Must(client.NewRequest(api.KindGroup, api.GroupInput{Tasks: tasks}))
	req.Env = d.Env
	t, _, err := d.Client.Submit(d.b.Context(), req)
	check(err)
	return t.ID
}

func (d *daemon) ends(id string, want api.Status) {
	for t := (api.Task{Status: api.Running}); !t.Settled(); {
		t = testkit.Must(d.Client.Wait(d.b.Context(), api.WaitRequest{IDs: []string{id}, TimeoutS: new(600.0)})).Tasks[0]
		if t.Settled() && t.Status != want {
			d.b.Fatalf("the job is %s: %+v", t.Status, t.Error)
		}
	}
}

// effort is the samples of some work, in seconds. The daemon's time on a core drifts less than the clock's, but leaves out PostgreSQL's.
type effort struct{ wall, cpu []float64 }

func (e *effort) measure(d *daemon, work func()) {
	before := cpuSeconds(d.pid)
	e.wall = append(e.wall, timed(work)/1000)
	e.cpu = append(e.cpu, cpuSeconds(d.pid)-before)
}

func (e *effort) compare(b *testing.B, measure, other string, theirs *effort, want target) {
	compare(b, measure, "s", median(e.wall), other, median(theirs.wall), want)
	compare(b, "The same, in the daemon's CPU time", "s", median(e.cpu), other, median(theirs.cpu), want)
}

// On each side a hundred prompts are running, and the rest are queued.
func BenchmarkJobStop(b *testing.B) {
	eachDatabase(b, func(b *testing.B, database func() string) {
		url := database()
		d := startDaemon(b, url, concurrency(workers))
		await := func(what string, times chan time.Time) {
			for range workers {
				testkit.Receive(b, what, times)
			}
		}
		var job, bulk effort
		for range *jobRounds {
			id := d.group(prompts(*jobSize, "hold"))
			await("a call", d.model.called)
			job.measure(d, func() {
				testkit.Must(d.Client.Cancel(b.Context(), id))
				d.ends(id, api.Cancelled)
			})
			await("a hang-up", d.model.hungUp)

			together(*jobSize, func() { d.prompt("hold", nil) })
			await("a call", d.model.called)
			bulk.measure(d, func() {
				reply := testkit.Must(d.Client.CancelAll(b.Context(), api.CancelAllRequest{Status: "live"}))
				if reply.Cancelled != *jobSize || reply.Unconfirmed != 0 {
					b.Fatalf("the reply is %+v", reply)
				}
			})
			await("a hang-up", d.model.hungUp)
		}
		job.compare(b, fmt.Sprintf("Stopping a job of %d, %s", *jobSize, databaseName(url)), "a bulk cancel", &bulk, target{most: 1.5})
	})
}

// The small job runs before and after each large one.
func BenchmarkJobOfTenTimesTheChildren(b *testing.B) {
	shapes := map[string]func(int) []api.SubmitRequest{
		"wide":  func(n int) []api.SubmitRequest { return prompts(n, "hello") },
		"chain": func(n int) []api.SubmitRequest { return chained(prompts(n, "hello")) },
	}
	for shape, tasks := range shapes {
		b.Run(shape, func(b *testing.B) {
			eachDatabase(b, func(b *testing.B, database func() string) {
				url := database()
				d := startDaemon(b, url, concurrency(workers))
				var submitting, running [2]effort
				for range *jobRounds {
					for _, side := range []int{0, 1, 0} {
						var id string
						submitting[side].measure(d, func() { id = d.group(tasks([]int{*jobSize / 10, *jobSize}[side])) })
						running[side].measure(d, func() { d.ends(id, api.Completed) })
					}
				}
				what := fmt.Sprintf("%d prompts, %s, %s", *jobSize, shape, databaseName(url))
				submitting[1].compare(b, "Submitting "+what, "a tenth", &submitting[0], target{most: 12})
				running[1].compare(b, "Running "+what, "a tenth", &running[0], target{most: 12})
			})
		})
	}
}

// Another workspace submits and cancels a task again and again, and the slowest of its calls counts.
func BenchmarkJobBesideAnotherWorkspace(b *testing.B) {
	eachDatabase(b, func(b *testing.B, database func() string) {
		url := database()
		d := startDaemon(b, url, concurrency(workers))
		testkit.Must(d.Client.CreateOrganization(b.Context(), "other"))
		other, later := d.Client.In("other"), prompts(1, "hello")[0]
		later.RunAt = new(time.Now().Add(24 * time.Hour))
		during := func(what string, work func()) {
			var calls []float64
			var calling sync.WaitGroup
			done := make(chan struct{})
			calling.Go(func() {
				for {
					var t api.Task
					var err error
					calls = append(calls, timed(func() { t, _, err = other.Submit(b.Context(), later) }))
					check(err)
					calls = append(calls, timed(func() { testkit.Must(other.Cancel(b.Context(), t.ID)) }))
					select {
					case <-done:
						return
					case <-time.After(50 * time.Millisecond):
					}
				}
			})
			var whole effort
			stopCalling := sync.OnceFunc(func() {
				close(done)
				calling.Wait()
			})
			defer stopCalling()
			whole.measure(d, work)
			stopCalling()
			b.Logf("%s: %.2f s of the daemon's CPU time", what, whole.cpu[0])
			compare(b, fmt.Sprintf("Another workspace's slowest call during the %s of %d, %s", what, *jobSize, databaseName(url)), "s",
				slices.Max(calls)/1000, "all of that", whole.wall[0], target{})
		}
		var id string
		d.model.refusing.Store(true)
		during("submission", func() { id = d.group(prompts(*jobSize, "hold")) })
		d.ends(id, api.Failed)
		d.model.refusing.Store(false)
		during("retry", func() { testkit.Must(d.Client.Retry(b.Context(), id)) })
		during("stop", func() {
			testkit.Must(d.Client.Cancel(b.Context(), id))
			d.ends(id, api.Cancelled)
		})
		during("prune", func() { testkit.Must(d.Client.Prune(b.Context(), api.PruneRequest{IDs: []string{id}})) })
	})
}

// cpuSeconds adds up a process's user and system time, which the kernel counts in hundredths.
func cpuSeconds(pid int) float64 {
	_, rest, _ := strings.Cut(testkit.ReadIfThere(fmt.Sprintf("/proc/%d/stat", pid)), ") ")
	var user, system float64
	testkit.Must(fmt.Sscan(strings.Join(strings.Fields(rest)[11:13], " "), &user, &system))
	return (user + system) / 100
}
