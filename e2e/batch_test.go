//go:build linux

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

// batcher is a user of one provider's batches.
type batcher struct {
	*user

	p        *testkit.Providers
	provider string
}

// eachBatchAPI runs a test for each provider, on each database.
func eachBatchAPI(t *testing.T, test func(t *testing.T, u batcher)) {
	t.Parallel()
	for _, provider := range []string{"anthropic", "openai"} {
		for _, database := range []string{"sqlite", "postgres"} {
			t.Run(provider+"/"+database, func(t *testing.T) {
				t.Parallel()
				url := ""
				if database == "postgres" {
					url = testkit.Postgres(t)
				}
				u := newUser(t, url)
				test(t, batcher{u, u.withProviders(), provider})
			})
		}
	}
}

// start submits a prompt, and returns it once the provider has its batch.
func (u batcher) start(text string, flags ...string) (id, batch string) {
	u.Helper()
	before := len(u.p.Batches())
	if !slices.Contains(flags, "--by") {
		flags = append(flags, "--by", "3d")
	}
	id = u.prompt(text, append(flags, "--provider", u.provider)...)
	testkit.Until(u, "the batch exists", func() bool { return len(u.p.Batches()) > before })
	return id, u.p.Batches()[before].ID
}

func (u batcher) cancels(batch string) int {
	for _, b := range u.p.Batches() {
		if b.ID == batch {
			return b.Cancels
		}
	}
	return -1
}

// cancelUnconfirmed cancels a task without waiting out the 10 s.
func (u batcher) cancelUnconfirmed(id string) {
	go u.client.Cancel(u.Context(), id) //nolint:errcheck // The task shows how it went.
	u.until(id, "is cancelled", func(t api.Task) bool { return t.Status == api.Cancelled })
}

func TestBatchHoldsNoWorkerAndHalvesThePrice(t *testing.T) {
	eachBatchAPI(t, func(t *testing.T, u batcher) {
		u.env["LONGREIN_PROMPT_CONCURRENCY"], u.env["LONGREIN_REGION"] = "1", "GB"
		_, feedRequests := u.withGrid(5)
		id, batch := u.start("@say Batched.")
		u.contains(*u.reaches(id, api.Submitted).Activity, batch)
		u.equal("feed requests for a batch", feedRequests.Load(), 0)
		direct := u.prompt("beside it", "--wait", "--provider", u.provider)
		u.connect().refused("update_deadline", args{"task_id": id, "deadline": "1h"}, api.CodeConflict, "submitted")
		u.run("daemon", "restart") // It need not be forced.

		u.p.End(batch, testkit.BatchAnswered)
		u.run("wait", id)
		r := u.receipt(id)
		u.equal("output, attempts and calls", fmt.Sprint(u.run("logs", id), " ", r.Attempt, calls(r)), "Batched. 1 [batch:paid]")
		u.equal("half the price", fmt.Sprintf("%.2f", *r.Usage.CostUSD / *u.receipt(direct).Usage.CostUSD), "0.50")
		u.equal("a claim to a clean hour", r.Usage.Carbon, (*api.ReceiptCarbon)(nil))
		u.equal("batches, and files left", fmt.Sprint(len(u.p.Batches()), len(u.p.Files())), "1 0")
		u.equal("saved", *decode[wire.StatsReply](t, u.run("stats", "--json")).Stats.Total.SavedUSD > 0, true)
	})
}

func TestCancelOfABatchIsConfirmedOnlyWhenItHasEnded(t *testing.T) {
	eachBatchAPI(t, func(t *testing.T, u batcher) {
		u.env["LONGREIN_PROMPT_CONCURRENCY"] = "1"
		quick, _ := u.start("quick")
		slow, batch := u.start(script("@linger", "@say Paid for."), "--output-path", "answer")
		u.reaches(slow, api.Submitted)
		busy := u.prompt("@drip in the only slot")
		u.says(busy, "only slot")
		stop := u.stop("cancel", quick).Task.Stop
		u.equal("a batch that ends at once", fmt.Sprint(stop.Was, " ", *stop.ConfirmedBy, " ", calls(u.receipt(quick))), "submitted worker []")
		u.run("cancel", busy)

		// The provider is down at first, and the daemon then crashes.
		u.p.Outage("cancel", 503)
		u.cancelUnconfirmed(slow)
		u.until(slow, "says why", func(t api.Task) bool { return strings.Contains(*t.Stop.WaitingFor, "503") })
		u.crash()
		u.p.Outage("cancel", 0)
		u.exits(4, "wait", "--timeout", "0", slow)
		testkit.Until(t, "the cancel has reached the provider", func() bool { return u.cancels(batch) > 0 })
		u.contains(*u.show(slow).Stop.WaitingFor, batch)
		u.contains(u.exits(1, "receipt", slow).stderr, "Ask again")

		// It is answered all the same.
		u.p.End(batch, testkit.BatchAnswered)
		u.reaches(slow, api.Cancelled)
		u.equal("the answer, the ledger and the file", fmt.Sprint(u.run("logs", slow), calls(u.receipt(slow)), testkit.Exists(u.file("answer"))), "Paid for.[batch:paid] false")
		u.equal("direct calls", len(u.p.Calls("Paid for")), 0)
	})
}

