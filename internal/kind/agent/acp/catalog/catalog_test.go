package catalog

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/testkit"
)

func TestSettingReplacesTheProgramAndKeepsItsWays(t *testing.T) {
	for _, c := range []struct{ agent, setting, command, title string }{
		{"gemini", "npx @google/gemini-cli", "npx @google/gemini-cli --acp --skip-trust", "Gemini"},
		{"opencode", "opencode acp --pure", "opencode acp --pure", "opencode"},
		{"flash", "gemini -m flash", "gemini -m flash --acp --skip-trust", "Gemini"},
		{"own", "own serve", "own serve", "own"},
	} {
		settings := config.New("/nowhere", func(name string) string {
			return map[string]string{config.AgentCommand(c.agent).Env(): c.setting}[name]
		})
		p := testkit.Must(Lookup(settings, strings.ToUpper(c.agent)))
		testkit.Equal(t, c.setting, []string{p.Name, strings.Join(p.Command, " "), p.Title}, []string{c.agent, c.command, c.title})
	}
}

func TestFilesFollowTheAgentsVariables(t *testing.T) {
	for variable, p := range map[string]Profile{"CLAUDE_CONFIG_DIR": claude(), "GEMINI_CLI_HOME": gemini(), "XDG_DATA_HOME": opencode(), "QWEN_HOME": qwen()} {
		moved := t.TempDir()
		files := p.Files(Place{Dir: t.TempDir(), Env: map[string]string{"HOME": t.TempDir(), variable: moved}})
		for _, path := range append(files.History, files.Login...) {
			testkit.Equal(t, path+" is under "+variable, strings.HasPrefix(path, moved), true)
		}
	}
}

func TestGeminiKeepsTheHistoryThatItHas(t *testing.T) {
	home := t.TempDir()
	testkit.WriteFile(t, filepath.Join(home, "projects.json"), `{"projects": {"/a/app": "app", "/b/app": "../escape"}}`)
	testkit.Equal(t, "a known directory", geminiHistory(home, "/a/app"), filepath.Join(home, "tmp", "app"))
	made := geminiHistory(home, "/b/app")
	testkit.Equal(t, "the folder of a new one", filepath.Dir(made), filepath.Join(home, "tmp"))
	testkit.Equal(t, "its marker", testkit.ReadFile(filepath.Join(made, geminiMarker)), "/b/app")
}

func TestOpencodeGetsAPasswordAndKeepsTheUsersSettings(t *testing.T) {
	launch := Launch{Env: map[string]string{"OPENCODE_CONFIG_CONTENT": `{"model": "mine", "mcp": {"other": {"enabled": true}}}`}}
	opencode().Prepare(Place{}, &launch)
	testkit.Equal(t, "its settings", launch.Env["OPENCODE_CONFIG_CONTENT"], `{"mcp":{"longrein":{"enabled":false},"other":{"enabled":true}},"model":"mine"}`)
	testkit.Equal(t, "the password's length", len(launch.Env["OPENCODE_SERVER_PASSWORD"]), 26)
}

func TestExitCodeIsGivenOnlyWhereItIsKnown(t *testing.T) {
	for _, c := range []struct {
		profile      Profile
		update, text string
		want         *int
	}{
		{claude(), `{"_meta":{"claudeCode":{"toolResponse":{"stdout":"","backgroundTaskId":"b"}}}}`, "", nil},
		{claude(), `{"status":"completed","rawOutput":"Exit code 3\nwas printed"}`, "", nil},
		{gemini(), `{}`, "Output: Exit Code: 3\nwas printed\nProcess Group PGID: 7", new(0)},
		{gemini(), `{}`, "Output: (empty)\nSignal: 9\nProcess Group PGID: 7", nil},
		{gemini(), `{}`, "Command moved to background (PID: 7).", nil},
		{opencode(), `{"rawOutput":{"metadata":{"exit":null}}}`, "", nil},
	} {
		_, got := c.profile.Outcome(gjson.Parse(c.update), c.text)
		testkit.Equal(t, c.update+c.text, got, c.want)
	}
}
