package launch

import (
	"errors"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
	"golang.org/x/term"

	"github.com/longrein/longrein/internal/install/inherit"
)

// Detached makes a process outlive its caller's console.
func Detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
}

// startApart starts the daemon's command outside its caller's job, which would end it
// along with the caller.
//
// Some jobs let a process break away. Codex's does not, but a process belongs to the
// job of whichever is named as its parent, so the desktop's shell is named. With no
// desktop the daemon stays in the job, and reports that as a restriction.
func startApart(newCommand func() *exec.Cmd) error {
	if !inherit.InMortalJob() || insideTask() {
		return newCommand().Start()
	}
	if shell, err := openShell(); err == nil {
		defer windows.CloseHandle(shell) //nolint:errcheck // This process is about to exit.
		adopted := newCommand()
		adopted.SysProcAttr.ParentProcess = syscall.Handle(shell)
		if adopted.Start() == nil {
			return nil
		}
	}
	escaping := newCommand()
	escaping.SysProcAttr.CreationFlags |= windows.CREATE_BREAKAWAY_FROM_JOB
	if escaping.Start() == nil {
		return nil
	}
	return newCommand().Start()
}

// openShell opens the desktop's shell as a parent. A child gets its parent's token, so
// the shell must have the same user and rights as this process.
func openShell() (windows.Handle, error) {
	var pid uint32
	if _, err := windows.GetWindowThreadProcessId(windows.GetShellWindow(), &pid); err != nil {
		return 0, err
	}
	shell, err := windows.OpenProcess(windows.PROCESS_CREATE_PROCESS|windows.PROCESS_DUP_HANDLE|windows.PROCESS_QUERY_LIMITED_INFORMATION, false, pid)
	if err != nil {
		return 0, err
	}
	if err := checkSameRights(shell); err != nil {
		return 0, errors.Join(err, windows.CloseHandle(shell))
	}
	return shell, nil
}

func checkSameRights(process windows.Handle) error {
	var theirs windows.Token
	if err := windows.OpenProcessToken(process, windows.TOKEN_QUERY, &theirs); err != nil {
		return err
	}
	defer theirs.Close()
	ours := windows.GetCurrentProcessToken()
	theirUser, theirErr := theirs.GetTokenUser()
	ourUser, ourErr := ours.GetTokenUser()
	if err := errors.Join(theirErr, ourErr); err != nil {
		return err
	}
	if !theirUser.User.Sid.Equals(ourUser.User.Sid) || theirs.IsElevated() != ours.IsElevated() || isRestricted() {
		return errors.New("the shell has other rights")
	}
	return nil
}

// isRestricted reports whether this process may have a sandbox's token.
func isRestricted() bool {
	var token windows.Token
	if windows.OpenProcessToken(windows.CurrentProcess(), windows.TOKEN_QUERY, &token) != nil {
		return true
	}
	defer token.Close()
	restricted, _ := token.IsRestricted() // Its error is set whenever the answer is no.
	return restricted
}

// InForeground reports whether file is a console.
func InForeground(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }
