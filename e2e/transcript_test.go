//go:build linux

package e2e

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

// startCodex submits a task through the client, and returns its id.
func (u *user) startCodex(in api.CodexInput, tweaks ...func(*api.SubmitRequest)) string {
	u.Helper()
	u.run("list") // It starts the daemon.
	if in.Continue == "" {
		in.Cwd = u.project
	}
	req := testkit.Must(client.NewRequest(api.KindCodex, in))
	req.Env = u.env
	for _, tweak := range tweaks {
		tweak(&req)
	}
	t, _, err := u.client.Submit(u.Context(), req)
	if err != nil {
		u.Fatal(err)
	}
	return t.ID
}

func (u *user) transcriptPage(id string) api.Transcript {
	return testkit.Must(u.client.Transcript(u.Context(), id, api.TranscriptRequest{}))
}

// stepsOf gives a line for each entry of a transcript but its messages.
func (u *user) stepsOf(id string) (lines []string) {
	for _, entry := range u.transcriptPage(id).Entries {
		line := fmt.Sprint(entry.Type, ": ", strings.Split(entry.Text, "\n")[0])
		if entry.ExitCode != nil {
			line += fmt.Sprint(" = ", *entry.ExitCode)
		}
		if entry.CutOff {
			line += " (cut off)"
		}
		if entry.Type != api.EntryMessage {
			lines = append(lines, line)
		}
	}
	return lines
}

func TestTranscriptHasWhatCodexDid(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newCodexUser(t, db)
		u.env["SERVICE_KEY"] = "marzipan-1234"
		steps := []string{
			"@say Looking.",
			`@run echo "it's broken" marzipan-1234; exit 3`,
			"@patch made.txt hello",
			"@run seq 100000",
			"@escalate touch ../outside",
			"@patch ../outside.txt hello",
			"@run touch ../refused",
			"@say Done.",
		}
		// Some steps are known only from Codex's log, which is read beside its other reports. So each waits for the entry of the last.
		var gated []string
		for i, step := range steps {
			gated = append(gated, fmt.Sprint("@gate ", i), step)
		}
		id := u.startCodex(api.CodexInput{Prompt: script(gated...)})
		for i := range steps {
			u.until(id, fmt.Sprintf("has %d entries", i), func(api.Task) bool { return len(u.transcriptPage(id).Entries) >= i })
			u.model.Open(fmt.Sprint(i))
		}
		u.reaches(id, api.Completed)
		u.equal("the steps", u.stepsOf(id), []string{
			`command: echo "it's broken" [redacted]; exit 3 = 3`,
			"edit: add made.txt",
			"command: seq 100000 = 0",
			"denied: run outside its sandbox: touch ../outside",
			"denied: add " + u.home + "/outside.txt, which its sandbox forbids",
			"command: touch ../refused = 1",
		})
		page := u.transcriptPage(id)
		entries := page.Entries
		u.equal("the messages", []string{entries[0].Text, entries[len(entries)-1].Text}, []string{"Looking.", "Done."})
		u.equal("a command's output", entries[1].Output, "it's broken [redacted]\n")
		u.equal("an edit's paths", entries[2].Paths, []string{"made.txt"})
		if long := entries[3].Output; !strings.HasPrefix(long, "1\n2\n") || !strings.HasSuffix(long, "\n100000\n") || len(long) > 16<<10 {
			t.Errorf("a long output is %d bytes: %.40q", len(long), long)
		}
		u.equal("the page's end", fmt.Sprint(page.NextAfter, page.Total, page.Done), "8 8 true")
		u.equal("the summary", *u.result(id).Transcript, api.TranscriptSummary{
			Commands: 3, FailedCommands: 2, LastFailed: &api.FailedCommand{Command: "touch ../refused", ExitCode: new(1)}, Edits: 1, Denials: 2,
			Denied: []string{"run outside its sandbox: touch ../outside Its reason: the script says so", "add " + u.home + "/outside.txt, which its sandbox forbids"},
		})
		u.equal("something was written outside", testkit.Exists(u.home+"/outside") || testkit.Exists(u.home+"/outside.txt"), false)

		second := testkit.Must(u.client.Transcript(u.Context(), id, api.TranscriptRequest{After: 1, Limit: 2}))
		u.equal("a later page", second.Entries, entries[1:3])
		u.equal("its end", fmt.Sprint(second.NextAfter, second.Done), "3 false")
	})
}

// Codex's log is switched on by variables that many programs read.
func TestCodexsCommandsHaveTheCallersLogVariables(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.env["RUST_LOG"], u.env["HIDDEN"] = "debug", "shown"
	u.addCodexConfig("[shell_environment_policy]\nexclude = ['HIDDEN']\nset = { ADDED = 'added' }")
	const show = `echo "<$RUST_LOG ${LOG_FORMAT-none} ${HIDDEN-none} $ADDED>"`
	for _, login := range []string{"true", "false"} {
		call := `@call exec_command {"login": ` + login + `, "cmd": ` + strconv.Quote(show) + `}`
		u.contains(u.run("codex", "--wait", call), "<debug none none added>")
	}
}

func TestTranscriptHasWhatCodexsOwnRulesForbid(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	testkit.WriteFile(t, u.home+"/.codex/rules/own.rules", `prefix_rule(pattern = ["touch"], decision = "forbidden")`)
	id := u.startCodex(api.CodexInput{Prompt: "@run touch made"})
	u.reaches(id, api.Completed)
	u.equal("the steps", u.stepsOf(id), []string{"denied: touch made"})
}

func TestTranscriptKeepsWhatAStopOrACrashCutOff(t *testing.T) {
	for name, end := range map[string]func(u *user, id string){
		"stop": func(u *user, id string) { u.stop("interrupt", id) },
		"crash": func(u *user, id string) {
			u.crash()
			u.run("list")
			u.reaches(id, api.Completed)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newCodexUser(t, "")
			id := u.startCodex(api.CodexInput{Prompt: script("@run true", "@start sleep 300", "@drip Half a thou")})
			u.says(id, "Half a thou")
			u.until(id, "shows what is under way", func(api.Task) bool {
				running := u.transcriptPage(id).Running
				return len(running) > 0 && running[0].Text == "sleep 300"
			})
			end(u, id)
			u.equal("the steps", u.stepsOf(id), []string{"command: true = 0", "command: sleep 300 (cut off)"})
			u.contains(fmt.Sprint(u.transcriptPage(id).Entries), "Half a thou")
			u.equal("what is under way at the end", u.transcriptPage(id).Running, []api.Entry{})
			u.equal("the summary", *u.result(id).Transcript, api.TranscriptSummary{Commands: 2})
		})
	}
}
