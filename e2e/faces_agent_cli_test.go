//go:build linux

package e2e

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// hostile would retitle a terminal, clear it and turn a line round.
const hostile = "\x1b]0;owned\a\x1b[2J\u202e"

func (u *user) lacksCodes(texts ...string) {
	u.Helper()
	for _, text := range texts {
		u.lacks(text, "\x1b", "\a", "\u202e", `\u001b`)
	}
}

// watch starts a command, and returns a wait for some text on its standard error, and one for its end.
func (u *user) watch(args ...string) (says func(text string) string, end func() outcome) {
	path := u.TempDir() + "/stderr"
	file := testkit.Must(os.Create(path))
	u.Cleanup(func() { _ = file.Close() })
	var stdout strings.Builder
	cmd := u.command(binary, args...)
	cmd.Stdout, cmd.Stderr = &stdout, file
	if err := cmd.Start(); err != nil {
		u.Fatal(err)
	}
	says = func(text string) string {
		u.Helper()
		testkit.Until(u, "it says "+text, func() bool { return strings.Contains(testkit.ReadFile(path), text) })
		return testkit.ReadFile(path)
	}
	return says, func() outcome {
		_ = cmd.Wait()
		return outcome{stdout: stdout.String(), stderr: testkit.ReadFile(path), code: cmd.ProcessState.ExitCode()}
	}
}

func TestWaitShowsWhatTheAgentDoesAsItHappens(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	const check = "seq 101 130; test -e fixed"
	says, end := u.watch("agent", " Codex ", "--wait", "--title", "Mend", script(
		"@run "+awaitFile("go"), "@run "+check, "@patch fixed yes", "@run "+check, "@escalate touch ../outside", "@say All mended."))
	u.lacks(says("running  until"), "exit 0")
	u.touch("go")
	ended := end()
	u.equal("standard output", ended.stdout, "All mended.\n")
	u.contains(ended.stderr, "command  "+check+" (exit 1)\n         | 121\n", "edit     add fixed", "denied   run outside its sandbox: touch ../outside")
	u.lacks(ended.stderr, "| 120", "All mended.")

	id := u.run("list", "-q", "--kind", "codex")
	for _, short := range []string{ended.stderr, u.run("show", id), u.run("wait", id), u.connect().call("codex_wait", args{"ids": id}).text} {
		u.contains(short, "3 commands (1 failed), 1 edit, 1 denial", "last failed: "+check+" (exit 1, and passed later)", "denied: run outside its sandbox")
	}
	transcript := u.run("transcript", id)
	u.contains(transcript, check+" (exit 1)", "| 101", "message  All mended.")
	u.equal("the JSON is done", decode[api.Transcript](t, u.run("transcript", "-f", "--json", id)).Done, true)
	u.equal("standard error with --json", u.exits(0, "codex", "--wait", "--json", "@run false").stderr, "")
	u.contains(u.exits(1, "transcript", u.sh("true")).stderr, "has no transcript")
}

func TestWaitGoesOnThroughApprovals(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	says, end := u.watch("codex", "--ask", "--wait", script("@escalate touch ../first", "@escalate touch ../second", "@say Done."))
	allowFirst := regexp.MustCompile(`Allow it: longrein (.*)`).FindStringSubmatch(says("Deny it"))[1]
	id := u.run("list", "-q")
	waitSays, endWait := u.watch("wait", id)
	followSays, endFollow := u.watch("transcript", "-f", id)
	u.contains(waitSays(allowFirst), "touch ../first")
	followSays(allowFirst)
	u.contains(u.run("list"), "[needs an approval]")
	u.contains(u.run("show", id), "touch ../first", allowFirst)
	u.contains(u.exits(1, "answer", id, "yes").stderr, allowFirst, "no text gives")
	u.contains(u.exits(0, strings.Fields(allowFirst)...).stderr, "Allowed, this once: run outside its sandbox: touch ../first")

	says("| run outside its sandbox: touch ../second")
	u.contains(u.exits(1, strings.Fields(allowFirst)...).stderr, "now asks another", "touch ../second")
	u.equal("the output after a denial", u.run("answer", id, "--deny", "--wait"), "Done.")
	u.equal("the exit codes", []int{end().code, endWait().code, endFollow().code}, []int{0, 0, 0})
	u.equal("what was made", []bool{testkit.Exists(u.home + "/first"), testkit.Exists(u.home + "/second")}, []bool{true, false})
	u.contains(u.exits(1, "answer", id, "--allow").stderr, "has no question")
}

func TestAnswerGoesOnWithATaskThatHasEnded(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	asked := u.exits(3, "codex", "--wait", "@ask Which colour?").stderr
	failed := u.run("list", "-q")
	u.contains(asked, "needs an answer", "| Which colour?\n  | - Red\n  | - Blue", "longrein answer "+failed+" TEXT")
	u.contains(u.shell("echo '@say Green it is.' | longrein answer --wait "+failed+" -"), "Green it is.")

	completed := u.codex(script("@ask Which size?", "@run true"), "--wait")
	u.contains(u.run("list", "--limit", "1"), "completed", "[needs an answer]", "Which size?")
	u.env["SIZE"] = "from the answerer"
	answered := u.exits(0, "answer", completed, "@run echo $SIZE")
	next := strings.Fields(answered.stdout)[0]
	u.contains(answered.stderr, "task "+next+" continues its thread")
	u.says(next, "from the answerer")
	u.lacks(u.run("list"), "needs an answer")
}

