package git

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// includeFile names, in the user's checkout, the ignored files that each worktree gets.
const includeFile = ".worktreeinclude"

// Each of these warnings takes a list of patterns, and the user's checkout.
const (
	patternLeaves = "nothing is copied for %s: a pattern cannot leave %s. Have a set-up bring such files in"
	patternUnused = "nothing is copied for %s: no file that git ignores in %s matches. Correct the pattern, or make the file"
)

// chooseIgnored returns the ignored files of the user's checkout that includeFile or the given patterns name.
func (f *Furnishing) chooseIgnored(ctx context.Context, given []string) ([]string, error) {
	patterns := f.patterns(given)
	if len(patterns) == 0 {
		return nil, nil
	}
	dir, err := os.MkdirTemp("", "longrein-include-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	list := filepath.Join(dir, "patterns")
	if err := os.WriteFile(list, []byte(strings.Join(patterns, "\n")+"\n"), 0o600); err != nil {
		return nil, err
	}
	out, err := f.user.run(ctx, "", "ls-files", "-z", "--others", "--ignored", "--exclude-from="+list)
	if err != nil {
		return nil, err
	}
	var chosen []string
	if named := fields(out); len(named) > 0 {
		ignored, err := f.user.list(ctx, "--others", "--ignored", "--directory")
		if err != nil {
			return nil, err
		}
		isIgnored := setOf(ignored)
		chosen = slices.DeleteFunc(named, func(name string) bool { return !atOrBelow(isIgnored, name) })
	}
	unused, err := f.own.with("GIT_INDEX_FILE", filepath.Join(dir, "index")).unusedPatterns(ctx, patterns, chosen)
	f.warnOf(patternUnused, unused)
	return chosen, err
}

// atOrBelow reports whether the set has a path, or a folder above it. A folder ends in a slash there.
func atOrBelow(set map[string]bool, name string) bool {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if set[dir+"/"] {
			return true
		}
	}
	return set[name]
}

// patterns returns those of includeFile and then the given ones, less any that leave the checkout.
func (f *Furnishing) patterns(given []string) (patterns []string) {
	var lines, leaving []string
	if file, content, _ := readFile(filepath.Join(f.user.Top, includeFile)); file.Mode == modeLink {
		f.warnOf("%s in %s is a symbolic link, and is not read. Make it a file", []string{includeFile})
	} else {
		lines = strings.Split(strings.TrimPrefix(string(content), "\ufeff"), "\n")
	}
	for _, line := range slices.Concat(lines, given) {
		pattern := strings.TrimSpace(line)
		switch {
		case pattern == "" || pattern[0] == '#':
		case strings.HasPrefix(pattern, "~/") || slices.Contains(strings.Split(pattern, "/"), ".."):
			leaving = append(leaving, pattern)
		case strings.HasPrefix(pattern, "./"): // Git would match nothing.
			patterns = append(patterns, pattern[1:])
		default:
			patterns = append(patterns, pattern)
		}
	}
	f.warnOf(patternLeaves, leaving)
	return patterns
}

// unusedPatterns returns those that match none of the paths. It puts the paths in r's
// index, which must be a scratch one, so that git need not walk the checkout for each pattern.
func (r *Repo) unusedPatterns(ctx context.Context, patterns, paths []string) (unused []string, err error) {
	anyID, err := r.Resolve(ctx, "HEAD")
	if err != nil {
		return nil, err
	}
	entries := map[string]string{}
	for _, name := range paths {
		entries[strings.TrimSuffix(name, "/")] = modeFile + " " + anyID
	}
	if err := r.putEntries(ctx, entries); err != nil {
		return nil, err
	}
	for _, pattern := range patterns {
		if pattern[0] == '!' {
			continue
		}
		matches, err := r.run(ctx, "", "ls-files", "--cached", "--ignored", "--exclude="+pattern)
		if err != nil {
			return nil, err
		}
		if matches == "" {
			unused = append(unused, pattern)
		}
	}
	return unused, nil
}

// noteNeeded looks for the ignored files and folders that a project most often cannot run without.
func (f *Furnishing) noteNeeded(ctx context.Context) error {
	ignored, err := f.user.list(ctx, "--others", "--ignored", "--directory")
	for _, name := range ignored {
		_, file := path.Split(name)
		isEnv := file == ".env" || strings.HasPrefix(file, ".env.")
		isInstalled := slices.Contains([]string{"node_modules", ".venv", "venv"}, path.Base(name))
		switch {
		case !isEnv && !isInstalled || exists(filepath.Join(f.own.Top, name)):
		case isEnv:
			f.lacks(lacksEnv, f.own, name)
		default:
			f.uninstalled = append(f.uninstalled, name)
		}
	}
	return err
}
