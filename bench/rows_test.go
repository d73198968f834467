//go:build linux

package bench

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// Rows go from file to file through a provider that answers at once. LONGREIN_BENCH_ROWS says how many, and
// LONGREIN_BENCH_EARLIER names a build of the first release, whose --each is given a hundredth as many files.
func BenchmarkRows(b *testing.B) {
	count := testkit.Must(strconv.Atoi(cmp.Or(os.Getenv("LONGREIN_BENCH_ROWS"), "100000")))
	for _, via := range []string{"batch", "direct"} {
		b.Run(via, func(b *testing.B) {
			what := fmt.Sprintf("%d rows, %s", count, via)
			before, _ := labelRows(b, count/10, via)
			seconds, memory := labelRows(b, count, via)
			after, _ := labelRows(b, count/10, via)
			compare(b, what, "s", seconds, "a tenth as many", (before+after)/2, target{most: 12})
			compare(b, what+", peak memory of the daemon and the command", "MiB", memory, "the limit", 200, target{most: 1})
			if earlier := os.Getenv("LONGREIN_BENCH_EARLIER"); earlier != "" {
				files := count / 100
				compare(b, what, "a second", float64(count)/seconds, "--each in the earlier build", float64(files)/labelFiles(b, earlier, files, via), target{least: 10})
			}
		})
	}
}

const labelPrompt = "@instant\nClassify this ticket:"

func ticket(n int) string {
	return fmt.Sprintf("Ticket %d: the export stops half-way and the page then asks me to sign in again", n)
}

func startLabeller(b *testing.B, program string) (home *rig.Home, daemonPID int) {
	home = rig.NewHome(b, program, "")
	home.Set(append(testkit.NewProviders(b).Env(), concurrency(workers))...)
	return home, home.Serve().Pid
}

// labelRows returns how long that took, and the sum of the two processes' peaks of memory, in MiB.
func labelRows(b *testing.B, count int, via string) (seconds, memory float64) {
	home, daemonPID := startLabeller(b, binary)
	file := bytes.NewBufferString("id,text\n")
	for n := range count {
		fmt.Fprintf(file, "%d,%s\n", n, ticket(n))
	}
	testkit.WriteFile(b, home.Project+"/rows.csv", file.String())
	cmd := home.Command(binary, "prompt", labelPrompt+"\n\n{{text}}\n"+`@say {"label": "bug"}`, "--rows", "rows.csv", "--via", via, "--wait", "-o", "out.csv",
		"--schema", `{"type": "object", "properties": {"label": {"enum": ["bug", "question"]}}, "required": ["label"]}`)
	check(cmd.Start())
	// The peak that the kernel reports at a child's end includes its parent's, from before the exec.
	done := make(chan error, 1)
	go func() { done <- cmd.Wait() }()
	var commandPeak float64
	seconds = timed(func() {
		for looks := time.Tick(50 * time.Millisecond); ; {
			select {
			case err := <-done:
				check(err)
				return
			case <-looks:
				commandPeak = max(commandPeak, peakMiB(cmd.Process.Pid))
			}
		}
	}) / 1000
	testkit.Equal(b, "labelled rows", strings.Count(testkit.ReadFile(home.Project+"/out.csv"), ",bug,completed,"), count)
	memory = peakMiB(daemonPID) + commandPeak
	check(syscall.Kill(daemonPID, syscall.SIGTERM))
	return seconds, memory
}

// peakMiB is 0 for a process that has gone.
func peakMiB(pid int) float64 {
	var kib float64
	_, _ = fmt.Sscan(rig.Status(pid, "VmHWM"), &kib)
	return kib / 1024
}

func labelFiles(b *testing.B, program string, count int, via string) (seconds float64) {
	home, _ := startLabeller(b, program)
	command := []string{"prompt", labelPrompt, "--via", via, "--wait", "--out", "out", "--each"}
	for n := range count {
		testkit.WriteFile(b, fmt.Sprint(home.Project, "/", n), ticket(n))
		command = append(command, strconv.Itoa(n))
	}
	seconds = timed(func() { check(home.Command(program, command...).Run()) }) / 1000
	testkit.Equal(b, "answers", len(testkit.Must(os.ReadDir(home.Project+"/out"))), count)
	return seconds
}
