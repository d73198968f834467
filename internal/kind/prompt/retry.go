package prompt

import (
	"cmp"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/task"
)

// afterFault waits for 1, 4 and 16 seconds.
var afterFault = task.RetryPolicy{Retries: 3, FirstWait: time.Second, Factor: 4, LongestWait: time.Minute}

// mayPass is [kind.Spec.MayPass]. A call that was refused, or whose answer was cut short, would end alike.
func mayPass(failure *api.Failure) bool {
	return slices.Contains([]string{
		provider.CodeRateLimited, provider.CodeProvider, provider.CodeUnreachable, provider.CodeBrokenReply, provider.CodeHungUp,
		provider.CodeBatchExpired, provider.CodeBatchFailed,
		api.FailEmptyAnswer, api.FailOutput, api.FailTimeout, api.FailWorkerLost, api.FailInternal,
	}, failure.Code)
}

func faultOf(err error) *provider.Fault {
	if fault, ok := errors.AsType[*provider.Fault](err); ok {
		return fault
	}
	return &provider.Fault{Code: provider.CodeProvider, Message: err.Error(), MayBeBilled: true}
}

// retryOrFail waits out a passing fault, holding no worker: for as long as the
// provider asks, or else as afterFault says.
func (r *run) retryOrFail(err error) error {
	fault := faultOf(err)
	wait, retry := afterFault.Next(r.state.Faults + 1)
	if !fault.Transient || !retry {
		message := fault.Message
		if r.state.Faults > 0 {
			message = fmt.Sprintf("after %d tries: %s", r.state.Faults+1, message)
		}
		model, _ := r.k.model(r.result.Provider, r.result.Model)
		if fault.Code == provider.CodeNotFound && model.Retired(time.Now()) {
			message += fmt.Sprintf(" %s was retired on %s; start a task with another model.", model.Name, model.Retires.Format(time.DateOnly))
		}
		return kind.Fail(fault.Code, message)
	}
	wait = cmp.Or(fault.RetryAfter, wait)
	r.state.Faults++
	// Tasks that failed together should not all come back together.
	at := time.Now().Add(wait + mathrand.N(min(wait/4, time.Minute)+1)) //nolint:gosec // It is only jitter.
	return &kind.Later{At: &at, Why: "trying again after: " + fault.Message}
}
