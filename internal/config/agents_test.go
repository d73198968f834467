package config

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestAgentCommandsAsPeopleWriteThem(t *testing.T) {
	for value, want := range map[string]string{
		`goose acp`:                         `["goose" "acp"]`,
		`'/opt/my agent/run' --name "a b"`:  `["/opt/my agent/run" "--name" "a b"]`,
		`["/opt/my agent/run", "--acp"]`:    `["/opt/my agent/run" "--acp"]`,
		`env MODE=acp agent $HOME; nothing`: `["env" "MODE=acp" "agent" "$HOME;" "nothing"]`,
		`MODE=acp agent`:                    "refused",
		`./agent`:                           "refused",
		`agent "open`:                       "refused",
		`'' acp`:                            "refused",
	} {
		words, err := commandLine(value)
		got := fmt.Sprintf("%q", words)
		if err != nil {
			got = "refused"
		}
		testkit.Equal(t, value, got, want)
	}
}

func TestEachAgentHasASettingOfItsOwn(t *testing.T) {
	c := settingsFrom(t, "[Agents.My_Agent]\ncommand = 'old'\n", nil)
	c.getenv = os.Getenv
	t.Setenv("LONGREIN_AGENTS_FROM_ENV_COMMAND", "other acp")
	mine := testkit.Must(Lookup("agents.my-agent.command"))
	if err := c.Set(mine, "new --acp"); err != nil {
		t.Fatal(err)
	}
	testkit.Equal(t, "the file", testkit.ReadFile(c.home.Config()), "[Agents.My_Agent]\ncommand = 'new --acp'\n")
	testkit.Equal(t, "the agents", c.Agents(), []string{"from-env", "my-agent"})
	testkit.Equal(t, "from the environment", testkit.Must(AgentCommand("from-env").Get(c)), CommandLine{"other", "acp"})
	testkit.Equal(t, "unknown keys", c.Unknown(), []string{})
	listed := testkit.Must(c.List())
	testkit.Equal(t, "the last that is listed", listed[len(listed)-1].Value, "new --acp")

	if err := c.Unset(mine); err != nil {
		t.Fatal(err)
	}
	testkit.Equal(t, "the agents that are left", c.Agents(), []string{"from-env"})
}

func TestCodexHasNoAgentCommand(t *testing.T) {
	if _, err := Lookup("agents.Codex.command"); !strings.Contains(fmt.Sprint(err), "codex.bin") {
		t.Errorf("got %v", err)
	}
}