func TestAgentCommandNamesItsAgentOnce(t *testing.T) {
	t.Parallel()
	u := newAgentUser(t, "claude")
	u.repository()
	first := u.run("agent", "Claude", "-q", "--wait", "@run exit 3\n@say Remember quince.")
	u.contains(u.run("list"), "agent:claude")
	u.contains(u.run("show", first), "1 command (1 failed)", "last failed: exit 3")
	u.equal("with no name", u.run("agent", "--continue", first, "--wait", "@say two", "words"), "two words")
	u.contains(u.exits(2, "agent", "--continue", first, "cluade", "Go on").stderr, `is with claude, and not with "cluade"`)
	u.equal("with its name", u.run("agent", "claude", "--thread-id", u.result(first).ThreadID, "--wait", "@say named"), "named")
	for _, how := range [][]string{{"--continue", first}, {"--agent", "claude"}} {
		u.equal("the reviewer", u.result(u.run(append([]string{"review", "-q", "--wait", "@say Fine."}, how...)...)).Agent, "claude")
	}
	u.contains(u.exits(1, "codex", "--continue", first, "more").stderr, "that thread is with claude")

	h := u.connect()
	next := h.call("agent_spawn", args{"continue": first, "prompt": "@say over MCP", "wait_s": 50})
	u.equal("a model's follow-up", []string{next.Agent, next.Output}, []string{"claude", "over MCP"})
	u.equal("the project's newest task", h.call("codex_status", nil).Tasks[0].ID, next.ID)
	u.connect().call("agent_spawn", args{"agent": "claude", "prompt": "later", "run_at": "1h"})
	u.equal("another conversation's tasks that cancel_all takes", h.call("cancel_all", args{"kind": "agent"}).Cancelled, 0)

	b := u.browse(u.dashboard())
	b.open("/tasks/" + first)
	b.sees("#request", "claude")
	b.sees("#transcript", "Remember quince.", "Last failed: exit 3")
	b.sees("#changes", "No file has changed")
}

func TestAgentCommandMistakes(t *testing.T) {
	u := newIdleUser(t)
	for want, line := range map[string][]string{
		"NAME is one of: claude, codex": {"agent"},
		"needs NAME, and then PROMPT":   {"agent", "Fix the test"},
		"needs PROMPT after the name":   {"agent", "gemini"},
		"it is empty":                   {"codex", "--continue", "", "more"},
		"one of TEXT, --allow and":      {"answer", "1a2b3c4d"},
		"answer needs one of":           {"answer", "1a2b3c4d", "--allow", "yes"},
	} {
		u.contains(u.exits(2, line...).stderr, want)
	}
	u.contains(u.exits(1, "agent", "cluade", "Fix it").stderr, `Did you mean "claude"?`)
	u.contains(u.exits(1, "agent", "codx", "Fix it").stderr, `Did you mean "codex"?`)
	u.contains(u.exits(1, "agent", "--continue", u.sh("true"), "more").stderr, "has no thread")
	u.contains(u.exits(1, "agent", "--thread-id", "nope", "more").stderr, "no task has the thread")
	u.run("config", "set", "agents.mine.command", "mine --acp")
	u.contains(u.run("__complete", "agent", ""), "claude\ncodex\n", "mine\n")
	h := u.connect()
	h.refused("agent_spawn", args{"prompt": "x"}, api.CodeInvalid, "agent: is required")
	h.refused("codex_status", args{"include": "diff"}, api.CodeInvalid, "ids: is required")
}

func TestAnAgentsCodesReachNoFace(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	h := u.connect("CLAUDE_CODE_SESSION_ID=s")
	id := h.call("codex_spawn", args{"ask": true, "title": "Codes", "prompt": script(
		"@run echo '"+hostile+"said'; false", "@escalate true '"+hostile+"' hidden\rshown")}).ID
	u.awaitQuestion(id)
	hook := u.shell(`echo '{"session_id": "s", "hook_event_name": "PostToolUse"}' | longrein hook`)
	looked := h.call("codex_status", args{"ids": id, "include": "transcript"}).text
	u.contains(hook, "asked a question", "hidden shown")
	u.lacks(hook, "ended")
	u.contains(looked, "said", "hidden shown")
	u.lacksCodes(hook, looked, u.run("list"), u.run("show", id))

	b := u.browse(u.dashboard())
	b.open("/tasks/" + id)
	b.sees(".asking", "hidden shown")
	u.lacksCodes(b.eval("document.body.textContent"))

	denied, transcript := u.exits(0, "answer", id, "--deny", "--wait"), u.exits(0, "transcript", id)
	u.contains(transcript.stdout, "said", "hidden shown")
	u.lacksCodes(denied.stderr, transcript.stdout, transcript.stderr, u.run("show", id))
	u.lacksCodes(u.exits(3, "codex", "--wait", script("@run echo '"+hostile+"'; false", "@ask Which"+hostile+"?")).stderr)
}
