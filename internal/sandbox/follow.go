package sandbox

import (
	"os"
	"path/filepath"
	"strings"
)

const (
	separator = string(filepath.Separator)
	// maxLinks is how many symbolic links Linux follows in one path.
	maxLinks = 40
)

// way is how the system gets to a path. None of its own paths leads through a link.
type way struct {
	links []string // the symbolic links that it follows
	end   string   // where it arrives, which need not exist
}

// follow resolves an absolute path. Unlike [filepath.EvalSymlinks] it names the links, and
// follows one whose target is missing, as a write would.
func follow(path string) way {
	w := way{end: separator}
	rest := strings.Split(path, separator)
	for len(rest) > 0 {
		next := filepath.Join(w.end, rest[0])
		rest = rest[1:]
		target, err := os.Readlink(next)
		if err != nil || len(w.links) == maxLinks {
			w.end = next
			continue
		}
		w.links = append(w.links, next)
		rest = append(strings.Split(target, separator), rest...)
		if filepath.IsAbs(target) {
			w.end = separator
		}
	}
	return w
}

// within reports whether path is dir or lies inside it.
func within(dir, path string) bool {
	return path == dir || strings.HasPrefix(path, strings.TrimSuffix(dir, separator)+separator)
}

// entryOf returns the entry of dir that holds path.
func entryOf(dir, path string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(path[len(dir):], separator), separator)
	return filepath.Join(dir, name)
}
