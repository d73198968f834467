package git

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
)

// operations lists what git can stop in the middle of, by the file that it keeps meanwhile.
var operations = []struct{ file, name string }{
	{"rebase-merge", "a rebase"},
	{"rebase-apply", `a rebase or "git am"`},
	{"MERGE_HEAD", "a merge"},
	{"CHERRY_PICK_HEAD", "a cherry-pick"},
	{"REVERT_HEAD", "a revert"},
	{"sequencer", "a cherry-pick or revert"},
	{"BISECT_START", "a bisection"},
}

// checkNothingHalfDone fails if git has stopped for somebody to finish its work. A commit would
// take the conflict markers for the resolution, or move the branch from under the operation.
func (r *Repo) checkNothingHalfDone(ctx context.Context) error {
	for _, operation := range operations {
		if exists(filepath.Join(r.gitDir, operation.file)) {
			return fmt.Errorf("%s is in the middle of %s; finish or abort it there", r.Top, operation.name)
		}
	}
	// A squash merge, a stash pop and "git apply --3way" leave no sign but the conflicts.
	unmerged, err := r.list(ctx, "--unmerged")
	if err != nil || len(unmerged) == 0 {
		return err
	}
	_, path, _ := strings.Cut(unmerged[0], "\t")
	return fmt.Errorf("%s has conflicts that are not resolved, such as in %s; resolve and commit them there", r.Top, path)
}
