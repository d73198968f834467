//go:build linux

package e2e

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

// With [user.withFlatPrice], every answer costs 30 millionths of a dollar, and a call holds its max_tokens.

func usd(micros int) *float64 { return new(float64(micros) / 1e6) }

// micros gives -1 for an unknown cost.
func micros(usd *float64) int {
	if usd == nil {
		return -1
	}
	return int(math.Round(*usd * 1e6))
}

func requestOf(kind string, input any) api.SubmitRequest {
	return testkit.Must(client.NewRequest(kind, input))
}

func asks(times int, in api.PromptInput) []api.SubmitRequest {
	return slices.Repeat([]api.SubmitRequest{requestOf(api.KindPrompt, in)}, times)
}

func cappedGroup(limit *float64, tasks ...api.SubmitRequest) api.SubmitRequest {
	req := requestOf(api.KindGroup, api.GroupInput{Tasks: tasks})
	req.MaxCostUSD = limit
	return req
}

func (u *user) accepts(req api.SubmitRequest) string {
	u.Helper()
	t, _, err := u.client.Submit(u.Context(), req)
	if err != nil {
		u.Fatal(err)
	}
	return t.ID
}

func (u *user) refuses(req api.SubmitRequest, words ...string) {
	u.Helper()
	_, _, err := u.client.Submit(u.Context(), req)
	u.contains(fmt.Sprint(err), words...)
	_, err = u.client.Plan(u.Context(), req)
	u.contains(fmt.Sprint(err), words...)
}

func (u *user) settled(id string) api.Task {
	u.Helper()
	for {
		testkit.Must(u.client.Wait(u.Context(), api.WaitRequest{IDs: []string{id}}))
		if t := testkit.Must(u.client.Get(u.Context(), id)); t.Settled() {
			return t
		}
	}
}

func (u *user) tasksUnder(id string) (tasks []api.Task) {
	for req := (api.ListRequest{ParentID: id, Limit: 100}); ; {
		page := testkit.Must(u.client.List(u.Context(), req))
		tasks = append(tasks, page.Tasks...)
		if page.NextCursor == nil {
			return tasks
		}
		req.Cursor = *page.NextCursor
	}
}

func (u *user) raise(id string, limit int) error {
	_, err := u.client.RetryWith(u.Context(), id, api.RetryRequest{MaxCostUSD: usd(limit)})
	return err
}

// eachPayer runs a test on a daemon with flat prices, on each database.
func eachPayer(t *testing.T, test func(*user, *testkit.Providers)) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		p := u.withProviders()
		u.withFlatPrice()
		u.serve()
		test(u, p)
	})
}

func TestCostOfOneTaskUnderItsOwnCap(t *testing.T) {
	eachPayer(t, func(u *user, p *testkit.Providers) {
		under := func(limit int, in api.PromptInput) api.SubmitRequest {
			req := requestOf(api.KindPrompt, in)
			req.MaxCostUSD = usd(limit)
			return req
		}
		u.equal("the cost", micros(u.settled(u.accepts(under(1000, api.PromptInput{Prompt: "fitted"}))).CostUSD), 30)
		u.equal("the answer's limit", p.Calls("fitted")[0].MaxTokens, 1000)
		u.equal("an answer that the cap cut", u.settled(u.accepts(under(1000, api.PromptInput{Prompt: "@max_tokens"}))).Error.Code, api.FailCutShort)
		u.refuses(under(1000, api.PromptInput{Prompt: "hi", Model: "claude-of-next-year"}), "no price", "max_cost_usd")
		u.refuses(cappedGroup(usd(1000), cappedGroup(nil, asks(1, api.PromptInput{Prompt: "hi", Model: "claude-of-next-year"})...)), "input.tasks[0].input.tasks[0]", "no price")
		free := u.settled(u.accepts(under(0, api.PromptInput{Prompt: "hi", Provider: "ollama"})))
		u.equal("a free model under a cap of 0", fmt.Sprint(free.Status, " ", micros(free.CostUSD)), "completed 0")

		dear := u.settled(u.accepts(under(99, api.PromptInput{Prompt: "dear", MaxTokens: 100})))
		u.equal("a call that cannot fit", fmt.Sprint(dear.Error.Code, " ", len(p.Calls("dear")), " ", micros(dear.CostUSD)), "budget_exhausted 0 -1")
		u.contains(dear.Error.Message, "retry --max-cost DOLLARS "+dear.ShortID, "$0.000100")
		u.equal("a higher cap", u.raise(dear.ID, 100), nil)
		u.equal("the retry", u.settled(dear.ID).Status, api.Completed)

		lost := u.accepts(under(150, api.PromptInput{Prompt: "@drip lost", MaxTokens: 100}))
		u.says(lost, "lost")
		u.crash()
		u.serve()
		u.contains(u.settled(lost).Error.Message, "$0.000100 is held for calls of unknown cost")
		u.equal("the calls around a crash", len(p.Calls("@drip lost")), 1)

		late := u.accepts(cappedGroup(usd(500), asks(1, api.PromptInput{Prompt: "@linger", Via: api.ViaBatch})...))
		u.reaches(u.tasksUnder(late)[0].ID, api.Submitted)
		go func() { _, _ = u.client.Cancel(u.Context(), late) }()
		u.until(u.tasksUnder(late)[0].ID, "is stopped", func(t api.Task) bool { return t.Stop != nil })
		p.End(p.Batches()[0].ID, testkit.BatchAnswered)
		u.equal("the cost of a batch that was answered after a stop", micros(u.settled(late).CostUSD), 15)
	})
}

