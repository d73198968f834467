package api

// KindCommand runs one program, with no shell implied.
const KindCommand = "command"

// CommandInput is the input of a [KindCommand] task.
type CommandInput struct {
	Argv []string `json:"argv" doc:"The program and its arguments. A bare name is looked up on the task's PATH."`
	Cwd  string   `json:"cwd" doc:"The directory to run in, as an absolute path. With in it may be left out, and one in that task's repository stands for the same folder of its worktree."`
	In   string   `json:"in,omitempty" doc:"Run in the worktree of the task with this id or name, once that task has ended and nothing else is using it."`

	Stdin       string `json:"stdin,omitempty" doc:"Text for the program's standard input, which is otherwise empty. At most 16 MiB."`
	StdinBase64 []byte `json:"stdin_base64,omitempty" doc:"The same, for any bytes. Give at most one of stdin, stdin_base64 and input_from."`
	// Standard input of over 64 KiB is kept apart from the input, and only while the task can run.
	StdinSHA256 string `json:"stdin_sha256,omitempty" readOnly:"true" doc:"Shown in place of standard input of over 64 KiB."`
	StdinBytes  int    `json:"stdin_bytes,omitempty" readOnly:"true" doc:"Shown with stdin_sha256."`

	GraceS *float64 `json:"grace_s,omitempty" doc:"Seconds between SIGTERM and SIGKILL when the program is stopped: from 0 to 600, and 2 unless given."`
}

// MaxStdinBytes is the most that a [CommandInput] may have for standard input.
const MaxStdinBytes = 16 << 20

// CommandResult is the result of a [KindCommand] task that ended by itself.
type CommandResult struct {
	ExitCode        *int      `json:"exit_code" doc:"Null if a signal ended the program."`
	Signal          string    `json:"signal,omitempty"`
	ProcessesKilled int       `json:"processes_killed,omitempty" doc:"Processes that the program left behind, and longrein ended."`
	Stderr          StderrUse `json:"stderr,omitempty" doc:"written if part of the output came from standard error, and unknown if the system cannot tell. Absent if none did."`
	Warnings        []string  `json:"warnings,omitempty"`
}

// StderrUse says whether a program wrote to standard error. It is empty if it did not.
type StderrUse string

// The uses of standard error.
const (
	StderrWritten StderrUse = "written"
	StderrUnknown StderrUse = "unknown"
)

// FailExit is the [Failure] code of a program that exited with a status other
// than 0, or that a signal ended.
const FailExit = "exit_status"
