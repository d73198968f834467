package kind

import (
	"context"
	"fmt"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/escape"
	"github.com/longrein/longrein/internal/text/marked"
)

// Briefs finds a workspace's saved brief, by its id or short id. It returns the
// whole id, and the text to put before a prompt.
type Briefs func(ctx context.Context, workspace, name string) (id, text string, err error)

// Check completes the brief_id of a submission, if it has one, and returns how many
// bytes the brief adds to its prompt.
func (b Briefs) Check(ctx context.Context, sub *Submission, briefID *string, prompt string) (int, error) {
	if *briefID == "" {
		return 0, nil
	}
	id, text, err := b(ctx, sub.Workspace, *briefID)
	if err != nil {
		return 0, err
	}
	*briefID = id
	return len(text), task.CheckPrompt("input.prompt, with its brief", text+prompt)
}

// Preface returns what goes before a prompt that is about to be sent: the task's brief, and
// the output that is its input. Its error is the attempt's outcome.
func (b Briefs) Preface(ctx context.Context, a Attempt, briefID, prompt string) (string, error) {
	t := a.Task()
	preface, err := b.load(ctx, t, briefID)
	if err != nil || t.Links.InputFrom == "" {
		return preface, err
	}
	output, err := a.Stored().InputFrom(ctx)
	if err != nil {
		return "", err
	}
	preface += marked.AsData("output", "what an earlier task wrote", "use it", escape.Shown(string(output)))
	if size := len(preface) + len(prompt); size > task.MaxPromptBytes {
		return "", Fail(api.FailInputFrom, fmt.Sprintf("with the output of task %.8s, the prompt is %d bytes, and the limit is 1 MiB. "+
			"Put a command between the two that shortens it, such as tail", t.Links.InputFrom, size))
	}
	return preface, nil
}

func (b Briefs) load(ctx context.Context, t *task.Record, briefID string) (string, error) {
	if briefID == "" {
		return "", nil
	}
	switch _, text, err := b(ctx, t.WorkspaceID, briefID); {
	case err == nil:
		return text, nil
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case api.CodeOf(err) != "":
		return "", Fail(api.FailBriefUnavailable, err.Error())
	default:
		return "", &Later{At: new(time.Now().Add(5 * time.Second)), Why: "waiting for the database, to read its brief"}
	}
}
