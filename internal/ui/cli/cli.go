// Package cli is the longrein command. It holds no rules of its own: it turns
// flags into calls on the client, and replies into text.
//
// Results go to standard output and everything else to standard error.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/install/launch"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/wire"
)

// exitCode ends the command with a code, when all has already been said.
type exitCode int

const (
	exitError      exitCode = 1
	exitUsage      exitCode = 2
	exitIncomplete exitCode = 3 // a task that was waited for did not complete
	exitPending    exitCode = 4 // a wait ended early, or a stop is not confirmed yet
)

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

// usageError is a command line that makes no sense.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// app is what every command shares.
type app struct {
	stdin          io.Reader
	stdout, stderr *stream
	now            func() time.Time
	json           bool
	organization   string
	// errorExit, if set, is the exit code after an error, in place of exitError.
	errorExit exitCode

	// These are set once the command line has been understood.
	flags               *pflag.FlagSet // those of the command that runs
	home                home.Dir
	transport           *launch.Transport // nil if a team's server is used instead of the home's daemon
	roundTripper        http.RoundTripper // that of client
	passiveRoundTripper http.RoundTripper // that of passive
	client              *client.Client    // starts the daemon if it must
	passive             *client.Client    // never does
}

// Main runs a command line and returns its exit code.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.

	a := &app{stdin: stdin, stdout: newStream(stdout), stderr: newStream(stderr), now: time.Now}
	root := a.root()
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	if a.transport.Mismatch() != "" {
		a.warn(a.transport.Mismatch())
	}
	if err == nil {
		err = a.stdout.err
	}

	if code, ok := errors.AsType[exitCode](err); ok || err == nil {
		return int(code)
	}
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	a.report(err)
	// Whatever fails before a command has connected is cobra's finding.
	if _, usage := errors.AsType[usageError](err); usage || a.client == nil && !errors.As(err, new(connectError)) {
		a.stderr.linef("Run %q for usage.", cmd.CommandPath()+" --help")
		return int(exitUsage)
	}
	return int(cmp.Or(a.errorExit, exitError))
}

// Commands returns the whole command tree, for describing it rather than running it.
func Commands() *cobra.Command {
	a := &app{stdout: newStream(io.Discard), stderr: newStream(io.Discard), now: time.Now}
	root := a.root()
	root.InitDefaultCompletionCmd()
	return root
}

// connectError is a fault in the environment, rather than in the command line.
type connectError struct{ error }

// connect prepares the clients. Nothing is dialled until a call is made.
func (a *app) connect() (err error) {
	a.home, err = home.Find()
	if err != nil {
		return connectError{fmt.Errorf("no home: %w", err)}
	}
	if server := os.Getenv(wire.EnvURL); strings.TrimSpace(server) == "" {
		a.transport = launch.NewTransport(a.home)
		a.roundTripper, a.passiveRoundTripper = a.transport, a.transport.Passive()
	} else {
		a.passiveRoundTripper, err = wire.ServerTransport(server, os.Getenv(wire.EnvAPIKey))
		if err != nil {
			return connectError{err}
		}
		a.roundTripper = launch.Patient(a.passiveRoundTripper)
	}
	a.organization = cmp.Or(a.organization, os.Getenv(wire.EnvOrganization))
	a.passive, err = client.New(client.Options{Transport: a.passiveRoundTripper, Organization: a.organization})
	if err != nil {
		return err
	}
	a.client, err = client.New(client.Options{Transport: a.roundTripper, Organization: a.organization})
	return err
}

// taskEnv is the environment that tasks run in. It is never sent to a server.
func (a *app) taskEnv() map[string]string {
	if a.transport == nil {
		return nil
	}
	return proc.CallerEnv()
}

// report prints an error. With --json, a refusal's body is the result as well.
func (a *app) report(err error) {
	if refusal, ok := errors.AsType[*api.Error](err); ok && a.json {
		a.stdout.json(refusal)
	}
	a.stderr.linef("%s %s", a.stderr.paint(red, "longrein:"), plainLines(a.explain(err)))
}

// forEach does something for each argument. One that fails is reported, and does not keep the rest from their turn.
func (a *app) forEach(ctx context.Context, args []string, do func(arg string) error) (exit error) {
	for _, arg := range args {
		switch err := do(arg); {
		case err == nil:
		case errors.As(err, new(exitCode)):
			exit = cmp.Or(exit, err)
		case ctx.Err() != nil:
			return err
		default:
			a.report(err)
			exit = exitError
		}
	}
	return exit
}

func (a *app) warn(warnings ...string) {
	for _, text := range warnings {
		a.stderr.linef("%s %s", a.stderr.paint(yellow, "longrein:"), plainLines(text))
	}
}

// hint suggests a next step to a person at a terminal.
func (a *app) hint(format string, args ...any) {
	if a.stderr.terminal && !a.json {
		a.stderr.line(a.stderr.paint(dim, plain(fmt.Sprintf(format, args...))))
	}
}

// result prints a reply: its JSON with --json, and otherwise what text writes.
func (a *app) result(reply any, text func()) {
	if a.json {
		a.stdout.json(reply)
	} else {
		text()
	}
}
