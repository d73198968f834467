//go:build linux

package e2e

import (
	"bufio"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

func (u *user) withProviders() *testkit.Providers {
	p := testkit.NewProviders(u)
	for _, name := range []string{"anthropic", "openai", "gemini", "ollama"} {
		u.env["LONGREIN_"+strings.ToUpper(name)+"_BASE_URL"] = p.URL(name)
	}
	for _, variable := range []string{"ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY"} {
		u.env[variable] = testkit.ProviderKey
	}
	return p
}

// withGrid serves a British forecast of 300 g, but for one hour of 60 g that starts
// so many hours from now. It returns that hour, and a count of the feed's requests.
func (u *user) withGrid(cleanIn int) (api.Slot, *atomic.Int64) {
	first := time.Now().UTC().Truncate(30 * time.Minute)
	clean := api.Slot{Start: first.Add(time.Duration(cleanIn) * time.Hour), End: first.Add(time.Duration(cleanIn+1) * time.Hour)}
	return clean, u.withCurve(func(at time.Time) int { return map[bool]int{true: 60, false: 300}[clean.Holds(at)] })
}

// withCurve serves a British forecast for 48 hours, and counts the feed's requests.
func (u *user) withCurve(intensity func(time.Time) int) *atomic.Int64 {
	first, requests := time.Now().UTC().Truncate(30*time.Minute), new(atomic.Int64)
	feed := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		const layout = "2006-01-02T15:04Z"
		var data []args
		for at := first; at.Before(first.Add(48 * time.Hour)); at = at.Add(30 * time.Minute) {
			data = append(data, args{"from": at.Format(layout), "to": at.Add(30 * time.Minute).Format(layout), "intensity": args{"forecast": intensity(at)}})
		}
		_ = json.NewEncoder(w).Encode(args{"data": data})
	}))
	u.Cleanup(feed.Close)
	u.env["LONGREIN_GRID_UK_BASE_URL"] = feed.URL
	return requests
}

func (u *user) prompt(text string, flags ...string) string {
	u.Helper()
	return u.run(append(append([]string{"prompt", "-q"}, flags...), "--", text)...)
}

func (u *user) answer(id string) api.PromptResult {
	return decode[api.PromptResult](u, string(u.show(id).Result))
}

// receipt waits for a task's receipt, and verifies it.
func (u *user) receipt(id string) api.Receipt {
	u.Helper()
	var got outcome
	testkit.Until(u, "there is a receipt", func() bool {
		got = u.try("receipt", id)
		return got.code == 0
	})
	testkit.WriteFile(u, u.root+"/receipt", got.stdout)
	u.run("verify", u.root+"/receipt")
	return decode[api.Receipt](u, got.stdout)
}

// calls lists a receipt's calls as their way, and whether their cost is known.
func calls(r api.Receipt) (list []string) {
	for _, call := range r.Usage.Calls {
		list = append(list, call.Via+map[bool]string{true: ":unknown", false: ":paid"}[call.CostUSD == nil])
	}
	return list
}

func TestPromptOnEachProvider(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		p := u.withProviders()
		for _, provider := range []string{"Anthropic", "openai", "gemini", "ollama"} {
			got := u.exits(0, "prompt", "--wait", "--provider", provider, "--system", "Be brief.", "--max-tokens", "99", script("@say Hello,", "@say 世界"))
			u.equal("the answer", got.stdout, "Hello,世界")
			r := u.receipt(got.stderr[:8])
			u.equal("calls and tokens", fmt.Sprint(calls(r), *r.Usage.InputTokens, *r.Usage.OutputTokens), fmt.Sprint("[direct:paid] ", testkit.InputTokens, " ", testkit.OutputTokens))
			u.equal("the hash", *r.Output.SHA256, fmt.Sprintf("%x", sha256.Sum256([]byte(got.stdout))))
			u.equal("carbon with no grid", r.Usage.Carbon, (*api.ReceiptCarbon)(nil))
		}
		u.contains(p.Requests("stream")[0].Body, "Be brief.", "99")

		unknown := u.prompt("hi", "--wait", "--model", "claude-of-next-year")
		u.equal("an unknown model's cost", calls(u.receipt(unknown)), []string{"direct:unknown"})
		u.equal("room to think, unless a limit is given", p.Requests("stream")[4].MaxTokens, 32000)
		cut := u.exits(0, "prompt", "--wait", "--max-tokens", "30", script("@say Once upon", "@max_tokens"))
		u.contains(cut.stderr, "cut short by max_tokens")
		u.contains(u.exits(3, "prompt", "--wait", "@refuse").stderr, "refused", "declined")

		u.run("prune", "--older-than", "0")
		total := decode[wire.StatsReply](t, u.run("stats", "--json")).Stats.Total
		u.equal("the ledger after a prune", fmt.Sprint(total.Calls, total.UnknownCostCalls, *total.InputTokens), fmt.Sprint(7, 1, 7*testkit.InputTokens))
		u.contains(u.run("stats", "--since", "1h"), "besides 1 call for which it is unknown", "anthropic:claude-of-next-year")
	})
}

