// Package service has the system start a home's daemon at boot or login, with a
// systemd user unit or a launchd agent.
//
// The service is one more way to start the daemon, not its owner. It gives way
// to a daemon that already runs, restarts one that crashed, and leaves one that
// was stopped on purpose stopped.
package service

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"github.com/longrein/longrein/internal/files/durable"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/proc"
)

const (
	// restartDelay and stopPatience are in seconds.
	restartDelay = 10
	stopPatience = 90
)

// Options describes the daemon to start, and the user to start it for.
type Options struct {
	OS        string // as runtime.GOOS
	Program   string // an absolute path
	Home      string // longrein's
	Path      string // the daemon's PATH
	UserHome  string
	ConfigDir string // as os.UserConfigDir
	UID       int
}

// argv exits with 0 if a daemon already runs. "serve" alone would exit with 1,
// be tried again for ever, and so undo the next "daemon stop".
func (o Options) argv() []string {
	return []string{"/bin/sh", "-c", `"$0" daemon status >/dev/null 2>&1 || exec "$0" serve`, o.Program}
}

// name gives each home a service of its own.
func (o Options) name() string {
	if o.Home == filepath.Join(o.UserHome, filepath.Base(home.Default)) {
		return "longrein"
	}
	return fmt.Sprintf("longrein-%.4x", sha256.Sum256([]byte(o.Home)))
}

// Service is a definition for the system's service manager.
type Service struct {
	File    string
	Content string
	// Enable and Disable are the manager's commands. Neither stops a daemon.
	Enable, Disable [][]string
	// Note says when the manager starts the service.
	Note string

	loaded []string // if set, a command that succeeds when Enable's last is not needed
}

// New returns the service for a system.
func New(o Options) (Service, error) {
	switch o.OS {
	case "linux":
		return systemd(o), nil
	case "darwin":
		return launchd(o), nil
	case "windows":
		return Service{}, errors.New(`a service can be installed only on Linux and macOS. On Windows, have Task Scheduler run "longrein list" when you log on, which starts the daemon`)
	}
	return Service{}, errors.New(`a service can be installed only on Linux and macOS. Have this system run "longrein serve" when it starts`)
}

// ForUser returns the options for this user and this system. They lack the program.
func ForUser(home string) (o Options, err error) {
	o = Options{OS: runtime.GOOS, Home: home, Path: os.Getenv("PATH"), UID: os.Getuid()}
	o.UserHome, err = os.UserHomeDir()
	if err == nil {
		o.ConfigDir, err = os.UserConfigDir()
	}
	return o, err
}

// RebootAdvice says how to have a home's daemon started after a reboot, or is "" if its service is installed.
func RebootAdvice(home string) string {
	const trouble = "After a reboot nothing starts the daemon until the next longrein command, and runs are missed meanwhile. "
	o, _ := ForUser(home) // Without the user's folders, no service is found.
	s, err := New(o)
	if err != nil {
		return trouble + "To mend that: " + err.Error() + "."
	}
	if exists, _, _ := s.State(); exists {
		return ""
	}
	return trouble + `To mend that, run "longrein daemon install".`
}

// State reports whether the file exists, and whether it is up to date.
func (s Service) State() (exists, current bool, err error) {
	content, err := os.ReadFile(s.File)
	if errors.Is(err, fs.ErrNotExist) {
		return false, false, nil
	}
	return err == nil, string(content) == s.Content, err
}

// ErrManager is the error of a service manager that is missing or refuses. The
// file has been written or removed all the same.
var ErrManager = errors.New("the service manager could not be told")

// Install writes the file, and enables and starts the service.
func (s Service) Install(ctx context.Context) error {
	_, current, err := s.State()
	if err == nil && !current {
		err = durable.Replace(s.File, []byte(s.Content))
	}
	if err != nil {
		return err
	}
	if s.loaded != nil && run(ctx, s.loaded) == nil {
		return run(ctx, s.Enable[:len(s.Enable)-1]...)
	}
	return run(ctx, s.Enable...)
}

// Remove disables the service and removes its file.
func (s Service) Remove(ctx context.Context) error {
	disabled := run(ctx, s.Disable...) // systemd needs the file for this.
	if err := os.Remove(s.File); err != nil {
		return err
	}
	return disabled
}

func run(ctx context.Context, commands ...[]string) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for _, argv := range commands {
		if said, err := exec.CommandContext(ctx, argv[0], argv[1:]...).CombinedOutput(); err != nil {
			said = bytes.TrimSpace(said)
			if len(said) > 0 {
				err = errors.New(string(said))
			}
			return fmt.Errorf("%w: %s: %w", ErrManager, proc.ShellLine(argv), err)
		}
	}
	return nil
}
