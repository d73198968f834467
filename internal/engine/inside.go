package engine

import (
	"net"

	"github.com/longrein/longrein/internal/proc"
)

// Inside names the task that a process is part of. At most one of its fields is set.
type Inside struct {
	Command string
	Sealed  string
}

// Inside asks the system which of this node's tasks made a connection to the socket, if any did.
func (e *Engine) Inside(conn net.Conn) Inside {
	socket, ok := conn.(*net.UnixConn)
	if !ok {
		return Inside{}
	}
	var markers []string
	e.eachAttempt(func(a *attempt) {
		if a.kind.RunsPrograms {
			markers = append(markers, a.Marker())
		}
	})
	switch a := e.attemptWith(proc.PeerMarker(socket, markers)); {
	case a == nil:
	case a.kind.Sealed:
		return Inside{Sealed: a.task.ID}
	case a.kind.TakesChildren:
		return Inside{Command: a.task.ID}
	}
	return Inside{}
}
