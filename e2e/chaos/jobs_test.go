//go:build linux

package chaos

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

// All the tasks of a job share its story's directory and token. So the checks that
// follow the end of its top task find any descendant that is still at work.

// lastStep is a script that writes, and that outlives its job unless it is stopped or waited for.
func (s *story) lastStep() string {
	if s.endless {
		return writer + " & sleep 3000"
	}
	return writer + " & sleep 0.4; exit " + []string{"0", "0", "0", "1"}[s.r.IntN(4)]
}

func (s *story) command(script string, after ...api.Dependency) api.SubmitRequest {
	return s.request(api.KindCommand, api.CommandInput{Cwd: s.dir, Argv: []string{"sh", "-c", script}}, after...)
}

func (s *story) group(tasks ...api.SubmitRequest) api.SubmitRequest {
	return s.request(api.KindGroup, api.GroupInput{Tasks: tasks})
}

// playGroup has a command and a prompt, and an inner group that comes after the command.
func playGroup(s *story) {
	prompt := s.request(api.KindPrompt, api.PromptInput{Provider: "anthropic", Via: api.ViaDirect, Prompt: s.lastWords()})
	inner := s.group(s.command("test -e first || echo >early; "+s.lastStep()), prompt)
	inner.After = []api.Dependency{{ID: "#1"}}
	if !s.start(s.group(s.command("sleep 0.1; echo >first"), prompt, inner)) {
		return
	}
	if s.stops {
		s.awaitMoment()
		s.stop()
		prompt.ParentID = s.id
		if s.trySubmit(prompt) {
			s.w.report(undone, "%s took a child after its stop", s)
		}
	}
	s.finish()
}

// trySubmit reports whether a task besides the top one was accepted.
func (s *story) trySubmit(req api.SubmitRequest) bool {
	return s.attempt(func(ctx context.Context, _ *node, c *client.Client) error {
		_, _, err := c.Submit(ctx, req)
		return err
	})
}

const chainRetries = 2

// playChain has a command that fails at first, or for good; one that reads its output; and one that handles its failure.
func playChain(s *story) {
	s.retries = false // Then both conditions could hold, one after the other.
	mended := "test -e tried && echo >passed && echo " + s.token
	if s.flawed {
		mended = "false"
	}
	first := s.command("echo >>tries; " + mended + " || { echo >tried; exit 1; }")
	first.Retries, first.RetryDelayS = chainRetries, new(0.05)
	reader := s.command("test -e passed || echo >early; cat")
	reader.InputFrom = "#1"
	s.follow(s.group(first, reader, s.command("echo >handled", api.Dependency{ID: "#1", When: api.WhenFailed})))
}

func auditChain(s *story, r record) {
	if tries := len(testkit.ReadIfThere(s.dir + "/tries")); tries > 1+chainRetries {
		s.w.report(runTwice, "%s was tried %d times", s, tries)
	}
	for _, t := range r.tasks {
		switch {
		case t.Retries > 0 && t.Status != api.Failed && testkit.Exists(s.dir+"/handled"):
			s.w.report(early, "%s handled the failure of %s", s, asJSON(t))
		case t.InputFrom != "" && t.Status == api.Completed && !strings.Contains(s.output(t), s.token):
			s.w.report(lost, "%s did not get the output of the task before it", s)
		}
	}
}

// cappedCalls is how many of a capped group's calls its cap would pay for.
const cappedCalls = 4

// cappedInput is long enough for what a call holds to cover the tokens that the provider counts.
func cappedInput(token string) api.PromptInput {
	return api.PromptInput{Provider: "anthropic", Via: api.ViaDirect, MaxTokens: testkit.OutputTokens, Prompt: "@say " + token + strings.Repeat(" a", 2*testkit.InputTokens)}
}

func (w *world) learnCallCost() {
	c := w.nodes[0].Client
	t, _, err := c.Submit(w.ctx, testkit.Must(client.NewRequest(api.KindPrompt, cappedInput(""))))
	if err != nil {
		w.Fatal(err)
	}
	testkit.Until(w, "a first prompt has its cost", func() bool {
		t = testkit.Must(c.Get(w.ctx, t.ID))
		return t.CostUSD != nil
	})
	w.callCost = *t.CostUSD
}

