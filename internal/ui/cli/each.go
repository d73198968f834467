package cli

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
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/wire"
)

// promptEach makes a task for each file. Every file is read before any is
// submitted, so that a mistake in the list costs nothing.
func (a *app) promptEach(ctx context.Context, flags *startFlags, in api.PromptInput, files []string, out string) error {
	items, err := eachItems(files, out)
	if err != nil {
		return err
	}
	request := func(item eachItem, output string) (api.SubmitRequest, error) {
		return a.requestFor(flags, in, item, output)
	}
	for _, item := range items {
		if _, err := request(item, item.output); err != nil {
			return err
		}
	}
	// send passes do a file's request. A conflict means that its key was used from
	// another directory, under which its answer has another of its names.
	send := func(item eachItem, do func(api.SubmitRequest) error) error {
		var conflict error
		for _, output := range item.outputs() {
			req, err := request(item, output)
			if err == nil {
				err = do(req)
			}
			if api.CodeOf(err) != api.CodeConflict {
				return err
			}
			conflict = err
		}
		return conflict
	}
	if flags.dryRun {
		return a.planEach(ctx, items, send, flags.quiet)
	}

	progress := a.newProgress()
	var tasks []api.Task
	var exit error
	var fresh, unanswered int
	for i, item := range items {
		progress.bar("submitting", i, len(files))
		var t api.Task
		var created bool
		err := send(item, func(req api.SubmitRequest) (err error) {
			t, created, err = a.client.Submit(ctx, req)
			return err
		})
		progress.clear()
		if err != nil {
			if i == 0 && !aboutOneFile(err) {
				return err
			}
			a.report(fmt.Errorf("%s: %w", item.file, err))
			exit = exitError
			if !aboutOneFile(err) {
				break
			}
			continue
		}
		tasks = append(tasks, t)
		switch {
		case created:
			fresh++
		case endedUnanswered(t):
			unanswered++
		default:
			a.pointOutMissingAnswer(item.file, t)
		}
	}
	counts := fmt.Sprintf("%d new, %d from before", fresh, len(tasks)-fresh-unanswered)
	if unanswered > 0 {
		counts += fmt.Sprintf(", %d that failed or got cancelled before", unanswered)
		exit = cmp.Or[error](exit, exitIncomplete)
	}
	a.stderr.linef("%s: %s.", words.Count(len(tasks), "task"), counts)
	if flags.wait {
		if err := a.awaitEach(ctx, tasks); err != nil {
			return a.leftRunning(ctx, err, "$(THE SAME COMMAND, with -q in place of --wait)")
		}
		exit = cmp.Or(exit, verdict(tasks...))
	}
	a.printEach(tasks, flags.quiet)
	return exit
}

func endedUnanswered(t api.Task) bool { return t.Status == api.Failed || t.Status == api.Cancelled }

// aboutOneFile reports whether err refuses a file's own output or size, and so says nothing about the others.
func aboutOneFile(err error) bool {
	refusal, ok := errors.AsType[*api.Error](err)
	return ok && (refusal.Code == api.CodeTooLarge ||
		refusal.Code == api.CodeInvalid && slices.ContainsFunc(refusal.Issues, func(i api.Issue) bool { return i.Path == "input.output_path" }))
}

