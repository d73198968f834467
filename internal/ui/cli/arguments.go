package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"
)

// arguments checks a command's arguments against their names. A name in brackets
// is optional, and a last one that ends in "..." may be repeated.
func arguments(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		repeats := len(names) > 0 && strings.Contains(names[len(names)-1], "...")
		switch {
		case len(args) < len(names) && !strings.HasPrefix(names[len(args)], "["):
			return usagef("%s needs %s", cmd.Name(), strings.TrimSuffix(names[len(args)], "..."))
		case len(args) > len(names) && !repeats:
			return usagef("%s does not take the argument %.40q", cmd.Name(), args[len(names)])
		}
		return nil
	}
}

// secretArguments is [arguments] for a command that may be given a secret, which its error must not repeat.
func secretArguments(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > len(names) {
			return usagef("%s has too many arguments: it takes %s", cmd.Name(), cmp.Or(strings.Join(names, " "), "none"))
		}
		return arguments(names...)(cmd, args)
	}
}

// parent makes a command that only holds others.
func parent(name, short string, children ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, RunE: needsChild}
	cmd.AddCommand(children...)
	return cmd
}

func needsChild(cmd *cobra.Command, _ []string) error {
	var names []string
	for _, child := range cmd.Commands() {
		names = append(names, child.Name())
	}
	return usagef("%s needs one of: %s", cmd.Name(), strings.Join(names, ", "))
}

// addCobrasOwn adds "help" and "completion". Left to themselves they answer a
// mistake with their help and exit code 0, which a shell would then evaluate.
func addCobrasOwn(root *cobra.Command, group string) {
	root.SetHelpCommandGroupID(group)
	root.SetCompletionCommandGroupID(group)
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "completion":
			cmd.Args, cmd.RunE = nil, needsChild
		case "help":
			cmd.Args = func(_ *cobra.Command, topic []string) error {
				_, _, err := root.Find(topic)
				return err
			}
		}
	}
}
