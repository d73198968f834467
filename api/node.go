package api

import "time"

// Node is a daemon that uses the database.
type Node struct {
	ID          string     `json:"id" doc:"What longrein.node holds in its home."`
	Name        string     `json:"name" doc:"The id and the machine's name."`
	Status      NodeStatus `json:"status" enum:"up,stopped,unreachable"`
	SeenAt      time.Time  `json:"seen_at"`
	This        bool       `json:"this" doc:"It is the node that answered."`
	PinnedTasks int        `json:"pinned_tasks" doc:"Live tasks, and unconfirmed stops, that wait for this node alone."`
}

// NodeStatus says whether a node holds its lease.
type NodeStatus string

// The statuses of a node.
const (
	NodeUp          NodeStatus = "up"          // its lease has not run out
	NodeStopped     NodeStatus = "stopped"     // its daemon exited cleanly
	NodeUnreachable NodeStatus = "unreachable" // it went silent, and may still be running its pinned tasks
)

// RetireReply says what became of a retired node's pinned tasks.
type RetireReply struct {
	Node           string `json:"node"`
	Failed         int    `json:"failed" doc:"Live tasks that are now failed, as worker_lost."`
	StopsConfirmed int    `json:"stops_confirmed"`
}
