//go:build linux

package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// agentUser has one real agent, set up for a scripted model.
type agentUser struct {
	*user

	agent    string
	settings string // the agent's own file
	// scripted is the model of any agent but Codex, and open lets either model past a gate.
	scripted *testkit.AgentModel
	open     func(gate string)
}

func newAgentUser(tb testing.TB, agent string) *agentUser {
	tb.Helper()
	if agent == api.KindCodex {
		u := newCodexUser(tb, "")
		return &agentUser{user: u, agent: agent, settings: u.codexConfig(), open: u.model.Open}
	}
	model := testkit.NewAgentModel(tb)
	u := newUser(tb, "")
	return &agentUser{user: u, agent: agent, settings: u.rig.InstallAgent(agent, model.URL), scripted: model, open: model.Open}
}

// eachACPAgent runs a test on Claude, and on each other agent that has been installed, as by "make test-agents".
func eachACPAgent(t *testing.T, test func(*agentUser), besides ...string) {
	t.Parallel()
	agents := append([]string{"claude"}, besides...)
	for _, agent := range []string{"gemini", "opencode", "qwen"} {
		if os.Getenv(rig.AgentVariable(agent)) != "" {
			agents = append(agents, agent)
		}
	}
	for _, agent := range agents {
		t.Run(agent, func(t *testing.T) {
			t.Parallel()
			test(newAgentUser(t, agent))
		})
	}
}

func eachAgent(t *testing.T, test func(*agentUser)) { eachACPAgent(t, test, api.KindCodex) }

func (u *user) submitAgent(agent string, in api.CodexInput) (api.Task, error) {
	u.Helper()
	u.run("list") // It starts the daemon.
	if in.Continue == "" {
		in.Cwd = u.project
	}
	req := testkit.Must(client.NewRequest(api.KindAgent, api.AgentInput{Agent: agent, CodexInput: in}))
	req.Env = u.env
	t, _, err := u.client.Submit(u.Context(), req)
	return t, err
}

// start returns the id of a new task.
func (u *agentUser) start(in api.CodexInput) string {
	u.Helper()
	if u.agent == api.KindCodex {
		return u.startCodex(in)
	}
	t, err := u.submitAgent(u.agent, in)
	if err != nil {
		u.Fatal(err)
	}
	return t.ID
}

// complete returns the id of a task that has completed.
func (u *agentUser) complete(in api.CodexInput) string {
	u.Helper()
	id := u.start(in)
	u.reaches(id, api.Completed)
	return id
}

func (u *agentUser) output(id string) string {
	return strings.TrimSpace(testkit.Must(u.client.Output(u.Context(), id, api.OutputRequest{})).Text)
}

func (u *agentUser) entries(id string, sort api.EntryType) []api.Entry {
	return slices.DeleteFunc(u.transcriptPage(id).Entries, func(entry api.Entry) bool { return entry.Type != sort })
}

// awaitWrites waits until a task has made these files.
func (u *agentUser) awaitWrites(id string, names ...string) {
	u.Helper()
	for _, name := range names {
		u.until(id, "writes "+name, func(api.Task) bool { return testkit.ReadIfThere(u.file(name)) != "" })
	}
}

// recall returns the prompts that the model has when a task's thread goes on.
func (u *agentUser) recall(id string) string {
	u.Helper()
	return u.output(u.complete(api.CodexInput{Prompt: "@recall", Continue: id}))
}

func TestEveryAgentEditsAndHasItsFailedCommandRecorded(t *testing.T) {
	eachAgent(t, func(u *agentUser) {
		u.repository()
		const failing = `echo broken; sh -c "exit 3"`
		id := u.complete(api.CodexInput{Worktree: true, Prompt: script("@run "+failing, "@run echo fine > ran.txt", "@say Done.")})
		u.equal("the output", u.output(id), "Done.")
		u.equal("the steps", u.stepsOf(id), []string{"command: " + failing + " = 3", "command: echo fine > ran.txt = 0"})
		u.equal("the failed command's output", strings.TrimSpace(u.entries(id, api.EntryCommand)[0].Output), "broken")
		result := u.result(id)
		u.equal("the summary", *result.Transcript, api.TranscriptSummary{
			Commands: 2, FailedCommands: 1, LastFailed: &api.FailedCommand{Command: failing, ExitCode: new(3)},
		})
		u.equal("what was committed", u.shell("git show --format= --name-only "+result.Branch), "ran.txt")

		id = u.complete(api.CodexInput{Prompt: script("@patch "+u.file("made.txt")+" hello", "@say Made.")})
		edits := u.entries(id, api.EntryEdit)
		if len(edits) != 1 || !slices.Equal(edits[0].Paths, []string{"made.txt"}) || edits[0].Failed {
			u.Errorf("the edits: %+v", edits)
		}
		u.equal("files_changed", u.result(id).FilesChanged, []string{"made.txt"})
		u.contains(u.run("diff", id), "+++ b/made.txt", "+hello")
		u.equal("what is new in the project", u.shell("git status --porcelain; find . -name .git -prune -o -type d -empty -print"), "?? made.txt")
	})
}

