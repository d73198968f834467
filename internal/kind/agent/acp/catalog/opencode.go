package catalog

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"regexp"
	"slices"

	"github.com/tidwall/gjson"
)

func opencode() Profile {
	return Profile{
		Name: "opencode", Title: "opencode", Command: []string{"opencode", "acp"},
		Package: "opencode-ai",
		Login:   `Run "opencode auth login", and see that "opencode run hello" works in that directory`,

		Prepare:    prepareOpencode,
		Restarts:   2, // Those that start together race to set up its database, and the loser exits.
		Files:      opencodeFiles,
		NotFolders: []string{"opencode.json", "opencode.jsonc"},

		FreeModes:   []string{"build"},
		AskingMode:  "build",
		ReportsCost: true,
		Tokens:      NoTokens, // It counts only those of a turn's last request.

		Outcome: func(update gjson.Result, text string) (string, *int) {
			return text, number(update.Get("rawOutput.metadata.exit"))
		},
		Refused:   regexp.MustCompile(`^The user has specified a rule which prevents`),
		LoggedOut: "OpenCode service failure",
	}
}

func prepareOpencode(p Place, l *Launch) {
	// It serves its sessions on a loopback port too, to anyone if it has no password.
	l.Env["OPENCODE_SERVER_PASSWORD"] = rand.Text()
	if p.Asks {
		l.Env["OPENCODE_PERMISSION"] = `{"bash":"ask","edit":"ask"}`
	}
	const variable = "OPENCODE_CONFIG_CONTENT"
	var settings map[string]any
	if json.Unmarshal([]byte(cmp.Or(l.Env[variable], "{}")), &settings) != nil || settings == nil {
		return // The user's own value is opencode's to report.
	}
	servers, _ := settings["mcp"].(map[string]any)
	if servers == nil {
		servers = map[string]any{}
	}
	servers[ownServer] = map[string]any{"enabled": false}
	settings["mcp"] = servers
	if p.Confined {
		settings["snapshot"] = false // Those are git repositories, whose settings its next run would obey.
		own, _ := settings["instructions"].([]any)
		settings["instructions"] = append(nameProjectFiles(p, l), own...)
		addIgnoreFiles(p, l)
	}
	text, _ := json.Marshal(settings) // It came from JSON.
	l.Env[variable] = string(text)
}

func opencodeFiles(p Place) Files {
	config, data, state, cache := p.xdg("opencode")
	files := Files{
		Homes:   []string{state, cache},
		History: []string{data}, // Its database and its login lie side by side.
		Obeyed: slices.Concat(
			[]string{config, p.folder("OPENCODE_CONFIG_DIR", ".opencode"), p.folder("OPENCODE_CONFIG", ".opencode")},
			inside(data, "bin", "snapshot", "repos", "worktree"),
		),
		Project: []string{".opencode", "opencode.json", "opencode.jsonc", ".agents", ".claude", "AGENTS.md", "CLAUDE.md"},
	}
	if !changesAreLost {
		files.Obeyed = append(files.Obeyed, inside(cache, "bin", "packages", "node_modules")...)
	}
	return files
}
