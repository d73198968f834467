//go:build linux

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// retried submits a task with one retry, and says how it ended, and after how many attempts.
func (u *user) retried(kind string, input any) string {
	u.Helper()
	req := requestOf(kind, input)
	req.Retries, req.RetryDelayS, req.Env = 1, new(0.0), u.env
	if kind == api.KindPrompt || kind == api.KindContext {
		req.Env = nil
	}
	t := u.settled(u.accepts(req))
	if t.Error != nil {
		return fmt.Sprint(t.Error.Code, " ", t.Attempts)
	}
	return fmt.Sprint(t.Status, " ", t.Attempts)
}

func TestRetriesOfAPrompt(t *testing.T) {
	u := newUser(t, "")
	p := u.withProviders()
	u.serve()
	for prompt, want := range map[string]string{
		"@fail 401": "auth_failed 1", "@fail 404": "not_found 1", "@fail 400": "request_rejected 1", "@fail quota": "quota_exhausted 1",
		"@refuse": "refused 1", "@max_tokens": "cut_short 1",
		"@silent": "empty_answer 2", "@say half\n@fail 500 1": "completed 2", "@fail 503 5 0.01": "completed 6",
	} {
		got := u.retried(api.KindPrompt, api.PromptInput{Prompt: prompt})
		u.equal(prompt, got, want)
		u.contains(got, fmt.Sprint(" ", len(p.Calls(prompt))))
	}

	// The answer's folder goes while the call is made.
	u.shell("mkdir out")
	req := requestOf(api.KindPrompt, api.PromptInput{Prompt: "@gate go", OutputPath: u.file("out/answer")})
	req.Retries, req.RetryDelayS = 1, new(3600.0)
	id := u.accepts(req)
	testkit.Until(t, "the call is made", func() bool { return len(p.Calls("@gate go")) == 1 })
	u.shell("rmdir out && touch out")
	p.Open("go")
	u.reaches(id, api.Scheduled)
	u.shell("rm out && mkdir out")
	u.run("expedite", id)
	u.reaches(id, api.Completed)
	u.equal("the answer, and the calls for it", fmt.Sprint(u.read("out/answer"), len(p.Calls("@gate go"))), "ok1")
}

func TestRetriesOfACommand(t *testing.T) {
	u := newUser(t, "")
	u.serve()
	u.equal("a failure that passes", u.retried(api.KindCommand, api.CommandInput{Cwd: u.project, Argv: []string{"sh", "-c", "test -e once || ! touch once"}}), "completed 2")
	u.shell("printf '#!/bin/sh\\nrm once-only; exit 1' > once-only && chmod +x once-only")
	req := requestOf(api.KindCommand, api.CommandInput{Cwd: u.project, Argv: []string{"./once-only"}})
	req.Retries, req.RetryDelayS, req.Env = 5, new(0.0), u.env
	missing := u.settled(u.accepts(req))
	u.equal("a program that has gone", fmt.Sprint(missing.Error.Code, " ", missing.Attempts), "start_failed 2")
}

func TestRetriesOfASource(t *testing.T) {
	var busy atomic.Int32
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path != "/busy":
			http.NotFound(w, r)
		case busy.Add(1) == 1:
			w.WriteHeader(http.StatusServiceUnavailable)
		default:
			fmt.Fprintln(w, "Long reins let a horse be driven from the ground.")
		}
	}))
	defer site.Close()
	u := newUser(t, "")
	u.run("config", "set", "context.allow_hosts", site.URL)
	u.run("list") // It starts the daemon.
	u.equal("a page that is missing", u.retried(api.KindContext, api.ContextInput{URL: site.URL + "/gone"}), "source_not_found 1")
	u.equal("a server that was busy", u.retried(api.KindContext, api.ContextInput{URL: site.URL + "/busy"}), "completed 2")
}

func TestRetriesOfAnAgent(t *testing.T) {
	eachAgent(t, func(u *agentUser) {
		u.complete(api.CodexInput{Prompt: "@say Warm."})
		retried := func(prompt string) string {
			in := api.CodexInput{Cwd: u.project, Prompt: prompt}
			if u.agent == api.KindCodex {
				return u.retried(api.KindCodex, in)
			}
			return u.retried(api.KindAgent, api.AgentInput{Agent: u.agent, CodexInput: in})
		}
		if u.agent != "opencode" { // It passes on only the provider's words.
			u.contains(retried("@fail 400"), "_error 1")
		}
	})
}
