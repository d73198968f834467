package prompt

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/files/durable"
	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/rows"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

func (g *Rows) file(path string, in *api.RowsInput) rows.File {
	return rows.File{Path: path, Marks: g.k.home.Written(), Job: rows.JobOf(in)}
}

// checkOutputPath is [Kind.checkOutputPath] for a group's results, which may replace an earlier run's.
func (g *Rows) checkOutputPath(in *api.RowsInput, sub *kind.Submission) (string, error) {
	path := in.OutputPath
	resolved, err := g.k.resolveOutputPath(path, sub)
	if err != nil {
		return "", err
	}
	if rows.FormatOf(path) == "" {
		return "", refuse.Invalid(outputField, "%q must end in .csv or .jsonl, which says how the rows are written", path)
	}
	if err := g.file(resolved, in).Check(); err != nil {
		return "", refuse.Invalid(outputField, "%v", err)
	}
	return resolved, checkWritable(path, resolved)
}

// OutputPath is [kind.Spec.WritesIn] for such a group.
func (*Rows) OutputPath(group *task.Record) string { return outputPath(group) }

// KeyTaken is [kind.Spec.KeyTaken] for such a group.
func (*Rows) KeyTaken(group, holder *task.Record) error { return fileTaken(group, holder) }

func (*Rows) removeDraft(group *task.Record) {
	if path := outputPath(group); path != "" {
		_ = os.Remove(rows.File{Path: path}.Draft(group.ID)) // Mostly there is none.
	}
}

// writeFile writes the group's results whole or not at all, and not once it has been stopped.
func (t *tending) writeFile(ctx context.Context) error {
	path, own := t.state.OutputPath, t.group.Job.OwnEnd
	if path == "" || own != nil && own.Failure != nil && own.Failure.Code == api.FailOutput {
		return nil
	}
	t.a.Doing("writing " + filepath.Base(path))
	defer t.removeDraft(t.group)
	err := t.replaceFile(ctx, path)
	if err == nil || ctx.Err() != nil || store.Unavailable(err) {
		return err
	}
	return kind.Fail(api.FailOutput, fmt.Sprintf(`its results are stored, but could not be written: %v. Mend that and retry the task, or use "longrein results %s"`, err, t.group.ShortID))
}

func (t *tending) replaceFile(ctx context.Context, path string) error {
	in, err := rowsInput(t.group)
	if err != nil {
		return err
	}
	file := t.file(path, in)
	results, err := t.Results(t.group, "")
	if err != nil {
		return err
	}
	if safepath.Resolve(file.Path) != file.Path {
		return fmt.Errorf("%s now leads elsewhere, through a symbolic link", file.Path)
	}
	t.removeDraft(t.group)
	draft := file.Draft(t.group.ID)
	if err := file.WriteDraft(draft, func(w io.Writer) error { return results.Write(ctx, w) }); err != nil {
		return err
	}
	var renamed bool
	var renameErr error
	err = t.a.Commits().Proceed(ctx, func(context.Context, *taskdb.Tx, *task.Record) error {
		if !renamed { // A step may run more than once.
			renamed = true
			renameErr = durable.Rename(draft, file.Path)
		}
		return nil
	})
	return cmp.Or(err, renameErr)
}
