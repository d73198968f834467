//go:build linux

package e2e

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

const labelSchema = `{"type": "object", "properties": {"label": {"type": "string"}}, "required": ["label"]}`

// writeRows writes rows.csv, whose column "text" is a script that answers with the row's number, after any lines from more.
func (u *user) writeRows(count int, more func(i int) string) {
	var file strings.Builder
	out := csv.NewWriter(&file)
	_ = out.Write([]string{"id", "text"})
	for i := range count {
		text := fmt.Sprintf(`@say {"label": "L%d"}`, i)
		if more != nil && more(i) != "" {
			text = script(more(i), text)
		}
		_ = out.Write([]string{fmt.Sprintf("%05d", i), text})
	}
	out.Flush()
	testkit.WriteFile(u, u.file("rows.csv"), file.String())
	testkit.WriteFile(u, u.file("label.json"), labelSchema)
}

func labelling(prompt string, flags ...string) []string {
	return append([]string{"prompt", prompt, "--rows", "rows.csv", "--schema", "label.json"}, flags...)
}

// labelled checks that results have all their rows in order, each with its own answer if it completed. It counts the others by status and code.
func (u *user) labelled(results string, count int) (others string) {
	u.Helper()
	records := testkit.Must(csv.NewReader(strings.NewReader(results)).ReadAll())
	u.equal("the header, and the rows", fmt.Sprint(records[0], len(records)-1), fmt.Sprint("[id text label status error cost_usd] ", count))
	counts := map[string]int{}
	for i, record := range records[1:] {
		if record[0] != fmt.Sprintf("%05d", i) || record[3] == "completed" && record[2] != fmt.Sprint("L", i) {
			u.Fatalf("row %d is %q", i, record)
		}
		if code, _, _ := strings.Cut(record[4], ":"); record[3] != "completed" {
			counts[strings.TrimSpace(record[3]+" "+code)]++
		}
	}
	return strings.Trim(strings.TrimPrefix(fmt.Sprint(counts), "map"), "[]")
}

func (u *user) eachAnsweredOnce(p *testkit.Providers, count int) {
	u.Helper()
	answered := p.Answered()
	u.equal("rows that were answered", len(answered), count)
	for prompt, times := range answered {
		if times != 1 {
			u.Fatalf("%q was answered %d times", prompt, times)
		}
	}
}

func batchSizes(p *testkit.Providers) (sizes []int) {
	for _, b := range p.Batches() {
		sizes = append(sizes, len(b.Requests()))
	}
	return sizes
}

func (u *user) awaitBatch(p *testkit.Providers, nth int) testkit.ProviderBatch {
	u.Helper()
	testkit.Until(u, "the provider has the batch", func() bool { return len(p.Batches()) > nth })
	return p.Batches()[nth]
}

// eachBatcher runs a test on each provider that has batches, and each database.
func eachBatcher(t *testing.T, test func(u *user, p *testkit.Providers, provider string)) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		test(u, u.withProviders(), map[bool]string{true: "anthropic", false: "openai"}[db == ""])
	})
}

func TestRowsShareABatchAndComeBackInOrder(t *testing.T) {
	eachBatcher(t, func(u *user, p *testkit.Providers, provider string) {
		u.writeRows(2000, func(i int) string { return map[int]string{1: "@fail 400 1", 2: "@spoil 2", 3: "@spoil 1"}[i%100] })
		u.exits(3, labelling("@instant\n{{text}}", "-p", provider, "--by", "2d", "--name", "tickets", "-o", "out.csv", "--wait")...)
		u.equal("the batches", fmt.Sprint(batchSizes(p)), "[2000 40]")
		u.equal("the rows that failed", u.labelled(u.read("out.csv"), 2000), "failed invalid_answer:20 failed request_rejected:20")
		u.equal("lines of the list", strings.Count(u.run("list"), "\n"), 1)

		u.run("retry", "tickets", "--wait")
		u.equal("the batches after a retry, and its calls", fmt.Sprint(batchSizes(p), len(p.Requests("stream"))), "[2000 40] 40")
		u.equal("the rows that still fail", u.labelled(u.read("out.csv"), 2000), "")
		u.equal("the results", u.run("results", "tickets"), strings.TrimSpace(u.read("out.csv")))
		u.equal("files left at the provider", len(p.Files()), 0)
		u.contains(u.run("stats", "--json"), fmt.Sprintf(`"input_tokens":%d`, 2060*testkit.InputTokens), `"unknown_cost_calls":0`)
		u.receipt(u.tasksUnder(u.show("tickets").ID)[0].ID)
	})
}

