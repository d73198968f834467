package git

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/files/safepath"
)

var (
	mergeHooks  = []string{"pre-merge-commit", "prepare-commit-msg", "commit-msg", "post-merge", "reference-transaction"}
	squashHooks = []string{"pre-commit", "prepare-commit-msg", "commit-msg", "post-merge", "post-commit", "reference-transaction"}
	// hookManagers are parts of the names of the files in which such programs are told what to run.
	hookManagers = []string{"husky", "pre-commit", "lefthook", "lint-staged", "lintstaged", "commitlint", "overcommit", "simple-git-hooks", "prek.toml"}
	// packageKeys are the parts of a package.json that say the same.
	packageKeys = []string{"scripts", "husky", "lint-staged", "simple-git-hooks", "commitlint"}
)

// hooksDir is where git looks for hooks.
func (c *Checkout) hooksDir() string {
	dir, set := c.settings["core.hookspath"]
	if !set {
		return filepath.Join(c.repo.commonDir, "hooks")
	}
	if rest, inHome := strings.CutPrefix(dir, "~/"); inHome {
		return filepath.Join(c.git.env["HOME"], rest)
	}
	return pathFrom(c.Top, dir)
}

// hooks returns the names of those that a merge would run, and their text.
func (c *Checkout) hooks(squash bool) (names []string, text string) {
	events := mergeHooks
	if squash {
		events = squashHooks
	}
	dir := c.hooksDir()
	for _, event := range events {
		file := safepath.Resolve(filepath.Join(dir, event))
		if info, err := os.Stat(file); err == nil && (info.Mode()&0o111 != 0 || runtime.GOOS == "windows") {
			names = append(names, event)
			text += readPointer(file) + "\n"
		}
		if filepath.Base(dir) == "_" { // Husky's hooks only run the scripts beside this folder.
			text += readPointer(filepath.Join(filepath.Dir(dir), event)) + "\n"
		}
	}
	for _, hook := range subsections(slices.Collect(maps.Keys(c.settings)), "hook") {
		names = append(names, hook)
		text += c.settings["hook."+hook+".command"] + "\n"
	}
	return names, text
}

// HooksOrSigning names a hook or a use of signatures that is part of a merge here, or returns "".
func (c *Checkout) HooksOrSigning(squash bool) string {
	if names, _ := c.hooks(squash); len(names) > 0 {
		return "the hook " + names[0]
	}
	for _, setting := range []string{"commit.gpgsign", "merge.verifysignatures"} {
		if !isFalse(c.settings[setting]) {
			return "the setting " + setting
		}
	}
	return ""
}

// ChangedProgram returns a file by which a merge would change what git runs, or "". That is a hook, a file of git's
// settings or of a hook manager's, a file that a hook, filter or merge driver names, or one that chooses among the last two.
func (c *Checkout) ChangedProgram(ctx context.Context, m *Merge) string {
	hooks, text := c.hooks(m.squash)
	runsNode := regexp.MustCompile(`\b(node|np[mx]|pnp[mx]|yarn|bunx?|husky|lint-staged)\b`).MatchString(text)
	hasDrivers := false
	isDriver := regexp.MustCompile(`^(filter\..+\.(clean|smudge|process)|merge\..+\.driver)$`)
	for name, value := range c.settings {
		if isDriver.MatchString(name) {
			hasDrivers = true
			text += value + "\n"
		}
	}
	named := setOf(regexp.MustCompile(`[\pL\pN_.@+-]+`).FindAllString(strings.ToLower(text), -1))
	obeyed := c.obeyedPaths(ctx)
	for _, file := range slices.Sorted(maps.Keys(m.changes)) {
		lower := strings.ToLower(file) // as some file systems see it
		name := path.Base(lower)
		topName, _, _ := strings.Cut(lower, "/")
		isManagers := func(manager string) bool {
			return strings.Contains(topName, manager) || strings.Contains(name, manager)
		}
		switch {
		case slices.ContainsFunc(obeyed, func(other string) bool { return overlap(lower, other) }),
			named[name],
			len(hooks) > 0 && slices.ContainsFunc(hookManagers, isManagers),
			runsNode && name == "package.json" && c.differs(ctx, m, file, packageHooks),
			hasDrivers && name == ".gitattributes" && c.differs(ctx, m, file, driverLines),
			hasDrivers && name == ".lfsconfig":
			return file
		}
	}
	return ""
}

// obeyedPaths lists git's hooks and settings that lie in the checkout, in lower case.
func (c *Checkout) obeyedPaths(ctx context.Context) (paths []string) {
	for _, own := range append(OwnFiles(ctx, c.Top, c.git.env), c.hooksDir()) {
		for _, spelling := range []string{own, safepath.Resolve(own)} {
			way, err := filepath.Rel(c.Top, spelling)
			if err == nil && filepath.IsLocal(way) && !slices.Contains(strings.Split(way, root), ".git") {
				paths = append(paths, strings.ToLower(filepath.ToSlash(way)))
			}
		}
	}
	return paths
}

// overlap reports whether either path is, or lies in, the other.
func overlap(a, b string) bool {
	return b == "." || strings.HasPrefix(a+"/", b+"/") || strings.HasPrefix(b, a+"/")
}

// differs reports whether a merge changes some part of a file.
func (c *Checkout) differs(ctx context.Context, m *Merge, file string, part func(content string) []any) bool {
	// A file that is not there counts as empty.
	before, _ := c.repo.run(ctx, "", "cat-file", "blob", c.Head+":"+file)
	after, _ := c.repo.run(ctx, "", "cat-file", "blob", m.tree+":"+file)
	return !reflect.DeepEqual(part(before), part(after))
}

func packageHooks(content string) (parts []any) {
	var all map[string]any
	_ = json.Unmarshal([]byte(content), &all) // One that cannot be read runs nothing.
	for _, key := range packageKeys {
		parts = append(parts, all[key])
	}
	return parts
}

// driverLines returns the lines of a .gitattributes that choose a filter or a merge driver, by themselves or through a macro.
func driverLines(content string) (lines []any) {
	hasMacro := strings.Contains(content, "[attr]")
	for line := range strings.Lines(content) {
		if hasMacro || strings.Contains(line, "filter") || strings.Contains(line, "merge") {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}
