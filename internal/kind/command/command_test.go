package command

import (
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/testkit"
)

func TestTitleHoldsNoSecretOfTheEnvironment(t *testing.T) {
	env := map[string]string{"PATH": "/usr/bin:/bin", "SITE_TOKEN": "it's hidden"}
	in := &api.CommandInput{Argv: []string{"echo", "Bearer it's hidden"}, Cwd: t.TempDir()}
	accepted := testkit.Must(work{}.Check(t.Context(), &kind.Submission{Input: in, Env: env}))
	testkit.Equal(t, "the title", accepted.Title, "echo 'Bearer [redacted]'")
	testkit.Equal(t, "the argument", in.Argv[1], "Bearer it's hidden")
}
