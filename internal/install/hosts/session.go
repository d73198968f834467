package hosts

import (
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/longrein/longrein/internal/files/durable"
	"github.com/longrein/longrein/internal/install/home"
)

// Claude Code names its conversation to an MCP server only once, in the server's
// environment. After "/clear" or "/resume" it keeps the server but has another
// conversation, which only its hooks hear of. So the hook leaves that in a file,
// under the pid of the Claude Code that both are children of.

func sessionFile(dir home.Dir, pid int) string {
	return filepath.Join(dir.Sessions(), strconv.Itoa(pid))
}

// NoteSession is for a hook that has learned of a change of conversation.
func NoteSession(dir home.Dir, session string) error {
	pid, err := strconv.Atoi(os.Getenv("CLAUDE_PID"))
	if err != nil {
		return nil //nolint:nilerr // The host is not Claude Code.
	}
	return durable.Replace(sessionFile(dir, pid), []byte(session))
}

// FollowSession is for an MCP server. current returns its host's conversation
// now, or "" if the host does not say. Call done when the server ends.
func FollowSession(dir home.Dir) (current func() string, done func()) {
	first, path, started := os.Getenv("CLAUDE_CODE_SESSION_ID"), sessionFile(dir, os.Getppid()), time.Now()
	current = func() string {
		// An older file is from an earlier process with the same pid.
		if info, err := os.Stat(path); err == nil && first != "" && info.ModTime().After(started) {
			if session, err := os.ReadFile(path); err == nil {
				return string(session)
			}
		}
		return first
	}
	return current, func() { _ = os.Remove(path) }
}
