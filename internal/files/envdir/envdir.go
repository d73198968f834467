// Package envdir keeps the environments in which programs are to run, each in a private
// file. An environment holds secrets, so it stays out of the database.
package envdir

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/longrein/longrein/internal/files/durable"
)

// Dir is a directory of environments. Each is known by its workspace, and the id of what it belongs to.
type Dir string

// Path is that of an environment's file.
func (dir Dir) Path(workspace, id string) string { return filepath.Join(string(dir), workspace, id) }

// Scratch is a directory for other files, which goes with the environment.
func (dir Dir) Scratch(workspace, id string) string {
	return filepath.Join(string(dir), workspace+".scratch", id)
}

// Save stores the same environment under each id.
func (dir Dir) Save(workspace string, env map[string]string, ids ...string) error {
	data, err := json.Marshal(env)
	if err != nil {
		return err
	}
	paths := make([]string, len(ids))
	for i, id := range ids {
		paths[i] = dir.Path(workspace, id)
	}
	return durable.CreateAll(paths, data)
}

// Load returns an environment.
func (dir Dir) Load(workspace, id string) (env map[string]string, err error) {
	data, err := os.ReadFile(dir.Path(workspace, id))
	if err == nil {
		err = json.Unmarshal(data, &env)
	}
	return env, err
}

// Remove leaves a file that it cannot delete to the next sweep.
func (dir Dir) Remove(workspace, id string) {
	if os.RemoveAll(dir.Scratch(workspace, id)) == nil {
		_ = os.Remove(dir.Path(workspace, id))
	}
}

// Sweep removes what a crash, or a change on another node, has left behind. It looks only at these
// workspaces: the home may have been used with another database, which still needs its own.
//
// inUse says whether an id is known, and whether its environment is still needed.
func (dir Dir) Sweep(workspaces []string, inUse func(id string) (known, needed bool, err error)) error {
	for _, workspace := range workspaces {
		files, err := os.ReadDir(dir.Path(workspace, ""))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for _, file := range files {
			known, needed, err := inUse(file.Name())
			if err != nil {
				return err
			}
			// A new file that nothing knows of may belong to a transaction that is about to commit.
			info, err := file.Info()
			if known && !needed || !known && err == nil && time.Since(info.ModTime()) > time.Minute {
				dir.Remove(workspace, file.Name())
			}
		}
	}
	return nil
}
