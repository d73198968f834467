package cli

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/longrein/longrein/api"
)

// explain is an error as it reads on the command line. A server speaks of a request's fields and of UTC,
// but its reader typed flags, and has a clock of their own.
func (a *app) explain(err error) string {
	refusal, ok := errors.AsType[*api.Error](err)
	if !ok || a.flags == nil {
		return err.Error()
	}
	return strings.Replace(err.Error(), refusal.Message, inFlags(a.flags, refusal.Message), 1)
}

// inFlags rewords a server's message for a command that has these flags.
func inFlags(flags *pflag.FlagSet, message string) string {
	var subject string
	if m := regexp.MustCompile(`^(?:input\.)?(?:review\.)?([a-z][a-z0-9_]*)(?:\[(\d+)\])?(?:\.(?:id|when))?: `).FindStringSubmatch(message); m != nil {
		index, _ := strconv.Atoi(m[2]) // 0 for none
		subject = typedAs(flags, m[1], index)
		message = message[len(m[0]):]
	}
	if subject != "" {
		subject += ": "
	}
	return subject + rewordTerms(flags, message)
}

// failureText is why a task failed. Only a message that is all longrein's own is reworded: others may quote a program.
func (a *app) failureText(failure *api.Failure) string {
	if failure.Code == api.FailBudget && a.flags != nil {
		return rewordTerms(a.flags, failure.Message)
	}
	return failure.Message
}

func rewordTerms(flags *pflag.FlagSet, text string) string {
	// The first choice passes over what is quoted, which is the user's own text.
	terms := regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\d{4}-\d\d-\d\dT[\d:.]+Z|[Uu]se (?:again|after)\b|as (?:an )?independent(?: task)?|as continue|leave [a-z_]+ out|(?:give|with) worktree\b|[\w./~-]*\w`)
	return terms.ReplaceAllStringFunc(text, func(term string) string { return reword(flags, term) })
}

// typedAs names the flag or the argument that a field was given by. It is "" for an id, which the message names itself.
func typedAs(flags *pflag.FlagSet, field string, index int) string {
	switch field {
	case "id", "ids", "request_id", "additional_request_ids":
		return ""
	case "after":
		return afterFlagAt(flags, index)
	case "argv":
		if flags.Changed("shell") {
			return "--shell"
		}
		if index > 0 {
			return "argument " + strconv.Itoa(index)
		}
		return "PROGRAM"
	case "value": // what a review is of
		for _, name := range []string{"base", "commit"} {
			if flags.Changed(name) {
				return "--" + name
			}
		}
	case "in":
		if flags.Changed("task") {
			return "--task"
		}
	case "output_path":
		if flags.Changed("out") {
			return "--out"
		}
	case "prompt":
		return "the prompt"
	case "text", "url":
		return strings.ToUpper(field)
	case "content", "content_base64":
		return "FILE"
	}
	return cmp.Or(flagFor(flags, field), field)
}

// afterFlagAt returns the flag that gave one of a request's dependencies.
func afterFlagAt(flags *pflag.FlagSet, index int) string {
	for _, after := range afterFlags {
		values, _ := flags.GetStringArray(after.name) // A command without the flag has none.
		index -= len(splitIDs(values))
		if index < 0 {
			return "--" + after.name
		}
	}
	return "--input-from"
}

// flagFor returns the flag that sets a field, or "" if the command has none.
func flagFor(flags *pflag.FlagSet, field string) string {
	switch field { // These are spoken of even by commands that do not have them.
	case "run_at":
		return "--at"
	case "parent_id":
		return "--parent"
	case "thread_id":
		return "--thread-id"
	case "max_cost_usd":
		return "--max-cost"
	case "deadline":
		field = "by"
	}
	for _, unit := range []string{"", "_s", "_usd", "_base64", "_id"} {
		name := strings.ReplaceAll(strings.TrimSuffix(field, unit), "_", "-")
		if flags.Lookup(name) != nil {
			return "--" + name
		}
	}
	return ""
}

// reword returns a word or a phrase of a message as the command line would say it.
func reword(flags *pflag.FlagSet, term string) string {
	if at, err := time.Parse(time.RFC3339, term); err == nil {
		return localTime(at)
	}
	parts := strings.Fields(term)
	switch {
	case strings.HasPrefix(term, `"`):
	case strings.HasSuffix(term, "se again"):
		return parts[0] + ` "longrein again"`
	case strings.HasSuffix(term, "se after"):
		return parts[0] + " --after"
	case term == "as continue":
		return "with --continue"
	case strings.HasSuffix(term, " worktree"):
		return parts[0] + " --worktree"
	case strings.HasPrefix(term, "as "):
		return "with --independent"
	case strings.HasPrefix(term, "leave "):
		return "leave " + cmp.Or(flagFor(flags, parts[1]), parts[1]) + " out"
	case term == "next_cursor":
		return "cursor"
	case strings.Contains(term, "_"):
		return cmp.Or(flagFor(flags, strings.TrimPrefix(term, "input.")), term)
	}
	return term
}