func playCapped(s *story) {
	req := s.group(slices.Repeat([]api.SubmitRequest{s.request(api.KindPrompt, cappedInput(s.token))}, 2*cappedCalls)...)
	req.MaxCostUSD = new(cappedCalls * s.w.callCost)
	s.follow(req)
}

func auditCapped(s *story, _ record) {
	if answers := s.w.far.answersTo(s)[cappedInput(s.token).Prompt]; answers > cappedCalls {
		s.w.report(overspent, "%s had %d answers", s, answers)
	}
}

// playNamesakes submits a second task under the name of the first, which is free only once that has ended.
func playNamesakes(s *story) {
	req := s.request(api.KindPrompt, s.promptInput())
	req.Name = s.token
	if !s.start(req) {
		return
	}
	rival := testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Provider: "openai", Via: api.ViaDirect, Prompt: "@say Mine."}))
	rival.Name = strings.ToUpper(s.token)
	if s.trySubmit(rival) && s.get(s.id).Status.Live() {
		s.w.report(nameTwice, "%s", s)
	}
	s.retries = false // The rival may have the name.
	s.finish()
}

// submitter sends the request in $0 to its own node. The command line would start a daemon in place of one that a fault has killed.
const submitter = `printf %s "$0" | sed "s,@HOME@,$HOME,g" |
	(cd "$HOME/.longrein" && curl -sSf --unix-socket longrein.sock -H 'Content-Type: application/json' -d @- http://longrein/api/tasks)`

// playScript starts a child, which starts a grandchild. Neither script waits for what it has started.
func playScript(s *story) {
	child := func(parent, name string, argv ...string) string {
		req := testkit.Must(client.NewRequest(api.KindCommand, api.CommandInput{Cwd: s.dir, Argv: append([]string{"sh", "-c"}, argv...)}))
		req.Title, req.ParentID, req.Name = s.token, parent, name
		req.Env = map[string]string{"PATH": "/usr/bin:/bin", "HOME": "@HOME@"}
		return asJSON(req)
	}
	grandchild := child(s.token+"child", "", s.lastStep())
	req := s.request(api.KindCommand, api.CommandInput{Cwd: s.dir, Argv: []string{"sh", "-c", "echo >>starts; " + submitter, child(s.token, s.token+"child", submitter, grandchild)}})
	req.Name = s.token
	s.follow(req)
}

// auditParent holds any task of a job against its children.
func (s *story) auditParent(parent api.Task, r record) {
	children := r.childrenOf(parent)
	if len(children) == 0 || !parent.Settled() {
		return
	}
	counts, cost, signatures := map[api.Status]int{}, 0.0, sha256.New()
	for _, t := range children {
		counts[t.Status]++
		cost += dollars(t)
		fmt.Fprintln(signatures, r.receipts[t.ID].Signature)
		if !t.Settled() || t.Stop != nil && parent.Stop != nil && t.Stop.ConfirmedAt.After(*parent.Stop.ConfirmedAt) {
			s.w.report(processed, "%s has %s, with the child %s", s, asJSON(parent), asJSON(t))
		}
	}
	signed := api.ReceiptChildren{Count: len(children), SHA256: hex.EncodeToString(signatures.Sum(nil))}
	if got := r.receipts[parent.ID].Children; !maps.Equal(counts, parent.Children) || math.Abs(cost-dollars(parent)) > 1e-7 || got == nil || *got != signed {
		s.w.report(miscounted, "%s has %s, signed for %v, and its children are %v, for $%v, with %v", s, asJSON(parent), got, counts, cost, signed)
	}
	// A further attempt of a parent's own work is not held to the children of the one before.
	if parent.Status == api.Completed && parent.Attempts == 1 && !s.handlesFailure && counts[api.Completed] < len(children) {
		s.w.report(hidden, "%s has %s", s, asJSON(parent))
	}
}

func dollars(t api.Task) float64 { return *cmp.Or(t.CostUSD, new(0.0)) }
