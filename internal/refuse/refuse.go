// Package refuse makes the errors that reach a caller.
package refuse

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/longrein/longrein/api"
)

// With returns an error with the given code.
func With(code api.Code, format string, args ...any) *api.Error {
	return &api.Error{
		Message:   fmt.Sprintf(format, args...),
		Code:      code,
		Retryable: code == api.CodeUnavailable || code == api.CodeQueueFull,
	}
}

// Invalid returns an error that blames the field at path.
func Invalid(path, format string, args ...any) *api.Error {
	message := fmt.Sprintf(format, args...)
	err := With(api.CodeInvalid, "%s: %s", path, message)
	err.Issues = []api.Issue{{Path: path, Message: message}}
	return err
}

// Flat returns an error as it reads where a task's input has no "input" around it.
func Flat(e *api.Error) *api.Error {
	flat := func(text string) string {
		return strings.TrimPrefix(strings.TrimPrefix(text, "input.review."), "input.")
	}
	out := &api.Error{Message: flat(e.Message), Code: e.Code, Retryable: e.Retryable}
	for _, issue := range e.Issues {
		out.Issues = append(out.Issues, api.Issue{Path: flat(issue.Path), Message: issue.Message})
	}
	return out
}

// Within returns err as it reads where its request is the field at path of another. An error that is no refusal stays as it is.
func Within(path string, err error) error {
	inner, ok := errors.AsType[*api.Error](err)
	if !ok {
		return err
	}
	outer := &api.Error{Message: path + ": " + inner.Message, Code: inner.Code, Retryable: inner.Retryable}
	for _, issue := range inner.Issues {
		outer.Message = path + "." + inner.Message
		outer.Issues = append(outer.Issues, api.Issue{Path: path + "." + issue.Path, Message: issue.Message})
	}
	return outer
}

// HTTPStatus returns the status of a reply with this code.
func HTTPStatus(code api.Code) int {
	switch code {
	case api.CodeInvalid:
		return http.StatusBadRequest
	case api.CodeUnauthenticated:
		return http.StatusUnauthorized
	case api.CodeBudgetExhausted:
		return http.StatusPaymentRequired
	case api.CodeForbidden:
		return http.StatusForbidden
	case api.CodeNotFound:
		return http.StatusNotFound
	case api.CodeConflict, api.CodeNotReady:
		return http.StatusConflict
	case api.CodeTooLarge:
		return http.StatusRequestEntityTooLarge
	case api.CodeQueueFull:
		return http.StatusTooManyRequests
	case api.CodeStorageFull:
		return http.StatusInsufficientStorage
	case api.CodeUnavailable:
		return http.StatusServiceUnavailable
	default:
		return http.StatusInternalServerError
	}
}
