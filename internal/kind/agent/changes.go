package agent

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/longrein/longrein/internal/git"
)

const maxListedFiles = 1000

// span is what the task's attempts have changed, if the last of them has been recorded.
func (s *state) span() git.Span {
	if s.After == "" {
		return git.Span{}
	}
	return git.Span{From: s.Before, To: s.After}
}

// firstSnapshot is the snapshot from before the agent works, which is taken while the agent starts up.
type firstSnapshot struct {
	cancel context.CancelFunc
	done   chan struct{} // the rest is set by then

	snapshots *git.Snapshots
	tree, top string
	err       error
}

func (r *run) beginSnapshot(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	first := &firstSnapshot{cancel: cancel, done: make(chan struct{})}
	r.snapshot = first
	dir, env, earlier := r.state.workDir(), r.gitEnv(), r.state.span()
	go func() {
		defer close(first.done)
		defer cancel()
		first.err = first.take(ctx, dir, r.attempt.Stored().Dir(), env, earlier)
	}()
}

func (f *firstSnapshot) take(ctx context.Context, workDir, scratch string, env map[string]string, earlier git.Span) error {
	repo, err := git.Open(ctx, workDir, env)
	if err != nil {
		return err
	}
	f.top = repo.Top
	f.snapshots, err = repo.Snapshots(scratch)
	if err != nil {
		return err
	}
	f.tree, err = f.snapshots.Begin(ctx, earlier)
	return err
}

// awaitSnapshot returns once the snapshot is stored, so that it is known after a crash.
func (r *run) awaitSnapshot(ctx context.Context) error {
	first := r.snapshot
	if first == nil {
		return nil
	}
	<-first.done
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	r.snapshot = nil
	r.state.Before = ""
	r.state.After = ""
	switch {
	case first.err == nil:
		r.state.Before = first.tree
		r.state.Top = first.top
		r.snapshots = first.snapshots
		r.diffs.Offer(ctx, r.attempt, first.diffSoFar)
	case !errors.Is(first.err, git.ErrNoRepository):
		r.warn("only what %s patched is listed, because git failed: %v", r.agent, first.err)
	}
	r.keep()
	return r.attempt.Sync(ctx)
}

func (f *firstSnapshot) diffSoFar(ctx context.Context) (string, error) {
	span, err := f.snapshots.Compare(ctx, f.tree)
	if err != nil {
		return "", err
	}
	return f.snapshots.Diff(ctx, span)
}

// recordChanges keeps the task's diff and its list of files.
func (r *run) recordChanges(ctx context.Context) {
	// If the agent was never given its turn, the attempt has changed nothing and needs no snapshot.
	if r.snapshot != nil {
		r.snapshot.cancel()
		<-r.snapshot.done
		if r.state.After == "" {
			r.state.Before = ""
		}
	}
	if r.state.Before == "" {
		r.listFiles(r.patchedFiles())
		if r.patchDiff != "" {
			r.diffs.Keep(r.attempt, r.patchDiff)
		}
	} else if err := r.compare(ctx); err != nil {
		r.warn("the diff may be incomplete, because git failed: %v", err)
	}
	if err := git.Close(r.attempt.Stored().Dir(), r.state.span()); err != nil {
		r.warn("the copy of the untracked files in %s stays until the task is pruned: %v", r.attempt.Stored().Dir(), err)
	}
}

func (r *run) compare(ctx context.Context) error {
	repo, err := git.Open(ctx, r.state.workDir(), r.gitEnv())
	if err != nil {
		return err
	}
	snapshots, err := repo.Snapshots(r.attempt.Stored().Dir())
	if err != nil {
		return err
	}
	if r.state.After == "" {
		span, err := snapshots.Compare(ctx, r.state.Before)
		if err != nil {
			return err
		}
		r.state.Before = span.From
		r.state.After = span.To
	}
	files, err := snapshots.Changed(ctx, r.state.span())
	if err != nil {
		return err
	}
	diff, err := snapshots.Diff(ctx, r.state.span())
	// What the agent says it patched counts even where git does not look.
	unwatched, unwatchedErr := repo.Unwatched(ctx, slices.DeleteFunc(r.patchedFiles(), filepath.IsAbs))
	r.listFiles(slices.Concat(files, unwatched, slices.DeleteFunc(r.patchedFiles(), filepath.IsLocal)))
	r.diffs.Keep(r.attempt, diff)
	return errors.Join(err, unwatchedErr)
}

// within returns path relative to dir, as git writes it, or "" if path lies elsewhere.
func within(dir, path string) string {
	way, err := filepath.Rel(dir, path)
	if err != nil || !filepath.IsLocal(way) {
		return ""
	}
	return filepath.ToSlash(way)
}

// patchedFiles names the files that the agent patched as files_changed does.
func (r *run) patchedFiles() []string {
	files := slices.Clone(r.state.Patched)
	for i, path := range files {
		files[i] = cmp.Or(within(cmp.Or(r.state.Top, r.state.workDir()), path), path)
	}
	return files
}

func (r *run) listFiles(files []string) {
	slices.Sort(files)
	files = slices.Compact(files)
	r.result.FilesChanged = files[:min(len(files), maxListedFiles)]
	r.result.FilesOmitted = max(0, len(files)-maxListedFiles)
}

// notePatch lists a file as soon as the agent reports it, ahead of what git finds at the end.
func (r *run) notePatch(path string) {
	if path != "" && len(r.state.Patched) < maxListedFiles && !slices.Contains(r.state.Patched, path) {
		r.state.Patched = append(r.state.Patched, path)
		r.listFiles(append(r.patchedFiles(), r.result.FilesChanged...))
		r.keep()
	}
}
