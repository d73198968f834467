package acp

import (
	"runtime"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
)

// forbids reports whether a call would write where the sandbox does not let it.
func (s *session) forbids(c *call) bool {
	return s.confined() && c.edits() && slices.ContainsFunc(c.paths, func(path string) bool { return !s.policy.MayWrite(path) })
}

// wasRefused reports whether a call failed because of the sandbox, or of the agent's own rules.
func (s *session) wasRefused(c *call) bool {
	return s.forbids(c) || c.exitCode == nil && matches(s.profile.Refused, c.output)
}

// refusedWrite returns the line in which a command says that the sandbox stopped a write, if there is one.
// The kernel tells nobody else.
func (s *session) refusedWrite(entry api.Entry) string {
	if !s.confined() || entry.Type != api.EntryCommand {
		return ""
	}
	refusal := "read-only file system"
	if runtime.GOOS == "darwin" {
		refusal = "operation not permitted"
	}
	failed := entry.Failed || entry.ExitCode != nil && *entry.ExitCode != 0
	for line := range strings.Lines(entry.Output) {
		line = strings.TrimSpace(line)
		lower := strings.ToLower(line)
		// A command that succeeded may only have printed those words, unless they end an error's line.
		if strings.HasSuffix(lower, ": "+refusal) || failed && strings.Contains(lower, refusal) {
			return line
		}
	}
	return ""
}
