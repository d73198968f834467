// Package catalog knows the agents that speak ACP. All that sets a built-in one apart
// is in its [Profile], in the file that has its name.
package catalog

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/proc/which"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/suggest"
)

func builtIn() []Profile { return []Profile{claude(), gemini(), opencode(), qwen()} }

// Names returns the name of every agent: the built-in ones, and then the user's own.
func Names(settings *config.Config) (names []string) {
	for _, p := range builtIn() {
		names = append(names, p.Name)
	}
	for _, name := range settings.Agents() {
		if !slices.Contains(names, name) && name != api.KindCodex {
			names = append(names, name)
		}
	}
	return names
}

// Lookup finds an agent by its name, in any letter case. Its error is an [api.Error].
func Lookup(settings *config.Config, typed string) (Profile, error) {
	name, valid := config.AgentName(typed)
	switch {
	case name == "":
		return Profile{}, refuse.Invalid("input.agent", "is required; use one of %s", strings.Join(Names(settings), ", "))
	case name == api.KindCodex:
		return Profile{}, refuse.Invalid("input.agent", `Codex has a kind of its own; submit a task of kind "codex", without agent`)
	case !valid:
		return Profile{}, unknown(settings, typed)
	}
	command, err := config.AgentCommand(name).Get(settings)
	if err != nil {
		return Profile{}, err
	}
	for _, p := range builtIn() {
		if p.Name == name {
			return p.runBy(command), nil
		}
	}
	if len(command) == 0 {
		return Profile{}, unknown(settings, typed)
	}
	return custom(name, command), nil
}

func unknown(settings *config.Config, typed string) error {
	names := append(Names(settings), api.KindCodex) // The commands and the tools take that name too.
	return refuse.Invalid("input.agent", `there is no agent %.40q. %sUse one of %s; or install a program that speaks ACP, `+
		`and name it with "longrein config set agents.NAME.command 'PROGRAM ARGUMENTS'".`, typed, suggest.Sentence(typed, names), strings.Join(names, ", "))
}

// custom returns the profile of an agent that a setting names. A built-in agent's program keeps its ways under any name.
func custom(name string, command []string) Profile {
	p := Profile{Title: name, Tokens: TokensInReply, Files: customFiles(name)}
	for _, known := range builtIn() {
		if known.Command[0] == filepath.Base(command[0]) {
			p = known
		}
	}
	p.Name = name
	return p.runBy(command)
}

// runBy puts the user's command line, if there is one, in place of the agent's own. The arguments that make it speak ACP stay.
func (p Profile) runBy(command []string) Profile {
	if len(command) == 0 {
		return p
	}
	for i, arg := range p.Command {
		if i > 0 && !slices.Contains(command[1:], arg) {
			command = append(command, arg)
		}
	}
	p.Command = command
	p.Configured = true
	return p
}

// InstallCommand returns the command that installs the agent, or "" if that is not known.
func (p Profile) InstallCommand() string {
	if p.Package == "" {
		return ""
	}
	return "npm install -g " + p.Package
}

// Find returns the program that a task with this environment would run. Its error is an [api.Error].
func (p Profile) Find(env map[string]string) (string, error) {
	// A relative entry on PATH must not find a program that a task wrote into its project.
	path, err := which.Program(p.Command[0], string(filepath.Separator), env)
	setting := config.AgentCommand(p.Name).Name
	switch {
	case err == nil:
		return path, nil
	case p.Configured:
		return "", refuse.Invalid(setting, `%v. Install that program, or run "longrein config set %s COMMAND".`, err, setting)
	}
	return "", refuse.Invalid("input.agent", `%v. Install %s with "%s", or run "longrein config set %s PATH".`, err, p.Title, p.InstallCommand(), setting)
}
