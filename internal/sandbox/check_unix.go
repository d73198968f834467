//go:build linux || darwin

package sandbox

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/longrein/longrein/internal/proc"
)

const checkTimeout = 30 * time.Second

// Check is [Check] for a task with this policy. It makes nothing in the policy's folders.
func (p Policy) Check(ctx context.Context, env map[string]string) error {
	launcher, err := findLauncher(p, env)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "longrein-sandbox")
	if err != nil {
		return fmt.Errorf("try the sandbox: %w", err)
	}
	defer os.RemoveAll(scratch)
	spec, release, err := confineWith(ctx, launcher, Policy{Dir: "/", Scratch: scratch}, proc.Spec{})
	if err != nil {
		return err
	}
	defer release()

	trial, cancel := context.WithTimeoutCause(ctx, checkTimeout, errors.New("it did not end within 30 s"))
	defer cancel()
	cmd := exec.CommandContext(trial, spec.Path, spec.Args[1:]...)
	var stdout, stderr bytes.Buffer
	cmd.Dir, cmd.Env, cmd.WaitDelay = spec.Dir, []string{}, time.Second
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err = cmd.Run()
	if err == nil && stdout.String() == trialPassed {
		return nil
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	err = cmp.Or(context.Cause(trial), err, errors.New("it ran nothing"))
	said := cmp.Or(strings.Join(strings.Fields(stderr.String()), " "), err.Error())
	return explain(launcher, fmt.Sprintf("%.300s", said))
}
