//go:build linux || darwin

package sandbox

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// seatbeltBase denies all but what programs need. Services that would run a program outside the
// sandbox, such as launchd's, Launch Services and Apple events, are not on its list.
const seatbeltBase = `(version 1)
(deny default)
(allow process-exec process-fork)
(allow signal process-info* (target same-sandbox))
(allow file-read* file-map-executable sysctl-read user-preference-read ipc-posix-sem ipc-posix-shm pseudo-tty)
(allow file-write-data file-ioctl
  (literal "/dev/null") (literal "/dev/zero") (literal "/dev/tty") (literal "/dev/ptmx") (literal "/dev/dtracehelper") (subpath "/dev/fd"))
(allow file-write* file-ioctl (require-all (regex #"^/dev/ttys[0-9]+$") (extension "com.apple.sandbox.pty")))
(allow iokit-open (iokit-registry-entry-class "RootDomainUserClient"))
(allow mach-lookup
  (global-name "com.apple.FSEvents")
  (global-name "com.apple.SecurityServer")
  (global-name "com.apple.SystemConfiguration.DNSConfiguration")
  (global-name "com.apple.SystemConfiguration.configd")
  (global-name "com.apple.bsd.dirhelper")
  (global-name "com.apple.logd")
  (global-name "com.apple.networkd")
  (global-name "com.apple.ocspd")
  (global-name "com.apple.system.logger")
  (global-name "com.apple.system.notification_center")
  (global-name "com.apple.system.opendirectoryd.libinfo")
  (global-name "com.apple.system.opendirectoryd.membership")
  (global-name "com.apple.trustd")
  (global-name "com.apple.trustd.agent"))
(allow system-socket)
(allow network-bind network-inbound (local ip))
(allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))
`

// profile is a profile for sandbox-exec, in which the last rule that matches decides.
// Paths are its parameters, so none can be read as a part of it.
type profile struct {
	rules []string
	paths []string
}

// seatbeltArgs returns the arguments of sandbox-exec. It is built on Linux too, to be tested there.
func seatbeltArgs(p Policy, tmp, image string) (args []string) {
	l := p.layout()
	l.set(writable, tmp)
	l.set(readOnly, image)

	var f profile
	for _, path := range l.paths() {
		switch l[path] {
		case writable, throwaway:
			f.rule("allow file-read* file-write*", "subpath", path)
		case readOnly:
			f.rule("allow file-read*", "subpath", path)
			f.rule("deny file-write*", "subpath", path)
		case hidden:
			f.rule("deny file-read* file-write*", "subpath", path)
		}
	}
	for _, path := range l.paths() {
		for _, dir := range above(path) {
			if l[path] != hidden && l.at(dir) == hidden {
				f.rule("allow file-read-metadata", "literal", dir) // A path is resolved one folder at a time.
			}
		}
	}
	for _, path := range slices.Concat(p.Protected, p.Hidden, p.Writable) {
		f.holdInPlace(l, follow(path))
	}
	f.rule("allow network-bind network-inbound network-outbound", "subpath", follow(tmp).end)

	for i, path := range f.paths {
		args = append(args, "-D", fmt.Sprintf("P%d=%s", i, path))
	}
	return append(args, "-p", seatbeltBase+strings.Join(f.rules, "\n"))
}

// holdInPlace keeps a path where its rules name it: no link or folder on the way can be removed or renamed.
func (f *profile) holdInPlace(l layout, w way) {
	for _, step := range append(w.links, w.end) {
		for _, path := range append(above(step), step) {
			if access := l.at(path); access != writable && access != throwaway {
				continue
			}
			switch {
			case slices.Contains(w.links, path) || isDir(path):
				f.rule("deny file-write-unlink", "literal", path)
			case !exists(path) && l.at(w.end) == readOnly:
				f.rule("deny file-write-create", "literal", path) // It could be made a link to somewhere else.
			}
		}
	}
}

func (f *profile) rule(action, filter, path string) {
	if !slices.Contains(f.paths, path) {
		f.paths = append(f.paths, path)
	}
	rule := fmt.Sprintf(`(%s (%s (param "P%d")))`, action, filter, slices.Index(f.paths, path))
	if !slices.Contains(f.rules, rule) {
		f.rules = append(f.rules, rule)
	}
}

// above returns the folders that hold path, from the outermost.
func above(path string) (dirs []string) {
	for path != filepath.Dir(path) {
		path = filepath.Dir(path)
		dirs = append(dirs, path)
	}
	slices.Reverse(dirs)
	return dirs
}
