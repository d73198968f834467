package words

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/longrein/longrein/api"
)

// IsAgentKind reports whether the tasks of a kind are a coding agent's. Those kinds have one shape of input and result.
func IsAgentKind(kind string) bool { return kind == api.KindCodex || kind == api.KindAgent }

// AgentResult returns the result of an agent's task. It is empty for any other task, and before there is one.
func AgentResult(t api.Task) (result api.AgentResult) {
	if IsAgentKind(t.Kind) {
		_ = json.Unmarshal(t.Result, &result) // It may have none yet.
	}
	return result
}

// Agent returns the name of the agent that does a task, or "" if there is none, or the task came without the parts that say.
func Agent(t api.Task) string {
	if !IsAgentKind(t.Kind) {
		return ""
	}
	if t.Kind != api.KindAgent { // The kind has its agent's name.
		return t.Kind
	}
	var in struct {
		Agent string `json:"agent"`
	}
	_ = json.Unmarshal(t.Input, &in) // A list may leave inputs out.
	return cmp.Or(in.Agent, AgentResult(t).Agent)
}

// Kind is a task's kind, with its agent if the kind does not name that.
func Kind(t api.Task) string {
	if agent := Agent(t); agent != "" && agent != t.Kind {
		return t.Kind + ":" + agent
	}
	return t.Kind
}

// Work is the short view of what a task's agent did, a phrase for each line. The first has the counts.
// It is empty for a task with no transcript.
func Work(t api.Task) []string {
	result := AgentResult(t)
	did := result.Transcript
	if did == nil {
		return nil
	}
	lines := []string{counts(did, result.CostUSD)}
	if failed := did.LastFailed; failed != nil {
		how := Outcome(api.Entry{ExitCode: failed.ExitCode, Failed: true})
		if failed.PassedLater {
			how += ", and passed later"
		}
		lines = append(lines, fmt.Sprintf("last failed: %s (%s)", Inert(failed.Command), how))
	}
	for _, denied := range did.Denied {
		lines = append(lines, "denied: "+Inert(denied))
	}
	return lines
}

func counts(did *api.TranscriptSummary, costUSD *float64) string {
	text := Count(did.Commands, "command")
	if did.FailedCommands > 0 {
		text += fmt.Sprintf(" (%d failed)", did.FailedCommands)
	}
	if did.Edits > 0 {
		text += ", " + Count(did.Edits, "edit")
	}
	if did.Denials > 0 {
		text += ", " + Count(did.Denials, "denial")
	}
	if costUSD != nil {
		text += ", $" + Rough(*costUSD)
	}
	return text
}

// Outcome says how a step ended, or is "" if it has nothing to add to the step itself.
func Outcome(e api.Entry) string {
	switch {
	case e.CutOff:
		return "cut off"
	case e.ExitCode != nil && (*e.ExitCode != 0 || !e.Failed):
		return fmt.Sprintf("exit %d", *e.ExitCode)
	case e.Failed:
		return "failed"
	}
	return ""
}

// FollowUpCommand is the command that continues a task's thread, whichever its agent.
func FollowUpCommand(t api.Task) string { return "longrein agent --continue " + t.ShortID + " PROMPT" }