func TestCancelHangsUpAndNoCallFollows(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		p := u.withProviders()
		streaming := u.prompt("@drip So far", "--output-path", "answer.txt")
		u.says(streaming, "So far")
		u.equal("the witness", *u.stop("cancel", streaming).Task.Stop.ConfirmedBy, api.ByWorker)
		retrying := u.prompt("@fail 429 0 3")
		u.reaches(retrying, api.Scheduled)
		testkit.Must(u.client.Cancel(t.Context(), retrying)) // Nothing slow comes between, since the backoff is running out.
		retries := len(p.Calls("@fail"))
		testkit.Until(t, "the provider has seen the hang-up", func() bool { return p.Calls("So far")[0].HungUp })

		u.crash()
		u.prompt("past the other's backoff", "--wait", "--at", "4s")
		u.equal("calls", fmt.Sprint(len(p.Calls("So far")), len(p.Calls("@fail"))), fmt.Sprint(1, retries))
		u.equal("the text so far, and the file", fmt.Sprint(u.run("logs", streaming), " ", testkit.Exists(u.file("answer.txt"))), "So far false")
		u.equal("the ledger", fmt.Sprint(calls(u.receipt(streaming)), calls(u.receipt(retrying))), "[direct:unknown] []")
	})
}

func TestPromptRetries(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	told := u.prompt("@fail 429 1 3600")
	waiting := u.reaches(told, api.Scheduled)
	if wait := waiting.ScheduledFor.Sub(waiting.UpdatedAt); wait < 59*time.Minute || wait > 62*time.Minute {
		t.Errorf("told to wait an hour, it waits %s", wait)
	}
	u.run("expedite", "--wait", told)
	u.equal("a refused call is not billed", calls(u.receipt(told)), []string{"direct:paid"})
	u.equal("one that may have been is recorded", calls(u.receipt(u.prompt("@fail 500 1", "--wait"))), []string{"direct:unknown", "direct:paid"})

	for text, want := range map[string]int{"@fail 400": 1, "@fail quota": 1, "@say Half\n@cut": 1, "@fail 503 0 1": 4} {
		u.exits(3, "prompt", "--wait", text)
		u.equal("calls for "+text, len(p.Calls(text)), want)
	}
}

func TestPromptIsCalledAgainAfterACrash(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		p := u.withProviders()
		id := u.prompt(script("@say First half,", "@gate rest", "@say second half."), "--output-path", "out/answer.txt")
		u.says(id, "First half,")
		u.crash()
		testkit.Until(t, "the provider has seen the hang-up", func() bool { return p.Calls("half")[0].HungUp })
		p.Open("rest")
		u.run("wait", id)
		u.equal("output", u.run("logs", id), "First half,\n\nFirst half,second half.")
		u.equal("the file", u.read("out/answer.txt"), "First half,second half.")
		u.equal("the ledger", calls(u.receipt(id)), []string{"direct:unknown", "direct:paid"})
	})
}