func TestUnconfirmedCancelExitsWithFour(t *testing.T) {
	t.Parallel()
	user := newUser(t, "")
	u := batcher{user, user.withProviders(), "openai"}
	id, batch := u.start("@linger")
	began := time.Now()
	u.contains(u.exits(4, "cancel", id).stdout, "not confirmed yet", batch)
	u.equal("it waited 10 s", time.Since(began) >= 10*time.Second, true)
}

func TestHowABatchEnds(t *testing.T) {
	eachBatchAPI(t, func(_ *testing.T, u batcher) {
		tests := []struct {
			via  string
			end  testkit.BatchEnd
			want string
			id   string
		}{
			{via: "auto", end: testkit.BatchExpiredAnswered, want: "completed [batch:paid]"},
			{via: "auto", end: testkit.BatchExpired, want: "completed [direct:paid]"},
			{via: "batch", end: testkit.BatchExpired, want: "failed []"},
			{via: "batch", end: testkit.BatchErrored, want: "failed []"},
			{via: "batch", end: testkit.BatchCancelled, want: "failed []"},
		}
		for i, test := range tests {
			var batch string
			tests[i].id, batch = u.start(fmt.Sprint("@say answer ", i), "--via", test.via)
			u.p.End(batch, test.end)
		}
		for _, test := range tests {
			r := u.receipt(test.id)
			u.equal(fmt.Sprint(test.via, ", ", test.end), fmt.Sprint(r.Status, " ", calls(r)), test.want)
		}
		u.equal("direct calls", len(u.p.Requests("stream")), 1)
	})
}

func TestBatchThatThreatensTheDeadlineFallsBack(t *testing.T) {
	eachBatchAPI(t, func(_ *testing.T, u batcher) {
		// The time that a direct call is allowed is nearly all that there is.
		patient, only := u.start("only in a batch", "--by", "25h", "--timeout", "25h", "--via", "batch")
		id, batch := u.start(script("@linger", "@say The answer."), "--by", "25h", "--timeout", "24h44m52s", "--output-path", "answer.json")
		u.run("wait", id)
		u.equal("how it came, and cancels", fmt.Sprint(u.answer(id).Via, u.cancels(batch) > 0), "directtrue")
		u.equal("a task that asked for a batch, and its cancels", fmt.Sprint(u.show(patient).Status, " ", u.cancels(only)), "submitted 0")
		u.contains(u.read("answer.json"), "The answer.", `"receipt": null`)
		u.equal("pruned with its batch still out", u.run("prune", "--older-than", "0"), "Pruned 0 tasks.")

		u.p.End(batch, testkit.BatchAnswered)
		u.equal("the ledger", calls(u.receipt(id)), []string{"batch:paid", "direct:paid"})
		u.equal("the first answer stands", u.run("logs", id), "The answer.")
		u.run("verify", "answer.json")
		u.equal("the status", u.show(id).Status, api.Completed)
	})
}

func TestBatchWhoseCreationReplyWasLostIsFoundAgain(t *testing.T) {
	eachBatchAPI(t, func(_ *testing.T, u batcher) {
		foreign := u.p.Foreign(u.provider)
		dropped, first := u.start(script("@create-drop", "@say One."))
		u.reaches(dropped, api.Submitted)
		crashed, second := u.start(script("@create-hold never", "@say Two."))
		cancelled, third := u.start(script("@create-hold never", "@linger"))
		u.crash()
		u.run("list")
		u.cancelUnconfirmed(cancelled)
		u.p.End(first, testkit.BatchAnswered)
		u.p.End(second, testkit.BatchAnswered)
		u.run("wait", dropped, crashed)
		u.equal("the answers", u.run("logs", dropped)+u.run("logs", crashed), "One.Two.")
		u.equal("the stop", u.show(cancelled).Stop.ConfirmedAt == nil, true)
		u.p.End(third, testkit.BatchCancelled)
		u.reaches(cancelled, api.Cancelled)
		u.equal("batches, direct calls, and cancels of the stranger's", fmt.Sprint(len(u.p.Batches()), len(u.p.Requests("stream")), u.cancels(foreign)), "4 0 0")
	})
}

func TestCancelDuringTheCreationOfABatchReachesIt(t *testing.T) {
	eachBatchAPI(t, func(_ *testing.T, u batcher) {
		id, batch := u.start("@create-hold reply")
		u.cancelUnconfirmed(id)
		u.p.Open("reply")
		u.reaches(id, api.Cancelled)
		u.equal("cancels", u.cancels(batch), 1)
	})
}

// restoredBeside restores a backup in a second home, while the first goes on.
func (u batcher) restoredBeside() batcher {
	u.Helper()
	u.run("backup", "backup.db")
	second := batcher{newUser(u.TB, ""), u.p, u.provider}
	for name, value := range u.env {
		if strings.HasSuffix(name, "_BASE_URL") || strings.HasSuffix(name, "_API_KEY") {
			second.env[name] = value
		}
	}
	second.run("restore", u.file("backup.db"), "--live", "fail")
	return second
}

