package branches

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/task"
)

const resolvePrompt = "The user's branch %s has moved on, and has been merged into your worktree. Git could not merge these files:\n\n%s\n\n" +
	"Edit each so that it keeps the intent of both sides, and has no conflict markers left. HEAD marks your side. " +
	"A file without markers is binary, or was deleted or moved on one side: decide what should become of it, and say so. " +
	"Do not commit or abort the merge: it is committed when you finish. " +
	"If you have had this message before, all that you changed since then has been undone, and the merge has begun afresh."

// resolve answers a conflict: with a refusal, or with the follow-up that was asked for.
func (m *merging) resolve(ctx context.Context, checkout *git.Checkout, conflicts []string) error {
	var quoted []string
	for _, file := range firstFiles(conflicts) {
		quoted = append(quoted, fmt.Sprintf("  %q", file))
	}
	if more := len(conflicts) - len(quoted); more > 0 {
		quoted = append(quoted, fmt.Sprintf("  and %d more", more))
	}
	files := strings.Join(quoted, "\n")
	refused := fmt.Sprintf("it conflicts with %s in:\n%s\nNothing has changed.", checkout.Branch, files)
	byHand := fmt.Sprintf("Merge %s in %s yourself, and then merge again", checkout.Branch, m.branch.Path)
	last := m.branch.lastWithThread()
	filtered, err := checkout.FirstFiltered(ctx, conflicts)
	switch {
	case err != nil:
		return err
	case last == nil:
		return fmt.Errorf("%s %s", refused, byHand)
	case filtered != "":
		return fmt.Errorf("%s An agent cannot resolve %q, which is under Git LFS or another filter. %s", refused, filtered, byHand)
	case !m.req.Resolve:
		return fmt.Errorf(`%s To have the agent resolve that, run "%s --resolve"`, refused, m.command())
	}
	in := api.CodexInput{Continue: last.ID, Resolve: checkout.Head, Prompt: fmt.Sprintf(resolvePrompt, checkout.Branch, files)}
	if checked := lastCheck(m.branch.turns()); checked != nil {
		in.Check = checked.result.Check.Command
	}
	input, err := json.Marshal(in)
	if err != nil {
		return err
	}
	followUp, _, err := m.engine.Submit(ctx, m.caller, api.SubmitRequest{
		Kind: last.Kind, Input: input, Env: m.env, TimeoutS: last.TimeoutS, Origin: api.Origin{Project: last.Origin.Project},
		Title: task.Line(fmt.Sprintf("Merge %s into %s", checkout.Branch, m.branch.Branch), maxListed),
	})
	m.reply.Outcome = api.Resolving
	m.reply.Conflicts = firstFiles(conflicts)
	m.reply.FollowUp = &followUp
	return err
}

// lastWithThread returns the latest turn that can be continued, or nil.
func (br *branch) lastWithThread() *turn {
	for _, t := range br.turns() {
		if t.Thread != "" {
			return &t
		}
	}
	return nil
}
