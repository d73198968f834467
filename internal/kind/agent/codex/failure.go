package codex

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
)

const (
	maxQuote = 600
	// maxUnreachable is how long an endpoint may stay unreachable. Codex itself tries for ever.
	maxUnreachable = 30 * time.Second
)

// quote makes Codex's own words fit for an error.
func (s *session) quote(words ...string) string {
	return strings.TrimSuffix(task.Line(redact.Env(strings.Join(words, " "), s.turn.Env), maxQuote), ".")
}

// explain turns the error of a session that has ended into the task's outcome.
// Only Codex's own end-of-turn message completes a task, never its exit status.
func (s *session) explain(ctx context.Context, err error, exit proc.Exit) error {
	refusal, refused := errors.AsType[*appserver.Error](err)
	exited := errors.Is(err, appserver.ErrExited)
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case exited && exit.StartError != "":
		return kind.Fail(api.FailStart, exit.StartError)
	case exited && exit.Stopped: // Its output ends only with the tree, so we did not ask for this.
		return s.turn.Lost("its supervisor was killed")
	case exited:
		return s.exitFailure(exit)
	case !refused:
		return err
	case strings.Contains(refusal.Message, "unknown variant") || refusal.Code == appserver.MethodNotFound:
		return appserver.TooOld("it does not know " + strings.Split(err.Error(), ":")[0])
	case strings.Contains(refusal.Message, "active writer"):
		return kind.Fail(api.FailCodex, "another Codex has this thread open. Close it there, and retry the task")
	case strings.Contains(refusal.Message, "no rollout found"):
		return kind.FailForGood(api.FailCodex, "Codex no longer has this thread: it was deleted, or CODEX_HOME is another one. Start a new task without thread_id")
	}
	return kind.Fail(api.FailCodex, "Codex refused "+s.quote(err.Error()))
}

func (s *session) exitFailure(exit proc.Exit) error {
	stderr := s.server.Stderr()
	if !s.opened && (strings.Contains(stderr, "unrecognized subcommand") || strings.Contains(stderr, "unexpected argument")) {
		return appserver.TooOld("it has no app-server")
	}
	how := cmp.Or(exit.Signal, fmt.Sprintf("status %d", exit.Code))
	message := "Codex exited (" + how + ") before it ended its turn"
	stderr = redact.Env(stderr, s.turn.Env)
	if stderr != "" {
		message += ", saying: " + s.quote(strings.ToValidUTF8(stderr[max(0, len(stderr)-maxQuote):], ""))
	}
	return kind.Fail(api.FailCodexExited, message+". Retry the task to continue it")
}

// turnFailure explains a turn that Codex ended without completing it.
func (s *session) turnFailure(ctx context.Context) error {
	fault := s.seen.ended.Error
	if fault == nil {
		return kind.Fail(api.FailCodex, "Codex ended its turn as "+s.quote(s.seen.ended.Status)+", unasked. Retry the task to continue it")
	}
	info, said := fault.CodexErrorInfo, s.quote(fault.Message, fault.AdditionalDetails)
	switch {
	case info.Name == "usageLimitExceeded" && s.seen.resetsAt > 0:
		return s.turn.WaitForLimit(time.Unix(s.seen.resetsAt, 0))
	case info.Name == "usageLimitExceeded" || strings.HasSuffix(info.Name, "SpendLimitExceeded"): // a key's, a project's or an organization's
		return kind.Fail(api.FailUsageLimit, "Codex is at a usage limit, with no known reset: "+said+". Check the plan or its billing, then retry the task to continue it")
	case info.Name == "contextWindowExceeded":
		return kind.Fail(api.FailContextOverflow, "the thread no longer fits in the model's context. Start a new task, without thread_id, with a smaller piece of the work")
	case slices.Contains([]string{"cyberPolicy", "bioPolicy", "misalignmentPolicyViolation"}, info.Name):
		return kind.FailForGood(api.FailCodex, "the model's provider blocked the turn under its policy: "+said+". Look at what the task did before you go on with it")
	case info.Name == "unauthorized" || info.HTTPStatus == http.StatusUnauthorized || aboutTokenRefresh(said):
		return appserver.NotLoggedIn("Codex's login or key was refused: " + said)
	}
	if known := s.otherModels(ctx, info); known != nil {
		return kind.Fail(api.FailUnknownModel, fmt.Sprintf("the request for the model %q, which Codex does not list, was refused: %s. Start a task with one of: %s",
			s.turn.Model(), said, strings.Join(known, ", ")))
	}
	fail := kind.Fail
	// For a 400, Codex gives no status, and the provider's reply as it came.
	if info.Name == "badRequest" || info.Name == "other" && json.Valid([]byte(fault.Message)) || agent.RefusedForGood(info.HTTPStatus) {
		fail = kind.FailForGood
	}
	return fail(api.FailCodex, said+". Retry the task to continue it")
}

// otherModels returns Codex's models if the failure may be that the task's is
// not one of them. That cannot be judged sooner: another provider may well have it.
func (s *session) otherModels(ctx context.Context, info appserver.ErrorInfo) (known []string) {
	suspect := slices.Contains([]string{"modelNotFound", "badRequest"}, info.Name) || info.HTTPStatus == http.StatusNotFound ||
		info.HTTPStatus == http.StatusBadRequest || info.Name == "other" && strings.Contains(strings.ToLower(s.seen.ended.Error.Message), "model")
	if s.seen.worked || !suspect {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	var models appserver.Models
	_ = s.server.Call(ctx, "model/list", appserver.Object{}, &models) // With no list, Codex's own words are all that there is.
	for _, model := range models.Data {
		known = append(known, model.ID)
	}
	if slices.Contains(known, s.turn.Model()) {
		return nil
	}
	return known
}

// aboutTokenRefresh recognises the error of a login whose refresh token another
// process has just used. Codex has no code for it.
func aboutTokenRefresh(message string) bool {
	message = strings.ToLower(message)
	return strings.Contains(message, "token") && strings.Contains(message, "refresh")
}

// retrying notes an error that Codex will try again after, and gives up on an
// endpoint that cannot be reached at all.
func (s *session) retrying(fault *appserver.TurnError) {
	said := s.quote(fault.Message, fault.AdditionalDetails)
	s.turn.Doing("retrying: " + said)
	info := fault.CodexErrorInfo
	switch {
	case info.HTTPStatus != 0 || !strings.Contains(info.Name, "Stream") && info.Name != "httpConnectionFailed":
		s.seen.failingSince = time.Time{}
	case s.seen.failingSince.IsZero():
		s.seen.failingSince = time.Now()
	case time.Since(s.seen.failingSince) >= maxUnreachable:
		s.seen.unreachable = kind.Fail(api.FailUnreachable, fmt.Sprintf(
			"Codex could not reach its model endpoint for %s: %s. Check the network and the base_url in your Codex settings, then retry the task",
			time.Since(s.seen.failingSince).Round(time.Second), said))
	}
}
