package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/internal/files/durable"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// inherited is what a task gets of the daemon's environment when its caller sent none.
var inherited = []string{
	"PATH", "HOME", "USER", "LOGNAME", "SHELL", "LANG", "LC_ALL", "TZ", "TMPDIR", "CODEX_HOME",
	"SYSTEMROOT", "COMSPEC", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP", "TMP",
}

// taskEnv returns the environment that a task of kind k would run in. Its errors
// never quote a value.
func taskEnv(k *kind.Spec, sent map[string]string) (map[string]string, error) {
	if !k.RunsPrograms {
		return nil, nil
	}
	if sent == nil {
		sent = map[string]string{}
		for name, value := range proc.Environ() {
			if slices.Contains(inherited, strings.ToUpper(name)) {
				sent[name] = value
			}
		}
	}
	for name, value := range sent {
		if name == "" || strings.ContainsAny(name, "=\x00") {
			return nil, refuse.Invalid("env", `has a name that is empty, or holds "=" or a NUL byte; send {"NAME": "value"}`)
		}
		if strings.ContainsRune(value, 0) {
			return nil, refuse.Invalid("env", "the value of %.60q holds a NUL byte; remove it", name)
		}
	}
	return sent, nil
}

// envFiles is the directory that keeps each pinned task's environment, in a
// private file, for as long as the task could still run. An environment holds
// secrets, so it stays out of the database.
type envFiles string

func (dir envFiles) path(workspace, taskID string) string {
	return filepath.Join(string(dir), workspace, taskID)
}

// scratch is a directory for the kind's own files, which goes with the environment.
func (dir envFiles) scratch(workspace, taskID string) string {
	return filepath.Join(string(dir), workspace+".scratch", taskID)
}

// save gives tasks the same environment.
func (dir envFiles) save(workspace string, taskIDs []string, env map[string]string) error {
	data, err := json.Marshal(env)
	if err != nil {
		return err
	}
	paths := make([]string, len(taskIDs))
	for i, id := range taskIDs {
		paths[i] = dir.path(workspace, id)
	}
	return durable.CreateAll(paths, data)
}

func (dir envFiles) load(workspace, taskID string) (map[string]string, error) {
	var env map[string]string
	data, err := os.ReadFile(dir.path(workspace, taskID))
	if err == nil {
		err = json.Unmarshal(data, &env)
	}
	if err != nil {
		return nil, fmt.Errorf("the task's saved environment cannot be read (%w); start a new task", err)
	}
	return env, nil
}

// remove leaves a file that it cannot delete to the next sweep.
func (dir envFiles) remove(workspace, taskID string) {
	if os.RemoveAll(dir.scratch(workspace, taskID)) == nil {
		_ = os.Remove(dir.path(workspace, taskID))
	}
}

// sweepEnvs removes the files that a crash, or a stop on another node, left
// behind. It looks only at this database's workspaces: the home may have been
// used with another database, whose tasks still need theirs.
func (e *Engine) sweepEnvs(ctx context.Context) error {
	workspaces, err := store.Column[string](ctx, e.db.Reader(), `SELECT id FROM workspaces`)
	if err != nil {
		return err
	}
	for _, workspace := range workspaces {
		files, err := os.ReadDir(e.envs.path(workspace, ""))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for _, file := range files {
			r, err := taskdb.LoadOne(ctx, e.db.Reader(), taskdb.SelectWithoutInput+`t.id = $1`, file.Name())
			if err != nil {
				return err
			}
			// A new file with no task may belong to a submission that is about to commit.
			info, err := file.Info()
			if r != nil && !r.MayRunAgain() || r == nil && err == nil && time.Since(info.ModTime()) > time.Minute {
				e.envs.remove(workspace, file.Name())
			}
		}
	}
	return nil
}
