//go:build linux || darwin

package sandbox

import (
	"encoding/gob"
	"errors"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/longrein/longrein/internal/proc"
)

// A confined program starts in three steps, each of which executes the next. This binary
// is run with launchArg; the system's sandbox program; and, inside that, this binary with insideArg.
const (
	launchArg = "__sandbox"
	insideArg = "__confined"
	// exitNotRun is what a shell gives for a program that it cannot run.
	exitNotRun = 126
	// trialPassed is what a trial prints, since a sandbox program that ran nothing could also exit with 0.
	trialPassed = "confined"
)

// plan is all that the steps need to know.
type plan struct {
	// Launcher is the sandbox program and its arguments, up to the program that it is to run.
	Launcher []string
	// Probe is a file that could be created but for the sandbox.
	Probe  string
	Inside inside

	// Program is empty for a trial, which ends where it would be run.
	Program string
	Args    []string
	Dir     string
	Env     map[string]string
}

// Enter takes over the process if it was started to confine a program, and then
// never returns. Otherwise it does nothing.
func Enter() {
	if len(os.Args) != 3 || os.Args[1] != launchArg && os.Args[1] != insideArg {
		return
	}
	// Restrictions are a thread's own, and the program inherits those of the thread that executes it.
	runtime.LockOSThread()
	step := launch
	if os.Args[1] == insideArg {
		step = runInside
	}
	if err := step(os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "longrein's sandbox:", err)
		os.Exit(exitNotRun)
	}
	os.Exit(0)
}

// launch passes the plan on as an open file, since its folder is hidden inside.
func launch(planPath string) error {
	fd, err := unix.Open(planPath, unix.O_RDONLY, 0)
	if err != nil {
		return fmt.Errorf("open %s: %w", planPath, err)
	}
	_ = os.Remove(planPath) // It holds the environment. If this fails, release removes it.
	file := os.NewFile(uintptr(fd), planPath)
	defer file.Close()
	var s plan
	if err := gob.NewDecoder(file).Decode(&s); err != nil { //nolint:gosec // Confine wrote it, where no task can.
		return err
	}
	if _, err := file.Seek(0, 0); err != nil {
		return err
	}
	image, err := imageInside()
	if err != nil {
		return err
	}
	err = syscall.Exec(s.Launcher[0], append(s.Launcher, image, insideArg, strconv.Itoa(fd)), os.Environ())
	return fmt.Errorf("cannot run %s: %w", follow(s.Launcher[0]).end, err)
}

func runInside(planFD string) error {
	fd, err := strconv.Atoi(planFD)
	if err != nil {
		return err
	}
	file := os.NewFile(uintptr(fd), "plan")
	var s plan
	if err := errors.Join(gob.NewDecoder(file).Decode(&s), file.Close()); err != nil {
		return err
	}
	if os.WriteFile(s.Probe, nil, 0o600) == nil {
		return errors.New("it did not deny a write that it must, so nothing was run")
	}
	if err := s.Inside.finish(); err != nil {
		return err
	}
	if err := os.Chdir(s.Dir); err != nil {
		return err
	}
	if s.Program == "" {
		_, err := fmt.Print(trialPassed)
		return err
	}
	err = syscall.Exec(s.Program, s.Args, s.environ())
	return fmt.Errorf("cannot run %s: %w", s.Program, err)
}

func (s *plan) environ() (list []string) {
	env := map[string]string{}
	maps.Copy(env, s.Env)
	for name, value := range proc.Environ() {
		if strings.HasPrefix(name, ownPrefix) {
			env[name] = value
		}
	}
	env["PWD"] = s.Dir
	for _, name := range slices.Sorted(maps.Keys(env)) {
		list = append(list, name+"="+env[name])
	}
	return list
}

// useTemporary points the program at its own temporary directory.
func (s *plan) useTemporary(dir string) {
	s.Env["TMPDIR"] = dir
	for _, name := range []string{"TMP", "TEMP", "XDG_RUNTIME_DIR"} {
		if s.Env[name] != "" {
			s.Env[name] = dir
		}
	}
}
