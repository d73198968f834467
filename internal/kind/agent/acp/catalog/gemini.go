package catalog

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

func gemini() Profile {
	report := regexp.MustCompile(`(?s)^Output: (.*?)(?:\nExit Code: (\d+))?(\nSignal: \w+)?(?:\nBackground PIDs: [\d, ]+)?\nProcess Group PGID: \d+$`)
	return Profile{
		// In a folder that it does not trust, Gemini refuses the mode that runs tools unasked.
		Name: "gemini", Title: "Gemini", Command: []string{"gemini", "--acp", "--skip-trust"},
		Package: "@google/gemini-cli",
		Login:   `Run "gemini" and sign in, or set GEMINI_API_KEY`,

		Prepare: func(p Place, l *Launch) {
			l.Args = append(l.Args, "--debug") // Only then does it give a command's exit code.
			l.Args = append(l.Args, allowOtherServers(geminiHome(p), filepath.Join(p.Dir, ".gemini"), "gemini-extension.json")...)
		},
		Files: geminiFiles,

		FreeModes:     []string{"yolo", "autoEdit"},
		AskingMode:    "default",
		ModelFlag:     "--model",
		Tokens:        TokensInReply,
		ThoughtsApart: true,

		Outcome: func(update gjson.Result, text string) (string, *int) {
			parts := report.FindStringSubmatch(text)
			switch {
			case parts == nil && update.Get("sessionUpdate").Str == "tool_call":
				return "", nil // The text describes the command.
			case parts == nil:
				return text, nil
			case parts[3] != "":
				return parts[1] + parts[3], digits(parts[2])
			}
			return strings.TrimPrefix(parts[1], "(empty)"), digits(cmp.Or(parts[2], "0"))
		},
		EditsShowDiff: true,
		OwnText:       regexp.MustCompile(`^\[MODE_UPDATE\] \w+$|^\*\*\*\*\n`),
		Retrying:      regexp.MustCompile(`^(\[Retry \d+/\d+\]|_\[Stream interrupted)`),
		Refused:       regexp.MustCompile(`^Path not in workspace|denied by policy`),
	}
}

func geminiHome(p Place) string { return filepath.Join(p.folder("GEMINI_CLI_HOME"), ".gemini") }

func geminiFiles(p Place) Files {
	home := geminiHome(p)
	history := geminiHistory(home, p.Dir)
	return Files{
		Homes:   []string{home, filepath.Join(home, "tmp", "background-processes")},
		History: []string{history},
		Login:   inside(home, "oauth_creds.json", "google_accounts.json", "gemini-credentials.json"),
		Obeyed: slices.Concat(
			inside(home, "settings.json", "GEMINI.md", "system.md", ".env", "trustedFolders.json", "trusted_hooks.json",
				"extensions", "hooks", "policies", "skills", "agents", "commands", "acknowledgments", "tmp/bin"),
			inside(history, "memory", geminiMarker),
		),
		Project: []string{".gemini", ".agents", "GEMINI.md"},
	}
}

// geminiMarker is the file that names the directory whose history a folder holds.
const geminiMarker = ".project_root"

// geminiHistory returns the folder in which Gemini keeps a directory's history. If there is
// none it marks a new one, which Gemini then finds: one that it chose in the sandbox would be lost.
func geminiHistory(home, dir string) string {
	all := filepath.Join(home, "tmp")
	registry, _ := os.ReadFile(filepath.Join(home, "projects.json"))
	if name := gjson.GetBytes(registry, "projects").Map()[dir].Str; filepath.IsLocal(name) {
		return filepath.Join(all, name)
	}
	entries, _ := os.ReadDir(all)
	for _, entry := range entries {
		owner, _ := os.ReadFile(filepath.Join(all, entry.Name(), geminiMarker))
		if strings.TrimSpace(string(owner)) == dir {
			return filepath.Join(all, entry.Name())
		}
	}
	history := filepath.Join(all, fmt.Sprintf("%.40s-%.4x", strings.ToLower(dashed(filepath.Base(dir))), sha256.Sum256([]byte(dir))))
	if os.MkdirAll(history, 0o700) == nil { // The caller makes it too, and reports a failure.
		_ = os.WriteFile(filepath.Join(history, geminiMarker), []byte(dir), 0o600)
	}
	return history
}