func TestKeysAreReadWhenUsedAndNeverShown(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	const rotated = "sk-dummy-rotated-0123456789"
	delete(u.env, "OPENAI_API_KEY")
	u.run("list")
	u.env["OPENAI_API_KEY"], u.env["ANTHROPIC_API_KEY"] = rotated, rotated
	p.AcceptOnly(rotated)

	u.contains(u.exits(1, "prompt", "--provider", "openai", "hi").stderr, "no key", "config set openai.api_key -", "OPENAI_API_KEY is set here")
	failed := u.exits(3, "prompt", "--wait", "hi").stderr
	u.contains(failed, "ANTHROPIC_API_KEY", "config set anthropic.api_key")
	u.shell("printenv ANTHROPIC_API_KEY | longrein config set anthropic.api_key -")
	u.equal("a retry, with no restart", u.run("retry", "--wait", failed[:8]), "ok")
	u.exits(3, "prompt", "--wait", "@echo-key")
	u.lacks(failed+u.run("list", "--json")+u.run("config")+u.shell("cat ../.longrein/longrein.db* ../.longrein/longrein.log"), rotated, testkit.ProviderKey)
}

func TestPromptThatCannotWorkIsRefused(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	u.withGrid(3)
	testkit.WriteFile(t, u.file("taken"), "mine")
	for flags, words := range map[string]string{
		"--provider antropic":                       `Did you mean "anthropic"`,
		"--by 2001-01-01":                           "has passed",
		"--region us-cal-cisco":                     "US-CAL-CISO",
		"--via batch --provider gemini":             "--via: ",
		"--via post":                                "--via: ",
		"--output-path taken":                       "exists",
		"--output-path taken/below":                 "--output-path: ",
		"--output-path /proc/nope/x.txt":            "nothing can be created in /proc",
		"--candidates nope:x,openai:y":              "nope",
		"--model x --candidates openai:y":           "--candidates: ",
		"--region gb --carbon-budget-g 0.5":         "cannot be met",
		"--region gb --by 2d --carbon-budget-g 0.5": "dirtiest hour",
	} {
		u.contains(u.exits(1, append([]string{"prompt", "hi"}, strings.Fields(flags)...)...).stderr, words)
	}
	u.contains(u.exits(2, "prompt", "hi", "--carbon-budget-g", "0").stderr, "more than 0")
	u.contains(u.exits(2, "prompt", "hi", "-o", "newdir/").stderr, "names a directory")
	_, _, err := u.client.Submit(t.Context(), testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: "hi", OutputPath: u.project + "/newdir/"})))
	u.contains(fmt.Sprint(err), "names a directory")
	_, _, err = u.client.Submit(t.Context(), testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: strings.Repeat("x", 1<<20+1)})))
	u.equal("a prompt over 1 MiB", api.CodeOf(err), api.CodeTooLarge)
	u.run("prompt", "hi", "--dry-run", "-o", "new/below/answer")
	u.equal("tasks, and files", u.run("list", "-q")+u.shell("ls -A"), "taken")
	u.prompt("hi", "--region", "gb", "--carbon-budget-g", "0.5", "--by", "8h") // It can be met by waiting.

	h := u.connect()
	u.shell("mkdir ../.ssh; ln -s ../.ssh innocent")
	for _, path := range []string{"~/.bashrc", "innocent/new/authorized_keys", u.lrHome + "/x"} {
		h.refused("schedule_task", args{"prompt": "x", "deadline": "1h", "output_path": path}, api.CodeForbidden, "output_path", "hidden")
	}
}

