package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/testkit"
)

const (
	racesPerCheck = 10
	raceClients   = 5
	raceMoves     = 6 // of each client, after its submit
)

// Tasks are independent, so each history is of one idempotency key, which all the
// clients go for at once. The seed fixes what they do, and the scheduler the order.
func TestPropertyConcurrentHistoriesAreLinearizable(t *testing.T) {
	testkit.Slow(t, "tries many histories")
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		seed, checks := seedAndChecks(t)
		c, k, names := newCluster(t, url), new(racingKind), []string{"a", "b", "c"}
		if url == "" {
			names = names[:1]
		}
		var nodes []*node
		for _, name := range names {
			nodes = append(nodes, c.start(name, func(o *Options) { o.Kinds.Add(k.spec()) }))
		}
		for i := range checks * racesPerCheck {
			r := &race{key: fmt.Sprint("key-", i), endings: make(chan string, raceClients*raceMoves)}
			k.race.Store(r)
			r.run(nodes, rand.New(rand.NewPCG(seed, i)))
			if result := porcupine.CheckOperationsTimeout(oneKey, r.history, testkit.Patience); result != porcupine.Ok || t.Failed() {
				t.Fatalf("history %d is %s:\n%s", i, result, r)
			}
		}
	})
}

// race is one history as it is made.
type race struct {
	key     string
	endings chan string  // how the next attempts are to end
	clock   atomic.Int64 // orders calls and returns, with no ties

	mu      sync.Mutex
	history []porcupine.Operation
}

// A worker's claim is some time before its kind is run, and its end is stored some time after that returns.
const (
	sinceTheStart = 0
	untilTheEnd   = math.MaxInt64
	workerClient  = raceClients
)

func (r *race) add(client int, call opCall, reply opReply, from, to int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.history = append(r.history, porcupine.Operation{ClientId: client, Input: call, Output: reply, Call: from, Return: to})
}

func (r *race) String() string {
	var text strings.Builder
	for _, op := range slices.SortedFunc(slices.Values(r.history), func(a, b porcupine.Operation) int { return cmp.Compare(a.Call, b.Call) }) {
		fmt.Fprintf(&text, "%4d to %4d  client %d  %v  %s\n", op.Call, min(op.Return, r.clock.Load()+1), op.ClientId, op.Input, asJSON(op.Output))
	}
	return text.String()
}

func (r *race) run(nodes []*node, random *rand.Rand) {
	// A stop ends all that is of interest, so races differ in how soon one is likely.
	moves := slices.Concat(
		slices.Repeat([]string{opRetry, opRetry, opExpedite, opReschedule, opGet, moveAwait, moveAwait, endsFailed, endsFailed, endsLater}, 1+random.IntN(4)),
		[]string{verbCancel, verbInterrupt, opCancelAll, endsWell, opSubmit},
	)
	var racing sync.WaitGroup
	start, clients := make(chan struct{}), make([]*raceClient, raceClients)
	for i := range clients {
		c := &raceClient{race: r, number: i, node: nodes[i%len(nodes)], random: rand.New(rand.NewPCG(random.Uint64(), 0))}
		clients[i] = c
		racing.Go(func() {
			<-start
			for c.id == "" && !c.node.Failed() {
				c.move(opSubmit)
			}
			for i := 0; i < raceMoves && c.id != ""; i++ {
				c.move(moves[c.random.IntN(len(moves))])
			}
		})
	}
	close(start)
	racing.Wait()

	last := clients[0]
	if last.node.Failed() {
		return
	}
	for _, move := range []string{verbCancel, opGet, opEvents} {
		last.move(move)
	}
	// A stop can fall between a claim and the run, and then only the count of attempts shows the claim.
	attempt := last.node.get(last.id).Attempts
	if begin := (opCall{op: opBegin, attempt: attempt}); attempt > 0 && !slices.ContainsFunc(r.history, func(op porcupine.Operation) bool { return op.Input == begin }) {
		r.add(workerClient, begin, opReply{}, sinceTheStart, untilTheEnd)
		r.add(workerClient, opCall{op: opEnd, attempt: attempt}, opReply{}, sinceTheStart, untilTheEnd)
	}
}

type raceClient struct {
	*race

	number int
	node   *node
	random *rand.Rand
	id     string
}

