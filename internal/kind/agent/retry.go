package agent

import (
	"net/http"
	"slices"

	"github.com/longrein/longrein/api"
)

// mayPass is [kind.Spec.MayPass]. A retry goes on with the thread, and does not send the prompt again.
func mayPass(failure *api.Failure) bool {
	return slices.Contains([]string{
		api.FailUnreachable, api.FailUsageLimit, api.FailEmptyAnswer, api.FailCodex, api.FailCodexExited, api.FailAgent, api.FailAgentExited,
		api.FailTimeout, api.FailWorkerLost, api.FailInternal,
	}, failure.Code)
}

// RefusedForGood reports whether a model's provider would answer the same request with this HTTP status again.
func RefusedForGood(status int) bool {
	passing := []int{http.StatusRequestTimeout, http.StatusConflict, http.StatusTooManyRequests}
	return status >= http.StatusBadRequest && status < http.StatusInternalServerError && !slices.Contains(passing, status)
}
