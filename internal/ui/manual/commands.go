package manual

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Commands returns the reference of the command line.
func Commands(root *cobra.Command) string {
	p := newPage("Commands", description(root))
	var index [][]string
	for _, group := range root.Groups() {
		title := strings.TrimSuffix(group.Title, ":")
		for _, cmd := range root.Commands() {
			if cmd.GroupID == group.ID && cmd.IsAvailableCommand() {
				index = append(index, []string{title, link(code(cmd.Name()), cmd.CommandPath()), prose(cmd.Short)})
				title = ""
			}
		}
	}
	p.table(index, "Group", "Command", "Does")
	p.block("Every command takes `--help`, and these:")
	p.flags(root.PersistentFlags())
	p.block("With no command:")
	p.flags(root.LocalNonPersistentFlags())

	for _, cmd := range Flatten(root)[1:] {
		p.block(strings.Repeat("#", len(strings.Fields(cmd.CommandPath()))) + " " + cmd.CommandPath())
		p.block(description(cmd))
		if len(cmd.Aliases) > 0 {
			p.block("Also called " + codes(cmd.Aliases) + ".")
		}
		if !cmd.HasAvailableSubCommands() {
			p.fenced("text", cmd.UseLine())
		}
		p.flags(cmd.LocalFlags())
		p.fenced("sh", examples(cmd))
	}
	return p.String()
}

// Flatten lists a command and all that help shows beneath it, parents first.
func Flatten(cmd *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{cmd}
	for _, child := range cmd.Commands() {
		if child.IsAvailableCommand() {
			all = append(all, Flatten(child)...)
		}
	}
	return all
}

// description returns a command's help as Markdown. What is indented there is code.
func description(cmd *cobra.Command) string {
	var blocks []string
	for block := range strings.SplitSeq(strings.Trim(cmp.Or(cmd.Long, cmd.Short+"."), "\n"), "\n\n") {
		if strings.TrimLeft(block, " \t") != block {
			block = "```\n" + strings.ReplaceAll(block, "\t", "") + "\n```"
		} else {
			block = prose(block)
		}
		blocks = append(blocks, block)
	}
	return strings.Join(blocks, "\n\n")
}

func examples(cmd *cobra.Command) string {
	return strings.TrimSpace(strings.ReplaceAll(cmd.Example, "\n  ", "\n"))
}

func (p *page) flags(flags *pflag.FlagSet) { p.table(flagRows(flags), "Flag", "Meaning") }

// flagRows returns each flag as it is typed, and its meaning.
func flagRows(flags *pflag.FlagSet) (rows [][]string) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden || flag.Name == "help" {
			return
		}
		value, usage := pflag.UnquoteUsage(flag)
		name := strings.TrimSpace("--" + flag.Name + " " + value)
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		usage = prose(usage)
		if !slices.Contains([]string{"", "0", "false", "[]"}, flag.DefValue) {
			usage += " (default " + code(flag.DefValue) + ")"
		}
		rows = append(rows, []string{code(name), usage})
	})
	return rows
}
