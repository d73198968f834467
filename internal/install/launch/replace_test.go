package launch

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestRequestsThatStartWork(t *testing.T) {
	for path, want := range map[string]bool{
		"/api/tasks": true, "/api/tasks/a/retry": true, "/api/tasks/a/again": true, "/api/routines/a/run": true,
		"/api/tasks/a/answer": true, // It follows up a task that has ended.
		"/api/tasks/a/cancel": false, "/api/tasks/wait": false, "/api/tasks/plan": false,
	} {
		if got := startsWork(httptest.NewRequestWithContext(t.Context(), http.MethodPost, path, http.NoBody)); got != want {
			t.Errorf("%s: got %v", path, got)
		}
	}
}
