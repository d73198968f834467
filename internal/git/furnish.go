package git

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
)

// Furnishing gives a new worktree what a checkout alone lacks. It takes all of that from the user's
// own copies, and reaches no network. [Worktree.Furnish] begins it, and a set-up may run before [Furnishing.Finish].
type Furnishing struct {
	own, user *Repo
	// missing has the paths that could not be filled, by the warning that says so.
	missing map[string][]missingPath
	// warnings are those that no set-up can mend.
	warnings []string
	// uninstalled has the folders of dependencies that only the user's checkout has.
	uninstalled []string
}

// missingPath is a path in the worktree, with what stood there in place of its content.
type missingPath struct {
	path string
	was  stamp
}

// Each of these warnings takes a list of paths, and the user's checkout.
const (
	lacksSubmodule = `the worktree lacks the submodules %s, since you have no whole copy at the commit that it needs. For the next one, run "git submodule update --init --recursive" in %s`
	lacksMove      = `the submodule %s could not be moved to the commit that the merge needs, so the agent and any check see its older files. Either it has been changed in the worktree, or %s lacks that commit`
	lacksLFS       = `the worktree has only Git LFS pointers for %s, since you do not have their content. For the next one, run "git lfs install" and "git lfs pull" in %s`
	lacksFilter    = `the worktree has %s as git stores them, and changes to them are not committed, since longrein runs no filter. If they must be as they are in %s, have a set-up make them so`
	lacksEnv       = `the worktree lacks %s, which git ignores in %s. To have such a file copied, name it in .worktreeinclude, or run "longrein project set copy PATTERN"`
	lacksSetUp     = `the worktree lacks %s, which git ignores in %s, and has had no set-up. To install dependencies in each new worktree, run "longrein project set setup COMMAND"`
)

// Furnish adds submodules, the content of files under Git LFS, and the ignored files that
// .worktreeinclude or the patterns name. Nothing may have worked in the worktree yet.
func (w *Worktree) Furnish(ctx context.Context, env map[string]string, patterns []string) (*Furnishing, error) {
	f, err := w.fillTracked(ctx, env)
	if err != nil {
		return nil, err
	}
	if err := f.copyIgnored(ctx, patterns); err != nil {
		return nil, err
	}
	return f, f.noteNeeded(ctx)
}

// CatchUp brings the submodules and the files under Git LFS to what the index has, once a merge has begun or been undone.
// It returns a warning for each sort of thing that it could not bring.
func (w *Worktree) CatchUp(ctx context.Context, env map[string]string) (warnings []string, err error) {
	f, err := w.fillTracked(ctx, env)
	if err != nil {
		return nil, err
	}
	return f.Lacks(), nil
}

func (w *Worktree) fillTracked(ctx context.Context, env map[string]string) (*Furnishing, error) {
	own, err := w.open(ctx, env)
	if err != nil {
		return nil, err
	}
	checkout := w.Checkout
	if checkout == "" || !exists(filepath.Join(checkout, ".git")) {
		checkout = w.Repo
	}
	user, err := Open(ctx, checkout, env)
	if err != nil {
		return nil, err
	}
	f := &Furnishing{own: own, user: user, missing: map[string][]missingPath{}}
	copies := []usersCopy{{top: user.Top, gitDir: user.gitDir}, {top: w.Repo, gitDir: user.commonDir}}
	return f, f.fill(ctx, own, copies)
}

// fill completes the tracked files of r, which is the worktree or a submodule in it.
func (f *Furnishing) fill(ctx context.Context, r *Repo, copies []usersCopy) error {
	out, err := r.run(ctx, "", "ls-files", "-z", "--stage", "-t")
	if err != nil {
		return err
	}
	var files []string
	submodules := map[string]string{}
	for _, entry := range fields(out) {
		about, path, _ := strings.Cut(entry, "\t")
		switch words := strings.Fields(about); { // the tag, mode, id and stage
		case words[0] == "S": // A sparse checkout leaves it out.
		case words[1] == modeSubmodule:
			submodules[path] = words[2]
		case words[1] != modeLink:
			files = append(files, path)
		}
	}
	if err := f.fillFiltered(ctx, r, files, copies); err != nil {
		return err
	}
	return f.fillSubmodules(ctx, r, submodules, copies)
}

