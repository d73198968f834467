package cli

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/bulk"
	"github.com/longrein/longrein/internal/wire"
)

// each is one run of --each. The files that have no task yet, or only one that ended without an answer, are the rows of a new group.
type each struct {
	a     *app
	flags *startFlags
	in    api.PromptInput
	// request has what the flags say, and no input.
	request api.SubmitRequest
	// items are the files that have not been refused.
	items   []*eachItem
	refused bool
	groups  map[string]api.Task // by id
}

// promptEach makes a task for each file. Every file is read before any is
// submitted, so that a mistake in the list costs nothing.
func (a *app) promptEach(ctx context.Context, flags *startFlags, in api.PromptInput, files []string, out string) error {
	items, err := eachItems(files, out)
	if err != nil {
		return err
	}
	e := &each{a: a, flags: flags, in: in}
	e.request, err = a.request(flags, api.KindGroup, nil)
	if err == nil {
		err = e.look(ctx, items)
	}
	if err != nil {
		return err
	}
	if flags.dryRun {
		return e.plan(ctx)
	}
	group, err := e.submit(ctx)
	if api.CodeOf(err) == api.CodeConflict && e.look(ctx, items) == nil { // A run beside this one may have taken some of the files.
		group, err = e.submit(ctx)
	}
	if err != nil {
		return err
	}
	return e.report(ctx, group)
}

// look reads every file, and finds its task. One that is refused for its own sake is left out.
func (e *each) look(ctx context.Context, items []eachItem) error {
	progress := e.a.newProgress()
	defer progress.clear()
	e.items, e.groups = nil, map[string]api.Task{}
	for i := range items {
		item := &items[i]
		progress.bar("read", i, len(items))
		in, file, err := e.read(ctx, item)
		if err != nil {
			return err
		}
		if file.Markup != "" { // The first release sent that, and its keys still count.
			released := in
			released.Prompt = e.in.Prompt + "\n\n" + file.Markup
			_ = e.lookUp(ctx, item, released) // It may be too large. Any other error comes again below.
		}
		if item.task == nil {
			err = e.lookUp(ctx, item, in)
		}
		progress.clear()
		switch {
		case err == nil:
			e.items = append(e.items, item)
			e.pointOut(item, file.Warnings)
		case !aboutOneFile(err) && i == 0:
			return err
		case !aboutOneFile(err) || e.flags.dryRun:
			return fmt.Errorf("%s: %w", item.file, err)
		default:
			e.a.report(fmt.Errorf("%s: %w", item.file, err))
			e.refused = true
		}
	}
	return nil
}

func (e *each) pointOut(item *eachItem, warnings []string) {
	if item.task != nil {
		e.a.pointOutMissingAnswer(item.file, *item.task)
		return
	}
	e.a.warn(warnings...)
}

// lacking returns the files that need a new task.
func (e *each) lacking() []*eachItem {
	return slices.DeleteFunc(slices.Clone(e.items), func(item *eachItem) bool { return item.task != nil })
}

