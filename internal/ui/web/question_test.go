package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
)

func TestAnApprovalOffersOnlyWhatIsAllowed(t *testing.T) {
	for _, tt := range []struct {
		actions []api.Action
		want    string // whether it has an allow button, a deny button, and the command that allows
	}{
		{nil, "false false true"},
		{[]api.Action{api.ActionAnswer}, "false true true"},
		{[]api.Action{api.ActionAnswer, api.ActionAllow}, "true true false"},
	} {
		var page strings.Builder
		asking := api.Task{ShortID: "1a2b3c4d", AllowedActions: tt.actions, Question: &api.Question{ID: "q", Type: api.QuestionApproval}}
		_ = agentsQuestion(asking).Render(&page)
		has := func(text string) bool { return strings.Contains(page.String(), text) }
		if got := fmt.Sprint(has(`name="allow"`), has(`name="deny"`), has("answer 1a2b3c4d --allow --question-id q")); got != tt.want {
			t.Errorf("with %v: got %s, want %s", tt.actions, got, tt.want)
		}
	}
}
