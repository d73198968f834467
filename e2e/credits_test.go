//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// withFlatPrice makes a token of the default model's answer cost a millionth of a dollar, and its input nothing.
func (u *user) withFlatPrice() {
	testkit.WriteFile(u, u.lrHome+"/models.toml", "[models.anthropic.claude-sonnet-5]\ninput_usd = 0\noutput_usd = 1\n")
}

// balance gives what was spent, held and left unsettled, and what is available.
func (u *user) balance() string {
	c := testkit.Must(u.client.Credits(u.Context()))
	return fmt.Sprint(c.SpentMicros, c.HeldMicros, c.UnsettledMicros, c.AvailableMicros)
}

func TestCredits(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		server := newUser(t, db)
		p := server.withProviders()
		server.withFlatPrice()
		server.serve()
		m := server.member("m")
		m.prompt("before any grant", "--wait")
		m.contains(m.run("credits", "show"), "no limit")

		server.run("credits", "grant", "m", "0")
		m.contains(m.asks(402, "POST /api/tasks", `{"kind": "prompt", "input": {"prompt": "hi"}}`), "budget_exhausted", "credits grant")
		m.prompt("a free model", "--wait", "--provider", "ollama")
		for range 2 {
			server.contains(server.run("credits", "grant", "M", "$0.001", "--idempotency-key", "once"), "$0.001")
		}
		server.exits(1, "credits", "grant", "m", "5", "--idempotency-key", "once")
		server.contains(server.exits(2, "credits", "grant", "m", "1,500").stderr, "comma")
		m.contains(m.exits(1, "prompt", "--model", "claude-of-next-year", "hi").stderr, "no price")
		m.exits(1, "prompt", "--max-tokens", "1001", "hi")

		held := m.prompt("@gate go")
		testkit.Until(t, "the call is made", func() bool { return len(p.Calls("@gate go")) == 1 })
		m.equal("the answer's limit, which is all that the credits pay for", p.Calls("@gate go")[0].MaxTokens, 1000)
		m.equal("during a call", m.balance(), "0 1000 0 0")
		waiting := m.prompt("@say next", "--max-tokens", "100")
		p.Open("go")
		m.reaches(held, api.Completed)
		m.reaches(waiting, api.Completed)
		m.equal("after two calls", m.balance(), "60 0 0 940")
		server.run("credits", "grant", "local", "5")
		server.prompt("with plenty", "--wait")
		m.equal("the limit when credits are plenty", p.Calls("with plenty")[0].MaxTokens, 16384)

		m.exits(3, "prompt", "--wait", "@fail 400")
		m.equal("after a call that was refused", m.balance(), "60 0 0 940")
		m.exits(3, "prompt", "--wait", "--max-tokens", "200", "@fail 502 0 0.01")
		m.equal("after four errors that may have been billed", m.balance(), "60 0 0 940")
		m.stop("cancel", m.prompt("never sent", "--at", "1h"))
		cut := m.prompt("@drip half", "--max-tokens", "200")
		m.says(cut, "half")
		m.stop("cancel", cut)
		m.equal("after a call of unknown cost", m.balance(), "60 0 200 740")

		batched := m.prompt("in a batch", "--via", "batch", "--max-tokens", "200")
		m.reaches(batched, api.Submitted)
		m.equal("during a batch", m.balance(), "60 100 200 640")
		p.End(p.Batches()[0].ID, testkit.BatchAnswered)
		m.reaches(batched, api.Completed)
		m.equal("after a batch", m.balance(), "75 0 200 725")

		lost := m.prompt("@drip lost", "--max-tokens", "500")
		m.says(lost, "lost")
		server.crash()
		server.serve()
		m = m.at(server)
		m.equal("the second attempt", m.reaches(lost, api.Failed).Error.Code, api.FailBudget)
		m.equal("after a crash", m.balance(), "75 0 700 225")
		m.asks(402, "POST /api/tasks/"+lost+"/retry", "")

		m.reaches(m.prompt("still out", "--via", "batch", "--max-tokens", "200"), api.Submitted)
		m.exits(1, "credits", "release", "m")
		server.run("credits", "release", "m")
		m.equal("after a release", m.balance(), "75 100 0 825")
	})
}

func TestSimultaneousTasksCannotSpendOneBalanceTwice(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		nodes, p := startNodes(t, db, map[bool]int{true: 1, false: 3}[db == ""], (*user).withFlatPrice)
		m := nodes[0].member("m")
		nodes[0].run("credits", "grant", "m", "0.0003") // ten answers
		var tasks []string
		for i := range 40 {
			tasks = append(tasks, m.at(nodes[i%len(nodes)]).submit(api.KindPrompt, api.PromptInput{Prompt: "@gate go", MaxTokens: testkit.OutputTokens}))
		}
		testkit.Until(t, "ten calls are under way", func() bool { return len(p.Calls("@gate go")) >= 10 })
		p.Open("go")
		ended := map[string]int{}
		for _, id := range tasks {
			if task := m.until(id, "ends", func(t api.Task) bool { return t.Settled() }); task.Error != nil {
				ended[task.Error.Code]++
			}
		}
		m.equal("the failures", ended, map[string]int{"budget_exhausted": 30})
		m.equal("the calls", len(p.Calls("@gate go")), 10)
		m.equal("the balance", m.balance(), "300 0 0 0")
	})
}