// group returns the new one. Its rows have the start that was asked for, so that each can be moved by itself.
func (e *each) group(ctx context.Context, items []*eachItem) (bulk.Group, error) {
	digest := sha256.New()
	for _, item := range items {
		fmt.Fprintln(digest, item.key)
	}
	in := api.RowsInput{
		Prompt: e.in, Columns: []string{"file"}, Count: len(items), Digest: fmt.Sprintf("%x", digest.Sum(nil)),
		Scope: fmt.Sprintf("each:%x", sha256.Sum256([]byte(items[0].dir+"\x00"+e.flags.key))),
	}
	in.Prompt.Prompt = strings.TrimSpace(e.in.Prompt + "\n\n{{file}}")
	in.Prompt.Attach = nil
	req := e.request
	req.Title = cmp.Or(req.Title, task.Line(words.Count(len(items), "file")+": "+e.in.Prompt, 80))
	req.RunAt, req.IdempotencyKey = nil, ""
	var err error
	req.Input, err = json.Marshal(api.GroupInput{Rows: &in})
	return bulk.Group{Request: req, Each: func(take func(bulk.Row) error) error {
		for _, item := range items {
			row, err := e.row(ctx, item)
			if err == nil {
				err = take(row)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}}, err
}

// submit gives each file that lacks one a task. It returns their group, or the zero task if there are none.
func (e *each) submit(ctx context.Context) (t api.Task, err error) {
	items := e.lacking()
	if len(items) == 0 {
		return t, nil
	}
	group, err := e.group(ctx, items)
	if err != nil {
		return t, err
	}
	progress := e.a.newProgress()
	defer progress.clear()
	group.Progress = func(sent int) { progress.bar("submitted", sent, len(items)) }
	t, _, err = group.Submit(ctx, e.a.client)
	if err != nil {
		return t, err
	}
	e.groups[t.ID] = t
	byKey := map[string]*api.Task{}
	for req := (api.ListRequest{ParentID: t.ID, Limit: 100, WithoutInput: !e.a.json}); ; {
		page, err := e.a.client.List(ctx, req)
		if err != nil {
			return t, err
		}
		for _, row := range page.Tasks {
			byKey[row.IdempotencyKey] = &row
		}
		if page.NextCursor == nil {
			break
		}
		req.Cursor = *page.NextCursor
	}
	for _, item := range items {
		item.task = byKey[item.key]
		if item.task == nil {
			return t, fmt.Errorf("group %s has no task for %s; repeat the command", t.ShortID, item.file)
		}
	}
	return t, nil
}

// report prints each file's task, once it has ended if that was asked for.
func (e *each) report(ctx context.Context, group api.Task) (exit error) {
	a := e.a
	var tasks []api.Task
	var fresh, resumed int
	for _, item := range e.items {
		tasks = append(tasks, *item.task)
		switch {
		case group.ID == "" || item.task.ParentID != group.ID:
		case item.resumes != "":
			resumed++
		default:
			fresh++
		}
	}
	counts := fmt.Sprintf("%s: %d new, %d from before", words.Count(len(tasks), "task"), fresh, len(tasks)-fresh-resumed)
	if resumed > 0 {
		counts += fmt.Sprintf(", %d resumed after a failure or a cancel", resumed)
	}
	if group.ID != "" {
		counts += ". Their group is " + words.Label(group)
	}
	a.stderr.line(counts + ".")
	if e.refused {
		exit = exitError
	}
	if e.flags.wait {
		if err := e.await(ctx, tasks); err != nil {
			return a.leftRunning(ctx, err, "$(THE SAME COMMAND, with -q in place of --wait)")
		}
		exit = cmp.Or(exit, verdict(tasks...))
	}
	for _, t := range tasks {
		if e.flags.quiet {
			a.stdout.line(t.ShortID)
		} else {
			a.result(wire.TaskReply{Task: t}, func() { a.stdout.line(a.summary(a.stdout, t)) })
		}
		a.passOnWarnings(t)
	}
	if slices.ContainsFunc(tasks, endedUnanswered) {
		a.stderr.line("Repeat the command to ask again for the files that have no answer.")
	}
	return exit
}

// await waits first for the groups that hold nothing but these tasks, whose counts are exact.
func (e *each) await(ctx context.Context, tasks []api.Task) error {
	asked := map[string]int{}
	for _, t := range tasks {
		asked[t.ParentID]++
	}
	for id, group := range e.groups {
		if in := words.Rows(group); in == nil || in.Count != asked[id] {
			continue
		}
		if _, err := e.a.await(ctx, api.WaitRequest{IDs: []string{id}}); err != nil {
			return err
		}
	}
	return e.a.awaitEach(ctx, tasks)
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

// plan shows what would become of each file, and what the new tasks would cost together.
func (e *each) plan(ctx context.Context) (err error) {
	a := e.a
	var whole api.Plan
	if items := e.lacking(); len(items) > 0 {
		group, err := e.group(ctx, items)
		if err == nil {
			whole, err = group.Plan(ctx, a.client)
		}
		if err != nil {
			return err
		}
	}
	if e.flags.quiet {
		return nil
	}
	var table [][]string
	for _, item := range e.items {
		var row []string
		if t := item.plan.Earlier; t != nil {
			row = []string{plain(item.file), fmt.Sprintf("no: task %s is %s", t.ShortID, t.Status), "", "nothing more"}
		} else {
			row = []string{plain(item.file), a.plannedStart(item.plan, e.request), item.plan.Via, dollars(item.plan.Estimate.CostUSD)}
		}
		a.result(wire.PlanReply{Plan: item.plan}, func() { table = append(table, row) })
	}
	if !a.json {
		a.stdout.table([]string{"FILE", "STARTS", "VIA", "ESTIMATED COST"}, table)
		var f facts
		f.addTotals(whole)
		a.stdout.facts(f)
		a.stderr.line(nothingStored)
	}
	return nil
}
