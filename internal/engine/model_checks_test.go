package engine

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/receipt"
	"github.com/longrein/longrein/internal/testkit"
)

// check compares the whole workspace with the model, once the engine has caught up.
func (r *rig) check() {
	r.admitWorkers()
	r.readEvents()
	live := map[api.Status]int{}
	for _, got := range r.checkList("", "", 1000) {
		t := r.taskWithID(got.ID)
		seen := r.real[t]
		r.checkTask(t, got)
		r.checkHistory(t, seen.events)
		// This is how a repeated stop, a replay and a refusal are known to change nothing, not even updated_at.
		if modelIs := asJSON([]any{t.modelFacts, t.events, t.remote, t.workers, t.held()}); modelIs != seen.modelWas {
			seen.modelWas = modelIs
			r.checkOutput(t, 0)
			r.checkReceipts(t)
		} else if is := asJSON(got); is != seen.was {
			r.Logf("from %s\nto   %s", seen.was, is)
			r.Fatalf("%v changed, though nothing happened to it", t)
		}
		seen.was = asJSON(got)
		if t.live() {
			live[t.Status]++
		}
		if t.held() && (!t.stopped() || t.worker.knewOfStop) {
			r.equal(fmt.Sprint("what ended the context of ", t), seen.player.ctx.Err(), nil)
		}
	}
	counts := testkit.Must(r.node.Live(r.Context(), r.members[0]))
	for _, status := range api.Statuses() {
		r.equal(fmt.Sprint("live tasks that are ", status), counts[status], live[status])
	}
}

// refused checks that a call met the refusal that the model expects, or none, and reports which.
func (r *rig) refused(err error, want api.Code) bool {
	if err != nil && api.CodeOf(err) == "" {
		r.Fatal(err)
	}
	// The message is only logged: it has a random id, and rapid knows a failure by its text.
	if got := api.CodeOf(err); got != want {
		r.Logf("the error: %v", err)
		r.Fatalf("the refusal = %q, want %q", got, want)
	}
	return err != nil
}

func stopAsInModel(stop *api.Stop) (s modelStop) {
	if stop != nil {
		s.By, s.Was = stop.By, stop.Was
		if stop.ConfirmedBy != nil {
			s.ConfirmedBy = *stop.ConfirmedBy
		}
	}
	return s
}

func factsOf(t api.Task) modelFacts {
	result := testkit.Must(kind.Decode[struct {
		Ending int
		Steers []api.Steer
	}](t.Result))
	facts := modelFacts{
		Status: t.Status, Attempts: t.Attempts, OutputBytes: int(t.OutputBytes), Stop: stopAsInModel(t.Stop), Result: result.Ending, Late: t.Late,
	}
	if t.Error != nil {
		facts.ErrorCode = t.Error.Code
	}
	for _, steer := range result.Steers {
		facts.Steers = append(facts.Steers, steer.Status)
	}
	return facts
}

func (r *rig) checkTask(t *modelTask, got api.Task) {
	r.equal(t.String(), asJSON(factsOf(got)), asJSON(t.modelFacts))
	r.equal(fmt.Sprint("the deadline of ", t), asJSON(got.Deadline), asJSON(r.middleOf(t.deadline)))
	r.equal(fmt.Sprint("whether ", t, " has started_at and finished_at"), []bool{got.StartedAt != nil, got.FinishedAt != nil}, []bool{t.Attempts > 0, !t.live()})
	if t.Status == api.Scheduled {
		r.equal(fmt.Sprint("the start of ", t), asJSON(got.ScheduledFor), asJSON(r.startOf(t.notBefore)))
	}
	if stop := got.Stop; stop != nil {
		r.equal(fmt.Sprint("whether the stop of ", t, " has confirmed_at and waiting_for"),
			[]bool{stop.ConfirmedAt != nil, stop.WaitingFor != nil}, []bool{t.settled(), !t.settled()})
	}
}

func eventAsInModel(e api.Event) string {
	what := string(e.Type)
	if e.Type == api.EventStatus {
		what = fmt.Sprintf("%s>%s", e.From, e.Status)
	}
	return fmt.Sprintf("%s by %s in attempt %d", what, e.By, e.Attempt)
}

// readEvents follows the workspace's stream, as a client that resumes from its last id does.
func (r *rig) readEvents() {
	for _, event := range testkit.Must(r.node.tasks.EventsAfter(r.Context(), r.members[0], r.lastEvent, 0)) {
		if event.ID <= r.lastEvent {
			r.Fatalf("event %d came after event %d", event.ID, r.lastEvent)
		}
		seen := r.real[r.taskWithID(event.TaskID)]
		r.lastEvent, seen.events = event.ID, append(seen.events, eventAsInModel(event))
	}
}

func (r *rig) checkHistory(t *modelTask, got []string) {
	if !slices.Equal(got, t.events) {
		r.Fatalf("the events of %v are\n\t%s\nand should be\n\t%s", t, strings.Join(got, "\n\t"), strings.Join(t.events, "\n\t"))
	}
}

