package sandbox

import (
	"context"
	"fmt"
	"path/filepath"
)

// doWithout is the command that lets agents run where nothing can confine them.
const doWithout = "longrein config set agent.sandbox danger-full-access"

// UnavailableError says why this machine cannot confine a program.
type UnavailableError struct {
	Cause string
	// Fix is the command that mends it.
	Fix string
}

func (e *UnavailableError) Error() string {
	if e.Fix == doWithout {
		return fmt.Sprintf("%s. To let agents run with all your rights instead, run: %s", e.Cause, e.Fix)
	}
	return fmt.Sprintf("%s. To mend that, run: %s", e.Cause, e.Fix)
}

// Check makes a sandbox as [Confine] would for a caller with this environment, and sees that it denies
// a write. If the machine is at fault, the error is an [UnavailableError].
//
// It takes the caller's working directory for one that a task can write, unless that holds the home.
// [Policy.Check] need not guess.
func Check(ctx context.Context, env map[string]string) error {
	var p Policy
	if dir := env["PWD"]; filepath.IsAbs(dir) && !within(dir, env["HOME"]) {
		p.Writable = []string{dir}
	}
	return p.Check(ctx, env)
}
