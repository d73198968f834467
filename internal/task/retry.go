package task

import (
	"slices"
	"time"

	"github.com/longrein/longrein/api"
)

// RetryPolicy says how often work is tried again after one sort of failure, and how soon.
type RetryPolicy struct {
	// Retries is how many times it is tried again; [Unlimited] for no limit.
	Retries int
	// FirstWait comes before the first retry. Each later wait is Factor times the last, up to LongestWait.
	FirstWait   time.Duration
	Factor      int
	LongestWait time.Duration
}

// Unlimited is the [RetryPolicy.Retries] of work that is never given up.
const Unlimited = -1

// Next returns the wait before another try, when so many tries in a row have failed.
// It returns false if the work is to be given up.
func (p RetryPolicy) Next(failures int) (wait time.Duration, retry bool) {
	if p.Retries != Unlimited && failures > p.Retries {
		return 0, false
	}
	wait = p.FirstWait
	for i := 1; i < failures && wait > 0 && wait < p.LongestWait && p.Factor > 1; i++ {
		wait = min(wait*time.Duration(p.Factor), p.LongestWait)
	}
	return wait, true
}

// DefaultRetryDelay is the wait before the first of a task's own retries.
const DefaultRetryDelay = 10 * time.Second

func (r *Record) retryPolicy() RetryPolicy {
	return RetryPolicy{Retries: r.Links.Retries, FirstWait: r.Links.RetryDelay, Factor: 2, LongestWait: max(time.Hour, r.Links.RetryDelay)}
}

// MayPass reports whether another attempt may get past a failure, as far as the codes that any kind may have say.
func MayPass(failure *api.Failure) bool {
	return !slices.Contains([]string{api.FailBudget, api.FailStorage, api.FailForbidden, api.FailNeedsAnswer, api.FailInputFrom}, failure.Code)
}
