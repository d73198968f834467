//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// mendsOnce is a check that fails until there is a file "mended", and whose output has the scripted model make that.
const mendsOnce = `test -e mended || { echo "@run touch mended"; exit 7; }`

func (u *user) verdict(id string) string {
	check := u.result(id).Check
	return fmt.Sprint(check.Passed, " ", check.Rounds, " ", *check.ExitCode)
}

func TestAgentGoesOnUntilItsCheckPasses(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	settings := testkit.ReadFile(u.codexConfig())
	id := u.startCodex(api.CodexInput{Worktree: true, Prompt: "@say Done.", Setup: "echo ready", Check: mendsOnce})
	u.reaches(id, api.Completed)
	u.equal("the verdict", u.verdict(id), "true 2 0")
	u.equal("the steps", u.stepsOf(id), []string{"setup: echo ready = 0", "check: " + mendsOnce + " = 7", "command: touch mended = 0", "check: " + mendsOnce + " = 0"})
	result := u.result(id)
	u.equal("the commit that was checked", result.Check.Commit, u.shell("git rev-parse "+result.Branch))
	u.equal("files_changed", result.FilesChanged, []string{"mended"})
	u.equal("the user's Codex settings", testkit.ReadFile(u.codexConfig()), settings)

	next := u.startCodex(api.CodexInput{Continue: id, Prompt: "@run rm mended", CheckRounds: 1})
	u.equal("a follow-up that breaks it", u.reaches(next, api.Failed).Error.Code+" "+u.verdict(next), "check_failed false 1 7")
	u.run("retry", next)
	u.reaches(next, api.Completed)
	u.equal("after a retry", u.verdict(next), "true 2 0")
	u.lacks(fmt.Sprint(u.stepsOf(next)), "setup")
}

func TestOutputOfACheckKeepsItsOrder(t *testing.T) {
	eachAgent(t, func(u *agentUser) {
		u.repository()
		id := u.start(api.CodexInput{Prompt: "@say Done.", Check: `for n in $(seq 100); do printf "$n"; printf ' ' >&2; done; echo`})
		u.reaches(id, api.Completed)
		u.contains(u.run("transcript", "--json", id), u.shell("seq -s ' ' 100"))
	})
}

func TestCheckHasNoMoreRightsThanCodex(t *testing.T) {
	for name, config := range map[string]string{
		"sandbox": "",
		"profile": "default_permissions = 'mine'\npermissions.mine = { extends = ':workspace', filesystem = { '~/hidden' = 'deny', ':slash_tmp' = 'read', ':tmpdir' = 'read' } }\n",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newCodexUser(t, "")
			u.repository()
			testkit.WriteFile(t, u.codexConfig(), config+testkit.ReadFile(u.codexConfig()))
			testkit.WriteFile(t, u.home+"/hidden", "marzipan")
			id := u.startCodex(api.CodexInput{Prompt: "@say Done.", Check: `touch inside ../outside .git/inside; cat ~/hidden; echo "log ${RUST_LOG-unset}"`})
			u.reaches(id, api.Completed)
			u.equal("what it wrote", u.shell("ls inside ../outside .git/inside 2>/dev/null || true"), "inside")
			entries := u.transcriptPage(id).Entries
			output := entries[len(entries)-1].Output
			u.contains(output, "Read-only file system", "log unset")
			u.equal("it read what the profile hides", strings.Contains(output, "marzipan"), config == "")
		})
	}
}

func TestCheckIsPartOfItsTask(t *testing.T) {
	hangsOnce := `test -e once || { touch once; setsid sh -c '` + writer("written") + `' & sleep 300; }`
	for name, test := range map[string]struct {
		end  func(u *user, id string)
		want api.Status
	}{
		"stop":  {func(u *user, id string) { u.stop("cancel", id) }, api.Cancelled},
		"crash": {func(u *user, _ string) { u.crash(); u.run("list") }, api.Completed},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newCodexUser(t, "")
			id := u.startCodex(api.CodexInput{Prompt: "@say Done.", Check: hangsOnce})
			u.awaitFiles("written")
			test.end(u, id)
			u.reaches(id, test.want)
			u.assertStill("written")
			u.equal("its first step", u.stepsOf(id)[0], "check: "+hangsOnce+" (cut off)")
			u.equal("it passed", u.result(id).Check.Passed, test.want == api.Completed)
			u.equal("requests to the model", len(u.model.Requests()), 1)
			if name == "stop" {
				u.equal("what is in the project", u.shell("ls -A"), "once\nwritten")
			}
		})
	}
}

func TestSetUpThatFailsCallsNoModelAndRunsAgain(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	id := u.startCodex(api.CodexInput{Worktree: true, Prompt: "@run ls", Setup: `test ! -e half || exit 9; touch half; test -e ~/mended || { echo no network; exit 3; }`})
	failure := u.reaches(id, api.Failed).Error
	u.contains(failure.Code+" "+failure.Message, "setup_failed", "status 3, saying: no network")
	u.equal("requests to the model", len(u.model.Requests()), 0)
	u.equal("branches and worktrees", u.shell("git branch --list 'longrein/*'; git worktree list | wc -l"), "1")

	u.shell("touch ~/mended")
	u.run("retry", id)
	u.reaches(id, api.Completed)
	u.contains(u.run("logs", id), "half")

	slow := u.startCodex(api.CodexInput{Worktree: true, Prompt: "@say never", Setup: "sleep 300"}, func(req *api.SubmitRequest) { req.TimeoutS = 0.5 })
	u.equal("a set-up that hangs", u.reaches(slow, api.Failed).Error.Code, api.FailTimeout)
	u.assertStill()
}
