package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/rows"
	"github.com/longrein/longrein/internal/text/redact"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/bulk"
)

// promptRows makes a group with a task for each row of a file. sample is 0 for all of them.
func (a *app) promptRows(ctx context.Context, f *startFlags, in api.PromptInput, path string, sample int) error {
	file, name, done, err := a.openRows(ctx, path)
	if err != nil {
		return err
	}
	defer done()
	table, err := bulk.OpenTable(ctx, file, name, in, sample)
	if err != nil {
		return err
	}
	a.warn(table.Warnings...)
	req, err := a.request(f, api.KindGroup, api.GroupInput{Rows: &table.Input})
	if err != nil {
		return err
	}
	if sample > 0 && req.IdempotencyKey != "" { // The key itself is for the full run.
		req.IdempotencyKey += fmt.Sprint(":sample:", sample)
	}
	progress := a.newProgress()
	group := bulk.Group{Request: req, Each: table.Each, Progress: func(sent int) { progress.bar("rows", sent, table.Input.Count) }}
	if f.dryRun {
		plan, err := group.Plan(ctx, a.client)
		progress.clear()
		if err == nil && !f.quiet {
			a.printPlan(plan, req)
		}
		return err
	}
	t, created, err := group.Submit(ctx, a.client)
	progress.clear()
	if err != nil {
		return err
	}
	if !created {
		a.stderr.linef("Task %s was started by the same command, so nothing new was. It keeps its own name, times and cap.", t.ShortID)
	}
	t.Plan = bulk.RowsPlan(ctx, a.client, t)
	if created && t.Plan != nil && t.Plan.Via == api.ViaBatch && req.MaxCostUSD != nil && in.MaxTokens == 0 {
		a.warn("under --max-cost, each row holds the price of a very long answer, so the rows may go in many batches, one after another. " +
			"--dry-run counts those, and --max-tokens makes fewer.")
	}
	return a.startedRows(ctx, t, f.following)
}

// startedRows is [app.started] for a group of rows. After a wait, results that go to no file are printed.
func (a *app) startedRows(ctx context.Context, t api.Task, how following) error {
	err := a.started(ctx, t, how)
	in := words.Rows(t)
	switch {
	case how.quiet || a.json || t.Pruned || in == nil:
	case !how.wait:
		a.hint("Its answers so far: longrein results %s", t.ShortID)
	case in.OutputPath == "" && (err == nil || err == exitIncomplete): //nolint:errorlint // A verdict is never wrapped.
		return cmp.Or(a.printResults(ctx, t.ID), err)
	}
	return err
}

// readsInput reports whether a file's name stands for standard input.
func readsInput(path string) bool { return path == "-" || path == "/dev/stdin" }

// openRows returns a regular file, and what to call it. Rows are read more than once, so those of a pipe are copied.
func (a *app) openRows(ctx context.Context, path string) (file *os.File, name string, done func(), err error) {
	source, name := a.stdin, "standard input"
	if !readsInput(path) {
		file, err = os.Open(path)
		if err != nil {
			return nil, "", nil, err
		}
		info, err := file.Stat()
		if err == nil && info.Mode().IsRegular() {
			return file, path, func() { _ = file.Close() }, nil
		}
		defer file.Close()
		if err == nil && info.IsDir() {
			return nil, "", nil, fmt.Errorf("%s is a directory; name a file of rows, or use --each for its files", path)
		}
		source, name = file, path
	}
	spool, err := os.CreateTemp("", "longrein-rows-")
	if err != nil {
		return nil, "", nil, err
	}
	done = func() {
		_ = spool.Close()
		_ = os.Remove(spool.Name())
	}
	_, err = unlessInterrupted(ctx, func() (int64, error) { return io.Copy(spool, io.LimitReader(source, rows.MaxFileBytes+1)) })
	if err != nil {
		done()
		return nil, "", nil, fmt.Errorf("read %s: %w", name, redact.Path(err))
	}
	return spool, name, done, nil
}