func TestDeadlineWaitsForTheCleanSlot(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		p := u.withProviders()
		clean, _ := u.withGrid(5)
		u.contains(u.exits(0, "prompt", "--wait", "--by", "8h", "no region").stderr, "It starts now, because", "region")
		u.run("run", "--name", "earlier", "--at", "1h", "--", "true")
		waiting := decode[wire.PlanReply](t, u.run("prompt", "--json", "--dry-run", "--by", "8h", "--after", "earlier", "no region")).Plan
		u.contains(waiting.Reason, "It starts as early as it may, because")
		u.run("cancel", "earlier")
		u.run("config", "set", "region", "gb")

		by := time.Now().Add(9 * time.Hour).Format(time.RFC3339)
		plan := decode[wire.PlanReply](t, u.run("prompt", "--json", "--dry-run", "--by", by, "later")).Plan
		id := u.prompt("later", "--by", by)
		task := u.show(id)
		u.equal("the preview and the task", fmt.Sprint(task.ScheduledFor, clean.Holds(*task.ScheduledFor)), fmt.Sprint(plan.ScheduledFor, true))
		u.equal("its plan", fmt.Sprint(task.Plan.Via, " ", task.Plan.GridSource, " ", *task.Plan.SavingPct), "direct uk 80")
		u.equal("a command waits too", clean.Holds(*u.show(u.sh("true", "--by", by)).ScheduledFor), true)
		u.equal("but not one that would not finish", u.show(u.sh("true", "--by", by, "--timeout", "5h")).ScheduledFor, (*time.Time)(nil))

		h := u.connect()
		window := decode[args](t, h.call("recommend_window", args{"deadline": by}).text)
		u.equal("the recommendation", fmt.Sprint(window["intensity_g_co2_per_kwh"], window["batch_eligible"], len(window["alternatives"].([]any))), "60 false 3")
		u.equal("calls so far", len(p.Calls("later")), 0)
		h.call("update_deadline", args{"task_id": id, "deadline": "2h"})
		u.run("wait", id)
		u.equal("another face sees it at once", h.call("cancel_task", args{"task_id": id}).Outcome, api.NotCancellable)
		if carbon := u.receipt(id).Usage.Carbon; carbon.Intensity != 300 || carbon.Grams <= 0 || carbon.LowGrams >= carbon.Grams || carbon.Source == "" {
			t.Errorf("carbon = %+v", carbon)
		}

		u.run("config", "set", "region", "DE") // No feed for it has a key.
		u.contains(u.exits(0, "prompt", "--wait", "--by", "8h", "no feed").stderr, "It starts now, because", "api_key")
	})
}

func TestManyTasksMakeOneFeedRequestAndSpreadOut(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	clean, requests := u.withGrid(5)
	u.run("list")
	tasks := 5000
	if len(buildFlags) > 0 { // The race detector makes each some twenty times dearer.
		tasks = 400
	}
	var minutes sync.Map
	var submitters sync.WaitGroup
	for worker := range 8 {
		submitters.Go(func() {
			for i := worker; i < tasks; i += 8 {
				req := testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: fmt.Sprint("task ", i)}))
				req.Region, req.Deadline = "GB", new(time.Now().Add(9*time.Hour))
				task, _, err := u.client.Submit(t.Context(), req)
				if err != nil || !clean.Holds(*task.ScheduledFor) {
					t.Errorf("task %d: %v, %v", i, task.ScheduledFor, err)
					return
				}
				minutes.Store(task.ScheduledFor.Minute(), true)
			}
		})
	}
	submitters.Wait()
	used := 0
	minutes.Range(func(_, _ any) bool { used++; return true })
	u.equal("feed requests, and minutes used", fmt.Sprint(requests.Load(), used), "1 15")
	u.equal("a bulk cancel", u.run("cancel", "--all", "--json"), fmt.Sprintf(`{"cancelled":%d,"still_live":0}`, tasks))
}

func TestRouting(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	delete(u.env, "OPENAI_API_KEY")
	delete(u.env, "GEMINI_API_KEY")
	u.run("config", "set", "gemini.api_key", testkit.ProviderKey)
	got := u.answer(u.prompt("hi", "--wait", "--route-weights", "cost=1", "--candidates", "anthropic:claude-sonnet-5,openai:gpt-6-luna,ollama:llama3.1:8b"))
	u.equal("the cheapest", got.Provider+":"+got.Model, "ollama:llama3.1:8b")
	u.contains(got.Routing, "Passed over", "openai:gpt-6-luna")

	id := u.prompt("hi", "--at", "1h", "--candidates", "anthropic:claude-sonnet-5,gemini:gemini-3.8-flash")
	u.equal("the lightest", u.answer(id).Provider, "gemini")
	u.run("config", "unset", "gemini.api_key")
	u.run("expedite", "--wait", id)
	u.equal("once it has lost its key", u.answer(id).Provider, "anthropic")
}

