package catalog

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/longrein/longrein/internal/files/durable"
)

// nameProjectFiles keeps opencode from looking for the project's settings, and gives it the nearest that are there.
// It would take an empty folder, which the sandbox has in place of a missing one, for the real thing. It returns the project's instructions.
func nameProjectFiles(p Place, l *Launch) []any {
	const dontLook = "OPENCODE_DISABLE_PROJECT_CONFIG"
	instructions := []any{}
	if l.Env[dontLook] != "" {
		return instructions
	}
	l.Env[dontLook] = "1"
	for variable, names := range map[string][]string{"OPENCODE_CONFIG": {"opencode.jsonc", "opencode.json"}, "OPENCODE_CONFIG_DIR": {".opencode"}} {
		if found := findUp(p.Dir, names...); found != nil && l.Env[variable] == "" {
			l.Env[variable] = found[0]
		}
	}
	found := findUp(p.Dir, "AGENTS.md")
	if found == nil {
		found = findUp(p.Dir, "CLAUDE.md")
	}
	for _, path := range found {
		instructions = append(instructions, path)
	}
	return instructions
}

// findUp returns what has one of these names from dir up to the top of its repository, the nearest first. It passes over what only holds a place.
func findUp(dir string, names ...string) (found []string) {
	for {
		found = append(found, slices.DeleteFunc(inside(dir, names...), isNothing)...)
		if !isNothing(filepath.Join(dir, ".git")) || dir == filepath.Dir(dir) {
			return found
		}
		dir = filepath.Dir(dir)
	}
}

func isNothing(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return err != nil || !info.Mode().IsRegular()
	}
	entries, _ := os.ReadDir(path)
	return len(entries) == 0
}

// addIgnoreFiles writes what opencode would write into each folder of its settings. It fails on a read-only one that lacks the file.
func addIgnoreFiles(p Place, l *Launch) {
	const ignored = "node_modules\npackage.json\npackage-lock.json\nbun.lock\n.gitignore"
	config, _, _, _ := p.xdg("opencode")
	_ = os.MkdirAll(config, 0o700) // If this or a write is needed and fails, opencode says so.
	for _, dir := range []string{config, filepath.Join(p.home(), ".opencode"), l.Env["OPENCODE_CONFIG_DIR"]} {
		if path := filepath.Join(dir, ".gitignore"); filepath.IsAbs(dir) && exists(dir) && !exists(path) {
			_ = durable.Create(path, []byte(ignored))
		}
	}
}