func TestCostCapMakesCallsWaitForWhatOthersHold(t *testing.T) {
	eachPayer(t, func(u *user, p *testkit.Providers) {
		req := cappedGroup(usd(250), cappedGroup(nil, asks(8, api.PromptInput{Prompt: "@gate go", MaxTokens: 100})...))
		job := u.accepts(req)
		inner := u.tasksUnder(job)[0].ID
		u.until(inner, "has six that wait", func(t api.Task) bool { return t.Children[api.Scheduled] == 6 && t.Children[api.Running] == 2 })
		waiting := slices.DeleteFunc(u.tasksUnder(inner), func(t api.Task) bool { return t.Status != api.Scheduled })
		u.contains(*waiting[0].Activity, "cost cap of task "+job[:8])
		u.equal("its wait", *waiting[0].WaitingOn, api.WaitingOn{Reason: api.WaitingOnCap, IDs: []string{job}})
		p.Open("go")

		// After six, 70 are left, and a call needs 100.
		ended := u.settled(job)
		u.equal("the job", fmt.Sprint(ended.Error.Code, " ", micros(ended.CostUSD), " ", len(p.Calls("@gate go"))), "children_failed 180 6")
		u.contains(ended.Error.Message, "a child did not complete")
		failed := slices.DeleteFunc(u.tasksUnder(inner), func(t api.Task) bool { return t.Status != api.Failed })
		u.contains(failed[0].Error.Message, "retry --max-cost DOLLARS "+job[:8])

		u.equal("a higher cap for a child", u.raise(failed[0].ID, 1e6), nil)
		u.equal("which is still under the job's", u.settled(failed[0].ID).Error.Code, api.FailBudget)
		u.settled(job)
		u.equal("a higher cap for the job", u.raise(job, 310), nil)
		ended = u.settled(job)
		u.equal("the job, retried", fmt.Sprint(ended.Status, " ", micros(ended.CostUSD), " ", len(p.Calls("@gate go"))), "completed 240 8")
	})
}

func TestCostCapSendsBatchesInTheRoundsThatWerePlanned(t *testing.T) {
	eachPayer(t, func(u *user, p *testkit.Providers) {
		// Each holds 8,192, and is estimated at 250.
		plan := testkit.Must(u.client.Plan(u.Context(), cappedGroup(usd(30_000), asks(10, api.PromptInput{Prompt: "hi", Via: api.ViaBatch})...)))
		total := plan.Total
		u.equal("the plan", fmt.Sprint(plan.Tasks, total.Calls, micros(total.LowCostUSD), micros(total.CostUSD), micros(total.HighCostUSD), plan.Rounds, plan.NeverFit),
			"10 10 0 2500 81920 4 0")
		plan = testkit.Must(u.client.Plan(u.Context(), cappedGroup(usd(250), asks(5, api.PromptInput{Prompt: "hi", MaxTokens: 100})...)))
		u.equal("a plan that does not fit", fmt.Sprint(plan.Rounds, plan.NeverFit), "1 3")

		job := u.accepts(cappedGroup(usd(30_000), asks(10, api.PromptInput{Prompt: "hi", Via: api.ViaBatch})...))
		for sent := 0; sent < 10; {
			size := min(3, 10-sent)
			u.until(job, "has a round out", func(t api.Task) bool {
				return t.Children[api.Completed] == sent && t.Children[api.Submitted] == size && t.Children[api.Scheduled] == 10-sent-size
			})
			for _, batch := range p.Batches()[sent : sent+size] {
				p.End(batch.ID, testkit.BatchAnswered)
			}
			sent += size
		}
		u.equal("the cost", micros(u.settled(job).CostUSD), 150)
	})
}