func TestOutputFile(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	id := u.prompt(script("@gate taken", "@say The answer."), "--output-path", "answer.JSON")
	testkit.WriteFile(t, u.file("answer.JSON"), "mine")
	p.Open("taken")
	u.equal("the error, and the user's file", u.reaches(id, api.Failed).Error.Code+" "+u.read("answer.JSON"), "output_failed mine")

	_ = os.Remove(u.file("answer.JSON"))
	u.crash()
	u.run("retry", "--wait", id)
	u.equal("calls", len(p.Calls("The answer")), 1)
	file := decode[struct {
		TaskID, Result string
		Receipt        api.Receipt
	}](t, u.read("answer.JSON"))
	u.equal("the file", file.TaskID[:8]+file.Result+file.Receipt.Signature, id+"The answer."+u.receipt(id).Signature)
	u.equal("its calls", calls(file.Receipt), []string{"direct:paid"})
	u.run("daemon", "stop")
	u.run("verify", "answer.JSON")
	for _, forgery := range []string{`s/"completed"/"cancelled"/`, `s/The answer/An answer/`, `s/"taskId": "/&0/`} {
		u.shell(`sed '` + forgery + `' answer.JSON > forged`)
		u.contains(u.exits(1, "verify", "forged").stderr, "changed")
	}
	u.exits(1, "daemon", "status")

	second := u.prompt(script("@say Half, ", "@fail 500 1", "@say whole."), "--output-path", "second.json")
	u.reaches(second, api.Failed)
	u.run("retry", "--wait", second)
	u.equal("an answer that follows other output", u.answer(second).AnswerOffset > 0, true)
	u.run("verify", "second.json")
}

func TestFileOfAFinishThatWasNotStoredDoesNotOutlastAStop(t *testing.T) {
	t.Parallel()
	url := testkit.Postgres(t)
	u := newUser(t, url)
	u.withProviders()
	u.run("list")
	db := u.database(url)
	defer db.Close()
	refuseAs := func(condition string) {
		testkit.Must(db.Exec(`CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ` + condition + `; END'`))
	}
	refuseAs("check_violation")
	testkit.Must(db.Exec(`CREATE TRIGGER unstored BEFORE INSERT ON events FOR EACH ROW WHEN (NEW.status = 'completed') EXECUTE FUNCTION refuse()`))
	u.equal("under an error that lasts", u.reaches(u.prompt("@say never", "--output-path", "never"), api.Failed).Error.Code, api.FailInternal)
	u.equal("its file is there", testkit.Exists(u.file("never")), false)

	refuseAs("disk_full")
	for name, crash := range map[string]bool{"plain": false, "plain after a crash": true, "answer.json": false} {
		id := u.prompt("@say "+name, "--output-path", name)
		u.awaitFiles(name)
		if crash {
			u.crash()
		}
		u.equal("the outcome", u.stop("cancel", id).Outcome, api.OutcomeCancelled)
		u.equal(name+" is there", testkit.Exists(u.file(name)), false)
		u.equal("the paid answer", u.run("logs", id), name)
	}
}

func TestEachFileIsPaidForOnce(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	u.shell(`mkdir a b; echo '@say one' > a/n.md; printf '\357\273\277@say two\r\n' > b/n.md; echo '@say three' > 'c d'; printf '\377\000' > binary; echo > blank`)
	each := func(code int, files ...string) outcome {
		return u.exits(code, append([]string{"prompt", "Translate:", "--wait", "--out", "out", "--each"}, files...)...)
	}
	u.contains(each(1, "a/n.md", "missing").stderr, "missing")
	u.contains(each(1, "a/n.md", "binary").stderr, "binary", "UTF-8")
	u.contains(each(1, "a/n.md", "blank").stderr, "blank is empty")
	each(2, "a/n.md", "./a/n.md")
	u.contains(each(0, "a/n.md", "--dry-run").stdout, "a/n.md", "$0.")
	u.equal("calls after the mistakes", len(p.Requests("stream")), 0)

	u.contains(each(0, "a/n.md", "b/n.md").stderr, "2 new")
	u.contains(each(0, "c d", "a/n.md", "b/n.md").stderr, "1 new, 2 from before")
	u.contains(each(0, "a/n.md", "--dry-run").stdout, "is completed", "nothing more")
	u.shell("mv out/b/n.md.txt moved")
	u.contains(each(0, "b/n.md").stderr, "out/b/n.md.txt is gone", "longrein logs")
	u.shell("mv moved out/b/n.md.txt")
	for _, elsewhere := range []string{"cd a; EACH n.md --out ../out", "cd ..; EACH project/a/n.md --out project/out", "ln -s project ../link; cd ../link; EACH a/n.md --out out"} {
		u.contains(u.shell(strings.Replace(elsewhere, "EACH", "longrein prompt Translate: --wait --each", 1)+" 2>&1"), "0 new")
	}
	u.run("prune", "--older-than", "0")
	u.contains(each(0, "a/n.md").stderr, "0 new")
	u.equal("answers, and calls", fmt.Sprint(u.shell("cat out/a/n.md.txt out/b/n.md.txt 'out/c d.txt'"), len(p.Requests("stream"))), "onetwothree3")

	u.shell("echo changed >> a/n.md; echo new > e")
	got := each(1, "a/n.md", "e")
	u.contains(got.stderr, "a/n.md: --out", "1 new")
}

