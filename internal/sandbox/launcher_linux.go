package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/proc"
)

// systemDirs are searched first, wherever they are on the PATH, since no task's directory is among them.
var systemDirs = []string{"/usr/bin", "/bin", "/usr/local/bin"}

// findLauncher returns the bubblewrap on env's PATH. That runs unconfined, so it is never one that the task could have written.
func findLauncher(p Policy, env map[string]string) (string, error) {
	search := filepath.SplitList(env["PATH"])
	system := slices.DeleteFunc(slices.Clone(search), func(dir string) bool { return !slices.Contains(systemDirs, dir) })
	cause := fmt.Sprintf("agents are confined with bubblewrap, and there is no \"bwrap\" on the caller's PATH (%s)", env["PATH"])
	for _, dir := range append(system, search...) {
		if !filepath.IsAbs(dir) {
			continue
		}
		path, err := exec.LookPath(filepath.Join(dir, "bwrap"))
		if err != nil {
			continue
		}
		if !p.keepsWrites(path) {
			return follow(path).end, nil
		}
		cause = fmt.Sprintf("agents are confined with bubblewrap, and %s is not used, since the task could change it", path)
	}
	return "", &UnavailableError{Cause: cause, Fix: thisMachine.installCommand()}
}

func explain(bwrap, said string) error { return thisMachine.explain(bwrap, said) }

// machine is the top of a system's files.
type machine string

const thisMachine machine = ""

func (m machine) installCommand() string {
	for _, manager := range []string{"apt-get install", "dnf install", "zypper install", "pacman -S", "apk add"} {
		name, _, _ := strings.Cut(manager, " ")
		if exists(string(m)+"/usr/bin/"+name) || exists(string(m)+"/sbin/"+name) {
			return "sudo " + manager + " bubblewrap"
		}
	}
	return "sudo apt-get install bubblewrap"
}

// explain finds the cause of a trial's failure. said is what that printed.
func (m machine) explain(bwrap, said string) error {
	unavailable := func(cause, fix string) error {
		return &UnavailableError{Cause: fmt.Sprintf("%s cannot confine agents: %s (%s)", bwrap, cause, said), Fix: fix}
	}
	switch {
	case strings.Contains(said, "Unknown option"):
		return unavailable("this kernel needs bubblewrap 0.8 or later", m.installCommand())
	case m.setting("user/max_user_namespaces") == "0":
		return unavailable("user namespaces are off", setForGood("user.max_user_namespaces=15000"))
	case m.setting("kernel/unprivileged_userns_clone") == "0":
		return unavailable("user namespaces are off", setForGood("kernel.unprivileged_userns_clone=1"))
	case m.setting("kernel/apparmor_restrict_unprivileged_userns") == "1":
		return unavailable("AppArmor denies it user namespaces", allowInAppArmor(bwrap))
	default:
		return unavailable("it does not work here, as in a container that forbids namespaces", doWithout)
	}
}

func (m machine) setting(name string) string {
	value, _ := os.ReadFile(string(m) + "/proc/sys/" + name) // Most systems lack some of them.
	return strings.TrimSpace(string(value))
}

func setForGood(setting string) string {
	return "echo " + setting + " | sudo tee /etc/sysctl.d/99-user-namespaces.conf && sudo sysctl --system"
}

// allowInAppArmor lifts the restriction for bubblewrap alone.
func allowInAppArmor(bwrap string) string {
	const file = "/etc/apparmor.d/longrein-bwrap"
	text := fmt.Sprintf("abi <abi/4.0>, profile longrein-bwrap %q flags=(unconfined) { userns, }", bwrap)
	return proc.ShellLine([]string{"echo", text}) + " | sudo tee " + file + " && sudo apparmor_parser -r " + file
}

// keepsWrites reports whether a tree could change, for good, which file path names or what that holds.
func (p Policy) keepsWrites(path string) bool {
	l, way := p.layout(), follow(path)
	return slices.ContainsFunc(append(way.links, way.end), func(step string) bool { return l.at(step) == writable })
}
