package prompt

import (
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"time"

	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
)

const maxRetries = 3

func faultOf(err error) *provider.Fault {
	if fault, ok := errors.AsType[*provider.Fault](err); ok {
		return fault
	}
	return &provider.Fault{Code: provider.CodeProvider, Message: err.Error(), MayBeBilled: true}
}

// retryOrFail waits out a passing fault, holding no worker: for as long as the
// provider asks, or else for about 1, 4 and 16 seconds.
func (r *run) retryOrFail(err error) error {
	fault := faultOf(err)
	if !fault.Transient || r.state.Faults == maxRetries {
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
	wait := fault.RetryAfter
	if wait == 0 {
		wait = time.Second << (2 * r.state.Faults)
	}
	r.state.Faults++
	// Tasks that failed together should not all come back together.
	at := time.Now().Add(wait + mathrand.N(min(wait/4, time.Minute)+1)) //nolint:gosec // It is only jitter.
	return &kind.Later{At: &at, Why: "trying again after: " + fault.Message}
}
