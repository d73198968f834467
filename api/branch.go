package api

// BranchState says what has become of the branch of a task's worktree.
type BranchState string

// The states of a branch.
const (
	BranchOpen      BranchState = "open"
	BranchMerged    BranchState = "merged"
	BranchDiscarded BranchState = "discarded"
)

// FailConflicts is the [Failure] code of an agent that was to resolve conflicts, and left some.
const FailConflicts = "conflicts_left"

// MergeRequest says how to merge a task's branch.
type MergeRequest struct {
	Squash  bool              `json:"squash,omitempty" doc:"Make one ordinary commit of all that the branch holds."`
	Force   bool              `json:"force,omitempty" doc:"Merge work that is unfinished, unchecked or failed its check, or that changes what git would run."`
	Resolve bool              `json:"resolve,omitempty" doc:"On a conflict, start a follow-up that resolves it in the worktree. Merge again when that has completed."`
	Hooks   bool              `json:"hooks,omitempty" doc:"Run the repository's hooks, and sign as its settings say. Without it, a repository that has either is refused."`
	DryRun  bool              `json:"dry_run,omitempty" doc:"Change nothing. Give the refusal, or the outcome and the branch that it would go into."`
	Env     map[string]string `json:"env,omitempty" doc:"The environment of git, its hooks and the follow-up; by default the daemon's."`
}

// MergeOutcome is the answer to a merge.
type MergeOutcome string

// The outcomes of a merge.
const (
	Merged        MergeOutcome = "merged"
	AlreadyMerged MergeOutcome = "already_merged" // the checkout did not change, since it has all the work
	Resolving     MergeOutcome = "resolving"      // nothing is merged yet; see [MergeReply.FollowUp]
)

// MergeReply says what a merge did.
type MergeReply struct {
	Outcome    MergeOutcome `json:"outcome" enum:"merged,already_merged,resolving"`
	Branch     Branch       `json:"branch"`
	Checkout   string       `json:"checkout" doc:"The work tree that it is merged in."`
	Into       string       `json:"into" doc:"The branch that it is merged into."`
	Commit     string       `json:"commit,omitempty" doc:"The tip of that branch after the merge."`
	HookOutput string       `json:"hook_output,omitempty" doc:"The end of what git and its hooks printed."`
	Warnings   []string     `json:"warnings,omitempty" doc:"What speaks against the work, but is no reason to refuse it."`
	Conflicts  []string     `json:"conflicts,omitempty" doc:"With resolving: the first 100 files."`
	FollowUp   *Task        `json:"follow_up,omitempty" doc:"With resolving: the task that does it."`
	Others     []Branch     `json:"others,omitempty" doc:"Of a race: the other entrants' branches, which are discarded."`
}

// DiscardReply says what a discard did.
type DiscardReply struct {
	Branches []Branch `json:"branches" doc:"One, or one for each entrant of a race."`
}

// Branch is a task's branch and worktree, after a merge or a discard.
type Branch struct {
	TaskID       string      `json:"task_id" format:"uuid"`
	Name         string      `json:"name"`
	State        BranchState `json:"state" enum:"open,merged,discarded"`
	WorktreePath string      `json:"worktree_path"`
	Removed      bool        `json:"removed" doc:"This call removed the worktree and the branch."`
	KeptBecause  string      `json:"kept_because,omitempty" doc:"Why they are still there."`
	Ref          string      `json:"ref,omitempty" doc:"The git ref that keeps its commits until the task is pruned."`
	Deleted      []string    `json:"deleted,omitempty" doc:"The first 100 files and folders that a discard deleted and that no commit has, such as ignored ones. What copying, the set-up or the check made is not listed."`
}

// Changes counts what a task's branch holds against its base or, without a worktree, what the task changed.
type Changes struct {
	Task      Task         `json:"task" doc:"Without its input."`
	Winner    bool         `json:"winner,omitempty" doc:"It won its race."`
	Check     *CheckResult `json:"check,omitempty" doc:"The latest check of the work, which may be a follow-up's."`
	FileCount int          `json:"file_count"`
	Added     int          `json:"added" doc:"Lines, in all the files."`
	Removed   int          `json:"removed"`
	Files     []FileChange `json:"files" doc:"The first 1,000."`
}

// FileChange counts the changed lines of one file.
type FileChange struct {
	Path    string `json:"path"`
	From    string `json:"from,omitempty" doc:"Its path before it was renamed."`
	Added   int    `json:"added"`
	Removed int    `json:"removed"`
	Binary  bool   `json:"binary,omitempty"`
}

// ChangesReply holds one task's changes, or those of each entrant of a race.
type ChangesReply struct {
	Changes []Changes `json:"changes"`
}
