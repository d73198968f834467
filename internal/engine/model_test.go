package engine

// This file is a second statement of what docs/tasks.md and docs/stopping.md promise.
// It must never use package task, or it would agree with any fault there.

import (
	"fmt"
	"math"
	"slices"

	"github.com/longrein/longrein/api"
)

// The model's clock counts whole hours. These are an hour that has always passed, and one that never does.
const (
	longAgo    = math.MinInt
	noDeadline = math.MaxInt
)

const (
	verbCancel        = "cancel"
	verbInterrupt     = "interrupt"
	verbContextCancel = "context cancel"

	nobody = "longrein" // the actor of an event that no account caused
)

var liveInModel = []api.Status{api.Scheduled, api.Queued, api.Running, api.Submitted}

// promisedStop is the table of outcomes. becomes is "" where the stop changes nothing.
func promisedStop(verb string, before api.Status) (outcome api.Outcome, becomes api.Status) {
	live := slices.Contains(liveInModel, before)
	switch {
	case verb == verbInterrupt && live:
		return "interrupted", api.Interrupted
	case verb == verbInterrupt && before == api.Interrupted:
		return "already_interrupted", ""
	case verb == verbInterrupt:
		return "already_finished", ""
	case live, verb == verbContextCancel && before == api.Failed:
		return "cancelled", api.Cancelled
	case before == api.Cancelled:
		return "already_cancelled", ""
	}
	return "not_cancellable", ""
}

// model is one workspace on one node, which has a single slot for each kind.
type model struct {
	hour    int
	working bool // the node claims tasks
	tasks   []*modelTask
	keys    map[string]*modelTask
}

type modelTask struct {
	*model
	modelFacts

	kind, input         string
	notBefore, deadline int
	endedAt             int
	pruned              bool

	worker  *modelWorker
	workers int  // how many it has had
	remote  bool // it has a batch at a provider
	pollAt  int

	output   string
	events   []string
	receipts []modelFacts
}

// modelFacts is what anyone can read from a task.
type modelFacts struct {
	Status      api.Status
	Attempts    int
	ErrorCode   string
	OutputBytes int
	Stop        modelStop

	// A receipt has none of these.
	Result int
	Late   bool
	Steers []api.SteerStatus
}

type modelStop struct {
	By          string
	Was         api.Status
	ConfirmedBy api.Witness
}

// modelWorker is an attempt, or a poll to the task's batch.
type modelWorker struct {
	poll       bool
	knewOfStop bool
}

// modelEnding is how a worker ends. Its hour is for endsLater and endsAway.
type modelEnding struct {
	how    string
	hour   int
	code   string
	result int
}

const (
	endsWell    = "well"
	endsPartial = "partial"
	endsFailed  = "failed"
	endsLater   = "later"
	endsAway    = "away"
)

func (m *model) where(holds func(*modelTask) bool) (found []*modelTask) {
	for _, t := range m.tasks {
		if !t.pruned && holds(t) {
			found = append(found, t)
		}
	}
	return found
}

func (t *modelTask) String() string { return fmt.Sprintf("%s #%d", t.kind, slices.Index(t.tasks, t)) }

func (t *modelTask) live() bool    { return slices.Contains(liveInModel, t.Status) }
func (t *modelTask) stopped() bool { return t.Stop.Was != "" }
func (t *modelTask) held() bool    { return t.worker != nil }
func (t *modelTask) settled() bool { return !t.live() && (!t.stopped() || t.Stop.ConfirmedBy != "") }
func (t *modelTask) over() bool    { return !t.live() && !t.held() && !t.remote }

func (t *modelTask) become(status api.Status, by string) {
	if status != t.Status {
		t.events = append(t.events, fmt.Sprintf("%s>%s by %s in attempt %d", t.Status, status, by, t.Attempts))
		t.Status, t.endedAt, t.pollAt = status, t.hour, longAgo
	}
}

