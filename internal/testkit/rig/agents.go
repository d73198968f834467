//go:build linux

package rig

import (
	"os"
	"strings"

	"github.com/longrein/longrein/internal/testkit"
)

// realAgent is how to point an agent at a scripted model, and at nothing else on the network. URL stands for the model's.
type realAgent struct {
	program            string
	env                []string
	settings, contents string // a file in the user's home
}

var realAgents = map[string]realAgent{
	"claude": {
		program:  "claude-agent-acp",
		env:      []string{"ANTHROPIC_BASE_URL=URL", "ANTHROPIC_API_KEY=dummy", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1", "CLAUDE_CODE_MAX_RETRIES=0"},
		settings: ".claude/settings.json", contents: `{}`,
	},
	"gemini": {
		program:  "gemini",
		env:      []string{"GOOGLE_GEMINI_BASE_URL=URL", "GEMINI_API_KEY=dummy"},
		settings: ".gemini/settings.json",
		contents: `{"model": {"name": "gemini-2.5-flash"}, "security": {"auth": {"selectedType": "gemini-api-key"}}, "privacy": {"usageStatisticsEnabled": false}}`,
	},
	"opencode": {
		program: "opencode",
		env: []string{
			"OPENCODE_DISABLE_MODELS_FETCH=1", "OPENCODE_DISABLE_AUTOUPDATE=1", "OPENCODE_DISABLE_DEFAULT_PLUGINS=1", "npm_config_registry=http://127.0.0.1:1",
		},
		settings: ".config/opencode/opencode.json",
		contents: `{"model": "scripted/usual", "enabled_providers": ["scripted"], "provider": {"scripted": {
			"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": "URL/v1", "apiKey": "dummy"},
			"models": {"other": {}, "usual": {"cost": {"input": 4, "output": 20}, "limit": {"context": 200000, "output": 8000}}}}}}`,
	},
	"qwen": {
		program:  "qwen",
		env:      []string{"OPENAI_BASE_URL=URL/v1", "OPENAI_API_KEY=dummy", "OPENAI_MODEL=usual"},
		settings: ".qwen/settings.json",
		contents: `{"security": {"auth": {"selectedType": "openai"}}, "privacy": {"usageStatisticsEnabled": false},
			"memory": {"enableManagedAutoMemory": false}, "ui": {"enableFollowupSuggestions": false}}`,
	},
}

// AgentVariable returns the variable that says where an agent's program is.
func AgentVariable(name string) string { return "LONGREIN_TEST_AGENT_" + strings.ToUpper(name) }

// InstallAgent puts the real claude, gemini, opencode or qwen on the PATH, set up
// for the [testkit.AgentModel] at url. It returns the file that has the agent's settings.
func (h *Home) InstallAgent(name, url string) (settings string) {
	h.tb.Helper()
	agent := realAgents[name]
	programs := map[string]string{
		agent.program: testkit.Need(h.tb, AgentVariable(name), "the real "+name),
		"node":        testkit.Need(h.tb, "LONGREIN_TEST_NODE22", "Node.js 22"),
	}
	_ = os.MkdirAll(h.Root+"/bin", 0o755) // The link reports on it.
	for program, path := range programs {
		link := h.Root + "/bin/" + program
		_ = os.Remove(link) // Codex may have brought an older Node.js.
		if err := os.Symlink(path, link); err != nil {
			h.tb.Fatal(err)
		}
	}
	for _, variable := range agent.env {
		h.Set(strings.Replace(variable, "=URL", "="+url, 1))
	}
	settings = h.Env["HOME"] + "/" + agent.settings
	testkit.WriteFile(h.tb, settings, strings.Replace(agent.contents, `"URL`, `"`+url, 1))
	return settings
}
