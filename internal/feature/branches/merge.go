package branches

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/wire"
)

// mergeTimeout bounds the wait for a merge's turn, and then the merge with its hooks. A caller that goes away ends either sooner.
const mergeTimeout = 15 * time.Minute

// merging is one call of [Branches.Merge].
type merging struct {
	*Branches

	caller access.Caller
	req    api.MergeRequest
	env    map[string]string
	branch *branch
	repo   *git.Repo
	reply  api.MergeReply
}

// Merge merges a task's branch into the checkout that it began from. A refusal changes nothing.
func (b *Branches) Merge(ctx context.Context, c access.Caller, name string, req api.MergeRequest) (api.MergeReply, error) {
	c.InsideTask = cmp.Or(c.InsideTask, req.Env[wire.EnvInsideTask])
	if err := c.RequireOwner("a merge"); err != nil {
		return api.MergeReply{}, err
	}
	r, err := b.find(ctx, c, name)
	if err == nil {
		r, err = b.chosen(ctx, r)
	}
	if err != nil {
		return api.MergeReply{}, err
	}
	var br *branch
	release := func() {}
	if req.DryRun { // It keeps no task and no merge waiting.
		req.Resolve = false
		br, err = b.load(ctx, r)
	} else {
		br, release, err = b.hold(ctx, r)
	}
	if err != nil {
		return api.MergeReply{}, err
	}
	m := &merging{Branches: b, caller: c, req: req, env: req.Env, branch: br}
	if len(m.env) == 0 {
		m.env = proc.Environ()
	}
	err = func() error {
		defer release()
		return m.run(ctx)
	}()
	if err == nil && req.DryRun {
		m.reply.Others, err = b.openRivals(ctx, c, br)
	}
	if err == nil && m.isFinal() {
		m.reply.Others, err = b.discardRivals(context.WithoutCancel(ctx), c, br)
	}
	if err != nil && api.CodeOf(err) == "" && ctx.Err() == nil {
		err = errors.New(redact.Env(err.Error(), m.env))
	}
	return m.reply, refusal("merge", br, err)
}

func (m *merging) run(ctx context.Context) (err error) {
	br := m.branch
	m.repo, err = git.Open(ctx, br.Repo, m.env)
	if err != nil {
		return fmt.Errorf("%s cannot be read: %w", br.Repo, err)
	}
	tip, err := br.Tip(ctx, m.repo)
	switch {
	case err != nil:
		return err
	case br.end != nil && br.end.State == api.BranchDiscarded && br.end.Tip != "":
		return fmt.Errorf(`it has been discarded. To take its work after all, run "git merge %s"`, br.KeptRef())
	case br.end != nil && br.end.State == api.BranchMerged && (tip == "" || tip == br.end.Tip):
		m.reply = api.MergeReply{Outcome: api.AlreadyMerged, Checkout: br.end.Checkout, Into: br.end.Into}
	case tip == "":
		return errors.New("there is no such branch: it was never made, or has been deleted")
	default:
		if err := m.mergeTip(ctx, tip); err != nil {
			return err
		}
	}
	m.reply.Branch = br.public()
	if m.isFinal() {
		m.removeWorktree(context.WithoutCancel(ctx))
	}
	return nil
}

// isFinal reports whether the call, having gone well, has left the branch merged.
func (m *merging) isFinal() bool { return !m.req.DryRun && m.reply.Outcome != api.Resolving }

