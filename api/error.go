package api

import (
	"errors"
)

// Code says what kind of [Error] a call met.
type Code string

// The error codes. A later release may add more.
const (
	CodeInvalid         Code = "invalid"
	CodeUnauthenticated Code = "unauthenticated"
	CodeBudgetExhausted Code = "budget_exhausted"
	CodeForbidden       Code = "forbidden"
	CodeNotFound        Code = "not_found"
	CodeConflict        Code = "conflict"
	CodeNotReady        Code = "not_ready" // a brief of a request that is not completed or partial
	CodeTooLarge        Code = "too_large"
	CodeQueueFull       Code = "queue_full"
	CodeStorageFull     Code = "storage_full" // the workspace has used up its share of storage
	CodeInternal        Code = "internal"
	CodeUnavailable     Code = "unavailable"
)

// Error is the body of every failed call.
type Error struct {
	Message   string  `json:"error" doc:"What happened, and what to do next."`
	Code      Code    `json:"code" enum:"invalid,unauthenticated,budget_exhausted,forbidden,not_found,conflict,not_ready,too_large,queue_full,storage_full,internal,unavailable"`
	Retryable bool    `json:"retryable" doc:"The same call may succeed later."`
	Issues    []Issue `json:"issues,omitempty" doc:"With code invalid: each field at fault."`
}

// Issue is a fault in one field of a request.
type Issue struct {
	Path    string `json:"path" example:"input.cwd"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// CodeOf returns the code of the [Error] in err's chain, or "" if there is none.
func CodeOf(err error) Code {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return ""
}
