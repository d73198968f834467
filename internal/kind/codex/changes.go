package codex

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
	if s.Paused == "" {
		return git.Span{}
	}
	return git.Span{From: s.Base, To: s.Paused}
}

// pendingBase is the snapshot from before Codex works, which is taken while Codex starts up.
type pendingBase struct {
	cancel context.CancelFunc
	done   chan struct{} // the rest is set by then

	snapshots *git.Snapshots
	tree, top string
	err       error
}

func (r *run) beginBase(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	base := &pendingBase{cancel: cancel, done: make(chan struct{})}
	r.pending = base
	dir, env, earlier := r.state.workDir(), r.gitEnv(), r.state.span()
	go func() {
		defer close(base.done)
		defer cancel()
		base.err = base.take(ctx, dir, r.a.Stored().Dir(), env, earlier)
	}()
}

func (b *pendingBase) take(ctx context.Context, workDir, scratch string, env map[string]string, earlier git.Span) error {
	repo, err := git.Open(ctx, workDir, env)
	if err != nil {
		return err
	}
	b.top = repo.Top
	b.snapshots, err = repo.Snapshots(scratch)
	if err != nil {
		return err
	}
	b.tree, err = b.snapshots.Begin(ctx, earlier)
	return err
}

// awaitBase returns once the snapshot is stored, so that it is known after a crash.
func (r *run) awaitBase(ctx context.Context) error {
	base := r.pending
	if base == nil {
		return nil
	}
	<-base.done
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	r.pending = nil
	r.state.Base, r.state.Paused = "", ""
	switch {
	case base.err == nil:
		r.state.Base, r.state.Top = base.tree, base.top
		r.k.diffs.Offer(ctx, r.a, base.diffSoFar)
	case !errors.Is(base.err, git.ErrNoRepository):
		r.warn("only what Codex patched is listed, because git failed: %v", base.err)
	}
	r.keep()
	return r.a.Sync(ctx)
}

func (b *pendingBase) diffSoFar(ctx context.Context) (string, error) {
	span, err := b.snapshots.Compare(ctx, b.tree)
	if err != nil {
		return "", err
	}
	return b.snapshots.Diff(ctx, span)
}

// recordChanges keeps the task's diff and its list of files.
func (r *run) recordChanges(ctx context.Context) {
	// If Codex was never given its turn, the attempt has changed nothing and needs no snapshot.
	if r.pending != nil {
		r.pending.cancel()
		<-r.pending.done
		if r.state.Paused == "" {
			r.state.Base = ""
		}
	}
	if r.state.Base == "" {
		r.listFiles(r.patchedFiles())
		if r.patchDiff != "" {
			r.k.diffs.Keep(r.a, r.patchDiff)
		}
	} else if err := r.compare(ctx); err != nil {
		r.warn("the diff may be incomplete, because git failed: %v", err)
	}
	if err := git.Close(r.a.Stored().Dir(), r.state.span()); err != nil {
		r.warn("the copy of the untracked files in %s stays until the task is pruned: %v", r.a.Stored().Dir(), err)
	}
}

func (r *run) compare(ctx context.Context) error {
	repo, err := git.Open(ctx, r.state.workDir(), r.gitEnv())
	if err != nil {
		return err
	}
	snapshots, err := repo.Snapshots(r.a.Stored().Dir())
	if err != nil {
		return err
	}
	if r.state.Paused == "" {
		span, err := snapshots.Compare(ctx, r.state.Base)
		if err != nil {
			return err
		}
		r.state.Base, r.state.Paused = span.From, span.To
	}
	files, err := snapshots.Changed(ctx, r.state.span())
	if err != nil {
		return err
	}
	diff, err := snapshots.Diff(ctx, r.state.span())
	// What Codex says it patched counts even where git does not look.
	unseen, unseenErr := repo.Unseen(ctx, slices.DeleteFunc(r.patchedFiles(), filepath.IsAbs))
	r.listFiles(slices.Concat(files, unseen, slices.DeleteFunc(r.patchedFiles(), filepath.IsLocal)))
	r.k.diffs.Keep(r.a, diff)
	return errors.Join(err, unseenErr)
}

// within returns the way from dir down to path, as git writes it, or "" if path lies elsewhere.
func within(dir, path string) string {
	way, err := filepath.Rel(dir, path)
	if err != nil || !filepath.IsLocal(way) {
		return ""
	}
	return filepath.ToSlash(way)
}

// patchedFiles names the files that Codex patched as files_changed does.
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
	r.result.FilesChanged, r.result.FilesOmitted = files[:min(len(files), maxListedFiles)], max(0, len(files)-maxListedFiles)
}

// notePatch lists a file as soon as Codex reports it, ahead of what git finds at the end.
func (r *run) notePatch(path string) {
	if path != "" && len(r.state.Patched) < maxListedFiles && !slices.Contains(r.state.Patched, path) {
		r.state.Patched = append(r.state.Patched, path)
		r.listFiles(append(r.patchedFiles(), r.result.FilesChanged...))
		r.keep()
	}
}
