package provider

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/netx/retryafter"
)

const maxErrorBytes = 64 << 10

// sender is the HTTP client for every provider. It follows no redirect, and turns every
// status but success into a [Fault], so that all providers' errors are read alike.
type sender struct {
	p    *Provider
	pace *rate.Limiter // nil for none
}

func (s sender) Do(request *http.Request) (*http.Response, error) {
	if s.pace != nil {
		err := s.pace.Wait(request.Context())
		if request.Context().Err() != nil {
			return nil, request.Context().Err()
		}
		if err != nil { // Its turn would come after its deadline.
			return nil, &Fault{Code: CodeRateLimited, Transient: true, Message: fmt.Sprintf("longrein put off a call, to keep within the limits of %s", s.p.settings.Title)}
		}
	}
	response, err := transport().RoundTrip(s.p.authorize(request))
	if err != nil || response.StatusCode < http.StatusMultipleChoices {
		return response, err
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxErrorBytes)) // The status says enough without it.
	fault := s.p.refusal(response.StatusCode, string(body))
	fault.RetryAfter = max(fault.RetryAfter, retryafter.Read(response.Header, time.Now()))
	if advice, err := strconv.ParseBool(response.Header.Get("X-Should-Retry")); err == nil { // It overrides the status, in the providers' own SDKs.
		fault.Transient = advice && fault.Code != CodeQuota
	}
	return nil, fault
}

// authorize returns a copy of a request with all that the provider wants in each. Nothing
// else sees the copy, so no library's error can quote the query.
func (p *Provider) authorize(request *http.Request) *http.Request {
	request = request.Clone(request.Context())
	request.URL.RawQuery = strings.Trim(p.query+"&"+request.URL.RawQuery, "&")
	switch {
	case p.credential.Name == config.Anthropic.APIKey.Name:
		request.Header.Set("X-Api-Key", p.key)
	case p.key != "":
		request.Header.Set("Authorization", "Bearer "+p.key)
	}
	if p.Name() == config.OpenAI.Name && p.azure() {
		request.Header.Set("Api-Key", p.key)
	}
	if p.Name() == config.Anthropic.Name {
		request.Header.Set("Anthropic-Version", anthropicVersion)
	}
	if p.workspace != "" {
		request.Header.Set(workspaceHeader, p.workspace)
	}
	return request
}

// billable runs a request that can cost money, and makes its error a [Fault].
func (p *Provider) billable(ctx context.Context, request func(context.Context) error) error {
	// Bytes can leave while a cancel returns, so having a connection counts as having sent.
	connected, err := untilClosed(ctx, request)
	if err == nil {
		return nil
	}
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault
	}
	fault := &Fault{Transient: true, MayBeBilled: connected, cause: ctx.Err()}
	switch {
	case ctx.Err() != nil:
		fault.Code = CodeHungUp
		fault.Message = fmt.Sprintf("the call to %s was ended: %v", p.settings.Title, ctx.Err())
	case fault.MayBeBilled:
		fault.Code = CodeBrokenReply
		fault.Message = fmt.Sprintf("the reply from %s broke off or made no sense: %s", p.settings.Title, p.quote(err.Error()))
	default:
		fault.Code = CodeUnreachable
		fault.Message = fmt.Sprintf("%s cannot be reached at %s (the setting %s): %s", p.settings.Title, p.quote(p.url), p.settings.BaseURL.Name, p.quote(err.Error()))
	}
	return fault
}