func (t *modelTask) record(what api.EventType, by string) {
	t.events = append(t.events, fmt.Sprintf("%s by %s in attempt %d", what, by, t.Attempts))
}

func (t *modelTask) waitUntil(hour int, by string) {
	t.notBefore = hour
	if hour > t.hour {
		t.become(api.Scheduled, by)
	} else {
		t.become(api.Queued, by)
	}
}

// windUp confirms the stop and signs a receipt, if nothing of the task goes on.
func (t *modelTask) windUp(witness api.Witness) {
	if !t.over() {
		return
	}
	if t.stopped() {
		t.Stop.ConfirmedBy = witness
		t.settleSteers("dropped")
		t.record("stop_confirmed", nobody)
	}
	t.sign()
}

func (t *modelTask) sign() {
	t.receipts = append(t.receipts, modelFacts{Status: t.Status, Attempts: t.Attempts, ErrorCode: t.ErrorCode, OutputBytes: t.OutputBytes, Stop: t.Stop})
}

func (t *modelTask) settleSteers(fate api.SteerStatus) {
	for i, status := range t.Steers {
		if status == "pending" {
			t.Steers[i] = fate
		}
	}
}

func (m *model) submit(kind, input, key string, runAt, deadline int, by string) (t *modelTask, created bool, refusal api.Code) {
	t = m.keys[key]
	switch {
	case t != nil && t.kind == kind && t.input == input:
		return t, false, ""
	case t != nil:
		return nil, false, "conflict"
	case deadline < m.hour || runAt > deadline:
		return nil, false, "invalid"
	}
	t = &modelTask{model: m, kind: kind, input: input, deadline: deadline}
	m.tasks = append(m.tasks, t)
	if key != "" {
		m.keys[key] = t
	}
	t.waitUntil(runAt, by)
	return t, true, ""
}

func (t *modelTask) stop(verb, by string) (api.Outcome, api.Code) {
	switch {
	case t.pruned, verb == verbContextCancel && t.kind != "context":
		return "", "not_found"
	case verb == verbInterrupt && t.kind != "codex":
		return "", "invalid"
	}
	outcome, becomes := promisedStop(verb, t.Status)
	if becomes != "" {
		t.Stop = modelStop{By: by, Was: t.Status}
		t.become(becomes, by)
		t.windUp("not_started")
	}
	return outcome, ""
}

func (m *model) cancelAll(status api.Status, kind, by string) (reply api.CancelAllReply, refusal api.Code) {
	if status != "" && status != "live" && !slices.Contains(liveInModel, status) {
		return reply, "invalid"
	}
	for _, t := range m.where(func(t *modelTask) bool { return t.live() && (kind == "" || kind == t.kind) }) {
		if taken := status == "live" || status == t.Status || status == "" && t.Status != api.Running; !taken {
			reply.StillLive++
			continue
		}
		t.stop(verbCancel, by)
		reply.Cancelled++
		if !t.settled() {
			reply.Unconfirmed++
		}
	}
	return reply, ""
}

// refusesUnless is the answer to a control that needs one of these statuses.
func (t *modelTask) refusesUnless(statuses ...api.Status) api.Code {
	switch {
	case t.pruned:
		return "not_found"
	case !slices.Contains(statuses, t.Status):
		return "conflict"
	}
	return ""
}

func (t *modelTask) retry(by string) (refusal api.Code) {
	refusal = t.refusesUnless(api.Failed)
	if refusal == "" {
		if !t.over() {
			t.sign()
		}
		t.ErrorCode = ""
		t.waitUntil(longAgo, by)
	}
	return refusal
}

func (t *modelTask) expedite(by string) (refusal api.Code) {
	refusal = t.refusesUnless(api.Scheduled)
	if refusal == "" {
		t.waitUntil(longAgo, by)
	}
	return refusal
}

