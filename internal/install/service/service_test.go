package service

import (
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const awkward = `/a b/"c"\d/100%h/$HOME/<長&>`

func options(t *testing.T, goos string) Options {
	t.Helper()
	return Options{OS: goos, Program: awkward + "/longrein", Home: awkward, Path: "/bin:" + awkward, UserHome: t.TempDir(), ConfigDir: t.TempDir(), UID: 501}
}

func TestUnitIsEscapedAndValid(t *testing.T) {
	s := systemd(options(t, "linux"))
	for _, want := range []string{
		`exec \"$$0\" serve" "/a b/\"c\"\\d/100%%h/$$HOME/<長&>/longrein"` + "\n",
		`Environment="LONGREIN_HOME=/a b/\"c\"\\d/100%%h/$HOME/<長&>"` + "\n",
	} {
		if !strings.Contains(s.Content, want) {
			t.Errorf("no %s in:\n%s", want, s.Content)
		}
	}
	if _, err := exec.LookPath("systemd-analyze"); err != nil {
		t.Skip("there is no systemd-analyze to verify the unit")
	}
	file := filepath.Join(t.TempDir(), filepath.Base(s.File))
	if err := os.WriteFile(file, []byte(s.Content), 0o600); err != nil {
		t.Fatal(err)
	}
	if said, err := exec.CommandContext(t.Context(), "systemd-analyze", "verify", file).CombinedOutput(); err != nil || strings.Contains(string(said), "longrein") {
		t.Errorf("%v\n%s", err, said)
	}
}

func TestAgentHoldsItsValuesExactly(t *testing.T) {
	o := options(t, "darwin")
	var got struct {
		Arguments []string `xml:"dict>array>string"`
		Variables []string `xml:"dict>dict>string"`
	}
	if err := xml.Unmarshal([]byte(launchd(o).Content), &got); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(got.Arguments, o.argv()) || !slices.Equal(got.Variables, []string{o.Home, o.Path}) {
		t.Errorf("got %q", got)
	}
}

func TestEachHomeHasItsOwnService(t *testing.T) {
	usual, other := Options{UserHome: "/u", Home: filepath.Join("/u", ".longrein")}, Options{UserHome: "/u", Home: "/x"}
	if usual.name() != "longrein" || other.name() == usual.name() {
		t.Errorf("got %s and %s", usual.name(), other.name())
	}
}

func TestWindowsIsToldWhatToDo(t *testing.T) {
	if _, err := New(options(t, "windows")); err == nil || !strings.Contains(err.Error(), "Task Scheduler") {
		t.Errorf("got %v", err)
	}
}

func TestServicesLeaveTheDaemonUnthrottledAndItsCgroupsToItself(t *testing.T) {
	if !strings.Contains(launchd(options(t, "darwin")).Content, "<key>ProcessType</key><string>Interactive</string>") {
		t.Error("launchd would throttle the agent")
	}
	if !strings.Contains(systemd(options(t, "linux")).Content, "\nDelegate=yes\n") || !slices.Contains(RunOnce("/home", "true"), "--property=Delegate=yes") {
		t.Error("a unit does not delegate its cgroup")
	}
}

func TestDaemonIsNotMovedToWhereALogoutWouldEndIt(t *testing.T) {
	const login, desktop = "0::/user.slice/user-1000.slice/session-4.scope\n", "0::/user.slice/user-1000.slice/user@1000.service/app.slice/terminal.scope\n"
	if !outlastsManager(login, false) || outlastsManager(login, true) || outlastsManager(desktop, false) {
		t.Error("only a login that does not linger must keep its daemon")
	}
}

func TestAnotherHomeNeverReachesTheUsersManager(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_RUNTIME_DIR", "")
	if manager, found := UserManager(); found {
		t.Errorf("found %v", manager)
	}
}
