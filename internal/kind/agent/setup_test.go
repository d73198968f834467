//go:build unix

package agent_test

import (
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/testkit"
)

func TestWorktreeWithNoSetUpSaysWhichDependenciesItLacks(t *testing.T) {
	for name, test := range map[string]struct {
		in   agent.Input
		want string
	}{
		"no set-up":                     {agent.Input{}, `the worktree lacks ".venv/", "web/node_modules/"`},
		"some are copied":               {agent.Input{Copy: []string{".venv/"}}, `the worktree lacks "web/node_modules/"`},
		"a set-up may put them outside": {agent.Input{Setup: "true"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t)
			p.shell(p.dir, `mkdir -p .venv web/node_modules build; touch .venv/python web/node_modules/left web/app build/out
				printf '.venv\nnode_modules\nbuild\n' > .gitignore; git add .; git commit -qm web`)
			in := test.in
			in.Prompt, in.Cwd, in.Worktree = "Look", p.dir, true
			a := p.submit(in)
			if err := p.run(a); err != nil {
				t.Fatal(err)
			}
			lacks, _, _ := strings.Cut(strings.Join(resultOf(a).Warnings, "\n"), ", which git ignores")
			testkit.Equal(t, "the warning", lacks, test.want)
		})
	}
}
