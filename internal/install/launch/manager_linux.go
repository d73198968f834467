package launch

import (
	"bufio"
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/install/inherit"
	"github.com/longrein/longrein/internal/install/service"
	"github.com/longrein/longrein/internal/proc"
)

const (
	// managerPatience is how long a service manager has to begin the service.
	managerPatience = 5 * time.Second
	// begun is the line with which the service says that it is becoming the daemon.
	begun = "begun\n"
)

// handover is what a service is told on its standard input. The environment holds
// secrets, so it is in neither a command line nor a unit.
type handover struct {
	Home       string
	Identity   [2]uint64 // of the home
	Flags, Env []string
	Umask      int
}

func identity(path string) (id [2]uint64, err error) {
	var stat syscall.Stat_t
	err = syscall.Stat(path, &stat)
	return [2]uint64{uint64(stat.Dev), stat.Ino}, err //nolint:unconvert // Dev is narrower on some processors.
}

// spawnManaged has the user's systemd start the daemon, which so inherits nothing from
// this process. It returns what the daemon said, or "" if it was not started.
func spawnManaged(ctx context.Context, dir home.Dir, flags []string) (said string) {
	manager, found := service.UserManager()
	direct := command(dir, DetachedFlag, flags)
	if !found || insideTask() || direct.Path == proc.Image() {
		return ""
	}
	id, err := identity(string(dir))
	umask := syscall.Umask(0o077) // It can be read only by setting it.
	syscall.Umask(umask)
	var input bytes.Buffer
	if err != nil || gob.NewEncoder(&input).Encode(handover{string(dir), id, flags, direct.Env, umask}) != nil {
		return ""
	}
	report, reporter, err := os.Pipe()
	if err != nil {
		return ""
	}
	defer report.Close()
	argv := service.RunOnce(string(dir), direct.Path, "serve", "--"+TakeOverFlag)
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Env, cmd.Stdin, cmd.Stdout, cmd.WaitDelay = manager.Env, &input, reporter, time.Millisecond
	err = cmd.Start()
	_ = reporter.Close()
	if err != nil {
		return ""
	}
	defer func() { // It would stay for as long as the service, which does not need it.
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}()

	defer context.AfterFunc(ctx, func() { _ = report.Close() })()
	lines := bufio.NewReader(report)
	_ = report.SetReadDeadline(time.Now().Add(managerPatience)) // A pipe takes one.
	if first, _ := lines.ReadString('\n'); first != begun {
		return ""
	}
	_ = report.SetReadDeadline(time.Time{})
	// systemd keeps the pipe open until the service ends, as it does after anything but Ready.
	said, _ = lines.ReadString('\n')
	if strings.TrimSpace(said) != Ready {
		rest, _ := io.ReadAll(lines)
		said += string(rest)
	}
	return strings.TrimSpace(said)
}

// TakeOver is the step that a service manager runs: it reads a handover, and becomes
// the daemon. It returns only if it cannot.
func TakeOver(stdin io.Reader) error {
	var h handover
	if err := gob.NewDecoder(stdin).Decode(&h); err != nil {
		return fmt.Errorf("read the handover: %w", err)
	}
	// In a caller with mounts of its own, the same path may be another home.
	if id, err := identity(h.Home); err != nil || id != h.Identity {
		return errors.New("the service manager does not see the caller's home")
	}
	if err := os.Chdir(h.Home); err != nil {
		return err
	}
	syscall.Umask(h.Umask)
	inherit.Shed()
	// A caller that has given up has closed the pipe, and this ends the service.
	if _, err := os.Stdout.WriteString(begun); err != nil {
		return err
	}
	daemon := command(home.Dir(h.Home), DetachedFlag, append(h.Flags, "--"+ManagedFlag))
	return syscall.Exec(daemon.Path, daemon.Args, h.Env)
}
