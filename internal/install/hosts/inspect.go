package hosts

import (
	"fmt"

	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/proc/which"
)

// Registration is what a host's settings say about longrein.
type Registration struct {
	Present bool
	Remote  bool // it names a URL, and nothing more is known
	Program string
	Home    string // "" for the default
	// Fault, if set, says why it cannot work. Setting the host up again mends it.
	Fault string
}

// Inspect reads the host's settings. It fails if they cannot be read.
func (h Host) Inspect() (Registration, error) {
	servers, hookFile, err := h.open()
	if err != nil {
		return Registration{}, err
	}
	r := Registration{
		Present: servers.get(h.entryPath()) != nil,
		Remote:  h.isRemote(servers),
		Program: h.registeredProgram(servers),
		Home:    servers.getString(h.entryPath().to("env", home.Env)),
	}
	if r.Present && !r.Remote {
		if _, err := which.Program(r.Program, "", h.env); err != nil {
			r.Fault = fmt.Sprintf("%s names a longrein that cannot be run: %v", h.file, err)
		} else if hookFile != nil {
			r.Fault = h.hookFault(hookFile, r.Program)
		}
	}
	return r, nil
}

func (h Host) hookFault(f *file, program string) string {
	for _, k := range hooks {
		found := k.find(f, program)
		if len(found) == 0 {
			return fmt.Sprintf("%s lacks longrein's %s hook", f.name, k.event)
		}
		if _, err := which.Program(hookProgram(f.getString(found[0].to("command"))), "", h.env); err != nil {
			return fmt.Sprintf("the %s hook in %s cannot be run: %v", k.event, f.name, err)
		}
	}
	return ""
}
