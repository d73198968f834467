package hosts

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"time"

	"github.com/longrein/longrein/internal/files/durable"
	"github.com/longrein/longrein/internal/proc"
)

// Change is what is to happen to one file.
type Change struct {
	File  string `json:"file"`
	Edits []Edit `json:"edits"`
	// Command, if set, is the host's own command, which makes the edits.
	Command []string `json:"command,omitempty"`

	content string
}

// PlanSetup returns the changes that register longrein: none if it is up to
// date. It changes nothing, and fails if any of the host's files cannot be edited.
func (h Host) PlanSetup(s Server) ([]Change, error) {
	servers, hookFile, err := h.open()
	if err != nil {
		return nil, err
	}
	var args []string
	if servers.get(h.entryPath()) == nil { // The host's command cannot update an entry.
		args = []string{"mcp", "add-json", "--scope", "user", serverName, encodeJSON(h.newEntry(s), "", "")}
	}
	if hookFile != nil {
		setHooks(hookFile, s, h.registeredProgram(servers))
	}
	h.setEntry(servers, s)
	return h.changes(servers, hookFile, args)
}

// PlanRemoval is like [Host.PlanSetup], for taking longrein out again.
func (h Host) PlanRemoval() ([]Change, error) {
	servers, hookFile, err := h.open()
	if err != nil {
		return nil, err
	}
	if hookFile != nil {
		removeHooks(hookFile, h.registeredProgram(servers))
	}
	h.removeEntry(servers)
	return h.changes(servers, hookFile, []string{"mcp", "remove", "--scope", "user", serverName})
}

// open reads the host's files. hookFile is nil for a host without hooks.
func (h Host) open() (servers, hookFile *file, err error) {
	servers, err = open(h.file, h.ownsFile)
	if err == nil && h.hookFile != "" {
		hookFile, err = open(h.hookFile, false)
	}
	return servers, hookFile, err
}

func (h Host) registeredProgram(servers *file) string {
	return servers.getString(h.entryPath().to("command"))
}

// changes collects the edited files. args, if any, make the host's own command
// edit the list of servers.
func (h Host) changes(servers, hookFile *file, args []string) ([]Change, error) {
	changes := []Change{}
	for _, f := range []*file{servers, hookFile} {
		if f != nil && f.err != nil {
			return nil, f.err
		}
		if f == nil || len(f.edits) == 0 {
			continue
		}
		if err := f.checkWritable(); err != nil {
			return nil, err
		}
		change := Change{File: f.name, Edits: f.edits, content: f.bom + f.text}
		if f == servers && h.ownsFile && args != nil && h.command() != "" {
			change.Command = append([]string{h.command()}, args...)
			change.Edits = f.edits[:1] // It does no tidying.
		}
		changes = append(changes, change)
	}
	return changes, nil
}

// Apply makes planned changes. Each file is replaced whole or not at all.
func (h Host) Apply(ctx context.Context, changes []Change) error {
	for _, change := range changes {
		var err error
		if change.Command != nil {
			err = h.run(ctx, change.Command)
		} else {
			err = durable.Replace(change.File, []byte(change.content))
		}
		if err != nil {
			return fmt.Errorf("change %s: %w", change.File, err)
		}
	}
	return nil
}

func (h Host) run(ctx context.Context, argv []string) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.WaitDelay = time.Second
	for name, value := range h.env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	if said, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", proc.ShellLine(argv), err, bytes.TrimSpace(said))
	}
	return nil
}
