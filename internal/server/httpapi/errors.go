package httpapi

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"syscall"

	"github.com/danielgtaylor/huma/v2"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

const maxIssues = 20

// Error is an [api.Error] as huma sends it. OpenAPI takes its name from the type.
type Error api.Error

func (e *Error) Error() string { return e.Message }

// GetStatus implements [huma.StatusError].
func (e *Error) GetStatus() int { return refuse.HTTPStatus(e.Code) }

// publicError passes on an error that was written for callers, and keeps the
// details of any other in the log.
func (s *Server) publicError(ctx context.Context, untrusted bool, operation string, err error) *api.Error {
	public, ok := errors.AsType[*api.Error](err)
	switch {
	case ok:
	case ctx.Err() != nil:
		public = refuse.With(api.CodeUnavailable, "the request was abandoned")
	case store.Unavailable(err):
		s.opts.Log.Warn("the database is unavailable", "operation", operation, "error", err)
		public = refuse.With(api.CodeUnavailable, "the database is unavailable: %v. Check that it is up and its disk is not full, then try again.", store.Cause(err, untrusted))
	case diskFull(err):
		s.opts.Log.Warn("a disk is full", "operation", operation, "error", err)
		public = refuse.With(api.CodeUnavailable, "a disk is full: %v. Make room, then try again.", store.Cause(err, untrusted))
	default:
		s.opts.Log.Error("a request failed", "operation", operation, "error", err)
		public = refuse.With(api.CodeInternal, "longrein met an internal error; the daemon's log has the details")
	}
	return public
}

// diskFull reports whether a file could not be written for lack of room, or for a limit on it.
func diskFull(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG)
}

func writeError(w http.ResponseWriter, err *api.Error) {
	w.Header().Set("Content-Type", jsonType)
	if err.Code == api.CodeUnauthenticated {
		w.Header().Set("WWW-Authenticate", `Bearer realm="longrein"`)
	}
	w.WriteHeader(refuse.HTTPStatus(err.Code))
	_ = json.NewEncoder(w).Encode(err) // The caller has gone.
}

// useOurErrors has huma report its own findings in our form. It offers only a
// package variable for that.
var useOurErrors = sync.OnceFunc(func() {
	huma.DefaultArrayNullable = false
	huma.NewError = func(status int, message string, causes ...error) huma.StatusError {
		switch {
		case status == http.StatusRequestEntityTooLarge:
			return (*Error)(errTooLarge)
		case status >= http.StatusInternalServerError:
			return (*Error)(refuse.With(api.CodeInternal, "%s", message))
		case len(causes) == 0:
			return (*Error)(refuse.Invalid("body", "%s", message))
		}
		return (*Error)(invalidBecause(causes))
	}
})

// invalidBecause words what huma found wrong with a request.
func invalidBecause(causes []error) *api.Error {
	invalid := refuse.With(api.CodeInvalid, "")
	var sentences []string
	for _, cause := range causes[:min(len(causes), maxIssues)] {
		issue := issueOf(cause)
		invalid.Issues = append(invalid.Issues, issue)
		sentences = append(sentences, issue.Path+": "+issue.Message)
	}
	invalid.Message = strings.Join(sentences, "; ")
	return invalid
}

func issuePath(path string) string { return task.Line(cmp.Or(path, "body"), 100) }

// issueOf leaves out the value that huma attaches, which may be a secret.
func issueOf(cause error) api.Issue {
	detail, ok := errors.AsType[*huma.ErrorDetail](cause)
	if !ok {
		return api.Issue{Path: "body", Message: "cannot be read"}
	}
	path := regexp.MustCompile(`^(body|query|path|header)\.?`).ReplaceAllString(detail.Location, "")
	message := detail.Message
	if missing := regexp.MustCompile(`^expected required property (\S+) to be present$`).FindStringSubmatch(message); missing != nil {
		path, message = strings.TrimPrefix(path+"."+missing[1], "."), "is required"
	} else if message == "unexpected property" {
		message = "unknown field"
	}
	return api.Issue{Path: issuePath(path), Message: task.Line(message, 200)}
}