func TestEachBlamesNoFileForAMissingKey(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.shell("echo one > first.md; echo two > second.md")
	for _, flag := range []string{"--wait", "--dry-run"} {
		got := u.exits(1, "prompt", "Summarise:", flag, "--out", "out", "--each", "first.md", "second.md")
		u.contains(got.stderr, "config set anthropic.api_key -")
		u.lacks(got.stdout+got.stderr, "first.md", "0 tasks")
	}
}

func TestCtrlCDuringEachSaysHowToStopOnlyItsTasks(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	other := u.prompt("not one of them", "--at", "1h")
	u.shell("echo one > a; echo two > b")
	each := []string{"prompt", "Translate:", "--at", "1h", "--out", "out", "--each", "a", "b"}
	cmd := u.command(binary, append(each, "--wait")...)
	stderr := bufio.NewReader(testkit.Must(cmd.StderrPipe()))
	u.equal("its start", cmd.Start(), nil)
	u.contains(testkit.Must(stderr.ReadString('\n')), "2 new")
	_ = cmd.Process.Signal(os.Interrupt)
	u.contains(string(testkit.Must(io.ReadAll(stderr))), "longrein cancel $(THE SAME COMMAND, with -q in place of --wait)")
	u.equal("its end", fmt.Sprint(cmd.Wait()), "exit status 4")

	rows := strings.Fields(u.run(append(each, "-q")...))
	u.run(append([]string{"cancel"}, rows...)...)
	u.until(u.show(rows[0]).ParentID, "has ended", func(t api.Task) bool { return t.Settled() }) // A group ends in a poll that follows its last row's end.
	u.equal("what is live", u.run("list", "-q", "--status", "live"), other)
}

func TestFileHasOneLiveTask(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		u.withProviders()
		failed := u.prompt("@fail 400", "-o", "answer")
		u.reaches(failed, api.Failed)

		req := testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: "@drip hi", OutputPath: u.file("answer")}))
		var refused atomic.Int64
		var submitters sync.WaitGroup
		for range 8 {
			submitters.Go(func() {
				if _, _, err := u.client.Submit(t.Context(), req); api.CodeOf(err) == api.CodeInvalid {
					refused.Add(1)
				}
			})
		}
		submitters.Wait()
		u.equal("how many of 8 at once were refused", refused.Load(), 7)
		live := u.run("list", "-q", "--status", "live")
		u.shell("ln -s . here")
		u.contains(u.exits(1, "prompt", "--dry-run", "-o", "here/answer", "hi").stderr, live)
		u.contains(u.exits(1, "retry", failed).stderr, live)
		u.run("cancel", live)
		u.prompt("hi", "--wait", "-o", "answer")
	})
}

func TestWording(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	u.contains(u.exits(3, "prompt", "--wait", script("@say Half", "@eof")).stderr, "EOF. The answer broke off")
	u.lacks(u.run("stats"), "at list prices")
	u.contains(u.run("prompt", "--dry-run", "hi"), "for 1 token in")
	u.shell("mkdir docs")
	u.contains(u.exits(1, "prompt", "hi", "--each", "docs", "--out", "out").stderr, "longrein: read docs: is a directory")
	u.contains(u.exits(2, "setup").stderr, "claude-code, codex")
}

func TestEachGoesOnPastAFileWhoseAnswerExists(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	u.shell("echo A >a.md; echo B >b.md; mkdir out; echo Mine >out/a.md.txt")
	u.contains(u.exits(1, "prompt", "--wait", "Sum up:", "--out", "out", "--each", "a.md", "b.md").stderr, "never overwritten", "1 new")
	u.equal("the answers", fmt.Sprint(u.read("out/a.md.txt"), testkit.Exists(u.file("out/b.md.txt"))), "Mine\ntrue")
}
