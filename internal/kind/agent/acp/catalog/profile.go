package catalog

import (
	"cmp"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/internal/proc"
)

// ownServer is what agents call longrein's MCP server. A task's agent goes without it. Under
// any other name it still starts no task, because it inherits the mark of the task that it is in.
const ownServer = "longrein"

// Profile is how to run one agent, and what to make of its messages. Only Name, Title, Command and Files are needed.
type Profile struct {
	Name  string // as tasks give it
	Title string // as messages call it
	// Command is the program and its arguments. Configured is set if a setting gave it.
	Command    []string
	Configured bool
	// Package is the agent on npm, and Login says how to log in to it.
	Package, Login string

	// Prepare adds what the agent needs for one task.
	Prepare func(Place, *Launch)
	// Restarts is how often it is started again if it exits before its greeting.
	Restarts int
	// Files says where the agent keeps things.
	Files func(Place) Files
	// NotFolders is those of [Files.Project] in whose place a folder makes the agent fail.
	NotFolders []string

	// The first of FreeModes that the agent offers runs its tools unasked. AskingMode asks first.
	FreeModes  []string
	AskingMode string
	// ModelFlag takes a model's name. Without it, the session is asked to use the model.
	ModelFlag string
	Efforts   []string
	HasFast   bool

	// ReportsCost is set if it says what its session has cost. No other agent may work under a cap.
	ReportsCost bool
	Tokens      TokenSource
	// ThoughtsApart is set if the count of output leaves out the model's reasoning.
	ThoughtsApart bool

	// Outcome reads one update of a command, whose content is text. It returns whatever that says of the output and the exit code.
	Outcome func(update gjson.Result, text string) (output string, exitCode *int)
	// EditsShowDiff is set if an edit that completes without a diff has failed.
	EditsShowDiff bool
	// OwnText matches what the agent adds to a piece of a message or a thought, and that says nothing of the work.
	OwnText *regexp.Regexp
	// Retrying matches a thought that reports a failed request.
	Retrying *regexp.Regexp
	// ErrorID matches the id of a message that, if the prompt fails next, was the reason.
	ErrorID *regexp.Regexp
	// Refused matches the output of a tool that the agent's own rules forbade.
	Refused *regexp.Regexp
	// LoggedOut is part of an error that has no code, and most often means that nobody is logged in.
	LoggedOut string
}

// TokenSource is where an agent counts all the tokens of a turn.
type TokenSource int

// The sources.
const (
	NoTokens TokenSource = iota
	TokensInReply
	TokensInMessages
)

// Place is where, and how, a task runs.
type Place struct {
	Dir string
	Env map[string]string
	// Confined is set in longrein's sandbox. Asks is set if a person approves each tool instead.
	Confined, Asks bool
	// BudgetUSD is the most that it may spend from its start; 0 for no limit.
	BudgetUSD float64
}

// Launch is what an agent is started with.
type Launch struct {
	Args []string
	Env  map[string]string
	// SessionMeta goes with the request that opens a session.
	SessionMeta map[string]any
}

// Files is what a confined agent may do with its own files. Every path but those of Project is absolute.
type Files struct {
	// Homes are folders in which it writes as it pleases, and whose changes are lost.
	Homes []string
	// History is the folders that a thread needs to go on, and Login the files that a login is renewed in. Both are really written.
	History, Login []string
	// Obeyed is the settings, hooks, plugins and instructions that its next run would follow. Project is the same, in the task's directory.
	Obeyed, Project []string
}

func (p Place) getenv(name string) string { return proc.Getenv(p.Env, name) }

func (p Place) home() string {
	return cmp.Or(p.getenv("HOME"), p.getenv("USERPROFILE"), filepath.Join(string(filepath.Separator), "nonexistent"))
}

// folder returns the folder that a variable names, or else one in the user's home.
func (p Place) folder(variable string, usual ...string) string {
	named := p.getenv(variable)
	switch {
	case named == "":
		return filepath.Join(p.home(), filepath.Join(usual...))
	case filepath.IsAbs(named):
		return named
	}
	return filepath.Join(p.Dir, named)
}

// xdg returns a program's folders for its settings, data, state and cache.
func (p Place) xdg(program string) (config, data, state, cache string) {
	return filepath.Join(p.folder("XDG_CONFIG_HOME", ".config"), program), filepath.Join(p.folder("XDG_DATA_HOME", ".local", "share"), program),
		filepath.Join(p.folder("XDG_STATE_HOME", ".local", "state"), program), filepath.Join(p.folder("XDG_CACHE_HOME", ".cache"), program)
}

// changesAreLost is false on macOS, where what an agent writes to one of its [Files.Homes] stays.
const changesAreLost = runtime.GOOS == "linux"

// customFiles lets an agent that longrein does not know start up in the folders that have its name.
// Nothing there is kept, since nothing tells its history from its settings.
func customFiles(name string) func(Place) Files {
	return func(p Place) Files {
		config, data, state, cache := p.xdg(name)
		files := Files{Project: []string{"AGENTS.md", "." + name}}
		for _, dir := range []string{filepath.Join(p.home(), "."+name), config, data, state, cache} {
			if changesAreLost && exists(dir) {
				files.Homes = append(files.Homes, dir)
			}
		}
		return files
	}
}

func inside(dir string, names ...string) (paths []string) {
	for _, name := range names {
		paths = append(paths, filepath.Join(dir, name))
	}
	return paths
}

// number returns a JSON number, or nil if value is not one.
func number(value gjson.Result) *int {
	if value.Type != gjson.Number {
		return nil
	}
	return new(int(value.Int()))
}

func digits(text string) *int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return nil
	}
	return &n
}
