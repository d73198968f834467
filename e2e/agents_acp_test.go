//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func (u *agentUser) answer(id string, req api.AnswerRequest) {
	u.Helper()
	u.equal("the refusal of an answer", u.answerCode(id, req), api.Code(""))
}

func TestEveryAgentThatAsksQuestionsGetsItsAnswers(t *testing.T) {
	eachACPAgent(t, func(u *agentUser) {
		if u.agent != "claude" && u.agent != "qwen" {
			u.Skip("it has no tool for questions")
		}
		id := u.start(api.CodexInput{Ask: true, Prompt: script("@ask Which colour?", "@ask And the trim?")})
		question := u.awaitQuestion(id).Question
		u.equal("the question", fmt.Sprint(question.Text, question.Options), "Which colour?[Red Blue]")
		u.answer(id, api.AnswerRequest{Text: "blue"})
		u.until(id, "asks again", func(t api.Task) bool { return t.Question != nil && t.Question.ID != question.ID })
		u.answer(id, api.AnswerRequest{Text: "Mauve, please"})
		u.reaches(id, api.Completed)
		u.contains(u.output(id), "Mauve, please")
		u.equal("the steps", u.stepsOf(id), []string{
			"question: Which colour? (Red / Blue)", "answer: blue", "question: And the trim? (Red / Blue)", "answer: Mauve, please",
		})

		id = u.start(api.CodexInput{Prompt: script("@ask Which colour?", "@say I cannot tell.")})
		t := u.reaches(id, api.Failed)
		u.equal("without ask", fmt.Sprint(t.Error.Code, " ", t.Question.Text), "needs_answer Which colour?")
	})
}

func TestEveryAgentWithoutASandboxAsksBeforeItRuns(t *testing.T) {
	eachACPAgent(t, func(u *agentUser) {
		u.unsandboxed()
		id := u.start(api.CodexInput{Ask: true, Prompt: script("@run touch allowed", "@run touch denied", "@run touch stopped")})
		for _, file := range []string{"allowed", "denied", "stopped"} {
			t := u.until(id, "asks about "+file, func(t api.Task) bool { return t.Question != nil && strings.Contains(t.Question.Text, file) })
			u.equal("the request", fmt.Sprint(t.Question.Type, ": ", t.Question.Text), "approval: run touch "+file)
			if file != "stopped" {
				u.answer(id, api.AnswerRequest{Allow: file == "allowed", Deny: file == "denied"})
			}
		}
		u.stop("interrupt", id)
		u.equal("an answer after the stop", u.answerCode(id, api.AnswerRequest{Allow: true}), api.CodeConflict)
		u.equal("the project's files", u.shell("ls -A"), "allowed")
		u.equal("the steps", u.stepsOf(id), []string{
			"question: run touch allowed", "answer: allowed", "command: touch allowed = 0",
			"question: run touch denied", "denied: run touch denied", "question: run touch stopped",
		})
	})
}

func TestEveryAgentReportsWhatEachTaskUsed(t *testing.T) {
	eachACPAgent(t, func(u *agentUser) {
		model := map[string]string{"claude": "Sonnet", "gemini": "gemini-2.5-pro", "opencode": "scripted/other", "qwen": "other"}[u.agent]
		first := u.complete(api.CodexInput{Prompt: script("@think Hmm.", "@run true", "@say One.")})
		u.equal("the steps", u.stepsOf(first), []string{"thought: Hmm.", "command: true = 0"})
		second := u.complete(api.CodexInput{Continue: first, Prompt: "@say Two."})
		u.equal("the follow-up's output", u.output(second), "Two.")
		for id, requests := range map[string]int64{first: 2, second: 1} {
			result := u.result(id)
			tokens := &api.Tokens{Input: 100 * requests, Output: 20 * requests, Total: 120 * requests}
			if u.agent == "opencode" {
				tokens = nil
			}
			if u.agent == "qwen" && id == first { // It estimates those of a thought.
				tokens.Reasoning = 1
			}
			u.equal("tokens", result.Tokens, tokens)
			// Claude also pays for a title, when it gets round to one.
			const perRequest = 0.0008
			if hasCost := u.agent == "claude" || u.agent == "opencode"; hasCost != (result.CostUSD != nil) {
				u.Errorf("cost_usd is %v", result.CostUSD)
			} else if hasCost && (*result.CostUSD < perRequest*float64(requests) || *result.CostUSD > perRequest*(float64(requests)+1.01)) {
				u.Errorf("%d requests cost %v", requests, *result.CostUSD)
			}
		}

		in := api.CodexInput{Continue: second, Model: model, Prompt: "@say Three."}
		if u.agent == "claude" {
			in.Effort = "low"
		}
		third := u.complete(in)
		requests := u.scripted.Requests()
		last := requests[len(requests)-1]
		u.contains(last.Model, strings.ToLower(strings.TrimPrefix(model, "scripted/")))
		u.contains(u.result(third).Model, last.Model)
		if in.Effort != "" {
			u.contains(last.Body, `"effort":"low"`)
		}
	})
}

