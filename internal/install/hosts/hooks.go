package hosts

import (
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/proc"
)

// hook is one of Claude Code's events, and what longrein runs on it.
type hook struct {
	event string
	wakes bool // it waits in the background, and wakes an idle conversation
}

var hooks = []hook{{event: "SessionStart"}, {event: "UserPromptSubmit"}, {event: "PostToolUse"}, {event: "Stop", wakes: true}}

// In seconds.
const hookTimeout, wakeTimeout = 10, 86400

func (k hook) path() path { return path{"hooks", k.event} }

// handler is the hook as Claude Code's settings hold it. The command is for a
// POSIX shell, which on Windows is Git Bash.
func (k hook) handler(s Server) map[string]any {
	command := proc.ShellLine([]string{filepath.ToSlash(s.Program), "hook"})
	if s.Home != "" {
		command = home.Env + "=" + proc.ShellLine([]string{s.Home}) + " " + command
	}
	if k.wakes {
		return map[string]any{"type": "command", "command": command + " --wake", "timeout": wakeTimeout, "asyncRewake": true}
	}
	return map[string]any{"type": "command", "command": command, "timeout": hookTimeout}
}

// hookProgram returns the program of a command shaped like those of
// [hook.handler], and otherwise "".
func hookProgram(command string) string {
	words, _ := shellquote.Split(command) // What does not split is not longrein's.
	if len(words) > 0 && strings.HasPrefix(words[0], home.Env+"=") {
		words = words[1:]
	}
	if len(words) > 1 && (slices.Equal(words[1:], []string{"hook"}) || slices.Equal(words[1:], []string{"hook", "--wake"})) {
		return filepath.FromSlash(words[0])
	}
	return ""
}

// find returns longrein's handlers for the event: those whose program is called
// longrein, or is one of those given.
func (k hook) find(f *file, programs ...string) (found []path) {
	for g := range f.getList(k.path()) {
		group := k.path().to(strconv.Itoa(g), "hooks")
		for i := range f.getList(group) {
			at := group.to(strconv.Itoa(i))
			program := hookProgram(f.getString(at.to("command")))
			if program != "" && (strings.TrimSuffix(filepath.Base(program), ".exe") == serverName || slices.Contains(programs, program)) {
				found = append(found, at)
			}
		}
	}
	return found
}

// setHooks leaves exactly one current handler on each event. previous is the
// program that was registered until now.
func setHooks(f *file, s Server, previous string) {
	for _, k := range hooks {
		want, found := k.handler(s), k.find(f, s.Program, previous)
		if len(found) == 0 {
			f.set(k.path().to(strconv.Itoa(len(f.getList(k.path())))), map[string]any{"hooks": []any{want}})
			continue
		}
		for _, key := range slices.Sorted(maps.Keys(want)) {
			f.set(found[0].to(key), want[key])
		}
		removeHandlers(f, found[1:])
	}
}

func removeHooks(f *file, previous string) {
	for _, k := range hooks {
		removeHandlers(f, k.find(f, previous))
	}
}

// removeHandlers also removes the groups and events that held nothing else.
func removeHandlers(f *file, handlers []path) {
	for _, at := range slices.Backward(handlers) {
		if list := at[:len(at)-1]; len(f.getList(list)) == 1 {
			at = list[:len(list)-1]
		}
		f.remove(at)
		f.removeIfEmpty(at[:2])
		f.removeIfEmpty(at[:1])
	}
}