// reschedule leaves alone a time that is not given. With no forecast, a deadline delays nothing.
func (t *modelTask) reschedule(runAt, deadline int, by string) api.Code {
	if refusal := t.refusesUnless(api.Scheduled, api.Queued); refusal != "" {
		return refusal
	}
	if runAt == longAgo && deadline == noDeadline || deadline < t.hour {
		return "invalid"
	}
	if runAt == longAgo {
		runAt = t.notBefore
	}
	if deadline == noDeadline {
		deadline = t.deadline
	}
	if runAt > deadline {
		return "invalid"
	}
	t.deadline = deadline
	t.waitUntil(runAt, by)
	t.record("rescheduled", by)
	return ""
}

func (t *modelTask) steer(by string) (refusal api.Code) {
	if !t.pruned && t.kind != "codex" {
		return "invalid"
	}
	refusal = t.refusesUnless(liveInModel...)
	if refusal == "" {
		t.Steers = append(t.Steers, "pending")
		t.record("steered", by)
	}
	return refusal
}

// pass moves the clock on, and returns the tasks that fell due.
func (m *model) pass(hours int) []*modelTask {
	m.hour += hours
	due := m.where(func(t *modelTask) bool { return t.Status == api.Scheduled && t.notBefore <= m.hour })
	for _, t := range due {
		t.become(api.Queued, nobody)
	}
	return due
}

func (m *model) prune(hours int, dryRun bool) (reply api.PruneReply) {
	for _, t := range m.where(func(t *modelTask) bool { return !t.live() }) {
		if m.hour-t.endedAt < hours {
			reply.Newer++
		} else if t.over() {
			reply.Pruned++
			t.pruned = !dryRun
		}
	}
	return reply
}

// wantsWorker reports whether the node may take the task now. Which of several
// queued tasks gets a slot is not promised, so the engine chooses.
func (t *modelTask) wantsWorker() bool {
	switch {
	case !t.working || t.held() || t.Status == api.Scheduled:
		return false
	case t.Status == api.Queued:
		return t.where(func(other *modelTask) bool { return other.kind == t.kind && other.held() && !other.worker.poll }) == nil
	}
	return t.remote && t.pollAt <= t.hour
}

func (t *modelTask) begin() {
	t.worker = &modelWorker{poll: t.Status != api.Queued, knewOfStop: t.stopped()}
	t.workers++
	if !t.worker.poll {
		t.Attempts++
		t.Late = t.hour > t.deadline
		t.become(api.Running, nobody)
	}
}

func (t *modelTask) write(text string) {
	t.output += text
	t.OutputBytes = len(t.output)
}

func (t *modelTask) end(e modelEnding) {
	// A stop that the worker had not heard of must reach the batch at once.
	urgent := t.stopped() && !t.worker.knewOfStop
	t.worker, t.pollAt = nil, longAgo
	if t.Status == api.Running || t.Status == api.Submitted {
		t.conclude(e)
	}
	if e.how == endsAway && !urgent {
		t.pollAt = e.hour
	}
	t.windUp("worker")
}

func (t *modelTask) conclude(e modelEnding) {
	t.Late = t.hour > t.deadline
	if e.result != 0 {
		t.Result = e.result
	}
	switch {
	case e.how == endsAway:
		t.become(api.Submitted, nobody)
	case e.how == endsLater:
		t.waitUntil(e.hour, nobody)
	case e.how == endsFailed:
		t.ErrorCode = e.code
		t.become(api.Failed, nobody)
	case slices.Contains(t.Steers, "pending"): // A steer that was accepted gets its turn.
		t.waitUntil(longAgo, nobody)
	case e.how == endsPartial:
		t.become(api.Partial, nobody)
	default:
		t.become(api.Completed, nobody)
	}
}

// restart is the same for a crash and for a clean stop.
func (m *model) restart() {
	m.working = false
	for _, t := range m.where((*modelTask).held) {
		switch {
		case t.remote:
			t.end(modelEnding{how: endsAway, hour: longAgo})
		case t.kind == "command":
			t.end(modelEnding{how: endsFailed, code: "worker_lost"})
		default:
			t.end(modelEnding{how: endsLater, hour: longAgo})
		}
	}
}