// checkList reads every page of a list, and returns its tasks.
func (r *rig) checkList(status api.Status, kindName string, limit int) (tasks []api.Task) {
	want := r.model.where(func(t *modelTask) bool {
		return (kindName == "" || kindName == t.kind) && (status == "" || status == t.Status || status == "live" && t.live() || status == "ended" && !t.live())
	})
	slices.Reverse(want)
	var got []*modelTask
	for cursor := new(""); cursor != nil && len(got) <= len(want); {
		page := testkit.Must(r.node.List(r.Context(), r.members[0], api.ListRequest{Status: string(status), Kind: kindName, Limit: limit, Cursor: *cursor}))
		for _, listed := range page.Tasks {
			got = append(got, r.taskWithID(listed.ID))
		}
		tasks, cursor = append(tasks, page.Tasks...), page.NextCursor
	}
	if !slices.Equal(got, want) {
		r.Fatalf("the list has %v, and should have %v", got, want)
	}
	return tasks
}

// checkOutput reads all of a task's output, in pages of limit bytes, or of the default size for 0.
func (r *rig) checkOutput(t *modelTask, limit int) {
	for offset := 0; ; {
		page := testkit.Must(r.node.Output(r.Context(), r.members[0], r.real[t].id, api.OutputRequest{Offset: int64(offset), Limit: limit}))
		rest := t.output[offset:]
		tooLong := limit > 0 && len(page.Text) > limit && utf8.RuneCountInString(page.Text) > 1
		if !strings.HasPrefix(rest, page.Text) || !utf8.ValidString(page.Text) || tooLong || page.Text == "" && rest != "" {
			r.Fatalf("at %d, the output of %v reads %q, and should begin %q", offset, t, page.Text, rest)
		}
		offset += len(page.Text)
		r.equal(fmt.Sprint("a page of the output of ", t), asJSON(page),
			asJSON(api.Output{Text: page.Text, NextOffset: int64(offset), TotalBytes: int64(len(t.output)), Done: t.settled() && offset == len(t.output)}))
		if offset == len(t.output) {
			return
		}
	}
}

// checkReceipts asks for the latest receipt, and for that of each attempt. An attempt can
// have a second, if the task is cancelled before it starts again.
func (r *rig) checkReceipts(t *modelTask) {
	for attempt := range t.Attempts + 1 {
		place, refusal := slices.IndexFunc(t.receipts, func(f modelFacts) bool { return f.Attempts == attempt }), api.Code("")
		switch {
		case attempt == 0 && t.over():
			place = len(t.receipts) - 1
		case attempt == 0:
			refusal = api.CodeConflict
		case place < 0:
			refusal = api.CodeNotFound
		}
		signed, err := r.node.receipts.Get(r.Context(), r.members[0], r.real[t].id, attempt)
		if r.refused(err, refusal) {
			continue
		}
		if first, ok := r.real[t].receipts[place]; !ok {
			r.real[t].receipts[place] = string(signed)
			r.checkReceipt(t, signed, t.receipts[place])
		} else if first != string(signed) {
			r.Fatalf("a receipt of %v has changed", t)
		}
	}
}

func (r *rig) checkReceipt(t *modelTask, signed json.RawMessage, want modelFacts) {
	key := testkit.Must(receipt.NewSigner(make([]byte, receipt.SeedSize))).PublicKey()
	got := testkit.Must(receipt.Verify(signed, []ed25519.PublicKey{key}))
	facts := modelFacts{Status: got.Status, Attempts: got.Attempt, OutputBytes: int(got.Output.Bytes), Stop: stopAsInModel(got.Stop)}
	if got.ErrorCode != nil {
		facts.ErrorCode = *got.ErrorCode
	}
	r.equal(fmt.Sprint("a receipt of ", t), asJSON(facts), asJSON(want))
	r.equal("whether it names the task", got.TaskID == r.real[t].id, true)
	r.equal("its hash of the output", asJSON(got.Output.SHA256), fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(t.output[:want.OutputBytes]))))
}

// checkReads reads one task in every way. To another workspace, and once it is pruned, it is unknown.
func (r *rig) checkReads(t *modelTask, name string, pageBytes int) {
	_, err := r.node.Get(r.Context(), r.node.me, name)
	r.refused(err, api.CodeNotFound)

	got, getErr := r.node.Get(r.Context(), r.members[0], name)
	events, eventsErr := r.node.tasks.Events(r.Context(), r.members[0], name)
	if t.pruned {
		_, outputErr := r.node.Output(r.Context(), r.members[0], name, api.OutputRequest{})
		_, receiptErr := r.node.receipts.Get(r.Context(), r.members[0], name, 0)
		for _, err := range []error{getErr, eventsErr, outputErr, receiptErr} {
			r.refused(err, api.CodeNotFound)
		}
		return
	}
	r.refused(errors.Join(getErr, eventsErr), "")
	r.checkTask(t, got)
	var history []string
	for _, event := range events {
		history = append(history, eventAsInModel(event))
	}
	r.checkHistory(t, history)
	r.checkOutput(t, pageBytes)
	r.checkReceipts(t)
}

func (r *rig) checkWait(a, b *modelTask, mode api.WaitMode) {
	reply, err := r.node.Wait(r.Context(), r.members[0], api.WaitRequest{IDs: []string{r.real[a].id, r.real[b].id}, Mode: mode, TimeoutS: new(0.0)})
	if a.pruned || b.pruned {
		r.refused(err, api.CodeNotFound)
		return
	}
	r.refused(err, "")
	done := a.settled() && b.settled() || mode == api.WaitAny && (a.settled() || b.settled())
	r.equal("whether the wait timed out", reply.TimedOut, !done)
	r.checkTask(a, reply.Tasks[0])
	r.checkTask(b, reply.Tasks[1])
}
