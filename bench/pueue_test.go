//go:build linux

package bench

import (
	"bufio"
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

func peer(b *testing.B, name string) string {
	return testkit.Need(b, "LONGREIN_BENCH_PEERS", "pueue and Temporal") + "/" + name
}

func startPueue(b *testing.B) (*rig.Home, *os.Process) {
	home := rig.NewHome(b, binary, "")
	pueued, _ := home.Background(peer(b, "pueued"))
	testkit.Until(b, "pueue serves", func() bool { return home.Command(peer(b, "pueue"), "status").Run() == nil })
	return home, pueued
}

// startPipe makes a named pipe in dir, and reports when each line is written to it.
func startPipe(b *testing.B, dir string) (path string, written <-chan time.Time) {
	path = dir + "/started"
	check(syscall.Mkfifo(path, 0o600))
	file := testkit.Must(os.OpenFile(path, os.O_RDWR, 0))
	b.Cleanup(func() { _ = file.Close() })
	times := make(chan time.Time, 100)
	go func() {
		for lines := bufio.NewScanner(file); lines.Scan(); {
			times <- time.Now()
		}
	}()
	return path, times
}

// A step lasts from one script's start to the next one's. The first waits until the whole chain is stored.
func BenchmarkJobChainBesidePueue(b *testing.B) {
	const steps = 15
	ours := startDaemon(b, "")
	theirs, _ := startPueue(b)
	pipe, started := startPipe(b, ours.Root)
	gate := ours.Root + "/gate"
	check(syscall.Mkfifo(gate, 0o600))
	scripts := append([]string{"cat " + gate + "; echo >" + pipe}, slices.Repeat([]string{"echo >" + pipe}, steps)...)
	sides := []func(){
		func() {
			var tasks []api.SubmitRequest
			for _, script := range scripts {
				tasks = append(tasks, testkit.Must(client.NewRequest(api.KindCommand, api.CommandInput{Cwd: ours.Project, Argv: []string{"sh", "-c", script}})))
			}
			ours.group(chained(tasks))
		},
		func() {
			var after []string
			for _, script := range scripts {
				id := testkit.Must(theirs.Command(peer(b, "pueue"), slices.Concat([]string{"add", "-p"}, after, []string{"--", script})...).Output())
				after = []string{"--after", strings.TrimSpace(string(id))}
			}
		},
	}
	var gaps [2][]float64
	for range 3 {
		for i, submit := range sides {
			submit()
			check(os.WriteFile(gate, nil, 0o600))
			last := testkit.Receive(b, "the first step", started)
			for range steps {
				next := testkit.Receive(b, "a step", started)
				gaps[i] = append(gaps[i], ms(next.Sub(last)))
				last = next
			}
		}
	}
	compare(b, "A step of a chain of commands, p50", "ms", median(gaps[0]), "pueue", median(gaps[1]), target{most: 0.1})
}

// Both sides run the same script, which reports its own start through a named pipe.
// A cancel has ended when longrein's command exits, and when pueue's state file
// says so: its command exits before that.
func BenchmarkCommandLineBesidePueue(b *testing.B) {
	ours := startDaemon(b, "")
	theirs, pueued := startPueue(b)
	pipe, started := startPipe(b, ours.Root)
	script := "echo >" + pipe + "; exec sleep 300"

	sides := []struct {
		home          *rig.Home
		start, cancel []string
		ended         func(id string) bool
		starts, stops []float64
	}{
		{home: ours.Home, start: []string{binary, "run", "-q", "--", "sh", "-c", script}, cancel: []string{binary, "cancel"}, ended: func(string) bool { return true }},
		{home: theirs, start: []string{peer(b, "pueue"), "add", "-p", "--", script}, cancel: []string{peer(b, "pueue"), "kill"}, ended: func(id string) bool {
			var state struct {
				Tasks map[string]struct{ Status map[string]any }
			}
			_ = json.Unmarshal([]byte(testkit.ReadIfThere(theirs.Env["HOME"]+"/.local/share/pueue/state.json")), &state)
			return state.Tasks[id].Status["Done"] != nil
		}},
	}
	for range 25 {
		for i := range sides {
			s := &sides[i]
			anyPhase()
			began := time.Now()
			id := strings.TrimSpace(string(testkit.Must(s.home.Command(s.start[0], s.start[1:]...).Output())))
			s.starts = append(s.starts, ms(testkit.Receive(b, "the start", started).Sub(began)))
			anyPhase()
			s.stops = append(s.stops, timed(func() {
				check(s.home.Command(s.cancel[0], s.cancel[1], id).Run())
				testkit.Until(b, "the task has ended", func() bool { return s.ended(id) })
			}))
		}
	}
	compare(b, "CLI call to the command starting, p50", "ms", median(sides[0].starts), "pueue", median(sides[1].starts), target{most: 1.0 / 3})
	compare(b, "CLI cancel to a recorded final status, p50", "ms", median(sides[0].stops), "pueue", median(sides[1].stops), target{most: 1.0 / 3})
	compare(b, "Resident memory after those", "MiB", resident(ours.pid), "pueue", resident(pueued.Pid), target{})

	var left [2]float64
	for i, s := range sides {
		start := slices.Concat(s.start[1:len(s.start)-1], []string{"setsid sh -c '" + script + "' & sleep 300"})
		id := strings.TrimSpace(string(testkit.Must(s.home.Command(s.start[0], start...).Output())))
		testkit.Receive(b, "the start", started)
		check(s.home.Command(s.cancel[0], s.cancel[1], id).Run())
		testkit.Until(b, "the task has ended", func() bool { return s.ended(id) })
		for pid, command := range rig.Processes(s.home.Project) {
			if strings.Contains(command, "sleep 300") {
				left[i]++
				check(syscall.Kill(pid, syscall.SIGKILL))
			}
		}
	}
	b.Logf("Processes left by a stopped command whose child called setsid: longrein %.0f, pueue %.0f", left[0], left[1])
}

// anyPhase lets the next call fall anywhere in pueue's loop of 300 ms.
func anyPhase() { time.Sleep(rand.N(300 * time.Millisecond)) }