func TestEveryAgentSaysWhyItFailed(t *testing.T) {
	eachACPAgent(t, func(u *agentUser) {
		cases := map[string]map[string]string{
			"claude":   {"@fail 401": api.FailNotLoggedIn, "@fail 404": api.FailUnknownModel, "@fail limit 3600": api.FailUsageLimit},
			"gemini":   {"@fail 401": api.FailNotLoggedIn},
			"opencode": {"@fail 401": api.FailAgent}, // It passes on only the provider's words.
			"qwen":     {"@fail 401": api.FailNotLoggedIn, "@fail 404": api.FailUnknownModel},
		}
		for prompt, code := range cases[u.agent] {
			t := u.reaches(u.start(api.CodexInput{Prompt: prompt}), api.Failed)
			if t.Error.Code != code {
				u.Errorf("%s: %+v, want %s", prompt, t.Error, code)
			}
			u.equal("the output", u.output(t.ID), "")
		}
		if u.agent == "gemini" {
			t := u.reaches(u.start(api.CodexInput{Prompt: "@fail limit 3600"}), api.Scheduled)
			u.equal("minutes until it goes on", time.Until(*t.ScheduledFor).Round(10*time.Minute).Minutes(), 60)
		}
	})
}

func TestEveryAgentRunsBesideItself(t *testing.T) {
	eachACPAgent(t, func(u *agentUser) {
		var ids []string
		names := []string{"a", "b"}
		for _, name := range names {
			ids = append(ids, u.start(api.CodexInput{Prompt: script("@run echo x > "+name+"; until [ -e a -a -e b ]; do sleep 0.05; done", "@say Met.")}))
		}
		for i, name := range names {
			u.awaitWrites(ids[i], name)
		}
		for _, id := range ids {
			u.reaches(id, api.Completed)
		}
		u.equal("the project's files", u.shell("ls -A"), "a\nb")
	})
}

func TestAgentIsCheckedAtSubmission(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	refused := func(agent string, in api.CodexInput, wants ...string) {
		t.Helper()
		in.Prompt = "hello"
		_, err := u.submitAgent(agent, in)
		u.equal("the code", api.CodeOf(err), api.CodeInvalid)
		u.contains(fmt.Sprint(err), wants...)
	}
	refused(" Gemini ", api.CodexInput{}, "npm install -g @google/gemini-cli")
	refused("cluade", api.CodexInput{}, `Did you mean "claude"?`, "agents.NAME.command")
	refused("codex", api.CodexInput{}, `kind "codex"`)
	refused("", api.CodexInput{}, "claude, gemini, opencode, qwen")
	refused("gemini", api.CodexInput{Effort: "high"}, "input.effort")
	refused("claude", api.CodexInput{Effort: "huge"}, "low, medium, high")
	refused("qwen", api.CodexInput{Fast: true}, "input.fast")

	u.equal("config set", u.run("config", "set", "agents.My_Own.command", "missing --acp"), "agents.my-own.command = missing --acp")
	u.contains(u.run("config", "list"), "agents.my-own.command")
	refused("my-own", api.CodexInput{}, `no "missing"`, "agents.my-own.command")
	u.contains(u.exits(1, "doctor").stdout, "npm install -g opencode-ai", "longrein config set agents.my-own.command")

	u.run("config", "set", "agents.my-own.command", `sh -c 'echo "unknown option" >&2; exit 2'`)
	task := u.reaches(testkit.Must(u.submitAgent("MY-OWN", api.CodexInput{Prompt: "hello"})).ID, api.Failed)
	u.contains(task.Error.Message, "status 2", "unknown option", "speaks ACP")
	for _, setting := range []string{"codex.sandbox", "agent.sandbox"} { // The second follows the first, until it is set.
		u.run("config", "set", setting, api.SandboxReadOnly)
		_, err := u.submitAgent("my-own", api.CodexInput{Prompt: "hello", Sandbox: api.SandboxWorkspaceWrite})
		u.contains(fmt.Sprint(err), "more than the agent.sandbox setting, read-only")
		u.run("config", "unset", setting)
	}
	u.run("config", "unset", "agents.my-own.command")
	u.equal("config get", u.run("config", "get", "agents.my-own.command"), "")
	refused("my-own", api.CodexInput{}, "there is no agent")
}