func TestRowsResumeAfterACancelledBatch(t *testing.T) {
	eachBatcher(t, func(u *user, p *testkit.Providers, provider string) {
		u.writeRows(200, nil)
		command := labelling("@linger\n{{text}}", "-p", provider, "--by", "2d", "--name", "tickets", "-o", "out.csv", "-q")
		first := u.run(command...)
		batch := u.awaitBatch(p, 0)
		u.equal("a repeat while it is live", u.run(command...), first)

		cancelled := make(chan outcome, 1)
		go func() { cancelled <- u.try("cancel", first) }()
		testkit.Until(u, "the batch is being cancelled", func() bool { return p.Batches()[0].Cancels > 0 })
		second := u.run(command...)
		u.until(second, "waits for the first", func(t api.Task) bool { return t.Activity != nil && strings.Contains(*t.Activity, "earlier group") })
		u.equal("the stop is confirmed", u.show(first).Stop.ConfirmedAt != nil, false)

		p.End(batch.ID, testkit.BatchHalfAnswered)
		u.equal("tasks that were stopped", u.reaches(first, api.Cancelled).Stop.TasksStopped, 200)
		testkit.Receive(u, "the cancel to return", cancelled)
		batch = u.awaitBatch(p, 1)
		u.equal("a stopped group's file is there", testkit.Exists(u.file("out.csv")), false)
		p.End(batch.ID, testkit.BatchAnswered)
		u.reaches(second, api.Completed)
		u.equal("the batches", fmt.Sprint(batchSizes(p)), "[200 100]")
		u.equal("rows without an answer", u.labelled(u.read("out.csv"), 200), "")
		u.eachAnsweredOnce(p, 200)
	})
}

func TestRowsResumeAfterCancelledCallsAndAddedRows(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	secondHalf := func(i int) string { return map[bool]string{true: "@gate half"}[i >= 20] }
	u.writeRows(40, secondHalf)
	command := labelling("{{text}}", "-o", "out.csv", "-q")
	first := u.run(command...)
	u.until(first, "is half-way", func(t api.Task) bool { return t.Children[api.Completed] == 20 })
	u.run("cancel", first)
	u.run("results", first, "-o", "out.csv")
	u.equal("the stopped group's rows", u.labelled(u.read("out.csv"), 40), "cancelled:20")
	testkit.Until(u, "the provider has seen every hang-up", func() bool {
		return !slices.ContainsFunc(p.Requests("stream"), func(r testkit.ProviderRequest) bool { return r.Open })
	})

	p.Open("half")
	u.run(append(command, "--wait")...)
	u.equal("rows without an answer", u.labelled(u.read("out.csv"), 40), "")
	u.writeRows(45, secondHalf)
	last := u.run(append(command, "--wait")...)
	u.equal("after added rows", u.labelled(u.read("out.csv"), 45), "")
	u.eachAnsweredOnce(p, 45)

	u.contains(u.exits(1, append(command, "--sample", "2")...).stderr, "results of 45 rows")
	u.contains(u.exits(1, "results", first, "-o", "out.csv").stderr, "results of 45 rows")
	u.contains(u.exits(1, labelling("{{id}}", "-o", "out.csv")...).stderr, "another prompt")
	u.shell("echo mine >> out.csv")
	u.contains(u.exits(1, command...).stderr, "--output-path", "never overwritten")
	u.contains(u.exits(1, "results", last, "-o", "out.csv").stderr, "never overwritten")
	u.contains(u.read("out.csv"), "mine")
}

