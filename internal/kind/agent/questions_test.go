//go:build unix

package agent_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

func TestQuestionThatTimedOutStaysOnlyIfNothingWasDoneSince(t *testing.T) {
	for _, worksOn := range []bool{true, false} {
		t.Run(fmt.Sprint("works on: ", worksOn), func(t *testing.T) {
			p := newProject(t)
			a := p.submit(agent.Input{Prompt: "Paint it", Cwd: p.dir, Ask: true})
			p.driver.act = func(ctx context.Context, turn *agent.Turn) error {
				turn.Ask(agent.Question{Text: "Which colour?"}, func(agent.Reply) {})
				a.Given = &task.Answer{QuestionID: a.Record.Question.ID} // Nobody gave it.
				turn.PassAnswers(ctx)
				testkit.Equal(t, "it still waits for an answer", a.Record.WaitsForAnswer(), false)
				if worksOn {
					turn.Record(api.Entry{Type: api.EntryCommand, Text: "paint"})
				}
				return nil
			}
			err := p.run(a)
			a.End(t.Context())
			testkit.Equal(t, "it completed", err == nil, worksOn)
			testkit.Equal(t, "it keeps the question", a.Record.Question != nil, !worksOn)
			testkit.Equal(t, "what was denied", resultOf(a).Transcript.Denied, []string{"Which colour?"})
		})
	}
}
