package cli

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/rows"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/ui/bulk"
)

// eachItem is one file of --each.
type eachItem struct {
	file   string // as it was given
	path   string // absolute
	dir    string // of all the answers, with its links resolved
	output string // where a new task answers it

	// These are set by a look at the daemon. An item has either a task from before, or a key for a new one.
	task    *api.Task
	key     string
	resumes string // the last of its tasks, if that ended without an answer
	plan    api.Plan
}

// eachItems keeps the files' places relative to each other, so that two with
// one name get two answers.
func eachItems(files []string, out string) ([]eachItem, error) {
	dir, err := home.Expand(out)
	if err != nil {
		return nil, err
	}
	dir = safepath.Resolve(dir)
	// A file under the working directory keeps its name however the list changes.
	wd, _ := os.Getwd()
	items, taken := make([]eachItem, len(files)), map[string]string{}
	for i, file := range files {
		path, err := filepath.Abs(file)
		if err != nil {
			return nil, err
		}
		name := filepath.Base(path)
		if rel, err := filepath.Rel(wd, path); err == nil && filepath.IsLocal(rel) {
			name = rel
		}
		output := filepath.Join(dir, name+".txt")
		if taken[output] != "" {
			return nil, usagef("%s and %s would both be answered in %s; give each file once, from a directory above them", taken[output], file, output)
		}
		items[i], taken[output] = eachItem{file: file, path: path, dir: dir, output: output}, file
	}
	return items, nil
}

// outputs lists the answer's path, and then those that it has from each directory above the file.
func (item eachItem) outputs() []string {
	all := []string{item.output}
	for path, name := item.path, ""; path != filepath.Dir(path); path = filepath.Dir(path) {
		name = filepath.Join(filepath.Base(path), name)
		all = append(all, filepath.Join(item.dir, name+".txt"))
	}
	return all
}

// read returns what is asked of a file: the prompt followed by its text, or with it as an attachment.
func (e *each) read(ctx context.Context, item *eachItem) (api.PromptInput, bulk.File, error) {
	in := e.in
	in.OutputPath = item.output
	file, err := bulk.ReadFile(ctx, item.file, item.file, e.a.home.Cache())
	if err != nil {
		return in, file, err
	}
	if !file.IsText {
		in.Attach = append(slices.Clone(in.Attach), file.Attachment)
		return in, file, nil
	}
	in.Prompt += "\n\n" + string(file.Data)
	return in, file, task.CheckPrompt(item.file, in.Prompt)
}

// firstKey is that of a file's first task. It is made of the file, the answers' directory
// and what is asked, so that asking again, from anywhere, starts nothing new.
func (e *each) firstKey(item *eachItem, in api.PromptInput) string {
	in.OutputPath = item.dir
	asked, _ := json.Marshal([]any{e.flags.key, safepath.Resolve(filepath.Dir(item.path)), filepath.Base(item.path), in}) // The input has been encoded before.
	return fmt.Sprintf("each:%x", sha256.Sum256(asked))
}

// lookUp finds a file's task. If that ended without an answer, the next one's key is made from its id.
func (e *each) lookUp(ctx context.Context, item *eachItem, in api.PromptInput) (err error) {
	first := e.firstKey(item, in)
	item.task, item.key, item.resumes = nil, first, ""
	for {
		item.plan, err = e.planFile(ctx, item, in)
		earlier := item.plan.Earlier
		if !e.a.json {
			item.plan.Input = nil
		}
		if earlier == nil || err != nil {
			return err
		}
		if !endedUnanswered(*earlier) {
			group, err := e.groupOf(ctx, *earlier)
			if !bulk.LacksRows(group) { // Otherwise a run was cut off, and this one sends the rest.
				item.task = earlier
			}
			return err
		}
		item.key, item.resumes = first+":"+earlier.ID, earlier.ID
	}
}

func endedUnanswered(t api.Task) bool { return t.Status == api.Failed || t.Status == api.Cancelled }

// planFile plans a file's task as if it were alone. A conflict means that its key was used
// from another directory, under which its answer has another of its names.
func (e *each) planFile(ctx context.Context, item *eachItem, in api.PromptInput) (plan api.Plan, err error) {
	for _, in.OutputPath = range item.outputs() {
		req := api.SubmitRequest{
			Kind: api.KindPrompt, Title: e.title(item), IdempotencyKey: item.key,
			RunAt: e.request.RunAt, Deadline: e.request.Deadline, Region: e.request.Region, TimeoutS: e.request.TimeoutS,
		}
		req.Input, _ = json.Marshal(in) // As above.
		plan, err = e.a.client.Plan(ctx, req)
		if api.CodeOf(err) != api.CodeConflict {
			break
		}
	}
	return plan, err
}

func (e *each) title(item *eachItem) string { return task.Line(e.flags.title+" "+item.file, 200) }

// groupOf returns the parent of a live task, as it was when first asked for, or else the zero task.
func (e *each) groupOf(ctx context.Context, t api.Task) (group api.Task, err error) {
	if t.ParentID == "" || !t.Live() {
		return group, nil
	}
	if _, known := e.groups[t.ParentID]; !known {
		e.groups[t.ParentID], err = e.a.client.Get(ctx, t.ParentID)
	}
	return e.groups[t.ParentID], err
}

// row reads a file again, since all of them may not fit in memory.
func (e *each) row(ctx context.Context, item *eachItem) (bulk.Row, error) {
	in, _, err := e.read(ctx, item)
	if err == nil && !strings.HasPrefix(item.key, e.firstKey(item, in)) {
		err = fmt.Errorf("%s changed while it was being read; repeat the command", item.file)
	}
	row := bulk.Row{Place: item.file, Bytes: len(in.Prompt) + len(in.System) + len(in.Schema)}
	for _, file := range in.Attach {
		row.Bytes += len(file.Data)
	}
	row.Cells = []json.RawMessage{rows.Cell(item.file)}
	row.Task = &api.RowTask{Input: in, Title: e.title(item), RunAt: e.request.RunAt, IdempotencyKey: item.key, Resumes: item.resumes}
	return row, err
}

// aboutOneFile reports whether err refuses a file's own output or size, and so says nothing about the others.
func aboutOneFile(err error) bool {
	refusal, ok := errors.AsType[*api.Error](err)
	return ok && (refusal.Code == api.CodeTooLarge ||
		refusal.Code == api.CodeInvalid && slices.ContainsFunc(refusal.Issues, func(i api.Issue) bool { return i.Path == "input.output_path" }))
}

// pointOutMissingAnswer says so if an earlier task's answer is no longer where it wrote it.
func (a *app) pointOutMissingAnswer(file string, t api.Task) {
	var in api.PromptInput
	if t.Status != api.Completed || json.Unmarshal(t.Input, &in) != nil {
		return
	}
	if _, err := os.Lstat(in.OutputPath); !errors.Is(err, fs.ErrNotExist) {
		return
	}
	advice := fmt.Sprintf(`"longrein logs %s" still has it`, t.ShortID)
	if t.Pruned {
		advice = "To pay for it again, give that file with a new --idempotency-key"
	}
	a.warn(fmt.Sprintf("%s was answered before, but %s is gone. %s.", file, in.OutputPath, advice))
}
