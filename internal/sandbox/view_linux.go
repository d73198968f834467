package sandbox

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func temporaryDirs() []string { return []string{"/tmp", "/var/tmp", "/dev/shm"} }

func serviceDirs() []string { return []string{"/run", "/var/run"} }

// view is the files as one tree will see them. Each entry of its layout becomes a mount.
type view struct {
	layout

	links  map[string]string // the symbolic links that it needs, with their targets
	pinned []string          // the symbolic links that it must not replace
}

// temporaryDir returns a temporary folder that the policy has not taken for something else.
func (v *view) temporaryDir() string {
	for _, dir := range temporaryDirs() {
		if isDir(dir) && v.at(follow(dir).end) == temporary {
			return dir
		}
	}
	return "/tmp"
}

// hideServices empties the folder of the user's own services, wherever that is.
func (v *view) hideServices(env map[string]string) {
	dir := env["XDG_RUNTIME_DIR"]
	if !filepath.IsAbs(dir) || within(dir, env["HOME"]) {
		return
	}
	dir = follow(dir).end
	if _, named := v.layout[dir]; !named && v.at(dir) != hidden {
		v.layout[dir] = emptied
	}
}

// revealNeeded shows what the program needs of the folders that are replaced: whatever
// the policy, its command line or its environment names, and the settings for DNS.
func (v *view) revealNeeded(p Policy, s *plan) {
	for _, path := range slices.Concat([]string{p.Dir}, p.Writable, p.Throwaway, p.Readable) {
		way := follow(path)
		v.keepLinks(way)
		v.reveal(filepath.Dir(way.end), temporary)
	}
	needed := slices.Concat([]string{s.Program, "/etc/resolv.conf"}, s.Args, p.Protected)
	for _, name := range slices.Sorted(maps.Keys(s.Env)) {
		if !slices.Contains([]string{"TMPDIR", "TMP", "TEMP", "XDG_RUNTIME_DIR", "OLDPWD"}, name) {
			needed = append(needed, filepath.SplitList(s.Env[name])...)
		}
	}
	for _, path := range needed {
		if !filepath.IsAbs(path) {
			continue
		}
		info, err := os.Stat(path)
		if err != nil || !info.IsDir() && !info.Mode().IsRegular() {
			continue
		}
		way := follow(path)
		if v.at(way.end) != hidden {
			v.keepLinks(way)
			v.reveal(way.end, temporary, emptied)
		}
	}
	// On NixOS, the system's own programs and libraries are found through these.
	entries, _ := os.ReadDir("/run")
	for _, entry := range entries {
		if entry.Type() == os.ModeSymlink {
			v.keepLinks(way{links: []string{"/run/" + entry.Name()}})
		}
	}
}

// reveal makes path readable if it lies in a folder of one of these sorts. In a temporary folder it shows
// the whole entry that holds path, as a program needs its libraries and a directory its repository.
func (v *view) reveal(path string, sorts ...access) {
	top, access := v.find(path)
	if top == path || !slices.Contains(sorts, access) {
		return
	}
	if access == temporary {
		path = entryOf(top, path)
	}
	v.layout[path] = readOnly
}

func (v *view) keepLinks(w way) {
	for _, link := range w.links {
		if target, err := os.Readlink(link); err == nil {
			v.links[link] = target
			v.reveal(filepath.Dir(link), temporary)
		}
	}
}

// hideBoundSockets covers the socket files that are bound now, for a kernel whose Landlock cannot deny them.
func (v *view) hideBoundSockets() {
	table, _ := os.ReadFile("/proc/net/unix")
	for line := range strings.Lines(string(table)) {
		_, path, absolute := strings.Cut(strings.TrimSuffix(line, "\n"), " /")
		if !absolute {
			continue
		}
		path = follow("/" + path).end
		info, err := os.Lstat(path)
		if err != nil || info.Mode().Type() != os.ModeSocket || within("/dev", path) && !within("/dev/shm", path) {
			continue
		}
		if !v.at(path).replaced() {
			v.layout[path] = hidden
		}
	}
}