// eachItem is one file of --each.
type eachItem struct {
	file   string // as it was given
	path   string // absolute
	dir    string // of all the answers, with its links resolved
	output string // where a new task answers it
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
		items[i], taken[output] = eachItem{file, path, dir, output}, file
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

// requestFor makes the request for one file. Its key is made of the file, the answers'
// directory and what is asked, so that asking again, from anywhere, starts nothing new.
func (a *app) requestFor(f *startFlags, in api.PromptInput, item eachItem, output string) (api.SubmitRequest, error) {
	file := item.file
	source, err := os.Open(file)
	if err != nil {
		return api.SubmitRequest{}, err
	}
	defer source.Close()
	text, err := readText(source, file)
	if err != nil {
		return api.SubmitRequest{}, err
	}
	in.Prompt, in.OutputPath = in.Prompt+"\n\n"+text, output
	if strings.TrimSpace(text) == "" {
		return api.SubmitRequest{}, fmt.Errorf("%s is empty, so there is nothing to ask about; leave it out", file)
	}
	if err := task.CheckPrompt(file, in.Prompt); err != nil {
		return api.SubmitRequest{}, err
	}
	req, err := a.request(f, api.KindPrompt, in)
	if err != nil {
		return req, err
	}
	in.OutputPath = item.dir
	asked, err := json.Marshal([]any{f.key, safepath.Resolve(filepath.Dir(item.path)), filepath.Base(item.path), in})
	req.Title = task.Line(strings.TrimSpace(f.title+" "+file), 200)
	req.IdempotencyKey = fmt.Sprintf("each:%x", sha256.Sum256(asked))
	return req, err
}

func (a *app) planEach(ctx context.Context, items []eachItem, send func(eachItem, func(api.SubmitRequest) error) error, quiet bool) error {
	var rows [][]string
	for i, item := range items {
		file := item.file
		var plan api.Plan
		var sent api.SubmitRequest
		err := send(item, func(req api.SubmitRequest) (err error) {
			sent = req
			plan, err = a.client.Plan(ctx, req)
			return err
		})
		if err != nil {
			if i == 0 && !aboutOneFile(err) {
				return err
			}
			return fmt.Errorf("%s: %w", file, err)
		}
		if quiet {
			continue
		}
		var row []string
		if t := plan.Earlier; t != nil {
			a.pointOutMissingAnswer(file, *t)
			row = []string{plain(file), fmt.Sprintf("no: task %s is %s", t.ShortID, t.Status), "", "nothing more"}
		} else {
			row = []string{plain(file), a.plannedStart(plan, sent), plan.Via, dollars(plan.Estimate.CostUSD)}
		}
		a.result(wire.PlanReply{Plan: plan}, func() { rows = append(rows, row) })
	}
	if !a.json && !quiet {
		a.stdout.table([]string{"FILE", "STARTS", "VIA", "ESTIMATED COST"}, rows)
		a.stderr.line("This was a dry run: nothing was stored.")
	}
	return nil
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

// awaitEach updates the tasks as they end. It watches the first few that are still
// live, since tasks start in the order of their submission.
func (a *app) awaitEach(ctx context.Context, tasks []api.Task) error {
	const window = 64
	progress := a.newProgress()
	defer progress.clear()
	var pending []int
	for i := range tasks {
		if !tasks[i].Pruned { // Even one that has ended: only a wait tells the daemon that a script has seen that.
			pending = append(pending, i)
		}
	}
	for len(pending) > 0 {
		progress.bar("ended", len(tasks)-len(pending), len(tasks))
		req := api.WaitRequest{TimeoutS: new(progress.waitS())}
		for _, i := range pending[:min(window, len(pending))] {
			req.IDs = append(req.IDs, tasks[i].ID)
		}
		reply, err := a.client.Wait(ctx, req)
		if err != nil {
			return err
		}
		for n, t := range reply.Tasks {
			t.Input = tasks[pending[n]].Input // A wait on large tasks leaves it out.
			tasks[pending[n]] = t
		}
		pending = slices.DeleteFunc(pending, func(i int) bool { return tasks[i].Settled() })
	}
	return nil
}

func (a *app) printEach(tasks []api.Task, quiet bool) {
	for _, t := range tasks {
		if quiet {
			a.stdout.line(t.ShortID)
		} else {
			a.result(wire.TaskReply{Task: t}, func() { a.stdout.line(a.summary(a.stdout, t)) })
		}
		a.passOnWarnings(t)
	}
	if slices.ContainsFunc(tasks, endedUnanswered) {
		a.stderr.line(`A repeat does not call again for a task that failed or was cancelled. Use "longrein retry ID", or a new --idempotency-key with those files.`)
	}
}