// lacks notes a path of r that has not been filled.
func (f *Furnishing) lacks(warning string, r *Repo, path string) {
	f.missing[warning] = append(f.missing[warning], missingPath{path: f.pathOf(r, path), was: stampOf(filepath.Join(r.Top, path))})
}

// pathOf names a path of r from the top of the worktree.
func (f *Furnishing) pathOf(r *Repo, path string) string {
	return filepath.ToSlash(filepath.Join(r.Top, path)[len(f.own.Top)+1:])
}

func (f *Furnishing) warnOf(warning string, names []string) {
	if len(names) > 0 {
		f.warnings = append(f.warnings, fmt.Sprintf(warning, someOf(names), f.user.Top))
	}
}

// SkipSetUp is for a worktree that gets no set-up. [Furnishing.Lacks] then names the dependencies that it is without.
func (f *Furnishing) SkipSetUp() { f.warnOf(lacksSetUp, f.uninstalled) }

// Finish notes all that is in the worktree as disposable.
func (f *Furnishing) Finish() error { return f.own.writeNote(disposableNote, f.own.inventory()) }

// Lacks returns a warning for each sort of thing that the worktree still lacks.
func (f *Furnishing) Lacks() (warnings []string) {
	for _, warning := range []string{lacksSubmodule, lacksLFS, lacksFilter, lacksEnv} {
		var paths []string
		for _, missing := range f.missing[warning] {
			full := filepath.Join(f.own.Top, missing.path)
			if stampOf(full) == missing.was && !exists(filepath.Join(full, ".git")) {
				paths = append(paths, missing.path)
			}
		}
		if len(paths) > 0 {
			warnings = append(warnings, fmt.Sprintf(warning, someOf(paths), f.user.Top))
		}
	}
	return append(warnings, f.warnings...)
}

// Uncommitted names some of the changes that a commit would take now, or is "" if there are none.
func (f *Furnishing) Uncommitted(ctx context.Context) (string, error) {
	paths, err := f.own.uncommitted(ctx, "normal")
	return someOf(paths), err
}

// someOf lists the first few names for a message.
func someOf(names []string) string {
	const most = 5
	var quoted []string
	for _, name := range slices.Sorted(slices.Values(names))[:min(len(names), most)] {
		quoted = append(quoted, fmt.Sprintf("%.200q", name))
	}
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(quoted, ", "), len(names)-most)
	}
	return strings.Join(quoted, ", ")
}

// checkOut writes the files of HEAD. In a partial clone that lacks some, its error gives the command that fetches them.
func (r *Repo) checkOut(ctx context.Context, usersTop string) error {
	_, err := r.run(ctx, "", "read-tree", "--reset", "-u", "HEAD")
	if err == nil {
		return nil
	}
	// If one of these fails too, the first error stands.
	partial, _ := r.run(ctx, "", "config", "--get-regexp", `^(remote\..*\.promisor|extensions\.partialclone)$`)
	objects, _ := r.run(ctx, "", "rev-list", "--objects", "--no-object-names", "--no-walk", "--missing=print", "HEAD", "--")
	head, _ := r.Resolve(ctx, "HEAD")
	nothing, _ := r.line(ctx, "", "hash-object", "-t", "tree", os.DevNull)
	if partial == "" || !strings.Contains(objects, "?") {
		return err
	}
	// A diff fetches all that it needs at once, and changes no file.
	return fmt.Errorf("%s is a partial clone that lacks files of commit %.12s, and longrein fetches nothing. Fetch them with this, and then retry the task: %s",
		usersTop, head, shellquote.Join("git", "-C", usersTop, "diff", "--shortstat", nothing, head))
}

// OnlyTasksHave reports whether a commit is on a task's branch, and on no other branch or tag.
func (r *Repo) OnlyTasksHave(ctx context.Context, commit string) (bool, error) {
	tasks, err := r.line(ctx, "", "for-each-ref", "--count=1", "--contains", commit, "refs/heads/"+branchPrefix)
	return tasks != "" && r.checkMerged(ctx, commit, commit) != nil, err
}

// CommonDir returns the folder that all the repository's work trees share.
func (r *Repo) CommonDir() string { return r.commonDir }
