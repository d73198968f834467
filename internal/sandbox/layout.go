package sandbox

import (
	"path/filepath"
)

// access is what a tree may do with a path, and with all that is under it.
type access int

const (
	readOnly access = iota
	writable
	throwaway
	hidden
	// temporary is a folder of the machine in whose place the tree has one of its own.
	temporary
	// emptied is a folder of the machine's services, of which the tree sees only what it needs.
	emptied
)

// replaced reports whether what the machine has there is out of the tree's sight.
func (a access) replaced() bool { return a == hidden || a == temporary || a == emptied }

// layout gives the access of paths, none of which leads through a symbolic link. Any other
// path has that of the nearest one above it.
type layout map[string]access

// layout applies the lists in turn, so the stricter wins where two name the same path.
func (p Policy) layout() layout {
	l := layout{}
	l.set(temporary, temporaryDirs()...)
	l.set(emptied, serviceDirs()...)
	l.set(throwaway, p.Throwaway...)
	l.set(writable, existing(p.Writable)...)
	l.set(hidden, p.Scratch)
	l.set(hidden, p.Hidden...)
	for _, path := range append([]string{p.Dir}, p.Readable...) {
		path = follow(path).end
		if l.at(path).replaced() && l[path] != hidden {
			l[path] = readOnly
		}
	}
	for _, path := range p.Protected {
		path = follow(path).end
		if access := l.at(path); access == writable || access == throwaway {
			l[path] = readOnly
		}
	}
	return l
}

func (l layout) set(a access, paths ...string) {
	for _, path := range paths {
		if path != "" {
			l[follow(path).end] = a
		}
	}
}

// find returns the access of path, and the entry that gives it.
func (l layout) find(path string) (top string, a access) {
	for {
		a, named := l[path]
		if named || filepath.Dir(path) == path {
			return path, a
		}
		path = filepath.Dir(path)
	}
}

func (l layout) at(path string) access {
	_, a := l.find(path)
	return a
}
