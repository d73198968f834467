//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

// group submits a group of shell scripts.
func (u *user) group(req api.SubmitRequest, scripts ...string) string {
	var in api.GroupInput
	for _, script := range scripts {
		in.Tasks = append(in.Tasks, testkit.Must(client.NewRequest(api.KindCommand, u.scriptInput(script))))
	}
	return u.accepted(api.KindGroup, in, req)[:8]
}

// awaitLine starts a command, and returns once it has written text to either stream. finish waits for it, and returns all that it wrote.
func (u *user) awaitLine(line, text string) (finish func() string) {
	cmd := u.command("/bin/sh", "-c", "exec "+line+" 2>&1")
	pipe := testkit.Must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		u.Fatal(err)
	}
	var all strings.Builder
	chars := bufio.NewScanner(pipe)
	chars.Split(bufio.ScanRunes)
	for !strings.HasSuffix(all.String(), text) {
		if !chars.Scan() {
			u.Fatalf("%s ended without %q:\n%s", line, text, all.String())
		}
		all.WriteString(chars.Text())
	}
	return func() string {
		for chars.Scan() {
			all.WriteString(chars.Text())
		}
		_ = cmd.Wait() // Its words say how it ended.
		return all.String()
	}
}

func TestCommandLineShowsAJobAsOneThing(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	ship := u.run("run", "-q", "--name", "Ship", "--shell", `
		longrein run --name lint --wait -- false
		longrein run --name build --shell 'longrein run --name deep -- sleep 300'
		longrein run --name publish --after build --after-failure lint -- true`)
	testkit.Until(t, "the job is all there", func() bool { return len(strings.Fields(u.run("list", "-q"))) == 5 })
	u.reaches("deep", api.Running)
	build, lint := u.show("build").ShortID, u.show("lint").ShortID

	folded := u.run("list")
	u.equal("the rows", strings.Count(folded, "\n"), 1)
	u.contains(folded, "NAME", "Ship", "1/3 ended, 1 failed")
	u.equal("the rows with --all", strings.Count(u.run("list", "--all"), "\n"), 5)
	u.equal("the rows of one parent", strings.Count(u.run("list", "--parent", " SHIP "), "\n"), 3)
	u.equal("the tasks in JSON", len(decode[api.ListReply](t, u.run("list", "--json")).Tasks), 5)
	for _, status := range []string{"failed", "ended"} {
		u.contains(u.run("list", "--status", status), lint, "PARENT", ship)
	}
	u.contains(u.run("show", "ship"), "3 children: 1 scheduled, 1 running, 1 failed", "├─ "+lint+" (lint) failed",
		"│  └─ "+u.show("deep").ShortID, "(publish) scheduled and waiting for task "+build+" to complete")
	u.contains(u.run("__complete", "cancel", ""), "Ship\t", ship+"\t")
	u.contains(u.run("run", "--dry-run", "--after", "build,deep", "--after-end", "ship", "--", "true"), "tasks build, deep to complete, and task ship to end")

	u.contains(u.run("stop", "ship"), "(Ship) cancelled (3 tasks stopped with it; ")
	u.contains(u.run("show", "deep"), "task "+ship+" (Ship), which it is part of, was stopped")
	u.contains(u.exits(1, "prune", "deep").stderr, "a job is pruned whole")
	later := u.sh("true", "--after-end", "ship", "--at", "1h")
	u.contains(u.run("prune", "ship"), "Kept task "+ship+": task "+later+" comes after it")
	u.run("cancel", later)
	u.contains(u.run("prune", "ship"), "Pruned 5 tasks.")
}

func TestTreeOfALargeJobLeadsWithItsFailures(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.run("list")
	id := u.group(api.SubmitRequest{}, append([]string{"exit 7"}, strings.Split(strings.Repeat(",sleep 300", 500), ",")[1:]...)...)
	u.until(id, "a child has failed", func(t api.Task) bool { return t.Children[api.Failed] == 1 && t.Children[api.Running] > 0 })
	_, tree, _ := strings.Cut(u.run("show", id), "├─ ")
	lines := strings.Split(tree, "\n")
	u.equal("the lines", len(lines), 21)
	u.contains(lines[0], "failed", "exit 7")
	u.contains(lines[1], "running")
	u.contains(lines[20], "and 481 more: longrein list --parent "+id)
	u.contains(u.run("cancel", id), "500 tasks stopped with it")
}

func TestWaitShowsAJobsProgressAndItsQuestions(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.model.Otherwise(script("@escalate touch ../outside", "@say Done."))
	testkit.WriteFile(t, u.file("job.sh"), "longrein run -- true; longrein run -- longrein codex --ask --name asker Go")
	started := u.awaitLine("longrein run --name top --wait -- sh job.sh", "Deny it")
	u.until("top", "has one child that has ended", func(t api.Task) bool { return t.Children[api.Completed] == 1 })
	piped := u.awaitLine("longrein wait top", "Deny it")
	onTerminal := u.awaitLine(`env TERM=xterm script -qec 'longrein wait top' /dev/null`, "has 1 open question")
	u.contains(u.run("list"), "[has 1 open question]")
	u.contains(u.run("show", "top"), "(asker) asks for approval", "touch ../outside")
	u.contains(u.connect().call("codex_wait", args{"ids": "top"}).text, "ended early", "touch ../outside", `"child_questions":1`)

	u.run("answer", "asker", "--deny")
	for _, said := range []string{started(), piped()} {
		u.equal("how often the question is shown", strings.Count(said, "(asker) asks for approval"), 1)
		u.contains(said, "(top): ", "(top) completed", "children: 2/2 ended")
		u.lacks(said, "█", "\x1b")
	}
	u.contains(onTerminal(), strings.Repeat("█", 15)+"\x1b[m"+strings.Repeat("░", 15)+" 1/2 ended")
}

