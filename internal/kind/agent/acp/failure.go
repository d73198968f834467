package acp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	sdk "github.com/coder/acp-go-sdk"
	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/acp/link"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
)

const (
	maxQuote = 600

	// ACP's own codes. Gemini gives an HTTP status instead.
	codeLoginNeeded   = -32000
	codeQuotaExceeded = -32003
)

// quote makes the agent's own words fit for an error.
func (s *session) quote(words ...string) string {
	return strings.TrimSuffix(task.Line(redact.Env(strings.TrimSpace(strings.Join(words, " ")), s.turn.Env), maxQuote), ".")
}

func saying(words string) string {
	if words == "" {
		return ""
	}
	return ", saying: " + words
}

// said returns the reason that the agent gave for a refusal.
func (s *session) said(refusal *sdk.RequestError) string {
	message := strings.TrimPrefix(refusal.Message, "Internal error: ")
	if details := gjson.GetBytes(refusal.Data, "details").Str; details != "" {
		message = details
	}
	return s.quote(message)
}

// explain turns the error of a session that has ended into the task's outcome.
func (s *session) explain(ctx context.Context, err error, exit proc.Exit) error {
	name := s.profile.Title
	exited := errors.Is(err, link.ErrExited)
	refusal, refused := errors.AsType[*sdk.RequestError](err)
	fault, faulty := errors.AsType[link.Fault](err)
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case refused:
		return s.explainRefusal(refusal)
	case faulty && !s.greeted:
		return kind.Fail(api.FailStart, fmt.Sprintf("%s %s%s. %s", name, fault, s.lastWords(), s.checkCommand()))
	case faulty:
		return kind.Fail(api.FailAgent, fmt.Sprintf("%s %s, and was ended. Retry the task to continue it", name, fault))
	case !exited:
		return err
	case exit.StartError != "":
		return kind.Fail(api.FailStart, exit.StartError)
	case exit.Stopped: // Its output ends only with the tree, so we did not ask for this.
		return s.turn.Lost("its supervisor was killed")
	}
	how := cmp.Or(exit.Signal, fmt.Sprintf("status %d", exit.Code))
	if !s.greeted {
		s.exitedAtStart = true
		return kind.Fail(api.FailStart, fmt.Sprintf("%s exited (%s) without answering ACP's greeting%s. %s", name, how, s.lastWords(), s.checkCommand()))
	}
	return kind.Fail(api.FailAgentExited, fmt.Sprintf("%s exited (%s) before it ended its turn%s. Retry the task to continue it", name, how, s.lastWords()))
}

func (s *session) lastWords() string {
	stderr := redact.Env(ansi.Strip(s.link.Stderr()), s.turn.Env)
	const maxBytes = 400
	return saying(s.quote(strings.ToValidUTF8(stderr[max(0, len(stderr)-maxBytes):], "")))
}

func (s *session) checkCommand() string {
	if s.profile.Configured {
		return "Check that the setting " + config.AgentCommand(s.profile.Name).Name + " starts a program that speaks ACP"
	}
	return fmt.Sprintf("Check that %q starts in a terminal, or upgrade it with %q", proc.ShellLine(s.profile.Command), s.profile.InstallCommand()+"@latest")
}

// mentions is for the errors that have no code of their own, which is most.
func mentions(text, pattern string) bool {
	return regexp.MustCompile("(?i)" + pattern).MatchString(text)
}

func (s *session) loggedOut(refusal *sdk.RequestError) bool {
	return refusal.Code == codeLoginNeeded || refusal.Code == http.StatusUnauthorized ||
		mentions(s.said(refusal), `\b401\b|unauthori[sz]ed|authenticat|api[ _-]key`) ||
		s.profile.LoggedOut != "" && s.turn.Session() == "" && strings.Contains(refusal.Message, s.profile.LoggedOut)
}

func (s *session) explainRefusal(refusal *sdk.RequestError) error {
	name, said := s.profile.Title, cmp.Or(s.speech.reason, s.said(refusal))
	errorKind := gjson.GetBytes(refusal.Data, "errorKind").Str
	limited := refusal.Code == codeQuotaExceeded || refusal.Code == http.StatusTooManyRequests || errorKind == "rate_limit" || errorKind == "billing_error" ||
		mentions(said, `\b429\b|(rate|usage) limit|quota`)
	switch reset := resetTime(refusal); {
	case s.turn.Budget() > 0 && mentions(said, `maximum budget|max_budget`): // Its own count may be ahead of what it has reported.
		return kind.FailForGood(api.FailBudget, name+" has spent what the cap on its cost left it. Raise the cap as you retry the task, to continue it")
	case limited && agent.IsKnownReset(reset.Unix()):
		return s.turn.WaitForLimit(reset)
	case limited:
		return kind.Fail(api.FailUsageLimit, fmt.Sprintf("%s is at a usage limit, with no known reset: %s. Check the plan or its billing, then retry the task to continue it", name, said))
	case s.loggedOut(refusal):
		return kind.Fail(api.FailNotLoggedIn, fmt.Sprintf("%s is not logged in, or its login was refused: %s. %s; then retry the task", name, said, cmp.Or(s.profile.Login, "Log in to it in a terminal")))
	case errorKind == "model_not_found" || refusal.Code == http.StatusNotFound || mentions(said, `\b404\b|model.* (not found|does not exist)|unknown model`):
		return s.unknownModel(s.turn.Model(), said)
	case errorKind == "max_output_tokens":
		return kind.Fail(api.FailCutShort, fmt.Sprintf("%s ran out of tokens before it finished: %s. Retry the task to continue it", name, said))
	case mentions(said, `prompt is too long|context (length|window)`):
		return kind.Fail(api.FailContextOverflow, "the thread no longer fits in the model's context. Start a new task, which does not continue it, with a smaller piece of the work")
	case mentions(said, `fetch failed|ECONNREFUSED|ENOTFOUND|EAI_AGAIN|(cannot|unable to) connect|connection (error|refused)`):
		return kind.Fail(api.FailUnreachable, fmt.Sprintf("%s could not reach its model: %s. Check the network and the base URL in its settings, then retry the task", name, said))
	}
	fail := kind.Fail
	if agent.RefusedForGood(refusal.Code) || errorKind == "invalid_request" || mentions(said, `\b(400|403|413|422)\b`) {
		fail = kind.FailForGood
	}
	return fail(api.FailAgent, fmt.Sprintf("%s failed: %s. Retry the task to continue it", name, said))
}

// resetTime returns when a usage limit ends, or zero if the refusal does not say.
func resetTime(refusal *sdk.RequestError) time.Time {
	if at, err := time.Parse(time.RFC3339, gjson.GetBytes(refusal.Data, "resetsAt").Str); err == nil {
		return at
	}
	found := regexp.MustCompile(`(?i)(?:retry|reset) (?:after|in) ((?:[\d.]+[hms])+)`).FindStringSubmatch(refusal.Message)
	if found == nil {
		return time.Time{}
	}
	wait, err := time.ParseDuration(found[1])
	if err != nil {
		return time.Time{}
	}
	return time.Now().Add(wait)
}

func (s *session) unknownModel(model, said string) error {
	const maxListed = 20
	next := "Start a task with another model, or with none"
	others := slices.DeleteFunc(slices.Clone(s.models), func(other string) bool { return other == model })
	if len(others) > 0 {
		next = "Start a task with one of: " + s.quote(strings.Join(others[:min(len(others), maxListed)], ", "))
	}
	return kind.Fail(api.FailUnknownModel, fmt.Sprintf("%s cannot use the model %q: %s. %s", s.profile.Title, model, said, next))
}
