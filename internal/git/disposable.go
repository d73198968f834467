package git

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/longrein/longrein/internal/files/durable"
)

// These notes are kept in a worktree's own git folder, where a confined agent cannot write.
const (
	// copiedNote has the ignored files that were copied in.
	copiedNote = "longrein-copied"
	// submodulesNote has the commit that each submodule was checked out at.
	submodulesNote = "longrein-submodules"
	// disposableNote is an inventory of what the checkout, copying, the set-up and the check made.
	// A file that is still as it says is nobody's work.
	disposableNote = "longrein-disposable"
)

// modulesPrefix stands, in an inventory, for the folder that holds the repositories of a worktree's submodules.
const modulesPrefix = ".git/modules/"

// inventory has the stamps of files, by their paths in a worktree.
type inventory map[string]stamp

// readNote returns nil if there is no such note.
func readNote[T any](r *Repo, name string) (note map[string]T, err error) {
	path := filepath.Join(r.gitDir, name)
	encoded, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if err := gob.NewDecoder(bytes.NewReader(encoded)).Decode(&note); err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	}
	return note, nil
}

func (r *Repo) writeNote(name string, note any) error {
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(note); err != nil {
		return err
	}
	return durable.Replace(filepath.Join(r.gitDir, name), encoded.Bytes())
}

func (r *Repo) disposable() (inventory, error) { return readNote[stamp](r, disposableNote) }

// inventory lists all that would be deleted with the worktree.
func (r *Repo) inventory() inventory {
	files := r.modulesInventory()
	files.add(r.Top, "")
	return files
}

// modulesInventory lists the files of the submodules' repositories, less those that git rewrites when it is only asked for a status.
func (r *Repo) modulesInventory() inventory {
	files := inventory{}
	files.add(filepath.Join(r.gitDir, "modules"), modulesPrefix)
	maps.DeleteFunc(files, func(path string, _ stamp) bool {
		return strings.HasSuffix(path, "/index") || strings.HasSuffix(path, "/config") || filepath.Base(filepath.Dir(path)) == "hooks"
	})
	return files
}

// add lists the files below dir, and follows no link. A folder that cannot be read counts as a file.
func (files inventory) add(dir, prefix string) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		files[prefix] = stamp{}
	}
	for _, entry := range entries {
		full := filepath.Join(dir, entry.Name())
		if entry.IsDir() {
			files.add(full, prefix+entry.Name()+"/")
		} else {
			files[prefix+entry.Name()] = contentStamp(full)
		}
	}
}

// contentStamp leaves out the time that a new hard link changes, as when a package manager shares a file with another worktree.
func contentStamp(path string) stamp {
	file := stampOf(path)
	file.Changed = 0
	return file
}

func (files inventory) has(path string, file stamp) bool {
	listed, ok := files[path]
	return ok && listed == file
}

// covers reports whether a file of the worktree at top is as the inventory says. A path that ends in "/" stands for every file below it.
func (files inventory) covers(top, path string) bool {
	full := filepath.Join(top, path)
	if !strings.HasSuffix(path, "/") {
		return files.has(path, contentStamp(full))
	}
	others := inventory{}
	others.add(full, path)
	maps.DeleteFunc(others, files.has)
	return len(others) == 0
}

// sameBelow reports whether a folder of the worktree at top holds just what the inventory says.
func (files inventory) sameBelow(top, folder string) bool {
	now := inventory{}
	now.add(filepath.Join(top, folder), folder)
	was := maps.Clone(files)
	maps.DeleteFunc(was, func(path string, _ stamp) bool { return !strings.HasPrefix(path, folder) })
	return maps.Equal(now, was)
}

// changedSubmodules returns the submodule folders that hold anything other than what they were given.
func (r *Repo) changedSubmodules(ctx context.Context) (changed []string, err error) {
	filled, err := r.filledSubmodules(ctx)
	if err != nil || len(filled) == 0 {
		return nil, err
	}
	disposable, err := r.disposable()
	for _, folder := range filled {
		if !disposable.sameBelow(r.Top, folder) {
			changed = append(changed, folder)
		}
	}
	return changed, err
}

// checkSubmodulesUntouched fails if one of the worktree's submodules has been changed, in its files or its repository.
func (r *Repo) checkSubmodulesUntouched(ctx context.Context, disposable inventory) error {
	for path, file := range r.modulesInventory() {
		if !disposable.has(path, file) {
			return errors.New("its own copy of a submodule's repository has commits or other changes")
		}
	}
	changed, err := r.changedSubmodules(ctx)
	if len(changed) > 0 {
		return fmt.Errorf("it has changes in a submodule, such as %s", changed[0])
	}
	return err
}

// Disposably calls run, and notes the files that it makes as disposable. A file that was
// somebody's work before stays so, whatever run does to it. run is called even if there is an error.
func (work *Work) Disposably(ctx context.Context, run func()) error {
	r, err := work.worktree.open(ctx, work.env)
	if err != nil || !work.alone() {
		run()
		return err
	}
	before := r.inventory()
	run()
	disposable, err := r.disposable()
	if err != nil || !work.alone() {
		return err
	}
	now := r.inventory()
	for path := range now {
		if was, existed := before[path]; existed && !disposable.has(path, was) {
			delete(now, path)
		}
	}
	// What was edited or deleted before is still to be told from what it was.
	for path, file := range disposable {
		if _, remade := now[path]; !remade && !before.has(path, file) {
			now[path] = file
		}
	}
	return r.writeNote(disposableNote, now)
}

// alone reports whether no other task is working in the worktree, whose files could be taken for this one's.
func (work *Work) alone() bool {
	others, unlock, _ := lockSharing(context.Background(), work.top) // It fails only if its context ends.
	defer unlock()
	return len(others.working) == 1
}
