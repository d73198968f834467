package provider

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/netx/retryafter"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
)

// Fault is a call that failed. Its message is one bounded line, without any secret.
type Fault struct {
	Code, Message string
	HTTPStatus    int           // 0 if there was no error status
	Transient     bool          // the same call may succeed later
	RetryAfter    time.Duration // 0 unless the provider asked for a wait
	// MayBeBilled is false only if it is certain that the provider did no work.
	// From [Provider.Create], it says that the batch may exist.
	MayBeBilled bool

	cause error
}

func (f *Fault) Error() string { return f.Message }

// Unwrap returns the error of the context or writer that ended the call, if one did.
func (f *Fault) Unwrap() error { return f.cause }

// The codes of a [Fault].
const (
	CodeAuth           = "auth_failed"
	CodeQuota          = "quota_exhausted"
	CodeRateLimited    = "rate_limited"
	CodeRejected       = "request_rejected"
	CodeNotFound       = "not_found" // no such model, batch or path
	CodeProvider       = "provider_error"
	CodeUnreachable    = "provider_unreachable"
	CodeBrokenReply    = "broken_reply"
	CodePromptTooLong  = "prompt_too_long"
	CodeHungUp         = "hung_up" // the context ended
	CodeBatchCancelled = "batch_cancelled"
	CodeBatchExpired   = "batch_expired"
	CodeBatchFailed    = "batch_failed"
)

const (
	maxQuoteChars    = 500
	statusOverloaded = 529
)

// quote makes another program's words safe to show. Secrets go before the cut,
// which could otherwise leave a part of one.
func (p *Provider) quote(text string) string {
	return task.Line(redact.Values(text, append(redact.QuerySecrets(p.query), p.key)...), maxQuoteChars)
}

// statusOfType gives a status to an error that came without one: inside a stream,
// or as the result of a batch.
var statusOfType = map[string]int{
	"invalid_request_error": http.StatusBadRequest,
	"authentication_error":  http.StatusUnauthorized,
	"billing_error":         http.StatusPaymentRequired,
	"permission_error":      http.StatusForbidden,
	"not_found_error":       http.StatusNotFound,
	"request_too_large":     http.StatusRequestEntityTooLarge,
	"rate_limit_error":      http.StatusTooManyRequests,
}

// statusWithin finds the status of an error that came without one. Gateways give it as a code.
func statusWithin(envelope gjson.Result) int {
	for _, path := range []string{"error.code", "error.status", "code", "status"} {
		if status := int(envelope.Get(path).Int()); status >= http.StatusBadRequest && status <= statusOverloaded {
			return status
		}
	}
	return cmp.Or(statusOfType[envelope.Get("error.type").Str], http.StatusInternalServerError)
}

// quotaMarks tell an account that is out of money, or out of the day's allowance,
// from one that is merely too fast: the status is often the same.
var quotaMarks = []string{
	"spend_limit_reached", "credit balance is too low", "API usage limits", // Anthropic
	"insufficient_quota", "billing_hard_limit_reached", "credit_balance_exhausted", "spend_limit_exceeded", "usage_limit_exceeded", // OpenAI
	"PerDay", "credits are depleted", "spending cap", // Gemini
}

// refusal reads a provider's error. The status is 0 if it came without one.
func (p *Provider) refusal(status int, body string) *Fault {
	envelope := gjson.Parse(body)
	if envelope.IsArray() { // as Gemini sends it
		envelope = envelope.Get("0")
	}
	detail := envelope.Get("error")
	words := p.quote(cmp.Or(detail.Get("message").Str, detail.Str, body, http.StatusText(status)))

	f := &Fault{HTTPStatus: status}
	if delay, err := time.ParseDuration(detail.Get("details.#.retryDelay|0").Str); err == nil {
		f.RetryAfter = retryafter.Seconds(delay.Seconds())
	}
	what, advice := fmt.Sprintf("answered %d", status), ""
	if status == 0 {
		what, status = "reported an error", statusWithin(envelope)
	}
	marked := slices.ContainsFunc(quotaMarks, func(mark string) bool { return strings.Contains(body, mark) })
	switch {
	case status < http.StatusBadRequest:
		f.Code = CodeRejected
		advice = fmt.Sprintf("A redirect is not followed, as it would carry the key. Check the setting %s.", p.settings.BaseURL.Name)
	case status == http.StatusPaymentRequired || marked && f.HTTPStatus < http.StatusInternalServerError:
		f.Code = CodeQuota
	case status >= http.StatusInternalServerError:
		// A 500, or a gateway's 502 or 504, can come after the work was done.
		f.Code, f.Transient = CodeProvider, status != http.StatusNotImplemented
		f.MayBeBilled = f.Transient && status != http.StatusServiceUnavailable && status != statusOverloaded
	case status == http.StatusTooManyRequests:
		f.Code, f.Transient = CodeRateLimited, true
	// Gemini answers a bad key with 400.
	case status == http.StatusUnauthorized || status == http.StatusForbidden || strings.Contains(words, "API key"):
		f.Code, advice = CodeAuth, p.keyAdvice()
	case status == http.StatusNotFound:
		f.Code = CodeNotFound
	default:
		f.Code = CodeRejected
		f.Transient = status == http.StatusRequestTimeout || status == http.StatusConflict
	}
	if strings.Contains(strings.ToLower(words), workspaceHeader) {
		advice = fmt.Sprintf("That header is the setting %s. %s", config.AnthropicWorkspaceID.Name, config.AnthropicWorkspaceID.HowToSet(config.FromFile))
	}
	f.Message = strings.TrimSpace(fmt.Sprintf("%s %s: %s. %s", p.settings.Title, what, strings.TrimSuffix(words, "."), advice))
	return f
}

// midStream reads an error that came after the provider had taken the call.
func (p *Provider) midStream(body string) *Fault {
	f := p.refusal(0, body)
	f.MayBeBilled = true
	return f
}

// senseless is a reply that came, and that another call would only bring again.
func (p *Provider) senseless(what string) *Fault {
	return &Fault{Code: CodeBrokenReply, MayBeBilled: true, Message: fmt.Sprintf("the reply from %s %s", p.settings.Title, what)}
}

// noAnswer is a reply in a form that is not the provider's.
func (p *Provider) noAnswer(detail string) *Fault {
	return p.senseless(fmt.Sprintf("is not a model's answer: %s. Check the setting %s", p.quote(detail), p.settings.BaseURL.Name))
}

func (p *Provider) keyAdvice() string {
	how := p.credential.HowToSet(p.keySource)
	if p.key == "" {
		return "No key is set. " + how
	}
	return fmt.Sprintf("The key came from %s. %s", p.keySource, how)
}
