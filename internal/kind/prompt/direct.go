package prompt

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/ledger"
)

// callDirectly makes one streamed call. Ending ctx hangs up, and keeps the text so far.
func (r *run) callDirectly(ctx context.Context, p *provider.Provider) error {
	leave, err := r.awaitThrottle(ctx)
	if err != nil {
		return err
	}
	r.result.Via = api.ViaDirect
	r.keep()
	call := r.newDirectCall()
	r.a.Doing("calling " + r.result.Provider + ":" + r.result.Model)
	if err := r.meter.Begin(call, r.price(call.Via)); err != nil {
		leave(err)
		return err
	}
	grid := r.lookUpGrid(ctx)
	text := &answerWriter{run: r}
	answer, err := p.Stream(ctx, r.call(), text)
	throttled := leave(err)
	outcome := r.account(call, answer.Usage, err, grid)
	if err == nil && answer.MayBeCut {
		err = r.checkNotCut(ctx, p, answer.Usage.Input, grid)
	}
	if err != nil {
		answer.Finish = ""
	}
	switch {
	case err != nil && ctx.Err() != nil:
		text.release()
		return context.Cause(ctx)
	case throttled && text.all.Len() == 0:
		r.state.Row.Limited++
		return &kind.Later{Why: "trying again with the other rows, after: " + err.Error()}
	case err == nil:
		if again := r.askAgain(answer, text); again != nil {
			return again
		}
	}
	r.record(answer, text, outcome)
	if err == nil {
		return r.accept(answer, text)
	}
	// A second answer would follow the first half of this one, so that is left to the user.
	if fault := faultOf(err); text.all.Len() > 0 && fault.Code != provider.CodePromptTooLong {
		return kind.Fail(fault.Code, strings.TrimSuffix(fault.Message, ".")+". The answer broke off; retry the task to call again.")
	}
	return r.retryOrFail(err)
}

func (r *run) newDirectCall() ledger.Call {
	return ledger.Call{ID: rand.Text(), Provider: r.result.Provider, Model: r.result.Model, Via: api.ViaDirect}
}

// checkNotCut makes a second call, with a longer prompt and an answer of one token. If the
// provider counts as many input tokens as it read in the first, it is cutting the prompt.
func (r *run) checkNotCut(ctx context.Context, p *provider.Provider, read int64, grid func() *api.Forecast) error {
	longer := *r
	longer.in.Prompt += strings.Repeat(" and so on", 4)
	longer.in.MaxTokens = 1
	longer.maxTokens = 1
	call := r.newDirectCall()
	var counted *provider.Usage
	if r.meter.TryBegin(call, longer.price(call.Via)) == nil {
		answer, err := p.Stream(ctx, longer.call(), io.Discard)
		r.account(call, answer.Usage, err, grid)
		counted = answer.Usage
	}
	switch {
	case counted == nil:
		r.warn(fmt.Sprintf("the provider may have cut the prompt to %d tokens, and longrein could not check that with a second call", read))
	case counted.Input == read:
		return provider.PromptWasCut(read)
	}
	return nil
}