func TestRowsKeepAFileThatWasMadeMeanwhile(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	u.writeRows(2, func(int) string { return "@gate go" })
	id := u.run(labelling("{{text}}", "-o", "out.csv", "-q")...)
	u.shell("echo mine > out.csv")
	p.Open("go")
	u.equal("the code, and the file", u.reaches(id, api.Failed).Error.Code+" "+u.read("out.csv"), "output_failed mine\n")
	u.shell("rm out.csv")
	u.run("retry", id, "--wait")
	u.equal("rows without an answer", u.labelled(u.read("out.csv"), 2), "")
	u.equal("the project's files", u.shell("ls -A"), "label.json\nout.csv\nrows.csv")
	u.eachAnsweredOnce(p, 2)
}

func TestStoppedRowLeavesItsBatchToTheOthers(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	u.writeRows(3, nil)
	id := u.run(labelling("{{text}}", "--via", "batch", "-o", "out.csv", "-q")...)
	batch := u.awaitBatch(p, 0)
	row := u.tasksUnder(u.show(id).ID)[0].ID
	cancelled := make(chan outcome, 1)
	go func() { cancelled <- u.try("cancel", row) }()
	stopped := u.until(row, "is stopped", func(t api.Task) bool { return t.Stop != nil })
	u.contains(*stopped.Stop.WaitingFor, "shares with other rows")

	p.End(batch.ID, testkit.BatchAnswered)
	u.equal("the group's code", u.reaches(id, api.Failed).Error.Code, api.FailChildren)
	testkit.Receive(u, "the cancel to return", cancelled)
	u.equal("cancels of the batch, and the stopped row", fmt.Sprint(p.Batches()[0].Cancels, u.labelled(u.read("out.csv"), 3)), "0cancelled:1")
	u.contains(u.read("out.csv"), ",L2,cancelled,")
}

func TestOnlyRowsWithoutAnAnswerFallBack(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	u.writeRows(10, nil)
	id := u.run(labelling("{{text}}", "--by", "2d", "-q")...)
	p.End(u.awaitBatch(p, 0).ID, testkit.BatchHalfAnswered)
	u.contains(string(u.reaches(id, api.Completed).Result), "5 rows had a warning. Of row 6: it was called directly")
	u.equal("direct calls", len(p.Requests("stream")), 5)
	u.eachAnsweredOnce(p, 10)
}

func TestRowsKeepWithinTheQueuedTokens(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	p.LimitQueue(3000)
	u.writeRows(50, func(int) string { return strings.Repeat("word", 100) })
	out := u.run(labelling("@instant\n{{text}}", "-p", "openai", "--by", "2d", "--wait")...)
	u.equal("rows without an answer, and direct calls", fmt.Sprint(u.labelled(out, 50), len(p.Requests("stream"))), "0")
	u.equal("the batches", fmt.Sprint(batchSizes(p)), "[50 21 21 8]")
	u.eachAnsweredOnce(p, 50)
}

func TestRowsWhoseBatchLostItsReplyAreNotSentAgain(t *testing.T) {
	eachBatcher(t, func(u *user, p *testkit.Providers, provider string) {
		u.writeRows(5, nil)
		u.run(labelling("@create-drop\n@instant\n{{text}}", "-p", provider, "--by", "2d", "--wait")...)
		u.equal("the batches", fmt.Sprint(batchSizes(p)), "[5]")
		u.eachAnsweredOnce(p, 5)
	})
}

func TestRowsTotalSampleAndRoundsUnderACap(t *testing.T) {
	eachPayer(t, func(u *user, p *testkit.Providers) {
		u.writeRows(30, nil)
		command := labelling("@instant\n{{text}}", "--max-tokens", "100", "-o", "out.csv")
		u.contains(u.run(append(command, "--dry-run")...), "$0.003 ($0 to $0.003) for 30 calls", "$0.0015 in batches")
		u.equal("tasks after a dry run", u.run("list", "-q"), "")

		command = append(command, "--by", "2d", "--max-cost", "0.0006")
		u.run(append(command, "--sample", "4", "--wait")...)
		u.equal("the sample, and its calls", fmt.Sprint(u.labelled(u.read("out.csv"), 4), len(p.Requests("stream"))), "4")
		u.contains(u.run(append(command, "--dry-run")...), "4 rows, at no further cost", "for 26 calls", "would fail as budget_exhausted")

		id := u.run(append(command, "--wait", "-q")...)
		u.equal("the rounds", fmt.Sprint(batchSizes(p)), "[12 8 6]")
		u.equal("the rows without an answer, and the cost", fmt.Sprint(u.labelled(u.read("out.csv"), 30), micros(u.show(id).CostUSD)), "390")
		u.eachAnsweredOnce(p, 30)
	})
}

