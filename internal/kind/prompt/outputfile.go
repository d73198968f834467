package prompt

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/files/durable"
	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/receipt"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

const outputField = "input.output_path"

var errFileOnServer = access.SocketOnly(outputField + ", which names a file on the server,")

// checkOutputPath refuses a path that could not be written, or that holds
// something already. It returns the path with its links resolved.
func (k *Kind) checkOutputPath(path string, sub *kind.Submission) (string, error) {
	resolved, err := k.resolveOutputPath(path, sub)
	if err != nil {
		return "", err
	}
	switch _, err := os.Lstat(resolved); {
	case err == nil:
		return "", refuse.Invalid(outputField, "%q exists, and is never overwritten; remove it or name another", path)
	case !errors.Is(err, fs.ErrNotExist):
		return "", refuse.Invalid(outputField, "cannot use %q: %v; name another", path, errors.Unwrap(err))
	}
	return resolved, checkWritable(path, resolved)
}

// resolveOutputPath refuses a path that the caller may not name.
func (k *Kind) resolveOutputPath(path string, sub *kind.Submission) (string, error) {
	switch {
	case sub.Remote:
		return "", errFileOnServer
	case !filepath.IsAbs(path):
		return "", refuse.Invalid(outputField, "%q is relative, and the daemon does not know to what; give an absolute path", path)
	case os.IsPathSeparator(path[len(path)-1]):
		return "", refuse.Invalid(outputField, "%q names a directory; add a file's name", path)
	}
	resolved := safepath.Resolve(path)
	if !sub.ByModel {
		return resolved, nil
	}
	rules, err := safepath.New(k.settings, k.home, sub.Env)
	if err != nil {
		return "", err
	}
	return resolved, rules.Check(outputField, resolved)
}

func checkWritable(path, resolved string) error {
	if err := probe(filepath.Dir(resolved)); err != nil {
		return refuse.Invalid(outputField, "cannot write %q: %v; name another", path, err)
	}
	return nil
}

// probe makes and removes a file in as much of dir as exists. Permissions alone do
// not tell, as in /proc or on a disk that is mounted read-only.
func probe(dir string) error {
	if _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir) {
		return probe(filepath.Dir(dir))
	}
	file, err := os.CreateTemp(dir, ".longrein-*.tmp")
	if err != nil {
		return fmt.Errorf("nothing can be created in %s (%w)", dir, errors.Unwrap(err))
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

// outputFile is what a path that ends in .json gets.
type outputFile struct {
	TaskID  string          `json:"taskId"`
	Result  string          `json:"result"`
	Receipt json.RawMessage `json:"receipt"`
}

// publish has the answer written to the task's file as the task completes, so
// that a task which is stopped first writes none.
func (r *run) publish(ctx context.Context) error {
	path := r.state.OutputPath
	if path == "" {
		return nil
	}
	if r.answer == nil {
		stored, err := r.a.Stored().Output(ctx, r.result.AnswerOffset)
		if err != nil {
			return kind.Fail(api.FailOutput, fmt.Sprintf("the stored answer could not be read: %v. Retry the task; it makes no new call", err))
		}
		r.answer = &stored
	}
	r.state.AnswerHash = receipt.HashAnswer(*r.answer)
	r.keep()
	if err := r.a.Sync(ctx); err != nil { // Only the stored hash can tell, after a crash, whose the file is.
		return cmp.Or(context.Cause(ctx), err)
	}
	r.a.Commits().AtEnd(removeUnlessCompleted)
	r.a.Commits().OnCompletion(func(ctx context.Context, tx *taskdb.Tx, t *task.Record) (err error) {
		var signed json.RawMessage // There is none yet while a batch that was given up goes on.
		if t.Closed() {
			signed, err = r.k.sign(ctx, tx, t)
		}
		if err != nil {
			return err
		}
		if err := writeOutput(path, outputFile{TaskID: r.task.ID, Result: *r.answer, Receipt: signed}); err != nil {
			return kind.Fail(api.FailOutput, fmt.Sprintf("the answer is stored, but could not be written: %v. Mend that and retry the task; it makes no new call", err))
		}
		return nil
	})
	return nil
}

// fileKeys keeps any other live task from having the same file. A path may be too long for an index.
func fileKeys(path string) []string {
	if path == "" {
		return nil
	}
	return []string{fmt.Sprintf("file:%x", sha256.Sum256([]byte(path)))}
}

func fileTaken(t, holder *task.Record) error {
	if holder.WorkspaceID != t.WorkspaceID {
		return refuse.Invalid("input.output_path", "another workspace's task is to write that file; name another")
	}
	return refuse.Invalid("input.output_path", "task %s, which is %s, is to write that file; cancel that task or name another file", holder.ShortID, holder.Status)
}

func outputPath(t *task.Record) string {
	s, _ := kind.Decode[state](t.State) // A task whose state cannot be read never starts.
	return s.OutputPath
}

func addAnswerHash(t *task.Record, r *api.Receipt) {
	s, _ := kind.Decode[state](t.State) // A state that cannot be read has led to no file.
	r.Output.AnswerSHA256 = s.AnswerHash
}

// removeUnlessCompleted removes a file that was written in a transaction which was then not committed.
func removeUnlessCompleted(_ context.Context, _ *taskdb.Tx, t *task.Record) error {
	if t.Status == api.Completed {
		return nil
	}
	if s, _ := kind.Decode[state](t.State); s.AnswerHash != "" && wrote(s.OutputPath, t.ID, s.AnswerHash) {
		_ = os.Remove(s.OutputPath) // One that stays is no reason to hold up a stop.
	}
	return nil
}

func isJSON(path string) bool { return strings.EqualFold(filepath.Ext(path), ".json") }

// writeOutput replaces only a file that an earlier try of the same task wrote.
func writeOutput(path string, file outputFile) (err error) {
	data := []byte(file.Result)
	if isJSON(path) {
		data, err = json.MarshalIndent(file, "", "  ")
		if err != nil {
			return err
		}
	}
	if safepath.Resolve(path) != path {
		return fmt.Errorf("%s now leads elsewhere, through a symbolic link", path)
	}
	err = durable.Create(path, data)
	if errors.Is(err, fs.ErrExist) && wrote(path, file.TaskID, receipt.HashAnswer(file.Result)) {
		return durable.Replace(path, data)
	}
	return err
}

// wrote reports whether the file at path holds a task's answer.
func wrote(path, taskID, answerHash string) bool {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() || info.Size() > 8*maxAnswerBytes || safepath.Resolve(path) != path {
		return false
	}
	there, err := os.ReadFile(path)
	if !isJSON(path) {
		return err == nil && receipt.HashAnswer(string(there)) == answerHash
	}
	var file outputFile
	return json.Unmarshal(there, &file) == nil && file.TaskID == taskID
}
