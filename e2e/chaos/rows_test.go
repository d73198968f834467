//go:build linux

package chaos

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// rowsJob is one command that labels a file, and is repeated after each kill -9 of its daemon.
type rowsJob struct {
	*testing.T
	*rig.Home

	providers *testkit.Providers
	command   []string
	// paid has, for each row that was seen with its answer, how often it had been answered by then.
	paid map[string]int
}

const (
	jobRows = 600 // more than a page
	// rowSlots is how many direct calls can be in flight.
	rowSlots = 4
)

func TestRowsThroughKills(t *testing.T) {
	testkit.Slow(t, "kills real daemons")
	t.Parallel()
	for stream, test := range []struct {
		provider, via string
		postgres      bool
	}{
		{"anthropic", api.ViaBatch, false},
		{"openai", api.ViaBatch, true},
		{"anthropic", api.ViaDirect, false},
	} {
		t.Run(test.provider+" "+test.via, func(t *testing.T) {
			t.Parallel()
			url := ""
			if test.postgres {
				url = testkit.Postgres(t)
			}
			job := newRowsJob(t, url, "-p", test.provider, "--via", test.via)
			kills := job.killUntilWritten(rand.New(rand.NewPCG(*seedFlag, uint64(stream))))
			again := job.audit()
			t.Logf("%d kills, %d batches, %d answers given again", kills, len(job.providers.Batches()), again)
			if test.via == api.ViaBatch && again > 0 || again > kills*rowSlots {
				t.Errorf("%d answers were given again, after %d kills", again, kills)
			}
		})
	}
}

func newRowsJob(t *testing.T, databaseURL string, flags ...string) *rowsJob {
	j := &rowsJob{T: t, Home: rig.NewHome(t, binary, databaseURL), providers: testkit.NewProviders(t), paid: map[string]int{}}
	j.Set(append(j.providers.Env(), fmt.Sprint("LONGREIN_PROMPT_CONCURRENCY=", rowSlots))...)
	file := "n\n"
	for n := range jobRows {
		file += fmt.Sprintln(n)
	}
	testkit.WriteFile(t, j.Project+"/rows.csv", file)
	j.command = append([]string{"prompt", "@instant\n@say {{n}}", "--rows", "rows.csv", "--name", "job", "-o", "out.csv"}, flags...)
	t.Cleanup(func() { _ = j.Command(binary, "daemon", "stop", "--force").Run() })
	return j
}

// killUntilWritten kills sooner after a life in which the job got further, and later after one in which it did not.
// So the kills are spread over all its steps, however slow the machine is.
func (j *rowsJob) killUntilWritten(random *rand.Rand) (kills int) {
	life, stage := 50*time.Millisecond, ""
	for !testkit.Exists(j.Project + "/out.csv") {
		daemon := j.awaitDaemon()
		repeat := j.Command(binary, j.command...)
		if err := repeat.Start(); err != nil {
			j.Fatal(err)
		}
		for until := time.Now().Add(life/2 + time.Duration(random.Int64N(int64(life)))); time.Now().Before(until) && !testkit.Exists(j.Project+"/out.csv"); {
			time.Sleep(5 * time.Millisecond)
		}
		_ = repeat.Process.Kill()
		_ = syscall.Kill(daemon, syscall.SIGKILL)
		_ = repeat.Wait()
		testkit.Until(j, "the daemon has died", func() bool { return !rig.Alive(daemon) })
		kills++

		j.awaitDaemon()
		group, _ := j.Client.Get(j.Context(), "job")
		if now := fmt.Sprint(group.Children[api.Queued]/100, group.Children[api.Completed]/100, len(j.providers.Batches())); now != stage {
			stage, life = now, max(life/2, 20*time.Millisecond)
		} else {
			life *= 2
		}
		// A kill just before a batch is created leaves the job to look for that for 90 s.
		if life > 10*time.Minute {
			j.Fatalf("%s: %+v", stuck, group)
		}
		j.notePaid()
	}
	return kills
}

func (j *rowsJob) awaitDaemon() (pid int) {
	testkit.Until(j, "a daemon serves", func() bool {
		_ = j.Command(binary, "list").Run()
		d, err := j.Client.Daemon(j.Context())
		pid = d.PID
		return err == nil
	})
	return pid
}

func rowPrompt(n string) string { return "@instant\n@say " + n }

func (j *rowsJob) notePaid() {
	results, _ := j.Command(binary, "results", "job").Output() // There may be no group yet.
	records, _ := csv.NewReader(strings.NewReader(string(results))).ReadAll()
	answered := j.providers.Answered()
	for _, record := range records {
		if prompt := rowPrompt(record[0]); record[2] == string(api.Completed) && j.paid[prompt] == 0 {
			j.paid[prompt] = answered[prompt]
		}
	}
}

// audit repeats the command a last time, checks its file, and counts the answers that the provider gave more than once.
func (j *rowsJob) audit() (again int) {
	if first := testkit.ReadFile(j.Project + "/out.csv"); strings.Count(first, "\n") != jobRows+1 {
		j.Errorf("the file was not whole:\n%s", first)
	}
	if out, err := j.Command(binary, append(j.command, "--wait")...).CombinedOutput(); err != nil {
		j.Fatalf("the last repeat: %v\n%s", err, out)
	}
	records := testkit.Must(csv.NewReader(strings.NewReader(testkit.ReadFile(j.Project + "/out.csv"))).ReadAll())
	testkit.Equal(j, "lines", len(records), jobRows+1)
	answered := j.providers.Answered()
	for i, record := range records[1:] {
		testkit.Equal(j, "a row", fmt.Sprint(record[:3]), fmt.Sprint([]any{i, i, api.Completed}))
		prompt := rowPrompt(record[0])
		if paid := j.paid[prompt]; answered[prompt] == 0 || paid > 0 && answered[prompt] > paid {
			j.Errorf("%s: row %d was answered %d times, and had its answer after %d", runTwice, i, answered[prompt], paid)
		}
		again += answered[prompt] - 1
	}
	testkit.Equal(j, "drafts that were left", len(testkit.Must(filepath.Glob(j.Project+"/.longrein-*-*.tmp"))), 0)
	return again
}
