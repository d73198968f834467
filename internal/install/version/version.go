// Package version says which build of longrein this is.
package version

import (
	"runtime/debug"
	"sync"
)

// unknown is the version of a build that was told nothing about its source: by
// "go run", with -buildvcs=false, or outside a git clone.
const unknown = "devel"

// stamped is set by the linker in packaged builds.
var stamped string

// String returns the version: the one stamped at link time, else the one that
// the Go tool recorded, else "devel".
func String() string {
	if stamped != "" {
		return stamped
	}
	return recorded()
}

// recorded is read once, since each reading parses the list of all modules, and every request sends the version.
var recorded = sync.OnceValue(func() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return unknown
})

// Differ reports whether two builds are known to be of different source. A
// "devel" build may be of any commit, so it differs from none.
func Differ(a, b string) bool { return a != b && a != unknown && b != unknown }
