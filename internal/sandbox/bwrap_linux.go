package sandbox

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/longrein/longrein/internal/proc"
)

// originals is where the real content of each throwaway folder can be read, under its own path.
const originals = "/dev/.originals"

// build plans the sandbox. It uses nothing that bubblewrap 0.8 lacks.
func (s *plan) build(bwrap string, p Policy, run runDir, held *placeholders) error {
	v := &view{layout: p.layout(), links: map[string]string{}}
	v.hideServices(s.Env)
	v.revealNeeded(p, s)
	if err := v.protect(p, held); err != nil {
		return err
	}
	s.Inside.Landlock = landlockVersion()
	if s.Inside.Landlock < landlockSocketFiles {
		v.hideBoundSockets()
	}
	s.useTemporary(v.temporaryDir())

	// A process is named after the file that was executed, even if that is a link.
	wrapper := run.file(proc.WrapperName)
	if err := os.Symlink(bwrap, wrapper); err != nil {
		return err
	}
	// With --die-with-parent, SIGTERM to bubblewrap would kill the tree before its grace is over.
	s.Launcher = []string{wrapper, "--unshare-user", "--unshare-pid", "--unshare-ipc", "--cap-drop", "ALL", "--chdir", "/"}
	if s.Inside.Landlock < landlockFiles {
		// Landlock forbids mounts. Without it, a tree could leave its mounts behind in namespaces of its own.
		s.add("--disable-userns")
	}
	s.Inside.Pinned = v.pinned
	if len(v.pinned) > 0 {
		s.add("--cap-add", "CAP_SYS_ADMIN") // for [inside.finish], which drops it
	}
	for _, dir := range held.dirs {
		s.add("--lock-file", dir)
	}
	return s.mountAll(v, run)
}

func (s *plan) add(args ...string) { s.Launcher = append(s.Launcher, args...) }

func (s *plan) mountAll(v *view, run runDir) error {
	if v.at("/") == writable {
		s.add("--bind", "/", "/")
		s.Inside.Writable = append(s.Inside.Writable, "/")
	} else {
		s.add("--ro-bind", "/", "/")
	}
	// Root needs no capability to write the kernel's settings.
	s.add("--dev", "/dev", "--proc", "/proc", "--ro-bind", "/proc/sys", "/proc/sys")
	s.Inside.Writable = append(s.Inside.Writable, "/dev", "/proc")

	var seal []string // folders to make read-only once all that is inside them has been mounted
	for _, path := range v.paths() {
		if path == "/" || !exists(path) {
			continue
		}
		switch v.layout[path] {
		case readOnly:
			s.add("--ro-bind", path, path)
		case writable:
			s.add("--bind", path, path)
			s.Inside.Writable = append(s.Inside.Writable, path)
		case throwaway:
			s.mountThrowaway(path)
		case temporary:
			if err := s.mountTemporary(path, run); err != nil {
				return err
			}
		case hidden, emptied:
			if v.at(filepath.Dir(path)).replaced() {
				continue
			}
			seal = append(seal, s.cover(path, path)...)
			if slices.ContainsFunc(s.Inside.Throwaway, func(dir string) bool { return within(dir, path) }) {
				seal = append(seal, s.cover(path, originals+path)...)
			}
		}
	}
	for link, target := range v.links {
		if v.at(link).replaced() {
			s.add("--symlink", target, link)
		}
	}
	for _, dir := range seal {
		s.add("--remount-ro", dir)
	}
	return nil
}

// cover puts an empty folder, or a file that cannot be opened, at place. It returns the folder.
func (s *plan) cover(path, place string) (dirs []string) {
	if isDir(path) {
		s.add("--tmpfs", place)
		return []string{place}
	}
	s.add("--ro-bind", os.DevNull, place)
	return nil
}

func (s *plan) mountThrowaway(dir string) {
	if !isDir(dir) {
		s.add("--ro-bind", dir, dir)
		return
	}
	s.add("--ro-bind", dir, originals+dir, "--tmpfs", dir)
	s.Inside.Throwaway = append(s.Inside.Throwaway, dir)
	s.Inside.Writable = append(s.Inside.Writable, dir)
}

// mountTemporary keeps temporary files on disk, since a build can make more of them than memory holds.
func (s *plan) mountTemporary(dir string, run runDir) error {
	s.Inside.Writable = append(s.Inside.Writable, dir)
	if within("/dev", dir) {
		s.add("--tmpfs", dir)
		return nil
	}
	own := run.file(filepath.Join("tmp", dir))
	s.add("--bind", own, dir)
	return os.MkdirAll(own, 0o700)
}
