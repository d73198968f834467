package config

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
)

// CommandLine is a program and its arguments.
type CommandLine []string

// anyAgentCommand stands for a family of settings, with one member for each name.
var anyAgentCommand = define(Info{
	Name: "agents.NAME.command",
	Help: "The command line of an agent that speaks ACP, which tasks then call NAME. For a built-in agent, the program to run instead.",
}, commandLine)

// AgentName returns an agent's name as it is stored, and whether it can be one.
func AgentName(typed string) (name string, ok bool) {
	const maxLength, allowed = 40, "abcdefghijklmnopqrstuvwxyz0123456789-"
	name = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(typed)), "_", "-")
	return name, name != "" && len(name) <= maxLength && strings.Trim(name, allowed) == ""
}

// AgentCommand returns the setting for an agent, whose name comes from [AgentName].
func AgentCommand(name string) Key[CommandLine] {
	member := anyAgentCommand
	member.Name = "agents." + name + ".command"
	member.OnlyIfSet = true
	return member
}

// agentIn returns the agent that a key is the command of.
func agentIn(key string) (name string, ok bool) {
	key = strings.ReplaceAll(strings.ToLower(key), "_", ".")
	name, hasPrefix := strings.CutPrefix(key, "agents.")
	name, hasSuffix := strings.CutSuffix(name, ".command")
	name, ok = AgentName(strings.ReplaceAll(name, ".", "-"))
	return name, ok && hasPrefix && hasSuffix
}

// Agents returns the names of the agents whose command is set, in order.
func (c *Config) Agents() []string {
	values, _ := c.file() // A file that does not parse is reported wherever it is used.
	keys := slices.Collect(maps.Keys(values))
	for _, entry := range os.Environ() {
		variable, _, _ := strings.Cut(entry, "=")
		if key, ours := strings.CutPrefix(variable, "LONGREIN_"); ours && c.getenv(variable) != "" {
			keys = append(keys, key)
		}
	}
	var names []string
	for _, key := range keys {
		if name, ok := agentIn(key); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// settings returns every setting, with the members of a family that are set.
func (c *Config) settings() []Info {
	all := All()
	for _, name := range c.Agents() {
		all = append(all, AgentCommand(name).Info)
	}
	return all
}

// commandLine reads an array, or words that are quoted as for a POSIX shell.
func commandLine(value string) (CommandLine, error) {
	words, err := splitWords(value)
	if err != nil || len(words) == 0 {
		return nil, err
	}
	variable, _, assigns := strings.Cut(words[0], "=")
	if words[0] == "" || assigns && filepath.Base(variable) == variable {
		return nil, errors.New(`it must start with a program. To set a variable, write "env NAME=VALUE PROGRAM"`)
	}
	words[0], err = program(words[0])
	return words, err
}

func splitWords(value string) ([]string, error) {
	if strings.HasPrefix(value, "[") {
		return list(value, "")
	}
	if runtime.GOOS == "windows" { // There, a backslash is part of a path.
		value = strings.ReplaceAll(value, `\`, `\\`)
	}
	words, err := shellquote.Split(value)
	if err != nil {
		return nil, errors.New("it has a quote that is not closed, or ends in a backslash")
	}
	return words, nil
}