func TestRowsInFlightOnThreeNodesKeepTheirCap(t *testing.T) {
	t.Parallel()
	nodes, p := startNodes(t, testkit.Postgres(t), 3, ownKey, (*user).withFlatPrice, func(node *user) { node.rig.Set("LONGREIN_PROMPT_CONCURRENCY=24") })
	u := nodes[0]
	// The cap holds 64 calls at once, of the 72 that the nodes have slots for. It pays for 211 answers, with too little left for the next.
	const limit, most, each = 6400, 100, testkit.OutputTokens
	u.writeRows(250, func(int) string { return "@gate go" })
	id := u.run(labelling("{{text}}", "--max-tokens", fmt.Sprint(most), "--max-cost", fmt.Sprint(*usd(limit)), "-q")...)
	u.until(id, "has every row in flight or in line", func(t api.Task) bool {
		return t.Children[api.Scheduled] == 250-64 && len(p.Requests("stream")) >= 64
	})
	keys := map[string]bool{}
	for _, call := range p.Requests("stream") {
		keys[call.Key] = true
	}
	u.equal("calls in flight, and nodes that made them", fmt.Sprint(len(p.Requests("stream")), len(keys)), "64 3")

	p.Open("go")
	group := u.reaches(id, api.Failed)
	paid := (limit-most)/each + 1
	u.equal("calls, and their cost", fmt.Sprint(len(p.Requests("stream")), micros(group.CostUSD)), fmt.Sprint(paid, paid*each))
	u.equal("the rest", u.labelled(nodes[1].run("results", id), 250), fmt.Sprint("failed budget_exhausted:", 250-paid))
	nodes[2].run("retry", id, "--max-cost", "1", "--wait")
	u.eachAnsweredOnce(p, 250)
}

func TestRowsWaitOutALimitTogether(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	// A lone prompt fails at its fourth 429.
	u.writeRows(1, func(int) string { return "@fail 429 5 0.01" })
	u.run(labelling("{{text}}", "--wait")...)

	u.writeRows(60, func(i int) string { return map[bool]string{true: "@fail 429 0 3600", false: "@gate limited"}[i == 0] })
	before := len(p.Requests("stream"))
	id := u.run(labelling("{{text}}", "-m", "claude-haiku-4-5", "-q")...)
	u.until(id, "has met the limit", func(t api.Task) bool { return t.Children[api.Scheduled] > 0 })
	p.Open("limited")
	group := u.until(id, "has paused", func(t api.Task) bool { return t.Children[api.Scheduled]+t.Children[api.Completed] == 60 })
	if calls := len(p.Requests("stream")) - before; calls > 30 || calls != group.Children[api.Completed]+1 {
		t.Errorf("%d calls were made, and the rows are %v", calls, group.Children)
	}
	u.equal("the last row's wait", time.Until(*u.tasksUnder(group.ID)[0].ScheduledFor).Round(20*time.Minute), time.Hour)
}