func TestCostCapServesALongLineWithFewTriesEach(t *testing.T) {
	testkit.Slow(t, "runs 200 tasks")
	eachPayer(t, func(u *user, p *testkit.Providers) {
		const tasks = 200
		// Two calls fit at once at first, then one, and all after the sixtieth never do.
		job := u.accepts(cappedGroup(usd(60*30+1170), asks(tasks, api.PromptInput{Prompt: "@gate go", MaxTokens: 1200})...))
		u.until(job, "has a line", func(t api.Task) bool { return t.Children[api.Scheduled] == tasks-2 })
		p.Open("go")
		u.equal("the children", u.settled(job).Children, map[api.Status]int{api.Completed: 60, api.Failed: tasks - 60})
		attempts := 0
		for _, child := range u.tasksUnder(job) {
			attempts += child.Attempts
		}
		u.Logf("%d attempts", attempts)
		if attempts > 3*tasks {
			u.Errorf("%d tasks made %d attempts", tasks, attempts)
		}
	})
}

// Every call that reaches the provider is taken to cost 30, which is all that it holds.
func TestCostCapsHoldThroughCrashes(t *testing.T) {
	testkit.Slow(t, "waits for leases to run out")
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		nodes, p := startNodes(t, db, map[bool]int{true: 1, false: 2}[db == ""], (*user).withFlatPrice)
		u := nodes[0]
		seed := rand.Uint64()
		t.Logf("seed %d", seed)
		random := rand.New(rand.NewPCG(seed, 0))
		scripts := []string{"", "", "", "@fail 502 3 0.01", "@fail 400", "@cut", "@no-usage"}
		limits := map[string]int{}
		var groups []api.SubmitRequest
		for i := range 4 {
			name := fmt.Sprint("group", i)
			limits[name] = 450 + random.IntN(750)
			var tasks []api.SubmitRequest
			for range 60 {
				tasks = append(tasks, asks(1, api.PromptInput{Prompt: script(name, scripts[random.IntN(len(scripts))]), MaxTokens: testkit.OutputTokens})...)
			}
			groups = append(groups, cappedGroup(usd(limits[name]), tasks...))
		}
		limits["group"] = 1500 + random.IntN(1000)
		req := cappedGroup(usd(limits["group"]), groups...)
		req.Retries, req.RetryDelayS = 2, new(0.0)
		job := u.accepts(req)
		for _, after := range []int{1 + random.IntN(10), 10 + random.IntN(15), 25 + random.IntN(10)} {
			// Calls that a crash kept from being sent hold money too, and may leave the job too little for so many.
			u.until(job, "makes more calls", func(job api.Task) bool { return len(p.Requests("stream")) >= after || job.Settled() })
			node := nodes[random.IntN(len(nodes))]
			node.crash()
			node.serve()
		}
		ended := u.settled(job)

		spent := map[string]int{}
		for _, call := range p.Requests("stream") {
			if !strings.Contains(call.Prompt, "@fail 400") {
				spent["group"] += testkit.OutputTokens
				spent[call.Prompt[:len("group0")]] += testkit.OutputTokens
			}
		}
		t.Logf("spent %v of %v", spent, limits)
		for name, limit := range limits {
			if spent[name] > limit {
				t.Errorf("%s spent %d, under a cap of %d", name, spent[name], limit)
			}
		}
		var known, unknown int
		database := u.database(db)
		u.equal("the ledger's error", database.QueryRow(`SELECT coalesce(sum(o.cost), 0), count(*) - count(o.cost) FROM usage_calls c
			LEFT JOIN usage_outcomes o ON o.call_id = c.id WHERE NOT coalesce(o.free, false)`).Scan(&known, &unknown), nil)
		u.equal("the job's cost", micros(ended.CostUSD), known)
		var stored string
		u.equal("the row's error", database.QueryRow(`SELECT cost FROM tasks WHERE id = $1`, job).Scan(&stored), nil)
		held := decode[struct{ Held int }](t, stored).Held
		u.equal("what stays held, for calls of unknown cost", held, unknown*testkit.OutputTokens)
	})
}

func TestCostCapIsRaisedOnlyByWhoeverMay(t *testing.T) {
	u := newUser(t, "")
	u.withProviders()
	u.withFlatPrice()
	u.serve()
	u.run("org", "create", "team")
	ann, bob := u.member("ann"), u.member("bob")
	u.run("org", "add", "team", "ann", "bob")
	ann, bob = ann.in("team"), bob.in("team")
	job := ann.accepts(cappedGroup(usd(10), asks(1, api.PromptInput{Prompt: "hi", MaxTokens: 100})...))
	ann.settled(job)
	for _, limit := range []int{5, 1000} {
		u.equal("another's key", api.CodeOf(bob.raise(job, limit)), api.CodeForbidden)
	}
	u.equal("the key of the account that set it", ann.raise(job, 100), nil)
	u.equal("the job", ann.settled(job).Status, api.Completed)
}

