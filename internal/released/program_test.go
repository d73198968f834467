package released

import (
	"crypto/sha256"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/ui/cli"
)

func commands(f facts) { command(f, cli.Commands()) }

func command(f facts, cmd *cobra.Command) {
	path := cmd.CommandPath()
	f.add(path, "command")
	for n := range 4 {
		if cmd.Runnable() && !cmd.HasSubCommands() && cmd.ValidateArgs(slices.Repeat([]string{"x"}, n)) == nil {
			f.add(path, "takes %d arguments", n)
		}
	}
	for _, alias := range cmd.Aliases {
		f.add(path, "also %s", alias)
	}
	for _, flags := range []*pflag.FlagSet{cmd.LocalFlags(), cmd.InheritedFlags()} {
		flags.VisitAll(func(flag *pflag.Flag) {
			subject := path + " --" + flag.Name
			f.add(subject, "takes %s, by default %q", flag.Value.Type(), flag.DefValue)
			if flag.Shorthand != "" {
				f.add(subject, "also -%s", flag.Shorthand)
			}
			if flag.Annotations[cobra.BashCompOneRequiredFlag] != nil {
				f.add(path, "needs --%s", flag.Name)
			}
		})
	}
	for _, sub := range cmd.Commands() {
		command(f, sub)
	}
}

func settings(f facts) {
	for _, setting := range config.All() {
		f.add(setting.Name, "takes %s", setting.Type)
		for _, variable := range setting.Variables() {
			f.add(setting.Name, "also $%s", variable)
		}
		if setting.Secret {
			f.add(setting.Name, "is secret")
		}
		if setting.Restart {
			f.add(setting.Name, "needs a restart")
		}
	}
}

// A database that has had a migration never runs it again, so only its comments may change.
func migrations(f facts) {
	for _, file := range testkit.Must(filepath.Glob("../store/migrations/*.sql")) {
		var words []string
		for line := range strings.Lines(testkit.ReadFile(file)) {
			statement, _, _ := strings.Cut(line, "--")
			words = append(words, strings.Fields(statement)...)
		}
		f.add(filepath.Base(file), "sha256 %x", sha256.Sum256([]byte(strings.Join(words, " "))))
	}
}

// A dump stands for the data that users of a release hold, so it never changes.
func dumps(f facts) {
	for _, file := range testkit.Must(filepath.Glob(snapshots + "dumps/*/*")) {
		f.add(strings.TrimPrefix(filepath.ToSlash(file), snapshots), "sha256 %x", sha256.Sum256([]byte(testkit.ReadFile(file))))
	}
}
