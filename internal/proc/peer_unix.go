//go:build linux || darwin

package proc

import (
	"os"
	"slices"
	"syscall"
)

// maxAncestors ends a search that processes could keep going by starting others.
const maxAncestors = 1000

// PeerMarker returns the one of markers whose tree holds the process that made a connection
// to a Unix socket, or "" if none does or the system cannot tell. Of nested trees it is the innermost.
func PeerMarker(socket syscall.Conn, markers []string) (marker string) {
	if len(markers) == 0 {
		return ""
	}
	raw, err := socket.SyscallConn()
	if err != nil {
		return ""
	}
	_ = raw.Control(func(fd uintptr) { // It fails only once the connection is closed.
		marker = markerAbove(peerPID(int(fd)), markers)
		if marker != "" && peerGone(int(fd)) { // Its pid may have been another's by then.
			marker = ""
		}
	})
	return marker
}

// markerAbove looks at a process and then at its ancestors, since it may have shed its own marker.
// It stops at this process, which is part of none of its own trees, whatever started it.
func markerAbove(pid int, markers []string) string {
	p, err := inspect(pid)
	for range maxAncestors {
		if err != nil || p.pid == os.Getpid() {
			break
		}
		if i := slices.IndexFunc(markers, marksOf(p.pid).have); i >= 0 {
			return markers[i]
		}
		p, err = elder(p)
	}
	return ""
}

// elder returns the parent of a process or, where an orphan leaves its tree, the leader of its session.
func elder(p process) (process, error) {
	pid := p.parent
	if pid == 1 && !subreaper && p.session != p.pid {
		pid = p.session
	}
	above, err := inspect(pid)
	if err == nil && above.started > p.started { // That one has gone, and another has its pid.
		return process{}, errGone
	}
	return above, err
}