// moveAwait lets a worker catch up, as clients would otherwise be done before the first claim.
const moveAwait = "await"

func (c *raceClient) move(move string) {
	n := c.node
	switch move {
	case endsWell, endsFailed, endsLater:
		c.endings <- move
		return
	case moveAwait:
		testkit.Until(n.TB, "the task leaves the queue", func() bool { return n.get(c.id).Status != api.Queued })
		return
	}
	call := opCall{op: move}
	if move == opSubmit {
		call.input, call.later = []string{"a", "a", "b"}[c.random.IntN(3)], c.random.IntN(3) == 0
	}
	from := c.clock.Add(1)
	reply, got, err := c.call(call)
	to := c.clock.Add(1)
	reply.Refusal = api.CodeOf(err)
	if err != nil && reply.Refusal != api.CodeConflict {
		n.Errorf("%s: %v", move, err)
	}
	c.id = cmp.Or(c.id, got.ID)
	if reply.Outcome == "" {
		reply.Task = viewOf(got)
	} else {
		// A stop decides, waits for its confirmation, and then reads the task again.
		n.equal("whether the reply to a stop is settled", got.Settled(), true)
		c.add(c.number, opCall{op: opGet}, opReply{Task: viewOf(got)}, from, to)
	}
	c.add(c.number, call, reply, from, to)
}

func (c *raceClient) call(call opCall) (reply opReply, got api.Task, err error) {
	n, ctx, later := c.node, c.node.Context(), new(time.Now().Add(time.Hour))
	switch call.op {
	case opSubmit:
		req := api.SubmitRequest{Kind: api.KindCodex, Input: json.RawMessage(asJSON(standInInput{call.input})), IdempotencyKey: c.key}
		if call.later {
			req.RunAt = later
		}
		got, reply.Created, err = n.Submit(ctx, n.me, req)
	case verbCancel, verbInterrupt:
		var stop api.StopReply
		stop, err = n.Stop(ctx, n.me, c.id, stopVerbs[call.op])
		reply.Outcome, got = stop.Outcome, stop.Task
	case opCancelAll:
		var all api.CancelAllReply
		all, err = n.CancelAll(ctx, n.me, api.CancelAllRequest{All: true})
		reply.Cancelled = all.Cancelled
	case opRetry:
		got, err = n.Retry(ctx, n.me, c.id, api.RetryRequest{})
	case opExpedite:
		got, err = n.Expedite(ctx, n.me, c.id)
	case opReschedule:
		got, err = n.Reschedule(ctx, n.me, c.id, api.RescheduleRequest{RunAt: later})
	case opGet:
		got, err = n.Get(ctx, n.me, c.id)
	case opEvents:
		var events []api.Event
		events, err = n.tasks.Events(ctx, n.me, c.id)
		for _, event := range events {
			if what, _, _ := strings.Cut(eventAsInModel(event), " "); event.Type != api.EventRescheduled {
				reply.History += what + " "
			}
		}
	}
	return reply, got, err
}

func viewOf(t api.Task) taskView {
	facts := factsOf(t)
	return taskView{ID: t.ID, Status: t.Status, Attempts: t.Attempts, Result: facts.Result, HasError: t.Error != nil, Stop: facts.Stop}
}

// racingKind runs on any node, and puts its attempts in the history.
type racingKind struct {
	standIn

	race atomic.Pointer[race]
}

func (k *racingKind) spec() kind.Spec {
	return kind.Spec{Name: api.KindCodex, Work: k, Concurrency: 2, NewInput: func() any { return new(standInInput) }, Interruptible: true}
}

func (k *racingKind) Run(ctx context.Context, a kind.Attempt) (any, error) {
	r, attempt := k.race.Load(), a.Task().Attempts
	r.add(workerClient, opCall{op: opBegin, attempt: attempt}, opReply{}, sinceTheStart, r.clock.Add(1))
	how := endsWell // After a stop it claims success, which must count for nothing.
	select {
	case how = <-r.endings:
	case <-ctx.Done():
	}
	r.add(workerClient, opCall{op: opEnd, attempt: attempt, how: how}, opReply{}, r.clock.Add(1), untilTheEnd)
	return map[string]int{"ending": attempt}, map[string]error{endsFailed: kind.Fail("broke", "it broke"), endsLater: &kind.Later{Why: "again"}}[how]
}