func TestRestoreLeavesABatchAlone(t *testing.T) {
	eachBatchAPI(t, func(t *testing.T, u batcher) {
		id, batch := u.start("@say Paid for once.")
		u.reaches(id, api.Submitted)
		second := u.restoredBeside()
		u.run("daemon", "stop")
		polls := len(u.p.Requests("poll"))
		u.equal("the restored task", second.show(id).Error.Code, api.FailRestored)
		testkit.Until(t, "it has looked at the batch", func() bool { return len(u.p.Requests("poll")) > polls })
		u.equal("cancels", u.cancels(batch), 0)

		u.p.End(batch, testkit.BatchAnswered)
		u.equal("its ledger", calls(second.receipt(id)), []string{"batch:paid"})
		u.run("wait", id)
		second.run("retry", "--wait", id)
		u.equal("the answers", u.run("logs", id)+second.run("logs", id), "Paid for once.Paid for once.")
		u.equal("batches, and direct calls", fmt.Sprint(len(u.p.Batches()), len(u.p.Requests("stream"))), "1 0")
	})
}

func TestRetryAfterARestoreWaitsForTheBatch(t *testing.T) {
	eachBatchAPI(t, func(_ *testing.T, u batcher) {
		id, batch := u.start(script("@linger", "@say Paid for once."), "--via", "batch")
		u.reaches(id, api.Submitted)
		second := u.restoredBeside()
		u.run("daemon", "stop")
		second.run("retry", id)
		second.reaches(id, api.Submitted)
		u.p.End(batch, testkit.BatchAnswered)
		second.reaches(id, api.Completed)
		u.equal("the ledger, and batches", fmt.Sprint(calls(second.receipt(id)), len(u.p.Batches())), "[batch:paid] 1")
		second.contains(second.run("receipt", "--json", "--attempt", "1", id), `"error_code":"restored"`, `"cost_usd":null`)
	})
}

func TestFloodOfBatchesDoesNotHoldUpAnotherWorkspace(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	p := server.withProviders()
	server.serve()
	busy, quiet := server.member("busy"), server.member("quiet")
	in := api.PromptInput{Prompt: "hi", Provider: "openai", Via: api.ViaBatch}
	var last string
	for range 300 { // 200 may go at once, and then one in 2 s.
		last = busy.submit(api.KindPrompt, in)
	}
	busy.until(last, "has asked for a turn", func(t api.Task) bool { return t.Attempts > 0 })
	in.Prompt = "the quiet one's"
	quiet.submit(api.KindPrompt, in)
	testkit.Until(t, "the other workspace has its batch", func() bool {
		return slices.ContainsFunc(p.Batches(), func(b testkit.ProviderBatch) bool { return b.Prompt == in.Prompt })
	})
}

func TestCreationThatMetAnErrorIsTriedAgainOnceThereIsProvablyNoBatch(t *testing.T) {
	eachBatchAPI(t, func(t *testing.T, u batcher) {
		id := u.prompt(script("@create-fail 500 1", "@instant"), "--provider", u.provider, "--via", "batch")
		u.contains(*u.reaches(id, api.Submitted).Activity, "answered 500")
		testkit.Until(t, "it has looked twice", func() bool { return len(u.p.Requests("list")) > 1 })
		u.run("daemon", "stop")
		u.equal("creations while a batch may yet appear", len(u.p.Requests("create")), 1)

		// Rather than wait for that time to pass, move the creation back.
		db := testkit.Must(store.Open(t.Context(), u.env["LONGREIN_DATABASE_URL"], u.lrHome+"/longrein.db"))
		testkit.Must(db.Pool().ExecContext(t.Context(), `UPDATE tasks SET state = replace(state, '"since":"2', '"since":"1')`))
		_ = db.Close()
		u.run("wait", id)
		u.equal("the ledger, batches, and files left", fmt.Sprint(calls(u.receipt(id)), len(u.p.Batches()), len(u.p.Files())), "[batch:paid] 1 0")
	})
}

func TestAutoBatchesOnlyWithTimeAndAProviderThatCan(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	for timeout, want := range map[string]string{"24h": api.ViaBatch, "25h": api.ViaDirect} {
		flags := []string{"--by", "25h", "--timeout", timeout}
		plan := decode[wire.PlanReply](t, u.run(append([]string{"prompt", "--json", "--dry-run", "hi"}, flags...)...)).Plan
		u.equal("the plan and the call with a timeout of "+timeout, plan.Via+" "+u.answer(u.prompt("@instant", append(flags, "--wait")...)).Via, want+" "+want)
	}
	for _, flags := range []string{"--by 23h59m", "--by 3d --provider gemini"} {
		plan := decode[wire.PlanReply](t, u.run(append([]string{"prompt", "--json", "--dry-run", "hi"}, strings.Fields(flags)...)...)).Plan
		u.equal("the way and the default timeout with "+flags, fmt.Sprint(plan.Via, " ", plan.TimeoutS), "direct 900")
	}
}