func TestMistakesInRowsCostNothing(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	u.shell(`printf 'id,text\n1,fine\n2,\n' > rows.csv; printf 'id,text\n1,"open\n2,b\n' > open.csv; printf '{"type":\n  "object",,}' > broken.json`)
	u.shell(`truncate -s 1025M huge.csv; (echo id; seq 500001) > many.csv`)
	for _, test := range []struct {
		code int
		args string
		want string
	}{
		{1, "{{txet}} --rows rows.csv", `Did you mean "text"`},
		{1, "hello --rows rows.csv", "names no column"},
		{1, "{{text}} --rows rows.csv", "rows.csv: line 3: makes a prompt that is empty"},
		{1, "{{text}} --rows open.csv", "open.csv: line 2: a cell opens with a quote"},
		{1, "{{id}} --rows huge.csv", "is over 1 GiB"},
		{1, "{{id}} --rows many.csv", "split"},
		{1, "{{id}} --rows rows.csv -o rows.csv", "cannot take the results"},
		{1, "{{id}} --rows rows.csv -o out.xlsx", "must end in .csv or .jsonl"},
		{1, "{{id}} --rows rows.csv --schema broken.json", "broken.json: line 2: is not JSON"},
		{1, `{{id}} --rows rows.csv --schema {"$ref":"label.json"}`, "--schema: refers to"},
		{1, `{{id}} --rows rows.csv -p openai --schema {"type":"array"}`, "at its top for OpenAI"},
		{1, "{{id}} --rows rows.csv -m unpriced --max-cost 1", "no price"},
		{2, "{{id}} --sample 2", "goes with --rows or --each"},
	} {
		u.contains(u.exits(test.code, append([]string{"prompt"}, strings.Fields(test.args)...)...).stderr, test.want)
	}
	u.equal("requests, and live tasks", fmt.Sprint(len(p.Requests("")), u.run("list", "-q", "--status", "live")), "0")
}

func TestRowsOnATeamsServerComeBackAsTheyWentIn(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	p := server.withProviders()
	server.serve()
	m := server.member("m")
	const row = `{"id":12345678901234567890.10,"zip":"007","text":"{{zip}} <é>","more":[1,null]}`
	testkit.WriteFile(t, m.file("rows.jsonl"), row+"\n")
	m.contains(m.exits(1, "prompt", "{{text}}", "--rows", "rows.jsonl", "-o", "out.csv").stderr, "longrein results ID -o FILE")
	out := m.shell(`cat rows.jsonl | longrein prompt '{{ Text }}
@say =1+1' --system 'For {{id}}' --rows - --name one --wait`)
	m.contains(out, strings.TrimSuffix(row, "}")+`,"answer":"=1+1","status":"completed","error":null,"cost_usd":0.`)
	call := p.Requests("stream")[0]
	m.equal("the call", call.System+"|"+call.Prompt, "For 12345678901234567890.10|{{zip}} <é>\n@say =1+1")
	m.run("results", "one", "-o", "out.csv")
	m.contains(m.read("out.csv"), `12345678901234567890.10,007,{{zip}} <é>,"[1,null]",'=1+1,completed,,0.`)
	m.equal("over HTTP", m.asks(200, "GET /api/tasks/one/results?format=csv", ""), m.read("out.csv"))
	m.connectHTTP("").refused("schedule_task", args{"prompt": "{{text}}", "deadline": "1h", "rows_path": m.file("rows.jsonl")}, api.CodeForbidden, "over HTTP")
}

func TestScheduleTaskTakesRowsASchemaAndFiles(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	u.writeRows(3, nil)
	u.shell("echo 'The rules.' > rules.md; mkdir ~/.ssh; cp rows.csv ~/.ssh/key; ln -s ~/.ssh/key link")
	h := u.connect()
	with := func(name string, value any) args {
		all := args{"prompt": "@instant\n{{text}}", "deadline": "2d", "rows_path": "rows.csv", "schema": decode[args](t, labelSchema), "attach": []string{"rules.md"}}
		all[name] = value
		return all
	}
	for _, field := range []string{"rows_path", "schema", "attach"} {
		h.refused("schedule_task", with(field, "link"), api.CodeForbidden, field, "hidden entry")
	}
	h.refused("schedule_task", with("output_path", "~/.ssh/out.csv"), api.CodeForbidden, "hidden entry")
	h.refused("schedule_task", with("attach", "/proc/self/environ"), api.CodeForbidden, "process")
	_, plan := h.invoke("schedule_task", with("dry_run", true))
	u.contains(plan, `"calls":3`, `"via":"batch"`)

	u.reaches(h.call("schedule_task", with("output_path", "out.csv")).ID, api.Completed)
	u.equal("rows without an answer", u.labelled(u.read("out.csv"), 3), "")
	u.contains(p.Batches()[0].Rest[1].Prompt, "The rules.", "L2")
}
