// Package sandbox confines a tree of processes to what a [Policy] allows: with
// bubblewrap and Landlock on Linux, and with sandbox-exec on macOS.
//
// [Confine] rewrites a [proc.Spec], so the tree is still started and ended by proc.
// A program that uses this package must call [Enter] first thing in main.
package sandbox

import (
	"os"
	"path/filepath"
	"slices"
)

// Policy says what a confined tree may do with files. What it does not name can be read,
// but not written. Every path is absolute. Where one lies inside another, the inner one decides.
type Policy struct {
	// Writable is the folders and files that may be written. One that is missing is passed over.
	Writable []string
	// Protected is the paths that cannot be changed, replaced, renamed or, if they are missing, created.
	// The same holds for each symbolic link on the way to one, and for what it leads to.
	Protected []string
	// Throwaway is the folders that look as they are and seem writable, but whose changes are lost.
	// One that is missing is created. Where a folder holds a great deal, what is large or lies deep
	// can only be read or replaced. macOS has no such folders, and there they are really written.
	Throwaway []string
	// Hidden is the paths that cannot be read.
	Hidden []string
	// Readable is the paths that can be read even inside a hidden or temporary folder.
	Readable []string
	// Dir is where the program starts. It can always be read.
	Dir string
	// Scratch is a private directory of the task. It is hidden, and holds the tree's temporary directory.
	Scratch string
}

// MayWrite reports whether a confined tree can write to path, which may be relative to Dir.
func (p Policy) MayWrite(path string) bool {
	if !filepath.IsAbs(path) {
		path = p.Dir + string(filepath.Separator) + path // Join would drop a ".." that follows a link.
	}
	path = follow(path).end
	switch top, access := p.layout().find(path); access {
	case writable, throwaway:
		return true
	case temporary:
		// What the machine has there is either read-only, or not the file that the tree would write.
		return !exists(entryOf(top, path))
	default:
		return false
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func existing(paths []string) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !exists(follow(path).end) })
}
