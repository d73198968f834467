package api

import "time"

// NoticeEvent is a sort of news that a target may ask for.
type NoticeEvent string

// The events.
const (
	OnEnded    NoticeEvent = "ended"    // a whole job has ended, in any way, or a routine has
	OnFailed   NoticeEvent = "failed"   // a whole job has failed, or failures have paused a routine
	OnQuestion NoticeEvent = "question" // an agent has asked something
	OnStuck    NoticeEvent = "stuck"    // an agent has fallen silent, or a stop stays unconfirmed
)

// NoticeEvents lists them all.
func NoticeEvents() []NoticeEvent { return []NoticeEvent{OnEnded, OnFailed, OnQuestion, OnStuck} }

// The formats in which a target takes its notices.
const (
	FormatWebhook = "webhook" // a [Notice], signed as Standard Webhooks says
	FormatSlack   = "slack"
	FormatNtfy    = "ntfy"
	FormatCommand = "command" // a [Notice], on standard input
)

// Notice tells a person of something. It never holds a task's output.
type Notice struct {
	// Type is task.ended, task.failed, task.question, task.stuck, routine.paused, routine.ended or test.
	Type      string     `json:"type"`
	Timestamp time.Time  `json:"timestamp"`
	Data      NoticeData `json:"data"`
}

// NoticeData is about the task or the routine that a [Notice] tells of.
type NoticeData struct {
	ID          string `json:"id"`
	Name        string `json:"name,omitempty"`
	Title       string `json:"title"`
	Status      string `json:"status"`
	ErrorCode   string `json:"error_code,omitempty"`
	RoutineID   string `json:"routine_id,omitempty"`
	WorkspaceID string `json:"workspace_id"`
	// Headline says what has happened, in longrein's own words.
	Headline string `json:"headline"`
}

// TargetRequest adds a place for notices to go. It needs a URL or a command.
type TargetRequest struct {
	URL     string            `json:"url,omitempty" doc:"It is kept as a secret. With a key, its address must be public."`
	Format  string            `json:"format,omitempty" doc:"For a url: webhook, slack or ntfy. By default webhook, except at hooks.slack.com and at hosts whose name begins with ntfy."`
	Command string            `json:"command,omitempty" maxLength:"8192" doc:"A shell line, which gets each notice on standard input. Only on the socket."`
	Cwd     string            `json:"cwd,omitempty" maxLength:"4096" doc:"Where the command runs; by default the user's home."`
	Env     map[string]string `json:"env,omitempty" doc:"The command's environment, which is kept as a task's is."`
	On      []NoticeEvent     `json:"on,omitempty" maxItems:"16" doc:"Any of ended, failed, question and stuck; all by default. ended includes failures."`
}

// Target is a place that a workspace's notices go to.
type Target struct {
	ID          string        `json:"id"`
	Format      string        `json:"format" enum:"webhook,slack,ntfy,command"`
	Where       string        `json:"where" doc:"Only the URL's host, or the command's program."`
	On          []NoticeEvent `json:"on"`
	Pending     int           `json:"pending" doc:"Notices that are yet to arrive."`
	DeliveredAt *time.Time    `json:"delivered_at" doc:"When one last arrived."`
	FailedAt    *time.Time    `json:"failed_at,omitempty" doc:"When the last try failed, if it did."`
	Error       string        `json:"error,omitempty" doc:"Why."`
	Disabled    bool          `json:"disabled,omitempty" doc:"It answered 410 Gone, and gets nothing until a test arrives."`
	CreatedBy   string        `json:"created_by"`
	CreatedAt   time.Time     `json:"created_at"`
}

// TargetReply holds one target.
type TargetReply struct {
	Target Target `json:"target"`
	Secret string `json:"secret,omitempty" doc:"For a webhook that has just been added: what its signatures are made with. It is never shown again."`
	Output string `json:"output,omitempty" doc:"After the test of a command: the start of what it wrote."`
}
