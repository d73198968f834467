package git

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const modeSubmodule = "160000"

// usersCopy is where the user may have a repository, or one of its submodules. It is only ever read.
type usersCopy struct{ top, gitDir string }

func (c usersCopy) commonDir() string {
	return pathFrom(c.gitDir, readPointer(filepath.Join(c.gitDir, "commondir")))
}

// submodule returns the places where a submodule of c may be: checked out, or put away.
func (c usersCopy) submodule(name, path string) []usersCopy {
	top := filepath.Join(c.top, path)
	dotGit := filepath.Join(top, ".git")
	putAway := usersCopy{top: top, gitDir: filepath.Join(c.gitDir, "modules", name)}
	if !newFolders(c.top).linkFree(filepath.Join(path, ".git")) {
		return []usersCopy{{gitDir: putAway.gitDir, top: putAway.gitDir}}
	}
	if pointer, ok := strings.CutPrefix(readPointer(dotGit), "gitdir: "); ok {
		dotGit = pathFrom(top, pointer)
	}
	return []usersCopy{{top: top, gitDir: dotGit}, putAway}
}

// fillSubmodules checks out each path of r at its commit.
func (f *Furnishing) fillSubmodules(ctx context.Context, r *Repo, commits map[string]string, copies []usersCopy) error {
	given, err := readNote[string](r, submodulesNote)
	if len(commits)+len(given) == 0 || err != nil {
		return err
	}
	for path := range given {
		if commits[path] == "" {
			err = errors.Join(err, f.dropSubmodule(ctx, r, path))
		}
	}
	if err != nil {
		return err
	}
	names := r.submoduleNames(ctx)
	for _, path := range slices.Sorted(maps.Keys(commits)) {
		name := cmp.Or(names[path], path)
		var places []usersCopy
		for _, c := range copies {
			places = append(places, c.submodule(name, path)...)
		}
		places = slices.DeleteFunc(places, func(c usersCopy) bool { return !exists(c.gitDir) })
		var sub *Repo
		switch {
		case !exists(filepath.Join(r.Top, path, ".git")):
			sub, err = r.addSubmodule(ctx, name, path, commits[path], places)
			if sub == nil {
				f.lacks(lacksSubmodule, r, path)
			}
		case given[path] != commits[path]:
			sub = r.moveSubmodule(ctx, path, commits[path])
			if sub == nil {
				f.warnOf(lacksMove, []string{f.pathOf(r, path)})
				commits[path] = given[path]
			}
		}
		if sub != nil && err == nil {
			err = f.fill(ctx, sub, places)
		}
		if err != nil {
			return err
		}
	}
	return r.writeNote(submodulesNote, commits)
}

// stillAsCheckedOut reports whether a submodule is at the commit that it was given. If the index
// has another, that came with a merge, and to stage the submodule would undo it.
func (r *Repo) stillAsCheckedOut(ctx context.Context, path string) bool {
	commits, _ := readNote[string](r, submodulesNote) // Without it, the submodule is staged as git would.
	if commits[path] == "" {
		return false
	}
	sub, err := Open(ctx, filepath.Join(r.Top, path), r.env)
	if err != nil {
		return false
	}
	head, _ := sub.Resolve(ctx, "HEAD")
	return head == commits[path]
}

// submoduleNames returns their names by their paths. A name is a folder's too, so one that leads elsewhere is left out.
func (r *Repo) submoduleNames(ctx context.Context) map[string]string {
	out, _ := r.run(ctx, "", "config", "--blob", ":.gitmodules", "--no-includes", "-z", "--get-regexp", `^submodule\..*\.path$`) // It fails if there are none.
	names := map[string]string{}
	for _, setting := range fields(out) {
		key, path, _ := strings.Cut(setting, "\n")
		name := strings.TrimSuffix(strings.TrimPrefix(key, "submodule."), ".path")
		if filepath.IsLocal(name) && filepath.Clean(name) != "." {
			names[path] = name
		}
	}
	return names
}

// addSubmodule checks a submodule out from the first place that has all of its commit. It returns nil if none has.
func (r *Repo) addSubmodule(ctx context.Context, name, path, commit string, places []usersCopy) (*Repo, error) {
	top, gitDir := filepath.Join(r.Top, path), filepath.Join(r.gitDir, "modules", name)
	if exists(gitDir) || !newFolders(r.Top).linkFree(filepath.Join(path, ".git")) {
		return nil, nil
	}
	for _, place := range places {
		there := r.with("GIT_OBJECT_DIRECTORY", filepath.Join(place.commonDir(), "objects"))
		if _, err := there.run(ctx, "", "rev-list", "--objects", "--no-walk", "--quiet", commit, "--"); err == nil {
			return r.borrow(ctx, place.commonDir(), top, gitDir, commit)
		}
	}
	return nil, context.Cause(ctx)
}

// borrow makes a repository that reads its objects from the one in source, and has none of that one's settings or hooks.
func (r *Repo) borrow(ctx context.Context, source, top, gitDir, commit string) (*Repo, error) {
	if err := os.MkdirAll(filepath.Dir(gitDir), 0o750); err != nil {
		return nil, err
	}
	if _, err := r.run(ctx, "", "init", "--quiet", "--template=", objectFormat(commit), "--separate-git-dir", gitDir, "--", top); err != nil {
		return nil, err
	}
	if err := os.WriteFile(filepath.Join(gitDir, "objects", "info", "alternates"), []byte(filepath.Join(source, "objects")+"\n"), 0o600); err != nil {
		return nil, err
	}
	// Without this, the log of a shallow clone ends in an error.
	shallow, err := os.ReadFile(filepath.Join(source, "shallow"))
	if err == nil {
		err = os.WriteFile(filepath.Join(gitDir, "shallow"), shallow, 0o600)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	sub, err := Open(ctx, top, r.env)
	if err != nil {
		return nil, err
	}
	if _, err := sub.withIdentity(ctx).run(ctx, "", "update-ref", "--no-deref", "HEAD", commit); err != nil {
		return nil, err
	}
	return sub, sub.checkOut(ctx, source)
}

// objectFormat is the option that makes a repository for such an id.
func objectFormat(id string) string {
	if len(id) == 2*sha256.Size {
		return "--object-format=sha256"
	}
	return "--object-format=sha1"
}
