package catalog

import (
	"path/filepath"
	"slices"

	"github.com/tidwall/gjson"
)

func qwen() Profile {
	return Profile{
		Name: "qwen", Title: "Qwen", Command: []string{"qwen", "--acp"},
		Package: "@qwen-code/qwen-code",
		Login:   `Run "qwen" and sign in, or set OPENAI_API_KEY`,

		Prepare: func(p Place, l *Launch) {
			l.Args = append(l.Args, allowOtherServers(qwenHome(p), filepath.Join(p.Dir, ".qwen"), "qwen-extension.json")...)
		},
		Files: qwenFiles,

		FreeModes:  []string{"yolo", "auto-edit"},
		AskingMode: "default",
		ModelFlag:  "--model",
		Tokens:     TokensInMessages,

		Outcome: func(update gjson.Result, text string) (string, *int) {
			if result := update.Get("rawOutput"); result.Get("output").Exists() {
				return result.Get("output").Str, number(result.Get("exitCode"))
			}
			return text, nil
		},
	}
}

func qwenHome(p Place) string { return p.folder("QWEN_HOME", ".qwen") }

func qwenFiles(p Place) Files {
	home := qwenHome(p)
	state := home
	if p.getenv("QWEN_RUNTIME_DIR") != "" {
		state = p.folder("QWEN_RUNTIME_DIR")
	}
	history := filepath.Join(state, "projects", dashed(p.Dir))
	return Files{
		Homes: []string{home, state}, History: []string{history}, Login: inside(home, "oauth_creds.json"),
		Obeyed: slices.Concat(
			inside(home, "settings.json", "QWEN.md", "AGENTS.md", "system.md", "output-language.md", ".env", "trustedFolders.json",
				"extensions", "hooks", "rules", "memories", "skills", "agents", "commands"),
			inside(history, "memory"),
		),
		Project: []string{".qwen", ".agents", ".mcp.json", "QWEN.md", "AGENTS.md"},
	}
}