func TestEveryAgentTakesASteer(t *testing.T) {
	eachAgent(t, func(u *agentUser) {
		// Claude would not give up a request that waits at the gate, so the command must outlast the steer's way to it.
		u.run("config", "set", "agents.claude.command", `sh -c '"$0" | tee said' `+u.root+"/bin/claude-agent-acp")
		id := u.start(api.CodexInput{Prompt: script("@run echo x > begun; until [ -e go ]; do sleep 0.05; done", "@gate never", "@say The old way.")})
		u.awaitWrites(id, "begun")
		testkit.Must(u.client.Steer(u.Context(), id, "@say The new way."))
		if u.agent == "claude" {
			u.until(id, "has passed the steer on", func(api.Task) bool { return strings.Contains(u.read("said"), `"injected"`) })
		}
		u.shell("touch go")
		t := u.reaches(id, api.Completed)
		u.equal("the output", u.output(id), "The new way.")
		u.equal("the steer", u.result(id).Steers[0].Status, api.SteerDelivered)
		u.equal("its entries", len(u.entries(id, api.EntrySteer)), 1)
		u.equal("attempts", t.Attempts, 1)
	})
}

// Without a sandbox, no namespace ends what the agent leaves.
func TestEveryAgentIsStoppedAndThenRecalls(t *testing.T) {
	eachAgent(t, func(u *agentUser) {
		u.unsandboxed()
		var id string
		for _, sandbox := range []string{api.SandboxFullAccess, api.SandboxWorkspaceWrite} {
			files := []string{"session-" + sandbox, "background-" + sandbox, "stubborn-" + sandbox}
			id = u.start(api.CodexInput{Sandbox: sandbox, Continue: id, Prompt: script(
				"Remember "+sandbox+".",
				"@say Starting.",
				"@start "+writer(files[1]),
				"@run setsid -f sh -c '"+writer(files[0])+`' >/dev/null 2>&1 </dev/null; trap "" TERM; `+writer(files[2]),
			)})
			u.awaitWrites(id, files...)
			u.says(id, "Starting.")
			stopped := u.stop("interrupt", id)
			u.assertStill(files...)
			if stop := stopped.Task.Stop; stopped.Outcome != api.OutcomeInterrupted || stop.ConfirmedAt == nil || stop.ProcessesKilled < 3 {
				u.Errorf("in %s: %s, %+v", sandbox, stopped.Outcome, stop)
			}
			u.equal("the output", u.output(id), "Starting.")
		}
		recalled := u.recall(id)
		u.contains(recalled, "Remember "+api.SandboxFullAccess, "Remember "+api.SandboxWorkspaceWrite)
		u.equal("times that the history is repeated", strings.Count(recalled, "Starting."), 2)
	})
}

func TestEveryAgentGoesOnAfterTheDaemonIsKilled(t *testing.T) {
	eachAgent(t, func(u *agentUser) {
		command := "[ -e again ] || " + writer("log")
		id := u.start(api.CodexInput{Prompt: script("The password is marzipan.", "@run "+command, "@say Finished.")})
		u.awaitWrites(id, "log")
		testkit.Until(u, "the command is in the transcript", func() bool { return len(u.transcriptPage(id).Running) > 0 })
		u.crash()
		testkit.Until(u, "nothing is left of the agent", func() bool { return len(u.work()) == 0 })
		u.shell("touch again")
		u.run("list")
		t := u.reaches(id, api.Completed)
		u.equal("attempts", t.Attempts, 2)
		u.contains(u.stepsOf(id)[0], "command: "+command, "(cut off)")
		if u.agent != api.KindCodex { // Codex's own sandbox leaves empty folders when it is killed.
			u.equal("the project's files", u.shell("ls -A"), "again\nlog")
		}
		u.assertStill("log")
		u.contains(u.recall(id), "marzipan")
	})
}
