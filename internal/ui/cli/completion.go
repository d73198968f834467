package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

// completeIDs offers the tasks in some statuses.
func (a *app) completeIDs(statuses string) cobra.CompletionFunc {
	return a.completeTasks(statuses, func(api.Task) bool { return true })
}

// completeAllowing offers the tasks that allow a control. statuses only narrows the search.
func (a *app) completeAllowing(action api.Action, statuses string) cobra.CompletionFunc {
	return a.completeTasks(statuses, func(t api.Task) bool { return t.Allows(action) })
}

// completeAgentTasks offers the tasks that have a thread and a transcript.
func (a *app) completeAgentTasks() cobra.CompletionFunc {
	return a.completeTasks("", func(t api.Task) bool { return words.IsAgentKind(t.Kind) })
}

// completeTasks never starts a daemon.
func (a *app) completeTasks(statuses string, wanted func(api.Task) bool) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		var page api.ListReply
		if a.connect() == nil {
			page, _ = a.passive.List(cmd.Context(), api.ListRequest{Status: statuses}) // With no daemon there is nothing to offer.
		}
		var offers []cobra.Completion
		taken := map[string]bool{"": true}
		for _, t := range page.Tasks {
			// A name stands for the newest task that has had it, which a list of only some statuses may lack.
			name := strings.ToLower(t.Name)
			hasName := !taken[name] && (statuses == "" || t.Live())
			taken[name] = true
			if !wanted(t) {
				continue
			}
			about := string(t.Status) + ": " + plain(t.Title)
			if hasName {
				offers = append(offers, cobra.CompletionWithDesc(t.Name, about))
			}
			offers = append(offers, cobra.CompletionWithDesc(t.ShortID, about))
		}
		return offers, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
	}
}

// offerTasks completes a flag's value with the tasks in some statuses.
func (a *app) offerTasks(cmd *cobra.Command, flag, statuses string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, a.completeIDs(statuses)) // fails only for an unknown flag
}

// offerKinds completes --kind with the daemon's kinds. It never starts a daemon.
func (a *app) offerKinds(cmd *cobra.Command) {
	complete := func(cmd *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		var kinds []string
		if a.connect() == nil {
			kinds, _ = a.passive.Kinds(cmd.Context()) // With no daemon there is nothing to offer.
		}
		return kinds, cobra.ShellCompDirectiveNoFileComp
	}
	_ = cmd.RegisterFlagCompletionFunc("kind", complete) // fails only for an unknown flag
}

// offer completes a flag's value from a list.
func offer[T ~string](cmd *cobra.Command, flag string, values ...T) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(asStrings(values), cobra.ShellCompDirectiveNoFileComp)) // fails only for an unknown flag
}

func asStrings[T ~string](values []T) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = string(value)
	}
	return texts
}
