//go:build unix

package branches

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/emptydb"
)

func TestMain(m *testing.M) { os.Exit(testkit.Run(m)) }

func TestMergeDoubtsEveryAgentThatLeftWorkOnTheBranch(t *testing.T) {
	dir := testkit.Must(filepath.EvalSymlinks(t.TempDir()))
	w := git.Worktree{Repo: dir, Checkout: dir, From: "main"}
	w.Name("00000000")
	env := map[string]string{"HOME": t.TempDir(), "PATH": os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM": "1"}
	setUp := exec.CommandContext(t.Context(), "/bin/sh", "-ec", `git init -q -b main; git config user.name Test; git config user.email test@localhost
		git -c maintenance.auto=false commit -q --allow-empty -m first; git branch `+w.Branch+`; git rev-parse HEAD`)
	setUp.Dir = dir
	for name, value := range env {
		setUp.Env = append(setUp.Env, name+"="+value)
	}
	w.Base = strings.TrimSpace(string(testkit.Must(setUp.Output())))
	kinds := kind.Set{api.KindCodex: {Worktree: func(*task.Record) *kind.Worktree { return &kind.Worktree{Worktree: w, Dir: dir} }}}

	failedCheck := &api.CheckResult{Command: "false", Rounds: 1, ExitCode: new(1)}
	tests := []struct {
		name, worktree, input string
		result                api.CodexResult
		doubted               bool
	}{
		{"a failed check with no commit", w.Path, `{}`, api.CodexResult{Branch: w.Branch, Check: failedCheck}, true},
		{"a failure with no commit", w.Path, `{}`, api.CodexResult{Branch: w.Branch}, true},
		{"an agent that came by its cwd", "", `{}`, api.CodexResult{Branch: w.Branch, Commit: w.Base}, true},
		{"one that never got to work", w.Path, `{}`, api.CodexResult{}, false},
		{"a review", w.Path, `{"review":{}}`, api.CodexResult{Branch: w.Branch}, false},
		{"a merge that was undone", w.Path, `{"resolve":"abc"}`, api.CodexResult{Branch: w.Branch, Check: failedCheck}, false},
		{"one on another branch", "", `{}`, api.CodexResult{Branch: "other", Warnings: []string{w.Branch}}, false},
	}
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		db := emptydb.Open(t, url, filepath.Join(t.TempDir(), "db"))
		defer db.Close()
		ended := func(workspace string, n int, status api.Status, worktree, input string, result api.CodexResult) {
			const others = "title, conversation, project, region, input_hash, given_key, pin, created_by, requested_by, remote_work, claim, holder, " +
				"timeout_s, detach, attempts, updated_at, late, output_bytes, delivery, queue_order, job_id"
			id := fmt.Sprintf("%08d %s", n, workspace)
			testkit.Must(db.Pool().ExecContext(t.Context(), `INSERT INTO tasks (id, short_id, workspace_id, kind, status, worktree, result, created_at, started_at, finished_at, thread, `+
				others+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8, $8, ''`+strings.Repeat(", '0'", len(strings.Fields(others)))+`)`,
				id, id[:8], workspace, api.KindCodex, string(status), worktree, string(testkit.Must(json.Marshal(result))), n+1))
			testkit.Must(db.Pool().ExecContext(t.Context(), `INSERT INTO task_inputs (task_id, workspace_id, input) VALUES ($1, $2, $3)`, id, workspace, input))
		}
		b := New(taskdb.New(db, "0"), kinds, nil, nil)
		for _, test := range tests {
			ended(test.name, 0, api.Completed, w.Path, `{}`, api.CodexResult{Branch: w.Branch, Commit: w.Base})
			ended(test.name, 1, api.Failed, test.worktree, test.input, test.result)
			_, err := b.Merge(t.Context(), access.Caller{Workspace: test.name}, "00000000", api.MergeRequest{DryRun: true, Env: env})
			if test.doubted && !strings.Contains(fmt.Sprint(err), "--force") || !test.doubted && err != nil {
				t.Errorf("after %s, the merge gave %v", test.name, err)
			}
		}
	})
}