func (m *merging) mergeTip(ctx context.Context, tip string) error {
	br := m.branch
	if err := br.CheckCommitted(ctx, m.env); err != nil {
		return err
	}
	turns, err := m.everyTurn(ctx, br)
	if err != nil {
		return err
	}
	if doubt := br.doubt(turns, tip); doubt != "" && !m.req.Force {
		return fmt.Errorf("%s. Have the agent go on with %q, or merge it as it is with --force", doubt, words.FollowUpCommand(br.tasks[0].Task))
	}
	dir := cmp.Or(br.Checkout, br.Dir)
	endTurn, err := m.takeTurn(ctx, dir)
	if err != nil {
		return err
	}
	defer endTurn()
	ctx, cancel := context.WithTimeoutCause(ctx, mergeTimeout, fmt.Errorf("git or a hook took more than %.0f minutes, and was ended", mergeTimeout.Minutes()))
	defer cancel()

	checkout, err := br.OpenCheckout(ctx, dir, m.env, git.Use{Hooks: m.req.Hooks, DryRun: m.req.DryRun})
	if err != nil {
		return err
	}
	m.reply = api.MergeReply{Outcome: api.AlreadyMerged, Checkout: checkout.Top, Into: checkout.Branch}
	if found := checkout.HooksOrSigning(m.req.Squash); found != "" && !m.req.Hooks {
		return fmt.Errorf(`the repository has %s, which this request did not ask for. Run "%s"`, found, m.command())
	}
	plan, err := checkout.Plan(ctx, tip, m.req.Squash)
	if err != nil {
		return err
	}
	if len(plan.Conflicts) > 0 {
		return m.resolve(ctx, checkout, plan.Conflicts)
	}
	work := br.OwnWork(ctx, m.repo, tip)
	if !plan.Needless {
		if err := m.land(ctx, checkout, plan); err != nil {
			return err
		}
	}
	if m.req.DryRun {
		return nil
	}
	m.reply.Commit = checkout.Head
	end := task.BranchEnd{State: api.BranchMerged, Base: work.From, Tip: tip, Checkout: checkout.Top, Into: checkout.Branch}
	if err := m.close(context.WithoutCancel(ctx), m.caller, br, m.repo, end); err != nil {
		return refuse.With(api.CodeUnavailable, "%s is merged, but that could not be recorded: %v. Merge it again to finish.", br.Branch, err)
	}
	return nil
}

func (m *merging) land(ctx context.Context, checkout *git.Checkout, plan *git.Merge) error {
	if !m.req.Force {
		if file := checkout.ChangedProgram(ctx, plan); file != "" {
			return fmt.Errorf(`it changes %s, and so what git runs with your rights. Read it with "longrein diff --branch %s", and then give --force`, file, m.branch.named.ShortID)
		}
	}
	m.reply.Outcome = api.Merged
	m.reply.Warnings = m.branch.warnings()
	if m.req.DryRun {
		return nil
	}
	first := m.branch.tasks[0]
	message := git.CommitMessage(first.Title, first.ID)
	if !m.req.Squash {
		message = fmt.Sprintf("Merge branch '%s'\n\n%s", m.branch.Branch, message)
	}
	said, err := checkout.Land(ctx, plan, message)
	m.reply.HookOutput = said
	return err
}

// takeTurn waits until no other merge is under way in the checkout that holds dir.
func (m *merging) takeTurn(ctx context.Context, dir string) (end func(), err error) {
	repo, err := git.Open(ctx, dir, m.env)
	if err != nil {
		return nil, fmt.Errorf("%s, where the task began, cannot be read: %w", dir, err)
	}
	own, err := git.FindWorktree(ctx, repo.Top, m.env)
	if err != nil {
		return nil, err
	}
	if own != nil {
		return m.holdOtherWorktree(ctx, own)
	}
	if m.req.DryRun {
		return func() {}, nil
	}
	ctx, cancel := context.WithTimeoutCause(ctx, mergeTimeout, fmt.Errorf("it is still locked after %.0f minutes", mergeTimeout.Minutes()))
	defer cancel()
	return repo.KeepOtherMergesOut(ctx)
}

// holdOtherWorktree is takeTurn for a task that began in another task's worktree.
func (m *merging) holdOtherWorktree(ctx context.Context, other *git.Worktree) (release func(), err error) {
	if !m.req.Force {
		return nil, fmt.Errorf("it began in another task's worktree, %s, where an agent may have changed what git runs. To merge it there, give --force", other.Path)
	}
	release, user, err := m.engine.HoldWorktree(ctx, other.Path)
	if user != "" {
		err = fmt.Errorf("task %s works in %s, where it began; wait for that task, or cancel it", user, other.Path)
	}
	return release, err
}

func (m *merging) removeWorktree(ctx context.Context) {
	_, err := m.branch.CheckSpare(ctx, m.repo, m.env)
	if err == nil {
		m.reply.Branch.Removed, err = m.branch.GiveUp(ctx, m.repo)
	}
	if err != nil {
		m.reply.Branch.Removed = false
		m.reply.Branch.KeptBecause = err.Error()
	}
}

// command is what a person would type for this merge.
func (m *merging) command() string {
	command := "longrein merge " + m.branch.named.ShortID
	if m.req.Squash {
		command += " --squash"
	}
	return command
}
