package manual

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// ManName returns the name of a command's man page.
func ManName(cmd *cobra.Command) string { return strings.ReplaceAll(cmd.CommandPath(), " ", "-") }

// Man returns a command's man page, in the Markdown that md2man reads. Cobra's own
// pages list no subcommands, and give a flag's empty default in place of its value's name.
func Man(cmd *cobra.Command, date time.Time) string {
	p := &page{}
	fmt.Fprintf(p, "%% %q 1 %q longrein\n", strings.ToUpper(ManName(cmd)), date.Format(time.DateOnly))
	section := func(title, text string) {
		if text != "" {
			p.block("# " + title)
			p.block(text)
		}
	}
	usage, commands := cmd.UseLine(), ""
	for _, child := range cmd.Commands() {
		if child.IsAvailableCommand() {
			usage = cmd.CommandPath() + " COMMAND"
			commands += fmt.Sprintf("**%s**(1)\n: %s\n\n", ManName(child), prose(child.Short))
		}
	}
	section("NAME", ManName(cmd)+" - "+prose(cmd.Short))
	section("SYNOPSIS", code(usage))
	section("DESCRIPTION", description(cmd))
	section("COMMANDS", commands)
	var options strings.Builder
	for _, flags := range []*pflag.FlagSet{cmd.LocalFlags(), cmd.InheritedFlags()} {
		for _, row := range flagRows(flags) {
			fmt.Fprintf(&options, "%s\n: %s\n\n", row[0], row[1])
		}
	}
	section("OPTIONS", options.String())
	if cmd.HasExample() {
		p.block("# EXAMPLES")
		p.fenced("", examples(cmd))
	}
	if cmd.HasParent() {
		section("SEE ALSO", "**"+ManName(cmd.Parent())+"**(1)")
	}
	return p.String()
}
