package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/project"
	"github.com/longrein/longrein/internal/wire"
)

type projectReply struct {
	Project string `json:"project"`
	project.Settings
}

func (a *app) projectCommand() *cobra.Command {
	set := a.projectSubcommand("set NAME VALUE...", "Give setup or check a command, or copy its patterns", arguments("NAME", "VALUE..."), changeProject)
	unset := a.projectSubcommand("unset NAME", "Remove setup, check or copy", arguments("NAME"), changeProject)
	set.ValidArgs = project.Names()
	unset.ValidArgs = project.Names()
	show := a.projectSubcommand("show", "Print a repository's defaults", arguments(), func(p project.Project, _ []string) (project.Settings, error) {
		return p.Settings()
	})
	cmd := parent("project", "Keep a repository's set-up, check and files to copy", set, show, unset)
	cmd.Long = `Keep defaults for the worktrees of a repository. They are in longrein's home, not in the repository.

  setup   a shell command that readies each new worktree, outside the sandbox
  check   a shell command that must pass for an agent's task in a worktree to complete
  copy    patterns, as in .gitignore, of ignored files to copy into each new worktree`
	cmd.Example = `  longrein project set setup 'npm ci'
  longrein project set check 'npm test'
  longrein project set copy .env 'certs/*.pem'`
	return cmd
}

func changeProject(p project.Project, args []string) (project.Settings, error) {
	return p.Set(args[0], args[1:]...)
}

// projectSubcommand makes a command that prints the settings which run returns.
func (a *app) projectSubcommand(use, short string, args cobra.PositionalArgs, run func(project.Project, []string) (project.Settings, error)) *cobra.Command {
	var cwd string
	cmd := &cobra.Command{
		Use: use, Short: short, Args: args,
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := a.findProject(cmd.Context(), cwd)
			if err != nil {
				return err
			}
			settings, err := run(p, args)
			if err == nil {
				a.result(projectReply{p.Path, settings}, func() { a.printProject(p, settings) })
			}
			return err
		},
	}
	addCwdFlag(cmd, &cwd)
	return cmd
}

func (a *app) findProject(ctx context.Context, cwd string) (p project.Project, err error) {
	switch {
	case a.transport == nil:
		return p, fmt.Errorf("a project's settings are kept on the machine that runs its tasks. Run this on the server, or unset %s", wire.EnvURL)
	case os.Getenv(wire.EnvInsideTask) != "":
		return p, errors.New("a project's settings are for a person to choose, and this call comes from inside an agent's task. Ask the user to run it")
	}
	dir, err := workingDir(cwd)
	if err != nil {
		return p, err
	}
	if err := kind.CheckDir("--cwd", dir); err != nil {
		return p, err
	}
	p, err = project.Find(ctx, a.home, dir, proc.Environ())
	if err != nil {
		return p, fmt.Errorf("%q is in no project: %w. Run this in a repository, or name one with -C", dir, err)
	}
	return p, nil
}

func (a *app) printProject(p project.Project, settings project.Settings) {
	show := func(name, value string) {
		if value != "" {
			a.stdout.linef("%-8s %s", name, plain(value))
		}
	}
	show("project", p.Path)
	show("setup", settings.Setup)
	show("check", settings.Check)
	for _, pattern := range settings.Copy {
		show("copy", pattern)
	}
	if settings.Empty() {
		a.hint(`It has no settings. "longrein project --help" says what they are.`)
	}
}
