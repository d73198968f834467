package git

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/proc/which"
)

// OwnFiles returns the paths by which a write in dir could change a repository, or what git runs: each
// ".git" at, above or below dir, the folders that those point to, hooks, and files of settings.
// Some may be missing, such as dir's own ".git", and git would obey them if they were made.
//
// It looks in every folder but node_modules. Without git, it finds what needs no reading of settings.
func OwnFiles(ctx context.Context, dir string, env map[string]string) []string {
	dir = safepath.Resolve(dir)
	o := &ownFiles{found: map[string]bool{filepath.Join(dir, ".git"): true}, hookPaths: map[string][]string{}}
	if program, err := which.Program("git", root, env); err == nil {
		o.git = newRepo(program, root, env)
	}
	userHooks := o.addSettings(ctx, userSettings(env)...)
	for _, top := range workTrees(ctx, dir) {
		o.addRepository(ctx, top, userHooks)
		o.addSubmodules(ctx, top, env)
	}
	if slices.Contains(strings.Split(dir, root), ".git") {
		o.found[dir] = true
	}
	return slices.Sorted(maps.Keys(o.found))
}

type ownFiles struct {
	git       *Repo // nil if there is no git
	found     map[string]bool
	hookPaths map[string][]string // by each file of settings that has been read
}

func userSettings(env map[string]string) []string {
	files := []string{"/etc/gitconfig", env["GIT_CONFIG_SYSTEM"], env["GIT_CONFIG_GLOBAL"]}
	for dir, name := range map[string]string{env["XDG_CONFIG_HOME"]: "git/config", env["HOME"]: ".gitconfig", env["HOME"] + "/.config": "git/config"} {
		files = append(files, filepath.Join(dir, name))
	}
	return slices.DeleteFunc(files, func(file string) bool { return !filepath.IsAbs(file) })
}

// workTrees returns the folders at, above and below dir that have a ".git".
func workTrees(ctx context.Context, dir string) (tops []string) {
	for above := dir; above != filepath.Dir(above); {
		above = filepath.Dir(above)
		if _, err := os.Lstat(filepath.Join(above, ".git")); err == nil {
			tops = append(tops, above)
		}
	}
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == dir {
			return ctx.Err()
		}
		if entry.Name() == ".git" {
			tops = append(tops, filepath.Dir(path))
		}
		if entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "node_modules") {
			return filepath.SkipDir
		}
		return ctx.Err()
	})
	return tops
}

// addRepository follows the pointers itself, since git says nothing of a repository that it distrusts.
func (o *ownFiles) addRepository(ctx context.Context, top string, userHooks []string) {
	gitDir := filepath.Join(top, ".git")
	o.found[gitDir] = true
	if pointer, ok := strings.CutPrefix(readPointer(safepath.Resolve(gitDir)), "gitdir: "); ok {
		gitDir = pathFrom(top, pointer)
	}
	commonDir := pathFrom(gitDir, readPointer(filepath.Join(gitDir, "commondir")))
	o.found[gitDir], o.found[commonDir] = true, true

	hookPaths := o.addSettings(ctx, filepath.Join(commonDir, "config"), filepath.Join(gitDir, "config.worktree"))
	for _, hooks := range slices.Concat([]string{filepath.Join(commonDir, "hooks")}, hookPaths, userHooks) {
		hooks = pathFrom(top, hooks)
		o.found[hooks] = true
		if filepath.Base(hooks) == "_" { // Husky's hooks only run the scripts beside this folder.
			o.found[filepath.Dir(hooks)] = true
		}
		entries, _ := os.ReadDir(hooks)
		for _, entry := range entries {
			if entry.Type() == fs.ModeSymlink { // It often leads to a script in the work tree.
				o.found[filepath.Join(hooks, entry.Name())] = true
			}
		}
	}
}

// addSubmodules adds those that are not checked out. "git status" would obey a ".git" that was made in one.
func (o *ownFiles) addSubmodules(ctx context.Context, top string, env map[string]string) {
	if _, err := os.Lstat(filepath.Join(top, ".gitmodules")); err != nil {
		return
	}
	r, err := Open(ctx, top, env)
	if err != nil {
		return
	}
	out, _ := r.run(ctx, "", "ls-files", "-z", "--stage")
	for _, entry := range fields(out) {
		if !strings.HasPrefix(entry, "160000 ") {
			continue
		}
		_, name, _ := strings.Cut(entry, "\t")
		path := filepath.Join(r.Top, name)
		if inside, _ := os.ReadDir(path); len(inside) > 0 {
			path = filepath.Join(path, ".git")
		}
		o.found[path] = true
	}
}

// addSettings adds files of settings and all that they include, on whatever condition. It returns their values of core.hooksPath.
func (o *ownFiles) addSettings(ctx context.Context, files ...string) (hookPaths []string) {
	for _, file := range files {
		o.found[file] = true
		same := safepath.Resolve(file)
		if _, read := o.hookPaths[same]; !read {
			o.hookPaths[same] = nil // A file may include itself.
			o.hookPaths[same] = o.readSettings(ctx, file)
		}
		hookPaths = append(hookPaths, o.hookPaths[same]...)
	}
	return hookPaths
}

func (o *ownFiles) readSettings(ctx context.Context, file string) (hookPaths []string) {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() || o.git == nil {
		return nil
	}
	// It fails if there are none.
	out, _ := o.git.run(ctx, "", "config", "--file", file, "--no-includes", "-z", "--type=path", "--get-regexp", `^(core\.hookspath|include(if\..*)?\.path)$`)
	for _, setting := range fields(out) {
		switch name, value, _ := strings.Cut(setting, "\n"); {
		case value == "":
		case name == "core.hookspath":
			hookPaths = append(hookPaths, value)
		default:
			hookPaths = append(hookPaths, o.addSettings(ctx, pathFrom(filepath.Dir(file), value))...)
		}
	}
	return hookPaths
}

// pathFrom returns the path that name stands for in dir.
func pathFrom(dir, name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(dir, name)
}
