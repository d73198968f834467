package api

import "time"

// Entry is one thing that an agent did, or that was said to it.
type Entry struct {
	N        int64     `json:"n" doc:"Counts from 1 within the task. It is 0 while the step is under way."`
	At       time.Time `json:"at"`
	Attempt  int       `json:"attempt"`
	Type     EntryType `json:"type" doc:"message, thought, command, edit, tool, plan, steer, question, answer, denied, setup or check. A later release may add more."`
	Text     string    `json:"text" doc:"What was said; or the command, the edit or the tool. Of a very long one, its two ends."`
	ExitCode *int      `json:"exit_code,omitempty" doc:"Of a command, if the agent gave it."`
	Output   string    `json:"output,omitempty" doc:"What a command or a tool gave. Of a long one, its two ends."`
	Paths    []string  `json:"paths,omitempty" doc:"The files that it concerns, relative to the task's directory if they lie in it."`
	Failed   bool      `json:"failed,omitempty" doc:"The command, edit or tool did not succeed."`
	CutOff   bool      `json:"cut_off,omitempty" doc:"It was still under way when the agent was ended."`
}

// EntryType says what an [Entry] records.
type EntryType string

// The types of entry.
const (
	EntryMessage  EntryType = "message"
	EntryThought  EntryType = "thought"
	EntryCommand  EntryType = "command"
	EntryEdit     EntryType = "edit"
	EntryTool     EntryType = "tool"
	EntryPlan     EntryType = "plan"
	EntrySteer    EntryType = "steer"
	EntryQuestion EntryType = "question"
	EntryAnswer   EntryType = "answer"
	EntryDenied   EntryType = "denied"
	EntrySetup    EntryType = "setup"
	EntryCheck    EntryType = "check"
)

// TranscriptRequest selects a page of a transcript. Its fields travel in the query.
type TranscriptRequest struct {
	After      int64   `query:"after" minimum:"0" doc:"Only entries whose n is greater."`
	Limit      int     `query:"limit" minimum:"1" maximum:"1000" doc:"At most this many; 200 by default. A page of large entries holds fewer."`
	WaitS      float64 `query:"wait_s" minimum:"0" maximum:"3600" doc:"With nothing to read yet, wait this long for an entry or for the task's end."`
	RunningTag string  `query:"running_tag" maxLength:"32" doc:"That of the page before. A wait then also ends when running is no longer what it was."`
}

// Transcript is a page of what an agent did. A step gets its entry when it ends, and an entry never changes.
type Transcript struct {
	Entries    []Entry `json:"entries"`
	NextAfter  int64   `json:"next_after" doc:"The after of the next page."`
	Total      int64   `json:"total" doc:"The n of the latest entry."`
	Skipped    int64   `json:"skipped" doc:"Entries before this page's first that are no longer kept."`
	Running    []Entry `json:"running" doc:"The steps that are under way now."`
	Writing    string  `json:"writing,omitempty" doc:"So much of a message as has no entry yet."`
	RunningTag string  `json:"running_tag" doc:"Changes when running does."`
	Done       bool    `json:"done" doc:"The task has ended and this page reaches the end of its transcript."`
}

// TranscriptSummary is the short view of what an agent did.
type TranscriptSummary struct {
	Commands       int            `json:"commands"`
	FailedCommands int            `json:"failed_commands"`
	LastFailed     *FailedCommand `json:"last_failed,omitempty"`
	Edits          int            `json:"edits"`
	Denials        int            `json:"denials"`
	Denied         []string       `json:"denied,omitempty" doc:"The last five things that were denied, a line each."`
}

// FailedCommand is a command that did not succeed.
type FailedCommand struct {
	Command     string `json:"command" doc:"On one line."`
	ExitCode    *int   `json:"exit_code,omitempty"`
	PassedLater bool   `json:"passed_later,omitempty" doc:"The same command then succeeded."`
}
