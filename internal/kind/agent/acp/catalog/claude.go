package catalog

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/tidwall/gjson"
	"golang.org/x/text/unicode/norm"
)

func claude() Profile {
	return Profile{
		Name: "claude", Title: "Claude", Command: []string{"claude-agent-acp"},
		Package: "@agentclientprotocol/claude-agent-acp",
		Login:   `Run "claude auth login", or set ANTHROPIC_API_KEY`,

		Prepare: func(p Place, l *Launch) {
			settings := map[string]any{"deniedMcpServers": []any{map[string]any{"serverName": ownServer}}}
			options := map[string]any{"settings": settings}
			if p.BudgetUSD > 0 { // It reports its cost only when its turn ends.
				options["maxBudgetUsd"] = p.BudgetUSD
			}
			l.SessionMeta = map[string]any{"claudeCode": map[string]any{"options": options}}
		},
		Files: claudeFiles,

		FreeModes:   []string{"bypassPermissions", "acceptEdits"}, // Root is not offered the first.
		AskingMode:  "default",
		Efforts:     []string{"low", "medium", "high", "xhigh", "max"},
		HasFast:     true,
		ReportsCost: true,
		Tokens:      TokensInReply,

		Outcome: claudeOutcome,
		ErrorID: regexp.MustCompile(`^[0-9a-f]{8}-[0-9a-f-]{27}$`),
	}
}

func claudeFiles(p Place) Files {
	home := p.folder("CLAUDE_CONFIG_DIR", ".claude")
	history := filepath.Join(home, "projects", claudeProject(p.Dir))
	return Files{
		Homes: []string{home}, History: []string{history}, Login: inside(home, ".credentials.json"),
		Obeyed: slices.Concat(
			inside(home, "settings.json", "settings.local.json", "CLAUDE.md", "rules", "hooks", "plugins", "skills", "agents", "agent-memory", "commands", "output-styles", "local"),
			inside(p.folder("CLAUDE_CONFIG_DIR"), ".claude.json"),
			inside(history, "memory"),
		),
		Project: []string{".claude", ".mcp.json", "CLAUDE.md", "CLAUDE.local.md", "AGENTS.md"},
	}
}

// claudeProject returns the name of the folder in which Claude keeps a directory's history.
func claudeProject(dir string) string {
	const maxLength = 200
	dir = norm.NFC.String(dir)
	name := dashed(dir)
	if len(name) <= maxLength {
		return name
	}
	var hash int32
	for _, unit := range utf16.Encode([]rune(dir)) {
		hash = 31*hash + int32(unit)
	}
	return name[:maxLength] + "-" + strings.TrimPrefix(strconv.FormatInt(int64(hash), 36), "-")
}

// dashed puts a dash for all but ASCII letters and digits, and counts characters as JavaScript does.
func dashed(text string) string {
	var name []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if 'a' <= unit && unit <= 'z' || 'A' <= unit && unit <= 'Z' || '0' <= unit && unit <= '9' {
			name = append(name, byte(unit))
		} else {
			name = append(name, '-')
		}
	}
	return string(name)
}

func claudeOutcome(update gjson.Result, _ string) (output string, exitCode *int) {
	if ran := update.Get("_meta.claudeCode.toolResponse"); ran.Get("stdout").Exists() {
		// Claude also takes for a success a command that still runs, and a grep that found nothing.
		if ran.Get("backgroundTaskId").Exists() || ran.Get("returnCodeInterpretation").Exists() || ran.Get("interrupted").Bool() {
			return "", nil
		}
		return "", new(0)
	}
	output = update.Get("rawOutput").String()
	first, rest, _ := strings.Cut(output, "\n")
	if code, ok := strings.CutPrefix(first, "Exit code "); ok && update.Get("status").Str == "failed" {
		return rest, digits(code)
	}
	return output, nil
}
