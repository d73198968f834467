package api

import "time"

// Daemon describes a running daemon.
type Daemon struct {
	Version   string         `json:"version"`
	PID       int            `json:"pid"`
	Home      string         `json:"home"`
	Node      string         `json:"node"`
	Database  string         `json:"database" doc:"Which database it uses, without credentials."`
	URL       string         `json:"url,omitempty" doc:"Where it serves TCP, if it does."`
	Flags     []string       `json:"flags,omitempty" doc:"Those of serve that it was started with. A restart keeps them."`
	OnDemand  bool           `json:"on_demand,omitempty" doc:"A command that needed it started it."`
	StartedAt time.Time      `json:"started_at"`
	Live      map[Status]int `json:"live,omitzero" doc:"The workspace's live tasks, by status."`

	Restrictions []Restriction `json:"restrictions,omitempty" doc:"What it has inherited that holds it back, and every task with it."`
}

// Restriction is something that holds a process back, such as a limit or a namespace.
type Restriction struct {
	Name   string `json:"name" example:"niceness"`
	Detail string `json:"detail" example:"niceness 10"`
	Level  int64  `json:"level" doc:"Of two with the same name, the tighter has the higher level."`
	Usual  bool   `json:"usual,omitempty" doc:"Every process in a container may have it."`
}

// ShutdownRequest asks the daemon to exit.
type ShutdownRequest struct {
	Force bool `json:"force,omitempty" doc:"Exit even while tasks run. Their processes are ended first."`
}

// Setting is one setting as it is in force.
type Setting struct {
	Key         string `json:"key"`
	Value       string `json:"value" doc:"A secret that is set reads as (set)."`
	Source      string `json:"source" doc:"default, config.toml, or the name of an environment variable."`
	Description string `json:"description"`
}
