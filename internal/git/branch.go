package git

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/proc/which"
)

// Tip returns the last commit of the worktree's branch, or "" if there is no such branch. r is any work tree of its repository.
func (w *Worktree) Tip(ctx context.Context, r *Repo) (string, error) { return r.Resolve(ctx, w.ref()) }

// OwnWork returns the span from a branch's base to its tip. The base moves on when the user's branch is merged into it.
func (w *Worktree) OwnWork(ctx context.Context, r *Repo, tip string) Span {
	users := "HEAD"
	if w.From != "" {
		users = "refs/heads/" + w.From
	}
	base, _ := r.line(ctx, "", "merge-base", users, tip) // It fails if the user's branch has gone.
	if base == tip || base == "" {                       // Then only the branch's own merges can tell.
		parents, _ := r.line(ctx, "", "rev-list", "--first-parent", "--merges", "--parents", "--max-count=1", w.Base+".."+tip)
		base = parents[strings.LastIndexByte(parents, ' ')+1:]
	}
	if base == "" || !r.contains(ctx, base, w.Base) {
		base = w.Base
	}
	return Span{From: base, To: tip}
}

// Diff returns a span of commits as a patch.
func (r *Repo) Diff(ctx context.Context, span Span) (string, error) {
	return (&Snapshots{repo: r}).Diff(ctx, span)
}

// Count returns the changed lines of each file in a span of commits.
func (r *Repo) Count(ctx context.Context, span Span) ([]api.FileChange, error) {
	out, err := r.run(ctx, "", "diff-tree", "-r", "-z", "--numstat", "--find-renames", "--no-ext-diff", "--no-textconv", span.From, span.To)
	return parseCounts(out), err
}

// CountPatch is [Repo.Count] for a patch. It fails on one that was cut short.
func CountPatch(ctx context.Context, patch string, env map[string]string) ([]api.FileChange, error) {
	if patch == "" {
		return nil, nil
	}
	if strings.HasSuffix(patch, "\n[the diff is cut short at "+strconv.Itoa(maxDiffBytes>>20)+" MiB]\n") {
		return nil, fmt.Errorf("only the first %d MiB of its diff were kept", maxDiffBytes>>20)
	}
	program, err := which.Program("git", root, env)
	if err != nil {
		return nil, err
	}
	out, err := newRepo(program, root, env).run(ctx, patch, "apply", "--numstat", "-z", "--whitespace=nowarn")
	return parseCounts(out), err
}

// parseCounts reads what --numstat prints with -z. A rename has no path of its own, and is followed by its two.
func parseCounts(out string) (files []api.FileChange) {
	for rest := fields(out); len(rest) > 0; rest = rest[1:] {
		added, others, _ := strings.Cut(rest[0], "\t")
		removed, path, _ := strings.Cut(others, "\t")
		file := api.FileChange{Path: path, Binary: added == "-"}
		file.Added, _ = strconv.Atoi(added) // A binary file has no lines.
		file.Removed, _ = strconv.Atoi(removed)
		if path == "" && len(rest) >= 3 {
			file.From, file.Path = rest[1], rest[2]
			rest = rest[2:]
		}
		files = append(files, file)
	}
	return files
}

// CheckCommitted fails if the worktree holds work that its branch lacks.
func (w *Worktree) CheckCommitted(ctx context.Context, env map[string]string) error {
	if !w.Exists() {
		return nil
	}
	r, err := w.open(ctx, env)
	if err != nil {
		return err
	}
	if err := cmp.Or(r.checkNothingHalfDone(ctx), w.checkOnBranch(ctx, r)); err != nil {
		return err
	}
	changes, err := r.uncommitted(ctx, "normal")
	for _, path := range changes {
		if !r.isCommittedToLFS(ctx, path) {
			return fmt.Errorf("%s has changes that are not committed, such as %s; commit or undo them there", w.Path, path)
		}
	}
	return err
}
