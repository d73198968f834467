package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/wire"
)

const maxSettingBytes = 64 << 10

type settingReply struct {
	Setting api.Setting `json:"setting"`
}

func (a *app) configCommand() *cobra.Command {
	list := func(cmd *cobra.Command, _ []string) error { return a.listSettings(cmd.Context()) }
	cmd := &cobra.Command{
		Use:   "config",
		Short: "List and change settings",
		Long: `List the settings in force, or change one in config.toml.

A key a.b is also LONGREIN_A_B in the daemon's environment, which wins over the file.
Secrets are never shown.`,
		Args: secretArguments(),
		RunE: list,
	}
	cmd.AddCommand(
		&cobra.Command{Use: "list", Aliases: []string{"ls"}, Short: "List the settings in force", Args: arguments(), RunE: list},
		a.settingCommand("get KEY", "Print one setting", secretArguments("KEY"), func(ctx context.Context, info config.Info, _ []string) error {
			setting, _, err := a.setting(ctx, info)
			if err == nil {
				a.result(settingReply{setting}, func() { a.stdout.line(plain(setting.Value)) })
			}
			return err
		}),
		a.settingCommand("set KEY VALUE", `Change a setting; a VALUE of "-" is read from standard input`, secretArguments("KEY", "VALUE"), a.setSetting),
		a.settingCommand("unset KEY", "Put a setting back to its default", secretArguments("KEY"), func(ctx context.Context, info config.Info, _ []string) error {
			if err := a.settings().Unset(info); err != nil {
				return err
			}
			return a.reportSetting(ctx, info)
		}),
		&cobra.Command{Use: "path", Short: "Print where config.toml is", Args: arguments(), Run: func(*cobra.Command, []string) {
			a.result(map[string]string{"path": a.home.Config()}, func() { a.stdout.line(a.home.Config()) })
		}},
	)
	return cmd
}

// settingCommand makes a command whose first argument names a setting.
func (a *app) settingCommand(use, short string, args cobra.PositionalArgs, run func(context.Context, config.Info, []string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Args: args,
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			for _, info := range config.All() {
				offers = append(offers, cobra.CompletionWithDesc(info.Name, info.Help))
			}
			return offers, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			info, err := config.Lookup(args[0])
			if err != nil {
				return err
			}
			return run(cmd.Context(), info, args[1:])
		},
	}
}

func (a *app) settings() *config.Config { return config.New(a.home, os.Getenv) }

// inForce returns the daemon's settings or, if none runs, those that one started
// from here would have.
func (a *app) inForce(ctx context.Context) (settings []api.Setting, running bool, err error) {
	if a.transport != nil { // A server shows its settings to nobody.
		settings, err = a.passive.Settings(ctx)
		if !errors.Is(err, client.ErrNoDaemon) {
			return settings, true, err
		}
	}
	settings, err = a.settings().List()
	return settings, false, err
}

func (a *app) setting(ctx context.Context, info config.Info) (setting api.Setting, running bool, err error) {
	settings, running, err := a.inForce(ctx)
	if i := slices.IndexFunc(settings, func(s api.Setting) bool { return s.Key == info.Name }); i >= 0 {
		return settings[i], running, nil
	}
	if err == nil && info.OnlyIfSet {
		return api.Setting{Key: info.Name, Source: config.FromDefault, Description: info.Help}, running, nil
	}
	if err == nil {
		err = fmt.Errorf("the running daemon has no setting %s", info.Name)
	}
	return setting, running, err
}

func (a *app) listSettings(ctx context.Context) error {
	settings, _, err := a.inForce(ctx)
	if err != nil {
		return err
	}
	a.result(wire.SettingsReply{Settings: settings}, func() {
		rows := make([][]string, len(settings))
		for i, s := range settings {
			value := plain(s.Value)
			if s.Source != config.FromDefault {
				value = a.stdout.paint(bold, value)
			}
			rows[i] = []string{s.Key, value, s.Source, a.stdout.paint(dim, s.Description)}
		}
		a.stdout.table([]string{"KEY", "VALUE", "FROM", "MEANING"}, rows)
	})
	a.warn(a.settings().Unknown()...)
	return nil
}

func (a *app) setSetting(ctx context.Context, info config.Info, args []string) error {
	value := args[0]
	if value == "-" {
		read, err := a.readValue(ctx, info)
		if err != nil {
			return fmt.Errorf("read %s from standard input: %w", info.Name, err)
		}
		value = string(read)
	}
	if err := a.settings().Set(info, value); err != nil {
		return err
	}
	if info.Name == config.CodexBin.Name {
		if _, err := appserver.Find(a.settings(), proc.Environ()); err != nil {
			a.warn(err.Error())
		}
	}
	return a.reportSetting(ctx, info)
}

// readValue does not echo what is typed at a terminal.
func (a *app) readValue(ctx context.Context, info config.Info) ([]byte, error) {
	if file, ok := a.stdin.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		a.stderr.print(info.Name + ": ")
		defer a.stderr.line("")
		return readUnseen(ctx, int(file.Fd()))
	}
	value, err := io.ReadAll(io.LimitReader(a.input(ctx), maxSettingBytes+1))
	if len(value) > maxSettingBytes {
		err = errors.New("it is over 64 KiB")
	}
	return value, err
}

// readUnseen reads a line from a terminal, and turns its echo on again even after Ctrl-C.
func readUnseen(ctx context.Context, terminal int) ([]byte, error) {
	before, err := term.GetState(terminal)
	if err != nil {
		return nil, err
	}
	defer func() { _ = term.Restore(terminal, before) }() // It fails only for a terminal that has gone.
	return unlessInterrupted(ctx, func() ([]byte, error) { return term.ReadPassword(terminal) })
}

// reportSetting says what a change has led to, and what else it needs.
func (a *app) reportSetting(ctx context.Context, info config.Info) error {
	setting, running, err := a.setting(ctx, info)
	if err != nil {
		return err
	}
	a.result(settingReply{setting}, func() { a.stdout.linef("%s = %s", setting.Key, plain(setting.Value)) })
	if a.transport == nil {
		a.warn(fmt.Sprintf("this changed %s on this machine. The server that %s names has its own settings, and is not affected.", a.home.Config(), wire.EnvURL))
	}
	switch {
	case setting.Source != config.FromFile && setting.Source != config.FromDefault:
		a.warn(fmt.Sprintf("config.toml is changed, but the value in force comes from %s. %s", setting.Source, info.HowToSet(setting.Source)))
	case info.Restart && running:
		a.stderr.line(`It takes effect after "longrein daemon restart".`)
	}
	return nil
}
