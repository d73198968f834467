package api

// KindCommand runs one program, with no shell implied.
const KindCommand = "command"

// CommandInput is the input of a [KindCommand] task.
type CommandInput struct {
	Argv []string `json:"argv" doc:"The program and its arguments. A bare name is looked up on the task's PATH."`
	Cwd  string   `json:"cwd" doc:"The directory to run in, as an absolute path."`
}

// CommandResult is the result of a [KindCommand] task that ended by itself.
type CommandResult struct {
	ExitCode        *int     `json:"exit_code" doc:"Null if a signal ended the program."`
	Signal          string   `json:"signal,omitempty"`
	ProcessesKilled int      `json:"processes_killed,omitempty" doc:"Processes that the program left behind, and longrein ended."`
	Warnings        []string `json:"warnings,omitempty"`
}

// FailExit is the [Failure] code of a program that exited with a status other
// than 0, or that a signal ended.
const FailExit = "exit_status"