func TestCostOfAgentsUnderACap(t *testing.T) {
	eachAgent(t, func(u *agentUser) {
		u.complete(api.CodexInput{Prompt: "@say Warm."})
		req := requestOf(api.KindAgent, api.AgentInput{Agent: u.agent, CodexInput: api.CodexInput{Cwd: u.project, Prompt: script("@run true", "@run true", "@run true", "@run touch far", "@say Done.")}})
		if u.agent == api.KindCodex {
			req = requestOf(api.KindCodex, api.CodexInput{Cwd: u.project, Prompt: "hi"})
		}
		group := cappedGroup(usd(1000), req) // A request costs 800.
		group.Env = u.env
		if u.agent != "claude" && u.agent != "opencode" {
			u.refuses(group, "report what it costs")
			req.Env, req.MaxCostUSD = u.env, usd(100)
			u.refuses(req, "report what it costs")
			return
		}
		job := u.settled(u.accepts(group))
		child := u.settled(u.tasksUnder(job.ID)[0].ID)
		u.equal("the failure", child.Error.Code, api.FailBudget)
		u.equal("what it got to do", u.shell("ls"), "")
		u.equal("the processes", u.work(), map[int]string{})
		u.equal("the job's cost", micros(job.CostUSD), micros(u.result(child.ID).CostUSD))

		requests := len(u.scripted.Requests())
		testkit.Must(u.client.Retry(u.Context(), job.ID))
		u.settled(job.ID)
		u.equal("the requests of a retry with no more room", len(u.scripted.Requests()), requests)
		u.equal("a cap that is a little higher", u.raise(job.ID, micros(job.CostUSD)+100), nil)
		u.settled(job.ID)
		failure := u.settled(child.ID).Error
		u.equal("the next failure, "+failure.Message, failure.Code, api.FailBudget)
		if more := len(u.scripted.Requests()) - requests; more > 1 { // Claude may spend it on a title.
			u.Errorf("it made %d more requests", more)
		}
		u.equal("a higher cap", u.raise(job.ID, 1e6), nil)
		u.equal("the job, retried", u.settled(job.ID).Status, api.Completed)

		next := requestOf(api.KindAgent, api.AgentInput{CodexInput: api.CodexInput{Continue: child.ID, Prompt: script("@run true", "@say More.")}})
		next.Env, next.MaxCostUSD = u.env, usd(3000)
		u.equal("a follow-up whose cap is below what its thread has cost", u.settled(u.accepts(next)).Status, api.Completed)
	})
}

func TestReceiptOfAParentCommitsToItsChildren(t *testing.T) {
	eachPayer(t, func(u *user, _ *testkit.Providers) {
		job := u.accepts(cappedGroup(nil,
			cappedGroup(nil, asks(3, api.PromptInput{Prompt: "hi"})...), requestOf(api.KindPrompt, api.PromptInput{Prompt: "@fail 400 1"})))
		check := func(cost int) {
			u.settled(job)
			children := u.tasksUnder(job)
			slices.SortFunc(children, func(a, b api.Task) int { return strings.Compare(a.ID, b.ID) })
			signatures := ""
			for _, child := range children {
				signatures += u.receipt(child.ID).Signature + "\n"
			}
			receipt := u.receipt(job)
			u.equal("the children", *receipt.Children, api.ReceiptChildren{Count: 2, SHA256: fmt.Sprintf("%x", sha256.Sum256([]byte(signatures)))})
			u.equal("the cost", micros(receipt.Usage.CostUSD), cost)
			u.equal("the tokens", *receipt.Usage.OutputTokens, int64(cost))
		}
		check(90)
		testkit.Must(u.client.Retry(u.Context(), job))
		check(120)

		stopped := u.accepts(cappedGroup(nil, asks(20, api.PromptInput{Prompt: "@drip half"})...))
		u.until(stopped, "is at work", func(t api.Task) bool { return t.Children[api.Running] > 0 })
		u.says(slices.DeleteFunc(u.tasksUnder(stopped), func(t api.Task) bool { return t.Status != api.Running })[0].ID, "half")
		u.stop("cancel", stopped)
		receipt := u.receipt(stopped)
		u.equal("a stopped job, with a call of unknown cost", fmt.Sprint(receipt.Children.Count, micros(receipt.Usage.CostUSD)), "20 -1")
	})
}