func TestAWaitStaysWithTheTaskThatHadTheName(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	old := u.sh("echo $WORD; sleep 300", "--name", "server")
	u.says(old, "\n")
	following := u.awaitLine("longrein logs -f server", "\n")
	u.env["WORD"] = "anew"
	again := u.run("again", "-q", "server")
	u.says(again, "anew")
	u.contains(following(), old+" (server) cancelled")
	u.equal("the name's task", u.show("server").ShortID, again)
	u.run("stop", "server")
}

func TestRunTakesInputAndGivesTheProgramsExitCode(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.equal("bytes through a task", u.shell(`printf 'a\0\377' | longrein run --stdin - --wait -- od -An -tx1`), "61 00 ff")
	u.equal("a file through a task", u.shell(`seq 50000 > n; longrein run --stdin n --wait --shell 'wc -l'`), "50000")
	for line, code := range map[string]int{
		"true": 0, "exit 42": 42, "kill -KILL $$": 137, "kill -34 $$": 162,
		"longrein run -- false": 125, "longrein run --wait -- false; true": 0, "longrein wait $(longrein run -q -- false); exit 9": 9,
	} {
		u.exits(code, "run", "--wait", "--exit-code", "--shell", line)
	}
	u.exits(125, "run", "--wait", "--exit-code", "--timeout", "0.05", "--grace", "0", "--", "sleep", "300")
	u.equal("a retried command's output", u.run("run", "--wait", "--retries", "2", "--retry-delay", "0", "--shell", "echo try; test -e seen || ! touch seen"), "try\ntry")
	for _, amount := range []string{"5", "$5", " 5.00 "} {
		u.equal("the cap", *u.show(u.sh("true", "--max-cost", amount)).MaxCostUSD, 5.0)
	}
}

func TestLogsTailShowsTheLastLines(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh("seq -f 'é%g' 30000", "--wait")
	for _, n := range []int{0, 1, 10, 5000, 30000, 99999} {
		u.equal(fmt.Sprint("the last ", n), u.run("logs", "--tail", strconv.Itoa(n), id) == u.shell("seq -f 'é%g' 30000 | tail -n "+strconv.Itoa(n)), true)
	}
	u.equal("a line with no end", u.run("logs", "-n", "1", u.sh("printf 'a\nb'", "--wait")), "b")
	u.equal("past a gap", u.run("logs", "-n", "2", u.sh("head -c 20000000 /dev/zero; echo; echo a; echo b", "--wait")), "a\nb")

	live := u.sh("seq 3; " + awaitFile("go") + "; echo 4")
	u.says(live, "3")
	following := u.awaitLine("longrein logs -f --tail 1 "+live, "3\n")
	u.touch("go")
	u.equal("what is followed", following()[:4], "3\n4\n")
}

func TestErrorsSpeakOfFlagsAndLocalTimes(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.env["TZ"] = "Asia/Tokyo"
	u.sh("true", "--name", "held", "--at", "1h")
	for line, want := range map[string]string{
		"run -- no_such_run_at":                                     `PROGRAM: there is no "no_such_run_at"`,
		"run --by 2020-01-01T00:00:00Z -- true":                     "--by: Wed 2020-01-01 09:00:00 JST has passed",
		"run --after held --after-end nobody -- true":               `--after-end: no task "nobody"`,
		"run --input-from nobody -- true":                           `--input-from: no task "nobody"`,
		"run --parent held --independent -- true":                   "--independent: cannot go with --parent;",
		"run --name HELD -- true":                                   `or use "longrein again" to stop`,
		"run --retry-delay 5 -- true":                               "--retry-delay: has no effect without",
		"run --max-cost 1e12 -- true":                               "--max-cost: must be",
		"run --grace 1h -- true":                                    "--grace: ",
		"run --after= -- true":                                      "--after has an empty id",
		"run --exit-code -- true":                                   "--exit-code needs --wait",
		"list --parent nobody":                                      `--parent: no task "nobody"`,
		"show nobody":                                               `longrein: no task "nobody"`,
		"reschedule held --at 2090-01-01T00:00:00Z --by 2089-01-01": "--at: Sun 2090-01-01 09:00:00 JST is after the deadline",
	} {
		got := u.try(strings.Fields(line)...)
		u.equal(line+" fails", got.code != 0, true)
		u.contains(got.stderr, want)
	}
	u.contains(u.exits(1, "run", "--json", "--by", "2020-01-01T00:00:00Z", "--", "true").stdout, `"deadline: 2020-01-01T00:00:00Z has passed`)
}
