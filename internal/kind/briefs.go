package kind

import (
	"context"
	"fmt"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/escape"
	"github.com/longrein/longrein/internal/text/marked"
	"github.com/longrein/longrein/internal/wire"
)

const maxBriefs = 32

// Evidence gives a workspace's briefs, as the text to put before a prompt.
type Evidence interface {
	// Saved finds a saved brief by its id or short id, and returns the whole id too.
	Saved(ctx context.Context, workspace, name string) (id, text string, err error)
	// Compile makes a brief of a collection, for a prompt.
	Compile(ctx context.Context, workspace, collection, prompt string) (text string, err error)
	// Check refuses what Compile would, but for a collection that is yet to get its evidence. It returns the brief's likely size.
	Check(ctx context.Context, workspace, collection, prompt string, beingIngested bool) (bytes int, err error)
}

// Briefs puts evidence before prompts.
type Briefs struct{ Evidence Evidence }

// Wanted is the fields of an input that ask for briefs.
type Wanted struct {
	ID         *string
	IDs        []string
	Collection string
	Prompt     string
}

// WantedByPrompt returns those of a model call.
func WantedByPrompt(in *api.PromptInput) Wanted {
	return Wanted{ID: &in.BriefID, IDs: in.BriefIDs, Collection: in.Collection, Prompt: in.Prompt}
}

// WantedByAgent returns those of an agent's turn.
func WantedByAgent(in *api.CodexInput) Wanted {
	return Wanted{ID: &in.BriefID, IDs: in.BriefIDs, Collection: in.Collection, Prompt: in.Prompt}
}

// Check completes the ids of a submission's briefs, and returns about how many bytes they add to its prompt.
func (b Briefs) Check(ctx context.Context, sub *Submission, w Wanted) (int, error) {
	if len(w.IDs) > maxBriefs {
		return 0, refuse.Invalid("input.brief_ids", "has more than %d; give fewer, or a collection", maxBriefs)
	}
	text, err := b.saved(ctx, sub.Workspace, w)
	if err == nil && text != "" {
		err = task.CheckPrompt("input.prompt, with its brief", text+w.Prompt)
	}
	if err != nil || w.Collection == "" {
		return len(text), err
	}
	beingIngested, err := sub.FollowLive(ctx, w.Collection, append(wire.IngestKinds(), api.KindGroup)...)
	if err != nil {
		return 0, err
	}
	compiled, err := b.Evidence.Check(ctx, sub.Workspace, w.Collection, w.Prompt, beingIngested)
	return len(text) + compiled, err
}

// saved returns the text of the saved briefs, each once, and completes their ids.
func (b Briefs) saved(ctx context.Context, workspace string, w Wanted) (all string, err error) {
	var ids []*string
	if *w.ID != "" {
		ids = append(ids, w.ID)
	}
	for i := range w.IDs {
		ids = append(ids, &w.IDs[i])
	}
	seen := map[string]bool{}
	for _, id := range ids {
		whole, text, err := b.Evidence.Saved(ctx, workspace, *id)
		if err != nil {
			return "", err
		}
		if !seen[whole] {
			all += text
		}
		*id, seen[whole] = whole, true
	}
	return all, nil
}

// Preface returns what goes before a prompt that is about to be sent: the task's briefs, and
// the output that is its input. Its error is the attempt's outcome.
func (b Briefs) Preface(ctx context.Context, a Attempt, w Wanted) (string, error) {
	t := a.Task()
	preface, err := b.load(ctx, t, w)
	if err != nil || t.Links.InputFrom == "" {
		return preface, err
	}
	output, err := a.Stored().InputFrom(ctx)
	if err != nil {
		return "", err
	}
	preface += marked.AsData("output", "what an earlier task wrote", "use it", escape.Shown(string(output)))
	if size := len(preface) + len(w.Prompt); size > task.MaxPromptBytes {
		return "", Fail(api.FailInputFrom, fmt.Sprintf("with the output of task %.8s, the prompt is %d bytes, and the limit is 1 MiB. "+
			"Put a command between the two that shortens it, such as tail", t.Links.InputFrom, size))
	}
	return preface, nil
}

func (b Briefs) load(ctx context.Context, t *task.Record, w Wanted) (string, error) {
	saved, err := b.saved(ctx, t.WorkspaceID, w)
	var compiled string
	if err == nil && w.Collection != "" {
		compiled, err = b.Evidence.Compile(ctx, t.WorkspaceID, w.Collection, w.Prompt)
	}
	switch {
	case err == nil:
		return saved + compiled, nil
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case api.CodeOf(err) != "":
		return "", Fail(api.FailBriefUnavailable, err.Error())
	default:
		return "", &Later{At: new(time.Now().Add(5 * time.Second)), Why: "waiting for the database, to read its brief"}
	}
}
