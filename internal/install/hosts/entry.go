package hosts

import (
	"fmt"

	"github.com/longrein/longrein/internal/install/home"
)

// CodexHomeEnv names the directory of Codex's settings and login.
const CodexHomeEnv = "CODEX_HOME"

// Server says how a host is to start longrein. The directories are written into
// its settings because a host may pass on little of its environment.
type Server struct {
	Program   string // an absolute path
	Home      string // "" for the default
	CodexHome string // "" for the default
}

func (s Server) variables() []setting {
	return []setting{{home.Env, s.Home}, {CodexHomeEnv, s.CodexHome}}
}

func (h Host) entryPath() path { return path{h.servers, serverName} }

// newEntry is what a host that has no entry gets.
func (h Host) newEntry(s Server) map[string]any {
	entry := map[string]any{"command": s.Program, "args": []string{"mcp"}}
	for _, d := range h.defaults {
		entry[d.key] = d.value
	}
	for _, v := range s.variables() {
		if v.value != "" {
			entry["env"] = with(entry["env"], path{v.key}, v.value)
		}
	}
	return entry
}

// isRemote reports whether the user has pointed the entry at a URL.
func (h Host) isRemote(f *file) bool {
	return f.get(h.entryPath().to("url")) != nil || f.get(h.entryPath().to("httpUrl")) != nil
}

// setEntry adds the entry, or brings it up to date. It keeps what the user has
// added to it, such as variables, or flags after "mcp".
func (h Host) setEntry(f *file, s Server) {
	at, want := h.entryPath(), h.newEntry(s)
	switch {
	case f.get(at) == nil:
		f.set(at, want)
		return
	case h.isRemote(f):
		f.err = fmt.Errorf(`%s already has a server %q, at a URL. To replace it, first run "longrein setup %s --remove"`, f.name, serverName, h.Name)
		return
	}
	f.set(at.to("command"), s.Program)
	if f.get(at.to("args", "0")) != "mcp" {
		f.set(at.to("args"), want["args"])
	}
	for _, d := range h.defaults {
		if f.get(at.to(d.key)) == nil {
			f.set(at.to(d.key), d.value)
		}
	}
	for _, v := range s.variables() {
		if v.value == "" {
			f.remove(at.to("env", v.key))
		} else {
			f.set(at.to("env", v.key), v.value)
		}
	}
}

func (h Host) removeEntry(f *file) {
	if f.get(h.entryPath()) != nil {
		f.remove(h.entryPath())
		f.removeIfEmpty(path{h.servers})
	}
}
